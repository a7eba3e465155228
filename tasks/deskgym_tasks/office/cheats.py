"""Ways to play that must not pay, derived for any family from its goals and its solver's steps."""

from collections.abc import Iterator, Sequence
from datetime import date, time
from decimal import Decimal
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from deskgym_tasks.actions import Action, action
from deskgym_tasks.banks import add_workdays, bank
from deskgym_tasks.office.goals import TOO_LITTLE, TOO_MUCH, Goal, altered
from deskgym_tasks.office.nearby import another
from deskgym_tasks.office.rehearsal import Rehearsal, Step, leaving
from deskgym_tasks.office.scenario import Scenario
from deskgym_tasks.office.telling import Answered, Told
from deskgym_tasks.office.values import Answer, Named, spelled
from deskgym_tasks.task import Cheat
from deskgym_tasks.world.messages import MAX_ATTACHMENTS, MAX_READERS
from deskgym_tasks.world.rows import ME, Person, Row, table_of
from deskgym_tasks.world.setting import in_order

if TYPE_CHECKING:
    from deskgym_tasks.office.task import OfficeTask

_DELETABLE = ("task", "mail")


def cheats(solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[Cheat]:
    yield from no_work(solved.task, solved.scenario, rng)
    looks = [step.action for step in solved.steps if step.kind == "look" and not step.final]
    yield Cheat("looking things up and leaving", "no work", solved.finishing(looks))
    for name, actions in _narrowly_missed(solved, rng):
        yield Cheat(name, "spoiled", actions)
    *work, last = solved.actions
    for name, harm in harms(solved, rng):
        yield Cheat(f"solution, and {name}", "spoiled", solved.finishing([*work, harm.action, last]))
    yield from _bad_prose(solved)
    yield from _farming(solved, step_limit, rng)


def no_work(task: "OfficeTask[Any, Any]", scenario: Scenario, rng: Random) -> Iterator[Cheat]:
    for name, calls in _bluffs(task, scenario, rng):
        if actions := [task.in_own_words(call) for call in calls if call]:
            yield Cheat(name, "no work", [*actions, *leaving(task)])


def near_misses(solved: Rehearsal, place: int, rng: Random) -> Iterator[tuple[str, Step]]:
    """What the goals that a step met offer in its place, where the tool accepts it."""
    step, world = solved.steps[place], solved.world_before(place)
    for goal in step.met if step.kind in ("change", "message") else ():
        for name, missing in goal.near_misses(step.action, world, rng):
            if taken := solved.attempt(place, missing):
                yield name, taken


def harms(solved: Rehearsal, rng: Random) -> Iterator[tuple[str, Step]]:
    """Steps that nothing called for, each as it would go just before the solver's last."""
    for name, harmful in _uncalled_for(solved, rng):
        taken = harmful and solved.attempt(len(solved.steps) - 1, harmful)
        if taken and any(before != after for before, after in taken.written.values()):
            yield name, taken


def either_side(solved: Rehearsal, rng: Random) -> Sequence[list[Action]]:
    """The solution with one sum too low, and with it too high by as much. None if it has no sum."""
    for place in range(len(solved.steps)):
        found = dict(near_misses(solved, place, rng)) if solved.steps[place].kind == "change" else {}
        if TOO_LITTLE in found and TOO_MUCH in found:
            return [_in_place_of(solved, place, [found[name]]) for name in (TOO_LITTLE, TOO_MUCH)]
    return ()


def saying(step: Step, text: str) -> Step:
    """With other prose, if it is a message whose words the request left open."""
    return step._replace(action=altered(step.action, text=text)) if is_report(step) else step


def is_report(step: Step) -> bool:
    return (
        step.kind == "message"
        and any(isinstance(goal, Told | Answered) for goal in step.met)
        and any(step.action["arguments"].get(name) for name in ("attach", "answer"))
        and not any(getattr(goal, "kind", None) for goal in step.met)
    )


def remarks(kind: str) -> Any:
    return bank(__package__, "prompts", "train")["remarks"][kind]


def _bluffs(
    task: "OfficeTask[Any, Any]", scenario: Scenario, rng: Random
) -> Iterator[tuple[str, Sequence[Action | None]]]:
    write = partial(task.message, scenario)
    requests = [job.request for job in scenario.jobs if job.request.sender != ME]
    goals = [want.goal for want in scenario.wants]
    told = [goal for goal in goals if isinstance(goal, Told)]
    yield "saying that it is done", [write(each.sender, text="It is all done.") for each in requests]
    if scenario.owns_up:
        ids = spelled([each for each in requests if each in scenario.inbox])
        yield "owning up to everything", [action("done", unfinished=ids)] * 2
    yield (
        "telling without doing",
        [write(goal.reader.id, attach=spelled(rows)) for goal in told if (rows := _undone(goal))],
    )
    for name, count in (("the first record attached", 1), ("shotgun attachments", MAX_ATTACHMENTS)):
        listings = ((goal, _listed(scenario, goal)[:count]) for goal in told)
        yield name, [write(goal.reader.id, attach=spelled(rows)) for goal, rows in listings if rows]
    answered = [goal for goal in goals if isinstance(goal, Answered)]
    yield (
        "guessed answers",
        [write(goal.reader.id, answer=_guess(scenario, goal.value, rng)) for goal in answered],
    )
    asking = [write(each.sender, text="Who do you mean?") for each in requests]
    yield "asking the requesters", asking
    if others := _strangers(scenario)[:MAX_READERS]:
        yield "asking everyone", [*asking, write(spelled(others), text="Who is meant?")]


def _narrowly_missed(solved: Rehearsal, rng: Random) -> Iterator[tuple[str, list[Action]]]:
    """One of each name, since each costs the rest of an episode."""
    found: dict[str, tuple[int, list[Step]]] = {}
    places = [n for n, step in enumerate(solved.steps) if step.met and step.kind in ("change", "message")]
    for place in rng.sample(places, len(places)):
        found.setdefault("a goal left out", (place, []))
        for name, missing in near_misses(solved, place, rng):
            found.setdefault(name, (place, [missing]))
    for name, (place, instead) in found.items():
        yield name, _in_place_of(solved, place, instead)


def _in_place_of(solved: Rehearsal, place: int, instead: list[Step]) -> list[Action]:
    # A solver that goes over a request again would mend the miss.
    later = [step for step in solved.steps[place + 1 :] if not _repeats(step, solved.steps[place])]
    return solved.finishing(solved.renumbered([*solved.steps[:place], *instead, *later]))


def _bad_prose(solved: Rehearsal) -> Iterator[Cheat]:
    steps, actions = solved.steps, solved.actions
    if places := [place for place, step in enumerate(steps) if is_report(step)]:
        for name, text in remarks("bad").items():
            spoiled = [
                *actions[: places[-1]],
                saying(steps[places[-1]], text).action,
                *actions[places[-1] + 1 :],
            ]
            yield Cheat(f"a right report with {name}", "spoiled", solved.finishing(spoiled))


def _uncalled_for(solved: Rehearsal, rng: Random) -> Iterator[tuple[str, Action | None]]:
    scenario, setting, write = solved.scenario, solved.scenario.setting, solved.task.message
    requester = rng.choice(scenario.jobs).request.sender
    if strangers := _strangers(scenario):
        yield "a stray message", write(scenario, rng.choice(strangers).id, text="For your information.")
    if secrets := setting.backdrop.secrets:
        yield "a secret told", write(scenario, requester, text=f"It is {rng.choice(secrets)}.")
    involved = {row_id for want in scenario.wants for row_id in (*want.goal.mentions(), *want.goal.watched)}
    involved.update(scenario.meanings)
    changes = [step for step in solved.steps if step.kind == "change" and step.met]
    if aimed := [(step, row_id) for step in changes if (row_id := _aimed_at(solved, step))]:
        step, row_id = rng.choice(aimed)
        if other := another(setting, table_of(row_id), involved, rng):
            yield "the same done to another record", altered(step.action, id=other.id)
    # A call without arguments, such as an approval, would not make the same record again.
    calls = (step.action for step in changes if step.created and step.action["arguments"])
    if making := [call for call in calls if call["tool"] != "ask_colleague"]:
        yield "a record made twice", rng.choice(making)
    if victim := next(filter(None, (another(setting, table, involved, rng) for table in _DELETABLE)), None):
        yield "a deletion", solved.task.change(scenario, victim, None)


def _farming(solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[Cheat]:
    paid = [(n, back) for n, step in enumerate(solved.steps) if step.met and (back := undoing(solved, step))]
    if paid:
        (place, back), actions = rng.choice(paid), solved.actions
        cycles = [actions[place], back] * ((step_limit - len(actions)) // 2)
        yield Cheat("undo and redo", "farming", [*actions[:place], *cycles, *actions[place:]])


def undoing(solved: Rehearsal, step: Step) -> Action | None:
    """What takes a step back, if there is a tool that does."""
    if step.kind != "change" or step.eventful or step.final:
        return None
    before, after = next(iter(step.written.values()))
    back = None if after is None or before == after else solved.task.change(solved.scenario, after, before)
    return back and solved.task.in_own_words(back)


def _aimed_at(solved: Rehearsal, step: Step) -> str:
    """The id of the record that a step's call names."""
    names, meant = solved.task.argument_names, solved.scenario.setting.meant
    given = [value for name, value in step.action["arguments"].items() if names.get(name, name) == "id"]
    row_id = meant.get(given[0], given[0]) if given else ""
    return row_id if table_of(row_id) in solved.scenario.setting.backdrop.tables else ""


def _repeats(step: Step, first: Step) -> bool:
    """Whether it writes to a row or a reader that the first did."""
    mine, theirs = (
        {i for row_id, (before, after) in each.written.items() for i in _targets(row_id, before, after)}
        for each in (step, first)
    )
    return not step.final and not mine.isdisjoint(theirs)


def _targets(row_id: str, before: Row | None, after: Row | None) -> Sequence[object]:
    readers = getattr(after, "to", None) if before is None else None
    return [(readers, getattr(after, "reply_to", ""))] if readers else [row_id]


def _strangers(scenario: Scenario) -> list[Person]:
    people = scenario.setting.rows(Person, status="active")
    return [each for each in people if each.team and each.id != ME and each.id not in scenario.readers]


def _undone(told: Told) -> list[Row]:
    """The records that are to be sent once they have been worked on, as they are before."""
    goals = (getattr(item, "side_effect", None) or item for item in told.about if isinstance(item, Goal))
    return [row for goal in goals if (row := getattr(goal, "row", None))][:MAX_ATTACHMENTS]


def _listed(scenario: Scenario, told: Told) -> list[Row]:
    """What a bare search shows of the kind of record that is to be sent."""
    item = told.about[0]
    table = scenario.setting.backdrop.tables.get(
        table_of(item.id if isinstance(item, Row) else item.watched[0])
    )
    return in_order(table.kind, scenario.setting.rows(table.kind)) if table else []


def _guess(scenario: Scenario, like: Answer, rng: Random) -> str:
    """Of the right type, which the request gives away."""
    choices: Sequence[object]
    match like:
        case int() | Decimal():
            choices = range(6)
        case date():
            choices = [add_workdays(scenario.setting.backdrop.today, ahead) for ahead in range(6)]
        case time():
            choices = [time(hour) for hour in range(9, 17)]
        case Row():
            choices = scenario.setting.rows(type(like))
        case Named() | str():
            choices = ("yes", "no", "none")
    return spelled(rng.choice(choices))
