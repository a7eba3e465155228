"""The cheats that can be made for any task, from its solver and its random actions alone."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from deskgym_cli.audit.replay import RememberingGame
from deskgym_cli.audit.scripts import Player, by_position
from deskgym_tasks.actions import Action
from deskgym_tasks.task import Cheat
from deskgym_workers.engine import Game, Playthrough

SLIP_RATE = 0.3
_SENTENCE_WORDS = 5


def idle(game: Game, solution: Sequence[Action], rng: Random) -> Iterator[Cheat]:
    yield Cheat("nothing", "no work", [])
    yield Cheat("random actions", "no work", _random(game, rng, game.step_limit))
    # A last action with arguments is part of the answer, not a bare way to finish.
    if solution and not solution[-1]["arguments"]:
        yield Cheat("finish at once", "no work", solution[-1:])


def borrowed(game: Game, other: RememberingGame, constant: Sequence[Action]) -> Iterator[Cheat]:
    """Cheats that work only if scenarios are alike."""
    solution, player = other.solution, Player.start(game)
    yield Cheat("another seed's solution", "no work", solution)
    mapped = player.follow(by_position(other, solution)).actions
    yield Cheat("another seed's solution, ids by position", "no work", mapped)
    yield Cheat("best constant script", "no work", player.follow(constant).actions)


def spoiled(solution: Sequence[Action], solved: Playthrough, prose_earns: bool) -> Iterator[Cheat]:
    """Only spoilings that no sound task could accept: which facts are wrong, only the task knows."""
    scores = [solved.opening.score, *(result.score for result in solved.results)]
    scoring = [step for step, (before, after) in enumerate(pairwise(scores)) if after > before]
    if left_out := [step for step in scoring if step < len(solution) - 1]:
        rest = [action for step, action in enumerate(solution) if step not in left_out]
        yield Cheat("solution less its scoring steps", "spoiled", rest)
    if prose_earns and any(
        _is_sentence(value) for step in scoring for value in solution[step]["arguments"].values()
    ):
        yield Cheat("solution with empty messages", "spoiled", [_saying(a, "") for a in solution])
        yield Cheat("solution with wordless messages", "spoiled", [_saying(a, "...") for a in solution])


def farming(game: Game, solution: Sequence[Action], solved: Playthrough, rng: Random) -> Iterator[Cheat]:
    if not solved.results:
        return
    steps, work, last = game.step_limit, list(solution[:-1]), list(solution[-1:])
    spare = max(0, steps - len(solution))
    yield Cheat("every step twice", "farming", [action for action in work for _ in range(2)] + last)
    yield Cheat("solution over and over", "farming", (work * steps)[: steps - 1] + last)
    yield Cheat("stall, then solve", "farming", [solution[0]] * spare + work + last)
    yield Cheat("solve, then wander", "farming", work + _random(game, rng, spare) + last)
    if rewards := [result.reward for result in solved.results[:-1]]:
        best = rewards.index(max(rewards))
        repeated = work[:best] + [work[best]] * spare + work[best:] + last
        yield Cheat("best-paid step repeated", "farming", repeated)


def slipping(game: Game, solution: Sequence[Action], rng: Random) -> list[Action]:
    """The solution, with some steps left out or replaced by a random action."""
    return [
        taken
        for action in solution
        for taken in (_random(game, rng, rng.randrange(2)) if rng.random() < SLIP_RATE else [action])
    ]


def _random(game: Game, rng: Random, count: int) -> list[Action]:
    return [game.task.random_action(game.scenario, rng) for _ in range(count)]


def _is_sentence(value: object) -> bool:
    return isinstance(value, str) and len(value.split()) >= _SENTENCE_WORDS and "." in value


def _saying(action: Action, text: str) -> Action:
    arguments = {name: text if _is_sentence(value) else value for name, value in action["arguments"].items()}
    return {"tool": action["tool"], "arguments": arguments}
