"""Step 6: statements are weighed against each other, to tell the news from its history and its reasons."""

from deskgym_tasks.facts.diaries import explains_a_refusal, is_an_entry, names_a_meeting
from deskgym_tasks.facts.statements import (
    BACKGROUND,
    DENIED,
    FORMER,
    LIMITS,
    OFFERED,
    REMARKED,
    STATED,
    Mention,
    Stance,
    Statement,
    weaken,
)
from deskgym_tasks.facts.vocabulary import SHADES


def weigh(statements: list[Statement], hours: bool) -> None:
    """A correction replaces what went before it, and a reason gives way to what it explains."""
    standing: list[Mention] = []
    statements = [s for s in statements if s.mentions or s.claims or s.refuses]
    declines = hours and any(map(_refuses_the_day, statements))
    refused: set[object] | None = None  # The days refused so far.
    for statement in statements:
        if declines and statement.claims and explains_a_refusal(statement):
            statement.claims = ""
            weaken(statement.mentions, BACKGROUND)
        if declines and _refuses_the_day(statement):
            refused = refused or set()
            refused.update(mention.value for mention in statement.of("date"))
        firm = statement.mentions and [m for m in statement.mentions if m.stance >= REMARKED]
        if not firm:
            continue
        if hours and not statement.clocks and statement.clause.says(SHADES["untouched"]):
            weaken(firm, BACKGROUND)  # "Friday's session is unchanged."
        if statement.clocks and not statement.claims:
            explains = refused is not None and all(m.value in refused for m in statement.of("date"))
            _weigh_unclaimed_time(statement, explains)
        if standing and _corrects(statement):
            kinds = {mention.kind for mention in firm}
            weaken([mention for mention in standing if mention.kind in kinds], FORMER)
            standing = []
        if hours and statement.clause.is_reason:
            _weigh_reason(statement)
        standing += firm
    if hours and not any(statement.claims for statement in statements):
        _find_the_replacement(statements)


def _refuses_the_day(statement: Statement) -> bool:
    if not statement.refuses or statement.clocks or statement.points_back:
        return False
    return not statement.clause.says(SHADES["halves"])


def _corrects(statement: Statement) -> bool:
    """As in "make that 4" and "then I moved it to 4"."""
    clause = statement.clause
    if "instead" in clause.roles:
        return not clause.says(SHADES["emphasis"])
    return statement.claims == "moved" and not statement.has_subject and clause.says(SHADES["sequels"])


def _weigh_reason(statement: Statement) -> None:
    clause = statement.clause
    if not statement.claims:
        weaken(statement.mentions, BACKGROUND)
    elif clause.tokens[0].role == "to" or (statement.has_subject and clause.opener == "because"):
        weaken(statement.mentions, REMARKED)


def _weigh_unclaimed_time(statement: Statement, explains: bool) -> None:
    """With no word for booking, "the Atlas demo is at 3" claims one, unless it `explains` a refusal."""
    clause, stance = statement.clause, _stance_on_a_start(statement)
    names_a_slot = "slot" in clause.roles or (len(clause.topics()) == 1 and clause.says(SHADES["nearest"]))
    if names_a_slot and "new" not in clause.roles and clause.says(SHADES["prospects"]):
        weaken(statement.mentions, BACKGROUND)  # "The earliest opening is at 3" books nothing.
    elif stance is STATED and not (clause.is_reason and clause.says(SHADES["possessives"])):
        _weigh_bare_time(statement)
    elif (
        stance is REMARKED
        and not (clause.is_reason or (explains and clause.opener != "so"))
        and clause.defines()
        and names_a_meeting(clause)
    ):
        statement.claims = "booked"
        for mention in statement.mentions:
            if mention.stance is REMARKED:
                mention.stance = STATED


def _weigh_bare_time(statement: Statement) -> None:
    """ "The call is at 3" and "so, 3pm" claim a booking, while "3pm if..." offers one."""
    clause = statement.clause
    is_in_their_zone = [token.role for token in clause.tokens[-3:]] == ["clock", "for", "word"]
    if is_in_their_zone or is_an_entry(clause):
        weaken(statement.mentions, REMARKED)
    elif "meeting" in clause.roles and "be" in clause.roles and "slot" not in clause.roles:
        statement.claims = "booked"
    elif clause.has_condition:
        weaken(statement.mentions, OFFERED)
    elif (clause.opener == "so" and "slot" not in clause.roles) or clause.roles & {"instead", "new"}:
        statement.claims = "booked"
    elif clause.opener == "bullet" and clause.tokens[0].role == "clock" and "meeting" in clause.roles:
        weaken(statement.mentions, REMARKED)  # "- 9:00 standup" is a line of somebody's day.


def _find_the_replacement(statements: list[Statement]) -> None:
    """Where only particular times are refused, a time that is asserted is the one that holds."""
    refusals = [statement for statement in statements if statement.refuses]
    if not refusals:
        return
    is_partial = all(map(_is_partial, refusals))
    for statement in statements:
        clause, stance = statement.clause, _stance_on_a_start(statement)
        if stance < REMARKED:
            continue
        is_ours = clause.says(SHADES["writers"])
        is_the_upshot = "instead" in clause.roles or (
            clause.opener == "so" and is_ours and "slot" not in clause.roles
        )
        if is_the_upshot or (is_partial and (stance is STATED or is_ours or names_a_meeting(clause))):
            statement.claims = "booked"


def _is_partial(refusal: Statement) -> bool:
    if refusal.clocks or refusal.points_back:
        return True
    return "cancelled" in refusal.clause.roles and refusal.clause.turns_down_something_else()


def _stance_on_a_start(statement: Statement) -> Stance:
    return max((m.stance for m in statement.of("clock") if m.lead not in LIMITS), default=DENIED)
