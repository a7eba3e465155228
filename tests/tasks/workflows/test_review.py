import re

import pytest

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.work import Updated, Withheld
from deskgym_tasks.workflows.review import Overtime, Review
from deskgym_tasks.world.rows import Person
from tests.rig.workflows import ask_of, games, goals_of, having, solved


@pytest.fixture(scope="module")
def found():
    return games(Review(), 2, 12)


def test_the_mended_sheet_agrees_with_what_people_wrote_and_with_the_wiki(found):
    plain = [g for g in found if all(t.skill != "amended_source" for t in g.scenario.jobs[0].twists)]
    assert plain
    for game in plain:
        setting, mends = game.scenario.setting, {goal.row: goal.values for goal in goals_of(game, Updated)}
        page = setting.rows(WikiPage, title="Overtime")[0].text
        lines = setting.rows(Overtime, week=ask_of(game).week)
        assert 0 < len(mends) < len(lines)
        for line in lines:
            final = {"hours": line.hours, "rate": line.rate} | mends.get(line, {})
            texts = " ".join(
                each.text for kind in (Mail, Post) for each in setting.rows(kind, sender=line.person)
            )
            assert str(final["hours"]) in re.findall(r"(\d+) (?:overtime )?hours", texts)
            assert f"${final['rate'] / 100:.2f} in {setting.one(Person, line.person).team}" in page


def test_a_line_may_follow_either_source_so_going_by_the_first_misses_one_or_spoils_one(found):
    outcomes = set()
    for game in having(found[:12], "amended_source") + having(found[12:], "amended_source"):
        was_right = any(
            isinstance(want.goal, Withheld) and want.twists and not want.goal.secret_from
            for want in game.scenario.wants
        )
        grade = solved(game, "amended_source")
        outcomes.add((was_right, bool(grade.harm), grade.success))
    assert outcomes == {(True, True, False), (False, False, False)}
