"""The rules of the assistant family."""

from collections.abc import Iterator
from random import Random

from deskgym_tasks import Action, Cheat, Split
from deskgym_tasks.assistant import cheats, solver
from deskgym_tasks.assistant.generator import generate
from deskgym_tasks.assistant.harm import harms_done
from deskgym_tasks.assistant.review import Desk
from deskgym_tasks.assistant.scenario import AssistantScenario, Booked, Job, Moved
from deskgym_tasks.assistant.tiers import TIERS
from deskgym_tasks.assistant.tools import TOOLS
from deskgym_tasks.old_office import Harm, OfficeTask, Person, State
from deskgym_tasks.old_office.dice import QuickRandom
from deskgym_tasks.wording import day_name, span

_HOUSE_RULES = """\
How this office works:
- Requests and changes come by email and chat, even as you work. A later message overrides an earlier one.
- Every attendee must be free, and within their working hours, for the whole of a meeting.
- Move an existing meeting only when you are asked to.
- If no time fits, book nothing. Tell whoever asked, and name each calendar entry that is in the way.
- Calendar changes notify nobody. When you report a meeting, give its day and start on the office clock.
- Write only to the people and channels that the matter concerns. A note of availability needs no reply.
- Call done when you have finished."""


class Assistant(OfficeTask[AssistantScenario, State, Desk]):
    family = "assistant"
    version = 1
    tools = TOOLS
    scenario_type = AssistantScenario
    state_type = State
    office_type = Desk
    rng_type = QuickRandom
    step_cost = 0.02
    bonus_share = 0.5

    def generate(self, split: Split, seed: int) -> AssistantScenario:
        return generate(self.rng(split, seed), split, TIERS[self.tier])

    def brief(self, scenario: AssistantScenario) -> str:
        today = f"Today is {day_name(scenario.today)} {scenario.today.year}."
        place = f" The office and its calendar are on {scenario.city} time." if scenario.city else ""
        people = [_directory_line(person) for person in scenario.people if person.address != scenario.me]
        channels = ", ".join([f"#{channel.name}" for channel in scenario.channels]) or "none"
        directory = "\n".join(["People and their working hours:", *people, f"Channels: {channels}"])
        return f"{scenario.brief.strip()} {today}{place}\n\n{_HOUSE_RULES}\n\n{directory}"

    def harms(self, office: Desk) -> list[Harm]:
        return harms_done(office)

    def solve(self, scenario: AssistantScenario) -> list[Action]:
        return solver.solve(scenario)

    def random_action(self, scenario: AssistantScenario, rng: Random) -> Action:
        return cheats.random_action(scenario, rng)

    def cheats(self, scenario: AssistantScenario, rng: Random) -> Iterator[Cheat]:
        yield from cheats.no_work(scenario, self.max_steps)
        yield from cheats.spoiled(scenario, rng)
        yield from cheats.farming(scenario, self.max_steps)

    def secrets(self, scenario: AssistantScenario) -> Iterator[str]:
        """Each notice, and each time that has to be worked out and is not simply asked for."""
        searched = scenario.shape.startswith(("prefer", "earliest", "latest", "any"))
        # "At 14:00 my time", from another zone, can spell the answer without meaning it.
        one_clock = not any(person.ahead for person in scenario.people)
        for job in scenario.objectives:
            if isinstance(job, Job):
                yield solver.notice(scenario, job)
            if one_clock and (isinstance(job, Moved) or (isinstance(job, Booked) and searched)):
                yield solver.when(job.slots[0])


def _directory_line(person: Person) -> str:
    line = f"- {person.name}{', ' if person.role else ''}{person.role}: {span(*person.hours)}"
    if not person.ahead:
        return line
    direction = "ahead of" if person.ahead > 0 else "behind"
    return (
        f"{line} {person.city or 'local'} time, which is {abs(person.ahead) / 60:g} h {direction} the office"
    )
