"""One company's work: a task for each workflow, short errands, and a day and a week of both."""

from deskgym_tasks.company.day import Day
from deskgym_tasks.company.week import Week
from deskgym_tasks.work import WorkflowTask
from deskgym_tasks.workflows.access import AccessRequests
from deskgym_tasks.workflows.bank_details import BankDetails
from deskgym_tasks.workflows.bank_statement import BankStatement
from deskgym_tasks.workflows.corrected_rate import CorrectedRate
from deskgym_tasks.workflows.debtors import Debtors
from deskgym_tasks.workflows.duplicates import Duplicates
from deskgym_tasks.workflows.errands import Errands
from deskgym_tasks.workflows.expenses import Expenses
from deskgym_tasks.workflows.figure import Figure
from deskgym_tasks.workflows.guided_fix import GuidedFix
from deskgym_tasks.workflows.incident import IncidentNotice
from deskgym_tasks.workflows.interviews import Interviews
from deskgym_tasks.workflows.leads import Leads
from deskgym_tasks.workflows.leave import LeaveRequests
from deskgym_tasks.workflows.offboarding import Offboarding
from deskgym_tasks.workflows.onboarding import Onboarding
from deskgym_tasks.workflows.pay_changes import PayChanges
from deskgym_tasks.workflows.payments import Payments
from deskgym_tasks.workflows.purchases import Purchases
from deskgym_tasks.workflows.quote import Quoting
from deskgym_tasks.workflows.refunds import Refunds
from deskgym_tasks.workflows.review import Review
from deskgym_tasks.workflows.root_cause import RootCause
from deskgym_tasks.workflows.stale_tickets import StaleTickets
from deskgym_tasks.workflows.trip import Trip

WORKFLOWS = (
    *(Payments(), Expenses(), BankStatement(), Debtors(), BankDetails(), Purchases(), CorrectedRate()),
    *(Onboarding(), Offboarding(), LeaveRequests(), Interviews(), PayChanges()),
    *(Leads(), Quoting(), Duplicates(), Figure()),
    *(StaleTickets(), AccessRequests(), IncidentNotice(), RootCause(), GuidedFix(), Refunds()),
    *(Trip(), Review()),
)

TASKS = (
    *(WorkflowTask(f"company/{workflow.name}", workflow) for workflow in (Errands(), *WORKFLOWS)),
    Week(Errands(), *WORKFLOWS),
    Day(Errands(), *WORKFLOWS),
)
