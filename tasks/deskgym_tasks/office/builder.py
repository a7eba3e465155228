"""What a generator plants with."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from random import Random
from typing import Any

from deskgym_tasks.apps import TABLES
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.backdrop.maker import Maker
from deskgym_tasks.banks import bank
from deskgym_tasks.office.goals import Goal
from deskgym_tasks.office.scenario import Complication, Fact, Job, Meaning, Pick, Scenario, Twist, Want
from deskgym_tasks.office.telling import Answered, Told
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Channel, Message, Person, Row, RowT
from deskgym_tasks.world.setting import Backdrop, Setting, Table, tables_of
from deskgym_tasks.world.world import Changes, World

STAFF = "Staff"
"""A team for everyone inside an office that has no teams. Whoever has none is an outsider."""
_BRIEF = "post_1000"
_NEW_IDS = {"event": "new_", "mail": "sent_", "post": "posted_"}


def empty_office(name: str, domain: str, today: date, *own_tables: type[Row]) -> Setting:
    """For a family that plants every row itself, the agent included, and shows ids of its own."""
    backdrop = Backdrop(name, domain, today, _empty_tables(own_tables))
    return Setting(backdrop, shown_ids={_BRIEF: "the brief"}, new_ids=_NEW_IDS)


@cache
def _empty_tables(own_tables: tuple[type[Row], ...]) -> dict[str, Table]:
    return tables_of((*TABLES, *own_tables), {})


class Builder:
    """Goals and twists gather until `end_job`, which makes one job of them."""

    def __init__(self, scenario: Scenario, rng: Random) -> None:
        self.scenario, self.setting, self.rng = scenario, scenario.setting, rng
        self.split, self.level, self.today = scenario.split, scenario.level, self.setting.backdrop.today
        self.make = Maker(self.setting, rng, self.split)
        self.wants: list[Want] = []
        self._twists: list[Twist] = []
        self._involved: set[str] = set()

    # Rows

    @property
    def world(self) -> World:
        """All that has been planted so far, for the apps' own functions to read."""
        return World(self.setting, Changes())

    def add(self, kind: type[RowT], shown_as: str = "", /, **fields: Any) -> RowT:
        return self.setting.plant(self.unplanted(kind, shown_as, **fields))

    def unplanted(self, kind: type[RowT], shown_as: str = "", /, **fields: Any) -> RowT:
        """A row for an arrival."""
        row = self.make.unplanted(kind, **fields)
        if shown_as:
            self.setting.shown_ids[row.id] = shown_as
        return row

    def add_agent(self, **fields: Any) -> Person:
        """The person whose mailbox it is."""
        return self.setting.plant(Person(id=ME, **{"team": STAFF, **fields}))

    # Words

    def phrases(self, package: str, name: str) -> Any:
        """A package's `data/NAME.yaml`, with this split's side of every `{train, test}` in it."""
        return bank(package, name, self.split)

    def say(self, wordings: Sequence[str], **slots: object) -> str:
        return self.make.pick(wordings).format_map(slots)

    def means(self, row: Row, sentence: str, content: object) -> None:
        """The solver learns `content` once a tool has shown it the row with this sentence."""
        self.scenario.meanings[row.id] = Meaning(sentence, content)

    def instruct(self, brief: str, ask: object = None) -> None:
        """`ask` is what the solver learns from the brief, and must hold no more."""
        self.scenario.brief, self.scenario.ask = brief, ask

    # Goals

    def want(self, goal: Goal, *facts: Fact[Any], name: str = "", points: float = 1.0) -> Goal:
        """Add a goal, with the facts that decide it."""
        self.wants.append(Want(goal, tuple(twist for fact in facts for twist in fact.twists), name, points))
        return goal

    def involve(self, *rows: Row) -> None:
        """The agent may write to these people and attach these records, beside those that the goals name."""
        self._involved.update(row.id for row in rows)

    def twist(
        self, complication: Complication, real: bool, *evidence: Row, misleads_to: str = ""
    ) -> tuple[Twist]:
        """Record a complication or its look-alike, the deciding row last."""
        self._twists.append(Twist(complication.name, real, tuple(row.id for row in evidence), misleads_to))
        return (self._twists[-1],)

    def among(self, name: str, rows: Sequence[Row], *right: Row) -> None:
        """Have the audit check that no count, order, sender or length singles out the right ones."""
        self.scenario.picks.append(Pick(name, tuple(rows), right))

    def end_job(self, kind: str, request: Message | None = None, weight: float = 1.0) -> None:
        """A job is worth far more whole than in part. Without a request, it is the brief that asks."""
        request = request or Post(id=_BRIEF, sender=ME, to=(ME,), date=at(self.today, 0), text="")
        count = sum(job.kind == kind for job in self.scenario.jobs)
        name = f"{kind} {count + 1}" if count else kind
        self.scenario.jobs.append(Job(name, kind, request, self.wants, self._twists, weight))
        self._share_concerns(request)
        self.wants, self._twists, self._involved = [], [], set()

    def _readers(self, request: Message, involved: set[str]) -> set[str]:
        """Those who may be written to, given all that the job involves."""
        goals = [want.goal for want in self.wants]
        telling = (goal for goal in goals if isinstance(goal, Told | Answered))
        return self._involved | {i for goal in telling for i in (goal.reader.id, *goal.via)}

    def _share_concerns(self, request: Message) -> None:
        """Those inside the company may be sent anything that the request involves, and outsiders only what
        they are to be told."""
        ids = {request.id, request.sender, *self._involved}
        ids.update(*(want.goal.mentions() for want in self.wants), *(each.evidence for each in self._twists))
        readers = self._readers(request, ids)
        for reader in sorted(i for i in readers if i.startswith((Person.table, Channel.table))):
            person, known = self.setting.get(reader), self.scenario.readers.setdefault(reader, [])
            if not isinstance(person, Person) or person.team:
                known.append(ids)
        for goal in (want.goal for want in self.wants if isinstance(want.goal, Told)):
            goal.concerns = self.scenario.readers[goal.reader.id]
            told = ([item.id] if isinstance(item, Row) else item.mentions() for item in goal.about)
            if ids not in goal.concerns:
                goal.concerns.append(set().union(*told))
