"""How "OpenAI-compatible" endpoints differ. Nothing announces it, so it is learned from their refusals."""

import re
from enum import Flag, auto
from typing import Any

from deskgym.templates import one_call_each, without_system
from deskgym_workers.responses_api import as_choice, as_responses_request


class Dialect(Flag):
    """Each is another way to ask the same thing. None changes what is sampled, or drops a word."""

    PLAIN = 0
    RESPONSES_API = auto()
    MAX_COMPLETION_TOKENS = auto()
    NO_SYSTEM_ROLE = auto()
    ONE_CALL_EACH = auto()

    @classmethod
    def asked_for_by(cls, refusal: str) -> "Dialect":
        return next((dialect for dialect, words in _WORDS.items() if words.search(refusal)), cls.PLAIN)

    @property
    def path(self) -> str:
        return "/responses" if Dialect.RESPONSES_API in self else "/chat/completions"

    def request(self, plain: dict[str, Any]) -> dict[str, Any]:
        request = dict(plain)
        if Dialect.MAX_COMPLETION_TOKENS in self and "max_tokens" in request:
            request.setdefault("max_completion_tokens", request.pop("max_tokens"))
        if Dialect.NO_SYSTEM_ROLE in self:
            request["messages"] = without_system(request["messages"])
        if Dialect.ONE_CALL_EACH in self:
            request["messages"] = one_call_each(request["messages"])
        return as_responses_request(request) if Dialect.RESPONSES_API in self else request

    def choice(self, answer: dict[str, Any]) -> Any:
        return as_choice(answer) if Dialect.RESPONSES_API in self else answer["choices"][0]


_WORDS = {
    dialect: re.compile(words, re.IGNORECASE)
    for dialect, words in {
        Dialect.RESPONSES_API: r"(use|only supported in) /?v1/responses",
        Dialect.MAX_COMPLETION_TOKENS: r"use\W+max_completion_tokens|max_tokens\W+ is (not |un)supported"
        r"|unsupported parameter\W+max_tokens",
        Dialect.NO_SYSTEM_ROLE: r"system (role|messages?) (is |are )?not supported|roles must alternate"
        r"|only user and assistant roles|developer instruction is not enabled|does not support\W+system",
        Dialect.ONE_CALL_EACH: r"only supports single tool.calls",
    }.items()
}
