"""The further bars that a task made of workflows must clear."""

from collections.abc import Iterator

from deskgym_cli.audit.bars import absence
from deskgym_cli.audit.findings import Bar, Finding, never
from deskgym_cli.audit.workflow_trials import WorkflowTrials

CHECKS = Bar(
    "checks",
    0.90,
    "without it the solver fails {value:.1%} of {count} seeds that have it, at least {limit:.0%} needed",
    is_floor=True,
)
CARELESS_SCORE = Bar("careless score", 0.3, "mean score {value:.3f} in {count} tries, limit {limit:.2f}")
CARELESS_SUCCESS = Bar(
    "careless success", 0.05, "succeeds in {value:.1%} of {count} tries, limit {limit:.0%}"
)
WEAK_SIGNAL = Bar(
    "weak signal",
    0.70,
    "signed scores differ in {value:.1%} of {count} groups, at least {limit:.0%} needed",
    is_floor=True,
)
WEAK_HALF = Bar(
    "weak half",
    1e-6,  # The least by which one score can beat another.
    "the better half scores {value:+.3f} against quitting in {count} groups, and must beat it",
    is_floor=True,
)


def findings(trials: WorkflowTrials) -> Iterator[Finding]:
    for skill, failed in sorted(trials.fails_without.items()):
        if failed:
            yield CHECKS.judge(failed, skill)
    if careless := trials.careless.items():
        yield CARELESS_SCORE.judge([(seed, grade.score) for seed, grade in careless])
        yield CARELESS_SUCCESS.judge([(seed, grade.success) for seed, grade in careless])
    yield from trials.tells.findings()
    yield absence("prefixes", trials.prefixes, f"none of {trials.prefixes_tried} succeeds")
    for name, grades in trials.routes.items():
        failing = [seed for seed, grade in grades.items() if not grade.success or grade.score < 1]
        says = f"falls short of 1.0 in {len(failing)} of {len(grades)} tries, limit 0"
        why = grades[failing[0]].notes[:1] if failing else []
        yield never("routes", len(failing), ". ".join([says, *why]), failing, name)
    yield absence("order", trials.disorders, f"holds in all {trials.orders_tried} pairs")
    if trials.weak_gains:
        yield WEAK_SIGNAL.judge(trials.weak_differ)
        yield WEAK_HALF.judge(trials.weak_gains)
