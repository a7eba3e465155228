"""The messages of the native socket and their limits. No I/O; docs/protocol.md is the manual."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Protocol, TypeVar

from msgspec import Meta, Raw, Struct, msgpack

from deskgym.errors import DeskgymError
from deskgym.results import Grade, StepResult, TaskInfo

SOCKET_PATH = "/v1/socket"
MAX_FRAME_BYTES = 8 * 2**20
MAX_CALLS_PER_FRAME = 4096
MAX_ACTION_BYTES = 128 * 2**10
MAX_ACTION_NESTING = 32
MAX_SCENARIO_BYTES = 256 * 2**10
CALL_OVERHEAD = 16  # Bytes: a call's id and array header, and its share of the frame's.
MAX_SEED = 2**63 - 1
KIN_CHARACTERS = 4
"""Episodes whose ids end in the same few characters go to the same worker, if it is keeping up."""

Split = Literal["train", "test"]
EpisodeId = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{16,64}\Z")]
Holder = Annotated[str, Meta(max_length=64)]
"""A random name for one resuming of an episode. Whoever reset the episode has the empty one."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What an episode starts from."""

    task: Annotated[str, Meta(max_length=200)]
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0
    split: Split = "train"
    options: dict[str, Any] = {}
    task_version: int | None = None
    """None asks for the service's own version."""
    scenario: str | None = None
    """The text of a user's scenario file, which then decides the task."""


class Move(Struct, array_like=True, frozen=True, forbid_unknown_fields=True, gc=False):
    """One step of a record."""

    action: str
    """JSON text."""
    outputs: tuple[str, ...] = ()
    """What models said during the step. A replay uses these, and asks no model."""


class Record(Struct, forbid_unknown_fields=True):
    """An episode is a pure function of this. It is also the answer to `Fetch`."""

    setup: Setup
    moves: list[Move]
    digest: str


class _Operation(Struct, tag_field="op", forbid_unknown_fields=True, omit_defaults=True):
    """Every operation is safe to send twice."""


class Open(_Operation, tag="open"):
    """Make sure that an episode exists and has made at least these moves.

    That one operation is a reset (no moves), a fork (a new id), a resume, and the rebuilding of an
    episode that the store has lost.
    """

    episode: EpisodeId
    setup: Setup
    moves: list[Move] = []
    digest: str | None = None
    """What the moves must replay to, if the caller knows."""
    known: Annotated[int, Meta(ge=0)] = 0
    """How many turns, the opening included, the caller already holds and need not be sent."""
    after: str | None = None
    """The digest of the stored turn that `moves` follow, for a record that is sent in parts."""
    holder: Holder = ""
    """Takes the episode over, and opens it again if another holder has closed it."""


class Step(_Operation, tag="step"):
    episode: EpisodeId
    digest: str | None
    """Of the turn that this action follows. None takes the step wherever the episode now is."""
    action: str
    """JSON text. Any other text is a bad move."""
    request: Annotated[str, Meta(max_length=32)] = ""
    """Names a step that has no digest, so that it is taken once however often it is sent."""
    history: str | None = None
    """As `Start` gave it."""


class Start(_Operation, tag="start"):
    """A reset for a caller that will keep no record, and so could not tell if the store went back.

    The episode is stamped with the store's history id. A call that gives that `history` is refused once the
    store has another, unless the episode is over.
    """

    episode: EpisodeId
    setup: Setup


class GetStatus(_Operation, tag="status"):
    episode: EpisodeId
    history: str


class GetBrief(_Operation, tag="brief"):
    episode: EpisodeId
    history: str


class GetSession(_Operation, tag="get_session"):
    """A session is a lasting name for the latest of a run of episodes."""

    episode: EpisodeId
    """The session's own id, which no episode may have. Calls are routed by this field."""


class SetSession(_Operation, tag="set_session"):
    episode: EpisodeId
    version: str
    """As `GetSession` gave it, so that a late copy of this call changes nothing."""
    current: Annotated[str, Meta(max_length=128)]


class GetGrade(_Operation, tag="grade"):
    episode: EpisodeId
    digest: str


class Fetch(_Operation, tag="fetch"):
    episode: EpisodeId


class Close(_Operation, tag="close"):
    """Does nothing to an episode that another holder has taken over."""

    episode: EpisodeId
    holder: Holder = ""
    keep: bool = False
    """Free the episode's place, but keep its moves for a while, for a caller that may resume it."""


class Describe(_Operation, tag="describe"):
    setup: Setup


class Solve(_Operation, tag="solve"):
    """Ask for the solver's actions, each as JSON text. Refused unless the operator allows it."""

    setup: Setup


class ListTasks(_Operation, tag="tasks"):
    pass


_WithoutRecord = Start | GetStatus | GetBrief | GetSession | SetSession
Operation = Open | Step | GetGrade | Fetch | Close | Describe | Solve | ListTasks | _WithoutRecord


class Turn(Struct, frozen=True, omit_defaults=True):
    """The answer to `Step`."""

    result: StepResult
    digest: str
    """Of the whole history, up to and including this result."""
    outputs: tuple[str, ...] = ()
    action: str | None = None
    """What went on the record, if that is not the text that was sent."""


class Opened(Struct, frozen=True):
    """The answer to `Open`."""

    task: str
    task_version: int
    turns: list[Turn]
    further_moves: list[Move]
    """Those that the episode has made beyond the caller's."""


class Started(Struct, frozen=True):
    """The answer to `Start`."""

    history: str
    info: TaskInfo
    opening: Turn


class Status(Struct, frozen=True):
    """The answer to `GetStatus`: where an episode stands, for its trainer."""

    task: str
    task_version: int
    split: Split
    seed: int
    step_count: int
    total_reward: float
    done: bool
    truncated: bool
    grade: Grade
    digest: str


class Brief(Struct, frozen=True):
    """The answer to `GetBrief`: an episode's tools and first observation."""

    info: TaskInfo
    observation: dict[str, Any]
    done: bool


class SessionState(Struct, frozen=True):
    """The answer to `GetSession`."""

    version: str
    current: str
    """As it was last set, or empty."""
    stale: bool
    """It was set under another history id, so a later setting may have been lost."""


class Fault(Struct, frozen=True):
    code: str
    message: str
    retryable: bool


class Call(Struct, array_like=True, forbid_unknown_fields=True, gc=False):
    """A frame from a client is a list of these. The gateway passes `operation` on undecoded."""

    id: int
    operation: Raw


class Reply(Struct, array_like=True, gc=False):
    """A frame from the gateway is a list of these, in any order."""

    id: int | None
    """None when a whole frame was refused."""
    fault: Fault | None
    value: Raw


NOTHING = Raw(msgpack.encode(None))


def refusal(call_id: int | None, error: DeskgymError) -> Reply:
    return Reply(call_id, Fault(error.code, str(error), error.retryable), NOTHING)


class _HasOperation(Protocol):
    operation: Raw


_CallT = TypeVar("_CallT", bound=_HasOperation)


def batched(calls: Iterable[_CallT], max_calls: int, max_bytes: int) -> Iterator[list[_CallT]]:
    """Runs of calls within both limits. A call that is larger than `max_bytes` goes alone."""
    batch: list[_CallT] = []
    size = 0
    for call in calls:
        needs = len(call.operation) + CALL_OVERHEAD
        if batch and (size + needs > max_bytes or len(batch) == max_calls):
            yield batch
            batch, size = [], 0
        batch.append(call)
        size += needs
    if batch:
        yield batch
