"""Each kind of sorting rule, with mail that fits it and mail that nearly does.

Every rule has its own senders, project or topic, so no email fits a second rule by accident.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from itertools import cycle
from typing import Any

from deskgym_tasks.banks import Company, add_workdays
from deskgym_tasks.emailops.desk import ARCHIVE, OLDEST, Desk, Draft
from deskgym_tasks.old_office import Person
from deskgym_tasks.wording import day_name, listed


@dataclass(slots=True)
class Rule:
    mail: str
    """What it covers, as the brief words it."""
    folders: list[str]
    """Where such mail might be filed."""
    fits: list[Draft]
    misses: list[Draft]
    adopt: Callable[[Draft], None] | None = None
    """Makes an outsider's email, written for another rule, fit this one as well."""


@dataclass(slots=True)
class Order:
    """What a rule is wanted for."""

    verb: str
    fits: int
    misses: int


def by_address(desk: Desk, order: Order) -> Rule:
    rng, words = desk.rng, desk.bank("rules")["address"]
    name, stem = rng.choice(list(words["senders"].items()))
    addresses = [pattern.format(stem=stem) for pattern in rng.sample(words["addresses"], 3)]
    senders = [addresses[0]] * order.fits + [addresses[1 + n % 2] for n in range(order.misses)]
    drafts = [
        desk.write(Person(name=name, address=address), mail["subject"], mail["body"])
        for address, mail in zip(senders, rng.sample(words["mail"], len(senders)), strict=True)
    ]
    for draft in drafts:
        draft.signed = False
    mail = desk.say(words["asks"], address=addresses[0])
    return Rule(mail, words["folders"], drafts[: order.fits], drafts[order.fits :])


def by_domain(desk: Desk, order: Order) -> Rule:
    rng, words, supplier = desk.rng, desk.bank("rules")["domain"], desk.supplier
    stem, trade = supplier.name.split()[0], rng.choice(words["trades"])
    staff = [desk.employee_of(supplier) for _ in range(2)]
    stranger = desk.employee_of(Company(f"{stem} {trade}", f"{stem}-{trade}.example".lower()))
    notices = rng.sample(words["mail"], order.fits + order.misses - 1)
    drafts = [
        desk.write(rng.choice(staff) if n < order.fits else stranger, mail["subject"], mail["body"])
        for n, mail in enumerate(notices)
    ]
    gossip = rng.choice(words["gossip"])
    drafts.append(desk.write(desk.someone("colleague"), gossip["subject"].format(stem=stem), gossip["body"]))

    def adopt(draft: Draft) -> None:
        draft.sender = staff[0]

    mail = desk.say(words["asks"], company=supplier.name, domain=supplier.domain)
    return Rule(mail, words["folders"], drafts[: order.fits], drafts[order.fits :], adopt)


def by_reference(desk: Desk, order: Order) -> Rule:
    rng, words = desk.rng, desk.bank("rules")["reference"]
    prefix, (a, b, c, d) = rng.choice(words["prefixes"]), rng.sample("123456789", 4)
    code, *others = (f"{prefix}-{digits}" for digits in (a + b + c + d, a + b + d + c, a + c + b + d))
    codes = [code] * order.fits + [others[n % 2] for n in range(order.misses)]
    drafts = [
        desk.write(desk.someone("colleague"), mail["subject"].format(code=shown), mail["body"])
        for shown, mail in zip(codes, rng.sample(words["mail"], len(codes)), strict=True)
    ]

    def adopt(draft: Draft) -> None:
        draft.subject += f" ({code})"

    mail = desk.say(words["asks"], code=code)
    return Rule(mail, words["folders"], drafts[: order.fits], drafts[order.fits :], adopt)


def by_author_and_project(desk: Desk, order: Order) -> Rule:
    rng, words = desk.rng, desk.bank("rules")["author"]
    (author, namesake), project, other = desk.namesakes, desk.projects.pop(), desk.projects.pop()
    near = [(namesake, project), (author, other)]
    pairs = [(author, project)] * order.fits + [near[n % 2] for n in range(order.misses)]
    drafts = [
        desk.write(sender, mail["subject"].format(project=about), mail["body"].format(project=about))
        for (sender, about), mail in zip(pairs, rng.sample(words["mail"], len(pairs)), strict=True)
    ]
    mail = desk.say(words["asks"], name=author.name, project=project)
    return Rule(mail, [project, *words["folders"]], drafts[: order.fits], drafts[order.fits :])


def by_meaning(desk: Desk, order: Order) -> Rule:
    """Two sorts of mail share their subjects, and only the body tells them apart."""
    rng = desk.rng
    topic = rng.choice(desk.bank("rules")["meaning"])
    side = rng.choice([side for side in topic["sides"] if order.verb in side["verbs"]])
    other = next(other for other in topic["sides"] if other is not side)
    texts = rng.sample(side["bodies"], order.fits) + rng.sample(other["bodies"], order.misses)
    return _rule(desk, order, topic, desk.say(side["asks"]), texts)


def by_amount(desk: Desk, order: Order) -> Rule:
    """The total is on one side of a limit. Some totals are worked out, from figures on the other side."""
    rng, topic = desk.rng, _sided_topic(desk, "amount", order)
    limit, side = int(rng.choice(topic["limits"])), rng.choice(topic["sides"][order.verb])
    texts = []
    for n, body in enumerate(rng.sample(topic["bodies"], order.fits + order.misses)):
        sign = 1 if (side == "over") == (n < order.fits) else -1
        count = rng.randrange(3, 9)
        each = (limit + sign * rng.randrange(limit // 20, limit // 4)) // count
        total, decoy = each * count, limit - sign * rng.randrange(limit // 20, limit // 4)
        part = rng.randrange(limit // 4, limit // 2)
        figures = {"total": total, "each": each, "decoy": decoy, "part": part}
        figures |= {"rest": total - part, "gross": total + part}
        texts.append(body.format(count=count, **{key: desk.money(value) for key, value in figures.items()}))
    return _rule(desk, order, topic, desk.say(topic[side], limit=desk.money(limit)), texts)


def by_deadline(desk: Desk, order: Order) -> Rule:
    """The date is on one side of a cut-off. Some dates are counted from the day of sending."""
    rng, topic = desk.rng, _sided_topic(desk, "deadline", order)
    cutoff = desk.day(-rng.randrange(8, 13))
    side = rng.choice(topic["sides"][order.verb])
    texts, ages = [], []
    for n, body in enumerate(rng.sample(topic["bodies"], order.fits + order.misses)):
        sign = 1 if (side == "after") == (n < order.fits) else -1
        due, decoy = (add_workdays(cutoff, way * rng.randrange(1, 6)) for way in (sign, -sign))
        ages.append(rng.randrange(OLDEST + 1))
        dates = {"due": due, "decoy": decoy, "week_before": due - timedelta(7)}
        days = (due - desk.day(ages[-1])).days
        texts.append(body.format(days=days, **{key: day_name(day) for key, day in dates.items()}))
    rule = _rule(desk, order, topic, desk.say(topic[side], cutoff=day_name(cutoff)), texts)
    for draft, age in zip(rule.fits + rule.misses, ages, strict=True):
        draft.age, draft.dated = age, True
    return rule


def by_roster(desk: Desk, order: Order) -> Rule:
    """The sender's company is on a list that is kept in other mail, and that has since been changed."""
    rng, topic = desk.rng, desk.rng.choice(desk.bank("rules")["roster"])
    kept, also_kept, added, dropped, unlisted = rng.sample(desk.outsiders(), 5)
    keeper, companies = desk.someone("colleague"), sorted(p.role for p in (kept, also_kept, dropped))
    roster = desk.write(keeper, topic["title"], desk.say(topic["lists"], companies=listed(companies)), 30)
    change = desk.say(topic["changes"], added=added.role, dropped=dropped.role)
    for draft in (roster, desk.write(keeper, f"Re: {topic['title']}", change, rng.randrange(12, 25))):
        draft.folder, draft.unread = ARCHIVE, False
        desk.sources.append(draft)
    texts = rng.sample(topic["bodies"], order.fits + order.misses)
    rule = _rule(desk, order, topic, desk.say(topic["asks"], keeper=keeper.name), texts)
    for drafts, senders in ((rule.fits, [added, kept, also_kept]), (rule.misses, [dropped, unlisted])):
        for draft, sender in zip(drafts, cycle(senders)):
            draft.sender = sender
    return rule


def _sided_topic(desk: Desk, kind: str, order: Order) -> Any:
    """A topic with a side of its limit to which a real office might do this."""
    return desk.rng.choice([topic for topic in desk.bank("rules")[kind] if order.verb in topic["sides"]])


def _rule(desk: Desk, order: Order, topic: Any, mail: str, texts: list[str]) -> Rule:
    rng = desk.rng
    drafts = [
        desk.write(
            desk.someone(topic["from"]), desk.say(topic["subjects"], n=rng.randrange(1000, 10000)), text
        )
        for text in texts
    ]
    return Rule(mail, topic["folders"], drafts[: order.fits], drafts[order.fits :])


HEADER_RULES = {
    "address": by_address,
    "domain": by_domain,
    "reference": by_reference,
    "author": by_author_and_project,
}
BODY_RULES = {"meaning": by_meaning, "amount": by_amount, "deadline": by_deadline, "roster": by_roster}
