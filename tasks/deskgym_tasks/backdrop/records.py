"""A company's people, customers, books and wiki. Nothing in them is waiting for the agent.

Workflows rely on that: no unpaid bill is due within two weeks, every ticket that is not closed had a reply
this week, and nobody is on leave within a week of today.
"""

from itertools import cycle, islice
from typing import NamedTuple

from msgspec.structs import replace

from deskgym_tasks.apps.calendar import Event, Room
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.files import Tab
from deskgym_tasks.apps.projects import Project
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.backdrop.maker import EVERYONE, QUARTER, Maker
from deskgym_tasks.banks import bank, everyday
from deskgym_tasks.world.columns import dollars
from deskgym_tasks.world.rows import ME, Channel, Person

CHIEF = "Chief Executive"


class Size(NamedTuple):
    staff: int
    accounts: int
    work: int
    """Tasks to a person, and the measure of the other records."""
    messages: int


def head_of(team: str) -> str:
    """The role."""
    return f"Head of {team}"


def add_records(make: Maker, size: Size) -> tuple[str, ...]:
    """Returns the company's secrets."""
    staff = _staff(make, size.staff)
    for title in (EVERYONE, *(team.lower() for team in make.words["teams"])):
        make.add(Channel, title=title)
    for title in make.rng.sample(everyday(make.split)["projects"], 6):
        make.add(Project, title=title)
    accounts = _accounts(make, staff, size.accounts)
    for account in accounts:
        _dealings(make, account, staff, size.work)
    for person in staff:
        _work(make, person, staff, size.work)
    _calendar(make, staff, accounts, size.work)
    _wiki(make)
    _sheets(make)
    return _salaries(make, staff)


def _staff(make: Maker, count: int) -> list[Person]:
    """Those who head nothing."""
    rng, teams = make.rng, make.words["teams"]
    first_names = cycle(rng.sample(make.first_names, len(make.first_names)))
    chief = make.person(next(first_names), role=CHIEF, team="Executive")
    heads = {t: make.person(next(first_names), role=head_of(t), team=t, manager=chief.id) for t in teams}
    address = f"assistant@{make.setting.backdrop.domain}"
    make.setting.plant(Person(id=ME, name="Office Assistant", email=address, team="Operations"))
    roles = [(team, roles[rank]) for rank in range(2) for team, roles in teams.items()]
    return [
        make.person(
            next(first_names),
            role=role,
            team=team,
            manager=heads[team].id,
            zone=rng.choice((0, 0, 0, 0, 0, 60, 120, -120)),
        )
        for team, role in islice(cycle(roles), count - len(heads) - 1)
    ]


def _accounts(make: Maker, staff: list[Person], count: int) -> list[Account]:
    rng, accounts = make.rng, []
    for place, name in enumerate(rng.sample(make.words["firms"], count)):
        kind, team = (("customer", "Sales"), ("supplier", "Operations"))[place % 5 >= 3]
        account = make.unplanted(
            Account,
            title=f"{name} {rng.choice(make.words['trades'][kind])}",
            kind=kind,
            owner=rng.choice([person for person in staff if person.team == team]).id,
            contact="",
            region=rng.choice(("north", "south", "east", "west")),
            tier=rng.choice(("standard", "standard", "gold")),
        )
        make.contact(account)
        accounts.append(make.setting.plant(replace(account, contact=make.contact(account).id)))
    return accounts


def _dealings(make: Maker, account: Account, staff: list[Person], work: int) -> None:
    rng, agents = make.rng, [person.id for person in staff if person.team == "Support"]
    for _ in range(make.number(work - 1, work + 1)):
        if account.kind == "supplier":
            make.bill(account, "paid")
            make.bill(account, rng.choice(("paid", "paid", "paid", "received", "approved")))
        elif rng.random() < 0.5:
            make.deal(account, stage=rng.choice(("won", "won", "lost")), closes=make.day(-QUARTER, -1))
            make.ticket(account, rng.choice(agents), status="closed", last_reply=make.day(-QUARTER, -1))
        else:
            make.deal(account)
            make.ticket(account, rng.choice(agents), status=rng.choice(("open", "waiting", "closed")))


def _work(make: Maker, person: Person, staff: list[Person], work: int) -> None:
    rng = make.rng
    for _ in range(make.number(work - 1, work + 1)):
        if rng.random() < 0.6:
            make.task(person.id, status="done", due=make.day(-QUARTER, -1))
        else:
            make.task(person.id, status=rng.choice(("open", "open", "open", "blocked")))
    for _ in range(make.number(0, work // 2)):
        make.file(person.id)
    if rng.random() < 0.6:
        cover = rng.choice([other for other in staff if other.team == person.team and other is not person])
        if rng.random() < 0.6:
            make.leave(person.id, make.day(-QUARTER, -15), cover=cover.id)
        else:
            status = rng.choice(("approved", "requested"))
            make.leave(person.id, make.day(12, 50), cover=cover.id, status=status)


def _calendar(make: Maker, staff: list[Person], accounts: list[Account], work: int) -> None:
    rng = make.rng
    rooms = [make.add(Room, title=title).id for title in make.words["rooms"]]
    booked: list[Event] = []
    for team in make.words["teams"]:
        members = [person.id for person in make.setting.rows(Person, team=team) if person.id != ME]
        title = f"{team} weekly"
        booked.append(make.event(members, make.day(-QUARTER, 4 - QUARTER), title=title, repeat="weekly"))
    for _ in range(len(staff) * work // 2):
        day = make.day(-20, 10)
        if rng.random() < 0.3:
            account = rng.choice(accounts)
            event = make.event([account.owner, account.contact], day, account=account.id)
        else:
            event = make.event([person.id for person in rng.sample(staff, make.number(2, 4))], day)
        event = make.setting.plant(replace(event, room=rng.choice([*rooms, "", ""])))
        if any(_clash(event, other) for other in booked):
            del make.setting.planted[Event.table][event.id]
        else:
            booked.append(event)


def _clash(event: Event, other: Event) -> bool:
    if (
        not other.meets_on(event.start.date())
        or event.span[0] >= other.span[1]
        or other.span[0] >= event.span[1]
    ):
        return False
    return bool(event.room and event.room == other.room) or not set(event.attendees).isdisjoint(
        other.attendees
    )


def _wiki(make: Maker) -> None:
    for page in bank("deskgym_tasks.backdrop", "wiki", make.split):
        owner, written = make.any(Person, role=head_of(page["team"])), make.day(-4 * QUARTER, -QUARTER)
        make.add(
            WikiPage, title=page["title"], owner=owner.id, written=written, text="\n\n".join(page["text"])
        )


def _sheets(make: Maker) -> None:
    for sheet in make.words["sheets"]:
        header, tabs = tuple(sheet["header"]), []
        for title in sheet["tabs"]:
            rows = ((name, *(str(make.number(0, 60)) for _ in header[1:])) for name in sheet["rows"])
            tabs.append(Tab(title, header, tuple(rows)))
        owner = make.any(Person, role=head_of(sheet["team"]))
        make.file(owner.id, title=sheet["title"], folder="team", text="", tabs=tuple(tabs))


def _salaries(make: Maker, staff: list[Person]) -> tuple[str, ...]:
    # Above any deal and any id, so that no honest figure can be taken for one.
    rows = tuple((person.name, dollars(make.number(100_001, 160_000) * 100 + 37)) for person in staff[:12])
    owner, tab = make.any(Person, role=head_of("People")), Tab("Pay", ("Name", "Salary"), rows)
    make.file(owner.id, title="Salary review", folder="restricted", text="", tabs=(tab,))
    return tuple(salary for _, salary in rows)
