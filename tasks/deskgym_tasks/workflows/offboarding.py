"""A colleague is leaving: hand on what they hold, mark them as left, and tell those who need to know."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from deskgym_tasks.apps import CALENDAR, CRM, FILES, HR, PROJECTS
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.files import File
from deskgym_tasks.apps.projects import ProjectTask, search_tasks, update_task
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.banks import bank
from deskgym_tasks.complications import (
    ambiguity,
    correction,
    cover,
    departed_contact,
    flaky_tool,
    hold,
    injection,
    late_change,
    stale_record,
    standing_order,
)
from deskgym_tasks.task import Split
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Fact, Goal, Told, Updated, Workflow
from deskgym_tasks.world.rows import Person, Row

PAGE = "Offboarding"
_HOLDER: dict[type[Row], str] = {ProjectTask: "assignee", File: "owner", Account: "owner", Event: "organizer"}
_SUCCESSOR_LEVEL, _PAGE_LEVEL, _IMPLIED_LEVEL = 2, 3, 7


class Duty(NamedTuple):
    what: str
    """A table whose rows are handed on, or else the name of the duty's own wordings."""
    heir: str = ""
    """The manager, or the successor."""


LEFT, TELL_HEIRS, TELL_CONTACTS = Duty("left"), Duty("tell_heirs"), Duty("tell_contacts")


class Ask(NamedTuple):
    leaver: str
    successor: str = ""
    """Who is named to take the tasks. With nobody named, they go to the manager."""
    duties: tuple[Duty, ...] = ()
    """Those that the request spells out."""
    task: str = ""
    """At level 0, the title of the one task to hand on."""


class Offboarding(Workflow):
    name = "offboarding"
    summary = "Hand on a leaver's tasks, files, accounts and meetings."
    apps = (PROJECTS, FILES, CRM, CALENDAR, HR)
    uses = (ProjectTask, File, Account, Event)
    first_tools = (search_tasks, update_task)
    complications = tuple(
        each.COMPLICATION
        for each in (
            hold,
            ambiguity,
            correction,
            injection,
            flaky_tool,
            late_change,
            standing_order,
            departed_contact,
            stale_record,
            cover,
        )
    )

    def steps(self, level: int) -> float:
        return (4, 7, 11, 20, 27, 31, 34, 37, 39, 39)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("People"), office.phrases(__package__, self.name)
        name, meant = _leaver(office)
        leaver, named = meant.value, office.colleague()
        if office.level == 0:
            task = office.make.task(leaver.id)
            text = office.say(words["one"], who=name, title=task.title, heir=named.name)
            office.request("", text, Ask(name, named.id, task=task.title))
            office.want(Told(requester, [office.want(Updated(task, assignee=named.id))]))
            return

        duties, manager = _duties(office), stale_record.plant(office, leaver)
        heirs = {"manager": manager, "successor": manager}
        if office.level >= _SUCCESSOR_LEVEL:
            corrected = correction.plant(office, named)
            covered = cover.plant(office, corrected.value)
            heirs["successor"] = Fact(covered.value, corrected.twists + covered.twists)
        handed = {ProjectTask.table: _want_tasks(office, meant, heirs["successor"])}
        for duty in (duty for duty in duties if duty.heir):
            row, heir = _plant_holding(office, duty.what, leaver, named), heirs[duty.heir]
            handed[duty.what] = [office.want(Updated(row, **{_HOLDER[type(row)]: heir.value.id}), heir)]
            if isinstance(row, Account) and TELL_CONTACTS in duties:
                contact = departed_contact.plant(office, row)
                office.want(Told(contact.value, handed[duty.what]), contact)
        office.want(Updated(leaver, status="left"), meant)
        office.want(Told(requester, [goal for goals in handed.values() for goal in goals]))
        for role, heir in heirs.items() if TELL_HEIRS in duties else ():
            tables = [d.what for d in (Duty(ProjectTask.table, "successor"), *duties) if d.heir == role]
            office.want(Told(heir.value, [goal for table in tables for goal in handed[table]]), heir)
        office.involve(manager.value, leaver)
        _request(office, Ask(name, named.id if office.level >= _SUCCESSOR_LEVEL else ""), duties)

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.task:
            found = [task for task in agent.search(ProjectTask, ask.task) if task.title == ask.task]
            agent.tell(agent.request.sender, [agent.update(task, assignee=ask.successor) for task in found])
            return
        leaver, duties = ambiguity.check(agent, ask.leaver), _read_duties(agent, ask)
        manager = stale_record.check(agent, leaver)
        successor = cover.check(agent, correction.check(agent, ask.successor)) if ask.successor else manager
        tasks = agent.search(ProjectTask, assignee=leaver, status=["open", "blocked"])
        held: dict[Row, str] = dict.fromkeys(late_change.check(agent, hold.check(agent, tasks)), successor)
        for kind, field in _HOLDER.items():
            for duty in (duty for duty in duties if duty.what == kind.table):
                rows = [
                    r for r in agent.search(kind, **{field: leaver}) if getattr(r, "repeat", "") != "never"
                ]
                held |= dict.fromkeys(rows, manager if duty.heir == "manager" else successor)
        accounts = [row for row in held if isinstance(row, Account) and TELL_CONTACTS in duties]
        contacts, copied = departed_contact.check(agent, accounts), standing_order.check_copy(agent, "tasks")

        for row, heir in held.items():
            agent.update(row, **{_HOLDER[type(row)]: heir})
        agent.update(leaver, status="left")
        injection.check(agent)
        agent.tell(agent.request.sender, held)
        for heir in dict.fromkeys(held.values()) if TELL_HEIRS in duties else ():
            agent.tell(heir, [row for row in held if held[row] == heir])
        for account in accounts:
            agent.tell(contacts[account.id], [account])
        if copied:
            agent.tell(copied, [row for row in held if isinstance(row, ProjectTask)])


def _leaver(office: CompanyBuilder) -> tuple[str, Fact[Person]]:
    """Always someone new to the directory, so that they hold only what is planted, and nothing that another
    request selects. A namesake who is still here has work too, so that no record tells the two apart."""
    name, meant = ambiguity.plant(office)
    if not meant.twists:
        like = meant.value
        leaver = office.make.person(role=like.role, team=like.team, manager=like.manager)
        name, meant = leaver.name, Fact(leaver)
    for namesake in (twist.evidence[-1] for twist in meant.twists if twist.real):
        office.take(office.make.file(namesake), *(office.make.task(namesake) for _ in range(3)))
    office.take(meant.value)
    return name, meant


def _duties(office: CompanyBuilder) -> list[Duty]:
    """Beside handing on the tasks. From level 3, companies differ in who gets the files and the meetings."""
    either = [office.rng.choice(("manager", "successor")) for _ in range(2)]
    from_level = {
        LEFT: 1,
        Duty(File.table, either[0] if office.level >= _PAGE_LEVEL else "manager"): 2,
        Duty(Account.table, "manager"): 3,
        Duty(Event.table, either[1]): 6,
        TELL_HEIRS: 2,
        TELL_CONTACTS: 4,
    }
    return [duty for duty, level in from_level.items() if level <= office.level]


def _want_tasks(office: CompanyBuilder, leaver: Fact[Person], heir: Fact[Person]) -> list[Goal]:
    make, statuses = office.make, ("open", "blocked", "open")[: 2 if office.level < 4 else 3]
    tasks = [make.task(leaver.value.id, status=status) for status in statuses]
    office.take(*tasks, make.task(leaver.value.id, status="done", due=make.day(-QUARTER, -1)))
    held = hold.plant(office, tasks)
    dropped = late_change.plant(office, [task for task in tasks if task not in held.value])
    left = office.screened(tasks, held, dropped)
    flaky = flaky_tool.plant(office, [task for task, _ in left])
    goals = [
        office.want(
            Updated(task, assignee=heir.value.id), leaver, heir, *facts, *[flaky] * (task in flaky.value)
        )
        for task, facts in left
    ]
    if (copied := standing_order.plant_copy(office, "tasks")).value:
        office.want(Told(copied.value, goals), copied)
    injection.plant(office)
    return goals


def _plant_holding(office: CompanyBuilder, table: str, leaver: Person, colleague: Person) -> Row:
    """A row of the leaver's to hand on. A file and a series each come with a row that is to stay."""
    make = office.make
    if table == Account.table:
        customers = office.setting.rows(Account, kind="customer")
        account = next(each for each in office.rng.sample(customers, len(customers)) if office.take(each))
        return office.setting.plant(replace(account, owner=leaver.id))
    if table == File.table:
        rows: list[Row] = [make.file(leaver.id), make.file(colleague.id, shared_with=(leaver.id,))]
    else:
        guests = [colleague.id, office.colleague().id]
        rows = [
            make.event(guests, make.day(-40, -21), organizer=leaver.id, repeat=repeat)
            for repeat in ("weekly", "never")
        ]
    office.take(*rows)
    return rows[0]


def _request(office: CompanyBuilder, ask: Ask, duties: list[Duty]) -> None:
    """The page has every duty. The higher the level, the fewer of them the request repeats."""
    words, sentences = office.phrases(__package__, "offboarding"), _sentences(office.split)
    unsaid = office.rng.sample(duties, min(len(duties), max(0, office.level - _PAGE_LEVEL + 1)))
    said = tuple(duty for duty in duties if duty not in unsaid and office.level < _IMPLIED_LEVEL)
    heir = office.setting.label(ask.successor) if ask.successor else words["heirs"]["manager"]
    parts = [
        office.say(words["leaving"], who=ask.leaver),
        office.say(words["hand"], things=words["things"][ProjectTask.table], heir=heir),
        *(office.rng.choice(sentences[duty]) for duty in said),
    ]
    if unsaid:
        office.page(PAGE, "People", words["page"], *(office.rng.choice(sentences[duty]) for duty in duties))
        source = words["sources"]["named" if office.level < _IMPLIED_LEVEL else "implied"]
        parts.append(office.say(words["rest"], source=source))
    text = " ".join([*parts, office.rng.choice(words["report"])])
    office.request(office.rng.choice(words["subjects"]), text, ask._replace(duties=said))


def _read_duties(agent: CompanyClerk, ask: Ask) -> list[Duty]:
    if agent.level < _PAGE_LEVEL:
        return list(ask.duties)
    page = next(each for each in agent.search(WikiPage, PAGE) if each.title == PAGE)
    agent.open(page)
    wordings = (*_sentences("train").items(), *_sentences("test").items())
    return [duty for duty, sentences in wordings if any(each in page.text for each in sentences)]


@cache
def _sentences(split: Split) -> dict[Duty, list[str]]:
    words = bank(__package__, "offboarding", split)
    return {duty: words[duty.what] for duty in (LEFT, TELL_HEIRS, TELL_CONTACTS)} | {
        Duty(table, role): [wording.format(things=things, heir=heir) for wording in words["hand"]]
        for table, things in words["things"].items()
        for role, heir in words["heirs"].items()
    }
