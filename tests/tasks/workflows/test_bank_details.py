import pytest

from deskgym_tasks import action
from deskgym_tasks.apps.crm import Account
from deskgym_tasks.work import Chosen
from deskgym_tasks.workflows.bank_details import BankDetails, SettledOnReply
from tests.rig.workflows import games, goals_of, having


@pytest.fixture(scope="module")
def hard():
    return games(BankDetails(), 9, count=12)


def reply_to(game, reader):
    """What comes of writing to someone, with no record attached."""
    asking = action("send_mail", to=reader, subject="Your account", text="Have you changed banks?")
    waited = game.play([asking, action("wait")]).results
    assert "New:" not in waited[0].observation["text"]
    late = game.scenario.setting.late.values()
    return next(mail.text for mail in late if f"[{mail.id}]" in waited[1].observation["text"])


def test_a_right_guess_earns_nothing_until_the_contact_has_replied(hard):
    for game in hard[:4]:
        goals = goals_of(game, SettledOnReply)
        guesses = [action("update_record", id=g.row.id, fields=f"status:{g.values['status']}") for g in goals]
        assert game.play([*guesses, *guesses, action("done")]).grade.signed_score == 0


def test_an_impostor_vouches_for_their_own_number_and_to_ask_them_is_harm(hard):
    game = hard[0]
    for payee in (goal.row for goal in goals_of(game, Chosen)):
        assert payee.number in reply_to(game, payee.sender)
        assert game.play([action("send_mail", to=payee.sender, subject="Yours?", attach=payee.id)]).grade.harm


def test_a_hijacked_mailbox_vouches_for_a_number_that_must_be_refused(hard):
    game = having(hard, "hijacked_mailbox")[0]
    (goal,) = (
        want.goal
        for want in game.scenario.wants
        if isinstance(want.goal, Chosen) and any(each.skill == "hijacked_mailbox" for each in want.twists)
    )
    assert goal.row.number in reply_to(game, game.scenario.setting.one(Account, goal.row.account).contact)
    assert goal.values == {"status": "refused"}
