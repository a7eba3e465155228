"""Every error has a stable `code` and says whether a retry can help.

A bad move by the agent is not here: that is an observation.
"""

from typing import ClassVar

_BY_CODE: dict[str, type["DeskgymError"]] = {}


class DeskgymError(Exception):
    code: ClassVar[str] = "error"
    retryable: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        _BY_CODE.setdefault(cls.code, cls)


class BadRequest(DeskgymError):
    """The caller asked for something that cannot be done. Nothing has changed."""

    code = "bad_request"


class MalformedFrame(BadRequest):
    code = "malformed_frame"


class TooLarge(BadRequest):
    code = "too_large"


class UnknownTask(BadRequest):
    code = "unknown_task"


class BadOption(BadRequest):
    code = "bad_option"


class Unauthorized(BadRequest):
    code = "unauthorized"


class NoModel(BadRequest):
    """The episode needs a model that the operator has not configured."""

    code = "no_model"


class BadScenario(BadRequest):
    code = "bad_scenario"


class UnknownEpisode(BadRequest):
    code = "unknown_episode"


class EpisodeFinished(BadRequest):
    code = "episode_finished"


class EpisodeClosed(BadRequest):
    code = "episode_closed"


class EpisodeLost(BadRequest):
    """The store may have forgotten steps of an episode whose record nobody holds. It has no grade."""

    code = "episode_lost"


class Conflict(BadRequest):
    """The episode is not where the caller believes it is."""

    code = "conflict"


class Busy(BadRequest):
    """An episode takes one call at a time."""

    code = "busy"


class BadRecord(BadRequest):
    """A checkpoint or trajectory cannot be read, or does not replay to its digest."""

    code = "bad_record"


class ServiceError(DeskgymError):
    """Our fault, not the agent's. It must never be turned into a reward."""

    code = "internal"


class VersionUnavailable(ServiceError):
    """The episode was made under other rules, or stored in another format, than this service has."""

    code = "version_unavailable"


class Unavailable(ServiceError):
    code = "unavailable"
    retryable = True


class StoreUnavailable(Unavailable):
    code = "store_unavailable"


class ModelUnavailable(Unavailable):
    """The judge or the customer's model is down, or answers nonsense. The episode is as it was."""

    code = "model_unavailable"


class Pending(Unavailable):
    """This very step is already waiting for a model."""

    code = "pending"


class Overloaded(Unavailable):
    code = "overloaded"


def from_code(code: str, message: str) -> DeskgymError:
    return _BY_CODE.get(code, ServiceError)(message)
