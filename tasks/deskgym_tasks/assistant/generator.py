"""Turns a puzzle into a scenario, by giving it names, dates, words and goals."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from deskgym_tasks import Split
from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.assistant import wants
from deskgym_tasks.assistant.complications import COMPLICATIONS
from deskgym_tasks.assistant.correspondence import Correspondence, Exchange
from deskgym_tasks.assistant.goals import Rescheduled, RightStarts, Scheduled
from deskgym_tasks.assistant.phrasing import HALF_HOUR, Phrasing
from deskgym_tasks.assistant.plots import draw_puzzles
from deskgym_tasks.assistant.puzzle import LEAD, MIDNIGHT, REQUESTER, DiaryEntry, Memo
from deskgym_tasks.assistant.tiers import Tier
from deskgym_tasks.banks import address_of, bank, draw_companies, draw_names, draw_workday, everyday
from deskgym_tasks.format_1.migration import Counting
from deskgym_tasks.office import Builder, Goal, Scenario, Seen, empty_office
from deskgym_tasks.office.builder import STAFF
from deskgym_tasks.office.scenario import Twist
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import ME, Message, Person, Row
from deskgym_tasks.world.setting import Arrival

_OF_THE_SEARCH = ("clash", "zone", "hours", "away", "buffer", "late_change")
"""The complications that decide when an event moves to, where the others decide the new meeting."""


class Generator:
    def __init__(self, rng: Random, split: Split, tier: Tier) -> None:
        self.rng, self.tier, self.phrases = rng, tier, bank(__package__, "phrases", split)
        self.region: dict[str, Any] = rng.choice(self.phrases["regions"])
        self.puzzle, self.decoy = draw_puzzles(rng, split, tier, list(map(int, self.region["others"])))
        (self.company,) = draw_companies(rng, split)
        setting = empty_office(*self.company, draw_workday(rng))
        self.office = Builder(Scenario(setting, split, tier.level), rng)
        self.me, *self.people = self._cast()
        self.phrasing = Phrasing(self.office, self.phrases, self.people, "office_clock" in self.puzzle.traits)
        self.events = self._calendar()
        self.correspondence = Correspondence(self.phrasing, self.me, tier)
        self.twists: list[Twist] = []
        """The real ones."""

    def scenario(self) -> Scenario:
        office, puzzle, search = self.office, self.puzzle, self.puzzle.search
        office.instruct(self.phrasing.say("brief", me=self.me.name, company=self.company.name))
        exchange, sources = self._correspond()
        self._note_people()
        self._note_calendar()
        self._want_reading(sources)
        self._want_meeting(exchange.readers)
        wants.end_job(office, exchange.messages["request"])
        office.scenario.shape += [puzzle.asked.timing, *sorted(puzzle.traits)]
        office.scenario.shape += [f"move_{search.timing}"] * bool(puzzle.displaced)
        office.scenario.shape += ["two_days"] * (len(search.days) > 1)
        return office.scenario

    # Rows

    def _cast(self) -> list[Person]:
        """The assistant, then the puzzle's people in order."""
        puzzle, office, domain = self.puzzle, self.office, self.company.domain
        namesakes = "namesake" in puzzle.traits or "idle_namesakes" in puzzle.traits
        me, *names = draw_names(self.rng, office.split, puzzle.size + 1, namesakes=namesakes)
        roles = self.rng.sample(everyday(office.split)["roles"], puzzle.size)
        roles[LEAD] = self.rng.choice(self.phrases["leads"])
        people = {}
        # The directory lists them as they are planted, which must not tell of their parts.
        for index, name in sorted(enumerate(names), key=lambda pair: pair[1]):
            fields: dict[str, Any] = {"name": name, "email": address_of(name, domain), "role": roles[index]}
            if ahead := puzzle.ahead.get(index, 0):
                fields |= {"zone": ahead * HALF_HOUR, "city": self.region["others"][str(ahead)]}
            elif index in puzzle.hours:
                fields["hours"] = tuple(time * HALF_HOUR for time in puzzle.hours[index])
            people[index] = office.add(Person, name, team=STAFF, **fields)
        agent = office.add_agent(name=me, email=address_of(me, domain), city=self.region["office"])
        return [agent, *(people[index] for index in range(puzzle.size))]

    def _calendar(self) -> dict[DiaryEntry, Event]:
        """No two entries of a day share a title."""
        entries, titles = sorted(self.puzzle.entries), everyday(self.office.split)["meetings"]
        titles, events = self.rng.sample(titles, len(titles)), {}
        for place, number in enumerate(self.rng.sample(range(1, 100), len(entries))):
            entry, is_late = entries[place], entries[place] is self.puzzle.late_entry
            events[entry] = (self.office.unplanted if is_late else self.office.add)(
                Event,
                f"mtg_{number}",
                title=self.phrasing.say("urgent") if is_late else titles[place % len(titles)],
                start=at(self.phrasing.day(entry.day), entry.start * HALF_HOUR),
                minutes=entry.length * HALF_HOUR,
                attendees=self._ids(entry.people),
                fixed=entry.fixed,
            )
        return events

    def _correspond(self) -> tuple[Exchange, list[Message]]:
        """The exchange about the meeting, and all that must be read before it is booked."""
        rng, puzzle, correspondence = self.rng, self.puzzle, self.correspondence
        projects = rng.sample(everyday(self.office.split)["projects"], 2)
        topic, other = map(" ".join, zip(projects, rng.sample(self.phrases["topics"], 2), strict=True))
        reassures = rng.random() < (0.8 if self.decoy else 0.3)
        exchange = correspondence.exchange(puzzle, topic, "still_on" if reassures else None)
        self._note_exchange(exchange, real=True)
        if self.decoy:
            decoy = correspondence.exchange(self.decoy, other, "withdrawn")
            self._note_exchange(decoy, real=False)
            self.office.involve(*decoy.readers.values())
            request = exchange.messages["request"]
            self.office.among("the request that stands", [request, decoy.messages["request"]], request)
        sources = list(exchange.messages.values())
        for memo in (*puzzle.obstacles, *puzzle.idle_memos):
            aside, real = correspondence.aside(memo), memo in puzzle.obstacles
            self._note(memo.kind, real, aside)
            sources += [aside] * real
        if puzzle.late_memo:
            self._send_late(puzzle.late_memo, topic)
        correspondence.deliver()
        return exchange, sources

    def _send_late(self, memo: Memo, topic: str) -> None:
        """It follows the booking or the first message, by up to a few steps."""
        puzzle, scenario, message = self.puzzle, self.office.scenario, self.correspondence.late(memo, topic)
        self._note("late_change", puzzle.late_matters, message)
        rows = (message, self.events[puzzle.late_entry]) if puzzle.late_entry else (message,)
        booking = Counting("calendar_changes", 2 if puzzle.displaced else 1, scenario)
        trigger = self.rng.choice((booking, booking, Counting("messages_sent", 1, scenario)))
        self.office.setting.arrivals.append(Arrival(rows, self.rng.randrange(3), trigger, keeps_dates=True))

    # Twists

    def _note(self, name: str, real: bool, *evidence: Row) -> None:
        twists = self.office.twist(COMPLICATIONS[name], real, *evidence)
        self.twists += twists * real

    def _note_exchange(self, exchange: Exchange, real: bool) -> None:
        """A correction to the withdrawn request is the look-alike of one to the request that stands."""
        for kind, message in exchange.messages.items():
            if kind in ("withdrawn", "still_on"):
                self._note("withdrawn", not real, message)
            elif kind in COMPLICATIONS:
                self._note(kind, real, message)
        if real and (choices := self.puzzle.choices):
            self._note("second_choice", choices[0] != self.puzzle.meeting.opens, exchange.messages["request"])

    def _note_people(self) -> None:
        puzzle, people = self.puzzle, self.people
        if people[-1].first_name == people[-2].first_name:
            self._note("namesake", "namesake" in puzzle.traits, people[-1])
        for index in puzzle.hours:
            if index == REQUESTER and index not in puzzle.odd_hours.values():
                self._note("their_clock", "their_clock" in puzzle.traits, people[index])
            else:
                name = "zone" if index in puzzle.ahead else "hours"
                self._note(name, index in puzzle.odd_hours.values(), people[index])

    def _note_calendar(self) -> None:
        puzzle, search = self.puzzle, self.puzzle.search
        others = [e for e in puzzle.entries if e.day in search.days and {*e.people}.isdisjoint(search.people)]
        if puzzle.in_the_way:
            self._note("no_slot", True, self.events[puzzle.in_the_way[0]])
        elif clash := puzzle.first_clash():
            self._note("clash", True, self.events[clash])
        elif others:
            self._note("clash", False, self.events[others[0]])

    # Goals

    def _want_reading(self, sources: list[Message]) -> None:
        mail = tuple(each.id for each in sources if isinstance(each, Mail))
        chat = tuple(dict.fromkeys(each.to[0] for each in sources if not isinstance(each, Mail)))
        days = sorted({*self.puzzle.meeting.days, *self.puzzle.search.days})
        goals = {"read_request": Seen(mail + chat), "read_mail": Seen(mail), "read_chat": Seen(chat)}
        goals["check_calendar"] = wants.calendar_viewed([self.phrasing.day(day) for day in days])
        for name, goal in goals.items():
            if name in self.tier.points:
                self.office.want(goal, name=name, points=self.tier.points[name])

    def _want_meeting(self, readers: dict[str, Row]) -> None:
        puzzle, meeting, points = self.puzzle, self.puzzle.meeting, self.tier.points
        attendees, day = self._ids(meeting.people), self.phrasing.day(meeting.days[0])
        self.office.involve(*(self.people[person] for person in (*puzzle.asked.people, *meeting.people)))
        outcome: Goal | wants.Refusal
        twists = self.twists
        if puzzle.in_the_way:
            in_the_way = [self.events[each] for each in puzzle.in_the_way]
            requester = [wants.Audience(readers["tell_requester"])]
            outcome = wants.refusal(self.office, day, attendees, in_the_way, requester)
        else:
            starts = tuple(self._right_starts())
            if puzzle.displaced:
                self._want_move(puzzle.displaced, starts)
                starts = (RightStarts(day, meeting.opens * HALF_HOUR, meeting.opens * HALF_HOUR),)
                twists = [each for each in twists if each.skill not in _OF_THE_SEARCH]
            optional = tuple(each for each in (ME, self.people[REQUESTER].id) if each not in attendees)
            outcome = Scheduled(starts, meeting.length * HALF_HOUR, attendees, optional)
        wants.want_outcome(self.office, outcome, "meeting", points["meeting"], *twists)
        for name, reader in readers.items():
            wants.want_told(self.office, outcome, [wants.Audience(reader)], name, points[name])

    def _want_move(self, entry: DiaryEntry, starts: tuple[RightStarts, ...]) -> None:
        twists = [each for each in self.twists if each.skill in _OF_THE_SEARCH]
        moved = Rescheduled(starts, self.events[entry])
        wants.want_outcome(self.office, moved, "move", self.tier.points["move"], *twists)
        audiences = [wants.Audience(self.people[person]) for person in entry.people]
        wants.want_told(self.office, moved, audiences, "tell_attendees", self.tier.points["tell_attendees"])

    def _right_starts(self) -> Iterator[RightStarts]:
        puzzle, on = self.puzzle, self.phrasing.day
        if puzzle.search.timing != "any":
            day, time = puzzle.best()
            yield RightStarts(on(day), time * HALF_HOUR, time * HALF_HOUR)
            return
        for day in puzzle.search.days:
            starts = puzzle.starts(day)
            firsts = [t for t in range(MIDNIGHT) if (starts & ~(starts << 1)) >> t & 1]
            lasts = [t for t in range(MIDNIGHT) if (starts & ~(starts >> 1)) >> t & 1]
            for first, last in zip(firsts, lasts, strict=True):
                yield RightStarts(on(day), first * HALF_HOUR, last * HALF_HOUR)

    def _ids(self, people: Iterable[int]) -> tuple[str, ...]:
        return tuple(each.id for each in sorted((self.people[n] for n in people), key=lambda each: each.name))
