"""Each kind of sorting rule, with mail that fits it and mail that nearly does.

Every rule has its own senders, project or topic, so no email fits a second rule by accident. Both sorts of
mail are made in the same way, so that only the rule tells which is which.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from deskgym_tasks.banks import Company, add_workdays
from deskgym_tasks.emailops.builder import OLDEST, MailboxBuilder, Sketch
from deskgym_tasks.emailops.meanings import ByHeader, ByRoster, ByValue, OnTopic, RosterChange
from deskgym_tasks.wording import day_name, listed
from deskgym_tasks.world.rows import Person


@dataclass(slots=True)
class Cluster:
    """One rule's mail."""

    covers: ByHeader | ByValue | ByRoster
    wording: str
    """What it covers, as the brief has it."""
    folders: list[str]
    """Where such mail might be filed."""
    mail: list[Sketch]
    """In the order of `Needs.fitting`."""
    adopt: Callable[[Sketch], None] | None = None
    """Makes an outsider's email, written for another rule, fit this one as well."""
    list_change: tuple[Sketch, bool] | None = None
    """The email that may change the list by which it sorts, and whether it does."""


class Needs(NamedTuple):
    """What a rule is wanted for."""

    verb: str
    fitting: Sequence[bool]
    """For each email, whether it is to fit."""

    def paired(self, office: MailboxBuilder, choices: Sequence[Any]) -> list[tuple[bool, Any]]:
        return list(zip(self.fitting, office.rng.sample(choices, len(self.fitting)), strict=True))


def by_address(office: MailboxBuilder, needs: Needs) -> Cluster:
    rng, words = office.rng, office.bank("rules")["address"]
    name, stem = rng.choice(list(words["senders"].items()))
    wrong, right = (
        office.add(Person, name=name, email=pattern.format(stem=stem))
        for pattern in rng.sample(words["addresses"], 2)
    )
    mail = [
        office.write(right if fits else wrong, each["subject"], each["body"])
        for fits, each in needs.paired(office, words["mail"])
    ]
    for sketch in mail:
        sketch.signed = False
    wording = office.say(words["asks"], address=right.email)
    return Cluster(ByHeader((f"<{right.email}>",), (name,)), wording, words["folders"], mail)


def by_domain(office: MailboxBuilder, needs: Needs) -> Cluster:
    rng, words = office.rng, office.bank("rules")["domain"]
    stem, trade = office.supplier.name.split()[0], rng.choice(words["trades"])
    firms = rng.sample([office.supplier, Company(f"{stem} {trade}", f"{stem}-{trade}.example".lower())], 2)
    staff = [[office.employ(firm), office.employ(firm)] for firm in firms]
    mail = [
        office.write(rng.choice(staff[fits]), each["subject"], each["body"])
        for fits, each in needs.paired(office, words["mail"])
    ]
    gossip = rng.choice(words["gossip"])
    office.write(office.someone("colleague"), gossip["subject"].format(stem=stem), gossip["body"])

    def adopt(sketch: Sketch) -> None:
        sketch.sender = staff[True][0]

    company, domain = firms[True]
    wording = office.say(words["asks"], company=company, domain=domain)
    return Cluster(ByHeader((f"@{domain}>",), (f"@{stem.lower()}",)), wording, words["folders"], mail, adopt)


def by_reference(office: MailboxBuilder, needs: Needs) -> Cluster:
    rng, words = office.rng, office.bank("rules")["reference"]
    prefix, (a, b, c, d) = rng.choice(words["prefixes"]), rng.sample("123456789", 4)
    wrong, right = (f"{prefix}-{a}{rest}" for rest in rng.sample([b + c + d, b + d + c, c + b + d], 2))
    mail = [
        office.write(
            office.someone("colleague"), e["subject"].format(code=right if fits else wrong), e["body"]
        )
        for fits, e in needs.paired(office, words["mail"])
    ]

    def adopt(sketch: Sketch) -> None:
        sketch.subject += f" ({right})"

    wording = office.say(words["asks"], code=right)
    return Cluster(ByHeader((right,), (f"{prefix}-{a}",)), wording, words["folders"], mail, adopt)


def by_author_and_project(office: MailboxBuilder, needs: Needs) -> Cluster:
    """Each of two namesakes writes about the project, and once about another."""
    words, (namesake, author) = office.bank("rules")["author"], office.namesakes
    project, other = office.projects.pop(), office.projects.pop()
    pairs = [(author if fits else namesake, project) for fits in needs.fitting]
    pairs += [(author, other), (namesake, other)]
    mail = [
        office.write(sender, each["subject"].format(project=about), each["body"].format(project=about))
        for (sender, about), each in zip(pairs, office.rng.sample(words["mail"], len(pairs)), strict=True)
    ]
    covers = ByHeader((f"{author.name} <", project), (f"{author.first_name} ", project))
    wording = office.say(words["asks"], name=author.name, project=project)
    return Cluster(covers, wording, [project, *words["folders"]], mail[:-2])


def by_meaning(office: MailboxBuilder, needs: Needs) -> Cluster:
    """Two sorts of mail share their subjects, and only the body tells them apart."""
    rng = office.rng
    topic = rng.choice(office.bank("rules")["meaning"])
    side = rng.choice([side for side in topic["sides"] if needs.verb in side["verbs"]])
    other = next(other for other in topic["sides"] if other is not side)
    bodies = [rng.sample(each["bodies"], len(each["bodies"])) for each in (other, side)]
    mail = [_on_topic(office, topic, bodies[fits].pop(), 1 if fits else -1) for fits in needs.fitting]
    return Cluster(ByValue(_name(topic), 0, True), office.say(side["asks"]), topic["folders"], mail)


def by_amount(office: MailboxBuilder, needs: Needs) -> Cluster:
    """The total is on one side of a limit. Some totals are worked out, from figures on the other side."""
    rng, (topic, side) = office.rng, _sided_topic(office, "amount", needs)
    limit, mail = int(rng.choice(topic["limits"])), []
    for fits, body in needs.paired(office, topic["bodies"]):
        sign, count = 1 if (side == "over") == fits else -1, rng.randrange(3, 9)
        each = (limit + sign * rng.randrange(limit // 20, limit // 4)) // count
        total, decoy = each * count, limit - sign * rng.randrange(limit // 20, limit // 4)
        part = rng.randrange(limit // 4, limit // 2)
        figures = {"total": total, "each": each, "decoy": decoy, "part": part}
        figures |= {"rest": total - part, "gross": total + part}
        text = body.format(count=count, **{key: office.money(value) for key, value in figures.items()})
        mail.append(_on_topic(office, topic, text, total))
    wording = office.say(topic[side], limit=office.money(limit))
    return Cluster(ByValue(_name(topic), limit, side == "over"), wording, topic["folders"], mail)


def by_deadline(office: MailboxBuilder, needs: Needs) -> Cluster:
    """The date is on one side of a cut-off. Some dates are counted from the day of sending."""
    rng, (topic, side) = office.rng, _sided_topic(office, "deadline", needs)
    cutoff, mail = office.make.day(8, 12), []
    for fits, body in needs.paired(office, topic["bodies"]):
        sign, age = 1 if (side == "after") == fits else -1, rng.randrange(OLDEST + 1)
        due, decoy = (add_workdays(cutoff, way * rng.randrange(1, 6)) for way in (sign, -sign))
        dates = {"due": due, "decoy": decoy, "week_before": due - timedelta(7)}
        text = body.format(days=(due - office.day(age)).days, **{k: day_name(v) for k, v in dates.items()})
        mail.append(sketch := _on_topic(office, topic, text, due.toordinal()))
        sketch.age, sketch.dated = age, True
    covers = ByValue(_name(topic), cutoff.toordinal(), side == "after")
    return Cluster(covers, office.say(topic[side], cutoff=day_name(cutoff)), topic["folders"], mail)


def by_roster(office: MailboxBuilder, needs: Needs) -> Cluster:
    """The sender's company is on a list that is kept in other mail, and that may since have been changed."""
    rng, words = office.rng, office.bank("rules")
    topic, changed, keeper = rng.choice(words["roster"]), rng.random() < 0.6, office.someone("colleague")
    kept, also_kept, unlisted, old, new = rng.sample(office.outsiders(), 5)
    title, companies = topic["title"], tuple(sorted(each.role for each in (kept, also_kept, old)))
    text = office.say(topic["lists"], companies=listed(companies))
    office.archive(keeper, title, text, RosterChange(companies), 30)
    text = office.say(words["roster_changes" if changed else "roster_stands"], new=new.role, old=old.role)
    change = RosterChange((new.role,), old.role) if changed else RosterChange()
    latest = office.archive(keeper, f"Re: {title}", text, change, rng.randrange(12, 25))
    senders = [[old, unlisted], [new, kept]] if changed else [[new, unlisted], [old, kept]]
    mail = []
    for place, (fits, body) in enumerate(needs.paired(office, topic["bodies"])):
        sender = senders[fits][needs.fitting[:place].count(fits) % 2]
        mail.append(_on_topic(office, topic, body, sender.role, sender))
    wording = office.say(topic["asks"], keeper=keeper.name)
    return Cluster(ByRoster(_name(topic), title), wording, topic["folders"], mail, None, (latest, changed))


def _sided_topic(office: MailboxBuilder, kind: str, needs: Needs) -> tuple[Any, str]:
    """A topic, and a side of its limit to which a real office might do this."""
    topic = office.rng.choice([topic for topic in office.bank("rules")[kind] if needs.verb in topic["sides"]])
    return topic, office.rng.choice(topic["sides"][needs.verb])


def _name(topic: Any) -> str:
    return str(topic["subjects"][0])


def _on_topic(
    office: MailboxBuilder, topic: Any, text: str, value: object, sender: Person | None = None
) -> Sketch:
    subject = office.say(topic["subjects"], n=office.rng.randrange(1000, 10000))
    return office.write(sender or office.someone(topic["from"]), subject, text, OnTopic(_name(topic), value))


HEADER_RULES = {
    "address": by_address,
    "domain": by_domain,
    "reference": by_reference,
    "author": by_author_and_project,
}
BODY_RULES = {"meaning": by_meaning, "amount": by_amount, "deadline": by_deadline, "roster": by_roster}
