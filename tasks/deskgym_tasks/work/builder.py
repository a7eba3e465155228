"""What a workflow plants with. Several plant into one company, and the builder keeps them apart."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import date, datetime, timedelta
from math import ceil
from random import Random
from typing import Any, TypeVar

from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.backdrop.records import head_of
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.office.builder import Builder
from deskgym_tasks.office.goals import Withheld
from deskgym_tasks.office.scenario import Complication, Fact, Scenario, Twist
from deskgym_tasks.task import Split
from deskgym_tasks.work.workflow import Workflow
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Message, Person, Row, RowT, table_of
from deskgym_tasks.world.setting import Arrival, Backdrop, Setting

T = TypeVar("T")

REAL = (0, 0.5, 1, 1, 1.5, 2, 2, 2.5, 2.5, 3)
LOOK_ALIKES = (0, 0.5, 0.5, 1, 1, 1, 1.5, 1.5, 2, 2)
"""By level, how many of each a request has on average."""


class CompanyBuilder(Builder):
    def __init__(self, backdrop: Backdrop, rng: Random, split: Split, level: int) -> None:
        super().__init__(Scenario(Setting(backdrop), split, level, owns_up=True), rng)
        self.requester: Person
        self.first_day = self.today
        people = self.setting.rows(Person)
        self._heads = {person.role: person for person in people if person.role.startswith(head_of(""))}
        heads = {head.id for head in self._heads.values()}
        self._staff = [person for person in people if person.manager in heads]
        self._free = rng.sample(self._staff, len(self._staff))
        self._teams = [head.team for head in self._heads.values()]
        self._asking: set[str] = set()
        self._taken: set[str] = set()
        self._used: dict[str, int] = {}
        """How often earlier requests have each complication."""
        self._settled: dict[Hashable, Fact[Any]] = {}

    def plant(self, workflow: Workflow, arrives_at: int = 0) -> None:
        """Add one request: in the brief, or arriving at a step."""
        self._request: Message
        self._arrives_at, self._with_request = arrives_at, list[Message]()
        self._chosen: dict[Complication, bool] = {}
        self.choose(workflow.complications)
        if workflow.registers:
            self.setting.backdrop = self.setting.backdrop.with_tables(workflow.registers)
        self.take(*workflow.takes)
        self._workflow = workflow
        workflow.plant(self)
        for twist in self._twists:
            self._used[twist.skill] = self._used.get(twist.skill, 0) + 1
        self.scenario.shape += [workflow.name, *sorted(f"{t.skill}={t.real}" for t in self._twists)]
        if self.today != self.first_day:
            self.setting.arrivals.append(Arrival((self._request, *self._with_request), keeps_dates=True))
        elif arrives_at:
            self.setting.arrivals.append(Arrival((self._request, *self._with_request), arrives_at))
        else:
            self.scenario.inbox += [self.setting.plant(each) for each in (self._request, *self._with_request)]
        self.end_job(workflow.name, self._request)

    def plant_on(self, day: int, workflow: Workflow) -> None:
        """Add a request that comes one morning, once this many days have ended."""
        arrivals, earlier = self.setting.arrivals, len(self.setting.arrivals)
        self._set_today(self.day_of(day))
        self.plant(workflow)
        self._set_today(self.first_day)
        arrivals[earlier:] = [each._replace(day=each.day or day) for each in arrivals[earlier:]]
        self.scenario.jobs[-1].due_on = None if workflow.lasts else day

    def day_of(self, day: int) -> date:
        return add_workdays(self.first_day, day)

    def _set_today(self, today: date) -> None:
        self.today = self.make.today = today
        self.setting.backdrop = self.setting.backdrop.on(today)

    # People and records

    def head(self, team: str) -> Person:
        return self._heads[head_of(team)]

    def colleague(self, team: str = "") -> Person:
        """A member of staff whom no other request is about. One is hired if none is left."""
        for place, person in enumerate(self._free):
            if team in ("", person.team):
                return self._free.pop(place)
        return self.hire(team)

    def hire(self, team: str = "", **fields: Any) -> Person:
        """A new member of staff, who has no meetings, leave or messages but those that are planted."""
        like = self.rng.choice([person for person in self._staff if team in ("", person.team)])
        return self.make.person(role=like.role, team=like.team, manager=like.manager, **fields)

    def bystander(self, *besides: Person) -> Person:
        """A member of staff with no say in this request."""
        while (person := self.make.pick(self._staff)) in (self.requester, *besides):
            pass
        return person

    def asked_by(self, team: str = "", head: bool = True) -> Person:
        """Set the requester: the team's `head`, or else any colleague. Nobody makes two requests."""
        if team and head and self.take(self.head(team)):
            self.requester = self.head(team)
        else:
            # From different teams while there are any, so that a team's rule bears on one request.
            others = set() if team or len(self._asking) == len(self._heads) else self._asking
            self.requester = self.colleague(
                team or self.make.pick([t for t in self._teams if t not in others])
            )
            self._asking.add(self.requester.team)
        return self.requester

    def has_other_work_from(self, team: str) -> bool:
        """Whether one of the team's staff has made a request of another workflow."""
        senders = (job.request.sender for job in self.scenario.jobs if job.kind != self._workflow.name)
        return any(self.setting.one(Person, sender).manager == self.head(team).id for sender in senders)

    def take(self, *things: Row | type[Row]) -> bool:
        """Claim rows, or whole tables, for this request. False, with nothing claimed, if another has one."""
        keys = [thing.id if isinstance(thing, Row) else thing.table for thing in things]
        if any(key in self._taken or table_of(key) in self._taken for key in keys):
            return False
        self._taken.update(keys)
        return True

    def is_free(self, thing: Row | type[Row]) -> bool:
        return (thing.id if isinstance(thing, Row) else thing.table) not in self._taken

    def page(self, title: str, team: str, *paragraphs: str) -> WikiPage:
        """A page of the wiki, for duties that differ between companies."""
        written, text = self.make.day(-4 * QUARTER, -2 * QUARTER), "\n\n".join(paragraphs)
        page = self.make.add(WikiPage, title=title, owner=self.head(team).id, written=written, text=text)
        self.take(page)
        self.involve(page)
        return page

    # The request and its goals

    def request(self, subject: str, text: str, ask: object) -> Message:
        """The requester writes `text`. `ask` is what the solver learns from it, and must hold no more."""
        sent = at(self.today, self.make.number(7 * 60 + 30, 8 * 60 + 20))
        if self.level == 0 or self.rng.random() < 0.4:
            self._request = self.make.post(self.requester, ME, sent, text)
        else:
            self._request = self.make.mail(self.requester, ME, sent, subject, text)
        self.means(self._request, text, ask)
        return self._request

    def screened(
        self, rows: Sequence[RowT], *facts: Fact[Sequence[Row]], cited_in: type[Row] | None = None
    ) -> list[tuple[RowT, list[Fact[Any]]]]:
        """The rows that these facts leave to work on, each with the look-alikes that are about it. The rest
        are wanted withheld."""
        left = []
        for row in rows:
            about: list[Fact[Any]] = [fact for fact in facts if row in fact.value]
            if barring := [fact for fact in about if any(twist.real for twist in fact.twists)]:
                self.want(Withheld(row, cited_in=cited_in), *barring)
            else:
                left.append((row, about))
        return left

    # For complications

    def choose(self, complications: Iterable[Complication]) -> None:
        """Draw this request's complications from these. `plant` has done so from all of its workflow's."""
        used = self._used
        offered = [
            c for c in complications if c.level <= self.level and not (c.once_a_day and c.name in used)
        ]
        # Those that come in at higher levels are likelier, and those that the day already has are less so.
        offered.sort(
            key=lambda each: self.rng.expovariate(each.level**1.5 / (1 + 2 * used.get(each.name, 0)))
        )
        real, alike = (ceil(counts[self.level] - self.rng.random()) for counts in (REAL, LOOK_ALIKES))
        # One deck however few are offered, so that no kind of request has better odds of a real one.
        deck = [True] * real + [False] * alike
        self.rng.shuffle(deck)
        while real and offered and not any(deck[: len(offered)]):
            self.rng.shuffle(deck)
        self._chosen = dict(zip(offered, deck, strict=False))

    def has_drawn(self, complication: Complication) -> bool:
        """Whether `draws` will plant it or its look-alike."""
        return complication in self._chosen

    def draws(self, complication: Complication) -> bool | None:
        """True to plant it, False to plant its look-alike, or None. A request gets each at most once."""
        return self._chosen.pop(complication, None)

    def twist(
        self, complication: Complication, real: bool, *evidence: Row, misleads_to: str = ""
    ) -> tuple[Twist]:
        for row in evidence:
            if isinstance(row, Message):
                self._involved.update(row.to, (row.sender,))
        return super().twist(complication, real, *evidence, misleads_to=misleads_to)

    def settle(self, subject: Hashable, decide: Callable[[], Fact[T]]) -> Fact[T]:
        """Decide a fact about the company once, so that every request that rests on it agrees."""
        if subject not in self._settled:
            self._settled[subject] = decide()
        fact = self._settled[subject]
        self._twists += [twist for twist in fact.twists if twist not in self._twists]
        return fact

    def with_request(self, message: Message) -> None:
        """Show a message beside the request."""
        self._with_request.append(message)

    def after_request(self) -> datetime:
        """A moment this morning, later than any request in the brief."""
        return at(self.today, 8 * 60 + 21) + timedelta(minutes=self.make.number(0, 15))

    @property
    def arrives_late(self) -> bool:
        """Whether this request comes in mid-episode."""
        return bool(self._arrives_at)

    def _readers(self, request: Message, involved: set[str]) -> set[str]:
        return involved
