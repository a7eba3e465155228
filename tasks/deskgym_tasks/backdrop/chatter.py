"""A quarter's mail and chat."""

from deskgym_tasks.backdrop.maker import QUARTER, Maker
from deskgym_tasks.office.banks import draw_mail
from deskgym_tasks.world.rows import ME, Channel, Person


def add_chatter(make: Maker, count: int) -> None:
    staff = [person for person in make.setting.rows(Person) if person.team and person.id != ME]
    channels = make.setting.rows(Channel)
    for _ in range(count):
        [(subject, text)] = draw_mail(make.rng, make.split, 1)
        sender, to, date = make.rng.choice(staff), make.rng.choice(channels).id, make.moment(-QUARTER, -1)
        by_mail = make.rng.random() < 0.5
        make.setting.plant(
            make.mail(sender, to, date, subject, text) if by_mail else make.post(sender, to, date, text)
        )
