"""Step 4: each value gets a stance, which is how far the writer stands behind it."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from deskgym_tasks.facts.clauses import PERSONS, Clause
from deskgym_tasks.facts.tokens import VALUES, Token


class Stance(IntEnum):
    """From the weakest to the strongest."""

    DENIED = 0  # "not at 3", "the 3pm is cancelled"
    OFFERED = 1  # "how about 3?", "if we meet at 3"
    GUESSED = 2  # "maybe 3"
    FORMER = 3  # "moved from 3", "instead of 3"
    POSSIBLE = 4  # "we can meet at 3"
    BUSY = 5  # "3pm is taken"
    BACKGROUND = 6  # "you asked for 3", "Bob is free at 3"
    REMARKED = 7  # "Bob lands at 3"
    STATED = 8  # "3pm", "it is at 3"
    CLAIMED = 9  # "booked for 3"


DENIED, OFFERED, GUESSED, FORMER, POSSIBLE, BUSY, BACKGROUND, REMARKED, STATED, CLAIMED = Stance

_MOODS = {"guess": GUESSED, "offer": OFFERED, "modal": POSSIBLE}
_SETTINGS = {"former": FORMER, "unlike": FORMER, "past": BACKGROUND, "wanted": BACKGROUND, "busy": BUSY}
_NOT_A_LEAD = frozenset({"filler", "zone"})
_SEEN_THROUGH = {  # "Ends at 3" leads with "ends", and "is about 40" with "be".
    "ends": ("at", "colon", "by", "be", "around"),
    **dict.fromkeys(("be", "past", "equals"), ("around",)),
}
_OPENINGS = frozenset({"slots", "openings", "windows", "gaps", "room"})
_ASSENTS = frozenset(
    {"ok", "okay", "good", "fine", "right", "do", "make", "correct", "true", "accurate", "valid"}
)
_REFUSABLE = frozenset({"booked", "moved", "act", "move", "slot", "free", "meeting", "length"})


@dataclass(slots=True)
class Mention:
    """A value, the roles of the tokens that `lead` up to it and `follow` it, and the writer's stance."""

    kind: str
    value: Any
    lead: str
    follow: str
    stance: Stance
    statement: "Statement"


@dataclass(slots=True)
class Statement:
    """What one clause says."""

    clause: Clause
    mentions: list[Mention] = field(default_factory=list)
    claims: str = ""  # "booked" or "moved", if it says that this was done.
    refuses: str = ""  # "booking" if it says that there is none, "time" if only that a time won't do.
    has_subject: bool = False  # It names something of its own before its first value.

    def of(self, kind: str) -> list[Mention]:
        return [mention for mention in self.mentions if mention.kind == kind]


def interpret(clause: Clause, heading: Stance | None) -> Statement:
    """Read one clause. `heading` is the stance that the list it stands in lends to it."""
    return _Reader(clause, heading).read()


def _is_participle(tokens: list[Token]) -> bool:
    return any(token.role == "word" and token.value.endswith("ed") for token in tokens)


class _Reader:
    """Goes through a clause from left to right.

    A cue governs the values after it. It also governs those before it, if nothing did yet ("10:00 taken")
    or if a verb links them to it ("the call booked for 10:00 is cancelled").
    """

    def __init__(self, clause: Clause, heading: Stance | None) -> None:
        self.statement = Statement(clause)
        self.stance = heading
        self.mood = OFFERED if clause.is_supposed else None  # A cap on every stance from here on.
        self.negated = self.is_future = False
        self.earlier: list[Mention] = []  # The values that a later cue may yet govern.
        self.linked = True
        self.settled = 0  # How many values came before the last pivot.
        self.outgoing: list[Mention] = []  # Those that a new value of their kind would replace.
        self.subject = ""

    def read(self) -> Statement:
        statement = self.statement
        tokens = statement.clause.tokens
        lead = statement.clause.opener
        is_before_values = True
        for place, token in enumerate(tokens):
            role = token.role
            if role in _NOT_A_LEAD:
                continue
            if role == "word" and self._is_a_deed(token, lead):
                self._claim(Token("booked", token.value), lead, "")
            elif role == "word":
                self.subject = role
                statement.has_subject |= is_before_values
                if self.stance is DENIED and not statement.refuses:
                    self._govern(DENIED if lead == "not" and tokens[place - 1].role == "filler" else BUSY)
                    self.stance = OFFERED  # The "not" was about this word, so what follows is left open.
            else:
                follow = tokens[place + 1].role if place + 1 < len(tokens) else statement.clause.closer
                if role in VALUES:
                    self._value(token, lead, follow, tokens[place - 1])
                    is_before_values &= role in ("length", "date")
                elif self.negated and (role in _REFUSABLE or token.value in _OPENINGS):
                    self._refusal(token, lead)
                elif token.value != "has" or not _is_participle(tokens[place + 1 : place + 2]):
                    self._cue(token, lead, follow)
            if role not in _SEEN_THROUGH.get(lead, ()):
                lead = role
        if self.negated and lead in ("not", "be", "equals", "other", "number"):
            self._govern(DENIED)
        return statement

    def _is_a_deed(self, word: Token, lead: str) -> bool:
        """Whether an unlisted verb tells what became of the meeting: "I shoehorned it in at 12:45"."""
        return (
            word.value.endswith("ed")
            and self.subject == "meeting"
            and self.stance is None
            and lead in ("meeting", "be", "wanted")
            and not self.earlier
            and "clock" in self.statement.clause.roles
        )

    def _value(self, token: Token, lead: str, follow: str, before: Token) -> None:
        statement, kind = self.statement, token.role
        if lead == "arrow" and statement.mentions:
            statement.claims = statement.claims or "moved"
        moved = statement.claims == "moved"
        if lead == "from" and (moved or follow == "to"):
            self.stance = FORMER if self.stance in (None, BACKGROUND, STATED, CLAIMED) else self.stance
        elif lead in ("to", "arrow") and (moved or (self.stance is FORMER and statement.mentions)):
            self._pivot()
            self.stance = CLAIMED if self.stance in (None, FORMER, BACKGROUND) else self.stance
        stance = self.stance
        if stance is None:
            stance = (
                REMARKED
                if "word" in statement.clause.roles and not statement.clause.is_about_it()
                else STATED
            )
        if (
            moved
            and kind == "clock"
            and lead in ("moved", "move", "date")
            and (before.role == "filler" or follow in ("meeting", "word"))
        ):
            stance = min(stance, FORMER)  # "I pushed your 1:00 back" calls the meeting by its old time.
        if self.negated and (
            kind == "length"
            or (before.value == "nothing" or lead == "within")
            and statement.clause.tokens[0].value == "nothing"
        ):
            self._refusal(token, lead)
        mention = Mention(kind, token.value, lead, follow, self._capped(stance), statement)
        if mention.stance >= REMARKED:
            self._replace(kind)
        statement.mentions.append(mention)
        self.earlier.append(mention)
        self.linked = self.stance is None

    def _pivot(self) -> None:
        """At "moved to" or "now", the values so far become the old ones."""
        self.outgoing = self.outgoing[-4:] + self.statement.mentions[self.settled :][-4:]
        self.settled = len(self.statement.mentions)

    def _replace(self, kind: str) -> None:
        for mention in self.outgoing:
            if mention.kind == kind and mention.lead != "to":
                mention.stance = min(mention.stance, FORMER)

    def _cue(self, token: Token, lead: str, follow: str) -> None:
        role = token.role
        if role in ("be", "past") or token.value == "has":
            self.linked = True
        if role == "be":
            self.is_future |= token.value == "will"
            if self.stance is BACKGROUND and lead in ("wanted", "for", "around"):
                self.stance = None  # "The call you asked for is at 3."
        elif role in ("meeting", "other"):
            self.subject = "meeting" if role == "meeting" else "word"
        elif role in ("booked", "moved"):
            self._claim(token, lead, follow)
        elif role in ("act", "move"):
            self._intent(token)
        elif role == "not":
            self.negated = not self.negated or token.value in ("nor", "no", "neither")
            self.stance = DENIED if self.negated else None
            self.linked &= follow not in VALUES and follow not in ("at", "within")
        elif role in ("cancelled", "full"):
            self._refusal(token, lead)
        elif role in _MOODS:
            self._hedge(_MOODS[role], follow)
        elif role == "free" or (role == "busy" and self.negated):
            self.negated = False
            is_assent = token.value in _ASSENTS and lead not in ("be", "past", *VALUES)
            if self.stance is not CLAIMED and not is_assent:
                self._govern(BACKGROUND)
        elif role == "unlike" and self.negated:  # "Nothing except 3:30" is a yes.
            self.negated, self.stance, self.statement.refuses = False, BACKGROUND, ""
        elif role in _SETTINGS and not self.negated:
            self._setting(token, follow)
        elif (
            role == "new"
            and not self.negated
            and (token.value == "now" or follow not in ("word", "wanted", "busy", "free"))
        ):
            self._pivot()
            if (
                token.value == "now"
                and self.mood is None
                and self.stance in (None, FORMER)
                and "clock" in self.statement.clause.roles
                and self.statement.clause.roles.isdisjoint(("free", "busy", "slot", "wanted", "not"))
            ):
                self.statement.claims = self.statement.claims or "moved"
            self.stance = STATED if self.stance in (None, FORMER, BACKGROUND) else self.stance

    def _setting(self, token: Token, follow: str) -> None:
        stance = _SETTINGS[token.role]
        if token.role == "unlike" or follow in VALUES:
            self.linked &= token.role == "busy"
        if token.value == "has" and follow in ("booked", "moved", "new", "not", "cancelled"):
            return
        if self.stance is CLAIMED and stance is BACKGROUND and follow not in VALUES:
            return
        if token.role == "past" and self.earlier:
            return
        if self.stance is not FORMER or stance is not BACKGROUND:
            self._govern(stance)

    def _claim(self, token: Token, lead: str, follow: str) -> None:
        statement, role = self.statement, token.role
        if (
            self.mood is None
            and self.is_future
            and token.value.endswith("ed")
            and (statement.clause.has_condition or lead == "meeting")
        ):
            self.mood = OFFERED  # "I'll get it booked."
        if self.mood is not None:
            self._govern(self.mood)
        elif role == "booked" and self.stance in (FORMER, BUSY) and (lead != "be" or not self.earlier):
            pass  # "Originally scheduled for 10", "already has a call booked".
        elif role == "booked" and self._describes_a_diary(token, lead, follow):
            self._govern(BACKGROUND if statement.clause.is_reason or self.stance is BACKGROUND else REMARKED)
        else:
            statement.claims = "moved" if statement.claims == "moved" else role
            if role == "booked" and lead == "past":
                self._govern(BACKGROUND)
            else:
                self.linked = self.linked or role == "moved"
                subjects = self.earlier
                self._govern(CLAIMED)
                if role == "moved" and follow != "slot":
                    self._pivot()
                    for mention in subjects:
                        if mention.kind == "clock" and mention.lead != "to":
                            mention.stance = FORMER
                        elif mention.kind == "name" and lead == "name":
                            mention.stance = BUSY

    def _describes_a_diary(self, token: Token, lead: str, follow: str) -> bool:
        """Whether this is "Carol is booked at 10" or "she has a call scheduled", and so no news of ours."""
        if (
            self.stance is BACKGROUND
            and self.statement.clause.says("existing", "another", "his", "her", "their")
            and lead == "be"
            and self.earlier
        ):
            return True
        if token.value not in ("booked", "scheduled", "reserved"):
            return False
        if lead in ("word", "meeting") and self.stance is BACKGROUND:
            return True
        if lead not in ("be", "past"):
            return False
        if self.statement.clause.is_reason and (self.earlier or self.statement.has_subject):
            return self.subject != "meeting" or self.statement.clause.opener == "because"
        return self.subject == "word" and follow != "for"

    def _intent(self, token: Token) -> None:
        """A bare verb claims a booking only outright: "I had to move it to 3", "I'll book 3pm"."""
        statement = self.statement
        if self.mood is not None or statement.clause.has_condition:
            self.mood = OFFERED if self.mood is None else self.mood
            self.stance = self.mood
        elif self.stance in (None, BACKGROUND) and "clock" in statement.clause.roles:
            if token.value in ("found", "find", "sent", "get"):
                return
            statement.claims = "moved" if token.role == "move" else "booked"
            self._govern(CLAIMED)

    def _hedge(self, mood: Stance, follow: str) -> None:
        if follow == "not":
            self.linked = True
            if mood is not GUESSED:
                return  # "Could not" and "can not" are plain refusals.
        if self.negated and mood is not GUESSED:
            return
        self.mood = mood if self.mood is None else min(mood, self.mood)
        trails = mood is GUESSED and follow not in VALUES
        if trails or (self.linked and self.stance is None):
            for mention in self.earlier:
                mention.stance = min(mention.stance, mood)
            self.earlier = []
        if trails:
            self.statement.claims = ""

    def _refusal(self, token: Token, lead: str) -> None:
        statement, role = self.statement, token.role
        if role in ("cancelled", "full") and self.negated:
            if role == "cancelled":
                self.negated, self.stance = False, None
            return
        if role == "meeting" and (lead != "not" or token.value in PERSONS):
            return
        if self.mood in (OFFERED, GUESSED):
            self._govern(self.mood)
            return
        only_a_time = role in ("free", "full")
        statement.refuses = "time" if only_a_time and statement.refuses != "booking" else "booking"
        if self.linked and not only_a_time:
            statement.claims = ""
        self._govern(BUSY if role == "full" else DENIED)

    def _govern(self, stance: Stance) -> None:
        self.stance = stance
        if self.linked:
            for mention in self.earlier:
                mention.stance = self._capped(stance)
            self.earlier = []

    def _capped(self, stance: Stance) -> Stance:
        return stance if self.mood is None else min(max(stance, OFFERED), self.mood)
