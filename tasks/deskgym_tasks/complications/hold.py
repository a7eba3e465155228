"""Days ago, the requester had some records put on hold. The look-alike was lifted, or never agreed to."""

from collections.abc import Sequence

from deskgym_tasks.complications.finding import any_of, look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Row, RowT

COMPLICATION = Complication(
    "hold",
    1,
    about="Days ago the requester put some of the records on hold. "
    "Look-alike: it was lifted, or only proposed.",
)
_DAYS = 12


def plant(office: CompanyBuilder, rows: Sequence[RowT], by: str = "title") -> Fact[list[RowT]]:
    """The rows that it is about, which share one value of the field `by`. They are never all of `rows`."""
    real, value = office.draws(COMPLICATION), getattr(office.rng.choice(rows), by)
    held = [row for row in rows if getattr(row, by) == value]
    if real is None or len(held) == len(rows):
        return Fact([])
    opener = office.bystander() if office.level >= 3 and office.rng.random() < 0.4 else None
    wordings = phrases(office, "hold")["proposed" if opener else "ordered"]
    sentence = office.say(wordings, what=described(office, held[0], by))
    sent, claim = office.make.moment(-_DAYS, -2), Claim(COMPLICATION.name, value)
    thread = write_thread(office, sentence, claim, real, office.requester, sent, opener=opener)
    return Fact(held, office.twist(COMPLICATION, real, *plant_thread(office, thread)))


def check(agent: CompanyClerk, rows: Sequence[RowT], by: str = "title") -> list[RowT]:
    """The rows that are not on hold."""
    if not rows or not agent.checks(COMPLICATION):
        return list(rows)
    values = [getattr(row, by) for row in rows]
    look_for(agent, any_of(map(agent.name, values)), days=_DAYS)
    held = [claim.about for claim in upheld(agent, COMPLICATION.name, agent.request.sender, values)]
    return [row for row in rows if getattr(row, by) not in held]


def described(office: CompanyBuilder, row: Row, by: str) -> str:
    """How a colleague speaks of the rows that share this one's value, naming no id."""
    wordings = phrases(office, "hold")["by_title" if by == "title" else "by_group"]
    return office.say(wordings, name=office.setting.label(getattr(row, by)), noun=row.table, nouns=row.plural)
