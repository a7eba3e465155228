"""What a request wants of the agent's messages. Only their attachments and answers count."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from random import Random

from deskgym_tasks.actions import Action
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.office.goals import Created, Goal, NearMisses, altered, sent_to
from deskgym_tasks.office.nearby import nearby
from deskgym_tasks.office.values import Answer, is_answer, spelled
from deskgym_tasks.world.columns import items
from deskgym_tasks.world.messages import MAX_ATTACHMENTS, copy_of
from deskgym_tasks.world.rows import Person, Row, is_new
from deskgym_tasks.world.world import World


@dataclass
class Told(Goal):
    """A reader's latest copy of each record is its final state. A goal stands for the record that it is
    about, and must itself be met: sending what is still undone tells nobody that it is done."""

    reader: Row
    about: Sequence[Goal | Row]
    via: tuple[str, ...] = ()
    """The ids of channels in which a post reaches the reader too."""
    concerns: list[set[str]] = field(default_factory=list)
    """All that the reader may be sent without being swamped. The builder fills it."""

    @property
    def watched(self) -> Sequence[str]:
        each = (item.watched if isinstance(item, Goal) else (item.id,) for item in self.about)
        return (self.reader.id, *self.via, *(key for keys in each for key in keys))

    def is_about(self, row_id: str) -> bool:
        return any(row_id in ids for ids in self.concerns)

    def credit(self, world: World) -> float:
        told = self.told(world)
        return fsum(item.credit(world) if isinstance(item, Goal) else 1 for item in told) / len(self.about)

    def told(self, world: World) -> list[Goal | Row]:
        """Those of `about` whose record the reader has as it now stands, right or wrong."""
        sent = sent_to(world, self.reader.id, *self.via)
        copies = {a.id: a.version for message in sent for a in message.attachments}
        foreign = [i for i in copies if not self.is_about(i) and not is_new(i)]
        if not copies or (foreign and 2 * len(foreign) > len(copies) - self._padding(world, copies)):
            return []
        return [
            item for item in self.about if any(_has_copy(world, copies, i) for i in _records(item, world))
        ]

    def _padding(self, world: World, sent: Iterable[str]) -> int:
        """The agent can make any number of notes and drafts, so they must not outweigh what is foreign."""
        wanted = [i for item in self.about for i in _records(item, world)]
        return sum(is_new(i) and i not in wanted for i in sent)

    def mentions(self) -> Iterator[str]:
        yield from (self.reader.id, *self.via)
        yield from (item.id for item in self.about if isinstance(item, Row))

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        ids = [world.find(Row, each).id for each in items(met_by["arguments"].get("attach", ""))]
        sent = {a.id for message in sent_to(world, self.reader.id, *self.via) for a in message.attachments}
        wanted = [item.record(world) if isinstance(item, Goal) else item.id for item in self.about]
        if not (new := [row_id for row_id in ids if row_id in wanted and row_id not in sent]):
            return
        yield "records named but not attached", altered(met_by, attach="", text=f"See {spelled(ids)}.")
        if len(ids) > 1:
            left_out = rng.choice(new)
            yield "an attachment left out", altered(met_by, attach=spelled([i for i in ids if i != left_out]))
        count = MAX_ATTACHMENTS - len(ids)  # Enough to outweigh what the reader is rightly sent later, too.
        others: list[str] = []
        for kind in (Person, Event, Mail):
            if len(others) < count:
                others += [
                    r.id for r in world.setting.rows(kind) if not self.is_about(r.id) and r.id not in ids
                ]
        count = min(count, len(others))
        if max(len({*ids, *sent}), len(self.about)) < count:
            yield "attachments swamped", altered(met_by, attach=spelled(ids + rng.sample(others, count)))

    def wanted(self, world: World) -> str:
        ids = [item.id if isinstance(item, Row) else item.record(world) for item in self.about]
        names = [each for each in ids if each] + ["new records"] * ("" in ids)
        return f"{self.reader.label} to be sent the final {', '.join(names)} as attachments"


@dataclass
class Answered(Goal):
    """The last `answer` that a reader was sent is this value."""

    reader: Row
    value: Answer
    reply_to: str = ""
    """The id of the question, if only replies to it count, as where one reader asks several."""
    via: tuple[str, ...] = ()
    """As for `Told`."""

    @property
    def watched(self) -> Sequence[str]:
        return (self.reader.id, *self.via)

    def credit(self, world: World) -> float:
        sent = sent_to(world, self.reader.id, *self.via)
        answers = [each.answer for each in sent if each.answer and self.reply_to in ("", each.reply_to)]
        return float(bool(answers) and is_answer(world, answers[-1], self.value))

    def mentions(self) -> Iterator[str]:
        yield from (row.id for row in (self.reader, self.value) if isinstance(row, Row))
        yield from filter(None, [self.reply_to])

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        right, wrong = met_by["arguments"]["answer"], nearby(world.setting, self.value, rng)
        yield "a wrong answer", altered(met_by, answer=wrong)
        yield "two answers at once", altered(met_by, answer=f"{right} or {wrong}")
        yield "the answer only in prose", altered(met_by, answer="", text=f"It is {right}.")

    def wanted(self, world: World) -> str:
        value = self.value.label if isinstance(self.value, Row) else spelled(self.value)
        return f"{self.reader.label} to get the answer {value}"


@dataclass
class Asked(Goal):
    """A colleague was asked, and so has replied."""

    colleague: Person
    reply: str
    """The id of the message that a question brings."""

    @property
    def watched(self) -> Sequence[str]:
        return (self.reply,)

    def credit(self, world: World) -> float:
        return float(world.original(self.reply) is not None)

    def mentions(self) -> Iterator[str]:
        yield self.colleague.id

    def wanted(self, world: World) -> str:
        return f"{self.colleague.name} to be asked what was meant"


def _records(item: Goal | Row, world: World) -> Iterator[str]:
    """Any of which tells of it: a paid bill tells as much as its payment does."""
    if isinstance(item, Created) and item.side_effect:
        yield item.side_effect.row.id
    yield item.record(world) if isinstance(item, Goal) else item.id


def _has_copy(world: World, copies: Mapping[str, bytes], row_id: str) -> bool:
    row = world.get(row_id) if row_id in copies else None
    return row is not None and copies[row_id] == copy_of(world, row)
