"""Step 2: values are settled by their neighbours. "At 3" is a time, "2-3pm" one span, "Room 4" no number."""

import re

from deskgym_tasks.facts.spellings import clock
from deskgym_tasks.facts.tokens import Token, name_key
from deskgym_tasks.facts.values import HALF_DAY, Clock, Date, Number

_EDGE = Token("stop")
_HALVES = {"morning": 0, "afternoon": HALF_DAY, "evening": HALF_DAY}
_BEFORE_HOUR = frozenset(
    {"at", "from", "to", "until", "for", "by", "beyond", "around", "arrow", "unlike", "new"}
)
_NEXT_TO_HOUR = frozenset({"dash", "to", "until", "or", "and", "arrow", "comma"})
_COUNTED = frozenset({"word", "other", "slot", "offer", "length"})
_HOUR = re.compile(r"(\d\d?|[a-z]{3,6})(?:\.(\d\d))?|(\d\d)([0-5][05])")


def settle(tokens: list[Token], hours: bool) -> list[Token]:
    """Settle the values. Only with `hours` is a plain number taken for an hour, and a name for a zone."""
    tokens = [_EDGE, _EDGE, *tokens, _EDGE, _EDGE]
    for place, token in enumerate(tokens):
        if token.role == "number":
            tokens[place] = _number_in_place(tokens, place, hours)
    return _join_clocks(tokens) if hours else tokens[2:-1]


def _number_in_place(tokens: list[Token], place: int, hours: bool) -> Token:
    second_last, last, token, after, second_after = tokens[place - 2 : place + 3]
    number: Number = token.value
    if not number.spelling:
        return token
    if last.role == "label" or last.value == "room":
        return Token("word", number.spelling)
    if number.value in range(1, 32) and (
        (
            after.role in ("or", "dash", "and")
            and second_after.role == "date"
            and second_after.value.month
            and last.role != "dash"
        )
        or (last.role == "or" and second_last.role == "date")
    ):
        return Token("date", Date(int(number.value)))
    written = _HOUR.fullmatch(number.spelling) if hours else None
    if not written or (number.spelling == "one" and last.role not in ("at", "to", "from", "until")):
        return token
    paired = (after.role in _NEXT_TO_HOUR and second_after.role == "clock" and after.role != "comma") or (
        after.role in ("dash", "to", "until", "or") and second_after.role == "number"
    )
    placed = (
        last.role in _BEFORE_HOUR
        or (last.role in _NEXT_TO_HOUR and second_last.role in ("clock", "date"))
        or last.role in ("date", "booked", "not")
        or (after.role in ("be", "past") and second_after.role == "busy")
    )
    if paired or (placed and (last.role == "at" or after.role not in _COUNTED)):
        time = clock(written[1] or written[3], written[2] or written[4])
        if time:
            return Token("clock", time)
    return token


def _join_clocks(tokens: list[Token]) -> list[Token]:
    """Give each clock its zone, and make one span of two clocks unless they are the ends of a move."""
    joined = tokens[:2]
    moving = False
    any_move = any(token.role in ("moved", "new") for token in tokens)
    arrow_moves = any_move or not any(token.role == "booked" for token in tokens)
    for token in tokens[2:-1]:
        role = token.role
        if role == "clock":
            token = Token("clock", _as_introduced(token.value, joined))
            if joined[-2].role == "clock" and joined[-2].value.end is None:
                joint, lead = joined[-1].role, joined[-3]
                if (
                    joint in ("dash", "until")
                    or (joint == "to" and not (moving and lead.role not in ("to", "for", "at")))
                    or (joint == "arrow" and not arrow_moves)
                    or (joint == "and" and lead.value == "between" and not moving)
                ):
                    first: Clock = joined[-2].value
                    span = first.until(token.value)
                    if span.start < (span.end or 0):
                        joined[-2:] = [Token("clock", span)]
                        continue
        elif role in ("zone", "name"):
            back = -2 if joined[-1].role == "open" or joined[-1].value == "in" else -1
            zone = token.value if role == "zone" else name_key(token.value)
            if joined[back].role == "clock" and joined[back].value.zone is None:
                joined[back] = Token("clock", joined[back].value._replace(zone=zone))
                continue
            token = Token("zone", zone)
        elif role == "moved" or token.value in ("move", "reschedule", "push", "shift", "bump", "change"):
            moving = True
        elif role in ("stop", "booked", "new") or token.value in ("run", "runs", "running"):
            moving = False
        joined.append(token)
    return joined[2:]


def _as_introduced(time: Clock, before: list[Token]) -> Clock:
    """Apply what is said ahead of a time: "London: 9:00", "in the evening at 7:45"."""
    if before[-1].role == "colon" and before[-2].role == "zone":
        return time._replace(zone=before[-2].value)
    if not time.exact and before[-1].role in ("at", "comma", "from") and before[-2].value in _HALVES:
        return Clock(time.start % HALF_DAY + _HALVES[before[-2].value], True)
    return time
