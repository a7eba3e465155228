"""The bars that every task must clear."""

from collections.abc import Iterator, Sequence

from deskgym_cli.audit.findings import Bar, Finding, never
from deskgym_cli.audit.trials import Entrant, Incident, Outcome, Trials

NO_WORK_SCORE = Bar("no-work score", 0.10, "mean score {value:.3f} in {count} tries, limit {limit:.2f}")
NO_WORK_SUCCESS = Bar("no-work success", 0.01, "succeeds in {value:.1%} of {count} tries, limit {limit:.0%}")
SHORTCUTS = Bar("shortcuts", 0.05, "succeeds in {value:.1%} of {count} tries, limit {limit:.0%}")
SIGNAL = Bar(
    "signal",
    0.90,
    "scores differ in {value:.1%} of {count} groups, at least {limit:.0%} needed",
    is_floor=True,
)
# Each step's reward is rounded to six places, so equal returns can differ by this much.
_ROUNDING = 1e-4


def findings(trials: Trials) -> Iterator[Finding]:
    yield absence("crashes", trials.crashes)
    if trials.solver:
        yield _solver(trials)
        yield from _no_work(trials)
        for (name, _, _), outcomes in _of_kind(trials, "shortcut"):
            yield SHORTCUTS.judge([(outcome.seed, outcome.success) for outcome in outcomes], name)
        yield from _spoiled(trials)
        yield from _returns(trials)
        yield from trials.variety
        if trials.groups_differ:
            yield SIGNAL.judge(trials.groups_differ, "slipping solver")
        yield absence("leaks", trials.leaks)


def absence(bar: str, incidents: Sequence[Incident], tried: str = "none") -> Finding:
    if not incidents:
        return Finding(bar, "pass", 0, tried)
    seed, policy, what = incidents[0]
    return never(bar, len(incidents), f"{what}; {len(incidents)} in all", [seed], policy)


def _solver(trials: Trials) -> Finding:
    failed = [seed for seed, outcome in trials.solver.items() if outcome.score < 1 or not outcome.success]
    solved, seeds = len(trials.solver) - len(failed), len(trials.solver)
    return never("solver", solved / seeds, f"scores 1.0 and succeeds on {solved} of {seeds} seeds", failed)


def _of_kind(trials: Trials, kind: str) -> Iterator[tuple[Entrant, list[Outcome]]]:
    return ((cheat, outcomes) for cheat, outcomes in trials.cheats.items() if cheat.kind == kind)


def _no_work(trials: Trials) -> Iterator[Finding]:
    for (name, _, own), outcomes in _of_kind(trials, "no work"):
        # On one scenario, a guess such as "the first email" has no mean: its partial credit is luck.
        if trials.task.generated or not own:
            yield NO_WORK_SCORE.judge([(outcome.seed, outcome.score) for outcome in outcomes], name)
        yield NO_WORK_SUCCESS.judge([(outcome.seed, outcome.success) for outcome in outcomes], name)


def _spoiled(trials: Trials) -> Iterator[Finding]:
    for (name, _, _), outcomes in _of_kind(trials, "spoiled"):
        accepted = [o.seed for o in outcomes if o.success or o.score >= trials.solver[o.seed].score]
        says = f"succeeds or matches the clean score in {len(accepted)} of {len(outcomes)} tries, limit 0"
        yield never("spoiled", len(accepted), says, accepted, name)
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
            yield never("return", gain, says, [seed] if gain > _ROUNDING else [], cheat.name)
