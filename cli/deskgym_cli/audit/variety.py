"""How much a task's scenarios differ: in what the solver is shown, and in shape."""

from collections import Counter
from collections.abc import Callable, Iterator
from hashlib import sha256

from deskgym_cli.audit.findings import DOUBT, Bar, Finding, chance_of_at_least, never
from deskgym_cli.audit.replay import RememberingGame

VARIETY_SEEDS = 500
"""Variety means little in a small sample, so it always gets this many seeds."""
MIN_DISTINCT = 0.99
MIN_SHAPES = 20
TOP_SHAPE = Bar("top shape", 0.20, "{value:.1%} of {count} scenarios have one shape, limit {limit:.0%}")


class Variety:
    def __init__(self, game_of: Callable[[int], RememberingGame], easy: bool) -> None:
        self._game_of, self._easy = game_of, easy
        self._seeds_by_opening: dict[bytes, list[int]] = {}
        self._shapes: dict[int, str] = {}
        self._settled = False

    def note(self, seed: int, game: RememberingGame, audited: bool) -> None:
        """A shape needs the solver, so beyond the audited seeds it is taken only while a bar is in doubt."""
        self._seeds_by_opening.setdefault(_digest(game.start()[1].observation), []).append(seed)
        if not self._easy and (audited or self._is_in_doubt()):
            tools = sorted(Counter(action["tool"] for action in game.solution).items())
            shape = [*(f"{tool} x{count}" for tool, count in tools), game.task.shape(game.scenario)]
            self._shapes[seed] = ", ".join(filter(None, shape))

    def findings(self) -> Iterator[Finding]:
        alike = [seeds for group in self._seeds_by_opening.values() for seeds in self._by_episode(group)]
        count = sum(map(len, alike))
        distinct = len(alike) / count
        says = f"{distinct:.1%} of {count} scenarios are distinct, at least {MIN_DISTINCT:.0%} needed"
        yield never("distinct", distinct, says, max(alike, key=len)[1:] if distinct < MIN_DISTINCT else [])
        if not self._easy:
            shapes = Counter(self._shapes.values())
            ((top, _),) = shapes.most_common(1)
            has_top = [(seed, shape == top) for seed, shape in self._shapes.items()]
            says = f"{len(shapes)} in {len(has_top)} scenarios, at least {MIN_SHAPES} needed"
            few = [seed for seed, has in has_top if has and len(shapes) < MIN_SHAPES]
            yield never("shapes", len(shapes), says, few)
            yield TOP_SHAPE.judge(has_top, remark=f": [{top}]")

    def _is_in_doubt(self) -> bool:
        if not self._settled and len(counts := Counter(self._shapes.values())) >= MIN_SHAPES:
            others = len(self._shapes) - max(counts.values())
            self._settled = chance_of_at_least(others, len(self._shapes), 1 - TOP_SHAPE.limit) <= DOUBT
        return not self._settled

    def _by_episode(self, seeds: list[int]) -> list[list[int]]:
        """By what the agent is shown, not by scenario: a difference that nobody can see is no variety."""
        if len(seeds) == 1:
            return [seeds]
        found: dict[bytes, list[int]] = {}
        for seed in seeds:
            game = self._game_of(seed)
            shown = [result.observation for result in game.play(game.solution).results]
            found.setdefault(_digest(shown), []).append(seed)
        return list(found.values())


def _digest(shown: object) -> bytes:
    return sha256(repr(shown).encode()).digest()
