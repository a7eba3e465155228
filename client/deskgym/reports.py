"""What a run's trajectories show, and how two runs differ. Failed episodes are counted and never scored."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

from deskgym.errors import BadRecord
from deskgym.estimates import estimate, pass_at_k, pass_hat_k
from deskgym.trajectory import Trajectory


class _Outcome(NamedTuple):
    score: float
    success: bool
    total_reward: float
    steps: int
    bad_moves: int
    truncated: bool
    harm: list[str]
    breakdown: dict[str, float]
    role_rewards: dict[str, float]


class _Case(NamedTuple):
    """What the trials of one group share."""

    task: str
    split: str
    seed: int
    options: str
    scenario: str | None


class Run:
    """The outcomes of some trajectories, without their text, so that a file of any size fits."""

    def __init__(self, trajectories: Iterable[Trajectory] = ()) -> None:
        self.versions: dict[str, int] = {}
        self.groups: defaultdict[_Case, list[_Outcome]] = defaultdict(list)
        self.failures: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for trajectory in trajectories:
            self.add(trajectory)

    def add(self, t: Trajectory) -> None:
        if t.status == "failed" or t.score is None:
            self.failures[t.task][t.error.code if t.error else "unknown"] += 1
            return
        _require_one_version(t.task, self.versions.setdefault(t.task, t.task_version or 0), t.task_version)
        # The reward option changes no observation and no score, so it does not part two trials.
        options = {name: str(value).lower() for name, value in t.options.items() if name != "reward"}
        case = _Case(t.task, t.split, t.seed, json.dumps(options, sort_keys=True), t.scenario)
        bad_moves = sum(bool(step.observation.get("error")) for step in t.steps)
        facts = (t.score, bool(t.success), t.total_reward, len(t.steps), bad_moves, t.truncated)
        self.groups[case].append(_Outcome(*facts, t.harm, t.breakdown, t.role_rewards))

    def report(self) -> dict[str, Any]:
        """As `deskgym report --json` prints it."""
        by_task = _by_task(self.groups)
        tasks = {
            task: _summary([self.groups[case] for case in by_task[task]], self.failures.get(task, Counter()))
            for task in sorted({*by_task, *self.failures})
        }
        overall = _summary(list(self.groups.values()), sum(self.failures.values(), Counter()))
        return {"tasks": tasks, "overall": overall}


def compare(before: Run, after: Run) -> dict[str, Any]:
    """The change on the seeds that both runs finished. Pairing cancels each seed's difficulty."""
    if not before.groups.keys() & after.groups.keys():
        raise BadRecord("the two runs share no finished episode with the same task, split, seed and options")
    for task in before.versions.keys() & after.versions.keys():
        _require_one_version(task, before.versions[task], after.versions[task])
    cases = list(before.groups | after.groups)
    tasks = {task: _change(own, before, after) for task, own in sorted(_by_task(cases).items())}
    return {"tasks": tasks, "overall": _change(cases, before, after)}


def _summary(groups: Sequence[Sequence[_Outcome]], failures: Counter[str]) -> dict[str, Any]:
    outcomes = list(chain.from_iterable(groups))
    wins = [[outcome.success for outcome in group] for group in groups]
    harms = Counter(kind for outcome in outcomes for kind in dict.fromkeys(outcome.harm))
    return {
        "episodes": len(outcomes) + failures.total(),
        "failed": failures.total(),
        "seeds": len(groups),
        **_with_interval("score", [[outcome.score for outcome in group] for group in groups]),
        **_with_interval("success", wins),
        "pass_at_k": pass_at_k(wins),
        "pass_hat_k": pass_hat_k(wins),
        **{
            field: fmean(getattr(outcome, field) for outcome in outcomes) if outcomes else None
            for field in ("total_reward", "steps", "bad_moves", "truncated")
        },
        "breakdown": _means(outcome.breakdown for outcome in outcomes),
        "role_rewards": _means(outcome.role_rewards for outcome in outcomes),
        "harm": {kind: count / len(outcomes) for kind, count in sorted(harms.items())},
        "failures": dict(sorted(failures.items())),
    }


def _change(cases: Sequence[_Case], before: Run, after: Run) -> dict[str, Any]:
    paired = [case for case in cases if case in before.groups and case in after.groups]
    change: dict[str, Any] = {"pairs": len(paired), "unpaired": len(cases) - len(paired)}
    for field in ("score", "success"):
        old, new = (
            [fmean(getattr(outcome, field) for outcome in run.groups[case]) for case in paired]
            for run in (before, after)
        )
        change[field] = {
            "before": fmean(old) if paired else None,
            "after": fmean(new) if paired else None,
            **_with_interval("change", [[b - a] for a, b in zip(old, new, strict=True)], least=-1.0),
        }
    return change


def _with_interval(name: str, groups: Sequence[Sequence[float]], least: float = 0.0) -> dict[str, Any]:
    mean, *interval = estimate(groups, least) if groups else (None,)
    return {name: mean, f"{name}_interval": interval or None}


def _means(parts: Iterable[Mapping[str, float]]) -> dict[str, float]:
    """Each over the episodes that have it."""
    values = defaultdict(list)
    for part in parts:
        for name, value in part.items():
            values[name].append(value)
    return {name: fmean(each) for name, each in values.items()}


def _by_task(cases: Iterable[_Case]) -> defaultdict[str, list[_Case]]:
    by_task = defaultdict(list)
    for case in cases:
        by_task[case.task].append(case)
    return by_task


def _require_one_version(task: str, one: int, other: int | None) -> None:
    if one != (other or 0):
        raise BadRecord(f"versions {one} and {other} of {task} have different rules; their scores do not mix")
