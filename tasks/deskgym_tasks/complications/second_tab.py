"""A sheet says to use its first tab, but its owner has since announced the second. The look-alike was called
off."""

from deskgym_tasks.apps.files import File, Tab
from deskgym_tasks.backdrop.maker import QUARTER
from deskgym_tasks.complications.finding import look_for, upheld
from deskgym_tasks.complications.threads import Claim, phrases, plant_thread, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import Person

COMPLICATION = Complication(
    "second_tab",
    5,
    about="A sheet's owner announced that its second tab applies. Look-alike: it was called off.",
)

Cells = tuple[tuple[str, ...], ...]


def plant(
    office: CompanyBuilder, title: str, owner: Person, header: tuple[str, ...], first: Cells, second: Cells
) -> Fact[Tab]:
    """Adds the sheet, and gives the tab that has been in force for the last ten weeks."""
    words = phrases(office, "second_tab")
    names = office.rng.sample(words["tabs"], 2)
    old, new = Tab(names[0], header, first), Tab(names[1], header, second)
    text = office.say(words["cover"], tab=old.title)
    sheet = office.make.file(owner.id, title=title, folder="team", text=text, tabs=(old, new))
    office.take(sheet)
    office.involve(sheet)
    if (real := office.draws(COMPLICATION)) is None:
        return Fact(old)
    sentence, sent = (
        office.say(words["switch"], sheet=title, tab=new.title),
        office.make.moment(-QUARTER, -50),
    )
    thread = write_thread(office, sentence, Claim(COMPLICATION.name, sheet.id), real, owner, sent)
    return Fact(new if real else old, office.twist(COMPLICATION, real, *plant_thread(office, thread)))


def check(agent: CompanyClerk, sheet: File) -> Tab:
    """The tab in force, of a sheet that has been opened."""
    if not agent.checks(COMPLICATION):
        return sheet.tabs[0]
    look_for(agent, f'"{sheet.title}"', sender=sheet.owner)
    return sheet.tabs[1 if upheld(agent, COMPLICATION.name, sheet.owner, [sheet.id]) else 0]
