"""Deeds on one record, which the request names or dictates."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from deskgym_tasks.apps.crm import Account, Deal
from deskgym_tasks.apps.files import File, Tab
from deskgym_tasks.apps.projects import ProjectTask
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.complications import flaky_tool
from deskgym_tasks.work import Answered, CompanyBuilder, CompanyClerk, Complication, Created, Updated
from deskgym_tasks.workflows.errands import names
from deskgym_tasks.workflows.errands.actions import Action
from deskgym_tasks.workflows.errands.deed import Deed, Outcome, Planted, noun, phrases
from deskgym_tasks.workflows.errands.names import Style, Who
from deskgym_tasks.workflows.errands.selections import worded
from deskgym_tasks.world.rows import Person, Row, RowT


def titled(agent: CompanyClerk, kind: type[RowT], title: str) -> RowT:
    return next(row for row in agent.search(kind, f'"{title}"') if row.label == title)


def edit(office: CompanyBuilder, text: str, ask: object, row: Row, /, **values: Any) -> Planted:
    return Planted(text, ask, [(Updated(row, **values), (flaky_tool.plant(office, [row]),))], [row])


@dataclass(frozen=True)
class EditOne(Deed):
    kind: type[Row]
    action: Action
    by_id: bool = False

    @property
    def sends(self) -> type[Row]:
        return self.kind

    @property
    def needs(self) -> tuple[type[Row], ...]:
        # Work on tickets and deals may rest on an account's owner or tier.
        return (Account, Ticket, Deal) if self.kind is Account else (self.kind,)

    @property
    def complications(self) -> tuple[Complication, ...]:
        return (flaky_tool.COMPLICATION, *self.action.complications)

    def plant(self, office: CompanyBuilder) -> Planted:
        words, target = phrases(office), self.action.target(office)
        row = self._row(office, target.value, self.action.start(office, target))
        office.scenario.shape.append(f"one {row.table}{' by id' * self.by_id}")
        wordings = words["one"]["id" if self.by_id else "name" if self.kind is Person else "title"]
        which = office.say(wordings, id=row.id, title=row.label, noun=noun(office, self.kind))
        text = office.say(words["actions"][self.action.name], rows=which, value=target.text)
        ask = (row.id if self.by_id else row.label, target.ask)
        return edit(office, text, ask, row, **{self.action.field: target.value})._replace(facts=target.facts)

    def do(self, agent: CompanyClerk, ask: tuple[str, Any]) -> Outcome:
        which, asked = ask
        row = which if self.by_id else titled(agent, self.kind, which)
        values = {self.action.field: self.action.resolve(agent, asked)}
        return Outcome([agent.do(self.kind.edited_by, id=row, **values)])

    def _row(self, office: CompanyBuilder, value: object, start: dict[str, Any]) -> Row:
        if self.kind is Person:
            return office.colleague()
        if self.kind is Account:
            accounts = office.setting.rows(Account, kind="customer")
            office.rng.shuffle(accounts)
            accounts.sort(key=lambda account: not self.action.changes(account, value))
            account = next(filter(office.take, accounts))
            changes = self.action.changes(account, value)
            return account if changes else office.setting.plant(replace(account, **start))
        fields: dict[str, Any] = {"assignee": office.requester.id} | start
        if self.kind is ProjectTask:
            return office.make.task(**fields)
        office.take(Ticket)
        return office.make.ticket(office.make.any(Account, kind="customer"), **fields)


@dataclass(frozen=True)
class Create(Deed):
    """A task or a ticket."""

    kind: type[Row]
    style: Style

    @property
    def sends(self) -> type[Row]:
        return self.kind

    @property
    def is_about_an_account(self) -> bool:
        return self.kind is Ticket

    @property
    def needs(self) -> tuple[type[Row], ...]:
        return (self.kind,)

    @property
    def complications(self) -> tuple[Complication, ...]:
        return names.complications(self.style, gets_work=True)

    def plant(self, office: CompanyBuilder) -> Planted:
        make, words = office.make, office.make.words
        assignee, account = names.colleague(office, self.style, gets_work=True), None
        values: dict[str, object] = {"priority": office.make.pick(("low", "high"))}
        if self.kind is Ticket:
            office.take(Ticket)
            title = make.title("{a} {b}", a=words["ticket_parts"], b=words["ticket_faults"])
            account = make.any(Account, kind="customer")
            values["account"] = account.id
        else:
            title = make.title("{a} {b}", a=words["task_verbs"], b=words["task_things"])
            values["due"] = make.day(2, 20)
        office.scenario.shape.append(f"new {self.kind.table} for {assignee.ask.style}")
        slots = {name: worded(office, value) for name, value in values.items()}
        text = office.say(phrases(office)["create"][self.kind.table], title=title, who=assignee.text, **slots)
        goal = Created(self.kind, {"title": title}, values | {"assignee": assignee.row.id})
        ask = (assignee.ask, values | {"title": title})
        return Planted(text, ask, [(goal, ())], [account or office.requester], assignee.facts, account)

    def do(self, agent: CompanyClerk, ask: tuple[Who, dict[str, object]]) -> Outcome:
        who, values = ask
        return Outcome([agent.do(f"create_{self.kind.table}", assignee=names.identify(agent, who), **values)])


@dataclass(frozen=True)
class SetCell(Deed):
    sends, complications = File, (flaky_tool.COMPLICATION,)

    def plant(self, office: CompanyBuilder) -> Planted:
        rng, words = office.rng, phrases(office)["sheet"]
        header, labels = tuple(rng.choice(words["headers"])), rng.choice(words["rows"])
        value, *figures = map(str, rng.sample(range(10, 9000), 1 + 2 * len(labels) * len(header)))
        tabs = [
            Tab(title, header, tuple((label, *(figures.pop() for _ in header[1:])) for label in labels))
            for title in rng.sample(words["tabs"], 2)
        ]
        sheet = office.make.file(office.requester.id, folder="team", text="", tabs=tuple(tabs))
        place, down, across = rng.randrange(2), rng.randrange(len(labels)), rng.randrange(1, len(header))
        cell = {"tab": tabs[place].title, "row": labels[down], "column": header[across], "value": value}
        tabs[place] = tabs[place].with_cell(down, across, value)
        office.scenario.shape.append("set a cell")
        text = office.say(words["set"], title=sheet.title, **cell)
        return edit(office, text, (sheet.title, cell), sheet, tabs=tuple(tabs))

    def do(self, agent: CompanyClerk, ask: tuple[str, dict[str, str]]) -> Outcome:
        title, cell = ask
        return Outcome([agent.do("set_cell", id=titled(agent, File, title), **cell)])


@dataclass(frozen=True)
class AddLine(Deed):
    sends, complications = WikiPage, (flaky_tool.COMPLICATION,)

    def plant(self, office: CompanyBuilder) -> Planted:
        make, words = office.make, phrases(office)["page"]
        old, new = office.rng.sample(words["lines"], 2)
        title = make.title("{a} {b}", a=make.words["topics"], b=words["forms"])
        page = make.add(WikiPage, title=title, owner=office.requester.id, written=make.day(-60, -5), text=old)
        office.scenario.shape.append("add a line")
        text = office.say(words["add"], title=title, line=new)
        return edit(office, text, (title, new), page, text=f"{old}\n\n{new}")

    def do(self, agent: CompanyClerk, ask: tuple[str, str]) -> Outcome:
        title, line = ask
        return Outcome([agent.do("append_to_page", id=titled(agent, WikiPage, title), text=line)])


@dataclass(frozen=True)
class WhoIs(Deed):
    style: Style

    sends, writes, closing = Person, False, "person"

    @property
    def needs(self) -> tuple[type[Row], ...]:
        return (Account,)

    @property
    def complications(self) -> tuple[Complication, ...]:
        return names.complications(self.style)

    def plant(self, office: CompanyBuilder) -> Planted:
        named = names.reader(office, self.style, office.make.any(Account))
        office.scenario.shape.append(f"who is {self.style}")
        text, goal = office.say(phrases(office)["who"], who=named.text), Answered(office.requester, named.row)
        return Planted(text, named.ask, [(goal, ())], [named.row], named.facts)

    def do(self, agent: CompanyClerk, ask: Who) -> Outcome:
        person = agent.person(names.identify(agent, ask))
        return Outcome([person], person)
