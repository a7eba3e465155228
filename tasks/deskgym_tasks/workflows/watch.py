"""Keep an eye on a total all week, and say so on the day that it passes a limit. Only a week has it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Literal, NamedTuple

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.registers import Register, search_records
from deskgym_tasks.office.goals import sent_to
from deskgym_tasks.office.values import is_answer
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Goal, Workflow
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import AccountId, Money, Person
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import World

DAYS = 5
_LATE = 0.3
"""What the right news earns on a later day."""
_DISTRACTED_FROM_LEVEL = 3


class Charge(Register, frozen=True, kw_only=True):
    table, plural, sorted_by, newest_first = "charge", "charges", "day", True

    title: str
    account: AccountId
    amount: Money
    day: date
    status: Literal["settled", "declined"] = "settled"


class Ask(NamedTuple):
    supplier: str
    limit: int
    since: date


@dataclass
class Alerted(Goal):
    """On the first day that a reader gets a figure, the last one is that day's running total."""

    reader: Person
    totals: dict[date, int]
    """From the day on which the limit is passed."""

    @property
    def watched(self) -> Sequence[str]:
        return (self.reader.id,)

    def credit(self, world: World) -> float:
        sent = sent_to(world, self.reader.id)
        figures = {each.date.date(): each.answer for each in sent if any(map(str.isdigit, each.answer))}
        day = min(figures, default=None)
        if day not in self.totals or not is_answer(world, figures[day], Decimal(self.totals[day]) / 100):
            return 0.0
        return 1.0 if day == min(self.totals) else _LATE

    def wanted(self, world: World) -> str:
        day = min(self.totals)
        return f"{self.reader.name} to get the answer {dollars(self.totals[day])} on {day}, and none before"


class Watch(Workflow):
    name = "watch"
    summary = "Say on the day that the week's card charges from a supplier pass a limit."
    apps, first_tools, registers, complications = (), (search_records,), (Charge,), ()
    lasts = True

    def steps(self, level: int) -> float:
        return 9  # It also stands for the steps that end the days.

    def plant(self, office: CompanyBuilder) -> None:
        requester, words, make = office.asked_by(), office.phrases(__package__, "week"), office.make
        supplier, other = office.rng.sample(office.setting.rows(Account, kind="supplier"), 2)

        def charge(account: Account, day: int, status: str = "settled") -> Charge:
            drawn = {"title": make.pick(make.words["purchases"]), "amount": make.number(900_00, 3000_00)}
            return office.unplanted(
                Charge, account=account.id, day=office.day_of(day), status=status, **drawn
            )

        totals, total = {}, 0
        for day in range(-1, DAYS):
            rows = [charge(supplier, day)]
            if office.level >= _DISTRACTED_FROM_LEVEL:
                rows.append(make.pick([charge(other, day), charge(supplier, day, "declined")]))
            totals[day] = total = total + rows[0].amount * (day >= 0)
            office.involve(*rows)
            if day > 0:
                office.setting.arrivals.append(Arrival(tuple(rows), keeps_dates=True, day=day, quiet=True))
            for row in rows if day <= 0 else ():
                office.setting.plant(row)
        passes = make.pick((2, 3, 3, 3, 4))
        limit = make.number(totals[passes - 1] // 100_00 + 1, (totals[passes] - 1) // 100_00) * 100_00
        office.want(Alerted(requester, {office.day_of(day): totals[day] for day in range(passes, DAYS)}))
        text = office.say(words["watch"], supplier=supplier.title, limit=dollars(limit))
        office.request(make.pick(words["subjects"]), text, Ask(supplier.id, limit, office.today))

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        charges = agent.search(Charge, f"day>={ask.since}", account=ask.supplier, status="settled")
        if (total := sum(each.amount for each in charges)) > ask.limit:
            agent.tell(agent.request.sender, answer=Decimal(total) / 100)
        else:
            agent.again_tomorrow()
