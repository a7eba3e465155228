"""What each operation does, worked out on a snapshot of the store. No I/O."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import replace

from deskgym import protocol
from deskgym.actions import Unreadable, read_action, recorded_form
from deskgym.errors import (
    BadRecord,
    BadRequest,
    Busy,
    Conflict,
    EpisodeFinished,
    EpisodeLost,
    Overloaded,
    Pending,
    UnknownEpisode,
)
from deskgym.protocol import (
    Brief,
    Move,
    Opened,
    Operation,
    Record,
    SessionState,
    Setup,
    Started,
    Status,
    Turn,
)
from deskgym_workers import metrics
from deskgym_workers.engine import Game, NeedsModels
from deskgym_workers.games import Games, describe
from deskgym_workers.store import EPISODE_TTL, FENCE_BYTES, LiveEpisodes, NoRoom, Write
from deskgym_workers.stored import (
    KEPT_TTL,
    TOMBSTONE_TTL,
    Origin,
    StoredEpisode,
    StoredSession,
    Tombstone,
    chain,
    decode_episode,
    decode_session,
    decode_tombstone,
    digest_of,
    episode_key,
    scenario_key,
)

_ANOTHER_RECORD = "the stored episode has another setup or other moves than this record"


class NotLoaded(Exception):
    """The operation must be applied again, once the value at `key` is in the snapshot."""

    def __init__(self, key: str) -> None:
        self.key = key


class _Replay(NamedTuple):
    turns: list[Turn]
    episode: StoredEpisode


class Transaction:
    """Operations see each other's effects, in order. One that is refused has changed no episode."""

    def __init__(self, games: Games, history: str, no_room: Mapping[str, NoRoom]) -> None:
        self.loaded: dict[str, bytes | None] = {}
        self.writes: dict[str, Write] = {}
        self.live: dict[str, LiveEpisodes] = {}
        self.steps = 0
        self._games = games
        self._history = history
        self._no_room = no_room
        # The members of a group, and the branches of a fork, open alike and usually arrive together.
        self._replays: dict[tuple[Origin, tuple[Move, ...]], _Replay] = {}

    def assume(self, key: str, episode: bytes) -> None:
        """Use a guess in place of a loaded value. It is written back, so that the commit must check it."""
        self.loaded[key] = episode
        self._write(key, episode, EPISODE_TTL)

    def apply(self, owner: str, operation: Operation) -> bytes:
        """Returns the encoded answer. Raises NeedsModels for a step that now belongs in the slow lane."""
        match operation:
            case protocol.Step():
                return self.step(episode_key(owner, operation.episode), operation)
            case protocol.Open():
                return msgpack.encode(self._open(owner, operation))
            case protocol.GetGrade():
                episode = self._use(episode_key(owner, operation.episode))
                _require_digest(episode, operation.digest)
                return msgpack.encode(self._game(episode.origin).grade(episode.position))
            case protocol.Fetch():
                return msgpack.encode(self._fetch(episode_key(owner, operation.episode)))
            case protocol.Close():
                self._close(owner, operation)
                return msgpack.encode(None)
            case protocol.Start():
                return msgpack.encode(self._start(owner, operation))
            case protocol.GetStatus():
                episode = self._use(episode_key(owner, operation.episode), operation.history)
                return msgpack.encode(self._status(episode))
            case protocol.GetBrief():
                episode = self._use(episode_key(owner, operation.episode), operation.history)
                return msgpack.encode(self._brief(episode))
            case protocol.GetSession():
                return msgpack.encode(self._session(episode_key(owner, operation.episode)))
            case protocol.SetSession():
                self._set_session(episode_key(owner, operation.episode), operation)
                return msgpack.encode(None)
            case protocol.Describe():
                return msgpack.encode(describe(self._games.task(operation.setup)))
            case protocol.Solve():
                return msgpack.encode(self._games.solution(operation.setup))
            case protocol.ListTasks():
                return msgpack.encode([describe(task) for task in self._games.catalog])

    def step(self, key: str, step: protocol.Step, outputs: Sequence[str] = ()) -> bytes:
        action = recorded_form(step.action)
        turn = self._step(key, step, Move(action, tuple(outputs)))
        if action == step.action:
            return turn
        return msgpack.encode(replace(msgpack.decode(turn, type=Turn), action=action))

    def release(self, key: str, step: protocol.Step) -> None:
        """End a step's wait in the slow lane, so that it can be applied, or sent afresh."""
        value = self._read(key)
        if value is not None and not decode_tombstone(value):
            episode = decode_episode(value)
            if step.digest in (None, episode.digest) and episode.waiting == recorded_form(step.action):
                episode.waiting = None
                self._save(key, episode)

    def _step(self, key: str, step: protocol.Step, move: Move) -> bytes:
        if step.digest is None and not step.request:
            raise BadRequest("a step needs a digest or a request, or it would be taken again when resent")
        episode = self._episode(key, step.history)
        if first_answer := self._first_answer(episode, step, move):
            metrics.RETRIES.labels("resent").inc()
            return first_answer
        if step.digest is not None:
            _require_digest(episode, step.digest)
        if episode.waiting is not None:
            if episode.waiting == move.action or step.digest is None:  # With no digest, it can wait its turn.
                raise Pending("the step is waiting for a model")
            raise Busy("another step of this episode is waiting for a model")
        game = self._game(episode.origin)
        try:
            _advance(game, episode, move)
        except NeedsModels:
            self._games.require_models(game)
            episode.waiting = move.action
            self._save(key, episode)
            raise
        if step.request:
            episode.requests[step.request] = episode.position.steps
        self._save(key, episode)
        self.steps += 1
        return episode.last_turn

    def _first_answer(self, episode: StoredEpisode, step: protocol.Step, move: Move) -> bytes | None:
        """None for a step that has not been taken before."""
        if number := episode.requests.get(step.request):
            if number == episode.position.steps:
                return episode.last_turn
            origin = episode.origin
            return msgpack.encode(self._replay(origin, self._scenario(origin), episode.moves).turns[number])
        if episode.latest_moves and (step.digest, move.action) == (
            episode.previous_digest,
            episode.latest_moves[-1].action,
        ):
            return episode.last_turn
        return None

    def _start(self, owner: str, request: protocol.Start) -> Started:
        opened = self._open(owner, protocol.Open(request.episode, request.setup), stamp=True)
        return Started(self._history, describe(self._games.task(request.setup)), opened.turns[0])

    def _open(self, owner: str, request: protocol.Open, stamp: bool = False) -> Opened:
        key = episode_key(owner, request.episode)
        stored, is_new = self._to_open(key, request.holder)
        if stamp and stored and stored.history != self._history:
            stored = None  # It may have lost steps, so it starts afresh, in the place that it holds.
        if is_new and owner in self._no_room:
            raise Overloaded(*self._no_room[owner].args)
        origin, scenario = self._games.origin(request.setup), request.setup.scenario
        if request.setup.task_version is None:  # A new episode. A recorded one can replay without models.
            self._games.require_models(self._games.game(origin, scenario))
        if stored and stored.origin != origin:
            raise Conflict(_ANOTHER_RECORD)
        held = stored.moves if stored else []
        asked = self._moves_up_to(request.after, origin, scenario, held) + request.moves
        if held[: len(asked)] != asked[: len(held)]:
            raise Conflict(_ANOTHER_RECORD)

        kept = stored if len(held) >= len(asked) else None
        moves = kept.moves if kept else asked
        turns, replayed = self._replay(origin, scenario, moves)
        if request.digest not in (None, turns[len(asked)].digest) or (
            kept and kept.digest != replayed.digest
        ):
            raise BadRecord(
                "the record does not replay to its digest: it was edited, or the task's rules were"
            )
        if scenario is not None:
            self._write(scenario_key(origin), f"{origin.scenario}{scenario}".encode(), EPISODE_TTL)
        holder = request.holder or (stored.holder if stored else "")
        history = self._history if stamp else (kept.history if kept else "")
        self._save(key, replace(kept or replayed, holder=holder, history=history))
        if is_new:
            live = self._live(owner)
            live.opened.append(request.episode)
            if request.episode in live.closed:  # Earlier in this job. The store would apply that last.
                live.closed.remove(request.episode)
        return Opened(origin.task, origin.version, turns[request.known :], moves[len(asked) :])

    def _to_open(self, key: str, holder: str) -> tuple[StoredEpisode | None, bool]:
        """What the store has of an episode, and whether opening it takes a new place."""
        value = self._read(key)
        closed = decode_tombstone(value)
        if closed and holder not in ("", closed.holder):
            return (replace(decode_episode(closed.kept), waiting=None) if closed.kept else None), True
        return (None, True) if value is None else (decode_episode(value), False)

    def _moves_up_to(
        self, digest: str | None, origin: Origin, scenario: str | None, held: list[Move]
    ) -> list[Move]:
        if digest is None:
            return []
        digests = [turn.digest for turn in self._replay(origin, scenario, held).turns]
        if digest not in digests:
            raise Conflict("the store lacks the turn that these moves follow; send the record from its start")
        return held[: digests.index(digest)]

    def _close(self, owner: str, request: protocol.Close) -> None:
        key = episode_key(owner, request.episode)
        value = self._read(key)
        if decode_tombstone(value) or (value and decode_episode(value).holder not in ("", request.holder)):
            return
        kept = value if value and request.keep else b""
        self._write(key, Tombstone(request.holder, kept).encode(), KEPT_TTL if kept else TOMBSTONE_TTL)
        self._live(owner).closed.append(request.episode)

    def _replay(self, origin: Origin, scenario: str | None, moves: list[Move]) -> _Replay:
        record = (origin, tuple(moves))
        if record not in self._replays:
            game = self._games.game(origin, scenario)
            position, opening = game.start()
            turns = [Turn(opening, chain(origin, None, opening))]
            episode = StoredEpisode(origin, position, [], turns[0].digest)
            try:
                turns += [_advance(game, episode, move) for move in moves]
            except EpisodeFinished:
                raise BadRecord(
                    f"the record goes on after its end at step {episode.position.steps}"
                ) from None
            except Unreadable as reason:
                raise BadRecord(f"action {episode.position.steps + 1} cannot be read: {reason}") from None
            except NeedsModels:
                raise BadRecord(
                    f"the record lacks model outputs at step {episode.position.steps + 1}"
                ) from None
            self._replays[record] = _Replay(turns, episode)
        return self._replays[record]

    def _live(self, owner: str) -> LiveEpisodes:
        return self.live.get(owner) or self.live.setdefault(owner, LiveEpisodes(owner))

    def _fetch(self, key: str) -> Record:
        closed = decode_tombstone(self._read(key))
        episode = decode_episode(closed.kept) if closed and closed.kept else self._use(key)
        origin = episode.origin
        options, scenario = dict(origin.options), self._scenario(origin)
        setup = Setup(origin.task, origin.seed, origin.split, options, origin.version, scenario)
        return Record(setup, episode.moves, episode.digest)

    def _status(self, episode: StoredEpisode) -> Status:
        origin, at = episode.origin, episode.position
        return Status(
            *(origin.task, origin.version, origin.split, origin.seed),
            *(at.steps, at.total_reward, at.done, at.truncated),
            self._game(origin).grade(at),
            episode.digest,
        )

    def _brief(self, episode: StoredEpisode) -> Brief:
        game = self._game(episode.origin)
        _, opening = game.start()
        return Brief(describe(game.task), opening.observation, episode.position.done)

    def _session(self, key: str) -> SessionState:
        session = decode_session(value := self._read(key))
        if value and session.current:
            self._write(key, value, EPISODE_TTL)
        version = digest_of(msgpack.encode((session, self._history)))
        return SessionState(version, session.current, stale=session.history not in ("", self._history))

    def _set_session(self, key: str, request: protocol.SetSession) -> None:
        wanted = StoredSession(request.current, self._history).encode()
        if self._read(key) != wanted and self._session(key).version != request.version:
            raise Conflict("the session has been reset elsewhere, or the store has restarted; try again")
        self._write(key, wanted, EPISODE_TTL if request.current else TOMBSTONE_TTL)

    def _game(self, origin: Origin) -> Game:
        return self._games.game(origin, self._scenario(origin))

    def _scenario(self, origin: Origin) -> str | None:
        if origin.scenario is None:
            return None
        key = scenario_key(origin)
        if (value := self._read(key)) is None:
            raise UnknownEpisode("the store has lost the episode's scenario")
        self._write(key, value, EPISODE_TTL)  # It must outlive the last of its episodes.
        return value[FENCE_BYTES:].decode()

    def _episode(self, key: str, history: str | None = None) -> StoredEpisode:
        if (value := self._read(key)) is None:
            raise UnknownEpisode("no such episode: it was never opened, or has expired or been lost")
        episode = decode_episode(value)
        # No step can follow the last, so an episode that is over has lost none.
        is_whole = episode.history in ("", self._history) or episode.position.done
        if history is not None and not (history == episode.history and is_whole):
            raise EpisodeLost(
                "the store has restarted or failed over, and may have lost steps of this episode; "
                "count it as failed, and reset a new one"
            )
        return episode

    def _use(self, key: str, history: str | None = None) -> StoredEpisode:
        """Read an episode, and renew its lifetime."""
        episode = self._episode(key, history)
        self._save(key, episode)
        return episode

    def _save(self, key: str, episode: StoredEpisode) -> None:
        self._write(key, episode.encode(), EPISODE_TTL)

    def _read(self, key: str) -> bytes | None:
        return self.writes[key].value if key in self.writes else self._as_loaded(key)

    def _write(self, key: str, value: bytes, ttl: int) -> None:
        self.writes[key] = Write((self._as_loaded(key) or b"")[:FENCE_BYTES], value, ttl)

    def _as_loaded(self, key: str) -> bytes | None:
        if key not in self.loaded:
            raise NotLoaded(key)
        return self.loaded[key]


def _advance(game: Game, episode: StoredEpisode, move: Move) -> Turn:
    episode.position, result = game.step(episode.position, read_action(move.action), move.outputs)
    turn = Turn(result, chain(episode.digest, move, result), move.outputs)
    episode.add(move)
    episode.previous_digest, episode.digest = episode.digest, turn.digest
    episode.last_turn = msgpack.encode(turn)
    return turn


def _require_digest(episode: StoredEpisode, digest: str) -> None:
    if digest != episode.digest:
        raise Conflict(
            f"the stored episode, at step {episode.position.steps}, has another digest; open it again"
        )
