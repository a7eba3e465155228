"""Turns the fields that every story has into rows and arrivals. Its objectives are its family's to turn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from random import Random

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.format_1 import story as told
from deskgym_tasks.office import Builder, Scenario, empty_office
from deskgym_tasks.office.builder import STAFF
from deskgym_tasks.office.scenario import LEVELS
from deskgym_tasks.world.rows import ME, Channel, Person, Row, is_new
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import World


@dataclass
class Counting:
    """An arrival's trigger, as a story gives it."""

    what: told.Progress
    count: int
    scenario: Scenario = field(compare=False, repr=False)

    def __call__(self, world: World) -> bool:
        return self.progress(world) >= self.count

    def progress(self, world: World) -> int:
        match self.what:
            case "calendar_changes":
                return len(world.changed(Event.table))
            case "messages_sent":
                return len(world.created(Mail)) + len(world.created(Post))
            case "emails_read":
                return sum(isinstance(world.get(key), Mail) for key in world.stored.seen)
            case "emails_handled":
                changed = {row_id for row_id in world.changed(Mail.table) if not is_new(row_id)}
                return len(changed | {mail.reply_to for mail in world.created(Mail) if mail.reply_to})
            case "objectives_met":
                wants, named = self.scenario.wants, self.scenario.objectives.values()
                return sum(all(wants[place].goal.credit(world) == 1 for place in each) for each in named)


class Migration:
    """Plants a story's office. The dictionaries are keyed as the story refers to things."""

    def __init__(
        self, story: told.Story, new_scenario: Callable[..., Scenario] = Scenario, *own_tables: type[Row]
    ) -> None:
        domain = story.me.rpartition("@")[2]
        setting = empty_office(domain, domain, story.today, *own_tables)
        self.office = office = Builder(new_scenario(setting, "train", LEVELS[-1]), Random(0))
        office.instruct(story.brief.strip())
        office.scenario.shape.append(story.shape)
        self._story = story
        self._people: dict[tuple[str, str], Person] = {}
        self._threads: dict[str, str] = {}
        self.emails: dict[str, Mail] = {}
        self.events: dict[str, Event] = {}
        for address in dict.fromkeys([*(each.address for each in story.people), story.me]):
            self.person(address)
        self.channels = {
            each.name: office.add(Channel, title=each.name, topic=each.topic, members=self.ids(each.members))
            for each in story.channels
        }
        for row in self._rows(story):
            setting.plant(row)
        for each in story.arrivals:
            trigger = Counting(each.after, each.count, office.scenario)
            setting.arrivals.append(Arrival(self._rows(each), after=trigger, keeps_dates=True))
        taken = [each.lower() for each in setting.shown_ids.values()]
        setting.new_ids = {table: _unused(prefix, taken) for table, prefix in setting.new_ids.items()}

    def person(self, address: str, name: str = "") -> Person:
        """Whoever has this address. One that `people` lacks is an outsider, unless it is the office's own."""
        listed = next((each for each in self._story.people if each.address == address), None)
        key = (address, name or (listed.name if listed else address))
        if key not in self._people:
            inside = listed or address.endswith(f"@{self.office.setting.backdrop.domain}")
            fields = {"name": key[1], "email": address, "team": STAFF if inside else ""}
            own = listed and {
                "role": listed.role,
                "hours": listed.hours,
                "city": listed.city,
                "zone": listed.ahead,
            }
            is_me = address == self._story.me and self.office.setting.get(ME) is None
            given = fields | (own or {})
            self._people[key] = self.office.add_agent(**given) if is_me else self.office.add(Person, **given)
        return self._people[key]

    def ids(self, addresses: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.person(address).id for address in addresses)

    def _rows(self, part: told.Story | told.Arrival) -> tuple[Row, ...]:
        return (*map(self._email, part.emails), *map(self._post, part.posts), *map(self._event, part.events))

    def _email(self, email: told.Email) -> Mail:
        mail = self.emails[email.id] = self.office.unplanted(
            Mail,
            email.id,
            sender=self.person(email.sender, email.sender_name).id,
            to=self.ids(email.to) or (ME,),
            cc=self.ids(email.cc),
            date=self._moment(email.day, email.time),
            subject=email.subject,
            text=email.body,
            folder=email.folder,
            unread=email.unread,
            files=email.attachments,
            thread=self._threads.get(email.thread, ""),
        )
        if email.thread:
            self._threads.setdefault(email.thread, mail.id)
        return mail

    def _post(self, post: told.Post) -> Post:
        to, sent = (self.channels[post.channel].id,), self._moment(post.day, post.time)
        return self.office.unplanted(
            Post, sender=self.person(post.sender).id, to=to, date=sent, text=post.text
        )

    def _event(self, event: told.Event) -> Event:
        self.events[event.id] = self.office.unplanted(
            Event,
            event.id,
            title=event.title,
            start=self._moment(event.day, event.start),
            minutes=event.minutes,
            attendees=self.ids(event.attendees),
            fixed=event.fixed,
            note=event.note,
        )
        return self.events[event.id]

    def _moment(self, day: date | None, minute: int) -> datetime:
        return datetime.combine(day or self._story.today, datetime.min.time()) + timedelta(minutes=minute)


def _unused(prefix: str, ids: list[str]) -> str:
    """A story may call a row `new_1`, which must not hide the agent's own."""
    while any(each.startswith(prefix) and each.removeprefix(prefix).isdecimal() for each in ids):
        prefix += "own_"
    return prefix
