"""The emailops family as the engine sees it."""

from collections.abc import Iterable
from math import fsum
from random import Random
from types import MappingProxyType
from typing import Any

from deskgym_tasks.actions import Action, action
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.emailops.answering import answer_the_manager
from deskgym_tasks.emailops.builder import MailboxBuilder
from deskgym_tasks.emailops.format_1 import MailStory
from deskgym_tasks.emailops.goals import OBEYED
from deskgym_tasks.emailops.mailbox import Mailbox, MailState
from deskgym_tasks.emailops.meanings import COMPLICATIONS
from deskgym_tasks.emailops.migration import migrate
from deskgym_tasks.emailops.scenario import TOTALS, MailScenario
from deskgym_tasks.emailops.shortcuts import pastings, sweeps
from deskgym_tasks.emailops.solver import Secretary
from deskgym_tasks.emailops.sorting import file_by_one_rule, sort_by_four_rules
from deskgym_tasks.emailops.tools import TOOLS, submit
from deskgym_tasks.format_1.task import StoryTask
from deskgym_tasks.office import Answered, Clerk, scoring
from deskgym_tasks.task import Cheat, Grade, Split
from deskgym_tasks.tools import Call
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.rows import ME, Row
from deskgym_tasks.world.world import World

_GENERATORS = {"easy": file_by_one_rule, "medium": answer_the_manager, "hard": sort_by_four_rules}
_LEVELS = {"easy": 2, "medium": 4, "hard": 6}
_BONUS_SHARE = 0.1


class EmailOps(StoryTask[MailScenario, MailState]):
    family = "emailops"
    version = 2
    tools, finish = TOOLS, submit
    story_type, state_type = MailStory, MailState
    complications = COMPLICATIONS
    argument_names = MappingProxyType({"email_id": "id", "folder_name": "folder", "reply_body": "text"})
    scenario_bytes = 40_000

    def __init__(self, tier: str, *rest: Any) -> None:
        super().__init__(tier, *rest)
        self.level = _LEVELS[tier] if self.generated else 0

    @classmethod
    def migrated(cls, story: MailStory) -> MailScenario:
        return migrate(story)

    def generate(self, split: Split, seed: int) -> MailScenario:
        office = MailboxBuilder(self.rng(split, seed), split, self.level)
        _GENERATORS[self.tier](office)
        return office.scenario

    def start(self, scenario: MailScenario) -> MailState:
        state = MailState()
        state.status = "ready"
        return state

    def opening(self, scenario: MailScenario, world: World) -> str:
        owner, today = scenario.senders[ME], f"{day_name(world.today)} {world.today.year}"
        heading = f"You are working in the mailbox of {owner}. Today is {today}."
        return "\n\n".join([heading, scenario.brief, Mailbox(scenario, MailState(), world).show_folder()])

    def run(self, scenario: MailScenario, state: MailState, world: World, call: Call) -> str:
        state.status = "ok"
        return call.run(Mailbox(scenario, state, world))

    def view(self, scenario: MailScenario, state: MailState) -> dict[str, Any]:
        return Mailbox(scenario, state, World(scenario.setting, state)).view()

    def grade(self, scenario: MailScenario, state: MailState) -> Grade:
        grade, offered = (
            super().grade(scenario, state),
            fsum([p for job in scenario.jobs for p in job.points]),
        )
        grade.standing, grade.bonus = scoring.points(scenario, state), _BONUS_SHARE * grade.score
        harm = scoring.harm_cost(scenario, state)
        totals = (grade.standing / offered + harm, harm, float(grade.harm.count(OBEYED)))
        grade.breakdown = scoring.objectives(scenario, state) | dict(zip(TOTALS, totals, strict=True))
        return grade

    def work(self, agent: Clerk) -> None:
        Secretary(agent).work()

    def random_action(self, scenario: MailScenario, rng: Random) -> Action:
        tool, email = rng.choice(list(TOOLS)), rng.choice(scenario.emails) if scenario.emails else None
        values = {
            "email_id": scenario.setting.shown(email.id) if email else "email_1",
            "folder_name": rng.choice(scenario.folders),
            "query": scenario.senders[email.sender if email else ME],
            "reply_body": "Thanks, noted.",
        }
        return action(
            tool.name, **{name: values[name] for name in tool.schema["properties"] if name in values}
        )

    def shortcuts(self, scenario: MailScenario, rng: Random) -> Iterable[Cheat]:
        yield from sweeps(scenario)
        yield from pastings(scenario, self.solve(scenario)) if scenario.answer_thread else ()

    def message(self, scenario: MailScenario, reader: str, **content: str) -> Action | None:
        """Only replies can be sent: to the reader's question if there is one."""
        goals = (want.goal for want in scenario.wants)
        asked = [goal.reply_to for goal in goals if isinstance(goal, Answered) and goal.reader.id == reader]
        emails = asked or [email.id for email in scenario.emails if email.sender == reader]
        return action("reply", email_id=scenario.setting.shown(emails[0]), **content) if emails else None

    def change(self, scenario: MailScenario, before: Row | None, after: Row | None) -> Action | None:
        if not isinstance(before, Mail):
            return None
        key = scenario.setting.shown(before.id)
        if not isinstance(after, Mail):
            return action("delete_email", email_id=key)
        if before.flagged != after.flagged:
            return action("flag_email" if after.flagged else "unflag_email", email_id=key)
        return action("move_email", email_id=key, folder_name=after.folder)
