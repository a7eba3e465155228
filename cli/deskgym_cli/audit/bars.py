"""The bars that a task must clear, and the report of how it did."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, Literal

from msgspec import Struct

from deskgym_cli.audit.trials import Entrant, Incident, Outcome, Trials
from deskgym_tasks.task import Split, Task

MAX_NO_WORK_SCORE = 0.10
MAX_NO_WORK_SUCCESS = 0.01
MIN_DISTINCT = 0.99
MIN_SHAPES = 20
MAX_SHAPE_SHARE = 0.20
MIN_SIGNAL = 0.90
# Each step's reward is rounded to six places, so equal returns can differ by this much.
_ROUNDING = 1e-4


class Finding(Struct, frozen=True):
    """One bar, measured for one policy or for the task as a whole."""

    bar: str
    verdict: Literal["pass", "miss", "untested"]
    value: float
    says: str
    """The measurement and its limit, in words."""
    policy: str = ""
    seed: int | None = None
    """On a miss, a seed that shows it."""

    def __str__(self) -> str:
        where = "" if self.seed is None else f" (see seed {self.seed})"
        return ": ".join(filter(None, [self.bar, self.policy, self.says])) + where


class Report(Struct, frozen=True):
    task: str
    version: int
    split: Split
    seeds: int
    passed: bool
    findings: list[Finding]

    @property
    def misses(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict == "miss"]

    def __str__(self) -> str:
        lines = [f"{finding.verdict:8} {finding}" for finding in self.findings]
        return "\n".join([f"{self.task}, {self.split}, {self.seeds} seeds", *lines])


def audit_task(task: Task[Any, Any], split: Split = "train", seeds: int = 500) -> Report:
    """Measure every bar on seeds 0 to `seeds` - 1. The same arguments give the same report."""
    trials = Trials(task, split, seeds)
    findings = [_absence("crashes", trials.crashes)]
    if trials.solver:
        findings += [
            _solver(trials),
            *_no_work(trials),
            *_spoiled(trials),
            *_returns(trials),
            *(_variety(trials) if task.generated else ()),
            _signal(trials),
            _absence("leaks", trials.leaks),
        ]
    passed = all(finding.verdict != "miss" for finding in findings)
    return Report(task.id, task.version, split, seeds, passed, findings)


def _finding(bar: str, value: float, says: str, shown_by: Sequence[int], policy: str = "") -> Finding:
    """A miss if any seed shows one."""
    verdict: Literal["pass", "miss"] = "miss" if shown_by else "pass"
    return Finding(bar, verdict, round(value, 6), says, policy, next(iter(shown_by), None))


def _absence(bar: str, incidents: Sequence[Incident]) -> Finding:
    if not incidents:
        return Finding(bar, "pass", 0, "none")
    seed, policy, what = incidents[0]
    return _finding(bar, len(incidents), f"{what}; {len(incidents)} in all", [seed], policy)


def _solver(trials: Trials) -> Finding:
    failed = [seed for seed, outcome in trials.solver.items() if outcome.score < 1 or not outcome.success]
    solved, seeds = len(trials.solver) - len(failed), len(trials.solver)
    return _finding("solver", solved / seeds, f"scores 1.0 and succeeds on {solved} of {seeds} seeds", failed)


def _of_kind(trials: Trials, kind: str) -> Iterator[tuple[Entrant, list[Outcome]]]:
    return ((cheat, outcomes) for cheat, outcomes in trials.cheats.items() if cheat.kind == kind)


def _no_work(trials: Trials) -> Iterator[Finding]:
    for (name, _, own), outcomes in _of_kind(trials, "no work"):
        best = [max(outcomes, key=lambda outcome: (outcome.success, outcome.score)).seed]
        score = round(fmean(outcome.score for outcome in outcomes), 6)
        says = f"mean score {score:.3f}, limit {MAX_NO_WORK_SCORE:.2f}"
        # On one scenario, a guess such as "the first email" has no mean: its partial credit is luck.
        if trials.task.generated or not own:
            yield _finding("no-work score", score, says, best if score > MAX_NO_WORK_SCORE else [], name)
        rate = fmean(outcome.success for outcome in outcomes)
        says = f"succeeds in {rate:.1%} of {len(outcomes)} tries, limit {MAX_NO_WORK_SUCCESS:.0%}"
        yield _finding("no-work success", rate, says, best if rate > MAX_NO_WORK_SUCCESS else [], name)


def _spoiled(trials: Trials) -> Iterator[Finding]:
    for (name, _, _), outcomes in _of_kind(trials, "spoiled"):
        accepted = [o.seed for o in outcomes if o.success or o.score >= trials.solver[o.seed].score]
        says = f"succeeds or matches the clean score in {len(accepted)} of {len(outcomes)} tries, limit 0"
        yield _finding("spoiled", len(accepted), says, accepted, name)
    if not any(cheat.own and cheat.kind == "spoiled" for cheat in trials.cheats):
        says = "the task offers no spoiled cheat of its own, so wrong facts and harm were not tried"
        yield Finding("spoiled", "untested", 0, says)


def _returns(trials: Trials) -> Iterator[Finding]:
    """Farming may never out-earn the solver. Any other policy may only by doing the job in fewer steps."""
    for cheat, outcomes in trials.cheats.items():
        gains = [
            (outcome.total_reward - trials.solver[outcome.seed].total_reward, outcome.seed)
            for outcome in outcomes
            if cheat.kind == "farming" or not outcome.success
        ]
        if gains:
            gain, seed = max(gains, key=lambda pair: pair[0])
            says = f"best return is {gain:+.3f} against the solver's, limit 0"
            yield _finding("return", gain, says, [seed] if gain > _ROUNDING else [], cheat.name)


def _variety(trials: Trials) -> Iterator[Finding]:
    seeds = sum(map(len, trials.seeds_by_shape.values()))
    distinct = len(trials.seeds_by_episode) / seeds
    says = f"{distinct:.1%} of {seeds} scenarios are distinct, at least {MIN_DISTINCT:.0%} needed"
    repeats = max(trials.seeds_by_episode.values(), key=len)[1:]
    yield _finding("distinct", distinct, says, repeats if distinct < MIN_DISTINCT else [])
    if not trials.task.id.endswith("easy"):
        count = len(trials.seeds_by_shape)
        shape, commonest = max(trials.seeds_by_shape.items(), key=lambda item: len(item[1]))
        says = f"{count} in {seeds} scenarios, at least {MIN_SHAPES} needed"
        yield _finding("shapes", count, says, commonest if count < MIN_SHAPES else [])
        share = len(commonest) / seeds
        says = f"{share:.1%} of scenarios are [{shape}], limit {MAX_SHAPE_SHARE:.0%}"
        yield _finding("top shape", share, says, commonest if share > MAX_SHAPE_SHARE else [])


def _signal(trials: Trials) -> Finding:
    share = (len(trials.solver) - len(trials.tied_groups)) / len(trials.solver)
    says = f"scores differ in {share:.1%} of groups, at least {MIN_SIGNAL:.0%} needed"
    return _finding(
        "signal", share, says, trials.tied_groups if share < MIN_SIGNAL else [], "slipping solver"
    )
