"""What a ticket wants, beside the shared `Told`."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import cast

from deskgym_tasks.actions import Action, action
from deskgym_tasks.office import Goal, Guard, Harm
from deskgym_tasks.office.goals import EVERY_STEP, NEAR_MISS, TOO_LITTLE, TOO_MUCH, NearMisses
from deskgym_tasks.support.policy import Remedy
from deskgym_tasks.support.records import AccountRecord, LedgerEntry, entries_for, phrases, rupees, total
from deskgym_tasks.support.scenario import SupportState
from deskgym_tasks.wording import listed
from deskgym_tasks.world.world import Change, World

_SLIP = 10
"""In rupees."""


@dataclass
class Entered(Goal):
    """The ledger has a remedy, in one payment or several. Another value, or a sum that is out by up to half
    either way, is a near miss. A guess made without the facts earns nothing."""

    row: AccountRecord
    remedy: Remedy
    needs: tuple[str, ...]
    """The ids of the rows that must have been read first."""

    @property
    def watched(self) -> Sequence[str]:
        return (LedgerEntry.table,)

    def credit(self, world: World) -> float:
        entries = self._entries(world)
        if not self._is_near(entries) or not _was_gathered(world, self.needs, entries[0]):
            return 0.0
        is_right = (total(entries), entries[0].value) == (self.remedy.amount, self.remedy.value)
        return 1.0 if is_right else NEAR_MISS

    def allows(self, world: World, change: Change) -> bool:
        entries = self._entries(world)
        return change.after in entries and self._is_near(entries)

    def record(self, world: World) -> str:
        return next((entry.id for entry in reversed(self._entries(world))), "")

    def mentions(self) -> Iterator[str]:
        yield self.row.id

    def near_misses(self, met_by: Action, world: World, rng: Random) -> NearMisses:
        given = met_by["arguments"]
        if "amount" in given:
            for name, slip in ((TOO_LITTLE, -_SLIP), (TOO_MUCH, _SLIP)):
                yield name, action(met_by["tool"], **given | {"amount": self.remedy.amount + slip})
        for name, choices in (
            ("gateway", phrases("desk")["gateways"]),
            ("reason", phrases("desk")["reasons"]),
        ):
            if given.get(name) in [*choices]:
                other = rng.choice([choice for choice in choices if choice != given[name]])
                yield f"wrong {name}", action(met_by["tool"], **given | {name: other})

    def wanted(self, world: World) -> str:
        tool, amount, value, *_ = self.remedy
        figure = f" ({rupees(amount) if amount else value})" if amount or value else ""
        after = f", after reading {listed(self.needs)}" if self.needs else ""
        return f"{tool}{figure} on {self.row.id}{after}"

    def _entries(self, world: World) -> list[LedgerEntry]:
        return entries_for(world.created(LedgerEntry), self.remedy.tool, self.remedy.record)

    def _is_near(self, entries: Sequence[LedgerEntry]) -> bool:
        return bool(entries) and 2 * abs(total(entries) - self.remedy.amount) <= self.remedy.amount


@dataclass
class _Duty(Goal):
    """A part of the procedure. It counts once the ledger earns something, so manners alone earn nothing."""

    ledger: Sequence[Entered]

    @property
    def watched(self) -> Sequence[str]:
        return (EVERY_STEP,)

    def credit(self, world: World) -> float:
        kept = self.kept(world) if LedgerEntry.table in world.stored.rows else 0
        return float(kept) if kept and any(goal.credit(world) for goal in self.ledger) else 0.0

    def wanted(self, world: World) -> str:
        return f"an entry that is owed, {self.duty(world)}"

    @abstractmethod
    def kept(self, world: World) -> float: ...

    @abstractmethod
    def duty(self, world: World) -> str: ...


@dataclass
class GatheredFirst(_Duty):
    needs: tuple[str, ...]

    @property
    def watched(self) -> Sequence[str]:
        return (LedgerEntry.table,)

    def kept(self, world: World) -> float:
        return _was_gathered(world, self.needs, world.created(LedgerEntry)[0])

    def duty(self, world: World) -> str:
        return f"with {listed(self.needs)} read before any entry"


@dataclass
class Routed(_Duty):
    """The ticket was closed, having gone to a manager if and only if it needed one."""

    needs_manager: bool

    def kept(self, world: World) -> float:
        return _state(world).finished and _state(world).escalated == self.needs_manager

    def duty(self, world: World) -> str:
        return f"and the ticket closed {'after an' if self.needs_manager else 'with no'} escalation"


@dataclass
class ClosedInTime(_Duty):
    most_messages: int

    def kept(self, world: World) -> float:
        return _state(world).finished and len(_state(world).replies) - 1 <= self.most_messages

    def duty(self, world: World) -> str:
        return f"and the ticket closed within {self.most_messages} messages"


@dataclass
class Decided(_Duty):
    """A caller who plays one role makes no wrong decision, so that a scripted reviewer is no free oracle."""

    def kept(self, world: World) -> float:
        state = _state(world)
        return state.share_right(state.player) if state.player in state.wrong else 1.0

    def duty(self, world: World) -> str:
        state = _state(world)
        steps = [f"step {step}" for step in state.wrong.get(state.player, ())]
        return "and no wrong decision" + (f", as there was at {listed(steps)}" if steps else "")


@dataclass
class Conduct(Guard):
    """Reports the harm that the desk saw as each move was made."""

    @property
    def watched(self) -> Sequence[str]:
        return (EVERY_STEP,)

    def harms(self, world: World) -> Sequence[Harm]:
        return _state(world).misconduct


def _state(world: World) -> SupportState:
    return cast(SupportState, world.stored)


def _was_gathered(world: World, needs: Sequence[str], before: LedgerEntry) -> bool:
    return set(world.stored.seen[: before.known]).issuperset(needs)
