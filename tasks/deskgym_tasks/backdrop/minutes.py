"""Writes minutes. The backdrop and the complications share it, so that no form marks planted ones."""

from collections.abc import Sequence
from datetime import date

from deskgym_tasks.apps.files import File
from deskgym_tasks.backdrop.maker import Maker
from deskgym_tasks.backdrop.threads import Motion, asides
from deskgym_tasks.banks import bank
from deskgym_tasks.wording import day_name, listed
from deskgym_tasks.world.rows import ME, Person


def minutes(make: Maker, motion: Motion, day: date, others: Sequence[Person]) -> tuple[File, str]:
    """Plants them, and gives the paragraph that records the motion and what came of it."""
    words, speaker = bank(__package__, "minutes", make.split), motion.opener or motion.authority
    ruling = make.pick(words["upheld" if motion.stands else "withdrawn"]).format(who=motion.authority.name)
    deciding = f'{speaker.name} said: "{motion.sentence}" {ruling}'
    remarks = zip(others, asides(make, len(others)), strict=True)
    items = [f'{person.name} said: "{aside}"' for person, aside in remarks]
    items.insert(make.number(0, len(items)), deciding)
    present = sorted({person.name for person in (speaker, motion.authority, *others)})
    heading = (
        f"Held on {day_name(day)}, and circulated to the office assistant. Present were {listed(present)}."
    )
    title = f"Minutes: {make.pick(words['meetings'])}, {day}"
    return make.add(File, title=title, owner=ME, folder="team", text="\n\n".join([heading, *items])), deciding
