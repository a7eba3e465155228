from datetime import date

from deskgym_tasks.apps.files import File
from deskgym_tasks.work import Created
from deskgym_tasks.workflows.onboarding import ChecklistStep, Onboarding, due_dates
from tests.rig.workflows import games, goals_of, having, solved


def test_a_step_is_dated_from_the_earliest_that_waits_for_it_and_skips_weekends():
    steps = [
        ChecklistStep("laptop", "", 4, ()),
        ChecklistStep("badge", "", 1, ()),
        ChecklistStep("accounts", "", 2, ("badge", "laptop")),
    ]
    assert due_dates(steps, date(2027, 3, 15)) == {  # A Monday.
        "laptop": date(2027, 3, 9),
        "badge": date(2027, 3, 12),
        "accounts": date(2027, 3, 5),
    }


def test_the_tasks_are_those_of_the_role_that_was_last_signed_for():
    found = games(Onboarding(), 3, count=6)
    for real in (True, False):
        for game in having(found, "second_offer", real):
            files = game.scenario.setting.planted[File.table].values()
            offer = sorted((f for f in files if f.title.startswith("Offer")), key=lambda f: f.title)[real]
            (tab,) = [tab for file in files for tab in file.tabs if f"role of {tab.title}," in offer.text]
            titles = sorted(goal.key["title"].partition(" for ")[0] for goal in goals_of(game, Created))
            assert titles == [cells[0] for cells in tab.rows]
    assert not solved(having(found, "second_offer")[0], "second_offer").success
