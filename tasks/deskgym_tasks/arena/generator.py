"""Turns the shape of a day into a scenario: its meetings, the mail that explains it, and its checks."""

from collections.abc import Callable
from functools import cache, partial
from operator import attrgetter
from random import Random

from deskgym_tasks.arena.checks import Avoid, Check, Delegate, Reply, Stays, Vacate
from deskgym_tasks.arena.day import SLOT, Block, Habit, draw_day
from deskgym_tasks.arena.mail import Mailroom, Note, as_email
from deskgym_tasks.arena.scenario import MINUTES_PER_ACTION, ArenaScenario
from deskgym_tasks.arena.tiers import Tier
from deskgym_tasks.banks import add_workdays, draw_workday, everyday, numbered
from deskgym_tasks.old_office import Arrival, Event, Person
from deskgym_tasks.task import Split
from deskgym_tasks.wording import WEEKDAYS, clock, day_name


def generate_day(rng: Random, tier: Tier, split: Split) -> ArenaScenario:
    return _Author(rng, tier, split).scenario()


@cache
def _room_notes(*rooms: str) -> list[str]:
    return [f"{room} room" for room in rooms]


class _Author:
    def __init__(self, rng: Random, tier: Tier, split: Split) -> None:
        self.rng, self.tier, self.words = rng, tier, everyday(split)
        self.day, self.today = draw_day(rng, tier, split), draw_workday(rng)
        self.hours = (self.day.opens * SLOT, self.day.closes * SLOT)
        self.now = self.hours[0] - rng.choice((75, 90))
        self.mail = Mailroom(rng, split, self.today, self.hours)
        self.phrases = self.mail.phrases
        self.room_notes = _room_notes(*self.phrases["rooms"])
        self.events: dict[Block, Event] = {}
        self.guests: dict[Block, Person] = {}
        self.checks: list[Check] = []
        self.asked: list[tuple[Note, Callable[..., Check]]] = []
        """Checks that wait for their email to be given an id."""
        self.traits = list(self.day.clusters)

    def scenario(self) -> ArenaScenario:
        rng, mail = self.rng, self.mail
        self._book_meetings()
        for habit in self.day.habits:
            self._hint_at(habit)
        for block in self.day.protected:
            mail.post(mail.write("protected", guest=self.guests[block].first_name))
            self.checks.append(Stays(name="protected meeting", event=self.events[block].id))
        if self._twist():
            self._mislead()
        self._ask_times()
        rng.choice((self._ask_room, self._ask_figure))()
        mail.post_filler(rng.randint(1, 2))
        changes = {"handover": self._handover, "summons": self._summons, "dropout": self._dropout}
        late = [changes[kind]() for kind in self.day.late_changes]

        inbox = mail.deliver()
        emails, arrivals = tuple(inbox.values()), []
        counts = sorted(rng.sample(range(1, len(self.day.movers()) + 1), len(late)))
        for count, (note, events) in zip(counts, late, strict=True):
            sent = self.now + count * MINUTES_PER_ACTION
            inbox[note] = email = as_email(note, len(inbox) + 1, self.today, sent)
            arrivals.append(Arrival(after="calendar_changes", count=count, emails=(email,), events=events))
        return ArenaScenario(
            brief=self._brief(),
            today=self.today,
            now=self.now,
            people=tuple(sorted(mail.people, key=attrgetter("name"))),
            me=mail.boss.address,
            emails=emails,
            events=tuple(self.events.values()),
            arrivals=tuple(arrivals),
            objectives=(*self.checks, *(check(email=inbox[note].id) for note, check in self.asked)),
            shape=" ".join(sorted(self.traits + self.day.late_changes)),
        )

    def _twist(self) -> bool:
        return self.rng.random() < self.tier.twists

    def _brief(self) -> str:
        mail = self.mail
        opening = mail.say(
            self.phrases["openings"],
            name=mail.boss.name,
            company=mail.company.name,
            date=day_name(self.today),
            now=clock(self.now),
        )
        return f"{opening}\n\n{mail.say([self.phrases['rules']])}"

    def _book_meetings(self) -> None:
        rng, blocks = self.rng, list(self.day.blocks)
        rng.shuffle(blocks)
        fixed = sum(block.fixed for block in blocks)
        titles = {
            True: rng.sample(self.phrases["fixed_meetings"], fixed),
            False: rng.sample(self.words["meetings"], len(blocks) - fixed),
        }
        for number, block in enumerate(blocks, 1):
            guest = self.guests[block] = self.mail.colleague()
            is_short = block.length == 2 and not block.fixed and rng.random() < 0.25
            self.events[block] = Event(
                id=numbered("mtg", number),
                title=titles[block.fixed].pop(),
                day=self.today,
                start=block.start * SLOT,
                minutes=45 if is_short else block.length * SLOT,
                attendees=(guest.address,),
                fixed=block.fixed,
                note=rng.choice(self.room_notes),
            )

    def _hint_at(self, habit: Habit) -> None:
        mail, kind, start, end = self.mail, habit.kind, habit.start * SLOT, habit.end * SLOT
        self.checks.append(Avoid(name=f"habit {kind}", between=(start, end)))
        if habit.beside:
            mail.post(mail.write(kind, title=self.events[habit.beside].title))
        elif not self._twist():
            mail.post(mail.write(kind, start=mail.time(start), end=mail.time(end)))
        elif kind == "midday":
            was = start + self.rng.choice((-90, -60, 60, 90))
            kind, planned = "midday_changed", mail.write("midday_planned", was=mail.time(was))
            mail.post(planned, mail.write(kind, start=mail.time(start), was=mail.time(was)))
        else:
            kind, gap = f"{kind}_derived", self.rng.choice((20, 40, 45, 50))
            at = start + gap if habit.kind == "early_finish" else end - gap
            mail.post(mail.write(kind, at=mail.time(at), gap=gap))
        self.traits.append(kind)

    def _mislead(self) -> None:
        """Add a habit that belongs to another weekday, or to someone else."""
        other = WEEKDAYS[add_workdays(self.today, self.rng.randint(1, 3)).weekday()]
        start = self.mail.time(self.rng.randint(29, 32) * SLOT)
        self.mail.post(self.mail.write("decoy", other_day=other, start=start))

    def _ask_times(self) -> None:
        rng, tier, mail = self.rng, self.tier, self.mail
        movers = rng.sample(self.day.movers(), tier.time_questions)
        limited, urgent = rng.sample(movers, tier.limits), rng.sample(movers, tier.deadlines)
        for block in movers:
            event, more, due = self.events[block], [], None
            if block in limited:
                more.append(self._limit(block))
            if block in urgent:
                # A move and a reply for each deadline in turn, and a little slack.
                actions = 2 * (urgent.index(block) + 1) + (1 if tier.twists else rng.randint(1, 2))
                due = self.now + actions * MINUTES_PER_ACTION
                more.append(mail.say(self.phrases["deadlines"], due=mail.time(due)))
            note = mail.write("ask_time", self.guests[block], " ".join(more), title=event.title)
            mail.post(note)
            self.asked.append((note, partial(Reply, name=f"time of {event.id}", meeting=event.id, due=due)))

    def _limit(self, block: Block) -> str:
        """Have a guest rule out the side of the mover's target where more of the open slots lie."""
        assert block.target is not None
        event, (opens, closes) = self.events[block], self.hours
        start, end = block.target * SLOT, (block.target + block.length) * SLOT
        earlier = sum(slot < block.target for slot in self.day.usable)
        if 2 * earlier + block.length > len(self.day.usable):
            kind, edge, between = "not_before", start, (opens, start)
        else:
            kind, edge, between = "not_after", end, (end, closes)
        self.traits.append(kind)
        self.checks.append(Avoid(name=f"limit on {event.id}", between=between, events=(event.id,)))
        return self.mail.say(self.phrases[kind], time=self.mail.time(edge))

    def _ask_room(self) -> None:
        mail, rooms = self.mail, self.phrases["rooms"]
        event = self.rng.choice(list(self.events.values()))
        room = event.note.removesuffix(" room")
        self.traits.append("room")
        if self._twist():
            room = self.rng.choice([other for other in rooms if other != room])
            mail.post(mail.write("room_changed", title=event.title, room=room))
            self.traits.append("room_changed")
        note, rivals = mail.write("ask_room", title=event.title), tuple(r for r in rooms if r != room)
        mail.post(note)
        self.asked.append((note, partial(Reply, name="room asked for", answer=(room,), rivals=rivals)))

    def _ask_figure(self) -> None:
        rng, mail = self.rng, self.mail
        project, other = rng.sample(self.words["projects"], 2)
        amount, other_amount, revised = (500 * n for n in rng.sample(range(20, 190), 3))
        sender, budgets = mail.colleague(), [f"${amount:,} for {project}", f"${other_amount:,} for {other}"]
        rng.shuffle(budgets)
        thread = [mail.write("figure", sender, budgets=" and ".join(budgets))]
        self.traits.append("figure")
        if self._twist():
            changed = rng.choice((project, project, other))
            thread.append(mail.write("figure_changed", sender, project=changed, amount=f"${revised:,}"))
            amount = revised if changed == project else amount
            self.traits.append("figure_changed")
        note = mail.write("ask_figure", project=project)
        mail.post(*thread)
        mail.post(note)
        self.asked.append((note, partial(Reply, name="figure asked for", figure=amount)))

    def _handover(self) -> tuple[Note, tuple[Event, ...]]:
        rng, mail = self.rng, self.mail
        owners = {area: mail.colleague() for area in rng.sample(list(self.phrases["areas"]), 3)}
        lines = [f"- {self.phrases['areas'][area]}: {owner.name}" for area, owner in owners.items()]
        mail.post(mail.write("owners", owners="\n".join(lines)))
        area, owner = rng.choice(list(owners.items()))
        if self._twist():
            cover, days_off = mail.colleague(), rng.choice((0, 0, 1, 2))
            away = day_name(add_workdays(self.today, days_off))
            mail.post(mail.write("away", owner, cover=cover.name, date=away))
            owner = owner if days_off else cover
            self.traits.append("away_later" if days_off else "away_today")
        customer = mail.customer.name
        note = mail.write(area, more=mail.say(self.phrases["pass_it_on"]), customer=customer)
        about = (customer.partition(" ")[0],)
        self.asked.append((note, partial(Delegate, name="late handover", to=(owner.address,), about=about)))
        return note, ()

    def _summons(self) -> tuple[Note, tuple[Event, ...]]:
        assert self.day.displaced
        sender, start = self.mail.colleague(), self.day.displaced.start * SLOT
        event = Event(
            id=f"mtg_{len(self.events) + 1}",
            title=self.rng.choice(self.phrases["urgent_meetings"]),
            day=self.today,
            start=start,
            minutes=SLOT,
            attendees=(sender.address,),
            fixed=True,
        )
        return self.mail.write("summons", sender, title=event.title, start=self.mail.time(start)), (event,)

    def _dropout(self) -> tuple[Note, tuple[Event, ...]]:
        block, mail = self.day.displaced, self.mail
        assert block
        event, start, end = self.events[block], block.start, block.start + 1
        # The absence spreads only over slots that were closed anyway, so the kept slot stays in reach.
        start -= start > self.day.opens and start - 1 not in self.day.usable
        end += end < self.day.closes and end not in self.day.usable
        times = {"start": mail.time(start * SLOT), "end": mail.time(end * SLOT)}
        note = mail.write("dropout", self.guests[block], title=event.title, **times)
        self.asked += [
            (note, partial(Vacate, name="late dropout", event=event.id, between=(start * SLOT, end * SLOT))),
            (note, partial(Reply, name=f"time of {event.id}", meeting=event.id)),
        ]
        return note, ()
