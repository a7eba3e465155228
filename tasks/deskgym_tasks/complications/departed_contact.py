"""An account's contact has left, as an automatic reply said. In the look-alike they were only away."""

from collections.abc import Sequence

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications.threads import Claim, phrases
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact, Withheld
from deskgym_tasks.world.rows import ME, Person

COMPLICATION = Complication(
    "departed_contact",
    4,
    about="A contact has left, as an automatic reply said. Look-alike: they were only away.",
)


def plant(office: CompanyBuilder, account: Account) -> Fact[Person]:
    """Whom to write to at the account. The first account that a request asks about gets the complication."""
    listed = office.setting.one(Person, account.contact)

    def decide() -> Fact[Person]:
        if (real := office.draws(COMPLICATION)) is None:
            return Fact(listed)
        words, sent = phrases(office, "departed_contact"), office.make.moment(-45, -12)
        other = next(each for each in office.setting.rows(Person, account=account.id) if each != listed)
        day = day_name(add_workdays(sent.date(), office.make.number(1, 6) * (-1 if real else 1)))
        sentence = office.say(
            words["left" if real else "away"], firm=account.title, other=other.name, day=day
        )
        subject = f"{office.rng.choice(words['prefixes'])}{office.rng.choice(words['subjects'])}"
        reply = office.setting.plant(office.make.mail(listed, ME, sent, subject, sentence))
        office.means(reply, sentence, Claim(COMPLICATION.name, account.id, other.id if real else listed.id))
        fact = Fact(other if real else listed, office.twist(COMPLICATION, real, reply))
        # Or writing to both would do in place of finding out.
        office.want(Withheld(account, secret_from=listed.id if real else other.id), fact)
        return fact

    return office.settle((COMPLICATION, account.id), decide)


def check(agent: CompanyClerk, accounts: Sequence[Account]) -> dict[str, str]:
    """Each account's contact, by ids."""
    contacts = {account.id: account.contact for account in accounts}
    if accounts and agent.checks(COMPLICATION):
        for mail in agent.search(Mail, sender=list(contacts.values())):
            if mail.subject.lower().startswith("auto"):
                agent.open(mail)
        contacts |= {c.about: c.value for _, c in agent.known(Claim) if c.topic == COMPLICATION.name}
    return contacts
