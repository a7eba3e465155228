"""Scripts that carry over from one scenario to another by naming ids only by where they were shown."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Self

from deskgym_tasks.actions import Action
from deskgym_workers.engine import Game, Position

_ID = re.compile(r"\b([A-Za-z]+[_-])[A-Za-z0-9]+\b")


class Slot(NamedTuple):
    """Stands for an id: `Slot("email_", 2)` is the third email id that the episode has shown."""

    prefix: str
    place: int


class Player(NamedTuple):
    """An episode that remembers the ids it has been shown, and nothing else."""

    game: Game
    position: Position
    shown: Mapping[str, tuple[str, ...]]
    actions: tuple[Action, ...] = ()

    @classmethod
    def start(cls, game: Game) -> Self:
        position, opening = game.start()
        return cls(game, position, _with_ids({}, opening.observation))

    def follow(self, script: Iterable[Action]) -> "Player":
        """Take each action whose slots can be filled, until the episode ends."""
        player = self
        for action in script:
            if player.position.done:
                break
            if filled := player._filled(action):
                position, result = self.game.step(player.position, filled)
                shown = _with_ids(player.shown, result.observation)
                player = Player(self.game, position, shown, (*player.actions, filled))
        return player

    def _filled(self, action: Action) -> Action | None:
        arguments = dict(action["arguments"])
        for name, value in arguments.items():
            if isinstance(value, Slot):
                ids = self.shown.get(value.prefix, ())
                if value.place >= len(ids):
                    return None
                arguments[name] = ids[value.place]
        return {"tool": action["tool"], "arguments": arguments}


def by_position(game: Game, actions: Iterable[Action]) -> list[Action]:
    """These actions, with a slot for each id that the game had shown by then."""
    player = Player.start(game)
    script: list[Action] = []
    for action in actions:
        arguments = {name: _slot(player, value) or value for name, value in action["arguments"].items()}
        script.append({"tool": action["tool"], "arguments": arguments})
        player = player.follow([action])
    return script


def sweep(action: Action, count: int) -> list[Action]:
    """One action on each of the first `count` ids of its kind, or nothing if it takes no id."""
    for name, value in action["arguments"].items():
        if isinstance(value, Slot):
            return [
                {"tool": action["tool"], "arguments": action["arguments"] | {name: Slot(value.prefix, place)}}
                for place in range(count)
            ]
    return []


def texts(value: Any) -> Iterator[str]:
    """Every value in JSON data, as text."""
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item)
    else:
        yield str(value)


def _slot(player: Player, value: object) -> Slot | None:
    found = _ID.fullmatch(value) if isinstance(value, str) else None
    if found and found[0] in player.shown.get(found[1], ()):
        return Slot(found[1], player.shown[found[1]].index(found[0]))
    return None


def _with_ids(shown: Mapping[str, tuple[str, ...]], observation: object) -> dict[str, tuple[str, ...]]:
    known = dict(shown)
    for prefix, found in _ids_in("\n".join(texts(observation))):
        if found not in (ids := known.get(prefix, ())):
            known[prefix] = (*ids, found)
    return known


@lru_cache(4096)  # The search is shown the same few observations again and again.
def _ids_in(text: str) -> list[tuple[str, str]]:
    return [(found[1], found[0]) for found in _ID.finditer(text)]
