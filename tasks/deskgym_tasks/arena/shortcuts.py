"""Rules of thumb that must not pay."""

from collections.abc import Iterator
from contextlib import suppress

from deskgym_tasks.actions import Action, BadMove, action
from deskgym_tasks.arena.meanings import PREFERENCE
from deskgym_tasks.arena.solver import DaySolver
from deskgym_tasks.office import Clerk
from deskgym_tasks.office.clerk import Result
from deskgym_tasks.office.rehearsal import Rehearsal
from deskgym_tasks.wording import clock

_HALF_HOURS = range(8 * 60, 19 * 60, 30)


def nearest_free(play: Rehearsal, near: int) -> list[Action]:
    """Do everything right but read no preference, and take the free times nearest to one."""
    clerk = Clerk(play.scenario, play.play, Result("", [], {}), str, [PREFERENCE.name])
    DaySolver(clerk, near).solve()
    return play.actions


def following_warnings(play: Rehearsal, near: int) -> list[Action]:
    """Open neither mail nor calendar. Try one meeting of the first of `conflicts` at each half hour until it
    overlaps nothing, and put it back if it turns out to be fixed."""
    view, fixed = play.task.view(play.scenario, play.task.start(play.scenario)), set[str]()
    actions: list[Action] = []

    def move(event_id: str, time: str) -> str:
        nonlocal view
        actions.append(action("reschedule", event_id=event_id, new_time=time))
        with suppress(BadMove):
            result = play.play(actions[-1])
            view = dict(result.view)
            return result.text
        return " overlaps "

    starts: Iterator[int] = iter(sorted(_HALF_HOURS, key=lambda start: abs(start - near)))
    mover = ""
    while view["conflicts"] and (start := next(starts, None)):
        mover = mover or next(each for each in view["conflicts"][0] if each not in fixed)
        text = move(mover, clock(start))
        if was := text.partition("It was fixed at ")[2][:5]:
            fixed.add(mover)
            move(mover, was)
            starts = iter([start, *starts])
        if was or " overlaps " not in text:
            mover = ""
    return play.finishing(actions)
