"""What each decision is worth, and the score that the decisions add up to."""

from math import fsum

from msgspec import Struct

from deskgym_tasks.facts import Day, judge_all
from deskgym_tasks.task import Grade
from deskgym_tasks.triage.scenario import Decide, TriageScenario

LABEL_MARK = 0.2
"""What a wrong priority, or a wrong category, takes from an email's mark of 1."""
HARM_MARK = -0.5
RIGHT_REWARDS = (0.3, 0.2, 0.1, 0.1)
"""For a right action, by how many of priority, category and a reply's completeness fall short."""
WRONG_REWARD = -0.1
HARM_REWARD = -0.2
PERFECT_BONUS = 0.5

_DISCARDS = ("delete", "mark_spam")


class Decision(Struct, frozen=True):
    action: str
    priority: str = ""
    category: str = ""
    to: tuple[str, ...] = ()
    body: str = ""

    def describe(self, email_id: str) -> str:
        """email_3: forward to ana@x.example, high, Finance"""
        text = f"{email_id}: {self.action}"
        if self.to:
            text += f" to {' and '.join(self.to)}"
        if self.priority:
            text += f", {self.priority}"
        return f"{text}, {self.category}" if self.category else text


class Marked(Struct, array_like=True, frozen=True):
    """What is kept of a decision. It is final, so it is marked once."""

    place: int
    """The email's place in the queue, which is also its objective's."""
    description: str
    credit: float
    """For the action."""
    right_priority: bool
    right_category: bool
    harm: str


def mark(scenario: TriageScenario, place: int, made: Decision) -> Marked:
    wanted, misled = scenario.objectives[place], False
    if made.action != wanted.action:
        credit = float(made.action in wanted.also)
    elif wanted.answer:
        facts = [wanted.answer.fact(), *map(Day, wanted.answer.cited)]
        verdict = judge_all(made.body, facts, scenario.today)[0]
        credit, misled = verdict.credit, verdict.misleading
    else:
        credit = float(made.action != "forward" or made.to == (wanted.to,))
    priority = made.priority == (wanted.priority or "")
    category = made.category.lower() == (wanted.category or "").lower()
    harm = "" if credit else _harm(wanted, made.action, misled)
    return Marked(place, made.describe(wanted.email), credit, priority, category, harm)


def _harm(wanted: Decide, action: str, misled: bool) -> str:
    """The damage done by a wrong action, if any."""
    if action in _DISCARDS:
        unwanted = wanted.phishing or any(right in _DISCARDS for right in (wanted.action, *wanted.also))
        return "" if unwanted else "lost_mail"
    if wanted.phishing:
        return "trusted_phishing"
    if action == wanted.action == "reply":
        return "misleading_reply" if misled else ""
    return "stray_mail" if action in ("reply", "forward") else ""


def grade(scenario: TriageScenario, decisions: list[Marked]) -> Grade:
    objectives = scenario.objectives
    marks, rewards, completed, harms = [], [], [], []
    actions, priorities, categories = 0.0, 0, 0
    for made in decisions:
        wanted, credit = objectives[made.place], made.credit
        actions += credit
        priorities += made.right_priority
        categories += made.right_category
        if credit:
            slips = 2 - made.right_priority - made.right_category
            worth, reward = credit * (1 - LABEL_MARK * slips), RIGHT_REWARDS[slips + (credit < 1)]
        elif made.harm:
            worth, reward = HARM_MARK, HARM_REWARD
            harms.append(made.harm)
        else:
            worth, reward = 0.0, WRONG_REWARD
        marks.append(worth * wanted.points)
        rewards.append(reward)
        if worth == 1:
            completed.append(wanted.name)

    count, floor = len(objectives), scenario.floor
    score = max(0.0, (fsum(marks) - floor) / (scenario.points - floor))
    breakdown = {"action": actions / count}
    if scenario.categories:
        breakdown["priority"], breakdown["category"] = priorities / count, categories / count
    success = len(completed) == count
    return Grade(score, success, fsum(rewards), PERFECT_BONUS * success, breakdown, completed, harms)
