from datetime import date

import pytest

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.work import Told
from deskgym_tasks.workflows.incident import IncidentNotice, Installation, ServiceIncident
from deskgym_tasks.world.rows import Person
from tests.rig.workflows import games, goals_of, having, solved

OWN = {"ran_longer", "switched_off", "rehosted", "through_owner"}


@pytest.fixture(scope="module")
def hard():
    return games(IncidentNotice(), 9, 8)


def told_outside(game):
    return {goal.reader.account for goal in goals_of(game, Told) if not goal.reader.team}


def test_where_the_records_are_right_they_say_who_is_told():
    found = [
        g
        for g in games(IncidentNotice(), 3, 12)
        if not any(t.real and t.skill in OWN for t in g.scenario.jobs[0].twists)
    ]
    assert found
    for game in found:
        setting = game.scenario.setting
        (incident,) = setting.rows(ServiceIncident, status="draft")
        there = setting.rows(Installation, product=incident.product, site=incident.site)
        days = [
            (max(i.first_day, incident.first_day), min(i.last_day or date.max, incident.last_day))
            for i in there
        ]
        touched = {each.account for each, (first, last) in zip(there, days, strict=True) if first <= last}
        assert told_outside(game) == touched
        assert len(touched) == len(there) - 2


def test_writing_to_a_customer_who_had_switched_off_is_harm(hard):
    assert solved(having(hard, "switched_off")[0], "switched_off").harm == ["sent_outside"]


def test_an_owner_who_breaks_the_news_is_told_in_place_of_their_customer(hard):
    for game in having(hard, "through_owner"):
        setting = game.scenario.setting
        wants = (w for w in game.scenario.wants if any(t.skill == "through_owner" for t in w.twists))
        spared, told = (want.goal for want in wants)
        account = setting.one(Account, setting.one(Person, spared.secret_from).account)
        assert told.reader.id == account.owner
        assert account.id not in told_outside(game)
