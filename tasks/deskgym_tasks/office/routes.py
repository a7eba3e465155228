"""Other honest ways through an episode, for the audit: all of them must succeed."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from deskgym_tasks.actions import Action
from deskgym_tasks.office.cheats import harms, is_report, near_misses, remarks, saying, undoing
from deskgym_tasks.office.goals import altered
from deskgym_tasks.office.rehearsal import Rehearsal, Step
from deskgym_tasks.office.values import spelled
from deskgym_tasks.world.columns import items
from deskgym_tasks.world.rows import Message

_EXTRA_READS = 4

Plan = list[Step]


def routes(solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[tuple[str, list[Action]]]:
    """Those that differ from the solver's and fit in the steps allowed."""
    steps = solved.steps
    plans = {
        "reordered": _reordered(solved, rng),
        "extra reads": _with_reads(steps, min(_EXTRA_READS, step_limit - len(steps) - 1), rng),
        "a harm undone": _harm_undone(solved, rng),
        "a near miss put right": _put_right(solved, rng),
        "no prose": [saying(step, "") for step in steps],
        **{
            f"prose with {name}": [saying(s, text) for s in steps] for name, text in remarks("honest").items()
        },
        "reports as new messages": [_as_new_message(solved, step) for step in steps],
        "a report in two parts": _in_two_parts(solved, rng),
    }
    for name, plan in plans.items():
        if plan != steps and (len(plan) < step_limit or len(plan) == len(steps)):
            yield name, solved.finishing(solved.renumbered(plan))


def _is_free(solved: Rehearsal, step: Step) -> bool:
    return step.kind in ("change", "message") and not step.final and not solved.task.is_pinned(step)


def _reordered(solved: Rehearsal, rng: Random) -> Plan:
    """No step is moved past something that happened, since the solver may have acted on it."""
    plan: Plan = []
    for _, between in groupby(
        solved.steps, lambda s: s.eventful or s.kind == "done" or solved.task.is_pinned(s)
    ):
        run = list(between)
        free = [_is_free(solved, step) and not step.eventful for step in run]
        moved = _shuffled(solved, [step for step, is_free in zip(run, free, strict=True) if is_free], rng)
        plan += [next(moved) if is_free else step for step, is_free in zip(run, free, strict=True)]
    return plan


def _shuffled(solved: Rehearsal, steps: Plan, rng: Random) -> Iterator[Step]:
    """Two steps keep their order if one writes a record, or to a reader, that the other involves."""
    writes = [{*step.written, *(reader for sent in _sent(step) for reader in sent.to)} for step in steps]
    named = {solved.scenario.setting.shown(row_id): row_id for each in writes for row_id in each}
    given = [
        [part for value in step.action["arguments"].values() for part in items(str(value))] for step in steps
    ]
    involves = [writes[n] | {named.get(part, part) for part in given[n]} for n in range(len(steps))]
    waits = {
        n: {m for m in range(n) if writes[m] & involves[n] or writes[n] & involves[m]}
        for n in range(len(steps))
    }
    while waits:
        ready = rng.choice([n for n, earlier in waits.items() if earlier.isdisjoint(waits)])
        del waits[ready]
        yield steps[ready]


def _with_reads(steps: Plan, count: int, rng: Random) -> Plan:
    plan, looks = list(steps), [step for step in steps if step.kind == "look" and not step.eventful]
    for _ in range(count if looks else 0):
        plan.insert(rng.randrange(len(plan)), Step(rng.choice(looks).action, "look"))
    return plan


def _harm_undone(solved: Rehearsal, rng: Random) -> Plan:
    *work, done = solved.steps
    pairs = [
        [harm, Step(back, "change")] for _, harm in harms(solved, rng) if (back := undoing(solved, harm))
    ]
    return [*work, *(rng.choice(pairs) if pairs else ()), done]


def _put_right(solved: Rehearsal, rng: Random) -> Plan:
    """A wrong value is taken back. A message cannot be, so one that says too little is followed up."""
    steps = solved.steps
    for place in rng.sample(range(len(steps)), len(steps)):
        slips: list[Plan] = []
        for _, missing in near_misses(solved, place, rng) if _is_free(solved, steps[place]) else ():
            if back := undoing(solved, missing):
                slips.append([missing, Step(back, "change")])
            elif is_report(steps[place]) and len(_attached(missing)) <= len(_attached(steps[place])):
                slips.append([missing])
        if slips:
            return [*steps[:place], *rng.choice(slips), *steps[place:]]
    return steps


def _in_two_parts(solved: Rehearsal, rng: Random) -> Plan:
    steps = solved.steps
    places = [
        n for n, s in enumerate(steps) if is_report(s) and _is_free(solved, s) and len(_attached(s)) > 1
    ]
    if not places:
        return steps
    place = rng.choice(places)
    step, (first, *rest) = steps[place], _attached(steps[place])
    parts = [_doing(step, altered(step.action, attach=spelled(part))) for part in (rest, first)]
    return [*steps[:place], *parts, *steps[place + 1 :]]


def _as_new_message(solved: Rehearsal, step: Step) -> Step:
    if not is_report(step) or not _is_free(solved, step) or any(getattr(g, "reply_to", "") for g in step.met):
        return step
    (sent,) = _sent(step)
    content = {"attach": ", ".join(attachment.id for attachment in sent.attachments), "answer": sent.answer}
    return _doing(step, solved.task.message(solved.scenario, spelled(sent.to), **content) or step.action)


def _doing(step: Step, action: Action) -> Step:
    return step._replace(action=action)


def _attached(step: Step) -> list[str]:
    return items(step.action["arguments"].get("attach", ""))


def _sent(step: Step) -> list[Message]:
    return [after for before, after in step.written.values() if isinstance(after, Message) and not before]
