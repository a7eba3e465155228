import os
import subprocess
import sys
from datetime import timedelta
from itertools import combinations

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.files import File
from deskgym_tasks.apps.hr import Leave
from deskgym_tasks.apps.ledger import Bill, Payment
from deskgym_tasks.apps.tickets import Ticket
from deskgym_tasks.world.columns import links

WEEK = timedelta(7)
DIGEST = """
from hashlib import sha256
from deskgym_tasks.backdrop import MEDIUM, company
tables = [table.rows for split in ("train", "test") for table in company(split, 5, MEDIUM).tables.values()]
print(sha256(repr(tables).encode()).hexdigest())
"""


def test_no_unpaid_bill_is_due_within_two_weeks(setting, today):
    assert min(bill.due for bill in setting.rows(Bill) if bill.status != "paid") > today + 2 * WEEK


def test_each_paid_bill_has_one_past_payment_of_its_amount(setting, today):
    payments = setting.rows(Payment)
    paid = [(bill.id, bill.amount) for bill in setting.rows(Bill, status="paid")]
    assert sorted((payment.bill, payment.amount) for payment in payments) == sorted(paid)
    assert max(payment.day for payment in payments) < today


def test_every_live_ticket_had_a_reply_within_a_week(setting, today):
    assert min(each.last_reply for each in setting.rows(Ticket) if each.status != "closed") > today - WEEK


def test_nobody_is_on_leave_within_a_week(setting, today):
    leaves = setting.rows(Leave)
    assert leaves
    assert [each for each in leaves if each.first_day <= today + WEEK and each.last_day >= today - WEEK] == []


def test_nobody_is_in_two_single_meetings_at_once(setting):
    for one, other in combinations(setting.rows(Event, repeat="never"), 2):
        if one.start.date() == other.start.date() and set(one.attendees) & set(other.attendees):
            assert one.span[1] <= other.span[0] or other.span[1] <= one.span[0]


def test_every_link_leads_to_a_row(setting):
    rows = [row for table in setting.backdrop.tables.values() for row in table.rows.values()]
    assert [link for row in rows for link in links(row) if not setting.get(link)] == []


def test_some_ordinary_sheets_have_several_tabs(setting):
    assert sum(len(file.tabs) > 1 and not file.confidential for file in setting.rows(File)) >= 2


def test_a_company_is_the_same_under_any_hash_seed():
    first, second = (
        subprocess.check_output([sys.executable, "-c", DIGEST], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    )
    assert first == second
