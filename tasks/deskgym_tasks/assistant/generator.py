"""Turns a draft into a scenario, by giving it names, dates, words and objectives."""

from datetime import date
from operator import attrgetter
from random import Random

from deskgym_tasks import Split
from deskgym_tasks.assistant.draft import (
    CLOSES,
    DECOY,
    LEAD,
    MIDNIGHT,
    ONLOOKER,
    OPENS,
    REQUESTER,
    Entry,
    Note,
    Search,
    Start,
)
from deskgym_tasks.assistant.phrasing import HALF_HOUR, Voice
from deskgym_tasks.assistant.plots import draw_draft
from deskgym_tasks.assistant.postbag import GENERAL, MAIL, Postbag
from deskgym_tasks.assistant.scenario import (
    AssistantScenario,
    Booked,
    Check,
    Checked,
    Declined,
    Moved,
    Plan,
    Slot,
    Told,
)
from deskgym_tasks.assistant.tiers import Tier
from deskgym_tasks.banks import (
    add_workdays,
    address_of,
    bank,
    draw_companies,
    draw_names,
    draw_workday,
    everyday,
    numbered,
)
from deskgym_tasks.old_office import Arrival, Channel, Event, Person
from deskgym_tasks.old_office.checks import Read

_ABOUT_ONESELF = ("away", "buffer", "clash")


def generate(rng: Random, split: Split, tier: Tier) -> AssistantScenario:
    return _Author(rng, split, tier).write()


class _Author:
    def __init__(self, rng: Random, split: Split, tier: Tier) -> None:
        self.rng, self.split, self.tier = rng, split, tier
        self.phrases = bank("deskgym_tasks.assistant", "phrases", split)
        self.region = rng.choice(self.phrases["regions"])
        self.draft = draw_draft(rng, split, tier, [int(offset) for offset in self.region["others"]])
        self.today = draw_workday(rng)
        (self.company,) = draw_companies(rng, split)
        self.me, *self.people = self._cast()
        shared_name = self.people[-1].first_name if "namesake" in self.draft.traits else ""
        self.voice = Voice(rng, self.phrases, self.people, self.today, shared_name)
        self.channels = rng.sample(self.phrases["channels"], 3)
        self.postbag = Postbag(rng, split, self.today, self.me, [name for name, _ in self.channels])
        projects, kinds = rng.sample(everyday(split)["projects"], 2), rng.sample(self.phrases["topics"], 2)
        self.topic, self.decoy_topic = f"{projects[0]} {kinds[0]}", f"{projects[1]} {kinds[1]}"
        self.events = self._calendar()
        self.readers: dict[str, tuple[int, str]] = {}
        """For each objective that asks for news of the meeting: who wants it, and in which channel."""

    def write(self) -> AssistantScenario:
        draft, postbag = self.draft, self.postbag
        self._send_request()
        self._send_distractions()
        concerned = [*postbag.items]  # Whoever writes to the assistant in person may be answered.
        postbag.add_everyday(self.people)
        emails, posts, sources = postbag.deliver()
        channels = [Channel(name=name, topic=topic) for name, topic in self.channels]
        return AssistantScenario(
            brief=self.voice.say("brief", me=self.me.name, company=self.company.name),
            today=self.today,
            city=self.region["office"],
            people=tuple(sorted([self.me, *self.people], key=attrgetter("name"))),
            me=self.me.address,
            emails=tuple(emails),
            events=tuple([event for entry, event in self.events.items() if entry is not draft.late_entry]),
            channels=(Channel(name=GENERAL, topic="Everyone, for office news"), *channels),
            posts=tuple(posts),
            arrivals=(self._arrival(draft.late_note),) if draft.late_note else (),
            objectives=(*self._reading(tuple(sources)), *self._jobs(), *self._telling()),
            may_write_to=tuple(
                dict.fromkeys([*[i.sender.address for i in concerned], *self._addresses(draft.asked.people)])
            ),
            may_post_in=tuple(dict.fromkeys([item.channel for item in concerned if item.channel != MAIL])),
            shape=" ".join([draft.asked.ask, *sorted(draft.traits), *self._shape_of_search()]),
        )

    def _shape_of_search(self) -> list[str]:
        search = self.draft.search
        return [f"move_{search.ask}"] * (search is not self.draft.meeting) + ["two_days"] * (
            len(search.days) > 1
        )

    def _cast(self) -> list[Person]:
        """The assistant, then the draft's people in order."""
        draft, rng, domain = self.draft, self.rng, self.company.domain
        me, *names = draw_names(rng, self.split, draft.size + 1, namesakes="namesake" in draft.traits)
        roles = rng.sample(everyday(self.split)["roles"], draft.size)
        roles[LEAD] = rng.choice(self.phrases["leads"])
        people = [Person(name=me, address=address_of(me, domain), role="Team Assistant")]
        for index, (name, role) in enumerate(zip(names, roles, strict=True)):
            person = Person(name=name, address=address_of(name, domain), role=role)
            people.append(self._keeping_hours(person, index) if index in draft.hours else person)
        return people

    def _keeping_hours(self, person: Person, index: int) -> Person:
        ahead, (opens, closes) = self.draft.ahead.get(index, 0), self.draft.hours[index]
        return Person(
            name=person.name,
            address=person.address,
            role=person.role,
            hours=((opens + ahead) * HALF_HOUR, (closes + ahead) * HALF_HOUR),
            city=self.region["others"][str(ahead)] if ahead else "",
            ahead=ahead * HALF_HOUR,
        )

    def _calendar(self) -> dict[Entry, Event]:
        """Ids run in order of time, and no two entries of a day share a title."""
        late, titles = self.draft.late_entry, everyday(self.split)["meetings"]
        entries = sorted([entry for entry in self.draft.entries if entry is not late])
        entries += [late] if late else []
        titles = self.rng.sample(titles, min(len(titles), len(entries)))
        days = {day: self._date(day) for day in {entry.day for entry in entries}}
        return {
            entry: Event(
                id=numbered("mtg", number + 1),
                title=self.voice.say("urgent") if entry is late else titles[number % len(titles)],
                day=days[entry.day],
                start=entry.start * HALF_HOUR,
                minutes=entry.length * HALF_HOUR,
                attendees=self._addresses(entry.people),
                fixed=entry.fixed,
            )
            for number, entry in enumerate(entries)
        }

    def _send_request(self) -> None:
        draft, voice, postbag, rng = self.draft, self.voice, self.postbag, self.rng
        home = postbag.anywhere()
        self.readers["tell_requester"] = (REQUESTER, home)
        request = [voice.request(draft.asked, REQUESTER, self.topic, draft.choices)]
        from_lead = [voice.note(note, self.topic) for note in draft.notes if note.sender == LEAD]
        # The lead uses the other medium, so that neither mail nor chat holds the whole story.
        lead_home = postbag.channels[0] if home == MAIL else MAIL
        if draft.displaced:
            sender, same_day = rng.choice((REQUESTER, LEAD)), draft.search.days == draft.meeting.days
            rule = voice.make_way(draft.search, sender, self.topic, same_day)
            (from_lead if sender == LEAD else request).append(rule)
        request.append(voice.say("confirm_by_mail" if home == MAIL else "confirm_here"))
        if "tell_lead" in self.tier.points:
            self.readers["tell_lead"] = (LEAD, lead_home)
            it = "it" if from_lead else f"the {self.topic}"
            from_lead.append(voice.say("inform_me" if lead_home == MAIL else "inform_here", it=it))
            other = rng.choice([MAIL, *[c for c in postbag.channels if c not in (home, lead_home)]])
            self.readers["tell_others"] = (ONLOOKER, other)
            wish = voice.say("inform_other", reader=f"#{other}" if other else voice.mention(ONLOOKER))
            rng.choice((request, from_lead)).append(wish)
        subject = voice.say("subject", topic=self.topic)
        later = [(self.people[LEAD], lead_home, f"About the {self.topic}", " ".join(from_lead))] * bool(
            from_lead
        )
        for note in draft.notes:
            if note.sender != LEAD:
                sender_, heading, text = self._note(note, f"Re: {subject}")
                later.insert(rng.randint(0, len(later)), (sender_, postbag.anywhere(), heading, text))
        postbag.thread([(self.people[REQUESTER], home, subject, " ".join(request)), *later], matters=True)

    def _send_distractions(self) -> None:
        draft, voice, postbag, rng = self.draft, self.voice, self.postbag, self.rng
        for note in draft.idle_notes:
            sender, subject, text = self._note(note, "")
            postbag.thread([(sender, postbag.anywhere(), subject, text)], matters=False)
        if rng.random() < 0.5:
            # A request as long as the real one, and then withdrawn.
            start, topic, home = rng.randrange(OPENS, CLOSES - 3), self.decoy_topic, postbag.anywhere()
            in_use = [i.channel for i in postbag.items] + [channel for _, channel in self.readers.values()]
            if home in in_use:
                home = MAIL  # Where "I won't book it, then" cannot be taken for news of the real meeting.
            guest, day = rng.randrange(DECOY + 1, draft.size), rng.randint(9, 12)
            wanted = Search("exact", [guest, DECOY], rng.randint(1, 3), [day], start)
            confirm = voice.say("confirm_by_mail" if home == MAIL else "confirm_here")
            subject, sender = voice.say("subject", topic=topic), self.people[DECOY]
            request = (sender, home, subject, f"{voice.request(wanted, DECOY, topic)} {confirm}")
            withdrawal = (sender, home, f"Re: {subject}", voice.say("withdrawn", topic=topic))
            postbag.thread([request, withdrawal], matters=False)

    def _note(self, note: Note, subject: str) -> tuple[Person, str, str]:
        if note.kind in _ABOUT_ONESELF:
            subject = self.voice.say("subject_availability")
        return self.people[note.sender], subject, self.voice.note(note, self.topic)

    def _arrival(self, note: Note) -> Arrival:
        emails, posts = self.postbag.deliver_late(*self._note(note, f"Change to the {self.topic}"))
        events = (self.events[self.draft.late_entry],) if self.draft.late_entry else ()
        changes = 2 if self.draft.displaced else 1
        return Arrival(after="calendar_changes", count=changes, emails=emails, posts=posts, events=events)

    def _reading(self, emails: tuple[str, ...]) -> list[Check]:
        points, draft = self.tier.points, self.draft
        channels = tuple(dict.fromkeys([i.channel for i in self.postbag.items if i.matters and i.channel]))
        sources = {"read_request": (emails, channels), "read_mail": (emails, ()), "read_chat": ((), channels)}
        objectives: list[Check] = [
            Read(name=name, points=points[name], emails=mail, channels=chat)
            for name, (mail, chat) in sources.items()
            if name in points
        ]
        if "check_calendar" in points:
            days = tuple(map(self._date, sorted({*draft.meeting.days, *draft.search.days})))
            objectives.append(Checked(name="check_calendar", points=points["check_calendar"], days=days))
        return objectives

    def _jobs(self) -> list[Check]:
        draft, points, meeting = self.draft, self.tier.points, self.draft.meeting
        attendees = self._addresses(meeting.people)
        if draft.in_the_way:
            return [
                Declined(
                    name="meeting",
                    points=points["meeting"],
                    title=self.topic,
                    day=self._date(meeting.days[0]),
                    attendees=attendees,
                    in_the_way=tuple([self.events[entry].id for entry in draft.in_the_way]),
                )
            ]
        jobs: list[Check] = []
        slots, plan = self._right_slots(), None
        if draft.at_first:
            before, start = draft.at_first
            minutes, people = before.length * HALF_HOUR, self._addresses(before.people)
            plan = Plan(slot=self._slot(start), minutes=minutes, attendees=people)
        if draft.displaced:
            event, first = self.events[draft.displaced].id, plan.slot if plan else None
            jobs.append(Moved(name="move", points=points["move"], event=event, slots=slots, at_first=first))
            slots, plan = (self._slot(Start(meeting.days[0], meeting.opens)),), None
        booked = Booked(
            name="meeting",
            points=points["meeting"],
            title=self.topic,
            attendees=attendees,
            optional=tuple(
                [p.address for p in (self.me, self.people[REQUESTER]) if p.address not in attendees]
            ),
            minutes=meeting.length * HALF_HOUR,
            slots=slots,
            at_first=plan,
        )
        return [*jobs, booked]

    def _right_slots(self) -> tuple[Slot, ...]:
        if self.draft.search.ask != "any":
            return (self._slot(self.draft.best()),)
        slots = []
        for day in self.draft.search.days:
            starts = self.draft.starts(day)
            firsts = [t for t in range(MIDNIGHT) if (starts & ~(starts << 1)) >> t & 1]
            lasts = [t for t in range(MIDNIGHT) if (starts & ~(starts >> 1)) >> t & 1]
            slots += [
                Slot(day=self._date(day), start=first * HALF_HOUR, latest=last * HALF_HOUR)
                for first, last in zip(firsts, lasts, strict=True)
            ]
        return tuple(slots)

    def _telling(self) -> list[Check]:
        draft, points = self.draft, self.tier.points
        notices: list[Check] = [
            Told(
                name=name,
                points=points[name],
                about="meeting",
                people=() if channel else (self.people[person].address,),
                channels=(channel,) if channel else (),
                needs_day=person != REQUESTER or len(draft.meeting.days) > 1,
            )
            for name, (person, channel) in self.readers.items()
        ]
        if draft.displaced:
            people, needs_day = (
                self._addresses(draft.displaced.people),
                draft.search.days != draft.meeting.days,
            )
            name = "tell_attendees"
            notices.append(
                Told(name=name, points=points[name], about="move", people=people, needs_day=needs_day)
            )
        return notices

    def _addresses(self, people: list[int] | tuple[int, ...]) -> tuple[str, ...]:
        return tuple(sorted([self.people[person].address for person in people]))

    def _date(self, workdays: int) -> date:
        return add_workdays(self.today, workdays)

    def _slot(self, start: Start) -> Slot:
        return Slot(day=self._date(start.day), start=start.time * HALF_HOUR)
