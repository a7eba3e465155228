"""Step 4: within its clause, each value gets a stance from the cues around it."""

from collections.abc import Callable

from deskgym_tasks.facts.clauses import Clause
from deskgym_tasks.facts.cursor import Cursor
from deskgym_tasks.facts.statements import (
    BACKGROUND,
    BUSY,
    CLAIMED,
    DENIED,
    FORMER,
    GUESSED,
    OFFERED,
    POSSIBLE,
    REMARKED,
    STATED,
    Mention,
    Stance,
    Statement,
    weaken,
)
from deskgym_tasks.facts.tokens import VALUES, Token
from deskgym_tasks.facts.vocabulary import SHADES

_MOODS = {"guess": GUESSED, "offer": OFFERED, "modal": POSSIBLE, "passing": FORMER}
_SETTINGS = {"former": FORMER, "unlike": FORMER, "past": BACKGROUND, "wanted": BACKGROUND, "busy": BUSY}
_REFUSABLE = frozenset({"booked", "moved", "act", "move", "slot", "free"})
_SEEN_THROUGH = {  # "Ends at 3" leads with "ends", and "is about 40" with "be".
    "ends": ("at", "colon", "be", "around", "date", "within"),
    "or": ("at", "within", "for"),
    **dict.fromkeys(("be", "past", "equals"), ("around",)),
}
_NEWSWORTHY = VALUES | {"booked", "moved", "cancelled", "full", "not"}
_NOT_NEWS = frozenset({"free", "busy", "slot", "wanted", "not"})  # "Bob is now free at 3" moves nothing.
_BARE_REFUSAL = frozenset({"date", "not", "colon", "dash", "filler", "meeting", "be", "for"})
_REACH = 4  # How many values back a move can replace.


def interpret(clause: Clause, heading: Stance | None) -> Statement:
    """Read one clause. `heading` is the stance that the list it stands in lends to it."""
    if clause.roles.isdisjoint(_NEWSWORTHY):
        return Statement(clause, [])
    return _Reader(clause, heading).read()


class _Reader(Cursor):
    """Goes through a clause from left to right.

    A cue governs the values after it. It also governs those before it, if nothing did yet ("10:00 taken")
    or if a verb links them to it ("the call booked for 10:00 is cancelled").
    """

    def read(self) -> Statement:
        tokens = self.clause.tokens
        last = len(tokens) - 1
        for place, token in enumerate(tokens):
            role = token.role
            if role == "filler" or role == "zone":
                if token.value == "that" and place < last and tokens[place + 1].value in SHADES["subjects"]:
                    self._start_afresh()
                continue
            rule = _Reader.refusal if self.negated and role in _REFUSABLE else _RULES.get(role)
            if rule:
                self.place = place
                self.follow = tokens[place + 1].role if place < last else self.clause.closer
                rule(self, token)
            if self.lead == "ends" and role in ("by", "beyond"):
                self.lead = "bound"
            elif self.lead not in _SEEN_THROUGH or role not in _SEEN_THROUGH[self.lead]:
                self.lead = role
        if self.negated and self.lead in ("not", "be", "equals", "other", "number"):
            self._govern(DENIED)  # "Maple is not the one."
        if self.negated and self.clause.roles <= _BARE_REFUSAL and "date" in self.clause.roles:
            self.statement.refuses = "time" if self.clause.says(SHADES["nothing"]) else self.statement.refuses
        return self.statement

    def value(self, token: Token) -> None:
        statement, kind = self.statement, token.role
        if self.lead == "until" and self.is_moving and (self.stance is FORMER or not self.statement.clocks):
            self.lead = "to"  # "Postponed until Friday"
        if self.is_moving and self.before().value == "off":
            self.lead = "from"
        if self.lead in ("from", "to", "arrow"):
            self._follow_a_move()
        if self.negated and (kind == "length" or (self.place <= 2 and self.clause.says(SHADES["nothing"]))):
            self.refusal(token)  # "There isn't an hour", "nothing on Friday"
        stance = self.stance
        if stance is None:
            has_a_topic = "word" in self.clause.roles or (kind == "date" and "other" in self.clause.roles)
            stance = REMARKED if has_a_topic and not self.clause.is_about_it() else STATED
        if kind == "clock":
            statement.clocks += 1
            if self.is_moving and self.names_the_meeting():
                stance = min(stance, FORMER)
            elif stance is STATED and self.before().value in SHADES["possessives"]:
                stance = REMARKED  # "Your 11:00 review" names a meeting, and sets no time.
        mention = Mention(kind, token.value, self.lead, self.follow, self._capped(stance), statement)
        if kind == "number" and self.place + 1 < len(self.clause.tokens):
            mention.next_word = self.clause.tokens[self.place + 1].value
        if self.outgoing and mention.stance >= REMARKED:
            is_a_sequel = self.lead == "to" and self.clause.says(SHADES["sequels"])
            weaken([m for m in self.outgoing if m.kind == kind and (m.lead != "to" or is_a_sequel)], FORMER)
        statement.mentions.append(mention)
        self.earlier.append(mention)
        self.linked = self.stance is None
        self.is_past_subject |= kind != "length" and kind != "date"

    def word(self, token: Token) -> None:
        if self.subject == "meeting" and "clock" in self.clause.roles and self.is_a_deed(token):
            self.claim(Token("booked", token.value))
            return
        self.subject = "word"
        self.statement.has_subject |= not self.is_past_subject
        if self.stance is DENIED and not self.statement.refuses:
            is_a_noun = self.lead == "not" and self.before().role == "filler"
            self._govern(DENIED if is_a_noun else BUSY)
            self.stance = OFFERED  # The "not" was about this word, so what follows is left open.

    def noun(self, token: Token) -> None:
        self.subject = "meeting" if token.role == "meeting" else "word"
        if not self.negated or token.value in SHADES["persons"]:
            return
        is_counted = self.lead == "not" and self.before().value != "not"  # "No invite", not "didn't invite"
        if token.value in SHADES["openings"] or (token.role == "meeting" and is_counted):
            self.refusal(token)

    def verb(self, token: Token) -> None:
        self.linked = True
        self.is_future |= token.value == "will"
        if self.statement.clocks and self.is_future and self.clause.roles & {"past", "former"}:
            self._pivot()  # "The call that was to start at 11 will be held at 2."
        if (
            self.stance is BACKGROUND
            and self.lead in ("wanted", "for", "around")
            and self.clause.says(SHADES["requests"])
        ):
            self.stance = None  # "The call you asked for is at 3."

    def negation(self, token: Token) -> None:
        self.negated = not self.negated or token.value in SHADES["repeatable"]
        self.stance = DENIED if self.negated else None
        self.linked &= self.follow not in VALUES and self.follow not in ("at", "within")

    def claim(self, token: Token) -> None:
        if self.is_only_wished():
            self.mood = OFFERED
        if self.mood is None and self.is_future and self.is_a_promise(token):
            self.mood, self.statement.claims = OFFERED, ""  # "I'll get it booked."
        if self.mood is not None:
            self._govern(self.mood)
        elif self.has_another_object(token):
            return
        elif token.role == "moved":
            self._claim_a_move()
        elif self.stance in (FORMER, BUSY) and (self.lead != "be" or not self.earlier):
            return  # "Originally scheduled for 10", "already has a call booked"
        elif self.describes_a_diary(token):
            self._govern(BACKGROUND if self.clause.is_reason or self.stance is BACKGROUND else REMARKED)
        else:
            self.statement.claims = self.statement.claims or "booked"
            self._govern(BACKGROUND if self.lead == "past" else CLAIMED)

    def intent(self, token: Token) -> None:
        """A bare verb claims a booking only outright: "I had to move it to 3", "I'll book 3pm"."""
        if self.mood is not None or self.clause.has_condition or self.is_only_wished():
            self.stance = self.mood = OFFERED if self.mood is None else self.mood
        elif (
            self.stance in (None, BACKGROUND)
            and "clock" in self.clause.roles
            and token.value not in SHADES["searches"]
        ):
            self.is_moving = token.role == "move"
            self.statement.claims = "moved" if self.is_moving else "booked"
            self._govern(CLAIMED)

    def refusal(self, token: Token) -> None:
        statement, role = self.statement, token.role
        if self.negated and role == "cancelled":
            self.negated, self.stance = False, None
        elif self.negated and (
            role == "full" or (role in ("moved", "move") and self.clause.says(SHADES["nobody"]))
        ):
            return  # "Nothing had to be moved."
        elif self.lead == "unlike":
            return  # "Rather than cancel it"
        elif self.mood in (OFFERED, GUESSED):
            self._govern(self.mood)
        else:
            only_a_time = role in ("free", "full", "busy")
            statement.refuses = "time" if only_a_time and statement.refuses != "booking" else "booking"
            if self.linked and not only_a_time:
                statement.claims = ""
            self._govern(BUSY if role in ("full", "busy") else DENIED)

    def hedge(self, token: Token) -> None:
        mood = _MOODS[token.role]
        self.linked |= self.follow == "not"
        if token.value == "could" and not self.negated and self.clause.says(SHADES["nearest"]):
            return  # "2pm was the earliest that everyone could do."
        if mood is OFFERED and self.stance is CLAIMED and not self.statement.mentions:
            if token.value in SHADES["taken_up"]:
                return  # "I booked the proposed time."
            if token.value in SHADES["menus"]:
                self.statement.claims = ""
        if mood is not GUESSED and (self.negated or self.follow == "not"):
            return  # "Could not" and "can not" are plain refusals.
        self.mood = mood if self.mood is None else min(mood, self.mood)
        casts_back = mood in (GUESSED, FORMER) and self.follow not in VALUES
        if casts_back or (self.linked and self.stance is None):
            weaken(self.earlier, mood)
            self.earlier = []
        if casts_back and self.place == len(self.clause.tokens) - 1:
            weaken(self.statement.mentions, mood)  # "Booked for 3 tentatively"
        if casts_back:
            self.statement.claims = ""

    def freedom(self, token: Token) -> None:
        if self.negated and token.value in SHADES["culprits"]:
            self._govern(DENIED)  # "The audit is not the problem."
        self.negated = False
        is_a_vacancy = token.value in SHADES["vacancies"] and self.lead in ("be", "past")
        is_assent = token.value in SHADES["assents"] and self.lead not in ("be", "past", *VALUES)
        if token.value in SHADES["truth"] and self.lead == "be" and self.stance is None:
            self._govern(STATED)  # "April 9 is correct."
        elif self.stance is CLAIMED and is_a_vacancy and self.clause.says(SHADES["findings"]):
            self.statement.claims, self.stance = "", BACKGROUND  # "I confirmed that Friday is open."
            weaken(self.statement.mentions, BACKGROUND)
        elif self.stance is not CLAIMED and not is_assent:
            self._govern(BACKGROUND)

    def setting(self, token: Token) -> None:
        """A cue that sets a value aside, as old, as taken or as background."""
        role, stance = token.role, _SETTINGS[token.role]
        self.linked |= role == "past" or token.value == "has"
        if self.negated:
            self._negated_setting(token)
            return
        if role != "busy" and (role == "unlike" or self.follow in VALUES):
            self.linked = False
        if stance is BACKGROUND and self.leaves_the_stance(token):
            return
        if role == "busy" and self.is_about_a_day() and token.value not in SHADES["mild"]:
            self.refusal(token)  # "Friday is blocked."
        self._govern(stance)

    def renewal(self, token: Token) -> None:
        if self.negated or (token.value != "now" and self.follow in ("word", "wanted", "busy", "free")):
            return
        self._pivot()
        gives_a_time = "clock" in self.clause.roles and self.clause.roles.isdisjoint(_NOT_NEWS)
        if token.value == "now" and gives_a_time and self.mood is None and self.stance in (None, FORMER):
            self.statement.claims = self.statement.claims or "moved"
        if self.stance in (None, FORMER, BACKGROUND):
            self.stance = STATED

    def _start_afresh(self) -> None:
        """What was asked or checked does not reach into "Ana asked me to say that it is at 3"."""
        if self.stance is not BACKGROUND or self.statement.mentions or self.lead == "wanted":
            return
        if not (self.clause.is_supposed or self.clause.says(SHADES["hearsay"])):
            self.stance = self.mood = None

    def _negated_setting(self, token: Token) -> None:
        if token.role == "busy":
            self.freedom(token)
        elif token.role == "unlike":  # "Nothing except 3:30" is a yes.
            self.negated, self.stance, self.statement.refuses = False, BACKGROUND, ""
        elif token.value in SHADES["openings"]:
            self.refusal(token)

    def _follow_a_move(self) -> None:
        """A value after "from" is the old one, and after "to" the new."""
        statement = self.statement
        if self.lead == "arrow" and statement.mentions:
            self.is_moving, statement.claims = True, statement.claims or "moved"
        if self.lead == "from":
            if (self.is_moving or self.follow == "to") and self.stance in (None, BACKGROUND, STATED, CLAIMED):
                self.stance = FORMER
        elif statement.claims == "moved" or self.is_moving or (self.stance is FORMER and statement.mentions):
            self._pivot()
            if self.stance in (None, FORMER, BACKGROUND) or (self.lead == "arrow" and not self.negated):
                self.stance = CLAIMED

    def _claim_a_move(self) -> None:
        subjects = self.earlier
        self.statement.claims = "moved"
        self.is_moving = self.linked = True
        self._govern(CLAIMED)
        if self.follow != "slot":  # "3pm is the revised time" moves nothing away from 3pm.
            self._pivot()
            weaken([m for m in subjects if m.kind == "clock" and m.lead != "to"], FORMER)
            weaken([m for m in subjects if m.kind == self.lead == "name"], BUSY)

    def _pivot(self) -> None:
        """At "moved to" or "now", the values so far become the old ones."""
        self.outgoing = self.statement.mentions[-_REACH:]

    def _govern(self, stance: Stance) -> None:
        self.stance = stance
        if self.linked:
            for mention in self.earlier:
                mention.stance = self._capped(stance)
            self.earlier = []

    def _capped(self, stance: Stance) -> Stance:
        return stance if self.mood is None else min(max(stance, OFFERED), self.mood)


_RULES: dict[str, Callable[[_Reader, Token], None]] = {
    **dict.fromkeys(VALUES, _Reader.value),
    **dict.fromkeys(_MOODS, _Reader.hedge),
    **dict.fromkeys(_SETTINGS, _Reader.setting),
    **dict.fromkeys(("meeting", "other"), _Reader.noun),
    **dict.fromkeys(("booked", "moved"), _Reader.claim),
    **dict.fromkeys(("act", "move"), _Reader.intent),
    **dict.fromkeys(("cancelled", "full"), _Reader.refusal),
    "word": _Reader.word,
    "be": _Reader.verb,
    "not": _Reader.negation,
    "free": _Reader.freedom,
    "new": _Reader.renewal,
}
