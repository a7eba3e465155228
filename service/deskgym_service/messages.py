"""Reading a caller's JSON. An agent's action is part of it, and must get through whatever it holds."""

import json
import re
from functools import cache
from typing import Any, TypeVar

import msgspec

from deskgym.errors import BadRequest, MalformedFrame, TooLarge
from deskgym.protocol import MAX_ACTION_NESTING

MAX_MESSAGE_BYTES = 2 * 2**20
"""Room for the largest scenario, even if JSON escapes every character of it."""

Json = dict[str, Any]
T = TypeVar("T", bound=msgspec.Struct)

_CUT_AT_DEPTH = 2 * MAX_ACTION_NESTING  # What is left of an action is still too deep.
_LONGEST_INTEGER = 100
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
# Unlike msgspec's, this reads NaN and lone surrogates, both of which Python's clients write.
_decode = json.JSONDecoder(
    parse_int=lambda digits: int(digits) if len(digits) <= _LONGEST_INTEGER else float(digits)
).decode


class NotJson(MalformedFrame):
    pass


def parse(message: bytes | bytearray | str) -> Any:
    if len(message) > MAX_MESSAGE_BYTES:
        raise TooLarge(f"the message is over the limit of {MAX_MESSAGE_BYTES:,} bytes")
    try:
        text = message if isinstance(message, str) else message.decode(errors="surrogatepass")
        try:
            return _decode(text)
        except RecursionError:
            return _decode(_shallow(text))
    except (ValueError, RecursionError) as error:
        raise NotJson(f"the message is not JSON: {error}") from None


def convert(value: Any, shape: type[T]) -> T:
    """Fields typed `Any` pass unchecked. Those that are text can be encoded again."""
    try:
        converted = msgspec.convert(value, shape)
        for name in _checked_fields(shape):
            if isinstance(field := getattr(converted, name), str):
                field.encode()
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadRequest(f"{error!s:.300}") from None
    return converted


@cache
def _checked_fields(shape: type[msgspec.Struct]) -> list[str]:
    return [field.name for field in msgspec.structs.fields(shape) if field.type is not Any]


def _shallow(text: str) -> str:
    """The text, with every value at `_CUT_AT_DEPTH` emptied."""
    kept, depth, start = [], 0, 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in "[{":
            depth += 1
            if depth == _CUT_AT_DEPTH:
                kept.append(f"{text[start : token.start()]}[]")
        elif token[0] in "]}":
            if depth == _CUT_AT_DEPTH:
                start = token.end()
            depth -= 1
    return "".join(kept) + text[start:]
