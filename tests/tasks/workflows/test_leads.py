from collections import Counter
from datetime import datetime

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.work import Updated
from deskgym_tasks.workflows.leads import Lead, Leads, route
from tests.rig.workflows import games, goals_of, having, solved

REPS = {"north": ("ana", "ben"), "south": ("cy", "di")}


def leads(*regions):
    """Received in this order, and listed in the other."""
    made = [
        Lead(id=f"lead_{1001 + n}", title=str(n), region=region, received=datetime(2026, 3, 2, 9 + n))
        for n, region in enumerate(regions)
    ]
    return made[::-1]


def test_each_lead_counts_against_the_next_and_a_tie_goes_to_the_first_named():
    routed = route(leads("north", "south", "north", "north"), {}, REPS, Counter(ana=1, cy=2))
    assert [*routed.values()] == ["ben", "di", "ana", "ben"]


def test_a_customers_lead_crosses_territories_and_adds_to_its_owners_load():
    later, customer = leads("south", "north")
    assert route([later, customer], {customer: "ana"}, REPS, Counter()) == {customer: "ana", later: "ben"}


def test_a_rep_who_skips_their_turn_still_gets_their_own_customers():
    own, *others = leads("north", "north", "north")
    assert [*route([own, *others], {own: "ana"}, REPS, Counter(), ["ana"]).values()] == ["ben", "ben", "ana"]


def test_a_subsidiary_goes_to_its_parents_owner():
    for game in games(Leads(), 3, 8):
        owners = {account.title: account.owner for account in game.scenario.setting.rows(Account)}
        (goal,) = [each for each in goals_of(game, Updated) if each.row.parent in owners]
        assert goal.values == {"owner": owners[goal.row.parent]}


def test_what_a_rep_or_an_owner_has_said_changes_who_gets_a_lead():
    hard = games(Leads(), 9, 8)
    for skill in ("moved_region", "skipped_turn", "ceded_region"):
        assert solved(having(hard, skill)[0], skill).skills[skill] is False
