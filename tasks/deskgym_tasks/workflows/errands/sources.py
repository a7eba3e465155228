"""The tables that errands select from."""

from datetime import date
from typing import Any

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.crm import Account, Deal
from deskgym_tasks.apps.files import File
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.ledger import Bill, Payment
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.projects import Project, ProjectTask
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.work import CompanyBuilder
from deskgym_tasks.workflows.errands.deed import phrases
from deskgym_tasks.workflows.errands.names import DIRECT, Style
from deskgym_tasks.workflows.errands.selections import Filter, Pool, Sign, Source
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Person, Row

_ORDERS: tuple[Sign, ...] = ("below", "above", "between")


def among(*values: object) -> Pool:
    return lambda office: values


def days(earliest: int, latest: int) -> Pool:
    return lambda office: [add_workdays(office.today, ahead) for ahead in range(earliest, latest + 1)]


def amounts(step: int, unit: int) -> Pool:
    """One in each of eleven bands that are `step` cents wide, rounded to `unit`."""
    return lambda office: [n * step + unit * office.rng.randrange(1, step // unit) for n in range(1, 12)]


def _ordered(field: str, pool: Pool) -> tuple[Filter, ...]:
    return tuple(Filter(field, sign, pool) for sign in _ORDERS)


def _states(field: str, *values: str) -> dict[str, Filter]:
    return {value: Filter(field, "is", among(*values), (value,)) for value in values}


def _of_colleague(field: str) -> dict[Style, str]:
    return dict.fromkeys(DIRECT, field)


def _account(office: CompanyBuilder, account: str) -> Account:
    return office.setting.one(Account, account) if account else office.make.any(Account, kind="customer")


def _ticket(office: CompanyBuilder, account: str = "", assignee: str = "", **fields: Any) -> Row:
    return office.make.ticket(_account(office, account), assignee, **fields)


def _bill(office: CompanyBuilder, account: str, status: str, **fields: Any) -> Row:
    """A hold names a bill by its title, so that is its own."""
    planted = office.setting.planted.get(Bill.table, {})
    unpaid = [bill for bill in office.setting.rows(Bill) if bill.status != "paid"]
    used = [bill.title for bill in unpaid if bill.account == account or bill.id in planted]
    titles = office.make.words["purchases"]
    title = office.make.pick([title for title in titles if title not in used] or titles)
    return office.make.bill(_account(office, account), status, title=title, **fields)


def _meeting(office: CompanyBuilder, organizer: str, start: date, **fields: Any) -> Row:
    return office.make.event([organizer, office.requester.id], start, **fields)


def _visit(office: CompanyBuilder, account: str, start: date) -> Row:
    firm = _account(office, account)
    return office.make.event([firm.owner, firm.contact], start, account=account)


def _mail(office: CompanyBuilder, sender: str, subject: str, date: date | None = None, **fields: Any) -> Row:
    sent = at(date or office.make.day(-20, -1), office.make.number(9 * 60, 17 * 60))
    text, person = office.make.pick(phrases(office)["mail_texts"]), office.setting.one(Person, sender)
    return office.setting.plant(office.make.mail(person, ME, sent, subject, text, **fields))


def _subjects(office: CompanyBuilder) -> list[str]:
    pattern = office.make.pick(phrases(office)["mail_subjects"])
    return [pattern.format(number) for number in office.rng.sample(range(10_000, 100_000), 2)]


_PRIORITY = Filter("priority", "is", among("low", "normal", "high"))

TASKS = Source(
    "tasks",
    ProjectTask,
    lambda office, **fields: office.make.task(**fields),
    _of_colleague("assignee"),
    {
        " or ".join(states): Filter("status", "is", among("open", "blocked", "done"), states)
        for states in (("open",), ("blocked",), ("open", "blocked"))
    },
    (
        _PRIORITY,
        Filter("project", "is", lambda office: [each.id for each in office.setting.rows(Project)]),
        Filter("due", "below", days(-6, 3), from_today=True),
        *_ordered("due", days(-2, 10)),
    ),
)
DONE_TASKS = TASKS._replace(
    states={"done": Filter("status", "is", among("open", "done"), ("done",))},
    filters=tuple(each for each in TASKS.filters if not each.from_today),
)
TICKETS = Source(
    "tickets",
    Ticket,
    _ticket,
    _of_colleague("assignee") | {"account": "account"},
    _states("status", "open", "waiting", "closed"),
    (_PRIORITY, *_ordered("last_reply", days(-12, -1))),
    team="Support",
    takes=(Ticket,),
)
DEALS = Source(
    "deals",
    Deal,
    lambda office, account="", **fields: office.make.deal(_account(office, account), **fields),
    _of_colleague("owner") | {"account": "account"},
    _states("stage", "lead", "proposal", "negotiation"),
    (
        Filter("kind", "is", among("new", "renewal", "pilot")),
        *_ordered("amount", amounts(7000_00, 100_00)),
        *_ordered("closes", days(5, 18)),
    ),
    team="Sales",
    takes=(Deal,),
)
BILLS = Source(
    "bills",
    Bill,
    _bill,
    {"account": "account"},
    _states("status", "received", "approved"),
    (
        Filter("due", "below", days(-6, 3), from_today=True),
        *_ordered("due", days(0, 11)),
        *_ordered("amount", amounts(700_00, 1)),
    ),
    accounts="supplier",
    takes=(Bill, Payment),
)
FILES = Source(
    "files",
    File,
    lambda office, **fields: office.make.file(**fields),
    _of_colleague("owner"),
    _states("folder", "drafts", "team", "reports", "contracts"),
)
LEAVE = Source(
    "leave",
    Leave,
    lambda office, **fields: office.make.leave(**{"first_day": office.make.day(21, 90)} | fields),
    _of_colleague("person"),
    _states("status", "requested", "approved"),
    _ordered("first_day", days(21, 60)),
)
MAIL = Source(
    "mail",
    Mail,
    _mail,
    _of_colleague("sender"),
    {"titled": Filter("subject", "is", _subjects)},
    _ordered("date", days(-14, -1)),
)
# The company's own meetings end before these days, so no other request's free time depends on them.
MEETINGS = Source(
    "meetings",
    Event,
    _meeting,
    _of_colleague("organizer"),
    {
        "one day's": Filter("start", "is", days(11, 15)),
        "some days'": Filter("start", "between", days(11, 19)),
    },
)
VISITS = Source(
    "visits", Event, _visit, {"account": "account"}, {"past": Filter("start", "between", days(-14, -1))}
)
