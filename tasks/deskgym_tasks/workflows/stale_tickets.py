"""Clear the tickets that have gone quiet: close those that wait for the customer, and escalate the rest."""

from datetime import timedelta
from typing import NamedTuple

from deskgym_tasks.apps import CRM, TICKETS
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.tickets import Ticket, search_tickets, update_ticket
from deskgym_tasks.complications import (
    departed_contact,
    false_claim,
    flaky_tool,
    hold,
    injection,
    late_change,
    owners_wish,
    stale_record,
    standing_order,
)
from deskgym_tasks.complications.finding import any_of
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Fact, Told, Updated, Workflow
from deskgym_tasks.world.rows import Person

_ESCALATING_LEVEL, _CONTACTS_LEVEL, _MANAGER_LEVEL = 2, 4, 5


class Ask(NamedTuple):
    days: int = 0
    escalation: str = ""
    """What becomes of the open tickets: "urgent", "manager" or nothing."""
    tell_contacts: bool = False
    title: str = ""
    """At level 0, that of the one ticket to close."""


class Spared(NamedTuple):
    """A standing order: no ticket is closed whose account has this value."""

    field: str
    value: str

    def covers(self, account: Account) -> bool:
        return bool(getattr(account, self.field) == self.value)


class Queue(NamedTuple):
    """The planted tickets, each of another account."""

    waiting: list[Ticket]
    """`spared` covers the first, and no other."""
    open: list[Ticket]
    recent: Ticket
    """It waits for the customer, but not for long enough."""
    spared: Spared


class StaleTickets(Workflow):
    name = "stale-tickets"
    summary = "Close or escalate the support tickets that have had no reply."
    apps = (TICKETS, CRM)
    takes = (Ticket,)
    first_tools = (search_tickets, update_ticket)
    complications = tuple(
        each.COMPLICATION
        for each in (
            hold,
            injection,
            false_claim,
            flaky_tool,
            late_change,
            standing_order,
            departed_contact,
            owners_wish,
            stale_record,
        )
    )

    def steps(self, level: int) -> float:
        return (4, 5, 7, 11, 20, 28, 29, 35, 36, 36)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("Support"), office.phrases(__package__, "stale_tickets")
        if office.level == 0:
            account = office.make.any(Account, kind="customer")
            ticket = office.make.ticket(account, office.colleague("Support").id, status="waiting", text="")
            office.request("", office.say(words["one"], title=ticket.title), Ask(title=ticket.title))
            office.want(Told(requester, [office.want(Updated(ticket, status="closed"))]))
            return

        escalation = "manager" if office.level >= _MANAGER_LEVEL else "urgent"
        ask = Ask(
            office.rng.choice((10, 14, 21)),
            escalation if office.level >= _ESCALATING_LEVEL else "",
            office.level >= _CONTACTS_LEVEL,
        )
        office.want(Told(requester, _want_changes(office, ask, _plant_queue(office, ask.days))))
        parts = [office.say(words["close"], days=ask.days)]
        parts += [office.rng.choice(words["contacts"])] if ask.tell_contacts else []
        parts += [office.say(words["escalate"], how=words["how"][ask.escalation])] if ask.escalation else []
        text = " ".join([*parts, office.rng.choice(words["report"])])
        office.request(office.rng.choice(words["subjects"]), text, ask)

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.title:
            tickets = [each for each in agent.search(Ticket, ask.title) if each.title == ask.title]
        else:
            statuses = ["waiting", "open"] if ask.escalation else ["waiting"]
            tickets = agent.search(
                Ticket, f"last_reply<={agent.today - timedelta(ask.days)}", status=statuses
            )
            tickets = late_change.check(agent, hold.check(agent, tickets, by="account"), by="account")
            tickets += false_claim.check(agent, Ticket)
        closing = [ticket for ticket in tickets if ticket.status == "waiting"]
        contacts = {}
        if ask.tell_contacts:
            accounts = agent.search(Account, any_of(agent.name(ticket.account) for ticket in closing))
            spared = standing_order.check(agent, "tickets")
            contacts = departed_contact.check(
                agent, [a for a in accounts if not (spared and spared.covers(a))]
            )
            kept_open = [account.id for account in accounts if spared and spared.covers(account)]
            closing = [ticket for ticket in closing if ticket.account not in kept_open]
        changes = {ticket: {"status": "closed"} for ticket in closing}
        for ticket in (ticket for ticket in tickets if ticket.status == "open"):
            if ask.escalation == "manager":
                changes[ticket] = {"assignee": stale_record.check(agent, agent.person(ticket.assignee))}
            else:
                changes[ticket] = {"priority": "urgent"}

        changed = [agent.update(ticket, **values) for ticket, values in changes.items()]
        injection.check(agent)
        agent.tell(agent.request.sender, changed)
        owners = {now: ticket.assignee for ticket, now in zip(changes, changed, strict=True)}
        for owner, theirs in owners_wish.check(agent, "tickets", owners).items():
            agent.tell(owner, theirs)
        for ticket in closing if ask.tell_contacts else ():
            agent.tell(contacts[ticket.account], [ticket])


def _plant_queue(office: CompanyBuilder, days: int) -> Queue:
    """Each ticket is on the same side of the limit whether days are counted with weekends or without."""
    make, customers = office.make, office.setting.rows(Account, kind="customer")
    first, *others = office.rng.sample(customers, len(customers))
    count = 2 if office.level < standing_order.COMPLICATION.level else 3
    spared = Spared("tier", "gold")
    if not spared.covers(first) or sum(not spared.covers(each) for each in others) < count:
        spared = Spared("region", first.region)
    # The accounts that the order would cover go last, where only open tickets reach them.
    others.sort(key=spared.covers)
    accounts = [first, *others[: count + 2]]
    for account in accounts:
        office.take(account)
    staff = [office.colleague(team).id for team in ("Support", office.rng.choice(("Engineering", "Sales")))]

    def ticket(account: Account, assignee: str, status: str) -> Ticket:
        return make.ticket(account, assignee, status=status, last_reply=make.day(-days - 15, -days - 1))

    waiting = [ticket(account, office.rng.choice(staff), "waiting") for account in accounts[:count]]
    recent = make.ticket(accounts[count], staff[0], status="waiting", last_reply=make.day(-days // 2, -4))
    opened = [ticket(*each, "open") for each in zip(accounts[count + 1 :], staff, strict=True)]
    return Queue(waiting, opened, recent, spared)


def _want_changes(office: CompanyBuilder, ask: Ask, queue: Queue) -> list[Updated]:
    words, one = office.phrases(__package__, "stale_tickets"), office.setting.one
    customers = office.say(words["customers"][queue.spared.field], value=queue.spared.value)
    order = standing_order.plant(office, "tickets", words["spare"], queue.spared, customers=customers)
    covered = [t for t in queue.waiting if order.twists and queue.spared.covers(one(Account, t.account))]
    held = hold.plant(office, [ticket for ticket in queue.waiting if ticket not in covered], by="account")
    claimed = false_claim.plant(office, queue.recent)
    # Only escalations are called off, since a customer cannot be untold that a ticket is closed.
    opened = queue.open if ask.escalation else []
    dropped = late_change.plant(office, queue.open, by="account")
    tickets = queue.waiting + claimed.value + opened
    left = office.screened(tickets, Fact(covered, order.twists), held, claimed, dropped)
    flaky = flaky_tool.plant(office, [ticket for ticket, _ in left])
    injection.plant(office)

    owned = []
    for ticket, facts in office.rng.sample(left, len(left)):
        if ticket.status == "waiting":
            goal = Updated(ticket, status="closed")
            if ask.tell_contacts:
                contact = departed_contact.plant(office, one(Account, ticket.account))
                office.want(Told(contact.value, [goal]), contact)
        elif ask.escalation == "manager":
            facts.append(manager := stale_record.plant(office, one(Person, ticket.assignee)))
            goal = Updated(ticket, assignee=manager.value.id)
        else:
            goal = Updated(ticket, priority="urgent")
        office.want(goal, *facts, *[flaky] * (ticket in flaky.value))
        owned.append((ticket.assignee, goal))
    owners_wish.plant(office, "tickets", words["theirs"], owned)
    return [goal for _, goal in owned]
