from itertools import combinations

import pytest

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.wiki import WikiPage
from deskgym_tasks.work import Chosen
from deskgym_tasks.workflows.bank_statement import BankStatement, CashbookEntry
from deskgym_tasks.world.columns import dollars
from tests.rig.workflows import games, goals_of, having


@pytest.fixture(scope="module")
def hard():
    return games(BankStatement(), 9, count=12)


def sets_of_the_payer(setting, line):
    """Each set of the payer's entries, by its ids, with its sum."""
    ids = [each.id for each in setting.rows(Account) if each.title.upper() == line.payer]
    entries = sorted((e for e in setting.rows(CashbookEntry) if e.account in ids), key=lambda e: e.id)
    sets = (each for size in range(len(entries)) for each in combinations(entries, size + 1))
    return {tuple(entry.id for entry in each): sum(entry.amount for entry in each) for each in sets}


def test_the_wikis_fee_fits_one_set_of_entries_which_is_wrong_once_the_tariff_has_changed(hard):
    for real in (True, False):
        for game in having(hard, "new_tariff", real):
            (page,) = game.scenario.setting.rows(WikiPage, title="Matching the statement")
            (wire,) = (goal for goal in goals_of(game, Chosen) if goal.row.title.startswith("WIRE"))
            sums = sets_of_the_payer(game.scenario.setting, wire.row)
            (fits,) = (ids for ids in sums if f"kept {dollars(sums[ids] - wire.row.amount)} " in page.text)
            assert (fits == wire.values["entries"]) is not real


def test_a_line_is_queried_though_entries_add_up_to_it_only_if_they_are_paid_for(hard):
    for game in hard:
        queried = [goal.row for goal in goals_of(game, Chosen) if goal.values["status"] == "queried"]
        fitting = [q for q in queried if q.amount in sets_of_the_payer(game.scenario.setting, q).values()]
        assert queried
        assert len(fitting) == sum(each[:2] == ("used_entry", True) for each in game.scenario.jobs[0].twists)
