"""The rules of the assistant family."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from types import MappingProxyType

from deskgym_tasks import Action, Cheat, Split, action
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.assistant import guesses, planning, stories
from deskgym_tasks.assistant.complications import COMPLICATIONS
from deskgym_tasks.assistant.format_1 import AssistantScenario
from deskgym_tasks.assistant.generator import Generator
from deskgym_tasks.assistant.goals import Rescheduled, Scheduled
from deskgym_tasks.assistant.tiers import TIERS
from deskgym_tasks.assistant.tools import TOOLS, done
from deskgym_tasks.format_1.task import StoryTask
from deskgym_tasks.office import Clerk, Scenario, State, scoring
from deskgym_tasks.office.values import spelled
from deskgym_tasks.task import Grade
from deskgym_tasks.wording import day_name, span
from deskgym_tasks.world.rows import ME, Channel, Person, Row
from deskgym_tasks.world.world import World

_BONUS_SHARE = 0.5
_HOUSE_RULES = """\
How this office works:
- Requests and changes come by email and chat, even as you work. A later message overrides an earlier one.
- Every attendee must be free, and within their working hours, for the whole of a meeting.
- Move an existing meeting only when you are asked to. One marked (fixed) cannot be moved at all.
- Tell whoever you are asked to tell, in the channel or to the person named. Attendees need not be told unless a message says so.
- Words alone tell nobody anything. To report a meeting, put its id in `attach`. If it changes afterwards, send it again.
- If no time fits, book nothing. Send the same readers "no time fits" in `answer`, and in `attach` the id of each calendar entry that is in the way.
- Write only to the people and channels that the matter concerns. A note of availability needs no reply.
- A withdrawn request is closed. Nobody need be told of it, even someone who was to hear the outcome either way.
- Call done when you have finished."""  # noqa: E501


class Assistant(StoryTask[Scenario, State]):
    family = "assistant"
    version = 2
    story_type = AssistantScenario
    tools = TOOLS
    finish = done
    step_cost = 0.02
    scenario_bytes = 40_000
    complications = tuple(COMPLICATIONS.values())
    argument_names = MappingProxyType({"body": "text", "message": "text", "event_id": "id", "email_id": "id"})

    @classmethod
    def generating(cls, tier: str) -> "Assistant":
        task = cls(tier, TIERS[tier].summary, TIERS[tier].max_steps)
        task.level = TIERS[tier].level
        return task

    @classmethod
    def migrated(cls, story: AssistantScenario) -> Scenario:
        return stories.AssistantMigration(story).scenario()

    def generate(self, split: Split, seed: int) -> Scenario:
        return Generator(self.rng(split, seed), split, TIERS[self.tier]).scenario()

    def opening(self, scenario: Scenario, world: World) -> str:
        me, channels = scenario.setting.one(Person, ME), world.rows(Channel)
        by_address = {each.email: each for each in reversed(world.rows(Person))}  # Not their other names.
        people = [each for each in reversed(by_address.values()) if each.team and each.email != me.email]
        world.shown += [*people, *channels]
        today = f"Today is {day_name(world.today)} {world.today.year}."
        place = f" The office and its calendar are on {me.city} time." if me.city else ""
        directory = [
            "People and their working hours:",
            *map(_directory_line, people),
            f"Channels: {', '.join(f'#{each.title}' for each in channels) or 'none'}",
        ]
        return "\n\n".join([f"{scenario.brief} {today}{place}", _HOUSE_RULES, "\n".join(directory)])

    def grade(self, scenario: Scenario, state: State) -> Grade:
        grade = scoring.grade(scenario, state)
        return replace(grade, standing=scoring.points(scenario, state), bonus=_BONUS_SHARE * grade.score)

    def work(self, agent: Clerk) -> None:
        if self.generated:
            planning.work(agent)
        else:
            stories.work(agent, agent.ask)

    def random_action(self, scenario: Scenario, rng: Random) -> Action:
        return guesses.random_action(scenario, rng)

    def shortcuts(self, scenario: Scenario, rng: Random) -> Iterable[Cheat]:
        return guesses.rules_of_thumb(scenario)

    def message(self, scenario: Scenario, reader: str, **content: str) -> Action:
        if isinstance(channel := scenario.setting.get(reader), Channel):
            return action("send_message", channel=f"#{channel.title}", **content)
        return action("send_email", to=reader, subject="An update", **content)

    def change(self, scenario: Scenario, before: Row | None, after: Row | None) -> Action | None:
        if not (before and isinstance(after, Event)):
            return None
        return action(
            "reschedule_event",
            event_id=scenario.setting.shown(after.id),
            event_date=spelled(after.start.date()),
            event_time=spelled(after.start.time()),
            event_duration_minutes=after.minutes,
            **({"attendees": spelled(after.attendees)} if after.attendees else {}),
        )

    def secrets(self, scenario: Scenario) -> Iterator[str]:
        """Each time that has to be worked out, and is not simply asked for."""
        searched = scenario.shape[0] in ("prefer", "earliest", "latest", "any")
        # "At 14:00 my time", from another zone, can spell the answer without meaning it.
        if not any(person.zone for person in scenario.setting.rows(Person)):
            for goal in (want.goal for want in scenario.wants):
                if isinstance(goal, Rescheduled) or (isinstance(goal, Scheduled) and searched):
                    yield str(goal.starts[0])


def _directory_line(person: Person) -> str:
    line = f"- {person.name}{', ' if person.role else ''}{person.role}: {span(*person.hours)}"
    if not person.zone:
        return line
    direction = "ahead of" if person.zone > 0 else "behind"
    return (
        f"{line} {person.city or 'local'} time, which is {abs(person.zone) / 60:g} h {direction} the office"
    )
