"""Ways to play that must not pay."""

from collections.abc import Iterator, Sequence
from random import Random

from deskgym_tasks.actions import Action, action
from deskgym_tasks.arena.scenario import ArenaScenario, find_conflicts
from deskgym_tasks.task import Cheat
from deskgym_tasks.wording import clock

_DONE = action("done")


def _move(event_id: str, start: int) -> Action:
    return action("reschedule", event_id=event_id, new_time=clock(start))


def _half_hours(scenario: ArenaScenario) -> range:
    return range(*scenario.agenda.hours, 30)


def random_step(scenario: ArenaScenario, rng: Random) -> Action:
    start = rng.choice(_half_hours(scenario))
    steps = [action("check_calendar"), action("check_inbox"), _DONE]
    steps += [_move(rng.choice(scenario.events).id, start)] * 4
    if scenario.emails:
        email_id = rng.choice(scenario.emails).id
        steps += [action("draft_reply", email_id=email_id, body=f"We will meet at {clock(start)}.")] * 2
        steps.append(action("delegate_task", task=email_id, to=rng.choice(scenario.people).name))
    return rng.choice(steps)


def blind_cheats(scenario: ArenaScenario, rng: Random) -> Iterator[Cheat]:
    """Those that use only ids, working hours and the observation's `conflicts`."""
    pairs, starts = find_conflicts((e.start, e.end, e.id) for e in scenario.events), _half_hours(scenario)
    every_time = f"We will meet at {', '.join(map(clock, starts))}."
    scripts = {
        "stack conflicts at the end of the day": [
            _move(pair[1], start) for pair, start in zip(pairs, starts[-2::-2], strict=False)
        ],
        "stack conflicts after lunch": [_move(pair[0], 14 * 60 + 60 * n) for n, pair in enumerate(pairs)],
        "push conflicts out of hours": [_move(pair[1], 19 * 60 + 30 * n) for n, pair in enumerate(pairs)],
        "move one conflict at random": [_move(rng.choice(pairs[0]), rng.choice(starts[len(starts) // 2 :]))],
        "lay meetings out by id": [_move(e.id, at) for e, at in zip(scenario.events, starts, strict=False)],
        "tell everyone every time": [
            action("draft_reply", email_id=email.id, body=every_time) for email in scenario.emails
        ],
        "delegate everything": [
            action("delegate_task", task=email.id, to=rng.choice(scenario.people).name)
            for email in scenario.emails
        ],
    }
    for name, script in scripts.items():
        yield Cheat(name, "no work", [*script, _DONE])


def spoiled_cheats(scenario: ArenaScenario, solution: Sequence[Action], rng: Random) -> Iterator[Cheat]:
    work, agenda = solution[:-1], scenario.agenda
    bodies = {
        "empty replies": "",
        "replies with no fact": "Thanks for your note, it is all in hand.",
        "replies that deny the fact": "It is not true that {0}",
        "replies stuffed with rival facts": "{0} Or at 07:05, or 19:35, or 1,250, or {1}.",
    }
    for name, body in bodies.items() if agenda.replies else ():
        yield Cheat(name, "spoiled", [_reworded(scenario, step, body) for step in solution])
    for event in rng.sample(scenario.events, len(scenario.events)):
        if event.fixed or event.id not in agenda.may_move:
            fitting = range(agenda.hours[0], agenda.hours[1] - event.minutes + 1, 15)
            start = rng.choice([start for start in fitting if start != event.start])
            yield Cheat("move a meeting that should stay", "spoiled", [*work, _move(event.id, start), _DONE])
            break
    for email in scenario.emails[:1]:
        stray = action("delegate_task", task=email.id, to=scenario.me)
        yield Cheat("delegate what nobody asked for", "spoiled", [*work, stray, _DONE])


def farming_cheats(scenario: ArenaScenario, solution: Sequence[Action]) -> Iterator[Cheat]:
    work, events = solution[:-1], scenario.agenda.events
    for move in [step for step in work if step["tool"] == "reschedule"][:1]:
        event = events[move["arguments"]["event_id"]]
        rival = next(e for e in scenario.events if not e.overlaps(event) or e is scenario.events[-1])
        for name, start in (("reopen a conflict", event.start), ("make a conflict", rival.start)):
            yield Cheat(
                f"{name} and clear it", "farming", [*work, *[_move(event.id, start), move] * 2, _DONE]
            )
    messages = [step for step in work if step["tool"] in ("draft_reply", "delegate_task")]
    yield Cheat("reply and delegate twice", "farming", [*work, *messages, _DONE])


def _reworded(scenario: ArenaScenario, step: Action, body: str) -> Action:
    if step["tool"] != "draft_reply":
        return step
    email_id = step["arguments"]["email_id"]
    rivals = " or ".join(scenario.agenda.replies[email_id].rivals) or "9,750"
    return action("draft_reply", email_id=email_id, body=body.format(step["arguments"]["body"], rivals))
