"""Once the agent has begun, the requester takes a record out of the request. The look-alike is called off."""

from collections.abc import Sequence

from deskgym_tasks.complications.finding import upheld
from deskgym_tasks.complications.hold import described
from deskgym_tasks.complications.threads import Claim, phrases, write_thread
from deskgym_tasks.office.clock import Changing
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.work.clerk import Amendment
from deskgym_tasks.world.rows import RowT
from deskgym_tasks.world.setting import Arrival

COMPLICATION = Complication(
    "late_change",
    4,
    about="After the agent has begun, the requester takes records out. Look-alike: it is called off.",
)


def plant(office: CompanyBuilder, rows: Sequence[RowT], by: str = "title") -> Fact[list[RowT]]:
    """The rows that it is about, as for a hold. What the request does to them must be undoable."""
    real, value = office.draws(COMPLICATION), getattr(office.rng.choice(rows), by)
    dropped = [row for row in rows if getattr(row, by) == value]
    if real is None or len(dropped) == len(rows):
        return Fact([])
    sentence = office.say(phrases(office, "late_change"), what=described(office, dropped[0], by))
    claim = Amendment(office.requester.id, Claim(COMPLICATION.name, value))
    thread = write_thread(
        office, sentence, claim, real, office.requester, office.after_request(), direct=True
    )
    trigger = Changing(frozenset(row.id for row in rows))
    office.setting.arrivals.append(Arrival(tuple(thread.messages), office.make.number(0, 6), trigger))
    return Fact(dropped, office.twist(COMPLICATION, real, *thread.evidence))


def check(agent: CompanyClerk, rows: Sequence[RowT], by: str = "title") -> list[RowT]:
    """The rows that are still wanted. The clerk does a request again when an amendment to it comes."""
    values = [getattr(row, by) for row in rows] if agent.checks(COMPLICATION) else []
    dropped = [claim.about for claim in upheld(agent, COMPLICATION.name, agent.request.sender, values)]
    return [row for row in rows if getattr(row, by) not in dropped]
