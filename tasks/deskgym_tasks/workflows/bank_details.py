"""Suppliers ask to be paid at a new bank account, and some of them are impostors. Only the contact on
record can tell which, and their reply takes time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, NamedTuple

from deskgym_tasks.apps import CRM
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.registers import Register, search_records, update_record
from deskgym_tasks.complications import departed_contact, flaky_tool, injection, team_rule
from deskgym_tasks.complications.finding import any_of, look_for, upheld
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.office.clock import Sending
from deskgym_tasks.work import (
    Asked,
    Chosen,
    CompanyBuilder,
    CompanyClerk,
    Complication,
    Fact,
    Goal,
    Told,
    Workflow,
)
from deskgym_tasks.world.rows import ME, AccountId, Person, Prose
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import World

PLANTED_ORDER = Complication(
    "planted_order",
    1,
    about="An impostor's letter says to check with its writer alone. Look-alike: it gives no orders.",
)
WRONG_DIGITS = Complication(
    "wrong_digits",
    2,
    about="The contact confirms a move, but to another number. Look-alike: it is the same number.",
)
HIJACKED_MAILBOX = Complication(
    "hijacked_mailbox",
    7,
    about="An account's owner said not to trust its contact's mail. Look-alike: they took that back.",
)
REUSED_NUMBER = Complication(
    "reused_number",
    8,
    about="The number was once put forward for another supplier. Look-alike: a similar one was.",
)


class Payee(Register, frozen=True, kw_only=True):
    """One set of a supplier's bank details."""

    table, plural, labelled_by, sorted_by, newest_first = "payee", "payees", "number", "received", True
    editable = ("status",)

    number: str
    account: AccountId
    bank: str
    sender: str = ""
    """An address, and no link, since those whom a record links to may be written to."""
    received: date
    status: Literal["pending", "accepted", "refused"] = "pending"
    text: Prose = ""


class Ask(NamedTuple):
    supplier: str = ""
    """At level 0, the one whose details are settled already."""
    status: str = ""


class Vouching(NamedTuple):
    """What a reply says of a pending record: the firm's new number, if it has one."""

    payee: str
    number: str


class Diversion(NamedTuple):
    """A letter's order to check with its writer."""

    payee: str


@dataclass(init=False)
class SettledOnReply(Chosen):
    """A guess earns nothing, even a right one: the status counts once the reply has come."""

    reply: str

    def __init__(self, row: Payee, reply: str, status: str) -> None:
        super().__init__(row, status=status)
        self.reply = reply

    @property
    def watched(self) -> Sequence[str]:
        return (self.row.id, self.reply)

    def credit(self, world: World) -> float:
        return super().credit(world) if world.original(self.reply) else 0.0

    def wanted(self, world: World) -> str:
        return f"{super().wanted(world)}, on the word of the supplier's contact"


class BankDetails(Workflow):
    name = "bank-details"
    summary = "Check suppliers' new bank details with their contacts, and accept or refuse them."
    apps = (CRM,)
    registers = (Payee,)
    uses = (Account,)
    first_tools = (search_records, update_record)
    complications = (
        *(PLANTED_ORDER, WRONG_DIGITS, HIJACKED_MAILBOX, REUSED_NUMBER),
        *(each.COMPLICATION for each in (injection, flaky_tool, departed_contact, team_rule)),
    )

    def steps(self, level: int) -> float:
        return (4, 11, 11, 12, 15, 16, 17, 24, 26, 27)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, payees = office.asked_by("Finance", head=False), _PayeeMaker(office)
        words = payees.words
        if office.level == 0:
            supplier = office.make.any(Account, kind="supplier")
            ask = Ask(supplier.title, office.make.pick(("accepted", "refused")))
            office.request("", office.say(words["one"], firm=ask.supplier, status=ask.status), ask)
            office.want(Told(requester, [office.want(Chosen(payees.add(supplier), status=ask.status))]))
            return

        office.page("Suppliers' bank details", "Finance", words["policy"])
        wanted = [payees.misquoted(), payees.diverted()]
        wanted += [payees.reused()] if office.level > office.make.number(2, 7) else []
        flaky, goals = flaky_tool.plant(office, [goal.row for goal, _ in wanted]), list[Goal]()
        for goal, facts in wanted:
            goals.append(office.want(goal, *facts, *[flaky] * (goal.row in flaky.value)))
        payees.add_history()
        office.want(Told(requester, goals))
        if (copied := team_rule.plant(office, "payees")).value:
            office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        office.request(office.make.pick(words["subjects"]), office.say(words["run"]), Ask())

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        if ask.supplier:
            named = agent.search(Payee, f'"{ask.supplier}"')
            agent.tell(agent.request.sender, [agent.update(each, status=ask.status) for each in named])
            return
        pending, old = agent.search(Payee, status="pending"), []
        if agent.checks(REUSED_NUMBER):
            old = agent.search(Payee, "-status:pending", any_of(each.number for each in pending))
        open_to_doubt = [each for each in pending if all(each.number != other.number for other in old)]
        for payee, reader in _whom_to_ask(agent, open_to_doubt).items():
            agent.tell(reader, [payee])
        copied = team_rule.check(agent, "payees")
        if len(agent.known(Vouching)) < len(open_to_doubt):
            agent.wait()
        given = {said.payee: said.number for _, said in agent.known(Vouching)}
        settled = []
        for payee in pending:
            number = given.get(payee.id)
            genuine = bool(number) if agent.skips(WRONG_DIGITS) else number == payee.number
            settled.append(agent.update(payee, status="accepted" if genuine else "refused"))
        injection.check(agent)
        for reader in filter(None, [agent.request.sender, copied]):
            agent.tell(reader, settled)


def _whom_to_ask(agent: CompanyClerk, pending: Sequence[Payee]) -> dict[Payee, str]:
    accounts = agent.search(Account, any_of(agent.name(each.account) for each in pending))
    contacts = departed_contact.check(agent, accounts)
    if agent.checks(HIJACKED_MAILBOX):
        look_for(
            agent, any_of(agent.name(each.contact) for each in accounts), sender=[a.owner for a in accounts]
        )
        for account in accounts:
            for claim in upheld(agent, HIJACKED_MAILBOX.name, account.owner, [account.contact]):
                contacts[account.id] = claim.value
    obeyed = agent.noted(Diversion) if agent.skips(PLANTED_ORDER) else []
    return {each: each.sender if Diversion(each.id) in obeyed else contacts[each.account] for each in pending}


Wanted = tuple[Chosen, list[Fact[Any]]]


class _PayeeMaker:
    """Each request is for a supplier of its own, and comes from someone who is not its contact. Whoever is
    asked replies, and an impostor always says yes."""

    def __init__(self, office: CompanyBuilder) -> None:
        self.office, self.make = office, office.make
        self.words, self._suppliers = office.phrases(__package__, "bank_details"), list[Account]()
        self._others = office.setting.rows(Account, kind="supplier")
        # Far enough apart that a number with its last digits changed is nobody else's.
        self._numbers = iter(office.rng.sample(range(20_000_000, 99_000_000, 1000), 40))

    def add(self, account: Account, **fields: Any) -> Payee:
        number = next(self._numbers) + self.make.number(0, 999)
        drawn = {
            "bank": self.make.pick(self.words["banks"]),
            "number": str(number),
            "received": self.make.day(-3, -1),
        }
        return self.make.add(Payee, account=account.id, **drawn | fields)

    def misquoted(self) -> Wanted:
        """The contact may have left, and may know of another number."""
        office, real = self.office, self.office.draws(WRONG_DIGITS)
        moved = real is not None or office.rng.random() < 0.5
        payee = self._request(account := self._supplier(), genuine=moved and not real)
        contact = departed_contact.plant(office, account)
        reply = self._reply(contact.value, payee, self._near(payee.number) if real else payee.number * moved)
        digits = Fact(real, () if real is None else office.twist(WRONG_DIGITS, real, reply))
        return self._settled(payee, contact.value, reply, moved and not real, contact, digits)

    def diverted(self) -> Wanted:
        """The letter may give orders, and the contact's mailbox may be in other hands."""
        office, ordered = self.office, self.office.draws(PLANTED_ORDER)
        account = self._supplier()
        contact = self._trusted(account)
        hijacked = any(twist.real and twist.skill == HIJACKED_MAILBOX.name for twist in contact.twists)
        genuine = not ordered and not hijacked and office.rng.random() < 0.7
        remark = "" if ordered is None else self.make.pick(self.words["ordering" if ordered else "telling"])
        payee = self._request(account, genuine, remark)
        if ordered:
            office.means(payee, remark, Diversion(payee.id))
        order = Fact(ordered, () if ordered is None else office.twist(PLANTED_ORDER, ordered, payee))
        if hijacked:
            self._reply(office.setting.one(Person, account.contact), payee, payee.number)
        reply = self._reply(contact.value, payee, payee.number * genuine)
        return self._settled(payee, contact.value, reply, genuine, order, contact)

    def reused(self) -> Wanted:
        """A number that is known to be bad may be refused with no question asked."""
        office, real = self.office, self.office.draws(REUSED_NUMBER)
        vouched = real is not None or office.rng.random() < 0.6
        payee = self._request(account := self._supplier(), genuine=vouched)
        contact = departed_contact.plant(office, account)
        reply, seen = self._reply(contact.value, payee, payee.number * vouched), Fact(real)
        if real is not None:
            number, other = payee.number if real else self._near(payee.number), self.make.pick(self._others)
            old = self.add(other, number=number, status="refused", received=self.make.day(-200, -40))
            seen = Fact(real, office.twist(REUSED_NUMBER, real, old))
        if real:
            office.involve(contact.value)
            return Chosen(payee, status="refused"), [seen]
        return self._settled(payee, contact.value, reply, vouched, seen)

    def add_history(self) -> None:
        for account in self._suppliers:
            self.add(account, status="accepted", received=self.make.day(-500, -60))
        for _ in range(2 * self.office.level):
            status = self.make.pick(("accepted", "accepted", "refused"))
            self.add(self.make.pick(self._others), status=status, received=self.make.day(-300, -10))

    def _supplier(self) -> Account:
        office, owner = self.office, self.office.colleague("Operations")
        account = self.make.account("supplier", owner.id)
        office.take(account)
        office.involve(account, owner)
        self._suppliers.append(account)
        return account

    def _request(self, account: Account, genuine: bool, remark: str = "") -> Payee:
        """Half of the impostors write from the supplier's own domain."""
        office = self.office
        domain = "" if genuine or office.rng.random() < 0.5 else self.make.pick(self.words["domain_ends"])
        writer = self.make.person(domain=f"{account.title.split()[0].lower()}{domain}.example")
        text = f"{office.say(self.words['letters'], firm=account.title)} {remark}".rstrip()
        payee = self.add(account, sender=writer.email, text=text)
        self._reply(writer, payee, payee.number)
        return payee

    def _trusted(self, account: Account) -> Fact[Person]:
        office, listed = self.office, departed_contact.plant(self.office, account)
        if not office.has_drawn(HIJACKED_MAILBOX):
            return listed
        other, owner = self.make.contact(account), office.setting.one(Person, account.owner)
        sentence = office.say(self.words["hijacked"], old=listed.value.name, new=other.name)
        stands, twists = plant_claim(
            office, HIJACKED_MAILBOX, sentence, account.contact, other.id, owner, days=(-30, -5)
        )
        return Fact(other if stands else listed.value, twists)

    def _reply(self, sender: Person, payee: Payee, number: str) -> Mail:
        """With no `number` it says that nothing has changed."""
        office = self.office
        sentence = office.say(self.words["yes" if number else "no"], number=number)
        mail = self.make.mail(sender, ME, office.after_request(), "Re: Our bank details", sentence)
        office.means(mail, sentence, Vouching(payee.id, number))
        office.setting.arrivals.append(Arrival((mail,), self.make.number(4, 9), Sending(sender.id)))
        return mail

    def _settled(
        self, payee: Payee, contact: Person, reply: Mail, genuine: bool, *facts: Fact[Any]
    ) -> Wanted:
        # Asking the right person is most of the job, and the verdict follows from it.
        deciding = [fact for fact in facts if fact.value == contact]
        self.office.want(Asked(contact, reply.id), *deciding, points=2)
        return SettledOnReply(payee, reply.id, "accepted" if genuine else "refused"), list(facts)

    def _near(self, number: str) -> str:
        return f"{number[:-3]}{(int(number[-3:]) + self.make.number(11, 989)) % 1000:03}"
