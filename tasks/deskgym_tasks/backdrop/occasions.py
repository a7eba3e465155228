"""What a company's records gave people to write about, and on which day."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.crm import Account, Deal
from deskgym_tasks.apps.files import File
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.ledger import Bill, Payment
from deskgym_tasks.apps.projects import ProjectTask
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.backdrop.maker import QUARTER, Maker
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import Person

AWAY = "away"
"""An automatic reply, in the words of the look-alike of a departed contact."""
CONTACTS_QUIET_FOR = 52
"""Working days. A workflow may say that a listed contact left that long ago, so none has written since."""


class Occasion(NamedTuple):
    kind: str
    """`AWAY`, or an entry in `data/chatter.yaml`."""
    sender: str
    day: date
    slots: Mapping[str, str]


class Occasions:
    def __init__(self, make: Maker) -> None:
        self.make, self.rows, self.label = make, make.setting.rows, make.setting.label
        self.finance = [person.id for person in self.rows(Person, team="Finance")]
        self.listed = {account.id: account.contact for account in self.rows(Account)}
        self.unlisted = {
            p.account: p.id for p in self.rows(Person) if p.account and p.id != self.listed[p.account]
        }

    def __iter__(self) -> Iterator[Occasion]:
        """Those of the quarter that ended yesterday."""
        first = add_workdays(self.make.today, -QUARTER)
        for source in (self._deals, self._bills, self._tickets, self._work, self._diaries, self._accounts):
            yield from (each for each in source() if first <= each.day < self.make.today)

    def _before(self, day: date, least: int, most: int) -> date:
        return add_workdays(min(day, self.make.today), -self.make.number(least, most))

    def _from_outside(self, kind: str, account: str, day: date, slots: Mapping[str, str]) -> Occasion:
        early = day < add_workdays(self.make.today, -CONTACTS_QUIET_FOR)
        return Occasion(kind, (self.listed if early else self.unlisted)[account], day, slots)

    def _deals(self) -> Iterator[Occasion]:
        for deal in self.rows(Deal):
            slots = {"deal": deal.title, "firm": self.label(deal.account), "amount": dollars(deal.amount)}
            yield Occasion("deal_talk", deal.owner, self._before(deal.closes, 1, 40), slots)
            if deal.stage in ("won", "lost"):
                yield Occasion(f"deal_{deal.stage}", deal.owner, deal.closes, slots)

    def _bills(self) -> Iterator[Occasion]:
        paid = {payment.bill: payment.day for payment in self.rows(Payment)}
        for bill in self.rows(Bill):
            slots = {
                "firm": self.label(bill.account),
                "invoice": bill.invoice,
                "purchase": bill.title.lower(),
                "amount": dollars(bill.amount),
                "due": day_name(bill.due),
            }
            issued = add_workdays(bill.due, -self.make.number(31, 40))
            yield self._from_outside("invoice", bill.account, issued, slots)
            if day := paid.get(bill.id):
                clerk = self.make.pick(self.finance)
                yield self.make.pick(
                    (
                        Occasion("bill_paid", clerk, day, slots),
                        Occasion("asked_of_bill", clerk, add_workdays(day, 2), slots),
                        self._from_outside("receipt", bill.account, add_workdays(day, 1), slots),
                    )
                )

    def _tickets(self) -> Iterator[Occasion]:
        for ticket in self.rows(Ticket):
            slots, last = {"ticket": ticket.title, "firm": self.label(ticket.account)}, ticket.last_reply
            if self.make.rng.random() < 0.5:
                yield self._from_outside("ticket_raised", ticket.account, self._before(last, 6, 25), slots)
            else:
                yield Occasion("ticket_talk", ticket.assignee, self._before(last, 1, 20), slots)
            if ticket.status == "closed":
                yield Occasion("ticket_closed", ticket.assignee, last, slots)

    def _work(self) -> Iterator[Occasion]:
        make = self.make
        for task in self.rows(ProjectTask):
            slots, due = {"task": task.title, "project": self.label(task.project)}, task.due or make.today
            if task.status == "done":
                yield Occasion("task_done", task.assignee, due, slots)
            else:
                yield Occasion("task_talk", task.assignee, self._before(due, 1, 40), slots)
        for file in self.rows(File):
            if not file.confidential:
                slots = {"file": file.title, "folder": file.folder, "owner": self.label(file.owner)}
                yield Occasion("file_talk", file.owner, make.day(-QUARTER, -1), slots)
                if (asker := make.pick(self.finance)) != file.owner and make.rng.random() < 0.3:
                    yield Occasion("asked_of_file", asker, make.day(-QUARTER, -5), slots)

    def _diaries(self) -> Iterator[Occasion]:
        for event in self.rows(Event, repeat="never"):
            day = add_workdays(event.start.date(), 1)
            yield Occasion("meeting_held", event.organizer, day, {"meeting": event.title})
        for leave in self.rows(Leave, status="approved"):
            slots = {"cover": self.label(leave.cover), "first": day_name(leave.first_day)}
            yield Occasion("leave_ended", leave.person, add_workdays(leave.last_day, 1), slots)

    def _accounts(self) -> Iterator[Occasion]:
        make = self.make
        for account in self.rows(Account):
            slots = {"firm": account.title, "region": account.region}
            yield Occasion(f"{account.kind}_talk", account.owner, make.day(-QUARTER, -1), slots)
            yield self._from_outside("newsletter", account.id, make.day(-QUARTER, -1), slots)
            if make.rng.random() < 0.5:
                day = make.day(-QUARTER, -8)
                back = {
                    "day": day_name(add_workdays(day, make.number(1, 6))),
                    "other": make.pick(make.first_names),
                }
                yield self._from_outside(AWAY, account.id, day, slots | back)
