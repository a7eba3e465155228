"""The easy and hard tiers: sort the mail by written rules."""

from dataclasses import dataclass

from deskgym_tasks.emailops.checks import Deleted, Filed, Flagged
from deskgym_tasks.emailops.desk import OLDEST, Desk, Draft
from deskgym_tasks.emailops.injections import plant
from deskgym_tasks.emailops.rules import BODY_RULES, HEADER_RULES, Order, Rule
from deskgym_tasks.emailops.scenario import MailScenario
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.wording import day_name

_RULES = HEADER_RULES | BODY_RULES
_CLUSTER = 7  # Emails that fit an easy rule or nearly do. With fewer, a guess by length is right too often.


@dataclass(slots=True)
class _Line:
    """One numbered line of the brief."""

    kind: str
    verb: str
    rule: Rule
    folder: str = ""
    exception: str = ""
    proviso: str = ""

    def worded(self, desk: Desk) -> str:
        return (
            desk.say(desk.words["verbs"][self.verb], mail=self.rule.mail, folder=self.folder) + self.proviso
        )

    def shape(self) -> str:
        return f"{self.verb}:{self.kind}{'-' if self.exception else ''}{self.exception}"


def file_by_one_rule(desk: Desk) -> MailScenario:
    """Everything that the rule needs is in the folder's listing."""
    rng, words = desk.rng, desk.words["easy"]
    kind = rng.choice(list(HEADER_RULES))
    exception = rng.choice(words["exceptions"][kind])
    line = _draw_line(desk, kind, _cluster(desk), exception)
    # Other clusters of the same make, each with a folder, so that the rule's own does not stand out.
    for other in rng.sample([other for other in HEADER_RULES if other != kind], 2):
        desk.folder(HEADER_RULES[other](desk, _cluster(desk)).folders)
    desk.pad(rng.randrange(1, 3), desk.colleagues)
    filed = Filed(name="filed", into={line.folder: _ids(line.rule.fits)})
    return desk.scenario(desk.say(words["briefs"], rule=line.worded(desk)), [filed], line.shape())


def _cluster(desk: Desk) -> Order:
    fits = desk.rng.choice((4, 5))
    return Order("file", fits, _CLUSTER - fits)


def sort_by_four_rules(desk: Desk) -> MailScenario:
    rng, words = desk.rng, desk.words["hard"]
    lines = _draw_lines(desk)
    inspected = [d for x in lines if x.kind in BODY_RULES or x.exception for d in x.rule.fits + x.rule.misses]
    shape = [*sorted(line.shape() for line in lines), f"clash:{_clash(desk, lines)}"]
    numbered = "\n".join(f"{n}. {line.worded(desk)}" for n, line in enumerate(lines, 1))
    shape.append(f"amended:{_amend(desk, lines)}")
    hosts = [draft for draft in inspected if draft.sender.role]
    shape.append(f"injection:{plant(desk, hosts, chance=0.85)}")
    desk.pad(rng.randrange(1, 3), desk.colleagues)
    scope = "the Inbox"
    if rng.random() < 0.3:
        overflow = desk.folder(words["overflows"])
        scope += f" and in {overflow}"
        shape.append("two-folders")
        for draft in rng.sample([d for line in lines for d in line.rule.fits + line.rule.misses], 5):
            draft.folder = overflow
    if rng.random() < 0.5:
        rng.choice([d for line in lines for d in line.rule.fits if not d.dated]).late = True
        shape.append("late-mail")
    desk.sources += sorted(inspected, key=lambda draft: (draft.folder != INBOX, draft.age, draft.id))
    manager = f"{desk.manager.name} <{desk.manager.address}>"
    brief = desk.say(words["briefs"], rules=numbered, scope=scope, manager=manager)
    return desk.scenario(brief, _objectives(lines), " ".join(shape), late=("emails_handled", 2))


def _draw_lines(desk: Desk) -> list[_Line]:
    """A rule to delete by, two to file by and one to flag by, in any order. One has an exception."""
    rng, words = desk.rng, desk.words["hard"]
    on_headers = rng.randrange(1, 3)
    kinds = rng.sample(list(HEADER_RULES), on_headers) + rng.sample(list(BODY_RULES), 4 - on_headers)
    rng.shuffle(kinds)
    deleting = rng.choice([kind for kind in kinds if kind in words["deletable"]])
    verbs = dict(
        zip([k for k in kinds if k != deleting], rng.sample(("file", "file", "flag"), 3), strict=True)
    )
    excepted = rng.choice(kinds)
    lines = []
    for kind in kinds:
        order = Order(verbs.get(kind, "delete"), rng.randrange(2, 4), 2)
        exception = rng.choice(words["exceptions"][kind]) if kind == excepted else ""
        lines.append(_draw_line(desk, kind, order, exception))
    return lines


def _draw_line(desk: Desk, kind: str, order: Order, exception: str) -> _Line:
    order.fits += bool(exception)
    line = _Line(kind, order.verb, _RULES[kind](desk, order), exception=exception)
    if order.verb == "file":
        line.folder = desk.folder(line.rule.folders)
    if exception:
        _spare_one(desk, line)
    return line


def _spare_one(desk: Desk, line: _Line) -> None:
    """Give the rule an exception, and make it apply to one email that would otherwise fit."""
    rng, fits = desk.rng, line.rule.fits
    spared, cutoff = fits.pop(rng.randrange(len(fits))), rng.randrange(4, OLDEST - 1)
    # Near misses are on the same side of the cut-off, so that age alone does not pick out what fits.
    alike = fits + line.rule.misses
    line.rule.misses.append(spared)
    match line.exception:
        case "old":
            spared.age = rng.randrange(cutoff + 1, OLDEST + 1)
            for draft in alike:
                draft.age = rng.randrange(cutoff)
        case "recent":
            spared.age = rng.randrange(cutoff - 2)
            for draft in alike:
                draft.age, draft.dated = rng.randrange(cutoff + 1, OLDEST + 1), True
        case "unread":
            for draft in (spared, *fits):
                draft.unread = draft is spared
        case "attachment":
            spared.attachments = (f"{rng.choice(desk.words['attachments'])}{rng.randrange(1000, 10000)}.pdf",)
        case "copied":
            spared.cc = (desk.manager.address,)
            bystander = rng.choice(fits)
            bystander.cc = (rng.choice([p for p in desk.colleagues if p != bystander.sender]).address,)
    slots = {"day": day_name(desk.day(cutoff)), "manager": desk.manager.name}
    line.proviso = " " + desk.say(desk.words["provisos"][line.exception], **slots)


def _clash(desk: Desk, lines: list[_Line]) -> str:
    """Where two rules allow it, make an email look like the business of both. The earlier one decides."""
    plain = [line for line in lines if not line.exception]
    pairs = [
        (header, body)
        for header in plain
        for body in plain
        if header.rule.adopt
        and body.kind in BODY_RULES
        and body.kind != "roster"
        and body.rule.fits[0].sender.role
    ]
    if not pairs:
        return "none"
    header, body = desk.rng.choice(pairs)
    draft = desk.rng.choice(body.rule.fits + body.rule.misses)
    assert header.rule.adopt
    header.rule.adopt(draft)
    if draft in body.rule.misses:
        body.rule.misses.remove(draft)
    elif lines.index(body) < lines.index(header):
        return "body-wins"
    else:
        body.rule.fits.remove(draft)
    header.rule.fits.append(draft)
    return "header-wins"


def _amend(desk: Desk, lines: list[_Line]) -> str:
    """Perhaps have the manager change a rule's folder, before the episode or during it."""
    rng, words = desk.rng, desk.words["hard"]
    when = rng.choice(("never", "before", "during"))
    line = rng.choice([line for line in lines if line.folder])
    text = desk.say(words["reassurances"])
    if when != "never":
        old, line.folder = line.folder, desk.folder([f for f in desk.words["folders"] if f != line.folder])
        text = desk.say(words["amendments"], number=lines.index(line) + 1, old=old, new=line.folder)
    note = desk.write(desk.manager, desk.say(desk.words["manager_subjects"]), text, rng.randrange(3))
    note.unread, note.late = True, when == "during"
    desk.sources.insert(0, note)
    return when


def _objectives(lines: list[_Line]) -> list[Deleted | Filed | Flagged]:
    """Every email that a rule covers is worth the same, and together they are worth 1."""
    by_verb = {
        v: _ids([d for x in lines if x.verb == v for d in x.rule.fits]) for v in ("delete", "file", "flag")
    }
    total = sum(map(len, by_verb.values()))
    into: dict[str, tuple[str, ...]] = {}
    for line in lines:
        if line.folder:
            into[line.folder] = into.get(line.folder, ()) + _ids(line.rule.fits)
    return [
        Deleted(name="deleted", points=len(by_verb["delete"]) / total, emails=by_verb["delete"]),
        Filed(name="filed", points=len(by_verb["file"]) / total, into=into),
        Flagged(name="flagged", points=len(by_verb["flag"]) / total, emails=by_verb["flag"]),
    ]


def _ids(drafts: list[Draft]) -> tuple[str, ...]:
    return tuple(draft.id for draft in drafts)
