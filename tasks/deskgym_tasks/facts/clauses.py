"""A clause, and what can be told from its words alone: its subject, its tense and its form."""

from dataclasses import dataclass
from itertools import pairwise

from deskgym_tasks.facts.tokens import Token
from deskgym_tasks.facts.vocabulary import GATHERINGS, SHADES

_NOUNS = frozenset({"word", "meeting", "other", "offset"})
_CARRYING_ON = frozenset({"which", "so", "comma", "close", "open", "and", "colon"})
_DEFINING = frozenset({"within", "at", "from", "name", "date", "clock"})
_ASIDES = frozenset({"which", "open"})
LONGEST_SUBJECT = 12


@dataclass(slots=True, eq=False)
class Clause:
    """`opener` and `closer` are the roles of the breaks on either side."""

    opener: str
    tokens: list[Token]
    roles: set[str]
    closer: str = "stop"
    place: int = 0
    sentence: int = 0
    previous: "Clause | None" = None  # In the same sentence.
    is_reason: bool = False  # It explains another clause: "because...", "..., so".
    is_supposed: bool = False  # It is a question, a condition, or what follows from a condition.
    is_breakdown: bool = False  # It expands on a number: "84: 60 on site and 24 remote".
    has_condition: bool = False  # Its sentence has an "if".
    # Worked out once, and only if asked for, so that a long clause costs no more than its length.
    _words: set[object] | None = None
    _topics: set[str] | None = None
    _subjects: dict[str, set[str]] | None = None

    def says(self, shade: frozenset[str]) -> bool:
        if self._words is None:
            self._words = {token.value for token in self.tokens}
        return not self._words.isdisjoint(shade)

    def topics(self) -> set[str]:
        """The words that name its subject matter."""
        if self._topics is None:
            nouns = {token.value for token in self.tokens if token.role in ("word", "meeting")}
            self._topics = nouns - SHADES["persons"] - {"it"}
        return self._topics

    def subject(self, kind: str) -> set[str]:
        """The name of the thing that its first value of a kind is said of. Empty for "it" and the like."""
        if self._subjects is None:
            self._subjects = {}
        if kind not in self._subjects:
            subject = _subject(self.tokens, kind)
            if not subject and self.previous and self.opener in _CARRYING_ON and kind != "name":
                is_a_title = self.opener == "colon" and "meeting" in self.previous.roles
                subject = self.previous.topics() if is_a_title else self.previous.thing()
            self._subjects[kind] = subject
        return self._subjects[kind]

    def thing(self) -> set[str]:
        """The first thing that it names, and that a later "it" or "which" may stand for."""
        for place, token in enumerate(self.tokens[:LONGEST_SUBJECT]):
            if is_a_determiner(token) and (noun := _noun(self.tokens[place + 1 : place + 5], 1)):
                return noun
        if self.previous and self.opener in _ASIDES and self.previous.opener not in _ASIDES:
            return self.previous.thing()
        return set()

    def turns_down_something_else(self, main: "Clause | None" = None) -> bool:
        """Whether this is "I declined the social" or "the stand-up is off", and so not about `main`."""
        if self.says(SHADES["failures"]):
            return False
        place = next((p for p, token in enumerate(self.tokens) if token.role in ("not", "cancelled")), 0)
        things = _noun(self.tokens[place + 1 : place + 8], 4) or self.thing()
        return bool(things - SHADES["generic"] - SHADES["ideas"] - (main.topics() if main else GATHERINGS))

    def defines(self) -> bool:
        """Whether it is of the form "the launch is on..."."""
        roles = [token.role for token in self.tokens[:LONGEST_SUBJECT] if token.role not in ("filler", "new")]
        return any(role == "be" and after in _DEFINING for role, after in pairwise(roles))

    def tells_of_room(self) -> bool:
        """Whether it, or the clause that holds its subject, speaks of a free time."""
        is_a_tail = self.tokens[0].role in ("be", "past") or self.opener in ("which", "colon")
        roles = self.roles | self.previous.roles if self.previous and is_a_tail else self.roles
        return "free" in roles or "slot" in roles

    def is_in_the_past(self) -> bool:
        return "be" not in self.roles and (
            "past" in self.roles or any(map(_is_a_past_verb, self.tokens[:LONGEST_SUBJECT]))
        )

    def is_about_it(self) -> bool:
        """Whether it opens with "it is", "the call will" or the like."""
        opening = [token for token in self.tokens[:5] if token.role != "filler"][:2]
        roles = [token.role for token in opening]
        return roles == ["meeting", "be"] and opening[0].value not in SHADES["persons"]

    def is_about_something_else(self) -> bool:
        """Whether its last few words name a thing, and no meeting."""
        nouns = [token for token in self.tokens[-6:] if token.role in ("word", "other", "label", "meeting")]
        things = [token.role for token in nouns if token.value not in SHADES["persons"]]
        return bool(things) and "meeting" not in things


def _is_a_past_verb(token: Token) -> bool:
    return token.role == "word" and (token.value.endswith("ed") or token.value in SHADES["irregular"])


def is_a_determiner(token: Token) -> bool:
    return token.value in SHADES["determiners"] or is_a_possessive(token)


def is_a_possessive(token: Token) -> bool:
    return token.role == "word" and bool(token.value.endswith("'s"))


def _subject(tokens: list[Token], kind: str) -> set[str]:
    """The noun that a value modifies ("your 5:15 train"), or else the last one before it."""
    roles = [token.role for token in tokens]
    place = roles.index(kind) if kind in roles else len(tokens)
    if place and is_a_determiner(tokens[place - 1]) and (modified := _noun(tokens[place + 1 : place + 4], 0)):
        return modified
    return _noun(tokens[:place][::-1], 8)


def _noun(tokens: list[Token], reach: int) -> set[str]:
    """The first run of nouns, if it starts within `reach`. A pronoun ends the search."""
    words: set[str] = set()
    for place, token in enumerate(tokens):
        if token.role in _NOUNS and not _is_a_past_verb(token):
            if token.value in SHADES["persons"] or token.value == "it":
                break
            words.add(token.value)
        elif words or place >= reach:
            break
    return words
