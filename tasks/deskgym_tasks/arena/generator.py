"""Turns the layout of a day into a scenario: its meetings, the mail that explains it, and its duties."""

from dataclasses import dataclass
from random import Random
from typing import Any

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.arena.duties import ArenaScenario, Duties
from deskgym_tasks.arena.layout import SLOT, Block, Habit, draw_layout
from deskgym_tasks.arena.mail import Mailroom
from deskgym_tasks.arena.meanings import (
    ALL_DAY,
    CORRECTION,
    COVER,
    PREFERENCE,
    Absence,
    Handover,
    Inquiry,
    Preference,
    Stated,
    room_of,
)
from deskgym_tasks.arena.state import MINUTES_PER_ACTION, OWN_TABLES, state_of
from deskgym_tasks.arena.tiers import Tier
from deskgym_tasks.banks import add_workdays, draw_companies, draw_workday, everyday, numbered
from deskgym_tasks.office import Builder, Complication, Fact, empty_office
from deskgym_tasks.office.values import Named
from deskgym_tasks.task import Split
from deskgym_tasks.wording import WEEKDAYS, clock, day_name
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.rows import Person, Row
from deskgym_tasks.world.setting import Arrival
from deskgym_tasks.world.world import World


@dataclass(frozen=True)
class _ClockReaches:
    """An arrival's trigger. The clock moves only with the agent's work."""

    minute: int

    def __call__(self, world: World) -> bool:
        return state_of(world).clock >= self.minute


class DayGenerator:
    def __init__(self, rng: Random, tier: Tier, split: Split) -> None:
        self.rng, self.tier, self.words = rng, tier, everyday(split)
        self.layout, self.today = draw_layout(rng, tier, split), draw_workday(rng)
        self.hours = (self.layout.opens * SLOT, self.layout.closes * SLOT)
        self.now = self.hours[0] - rng.choice((75, 90))
        self.company, self.customer = draw_companies(rng, split, 2)
        setting = empty_office(*self.company, self.today, *OWN_TABLES)
        self.office = Builder(ArenaScenario(setting, split, tier.level), rng)
        self.duties, self.mail = Duties(self.office, self.now), Mailroom(self.office, self.hours)
        self.phrases = self.mail.phrases
        self.fixed_titles = rng.sample(self.phrases["fixed_meetings"], len(self.phrases["fixed_meetings"]))
        self.events: dict[Block, Event] = {}
        self.guests: dict[Block, Person] = {}
        self.traits = [*self.layout.clusters, *self.layout.late_changes]

    def scenario(self) -> ArenaScenario:
        rng, mail = self.rng, self.mail
        other_day = WEEKDAYS[add_workdays(self.today, rng.randint(1, 3)).weekday()]
        absent_title = self.fixed_titles.pop()
        self._book_meetings()
        habits = [self._hint_at(habit) for habit in self.layout.habits]
        habits.append(self._hint_at(self.layout.decoy, day=other_day, title=absent_title))
        for kept, mover in self.layout.protected:
            stays = Preference(ALL_DAY, (self.events[kept].id,))
            mail.post(mail.write("protected", stays, guest=self.guests[kept].first_name))
            self.office.among(
                "the meeting to move", [self.events[kept], self.events[mover]], self.events[mover]
            )
        self._ask_times()
        rng.choice((self._ask_room, self._ask_figure))()
        mail.post_filler(rng.randint(1, 2))
        self._send_mail()
        blanks = {"name": mail.boss.name, "company": self.company.name, "date": day_name(self.today)}
        opening = mail.say(self.phrases["openings"], **blanks, now=clock(self.now))
        self.office.instruct(f"{opening}\n\n{mail.say([self.phrases['rules']])}")
        self.office.scenario.shape += sorted(self.traits)
        said = (
            (key, each) for key, meaning in self.office.scenario.meanings.items() for each in meaning.content
        )
        preferences = [each._replace(source=key) for key, each in said if isinstance(each, Preference)]
        return self.duties.end_day(preferences, *habits)

    def _is_twisted(self) -> bool:
        return self.rng.random() < self.tier.twists

    def _twist(self, complication: Complication, real: bool, *evidence: Mail) -> Fact[Any]:
        self.traits.append(f"{'' if real else 'no_'}{complication.name}")
        return Fact(None, self.office.twist(complication, real, *evidence))

    def _book_meetings(self) -> None:
        rng, blocks = self.rng, self.rng.sample(self.layout.blocks, len(self.layout.blocks))
        titles = rng.sample(self.words["meetings"], sum(not block.fixed for block in blocks))
        for number, block in enumerate(blocks, 1):
            guest = self.guests[block] = self.mail.colleague()
            is_short = block.length == 2 and not block.fixed and rng.random() < 0.25
            self.events[block] = self.office.add(
                Event,
                numbered("mtg", number),
                title=(self.fixed_titles if block.fixed else titles).pop(),
                start=at(self.today, block.start * SLOT),
                minutes=45 if is_short else block.length * SLOT,
                attendees=(guest.id,),
                fixed=block.fixed,
                note=f"{rng.choice(self.phrases['rooms'])} room",
            )

    def _hint_at(self, habit: Habit, **elsewhen: Any) -> Fact[Any]:
        """With another `day` and `title`, the same words make a look-alike that binds nothing today."""
        mail, kind, start, end = self.mail, habit.kind, habit.start * SLOT, habit.end * SLOT
        means = [] if elsewhen else [Preference((start, end))]
        blanks: dict[str, Any] = {"start": mail.time(start), "end": mail.time(end), "length": end - start}
        blanks |= elsewhen or ({"title": self.events[habit.beside].title} if habit.beside else {})
        thread = []
        if kind == "time_out" and self._is_twisted():
            kind, blanks["was"] = "time_out_changed", mail.time(start + self.rng.choice((-90, -60, 60, 90)))
            blanks["errand"] = mail.say(self.phrases["errands"])
            thread.append(mail.write("time_out_planned", **blanks))
        elif kind in ("late_start", "early_finish") and self._is_twisted():
            gap = self.rng.choice((20, 40, 45, 50))
            blanks |= {"gap": gap, "at": mail.time(start + gap if kind == "early_finish" else end - gap)}
            kind += "_derived"
        thread.append(mail.write(kind, *means, **blanks))
        mail.post(*thread)
        self.traits += [] if elsewhen else [kind]
        return Fact(None, self.office.twist(PREFERENCE, not elsewhen, *thread))

    def _ask_times(self) -> None:
        rng, tier, mail = self.rng, self.tier, self.mail
        movers = rng.sample(self.layout.movers(), tier.time_questions)
        limited, urgent = rng.sample(movers, tier.limits), rng.sample(movers, tier.deadlines)
        for block in movers:
            event, more, limits, due = self.events[block], [], [], None
            if block in limited:
                kind, edge, (start, end) = self.layout.limit_on(block)
                self.traits.append(kind)
                limits.append(Preference((start * SLOT, end * SLOT), (event.id,)))
                more.append(mail.say(self.phrases[kind], time=mail.time(edge * SLOT)))
            if block in urgent:
                # A move and a reply for each deadline in turn, and a little slack.
                actions = 2 * (urgent.index(block) + 1) + rng.randint(1, 1 + tier.deadlines)
                due = self.now + actions * MINUTES_PER_ACTION
                more.append(mail.say(self.phrases["deadlines"], due=mail.time(due)))
            means, guest = [Inquiry(event.id, due), *limits], self.guests[block]
            question = mail.write("ask_time", *means, sender=guest, more=" ".join(more), title=event.title)
            mail.post(question)
            self.duties.answer(question, event, due=due)

    def _ask_room(self) -> None:
        mail, rooms, facts = self.mail, self.phrases["rooms"], []
        event, other = self.rng.sample(list(self.events.values()), 2)
        room = event.note.removesuffix(" room")
        self.traits.append("room")
        if self._is_twisted():
            changed = self.rng.choice((event, other))
            new = self.rng.choice([each for each in rooms if not changed.note.startswith(each)])
            stated = Stated(room_of(changed.id), new, CORRECTION)
            mail.post(correction := mail.write("room_changed", stated, title=changed.title, room=new))
            facts.append(self._twist(CORRECTION, changed is event, correction))
            room = new if changed is event else room
        mail.post(question := mail.write("ask_room", Inquiry(room_of(event.id)), title=event.title))
        self.duties.answer(question, Named((room,), tuple(each for each in rooms if each != room)), *facts)

    def _ask_figure(self) -> None:
        rng, mail, facts = self.rng, self.mail, []
        projects, sender = rng.sample(self.words["projects"], 2), mail.colleague()
        *amounts, revised = (500 * n for n in rng.sample(range(20, 190), 3))
        budgets, asked = dict(zip(projects, amounts, strict=True)), rng.choice(projects)
        listing = " and ".join(f"${amount:,} for {project}" for project, amount in budgets.items())
        thread = [
            mail.write("figure", *(Stated(*each) for each in budgets.items()), sender=sender, budgets=listing)
        ]
        self.traits.append("figure")
        if self._is_twisted():
            changed = rng.choice(projects)
            budgets[changed], stated = revised, Stated(changed, revised, CORRECTION)
            thread.append(
                mail.write("figure_changed", stated, sender=sender, project=changed, amount=f"${revised:,}")
            )
            facts.append(self._twist(CORRECTION, changed == asked, *thread))
        mail.post(*thread)
        mail.post(question := mail.write("ask_figure", Inquiry(asked), project=asked))
        self.duties.answer(question, budgets[asked], *facts)

    def _send_mail(self) -> None:
        """A late change is set off by any of the actions that the day needs, and is dated as it comes."""
        changes = {"handover": self._handover, "summons": self._summons, "dropout": self._dropout}
        late = [changes[kind]() for kind in self.layout.late_changes]
        needed = len(self.layout.movers()) + self.tier.time_questions + 1
        times = [
            self.now + MINUTES_PER_ACTION * n
            for n in sorted(self.rng.sample(range(1, needed + 1), len(late)))
        ]
        mails = self.mail.deliver([(mail, time) for (mail, _), time in zip(late, times, strict=True)])
        for mail, (_, rows), time in zip(mails, late, times, strict=True):
            arrival = Arrival((mail, *rows), after=_ClockReaches(time), keeps_dates=True)
            self.office.setting.arrivals.append(arrival)

    def _handover(self) -> tuple[Mail, list[Row]]:
        rng, mail, areas, facts = self.rng, self.mail, self.phrases["areas"], []
        owners = {area: mail.colleague() for area in rng.sample(list(areas), 3)}
        lines = "".join(f"\n- {areas[area]}: {owner.name}" for area, owner in owners.items())
        thread = [mail.write("owners", *(Stated(*each) for each in owners.items()), owners=lines)]
        area, owner = rng.choice(list(owners.items()))
        self.office.among("the owner", list(owners.values()), owner)
        if self._is_twisted():
            cover, days_off = mail.colleague(), rng.choice((0, 0, 1, 2))
            means, away = (
                [] if days_off else [Stated(area, cover, COVER)],
                day_name(add_workdays(self.today, days_off)),
            )
            thread.append(mail.write("away", *means, sender=owner, cover=cover.name, date=away))
            facts.append(self._twist(COVER, not days_off, thread[-1]))
            owner = owner if days_off else cover
        mail.post(*thread)
        customer = self.customer.name
        request = mail.write(
            area, Handover(area), more=mail.say(self.phrases["pass_it_on"]), customer=customer
        )
        self.duties.delegate(request, (owner.id,), (customer.partition(" ")[0],), *facts)
        return request, []

    def _summons(self) -> tuple[Mail, list[Row]]:
        assert self.layout.displaced
        sender, start = self.mail.colleague(), self.layout.displaced.start * SLOT
        event = self.office.unplanted(
            Event,
            numbered("mtg", len(self.events) + 1),
            title=self.rng.choice(self.phrases["urgent_meetings"]),
            start=at(self.today, start),
            minutes=SLOT,
            attendees=(sender.id,),
            fixed=True,
        )
        return self.mail.write("summons", sender=sender, title=event.title, start=self.mail.time(start)), [
            event
        ]

    def _dropout(self) -> tuple[Mail, list[Row]]:
        block, layout, mail = self.layout.displaced, self.layout, self.mail
        assert block
        event, start, end = self.events[block], block.start, block.start + 1
        # The absence spreads only over slots that were closed anyway, so the kept slot stays in reach.
        start -= start > layout.opens and start - 1 not in layout.usable
        end += end < layout.closes and end not in layout.usable
        absence = Absence(event.id, (start * SLOT, end * SLOT))
        blanks: dict[str, Any] = {
            "title": event.title,
            "start": mail.time(start * SLOT),
            "end": mail.time(end * SLOT),
        }
        request = mail.write("dropout", absence, Inquiry(event.id), sender=self.guests[block], **blanks)
        self.duties.vacate(request, event, absence.between)
        self.duties.answer(request, event)
        return request, []
