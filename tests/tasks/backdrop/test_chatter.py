import re
from collections import Counter

import pytest

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.crm import Account, Deal
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.ledger import Bill, Payment
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.projects import ProjectTask
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.backdrop import LARGE
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.columns import at, dollars
from deskgym_tasks.world.display import ROWS_A_PAGE
from deskgym_tasks.world.rows import ME, Person

AMOUNT = re.compile(r"\$[\d,]+\.\d\d")


@pytest.fixture(scope="module")
def messages(setting):
    return sorted([*setting.rows(Mail), *setting.rows(Post)], key=lambda message: message.date)


def saying(messages, name, pattern=""):
    """The messages that name a record, and match the pattern in the rest of their words."""
    return [m for m in messages if name in m.text and re.search(pattern, m.text.replace(name, ""))]


def test_there_are_as_many_messages_as_the_size_says(case, messages):
    assert 0 <= len(messages) - case[2].messages <= 2


def test_most_texts_are_unique_and_none_has_an_empty_slot(messages):
    assert len({message.text for message in messages}) > 0.8 * len(messages)
    assert [m for m in messages if "{" in m.text + getattr(m, "subject", "")] == []


def test_a_thread_counts_its_replies_which_come_later(setting, messages):
    replies = Counter(message.thread for message in messages)
    for message in messages:
        assert message.replies == replies[message.id]
        if message.thread:
            assert setting.one(type(message), message.thread).date < message.date


def test_a_few_are_from_this_morning_and_none_is_later(messages, today):
    assert 3 <= sum(message.date.date() == today for message in messages) <= 9
    assert messages[-1].date < at(today, 9 * 60)


def test_everyone_wrote_on_each_recent_day(case, setting, messages, today):
    staff = {person.id for person in setting.rows(Person) if person.team} - {ME}
    for ago in range(1, 6 if case[2] == LARGE else 2):
        assert staff <= {m.sender for m in messages if m.date.date() == add_workdays(today, -ago)}


def test_nobody_writes_while_on_leave(setting, messages):
    for leave in setting.rows(Leave, status="approved"):
        days = [message.date.date() for message in messages if message.sender == leave.person]
        assert [day for day in days if leave.first_day <= day <= leave.last_day] == []


def test_outsiders_are_not_on_chat(setting):
    assert all(setting.one(Person, post.sender).team for post in setting.rows(Post))


def test_a_deal_is_announced_as_it_ended_and_on_that_day(setting, messages):
    for deal in setting.rows(Deal):
        for stage in ("won", "lost"):
            for message in saying(messages, deal.title, rf"\b{stage}\b"):
                assert (deal.stage, deal.closes, deal.owner) == (stage, message.date.date(), message.sender)


def test_an_amount_is_that_of_the_record_named(setting, messages):
    named = [(deal.title, deal.amount) for deal in setting.rows(Deal)]
    named += [(bill.invoice, bill.amount) for bill in setting.rows(Bill)]
    said = [
        (s, dollars(cents))
        for name, cents in named
        for m in saying(messages, name)
        for s in AMOUNT.findall(m.text)
    ]
    assert said
    assert [pair for pair in said if pair[0] != pair[1]] == []


def test_a_bill_is_called_paid_only_once_it_is(setting, messages):
    paid = {payment.bill: payment.day for payment in setting.rows(Payment)}
    for bill in setting.rows(Bill):
        for message in saying(messages, bill.invoice, r"(?i)paid|settle|received|cleared"):
            assert paid[bill.id] <= message.date.date()


def test_work_is_called_finished_only_once_it_is(setting, messages):
    for task in setting.rows(ProjectTask):
        for message in saying(messages, f'"{task.title}"', r"(?i)done|finished|complete"):
            assert (task.status, task.due) == ("done", message.date.date())
    for ticket in setting.rows(Ticket):
        for message in saying(messages, f'"{ticket.title}"', r"(?i)closed"):
            assert (ticket.status, ticket.last_reply) == ("closed", message.date.date())


def test_every_automatic_reply_has_expired(setting, today):
    past = [day_name(add_workdays(today, -ago)) for ago in range(1, 64)]
    for mail in setting.rows(Mail):
        if mail.subject.startswith("Auto"):
            assert any(day in mail.text for day in past)


def test_no_listed_contact_writes_after_a_workflow_may_say_that_they_left(setting, messages, today):
    listed = {account.contact for account in setting.rows(Account)}
    assert [m for m in messages if m.sender in listed and m.date.date() >= add_workdays(today, -51)] == []


def test_every_colleagues_message_to_the_assistant_was_answered(setting, messages):
    answered = {message.thread for message in messages if message.sender == ME}
    direct = [m for m in messages if m.to == (ME,) and setting.one(Person, m.sender).team]
    assert [m for m in direct if (m.thread or m.id) not in answered] == []


def test_no_message_holds_a_secret(setting, messages):
    assert [secret for secret in setting.backdrop.secrets if saying(messages, secret)] == []


def test_a_suppliers_recent_mentions_fit_on_a_page(setting, messages, today):
    recent = [message for message in messages if message.date.date() >= add_workdays(today, -12)]
    counts = [len(saying(recent, account.title)) for account in setting.rows(Account, kind="supplier")]
    assert 0 < max(counts) <= ROWS_A_PAGE
