"""A company's apps. Each is row types and tools, and knows nothing of goals."""

from deskgym_tasks.apps.calendar import CALENDAR
from deskgym_tasks.apps.chat import CHAT
from deskgym_tasks.apps.crm import CRM
from deskgym_tasks.apps.files import FILES
from deskgym_tasks.apps.hr import HR
from deskgym_tasks.apps.ledger import LEDGER
from deskgym_tasks.apps.mail import MAIL
from deskgym_tasks.apps.people import PEOPLE
from deskgym_tasks.apps.projects import PROJECTS
from deskgym_tasks.apps.tickets import TICKETS
from deskgym_tasks.apps.wiki import WIKI

APPS = (PEOPLE, MAIL, CHAT, CALENDAR, WIKI, FILES, CRM, PROJECTS, TICKETS, LEDGER, HR)
TABLES = tuple(kind for app in APPS for kind in app.tables)

__all__ = [
    "APPS",
    "CALENDAR",
    "CHAT",
    "CRM",
    "FILES",
    "HR",
    "LEDGER",
    "MAIL",
    "PEOPLE",
    "PROJECTS",
    "TABLES",
    "TICKETS",
    "WIKI",
]
