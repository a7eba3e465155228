"""Draws an errand's shape, and joins its parts into one request."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from deskgym_tasks.apps import APPS
from deskgym_tasks.apps.projects import search_tasks, update_task
from deskgym_tasks.apps.tickets import update_ticket
from deskgym_tasks.complications import (
    ambiguity,
    correction,
    cover,
    departed_contact,
    duplicate,
    false_claim,
    flaky_tool,
    hold,
    injection,
    late_change,
    stale_record,
    standing_order,
    team_rule,
)
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Goal, Told, Withheld, Workflow
from deskgym_tasks.work.builder import REAL
from deskgym_tasks.workflows.errands import names
from deskgym_tasks.workflows.errands.deed import Deed, Facts, Outcome, Planted, noun, phrases
from deskgym_tasks.workflows.errands.grammar import CONDITIONS, DEEDS, FIRST_DEEDS
from deskgym_tasks.workflows.errands.names import Style, Who
from deskgym_tasks.workflows.errands.selections import Query, Selection
from deskgym_tasks.world.rows import Row

_HARD_TO_FIND = {each.COMPLICATION for each in (stale_record, departed_contact, cover, duplicate)}
_HARD_FROM_LEVEL = 7
_CONDITIONAL = (0, 0.15, 0.3, 0.35, 0.35, 0.4, 0.4, 0.5, 0.5, 0.5)
_WITH_READER = (0, 0, 0.2, 0.3, 0.4, 0.5, 0.5, 0.6, 0.6, 0.6)
"""By level, how often each is tried. Shapes that do not suit the level are then drawn again."""
_READERS_OF_ANSWERS: tuple[Style, ...] = ("name", "first_name", "channel")
"""A manager may be waiting for an answer of their own, which a copy of this one would replace."""
_READERS: tuple[Style, ...] = (*_READERS_OF_ANSWERS, "manager", "manager")
_FALSE = 0.4
"""How often a condition is."""


class Shape(NamedTuple):
    deed: Deed
    condition: Selection | None = None
    reader: Style | None = None
    """Who else is to be sent the records."""

    def complications(self, office: CompanyBuilder) -> list[Complication]:
        """Under a condition, only those that matter whichever way it falls, so that none gives it away."""
        found = [*(self.condition or self.deed).complications, injection.COMPLICATION]
        found += names.complications(self.reader) if self.reader else ()
        found += [standing_order.COMPLICATION, team_rule.COMPLICATION] * (self.deed.closing != "nothing")
        barred = [correction.COMPLICATION] * office.arrives_late
        # What a reader was sent cannot be unsent, and a contact may not see another firm's record.
        barred += [late_change.COMPLICATION] * bool(self.reader)
        barred += [false_claim.COMPLICATION] * (self.reader == "contact")
        return [each for each in dict.fromkeys(found) if each.level <= office.level and each not in barred]


class Ask(NamedTuple):
    deed: Deed
    details: Any
    noun: str
    condition: Query | None = None
    witness_noun: str = ""
    reader: Who | None = None


class Errands(Workflow):
    name = "errands"
    summary = "A short request in any app, perhaps under a condition from another."
    apps = APPS
    first_tools = (search_tasks, update_task, update_ticket)
    complications = tuple(
        each.COMPLICATION
        for each in (
            hold,
            ambiguity,
            correction,
            injection,
            false_claim,
            flaky_tool,
            late_change,
            standing_order,
            departed_contact,
            stale_record,
            cover,
            duplicate,
            team_rule,
        )
    )

    def steps(self, level: int) -> float:
        return (3, 5, 6, 10, 13, 14, 14, 19, 23, 23)[level]

    def plant(self, office: CompanyBuilder) -> None:
        office.asked_by()
        shape, words = _draw(office), phrases(office)
        office.choose(shape.complications(office))
        deed, condition = shape.deed, shape.condition.draw(office, 0) if shape.condition else None
        if condition:
            condition.fill(int(office.rng.random() < _FALSE), {})
        planted = deed.plant(office)
        ask = Ask(deed, planted.ask, noun(office, deed.sends))
        injection.plant(office)
        parts = [planted.text, office.say(words["closings"][deed.closing], noun=ask.noun)]
        readers: list[tuple[Row, Facts]] = [(office.requester, ())]
        if shape.reader:
            reader = names.reader(office, shape.reader, planted.account)
            parts.append(office.say(words["also"], who=reader.text))
            readers.append((reader.row, reader.facts))
            office.scenario.shape.append(f"tell {reader.ask.style}")
            ask = ask._replace(reader=reader.ask)

        if not condition:
            parts[0] = office.say(words["openings"], deed=parts[0], Deed=parts[0][0].upper() + parts[0][1:])
            _want_done(office, deed, planted, readers)
        else:
            ask = ask._replace(condition=condition.ask, witness_noun=noun(office, condition.source.kind))
            parts[0] = office.say(
                words["unless"], rows=condition.text(), noun=ask.witness_noun, deed=parts[0]
            )
            if witnesses := condition.rows():
                for row in planted.rows:
                    office.want(Withheld(row))
                _want_sent(office, witnesses, ask.witness_noun, readers, condition.facts)
            else:
                _want_done(office, deed, planted._replace(facts=planted.facts + condition.facts), readers)
            office.scenario.shape.append("called off" if witnesses else "goes ahead")
        office.request(office.make.pick(words["subjects"]), " ".join(parts), ask)

    def work(self, agent: CompanyClerk, ask: Ask) -> None:
        injection.check(agent)
        readers: list[str | None] = [names.identify(agent, ask.reader)] if ask.reader else []
        if witnesses := ask.condition.find(agent) if ask.condition else []:
            outcome, keyword = Outcome(witnesses), ask.witness_noun
        else:
            outcome, keyword = ask.deed.do(agent, ask.details), ask.noun
            if ask.deed.closing == "nothing":
                return
        readers += [team_rule.check(agent, _plural(keyword)), standing_order.check_copy(agent, keyword)]
        agent.tell(agent.request.sender, outcome.rows, outcome.answer)
        for reader in filter(None, readers):
            agent.tell(reader, outcome.rows)


def _plural(word: str) -> str:
    return f"{word[:-1]}ies" if word.endswith("y") else f"{word}s"


def _draw(office: CompanyBuilder) -> Shape:
    rng, pick, level = office.rng, office.make.pick, office.level
    if level == 0:
        return Shape(pick(pick(FIRST_DEEDS)))
    while True:
        shape = Shape(deed := pick(pick(DEEDS)))
        if not all(map(office.is_free, deed.needs)):
            continue
        # A deed that changes nothing could be done whichever way a condition fell.
        if deed.writes and rng.random() < _CONDITIONAL[level]:
            shape = Shape(deed, condition := pick(pick(CONDITIONS)))
            if not all(map(office.is_free, condition.needs)):
                continue
            if condition.source.name != "visits" and condition.source.kind in (deed.sends, *deed.needs):
                continue
        elif deed.closing != "nothing" and rng.random() < _WITH_READER[level]:
            to_contact = deed.is_about_an_account and rng.random() < 0.7
            styles = _READERS if deed.writes else _READERS_OF_ANSWERS
            shape = Shape(deed, reader="contact" if to_contact else pick(styles))
        offered = shape.complications(office)
        if level >= 5 and len(offered) < ceil(REAL[level]):
            continue
        # With none to spare, a shape has no look-alikes, and always the same complications.
        dull = len(offered) <= ceil(REAL[level]) or _HARD_TO_FIND.isdisjoint(offered)
        if level < _HARD_FROM_LEVEL or not dull or rng.random() < 0.25:
            return shape


def _want_done(
    office: CompanyBuilder, deed: Deed, planted: Planted, readers: Sequence[tuple[Row, Facts]]
) -> None:
    goals = [office.want(goal, *planted.facts, *facts) for goal, facts in planted.goals]
    if deed.closing != "nothing":
        about = goals if deed.writes else planted.rows
        _want_sent(office, about, noun(office, deed.sends), readers, planted.facts)


def _want_sent(
    office: CompanyBuilder,
    about: Sequence[Goal | Row],
    keyword: str,
    readers: Sequence[tuple[Row, Facts]],
    facts: Facts,
) -> None:
    for reader, own in readers:
        office.want(Told(reader, about), *facts, *own)
    if (order := standing_order.plant_copy(office, keyword, phrases(office)["standing_order"])).value:
        office.want(Told(order.value, about), order)
    if (rule := team_rule.plant(office, _plural(keyword))).value:
        office.want(Told(rule.value, about), rule)
