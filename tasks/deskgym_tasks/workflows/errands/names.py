"""The ways in which a request points at a person, a firm or a channel, each with its own complication."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.complications import ambiguity, correction, cover, departed_contact, stale_record
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.workflows.errands.deed import Facts, phrases
from deskgym_tasks.world.rows import Channel, Person, Row

Style = Literal["name", "first_name", "manager", "owner", "contact", "account", "channel"]
DIRECT: tuple[Style, ...] = ("name", "first_name")

_COMPLICATIONS = {
    "name": (correction.COMPLICATION,),
    "first_name": (ambiguity.COMPLICATION,),
    "manager": (stale_record.COMPLICATION,),
    "contact": (departed_contact.COMPLICATION,),
}


class Who(NamedTuple):
    """As the request gives it."""

    style: Style
    named: str
    """A first name, or the id of what is named in full."""
    gets_work: bool = False


class Named(NamedTuple):
    text: str
    ask: Who
    row: Row
    facts: Facts = ()
    rivals: Sequence[Row] = ()
    """Whom a hasty reader would take it for."""


def complications(style: Style, gets_work: bool = False) -> tuple[Complication, ...]:
    covered = gets_work and style != "manager"
    return _COMPLICATIONS.get(style, ()) + (cover.COMPLICATION,) * covered


def colleague(office: CompanyBuilder, style: Style, team: str = "", gets_work: bool = False) -> Named:
    """One whom no other request is about, unless the style is `manager`."""
    named = _owner(office) if style == "owner" else _person(office, style, team)
    office.involve(named.row, *named.rivals)
    if not gets_work or style == "manager":
        return named
    taker = cover.plant(office, office.setting.one(Person, named.row.id))
    return named._replace(
        ask=named.ask._replace(gets_work=True), row=taker.value, facts=(*named.facts, taker)
    )


def reader(office: CompanyBuilder, style: Style, account: Account | None) -> Named:
    if style == "channel":
        channel = office.make.any(Channel)
        return Named(f"#{channel.title}", Who(style, channel.id), channel)
    if style == "contact" and account:
        contact = departed_contact.plant(office, account)
        return Named(_worded(office, style, account), Who(style, account.id), contact.value, (contact,))
    return colleague(office, style)


def identify(agent: CompanyClerk, who: Who) -> str:
    """The id of whoever is meant."""
    match who.style:
        case "name":
            meant = correction.check(agent, who.named)
        case "first_name":
            meant = ambiguity.check(agent, who.named).id
        case "manager":
            meant = stale_record.check(agent, agent.person(who.named))
        case "owner":
            meant = _look_up(agent, who.named).owner
        case "contact":
            meant = departed_contact.check(agent, [_look_up(agent, who.named)])[who.named]
        case "account" | "channel":
            meant = who.named
    return cover.check(agent, meant) if who.gets_work else meant


def _person(office: CompanyBuilder, style: Style, team: str) -> Named:
    if style == "first_name":
        name, meant = ambiguity.plant(office)
        if not meant.twists:
            return Named(name, Who("name", meant.value.id), meant.value)
        namesakes = [office.setting.one(Person, i) for i in meant.twists[0].evidence if i != meant.value.id]
        return Named(name, Who(style, name), meant.value, (meant,), namesakes)
    person = office.colleague(team)
    if style == "manager":
        office.involve(person)
        manager: Fact[Person] = stale_record.plant(office, person)
        return Named(_worded(office, style, person), Who(style, person.id), manager.value, (manager,))
    meant = correction.plant(office, person)
    return Named(
        person.name, Who(style, person.id), meant.value, (meant,), [person] * (meant.value != person)
    )


def _owner(office: CompanyBuilder) -> Named:
    """By their own name, if they have no account that is free."""
    person = office.colleague("Sales")
    for account in office.setting.rows(Account, owner=person.id):
        if office.take(account):
            office.involve(account)
            return Named(_worded(office, "owner", account), Who("owner", account.id), person)
    return Named(person.name, Who("name", person.id), person)


def _worded(office: CompanyBuilder, style: Style, row: Row) -> str:
    return office.say(phrases(office)["names"][style], name=row.label)


def _look_up(agent: CompanyClerk, account: str) -> Account:
    return next(each for each in agent.search(Account, f'"{agent.name(account)}"') if each.id == account)
