"""The deskgym client. Start with `connect`, or with `connect_blocking` where there is no event loop."""

from deskgym import errors
from deskgym.batch import Batch, BatchError
from deskgym.blocking import connect_blocking
from deskgym.episode import Episode
from deskgym.errors import DeskgymError
from deskgym.gym import Gym, connect
from deskgym.models import Action, Observation, State
from deskgym.results import Grade, StepResult, TaskInfo
from deskgym.rollouts import Policy
from deskgym.trajectory import Trajectory, Transition, read_trajectories

__all__ = [
    "Action",
    "Batch",
    "BatchError",
    "DeskgymError",
    "Episode",
    "Grade",
    "Gym",
    "Observation",
    "Policy",
    "State",
    "StepResult",
    "TaskInfo",
    "Trajectory",
    "Transition",
    "connect",
    "connect_blocking",
    "errors",
    "read_trajectories",
]
