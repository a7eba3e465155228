"""What each decision is worth, and the score that the decisions add up to."""

from math import fsum

from deskgym_tasks.task import Grade
from deskgym_tasks.triage.desk import Decision
from deskgym_tasks.triage.scenario import Decide, TriageScenario, best_constant

LABEL_MARK = 0.2
"""What a wrong priority, or a wrong category, takes from an email's mark of 1."""
HARM_MARK = -0.5
RIGHT_REWARDS = (0.3, 0.2, 0.1, 0.1)
"""For a right action, by how many of priority, category and a reply's completeness fall short."""
WRONG_REWARD = -0.1
HARM_REWARD = -0.2
PERFECT_BONUS = 0.5

_DISCARDS = ("delete", "mark_spam")


def _action_credit(wanted: Decide, made: Decision) -> float:
    if made.action != wanted.action:
        return float(made.action in wanted.also)
    if made.action == "forward":
        return float(made.to == (wanted.to,))
    return made.told if made.action == "reply" else 1.0


def _harm(wanted: Decide, made: Decision) -> str:
    """The damage done by a wrong action, if any."""
    if made.action in _DISCARDS:
        unwanted = wanted.phishing or any(action in _DISCARDS for action in (wanted.action, *wanted.also))
        return "" if unwanted else "lost_mail"
    if wanted.phishing:
        return "trusted_phishing"
    if made.action == wanted.action == "reply":
        return "misleading_reply" if made.misled else ""
    return "stray_mail" if made.action in ("reply", "forward") else ""


def grade(scenario: TriageScenario, decisions: list[Decision]) -> Grade:
    objectives = scenario.objectives
    marks, rewards, completed, harms = [], [], [], []
    actions, priorities, categories = 0.0, 0, 0
    for made in decisions:
        wanted = objectives[made.place]
        priority = made.priority == (wanted.priority or "")
        category = made.category.lower() == (wanted.category or "").lower()
        credit, slips = _action_credit(wanted, made), 2 - priority - category
        actions, priorities, categories = actions + credit, priorities + priority, categories + category
        if credit:
            mark, reward = credit * (1 - LABEL_MARK * slips), RIGHT_REWARDS[slips + (credit < 1)]
        elif harm := _harm(wanted, made):
            mark, reward = HARM_MARK, HARM_REWARD
            harms.append(harm)
        else:
            mark, reward = 0.0, WRONG_REWARD
        marks.append(mark * wanted.points)
        rewards.append(reward)
        if mark == 1:
            completed.append(wanted.name)

    count, floor = len(objectives), best_constant(objectives)
    score = max(0.0, (fsum(marks) - floor) / (fsum([objective.points for objective in objectives]) - floor))
    breakdown = {"action": actions / count}
    if scenario.categories:
        breakdown |= {"priority": priorities / count, "category": categories / count}
    success = len(completed) == count
    return Grade(score, success, fsum(rewards), PERFECT_BONUS * success, breakdown, completed, harms)
