"""Where the reading of a clause has got to, and what the token there means in its surroundings."""

from deskgym_tasks.facts.clauses import Clause
from deskgym_tasks.facts.diaries import is_already_booked
from deskgym_tasks.facts.statements import BACKGROUND, CLAIMED, FORMER, OFFERED, Mention, Stance, Statement
from deskgym_tasks.facts.tokens import VALUES, Token
from deskgym_tasks.facts.vocabulary import SHADES


class Cursor:
    """Its methods only ask. The rules in `stances` move it along, and act on the answers."""

    def __init__(self, clause: Clause, heading: Stance | None) -> None:
        self.clause = clause
        self.statement = Statement(clause, [])
        self.stance = heading
        self.mood = OFFERED if clause.is_supposed else None  # A cap on every stance from here on.
        self.negated = self.is_future = self.is_moving = self.is_past_subject = False
        self.subject = ""  # "meeting" or "word": what was last spoken of.
        self.earlier: list[Mention] = []  # The values that a later cue may yet govern...
        self.linked = True  # ...and whether the next one does.
        self.outgoing: list[Mention] = []  # The values that a new one of their kind would replace.
        self.place = 0
        self.lead, self.follow = clause.opener, ""  # The roles on either side, fillers skipped on the left.

    def before(self) -> Token:
        return self.clause.tokens[max(self.place - 1, 0)]

    def is_about_a_day(self) -> bool:
        clause = self.clause
        if "clock" not in clause.roles and clause.says(SHADES["openings"]) and clause.says(SHADES["wholes"]):
            return True  # "All the slots are taken."
        return bool(self.earlier) and not self.subject and clause.roles & VALUES == {"date"}

    def is_a_promise(self, verb: Token) -> bool:
        clause = self.clause
        if verb.value.endswith("ed"):
            return clause.has_condition or self.lead == "meeting" or clause.says(SHADES["promises"])
        return self.lead == "be" and verb.value.startswith(("put", "set")) and clause.roles.isdisjoint(VALUES)

    def is_only_wished(self) -> bool:
        """As in "I tried to book it" and "you asked me to move it"."""
        if self.place == 0 and "modal" in self.clause.roles and self.clause.tokens[0].value.endswith("ing"):
            return True  # "Moving it to 3 would help."
        return (
            self.lead in ("to", "wanted") and self.stance is BACKGROUND and self.clause.says(SHADES["wishes"])
        )

    def names_the_meeting(self) -> bool:
        """In "I pushed your 1:00 back", the time is what the meeting used to be called."""
        is_a_name = self.before().role == "filler" or self.follow in ("meeting", "word")
        return is_a_name and self.lead in ("moved", "move", "date")

    def is_a_deed(self, word: Token) -> bool:
        """Whether an unlisted verb tells what became of the meeting: "I shoehorned it in at 12:45"."""
        is_first_verb = self.stance is None and self.lead in ("meeting", "be", "wanted") and not self.earlier
        return is_first_verb and _is_participle(word)

    def has_another_object(self, verb: Token) -> bool:
        """Whether this is "I added a note", which tells nothing of a meeting."""
        clause = self.clause
        return (
            verb.value.endswith("ed")
            and self.follow in ("filler", "other")
            and clause.roles.isdisjoint(VALUES)
            and clause.is_about_something_else()
        )

    def describes_a_diary(self, token: Token) -> bool:
        """Whether this is "Carol is booked at 10" or "she has a call scheduled", and so no news of ours."""
        if self.stance is BACKGROUND and self.lead == "be" and self.clause.says(SHADES["theirs"]):
            return True
        if token.value not in SHADES["diary"]:
            return False
        if self.lead in ("be", "past"):
            return is_already_booked(self.statement, self.place, self.subject)
        return self.stance is BACKGROUND and self.lead in ("word", "meeting", "wanted")

    def leaves_the_stance(self, token: Token) -> bool:
        """Whether a word such as "was" or "has" only helps another verb along."""
        if token.value == "has":
            after = self.clause.tokens[self.place + 1 : self.place + 2]
            if self.follow in ("booked", "moved", "new", "not", "cancelled") or any(
                map(_is_participle, after)
            ):
                return True
        if self.stance is CLAIMED:
            return self.follow not in VALUES or (token.role == "past" and bool(self.earlier))
        return self.stance is FORMER or (token.role == "past" and bool(self.earlier))


def _is_participle(token: Token) -> bool:
    return token.role == "word" and bool(token.value.endswith("ed"))
