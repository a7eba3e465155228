"""Other honest ways through an episode, for the audit: all of them must succeed."""

import re
from collections.abc import Iterator
from itertools import groupby
from random import Random

from deskgym_tasks.actions import Action
from deskgym_tasks.work.cheats import LEAVING, harms, message_to, near_misses, undoing
from deskgym_tasks.work.goals import Answered, Told, altered
from deskgym_tasks.work.rehearsal import Rehearsal, Step
from deskgym_tasks.work.values import spelled
from deskgym_tasks.world.columns import items
from deskgym_tasks.world.rows import Message

_ID = re.compile(r"\b[a-z]+_\d+\b")
_EXTRA_READS = 4

Plan = list[Step]


def routes(solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[tuple[str, list[Action]]]:
    """Those that differ from the solver's and fit in the steps allowed."""
    steps = solved.steps
    plans = {
        "reordered": _reordered(steps, rng),
        "extra reads": _with_reads(steps, min(_EXTRA_READS, step_limit - len(steps) - 1), rng),
        "a harm undone": _harm_undone(solved, rng),
        "a near miss put right": _put_right(solved, rng),
        "no prose": [_doing(s, altered(s.action, text="")) if _is_report(s) else s for s in steps],
        "reports as new messages": [_as_new_message(solved, s) if _is_report(s) else s for s in steps],
        "a report in two parts": _in_two_parts(steps, rng),
    }
    for name, plan in plans.items():
        if plan != steps and len(plan) < step_limit:
            yield name, [*solved.renumbered(plan[:-1]), *LEAVING]


def _reordered(steps: Plan, rng: Random) -> Plan:
    """No step is moved past something that happened, since the solver may have acted on it."""
    plan: Plan = []
    for _, between in groupby(steps, lambda step: step.eventful or step.kind == "done"):
        run = list(between)
        free = [step.kind in ("change", "message") and not step.eventful for step in run]
        moved = _shuffled([step for step, is_free in zip(run, free, strict=True) if is_free], rng)
        plan += [next(moved) if is_free else step for step, is_free in zip(run, free, strict=True)]
    return plan


def _shuffled(steps: Plan, rng: Random) -> Iterator[Step]:
    """Two steps keep their order if one writes a record, or to a reader, that the other involves."""
    writes = [{*step.written, *(reader for sent in _sent(step) for reader in sent.to)} for step in steps]
    involves = [writes[n] | {*_ID.findall(repr(step.action))} for n, step in enumerate(steps)]
    waits = {
        n: {m for m in range(n) if writes[m] & involves[n] or writes[n] & involves[m]}
        for n in range(len(steps))
    }
    while waits:
        ready = rng.choice([n for n, earlier in waits.items() if earlier.isdisjoint(waits)])
        del waits[ready]
        yield steps[ready]


def _with_reads(steps: Plan, count: int, rng: Random) -> Plan:
    plan, looks = list(steps), [step for step in steps if step.kind == "look"]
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
        for _, missing in near_misses(solved, place, rng):
            if back := undoing(solved, missing):
                slips.append([missing, Step(back, "change")])
            elif _is_report(steps[place]) and {*_attached(missing)} <= {*_attached(steps[place])}:
                slips.append([missing])
        if slips:
            return [*steps[:place], *rng.choice(slips), *steps[place:]]
    return steps


def _in_two_parts(steps: Plan, rng: Random) -> Plan:
    places = [place for place, step in enumerate(steps) if _is_report(step) and len(_attached(step)) > 1]
    if not places:
        return steps
    place = rng.choice(places)
    step, (first, *rest) = steps[place], _attached(steps[place])
    parts = [_doing(step, altered(step.action, attach=spelled(part))) for part in (rest, first)]
    return [*steps[:place], *parts, *steps[place + 1 :]]


def _as_new_message(solved: Rehearsal, step: Step) -> Step:
    (sent,) = _sent(step)
    attach = ", ".join(attachment.id for attachment in sent.attachments)
    return _doing(step, message_to(solved.tools, spelled(sent.to), attach=attach, answer=sent.answer))


def _is_report(step: Step) -> bool:
    """Whether it is a message whose words and medium the request left open."""
    return step.kind == "message" and bool(step.met) and all(isinstance(g, Told | Answered) for g in step.met)


def _doing(step: Step, action: Action) -> Step:
    return step._replace(action=action)


def _attached(step: Step) -> list[str]:
    return items(step.action["arguments"].get("attach", ""))


def _sent(step: Step) -> list[Message]:
    return [after for before, after in step.written.values() if isinstance(after, Message) and not before]
