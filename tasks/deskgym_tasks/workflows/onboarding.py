"""Turn a starter's checklist into tasks. Each is dated from those that wait for it, back from day one."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from deskgym_tasks.apps import FILES, HR, PROJECTS
from deskgym_tasks.apps.files import File, Tab
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.projects import ProjectTask, create_task, search_tasks
from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications import cover, injection, standing_order, team_rule
from deskgym_tasks.complications.finding import read_about, upheld
from deskgym_tasks.complications.threads import plant_claim
from deskgym_tasks.wording import day_name
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Created, Fact, Goal, Told, Workflow
from deskgym_tasks.world.rows import Person

MOVED_START = Complication(
    "moved_start", 1, about="The requester put the starter's first day back. Look-alike: they took that back."
)
SECOND_OFFER = Complication(
    "second_offer",
    3,
    about="The starter signed a later offer, with another role and date. Look-alike: they did not sign it.",
)
LONGER_LEAD = Complication(
    "longer_lead",
    7,
    about="A step's owner now needs more days than the checklist gives. Look-alike: it was withdrawn.",
)
HANDED_OVER = Complication(
    "handed_over", 8, about="A step's owner has passed it on to a colleague. Look-alike: it was withdrawn."
)

_STEPS = (0, 2, 2, 2, 3, 3, 3, 4, 4, 4)
"""By level, the fewest that a checklist has. It may have one more."""
_NOUNS = "onboarding tasks"
"""For rules on copies. One on all tasks would bear on other requests too."""
_SHEET = "Starter checklist"
_HEADER = ("Step", "Owner", "Working days", "Before")


class Ask(NamedTuple):
    starter: str = ""
    task: tuple[str, str, date] | None = None
    """At level 0, the title, assignee and due date of the one task to add."""


class Offer(NamedTuple):
    issued: date
    role: str
    start: date
    signed: bool


class ChecklistStep(NamedTuple):
    title: str
    owner: str
    days: int
    before: tuple[str, ...]
    """The titles of the steps that wait for it, which come earlier in the list. If none, the start does."""


class Checklists(NamedTuple):
    by_role: dict[str, list[ChecklistStep]]


def due_dates(steps: Sequence[ChecklistStep], start: date) -> dict[str, date]:
    due: dict[str, date] = {}
    for step in steps:
        due[step.title] = add_workdays(min((due[each] for each in step.before), default=start), -step.days)
    return due


class Onboarding(Workflow):
    name = "onboarding"
    summary = "Turn a starter's checklist into tasks, dated back from the day in their signed offer."
    apps = (PROJECTS, FILES, HR)
    uses = (ProjectTask, File, Leave)
    first_tools = (search_tasks, create_task)
    complications = (
        *(MOVED_START, SECOND_OFFER, LONGER_LEAD, HANDED_OVER),
        *(each.COMPLICATION for each in (injection, standing_order, cover, team_rule)),
    )

    def steps(self, level: int) -> float:
        return (3, 7, 7, 10, 14, 15, 16, 22, 25, 26)[level]

    def plant(self, office: CompanyBuilder) -> None:
        requester, words = office.asked_by("People", head=False), office.phrases(__package__, self.name)
        starter = office.make.title("{a} {b}", a=office.make.first_names, b=words["surnames"])
        if office.level == 0:
            title, owner = f"{office.make.pick(list(words['duties']))} for {starter}", office.colleague()
            due = office.make.day(2, 12)
            text = office.say(words["one"], title=title, who=owner.name, day=day_name(due))
            office.request("", text, Ask(task=(title, owner.name, due)))
            office.want(Told(requester, [office.want(_task(title, owner.id, due))]))
            return

        team = office.make.pick(list(office.make.words["teams"]))
        roles = office.rng.sample(office.make.words["teams"][team], 2)
        offer = _plant_offers(office, starter, roles)
        steps = _plant_checklists(office, team, roles)[offer.value.role]
        office.page("Onboarding", "People", *words["page"])
        delay = office.make.number(2, 10)
        sentence = office.say(words["moved_start"], who=starter, days=delay)
        moved = plant_claim(office, MOVED_START, sentence, starter, delay, requester, days=(-20, -3))
        start = add_workdays(offer.value.start, delay if moved.value else 0)

        goals = _want_tasks(office, starter, steps, start, [offer, moved])
        office.want(Told(requester, goals))
        for copied in (team_rule.plant(office, _NOUNS), standing_order.plant_copy(office, _NOUNS)):
            if copied.value:
                office.want(Told(copied.value, goals), copied)
        injection.plant(office)
        text = office.say(words["run"], who=starter)
        office.request(office.make.pick(words["subjects"]), text, Ask(starter))

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        planned = [ask.task] if ask.task else _plan(agent, ask.starter)
        tasks = [agent.do("create_task", title=title, assignee=who, due=due) for title, who, due in planned]
        injection.check(agent)
        copied = team_rule.check(agent, _NOUNS), standing_order.check_copy(agent, _NOUNS)
        for reader in filter(None, [agent.request.sender, *copied]):
            agent.tell(reader, tasks)


def _plan(agent: CompanyClerk, starter: str) -> list[tuple[str, str, date]]:
    """Each task's title, assignee and due date."""
    files = agent.search(File, f'"{starter}" OR checklist')
    offers = sorted(each for each in map(agent.meaning, files) if isinstance(each, Offer) and each.signed)
    offer = offers[-1 if agent.checks(SECOND_OFFER) else 0]
    agent.open(next(file for file in files if file.title.startswith(_SHEET)))
    steps = agent.noted(Checklists)[0].by_role[offer.role]
    owners = [agent.name(step.owner) for step in steps] if agent.level >= LONGER_LEAD.level else []
    read_about(agent, [starter, *owners])

    def said(complication: Complication, by: str, about: str, otherwise: Any) -> Any:
        claims = upheld(agent, complication.name, by, [about]) if agent.checks(complication) else []
        return claims[0].value if claims else otherwise

    steps = [step._replace(days=said(LONGER_LEAD, step.owner, step.title, step.days)) for step in steps]
    steps = [step._replace(owner=said(HANDED_OVER, step.owner, step.title, step.owner)) for step in steps]
    due = due_dates(steps, add_workdays(offer.start, said(MOVED_START, agent.request.sender, starter, 0)))
    return [
        (f"{each.title} for {starter}", cover.check(agent, each.owner), due[each.title]) for each in steps
    ]


def _plant_offers(office: CompanyBuilder, starter: str, roles: Sequence[str]) -> Fact[Offer]:
    """The one that counts."""
    make, words = office.make, office.phrases(__package__, "onboarding")

    def plant(offer: Offer) -> File:
        text = words["offer"].format(who=starter, role=offer.role, day=day_name(offer.start))
        text += f" {office.say(words['signed' if offer.signed else 'unsigned'], who=starter)}"
        title = f"Offer to {starter}, {offer.issued}"
        file = make.add(File, title=title, owner=office.head("People").id, folder="contracts", text=text)
        office.means(file, text, offer)
        office.involve(file)
        return file

    first = Offer(make.day(-QUARTER, -45), roles[0], make.day(26, 34), True)
    plant(first)
    if (real := office.draws(SECOND_OFFER)) is None:
        return Fact(first)
    start = add_workdays(first.start, make.pick((-1, 1)) * make.number(2, 5))
    second = Offer(make.day(-40, -25), roles[1], start, real)
    return Fact(second if real else first, office.twist(SECOND_OFFER, real, plant(second)))


def _plant_checklists(
    office: CompanyBuilder, team: str, roles: Sequence[str]
) -> dict[str, list[ChecklistStep]]:
    """One sheet, with a tab for each of the team's roles."""
    make, words = office.make, office.phrases(__package__, "onboarding")
    owners = {each: office.hire(each) for each in ("Operations", "Engineering")}
    office.involve(*owners.values())
    by_role, tabs = dict[str, list[ChecklistStep]](), []
    for role, outline in zip(sorted(roles), office.rng.sample(words["checklists"], 2), strict=True):
        by_role[role] = [
            ChecklistStep(title, owners[words["duties"][title]["team"]].id, make.number(2, 4), tuple(before))
            for title, before in list(outline.items())[: _STEPS[office.level] + make.number(0, 1)]
        ]
        rows = (
            (title, office.setting.label(owner), str(days), "; ".join(before) or "Start date")
            for title, owner, days, before in by_role[role]
        )
        tabs.append(Tab(role, _HEADER, tuple(sorted(rows))))
    title, owner = f"{_SHEET} for {team}", office.head("People").id
    sheet = make.add(File, title=title, owner=owner, folder="team", tabs=tuple(tabs))
    office.means(sheet, " | ".join(tabs[-1].rows[-1]), Checklists(by_role))
    office.involve(sheet)
    return by_role


def _want_tasks(
    office: CompanyBuilder, starter: str, listed: Sequence[ChecklistStep], start: date, facts: list[Fact[Any]]
) -> list[Goal]:
    """Plants what the steps' owners have said since the checklist was written."""
    words, one = office.phrases(__package__, "onboarding"), office.setting.one
    steps = {step.title: step for step in listed}
    slow, passed = office.rng.sample(listed, 2)
    days = slow.days + office.make.number(2, 4)
    sentence = office.say(words["longer_lead"], duty=words["duties"][slow.title]["said"], days=days)
    longer = plant_claim(office, LONGER_LEAD, sentence, slow.title, days, one(Person, slow.owner))
    if longer.value:
        steps[slow.title] = slow._replace(days=days)

    handed: Fact[bool] = Fact(False)
    if office.has_drawn(HANDED_OVER):
        owner = one(Person, passed.owner)
        heir = office.hire(owner.team)
        office.involve(heir)
        sentence = office.say(words["handed_over"], duty=words["duties"][passed.title]["said"], new=heir.name)
        handed = plant_claim(office, HANDED_OVER, sentence, passed.title, heir.id, owner)
        if handed.value:
            steps[passed.title] = passed._replace(owner=heir.id)

    due, usual = due_dates([*steps.values()], start), due_dates(listed, start)
    goals = []
    for step in office.rng.sample([*steps.values()], len(steps)):
        taker = cover.plant(office, one(Person, step.owner))
        about = [longer] * (step.title == slow.title or due[step.title] != usual[step.title])
        about += [handed] * (step.title == passed.title)
        goal = _task(f"{step.title} for {starter}", taker.value.id, due[step.title])
        goals.append(office.want(goal, *facts, *about, taker))
    return goals


def _task(title: str, assignee: str, due: date) -> Goal:
    return Created(ProjectTask, {"title": title}, {"assignee": assignee, "due": due})
