"""Searches for the one script that scores best across scenarios, as a lazy policy would."""

from collections import Counter
from collections.abc import Sequence
from math import fsum

from deskgym_cli.audit.scripts import Player, by_position, sweep
from deskgym_tasks.actions import Action
from deskgym_workers.engine import Game

SEARCH_SEEDS = 48
_WHOLE_SOLUTIONS = 4
_COMMONEST = 24
_SWEEPS = 12
_ROUNDS = 5
# Playing every part on every seed is slow, so a heat on a few seeds picks the ones that are worth it.
_HEAT_SEEDS = 6
_FINALISTS = 6

Script = list[Action]


def best_script(games: Sequence[Game]) -> Script:
    """Build a script greedily from parts of half of the games' solutions, scoring it on the other half."""
    donors, judges = games[::2], games[1::2]
    literal = [game.task.solve(game.scenario) for game in donors]
    slotted = [by_position(game, solution) for game, solution in zip(donors, literal, strict=True)]
    parts = _parts([*literal[:_WHOLE_SOLUTIONS], *slotted[:_WHOLE_SOLUTIONS]], [*literal, *slotted], games[0])
    # A look pays nothing at once, so a greedy search would never open with the one that shows the ids.
    script = _usual_opening(slotted)
    players = [Player.start(game).follow(script) for game in judges]
    for _ in range(_ROUNDS):
        finalists = _ranked(parts, players[:_HEAT_SEEDS])[:_FINALISTS]
        part = _ranked(finalists, players)[0]
        after = [player.follow(part) for player in players]
        if _total(after) <= _total(players):
            break
        script, players = script + part, after
    return script


def _ranked(parts: list[Script], players: list[Player]) -> list[Script]:
    return sorted(parts, key=lambda part: (-_total([player.follow(part) for player in players]), len(part)))


def _parts(whole: list[Script], solutions: list[Script], game: Game) -> list[Script]:
    steps = game.step_limit
    sweeps = [[swept[0] for action in s if (swept := sweep(action, 1))] for s in solutions]
    return _distinct(
        [
            *([action] for action in _commonest(solutions, _COMMONEST)),
            *(sweep(action, steps) for action in _commonest(sweeps, _SWEEPS)),
            *(solution[:-1] for solution in whole),
            *whole,
        ]
    )


def _usual_opening(solutions: list[Script]) -> Script:
    """The actions, short of the last, that most solutions take."""
    counts = Counter(key for solution in solutions for key in {repr(action): None for action in solution})
    return [action for action in solutions[0][:-1] if 2 * counts[repr(action)] > len(solutions)]


def _commonest(scripts: list[Script], count: int) -> Script:
    actions = {repr(action): action for script in scripts for action in script}
    counts = Counter(repr(action) for script in scripts for action in script)
    return [actions[key] for key, _ in counts.most_common(count)]


def _distinct(scripts: list[Script]) -> list[Script]:
    return list({repr(script): script for script in scripts}.values())


def _total(players: list[Player]) -> float:
    return fsum(player.position.score for player in players)
