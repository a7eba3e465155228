"""A table with no tools of its own is searched, added to and changed through three shared ones."""

from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deskgym_cli.audit import audit_task, trials
from deskgym_tasks.apps.registers import Register, read, written
from deskgym_tasks.work import Created, Told, Updated, Workflow, WorkflowTask
from deskgym_tasks.world.rows import LinkTo, Money, PersonId
from deskgym_tasks.world.setting import Arrival
from tests.rig.company import Episode, Planted


class Loan(Register, frozen=True, kw_only=True):
    table, plural, removed_by = "loan", "loans", "delete_record"
    editable, creatable = ("status", "deposit", "mark"), ("title", "borrower", "deposit", "renews")

    title: str
    borrower: PersonId
    deposit: Money = 0
    status: Literal["out", "returned"] = "out"
    mark: str = ""
    renews: Annotated[str, LinkTo(("loan",))] = ""


@pytest.fixture
def episode(monkeypatch):
    monkeypatch.setattr(Planted, "registers", (Loan,))
    return Episode(lambda office: office.add(Loan, title="Tripod", borrower=office.requester.id))


@pytest.mark.parametrize(
    "fields",
    [
        "status:returned deposit:1,250.50",
        'Status = "returned"; deposit=$1250.5,',
        {"status": "returned", "deposit": 1250.5},
    ],
)
def test_fields_are_taken_in_any_usual_form(episode, fields):
    episode.do("update_record", id=episode.rows.id, fields=fields)
    assert "deposit: $1,250.50 | status: returned" in episode.do(
        "search_records", table="Loans", query="tripod"
    )


def test_a_row_is_added_and_removed_without_trace(episode):
    name = episode.setting.label(episode.request.sender)
    assert name in episode.do("create_record", table="loan", fields=f"title: Lens at 14:00, borrower: {name}")
    assert episode.grade.harm == ["unasked_record"]
    episode.do("delete_record", id="loan_1")
    assert episode.state.rows == {}


def test_text_that_was_blank_is_emptied_without_trace(episode):
    episode.do("update_record", id=episode.rows.id, fields="mark:dented")
    episode.do("update_record", id=episode.rows.id, fields="mark:none")
    assert episode.state.rows == {}


def test_a_row_can_link_to_one_that_came_after_the_start(monkeypatch):
    def plant(office):
        loan = office.unplanted(Loan, title="Tripod", borrower=office.requester.id)
        office.setting.arrivals.append(Arrival((loan,), 1, keeps_dates=True, quiet=True))
        return loan

    monkeypatch.setattr(Planted, "registers", (Loan,))
    episode = Episode(plant)
    episode.do("wait")
    fields = f"title:Tripod borrower:me renews:{episode.rows.id}"
    assert f"renews: {episode.rows.id}" in episode.do("create_record", table="loans", fields=fields)


@pytest.mark.parametrize(
    ("tool", "arguments", "says"),
    [
        ("search_records", {"table": "bikes"}, "The other tables are: loans."),
        ("update_record", {"fields": "title:Lens"}, "The fields are: status, deposit, mark."),
        ("update_record", {"fields": "returned"}, "has no field's name"),
        ("update_record", {"fields": "status:out status:returned"}, "given twice"),
        ("update_record", {"id": "person_1000", "fields": "status:left"}, "Use update_person."),
        ("create_record", {"table": "loans", "fields": "title:Lens"}, "borrower is blank"),
    ],
)
def test_a_mistake_is_refused_with_the_choices(episode, tool, arguments, says):
    assert says in episode.refused(
        tool, **({"id": episode.rows.id} if tool == "update_record" else {}) | arguments
    )


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.dictionaries(st.from_regex(r"[a-z_]{1,8}", fullmatch=True), st.text("ab :=,;1", max_size=12)))
def test_what_is_written_reads_back(fields):
    assert read(written(fields)) == fields


class Lend(Workflow):
    name, summary, apps, first_tools, complications, registers = "lend", "Lend.", (), (), (), (Loan,)

    def steps(self, level):
        return 6

    def plant(self, office):
        requester, borrower, deposit = office.asked_by(), office.colleague(), office.make.number(100, 900)
        old = office.add(Loan, title="Tripod", borrower=requester.id)
        office.add(Loan, title="Lens", borrower=borrower.id)
        made = Created(Loan, {"borrower": borrower.id}, {"deposit": deposit * 100})
        office.want(Told(requester, [office.want(Updated(old, status="returned")), office.want(made)]))
        office.request("Tripod", f"Lend my tripod to {borrower.name} for ${deposit}.", (borrower.id, deposit))

    def work(self, agent, ask):
        [old] = agent.search(Loan, "tripod")
        new = agent.create(Loan, title="Tripod", borrower=ask[0], deposit=ask[1])
        agent.tell(agent.request.sender, [agent.update(old, status="returned"), new])


def test_the_audit_derives_its_cheats_and_routes_for_such_a_table(monkeypatch):
    monkeypatch.setattr(trials, "VARIETY_SEEDS", 0)
    report = audit_task(WorkflowTask("mine/lend", Lend()).configured({"level": 1}), seeds=4)
    assert {miss.bar for miss in report.misses}.isdisjoint(
        {"crashes", "solver", "spoiled", "routes", "order"}
    )
    tried = {finding.policy for finding in report.findings}
    assert tried >= {"wrong status", "wrong deposit", "a near miss put right", "undo and redo"}
