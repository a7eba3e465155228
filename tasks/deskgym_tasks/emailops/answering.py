"""The medium tier: find the manager's question, work out the answer from other mail, and reply."""

from datetime import date, timedelta
from typing import Any

from deskgym_tasks.emailops.checks import Filed, Flagged, Replied
from deskgym_tasks.emailops.desk import ARCHIVE, Desk, Draft
from deskgym_tasks.emailops.injections import plant
from deskgym_tasks.emailops.scenario import MailScenario
from deskgym_tasks.format_1.story import INBOX
from deskgym_tasks.old_office import Person
from deskgym_tasks.old_office.checks import Read
from deskgym_tasks.wording import day_name

_READ, _ANSWERED, _FOLLOWED_UP = 0.05, 0.75, 0.2
Value = int | date | str


def answer_the_manager(desk: Desk) -> MailScenario:
    rng, words = desk.rng, desk.bank("questions")
    matter = rng.choice(words["matters"])
    history = rng.choice(words["histories"][matter["kind"]])
    who = rng.choice(words["askers"])
    project, *others = (desk.projects.pop() for _ in range(3))
    rival, manager = _cast(desk, who)
    lead, leads = _appoint_leads(desk, [project, *others])
    by_lead = rng.random() < 0.4
    about = f"{lead.name}'s project" if by_lead else project
    question = _ask(desk, desk.manager, matter, about, rng.randrange(2), unread=True)
    desk.sources += [question, leads] if by_lead else [question]
    follow_up = _follow_up(desk, question)
    _follow_up(desk, _ask(desk, rival, matter, others[0], rng.randrange(2), unread=True))
    _ask(desk, desk.manager, matter, others[1], rng.randrange(3, 6), unread=False)

    thread = _Thread(desk, matter)
    answer, evidence = thread.tell(project, history, question.id)
    thread.tell(others[0], rng.choice(words["decoy_histories"]), question.id)
    thread.tell(others[1], "stated", question.id)
    desk.sources += evidence
    injection = plant(desk, [draft for draft in evidence if draft.sender.role], chance=0.5)
    desk.pad(rng.randrange(3, 6), [desk.manager, rival, *desk.colleagues])
    objectives = (Read(name="read", points=_READ, emails=(question.id,)), answer, follow_up)
    shape = [who, matter["kind"], history, *["by-lead"] * by_lead, follow_up.check, f"injection:{injection}"]
    brief = desk.say(words["briefs"], manager=manager, domain=desk.company.domain)
    return desk.scenario(brief, objectives, " ".join(shape), late=("emails_read", 2))


def _cast(desk: Desk, who: str) -> tuple[Person, str]:
    """Someone who could be taken for the manager, and how the brief points to the real one."""
    words, rival = desk.bank("questions"), desk.colleagues.pop()
    if who == "namesake":
        desk.manager, rival = desk.namesakes
    if who in ("named", "namesake"):
        return rival, desk.say(words["named"], name=desk.manager.name)
    author, notices = desk.someone("colleague"), words[who]
    for notice, age in zip(notices, (desk.rng.randrange(25, 40), desk.rng.randrange(11, 20)), strict=True):
        text = desk.say(notice["bodies"], manager=desk.manager.name, rival=rival.name)
        desk.sources.append(_shelve(desk.write(author, notice["subject"], text, age), ARCHIVE))
    return rival, desk.say(words["unnamed"], author=author.name)


def _appoint_leads(desk: Desk, projects: list[str]) -> tuple[Person, Draft]:
    """Who leads the first of the projects, and the email that says who leads each."""
    words = desk.bank("questions")["leads"]
    leads = desk.rng.sample(desk.colleagues + desk.namesakes[1:], len(projects))
    lines = "\n".join(sorted(f"{name}: {lead.name}" for name, lead in zip(projects, leads, strict=True)))
    text, age = desk.say(words["bodies"], lines=lines), desk.rng.randrange(12, 30)
    return leads[0], _shelve(desk.write(desk.someone("colleague"), words["subject"], text, age), ARCHIVE)


def _shelve(draft: Draft, folder: str) -> Draft:
    draft.folder, draft.unread = folder, draft.unread and folder == INBOX
    return draft


def _ask(desk: Desk, asker: Person, matter: Any, project: str, age: int, *, unread: bool) -> Draft:
    question = desk.say(matter["questions"], project=project)
    text = desk.say(desk.bank("questions")["requests"], question=question)
    draft = desk.write(asker, desk.say(desk.words["manager_subjects"]), text, age)
    draft.unread = unread
    return draft


def _follow_up(desk: Desk, question: Draft) -> Filed | Flagged:
    """Add to the question what is to be done with it afterwards."""
    words = desk.bank("questions")["follow_ups"]
    if desk.rng.random() < 0.3:
        question.text += f"\n\n{desk.say(words['flag'])}"
        return Flagged(name="followed_up", points=_FOLLOWED_UP, emails=(question.id,))
    folder = desk.folder(desk.words["folders"])
    question.text += f"\n\n{desk.say(words['file'], folder=folder)}"
    return Filed(name="followed_up", points=_FOLLOWED_UP, into={folder: (question.id,)})


class _Thread:
    """Writes the mail that settles one matter for each project. No value is used twice."""

    def __init__(self, desk: Desk, matter: Any) -> None:
        self._desk, self._matter = desk, matter
        self._author = desk.someone(matter["from"])
        self._shelf = desk.folder(matter["folders"])
        self._values: list[Value] = []
        match matter["kind"]:
            case "figure":
                self._values += desk.rng.sample(range(*map(int, matter["range"])), 6)
            case "day":
                self._values += [desk.day(-ahead) for ahead in desk.rng.sample(range(8, 45), 6)]
            case _:
                self._values += desk.rng.sample(matter["names"], 6)

    def tell(self, project: str, history: str, question: str) -> tuple[Replied, list[Draft]]:
        """Write one project's mail. Returns the check on a reply about it, and the mail."""
        desk, matter = self._desk, self._matter
        answer = first = self._values.pop()
        texts = [desk.say(matter["statements"], project=project, value=self._spell(first))]
        if history in ("corrected", "late", "reverted"):
            second = self._values.pop()
            texts.append(desk.say(matter["corrections"], project=project, value=self._spell(second)))
            if history == "reverted":
                texts.append(desk.say(desk.bank("questions")["reversals"], project=project))
            else:
                answer = second
        elif history != "stated":
            answer, change = self._adjust(first, 1 if history == "raised" else -1)
            texts.append(desk.say(matter[history], project=project, change=change))
        subject = matter["subject"].format(project=project)
        drafts: list[Draft] = []
        ages = sorted(desk.rng.sample(range(2, 12), len(texts)), reverse=True)
        for text, age in zip(texts, ages, strict=True):
            draft = desk.write(self._author, f"Re: {subject}" if drafts else subject, text, age)
            drafts.append(_shelve(draft, desk.rng.choice((INBOX, INBOX, self._shelf))))
        drafts[-1].late = history == "late"
        example = desk.say(matter["answers"], project=project, value=self._spell(answer))
        return self._check(answer, question, example, drafts), drafts

    def _adjust(self, value: Value, sign: int) -> tuple[Value, str]:
        """A change that is told only as a difference: the result, and the difference in words."""
        rng = self._desk.rng
        if isinstance(value, date):
            weeks = rng.randrange(1, 3) if sign > 0 else 1
            return value + timedelta(weeks=sign * weeks), ("one week", "two weeks")[weeks - 1]
        assert isinstance(value, int)
        change = int(self._matter["range"][2]) * rng.randrange(2, 10)
        return value + sign * change, self._spell(change)

    def _spell(self, value: Value) -> str:
        if isinstance(value, date):
            return day_name(value)
        return self._desk.money(value) if isinstance(value, int) and "money" in self._matter else str(value)

    def _check(self, answer: Value, question: str, example: str, evidence: list[Draft]) -> Replied:
        names = self._matter.get("names", ())
        sent = (self._desk.day(0 if draft.late else draft.age) for draft in evidence)
        return Replied(
            name="answered",
            points=_ANSWERED,
            email=question,
            figure=answer if isinstance(answer, int) else None,
            day=answer if isinstance(answer, date) else None,
            says=(answer,) if isinstance(answer, str) else (),
            rivals=tuple(name for name in names if name != answer),
            cited=tuple(sent) if isinstance(answer, date) else (),
            example=example,
        )
