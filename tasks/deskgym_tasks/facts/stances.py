"""Step 4: each value gets a stance, which is how far the writer stands behind it."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from deskgym_tasks.facts.clauses import Clause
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
_REFUSABLE = frozenset({"booked", "moved", "act", "slot", "free", "meeting", "length"})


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


class _Reader:
    """Goes through a clause from left to right.

    A cue governs the values after it. It also governs those before it, if nothing did yet ("10:00 taken")
    or if a verb links them to it ("the call booked for 10:00 is cancelled").
    """

    __slots__ = ("earlier", "linked", "mood", "negated", "stance", "statement", "subject")

    def __init__(self, clause: Clause, heading: Stance | None) -> None:
        self.statement = Statement(clause)
        self.stance = heading
        self.mood = OFFERED if clause.is_supposed else None  # A cap on every stance from here on.
        self.negated = False
        self.earlier: list[Mention] = []
        self.linked = True
        self.subject = ""

    def read(self) -> Statement:
        statement = self.statement
        tokens = statement.clause.tokens
        lead = statement.clause.opener
        for place, token in enumerate(tokens):
            role = token.role
            if role == "word":
                self.subject = role
                statement.has_subject |= not statement.mentions
                if self.stance is DENIED and not statement.refuses:
                    self.stance = OFFERED  # The "not" was about this word, so what follows is left open.
            elif role in _NOT_A_LEAD:
                continue
            else:
                follow = tokens[place + 1].role if place + 1 < len(tokens) else statement.clause.closer
                if role in VALUES:
                    self._value(token, lead, follow)
                elif self.negated and role in _REFUSABLE:
                    self._refusal(token, lead)
                else:
                    self._cue(token, lead, follow)
            if role != "around" or lead not in ("be", "past", "equals", "colon") or follow == "clock":
                lead = role
        if self.negated and lead in ("not", "be", "equals"):
            self._govern(DENIED)
        return statement

    def _value(self, token: Token, lead: str, follow: str) -> None:
        statement = self.statement
        stance = self.stance
        if stance is None:
            stance = REMARKED if statement.has_subject or "word" in statement.clause.roles else STATED
        if lead == "arrow" or (lead == "to" and (statement.claims == "moved" or token.role != "name")):
            self._supersede(token.role)
        if statement.claims == "moved" and stance is CLAIMED and lead == "from":
            stance = self.stance = FORMER
        elif stance is FORMER and lead in ("to", "arrow") and (statement.claims or lead == "arrow"):
            stance = self.stance = CLAIMED
        if self.mood is not None:
            stance = min(max(stance, OFFERED) if self.mood is OFFERED else stance, self.mood)
        if self.negated and token.role == "length":
            self._refusal(token, lead)
        mention = Mention(token.role, token.value, lead, follow, stance, statement)
        statement.mentions.append(mention)
        self.earlier.append(mention)
        self.linked = self.stance is None

    def _supersede(self, kind: str) -> None:
        """What came before "to" or an arrow was the old value, so long as something was moved."""
        for mention in reversed(self.statement.mentions[-4:]):
            if mention.kind == kind and mention.lead != "to" and mention.stance > FORMER:
                if self.statement.claims == "moved" or mention.lead == "from" or mention.follow == "arrow":
                    mention.stance = FORMER
                if mention.follow == "arrow":
                    self.statement.claims = self.statement.claims or "moved"

    def _cue(self, token: Token, lead: str, follow: str) -> None:
        role = token.role
        if role in ("be", "past") or token.value == "has":
            self.linked = True
        if role in ("booked", "moved"):
            self._claim(token, lead, follow)
        elif role == "act":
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
            if self.stance is not CLAIMED and (token.value != "do" or follow != "not"):
                self._govern(BACKGROUND)
        elif role in _SETTINGS and not self.negated:
            self._setting(token, follow)
        elif role == "new" and not self.negated and self.stance in (None, FORMER, BACKGROUND):
            self.stance = STATED if follow not in ("word", "wanted", "busy", "free") else self.stance
        elif role == "meeting":
            self.subject = role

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
                self._govern(CLAIMED, keep=role == "moved")

    def _describes_a_diary(self, token: Token, lead: str, follow: str) -> bool:
        """Whether this is "Carol is booked at 10" or "she has a call scheduled", and so no news of ours."""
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
            moves = token.value in ("move", "reschedule", "push", "shift", "bump", "change")
            statement.claims = "moved" if moves else "booked"
            self._govern(CLAIMED, keep=moves)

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
        if role == "meeting" and (
            lead != "not" or token.value in ("i", "we", "you", "it", "all", "everyone")
        ):
            return
        if self.mood in (OFFERED, GUESSED):
            self._govern(self.mood)
            return
        only_a_time = role in ("free", "full")
        statement.refuses = "time" if only_a_time and statement.refuses != "booking" else "booking"
        if self.linked and not only_a_time:
            statement.claims = ""
        self._govern(BUSY if role == "full" else DENIED)

    def _govern(self, stance: Stance, keep: bool = False) -> None:
        self.stance = stance
        if self.linked:
            for mention in self.earlier:
                mention.stance = stance if self.mood is None else min(max(stance, OFFERED), self.mood)
            self.earlier = self.earlier[-4:] if keep else []
