"""The skills that the generated tiers test. `twists` makes them, and `planning` checks for them."""

from deskgym_tasks.office import Complication

COMPLICATIONS = {
    name: Complication(name, level)
    for level, names in {
        1: ("clash", "withdrawn"),
        3: ("new_day", "new_time", "longer", "swap", "newcomer", "namesake"),
        4: ("their_clock", "zone", "hours", "away", "no_slot"),
        5: ("buffer", "late_change"),
        7: ("second_choice",),
    }.items()
    for name in names
}
