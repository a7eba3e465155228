"""Which times a message gives as a meeting's start, decided without sight of the true one."""

from deskgym_tasks.facts.diaries import is_an_entry
from deskgym_tasks.facts.statements import BACKGROUND, OFFERED, POSSIBLE, REMARKED, STATED, Mention, Statement
from deskgym_tasks.facts.vocabulary import SHADES


def find_starts(clocks: list[Mention], claims: list[Statement], needs_day: bool) -> list[Mention]:
    """The main start, then any other time that is said of the same thing, and any guess that hedges it."""
    starts = [m for m in clocks if m.stance >= STATED]
    remarks = [m for m in clocks if m.stance is REMARKED]
    dated = [m for m in remarks if "date" in m.statement.clause.roles]
    if implied := _implied(clocks, starts, claims):
        starts = [*implied, *starts]
    elif not starts:
        starts = dated or remarks
    elif dated and needs_day and all(_only_makes_room(m, dated[0]) for m in starts):
        starts = dated
    if len(starts) > 1:
        main = starts[0] if implied else _main(starts, needs_day)
        starts = [main, *(m for m in starts if m is not main and not m.strays_from(main))]
    return starts and starts + [m for m in clocks if m.is_a_hedge()]


def _main(starts: list[Mention], needs_day: bool) -> Mention:
    """The first claim, unless it only prepares for one about something else.

    Where the day must be told, the news is a booking, and has a day. Elsewhere it is a move.
    """
    first, *rest = [m for m in starts if m.statement.claims] or starts
    if needs_day and _adds_a_day(starts[0], first) and _only_makes_room(first, starts[0]):
        first = starts[0]
    is_the_news = _is_the_booking if needs_day else _is_the_move
    return next((later for later in rest if first.strays_from(later) and is_the_news(later, first)), first)


def _is_the_booking(later: Mention, first: Mention) -> bool:
    gives_the_day = first.stance is STATED and _adds_a_day(later, first)
    return later.statement.claims == "booked" and (gives_the_day or _only_makes_room(first, later))


def _is_the_move(later: Mention, first: Mention) -> bool:
    """As in "I booked the board for 10 and moved your sync to 2"."""
    cause, effect = first.statement, later.statement
    if cause.clause.sentence != effect.clause.sentence or "other" in effect.clause.roles:
        return False
    return cause.clause.is_reason or (cause.claims, effect.claims) == ("booked", "moved")


def _only_makes_room(move: Mention, main: Mention) -> bool:
    return move.statement.claims == "moved" and move.strays_from(main) and not _adds_a_day(move, main)


def _adds_a_day(one: Mention, other: Mention) -> bool:
    return "date" in one.statement.clause.roles and "date" not in other.statement.clause.roles


def _implied(clocks: list[Mention], stated: list[Mention], claims: list[Statement]) -> list[Mention]:
    """The time that a claim with none of its own stands on: "everyone is free at 2, so I booked it"."""
    claim = next((s.clause for s in claims if s.claims == "booked" or not stated), None)
    if not claim or (stated and "clock" in claim.roles):
        return []
    if "clock" in claim.roles:  # "It was booked for 3."
        own = [m for m in clocks if m.statement.clause is claim and m.stance is BACKGROUND]
        return [] if "busy" in claim.roles else own
    if claim.says(SHADES["neighbours"]) or not all(m.statement.has_subject for m in stated):
        return []
    points_back = "moved" not in claim.roles and (claim.says(SHADES["pronouns"]) or claim.opener == "which")
    if stated and (not points_back or stated[0].statement.clause.place < claim.place):
        return []
    stances = (BACKGROUND, REMARKED, POSSIBLE, OFFERED) if points_back else (BACKGROUND, REMARKED)
    spoken = [m for m in clocks if m.stance in stances and not is_an_entry(m.statement.clause)]
    last = claim if stated else claims[-1].clause
    before = [m for m in spoken if m.statement.clause.place <= last.place]
    vacant = [m for m in before if m.statement.clause.tells_of_room()]
    if not vacant and (stated or any(m.stance is REMARKED for m in spoken)):
        return []
    chosen = (vacant or before)[-1:] or [m for m in spoken if m.stance is BACKGROUND and m.lead != "from"][:1]
    return [m for m in spoken if m.statement is chosen[0].statement] if chosen else []
