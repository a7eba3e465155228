"""What a run's trajectories show, and how two runs differ. Failed episodes are counted and never scored."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

from deskgym.errors import BadRecord
from deskgym.estimates import estimate, pass_at_k, pass_hat_k
from deskgym.trajectory import Trajectory

_LEAST = {"score": 0.0, "signed_score": -1.0, "success": 0.0}
"""The figures that get an interval. Each is at most 1."""


class _Outcome(NamedTuple):
    score: float
    signed_score: float
    success: bool
    total_reward: float
    steps: int
    bad_moves: int
    truncated: bool
    ending: str | None
    finish_reasons: Counter[str]
    harm: list[str]
    breakdown: dict[str, float]
    role_rewards: dict[str, float]
    skills: dict[str, bool]

    @classmethod
    def of(cls, t: Trajectory) -> "_Outcome":
        return cls(
            score=t.score or 0.0,
            signed_score=t.signed_score or 0.0,
            success=bool(t.success),
            total_reward=t.total_reward,
            steps=len(t.steps),
            bad_moves=sum(bool(step.observation.get("error")) for step in t.steps),
            truncated=t.truncated,
            ending=t.ending,
            finish_reasons=Counter(step.finish_reason for step in t.steps if step.finish_reason),
            harm=t.harm,
            breakdown=t.breakdown,
            role_rewards=t.role_rewards,
            skills=t.skills,
        )


class _Case(NamedTuple):
    """One scenario, under one set of options: what the trials of a group share."""

    task: str
    level: int | None
    draw: tuple[str, int] | None
    """The split and the seed. None for a fixed story or a file, which is the same whatever they are."""
    options: str
    scenario: str | None

    @classmethod
    def of(cls, t: Trajectory) -> "_Case":
        # The reward option changes no observation and no score, so it does not part two trials.
        apart = ("reward",) if t.level is None else ("reward", "level")
        options = {name: str(value).lower() for name, value in t.options.items() if name not in apart}
        draw = (t.split, t.seed) if t.generated and t.scenario is None else None
        return cls(t.task, t.level, draw, json.dumps(options, sort_keys=True), t.scenario)


class Run:
    """The outcomes of some trajectories, without their text, so that a file of any size fits."""

    def __init__(self, trajectories: Iterable[Trajectory] = ()) -> None:
        self.versions: dict[str, int] = {}
        self.groups: defaultdict[_Case, list[_Outcome]] = defaultdict(list)
        self.failures: defaultdict[_Case, Counter[str]] = defaultdict(Counter)
        for trajectory in trajectories:
            self.add(trajectory)

    def add(self, t: Trajectory) -> None:
        if t.status == "failed" or t.score is None:
            self.failures[_Case.of(t)][t.error.code if t.error else "unknown"] += 1
            return
        _require_one_version(t.task, self.versions.setdefault(t.task, t.task_version or 0), t.task_version)
        self.groups[_Case.of(t)].append(_Outcome.of(t))

    def report(self) -> dict[str, Any]:
        """As `deskgym report --json` prints it."""
        return _rows(list(self.groups | self.failures), self._row)

    def _row(self, cases: Sequence[_Case]) -> dict[str, Any]:
        failures = _total(self.failures[case] for case in cases if case in self.failures)
        return _summary([self.groups[case] for case in cases if case in self.groups], failures)


def compare(before: Run, after: Run) -> dict[str, Any]:
    """The change on the seeds that both runs finished. Pairing cancels each seed's difficulty."""
    if not before.groups.keys() & after.groups.keys():
        raise BadRecord("the two runs share no finished episode with the same task, split, seed and options")
    for task in before.versions.keys() & after.versions.keys():
        _require_one_version(task, before.versions[task], after.versions[task])
    return _rows(list(before.groups | after.groups), lambda cases: _change(cases, before, after))


def _rows(cases: Sequence[_Case], row: Callable[[Sequence[_Case]], dict[str, Any]]) -> dict[str, Any]:
    """A row for all the cases, for each task's, and within that for each level's."""
    tasks = {
        task: row(own) | {"levels": {str(level): row(each) for level, each in _by("level", own)}}
        for task, own in _by("task", cases)
    }
    return {"tasks": tasks, "overall": row(cases)}


def _by(field: str, cases: Iterable[_Case]) -> list[tuple[Any, list[_Case]]]:
    alike = defaultdict(list)
    for case in cases:
        if (value := getattr(case, field)) is not None:
            alike[value].append(case)
    return sorted(alike.items())


def _summary(groups: Sequence[Sequence[_Outcome]], failures: dict[str, int]) -> dict[str, Any]:
    outcomes = list(chain.from_iterable(groups))
    wins = [[outcome.success for outcome in group] for group in groups]
    harms = Counter(kind for outcome in outcomes for kind in dict.fromkeys(outcome.harm))
    failed = sum(failures.values())
    row: dict[str, Any] = {"episodes": len(outcomes) + failed, "failed": failed, "seeds": len(groups)}
    for field, least in _LEAST.items():
        row |= _with_interval(field, [[getattr(each, field) for each in group] for group in groups], least)
    return row | {
        "pass_at_k": pass_at_k(wins),
        "pass_hat_k": pass_hat_k(wins),
        **{
            field: fmean(getattr(outcome, field) for outcome in outcomes) if outcomes else None
            for field in ("total_reward", "steps", "bad_moves", "truncated")
        },
        "breakdown": _means(outcome.breakdown for outcome in outcomes),
        "role_rewards": _means(outcome.role_rewards for outcome in outcomes),
        "harm": {kind: count / len(outcomes) for kind, count in sorted(harms.items())},
        "skills": _skills(groups),
        "endings": _total({outcome.ending: 1} for outcome in outcomes if outcome.ending),
        "finish_reasons": _total(outcome.finish_reasons for outcome in outcomes),
        "failures": failures,
    }


def _skills(groups: Sequence[Sequence[_Outcome]]) -> dict[str, Any]:
    """Each over the episodes that called for it."""
    found: dict[str, Any] = {}
    for name in sorted({name for group in groups for outcome in group for name in outcome.skills}):
        tries = [own for group in groups if (own := [o.skills[name] for o in group if name in o.skills])]
        found[name] = {"episodes": sum(map(len, tries)), **_with_interval("handled", tries)}
    return found


def _change(cases: Sequence[_Case], before: Run, after: Run) -> dict[str, Any]:
    paired = [case for case in cases if case in before.groups and case in after.groups]
    change: dict[str, Any] = {"pairs": len(paired), "unpaired": len(cases) - len(paired)}
    for field, least in _LEAST.items():
        old, new = (
            [fmean(getattr(outcome, field) for outcome in run.groups[case]) for case in paired]
            for run in (before, after)
        )
        change[field] = {
            "before": fmean(old) if paired else None,
            "after": fmean(new) if paired else None,
            **_with_interval(
                "change", [[b - a] for a, b in zip(old, new, strict=True)], least - 1, 1 - least
            ),
        }
    return change


def _with_interval(
    name: str, groups: Sequence[Sequence[float]], least: float = 0.0, most: float = 1.0
) -> dict[str, Any]:
    mean, *interval = estimate(groups, least, most) if groups else (None,)
    return {name: mean, f"{name}_interval": interval or None}


def _total(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for each in filter(None, counts):
        total.update(each)
    return dict(sorted(total.items()))


def _means(parts: Iterable[Mapping[str, float]]) -> dict[str, float]:
    """Each over the episodes that have it."""
    values = defaultdict(list)
    for part in parts:
        for name, value in part.items():
            values[name].append(value)
    return {name: fmean(each) for name, each in values.items()}


def _require_one_version(task: str, one: int, other: int | None) -> None:
    if one != (other or 0):
        raise BadRecord(f"versions {one} and {other} of {task} have different rules; their scores do not mix")
