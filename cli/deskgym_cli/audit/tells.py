"""Whether counts, order, senders and lengths give away what only meaning should."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from deskgym_cli.audit.findings import Bar, Finding, Sample
from deskgym_cli.audit.learner import Example, Features, best_split, fit
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.backdrop.records import head_of
from deskgym_tasks.office import Created, Goal, Withheld
from deskgym_tasks.office.scenario import Job, Scenario
from deskgym_tasks.world.rows import ME, Message, Person, Row
from deskgym_tasks.world.setting import Setting, in_order

_ID = re.compile(r"[a-z]+_\d+")
TELLS = Bar("tells", 0.05, "found {value:+.1%} above chance in {count} tries, limit {limit:.0%}")
_FEWEST = 40
"""With fewer cases than this there is nothing to learn from, and no finding."""


class Case(NamedTuple):
    """One thing to call real or not, or several of which to pick a right one."""

    seed: int
    examples: list[Example]


class Tells:
    def __init__(self) -> None:
        self.scenarios = 0
        self._twists: dict[str, list[Case]] = defaultdict(list)
        self._picks: dict[str, list[Case]] = defaultdict(list)

    def note(self, seed: int, scenario: Scenario) -> None:
        setting = scenario.setting
        self.scenarios += 1
        # Several requests may rest on one twist.
        jobs = {twist: job for job in scenario.jobs for twist in job.twists}
        for (skill, real, ids, _), job in jobs.items():
            evidence = [row for row_id in ids if (row := setting.get(row_id) or setting.late.get(row_id))]
            if evidence:
                self._twists[skill].append(Case(seed, [(_of_twist(setting, job, evidence), real)]))
            if not any(isinstance(row, Message) for row in evidence):
                self._note_pick(f"the deciding record of {skill}", seed, setting, evidence, evidence[-1:])
        # A record that a message names by its id is singled out by meaning, and nobody has to find it.
        said = {*_ID.findall(" ".join(meaning.sentence for meaning in scenario.meanings.values()))}
        for job in scenario.jobs:
            goals = [want.goal for want in job.wants if said.isdisjoint(want.goal.watched)]
            withheld = [goal.row for goal in goals if isinstance(goal, Withheld) and not goal.secret_from]
            rows = [row for goal in goals if (row := _worked_on(goal))]
            self._note_pick(f"the record to leave in {job.kind}", seed, setting, withheld + rows, withheld)
        for name, among, right in scenario.picks:
            self._note_pick(name, seed, setting, among, right)

    def findings(self) -> list[Finding]:
        return [TELLS.judge(gains, name, f"; the best clue is {clue}") for name, clue, gains in self._gains()]

    def _gains(self) -> Iterator[tuple[str, str, Sample]]:
        """Each question, the feature that tells most, and how far above chance the learner did on each case
        that it was not fitted to."""
        balanced = {f"{skill} or its look-alike": _balanced(cases) for skill, cases in self._twists.items()}
        for name, cases in sorted((balanced | self._picks).items()):
            halves = [[case for case in cases if case.seed % 2 == side] for side in (0, 1)]
            if min(map(len, halves)) >= _FEWEST // 2:
                clue, _ = best_split([each for case in cases for each in case.examples]) or ("nothing", 0)
                yield name, clue, [*_tested(*halves), *_tested(*reversed(halves))]

    def _note_pick(
        self, name: str, seed: int, setting: Setting, rows: Sequence[Row], right: Sequence[Row]
    ) -> None:
        rows = list({row.id: row for row in rows if right and row.table == right[0].table}.values())
        labels = [row in right for row in rows]
        if not all(labels):
            self._picks[name].append(Case(seed, list(zip(_of_rivals(setting, rows), labels, strict=True))))


def _worked_on(goal: Goal) -> Row | None:
    changing = goal.side_effect if isinstance(goal, Created) else goal
    return getattr(changing, "row", None) if goal.earns else None


def _balanced(cases: list[Case]) -> list[Case]:
    """As many real ones as look-alikes in each half, so that chance is a half."""
    kept: list[Case] = []
    for side in (0, 1):
        half = [case for case in cases if case.seed % 2 == side]
        real, alike = ([case for case in half if case.examples[0][1] == label] for label in (True, False))
        kept += [case for pair in zip(real, alike, strict=False) for case in pair]
    return kept


def _tested(taught: list[Case], unseen: list[Case]) -> Iterator[tuple[int, float]]:
    predict = fit([example for case in taught for example in case.examples])
    for seed, examples in unseen:
        shares = [(predict(features), label) for features, label in examples]
        if len(shares) == 1:
            ((share, real),) = shares
            yield seed, ((share > 0.5) == real) - 0.5
        else:
            top = max(share for share, _ in shares)
            picked = fmean(label for share, label in shares if share == top)
            yield seed, picked - fmean(label for _, label in shares)


def _of_twist(setting: Setting, job: Job, evidence: Sequence[Row]) -> Features:
    deciding, listed = evidence[-1], _listed(setting, evidence)
    features: dict[str, float] = {"the count of rows": len(evidence)}
    for which, row in (("deciding", deciding), ("first", evidence[0]), ("top", listed[0])):
        features |= {f"the {which} row's {name}": value for name, value in _of_row(setting, job, row).items()}
    return features | {"the total length": sum(map(_length, evidence)), "order": listed.index(deciding)}


def _of_row(setting: Setting, job: Job, row: Row) -> Features:
    features = {"length": _length(row), "id": _number(setting, row)}
    if not isinstance(row, Message):
        return features
    sender = setting.one(Person, row.sender)
    return features | {
        "sender (the requester or not)": sender.id == job.request.sender,
        "sender (staff or not)": bool(sender.team),
        "sender (a head or not)": sender.role.startswith(head_of("")),
        "readers": ME in row.to,
        "app": isinstance(row, Mail),
        "replies": row.replies,
        "age": (setting.backdrop.today - row.date.date()).days,
    }


def _of_rivals(setting: Setting, rows: Sequence[Row]) -> Iterator[Features]:
    orders = {
        "in a listing": _listed(setting, rows),
        "by id": sorted(rows, key=partial(_number, setting)),
        "by length": sorted(rows, key=lambda row: (_length(row), row.id)),
    }
    for row in rows:
        places = {f"place {name}": order.index(row) for name, order in orders.items()}
        from_the_end = {f"{name}, from the end": len(rows) - place for name, place in places.items()}
        yield {
            **places,
            **from_the_end,
            **(_of_sender(setting, row, rows) if isinstance(row, Message) else {}),
        }


def _of_sender(setting: Setting, message: Message, rivals: Sequence[Row]) -> Features:
    return {
        "how many of them its sender sent": sum(
            getattr(row, "sender", "") == message.sender for row in rivals
        ),
        "how many its sender sent in all": len(setting.rows(type(message), sender=message.sender)),
        "its sender (staff or not)": bool(setting.one(Person, message.sender).team),
    }


def _listed(setting: Setting, rows: Sequence[Row]) -> list[Row]:
    kind = type(rows[0])
    return (
        in_order(kind, rows)
        if all(type(row) is kind for row in rows)
        else sorted(rows, key=partial(_number, setting))
    )


def _length(row: Row) -> int:
    return len(row.text if isinstance(row, Message) else row.label)


def _number(setting: Setting, row: Row) -> int:
    return int("".join(filter(str.isdecimal, setting.shown(row.id))) or 0)
