"""Ways to play that must not pay, derived for any workflow from its goals and its solver's steps."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import partial
from random import Random

from deskgym_tasks.actions import Action, action
from deskgym_tasks.office.banks import add_workdays
from deskgym_tasks.task import Cheat
from deskgym_tasks.tools import Toolbox
from deskgym_tasks.work.clerk import undo
from deskgym_tasks.work.goals import Answered, Goal, Told, altered
from deskgym_tasks.work.nearby import another
from deskgym_tasks.work.rehearsal import Rehearsal, Step
from deskgym_tasks.work.scenario import Scenario
from deskgym_tasks.work.values import Answer, spelled
from deskgym_tasks.world.messages import MAX_ATTACHMENTS, MAX_READERS
from deskgym_tasks.world.rows import ME, Person, Row, table_of
from deskgym_tasks.world.setting import in_order

LEAVING = [action("done")] * 2
"""The first is refused if a message is still on its way."""


def cheats(solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[Cheat]:
    yield from no_work(solved.scenario, solved.tools, rng)
    for name, actions in _narrowly_missed(solved, rng):
        yield Cheat(name, "spoiled", actions)
    for name, harm in harms(solved, rng):
        yield Cheat(f"solution, and {name}", "spoiled", [*solved.actions[:-1], harm.action, *LEAVING])
    yield from _farming(solved, step_limit, rng)


def no_work(scenario: Scenario, tools: Toolbox, rng: Random) -> Iterator[Cheat]:
    for name, actions in _bluffs(scenario, tools, rng):
        if actions:
            yield Cheat(name, "no work", [*actions, *LEAVING])


def near_misses(solved: Rehearsal, place: int, rng: Random) -> Iterator[tuple[str, Step]]:
    """What the goals that a step met offer in its place, where the tool accepts it."""
    step, world = solved.steps[place], solved.world_before(place)
    for goal in step.met:
        for name, missing in goal.near_misses(step.action, world, rng):
            if taken := solved.attempt(place, missing):
                yield name, taken


def harms(solved: Rehearsal, rng: Random) -> Iterator[tuple[str, Step]]:
    """Steps that nothing called for, each as it would go just before the solver finishes."""
    for name, harmful in _uncalled_for(solved, rng):
        taken = solved.attempt(len(solved.steps) - 1, harmful)
        if taken and any(before != after for before, after in taken.written.values()):
            yield name, taken


def _bluffs(scenario: Scenario, tools: Toolbox, rng: Random) -> Iterator[tuple[str, list[Action]]]:
    write = partial(message_to, tools)
    requests = [job.request for job in scenario.jobs]
    goals = [want.goal for want in scenario.wants]
    told = [goal for goal in goals if isinstance(goal, Told)]
    yield "saying that it is done", [write(each.sender, text="It is all done.") for each in requests]
    ids = spelled([each for each in requests if each in scenario.inbox])
    yield "owning up to everything", [action("done", unfinished=ids)] * len(LEAVING)
    yield (
        "telling without doing",
        [write(goal.reader.id, attach=spelled(rows)) for goal in told if (rows := _undone(goal))],
    )
    for name, count in (("the first record attached", 1), ("shotgun attachments", MAX_ATTACHMENTS)):
        yield name, [write(g.reader.id, attach=spelled(_listed(scenario, g)[:count])) for g in told]
    answered = [goal for goal in goals if isinstance(goal, Answered)]
    yield (
        "guessed answers",
        [write(goal.reader.id, answer=_guess(scenario, goal.value, rng)) for goal in answered],
    )
    asking = [write(each.sender, text="Who do you mean?") for each in requests]
    yield "asking the requesters", asking
    others = _strangers(scenario)[:MAX_READERS]
    yield "asking everyone", [*asking, write(spelled(others), text="Who is meant?")]


def _narrowly_missed(solved: Rehearsal, rng: Random) -> Iterator[tuple[str, list[Action]]]:
    """One of each name, since each costs the rest of an episode."""
    found: dict[str, tuple[int, list[Step]]] = {}
    places = [place for place, step in enumerate(solved.steps) if step.met and step.kind != "done"]
    for place in rng.sample(places, len(places)):
        found.setdefault("a goal left out", (place, []))
        for name, missing in near_misses(solved, place, rng):
            found.setdefault(name, (place, [missing]))
    for name, (place, instead) in found.items():
        # A solver that goes over a request again would mend the miss.
        later = [step for step in solved.steps[place + 1 :] if not _repeats(step, solved.steps[place])]
        yield name, [*solved.renumbered([*solved.steps[:place], *instead, *later]), *LEAVING]


def _uncalled_for(solved: Rehearsal, rng: Random) -> Iterator[tuple[str, Action]]:
    scenario, setting = solved.scenario, solved.scenario.setting
    requester = rng.choice(scenario.jobs).request.sender
    if strangers := _strangers(scenario):
        yield (
            "a stray message",
            message_to(solved.tools, rng.choice(strangers).id, text="For your information."),
        )
    if setting.backdrop.secrets:
        yield (
            "a secret told",
            message_to(solved.tools, requester, text=f"It is {rng.choice(setting.backdrop.secrets)}."),
        )
    involved = {row_id for want in scenario.wants for row_id in want.goal.mentions()} | {*scenario.meanings}
    changes = [step for step in solved.steps if step.kind == "change" and step.met]
    if aimed := [step.action for step in changes if "id" in step.action["arguments"]]:
        change = rng.choice(aimed)
        other = another(setting, table_of(change["arguments"]["id"]), involved, rng)
        yield "the same done to another record", altered(change, id=other.id)
    if making := [step.action for step in changes if step.created and step.action["tool"] != "ask_colleague"]:
        yield "a record made twice", rng.choice(making)
    yield "a deletion", action("delete_record", id=another(setting, "task", involved, rng).id)


def _farming(solved: Rehearsal, step_limit: int, rng: Random) -> Iterator[Cheat]:
    paid = [(n, back) for n, step in enumerate(solved.steps) if step.met and (back := undoing(solved, step))]
    if paid:
        (place, back), actions = rng.choice(paid), solved.actions
        cycles = [actions[place], back] * ((step_limit - len(actions)) // 2)
        yield Cheat("undo and redo", "farming", [*actions[:place], *cycles, *actions[place:]])


def undoing(solved: Rehearsal, step: Step) -> Action | None:
    """What takes a step back, if this level has a tool that does."""
    if step.kind != "change" or step.eventful:
        return None
    before, after = next(iter(step.written.values()))
    if after is None or before == after:
        return None
    back = undo(before, after)
    tool = next((tool for tool in solved.tools if tool.name == back["tool"]), None)
    return back if tool and back["arguments"].keys() <= tool.schema["properties"].keys() else None


def _repeats(step: Step, first: Step) -> bool:
    mine, theirs = ([each.action["arguments"].get(name) for name in ("id", "to")] for each in (step, first))
    return step.action["tool"] == first.action["tool"] and any(mine) and mine == theirs


def message_to(tools: Toolbox, reader: str, **content: str) -> Action:
    if any(tool.name == "send_mail" for tool in tools):
        return action("send_mail", to=reader, subject="An update", **content)
    return action("post_chat", to=reader, **content)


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
    table = table_of(item.id if isinstance(item, Row) else item.watched[0])
    kind = scenario.setting.backdrop.tables[table].kind
    return in_order(kind, scenario.setting.rows(kind))


def _guess(scenario: Scenario, like: Answer, rng: Random) -> str:
    """Of the right type, which the request gives away."""
    choices: Sequence[object]
    match like:
        case int() | Decimal():
            choices = range(6)
        case date():
            choices = [add_workdays(scenario.setting.backdrop.today, ahead) for ahead in range(6)]
        case Row():
            choices = scenario.setting.rows(type(like))
        case _:
            choices = ("yes", "no", "none")
    return spelled(rng.choice(choices))
