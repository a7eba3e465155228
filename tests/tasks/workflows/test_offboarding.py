import pytest

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.projects import ProjectTask
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.work import Updated
from deskgym_tasks.workflows.offboarding import PAGE, Offboarding
from deskgym_tasks.world.rows import Person
from tests.rig.workflows import ask_of, games, goals_of, having, solved


@pytest.fixture(scope="module")
def hard():
    return games(Offboarding(), 9)


def heirs(game):
    return {goal.row.table: next(iter(goal.values.values())) for goal in goals_of(game, Updated)}


def leaver_of(game):
    return next(goal.row for goal in goals_of(game, Updated) if isinstance(goal.row, Person))


def test_duties_move_from_the_request_to_the_wiki_as_the_level_rises():
    def stated_and_paged(level):
        game = games(Offboarding(), level, 1)[0]
        return len(ask_of(game).duties), len(game.scenario.setting.rows(WikiPage, title=PAGE))

    assert [stated_and_paged(level) for level in (2, 5, 7)] == [(3, 0), (2, 1), (0, 1)]


def test_the_page_must_be_read_since_companies_differ_in_who_gets_the_files(hard):
    assert {heirs(game)["file"] == heirs(game)["task"] for game in hard} == {True, False}


def test_finished_tasks_and_past_meetings_stay_with_the_leaver(hard):
    for game in hard:
        setting, leaver = game.scenario.setting, leaver_of(game).id
        [done] = setting.rows(ProjectTask, assignee=leaver, status="done")
        [past] = setting.rows(Event, organizer=leaver, repeat="never")
        assert {done, past}.isdisjoint(goal.row for goal in goals_of(game, Updated))


def test_accounts_go_to_the_announced_manager_and_not_the_listed_one(hard):
    for game in having(hard, "stale_record"):
        assert heirs(game)["account"] != leaver_of(game).manager
        assert solved(game).success
        assert not solved(game, "stale_record").skills["stale_record"]


@pytest.mark.parametrize("skill", ["correction", "cover"])
def test_tasks_do_not_go_to_a_successor_who_was_replaced_or_is_away(hard, skill):
    for game in having(hard, skill):
        assert heirs(game)["task"] != ask_of(game).successor
        assert solved(game).success


def test_a_namesake_has_work_of_their_own(hard):
    for game in having(hard, "ambiguity"):
        setting = game.scenario.setting
        both = [each for each in setting.rows(Person) if each.team and each.first_name == ask_of(game).leaver]
        assert len(both) == 2
        assert all(setting.rows(ProjectTask, assignee=each.id, status="open") for each in both)
