"""A policy as rules over what is true of an email, before either is put into words.

What is true of an email is its topic and its *traits*: `large` (over the topic's limit), `soon`, `bare`
(no file), `copied`, `boss`, `key` (from a key partner), `project` (names the watched one), `phishing`, and
the story of its thread.
"""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any

from msgspec import Struct

from deskgym_tasks.banks import bank
from deskgym_tasks.task import Split
from deskgym_tasks.triage.inbox import PRIORITIES, Priority, Verb
from deskgym_tasks.triage.tiers import Tier

THREAD_TRAITS = ("settled", "promised", "chased")
OTHER = "General"
SECURITY = "Security"
PROJECTS = "Projects"

_RANKING_TRAITS = ("soon", "boss", "key", "project")
_ROUTINE_ACTIONS: tuple[Verb, ...] = ("read", "archive", "delete")
_REQUEST_ACTIONS: tuple[Verb, ...] = ("mark_important", "flag", "forward", "read", "archive")
"""From most attention to least."""
_PHISHING_ACTIONS: tuple[Verb, ...] = ("mark_spam", "mark_spam", "delete", "forward")


def words(name: str, split: Split) -> Any:
    return bank("deskgym_tasks.triage", name, split)


class Topic(Struct, frozen=True):
    id: str
    label: str
    """What the policy calls such mail."""
    source: str
    traits: tuple[str, ...]
    """Those that such mail can have."""
    categories: list[str]
    texts: list[dict[str, str]]
    limits: tuple[int, ...]
    desk: str
    file: str


class Condition(Struct, frozen=True):
    terms: tuple[str, ...]
    """As `large` or `not soon`. All must hold."""
    needs: frozenset[str]
    forbids: frozenset[str]

    def holds(self, traits: set[str]) -> bool:
        return self.needs <= traits and self.forbids.isdisjoint(traits)

    def suits(self, topic: Topic) -> bool:
        return (self.needs | self.forbids).issubset(topic.traits)


@cache
def condition(text: str) -> Condition:
    terms = tuple(text.split(" and ")) if text else ()
    denied = frozenset(term.removeprefix("not ") for term in terms if term.startswith("not "))
    return Condition(terms, frozenset(term for term in terms if not term.startswith("not ")), denied)


ALWAYS = condition("")


class Rule(Struct, frozen=True):
    topics: tuple[Topic, ...]
    """Those in which its cases can be found."""
    when: Condition
    action: Verb
    desk: str = ""
    """Who a forward goes to."""

    @property
    def is_general(self) -> bool:
        """Whether it turns on neither phishing nor a thread."""
        return self.when.needs.isdisjoint(("phishing", *THREAD_TRAITS))


class Ranking(Struct, frozen=True):
    """How priority is given."""

    raising: tuple[str, ...]
    counted: bool
    """Each raising trait is a step up from low. Otherwise any one of them makes it high."""
    low: tuple[Topic, ...]
    phishing: Priority


class Policy(Struct, frozen=True):
    overrides: list[Rule]
    """For mail on any topic. The first that fits wins."""
    by_topic: list[list[Rule]]
    """Each list is one line of the policy, and ends with a rule that always fits. The last line is the
    catch-all, whose topics go unnamed."""
    limits: dict[str, int]
    days: int
    """How far off a deadline may be and still be `soon`."""
    ranking: Ranking
    categories: dict[str, str]
    """By topic. Empty if decisions have no labels."""
    files_project: bool
    """Whether naming the watched project outranks the topic in choosing a category."""

    def line_of(self, topic: Topic) -> list[Rule]:
        return next(line for line in self.by_topic if topic in line[0].topics)

    def rule_for(self, topic: Topic, traits: set[str], *, overriding: bool = True) -> Rule:
        """The first rule that fits. Without `overriding`, the general ones are passed over."""
        above = [rule for rule in self.overrides if overriding or not rule.is_general]
        return next(rule for rule in above + self.line_of(topic) if rule.when.holds(traits))

    def labels(self, topic: Topic, traits: set[str]) -> tuple[str, str]:
        """The priority and the category, if decisions have them."""
        ranking = self.ranking
        if not self.categories:
            return "", ""
        if "phishing" in traits:
            return ranking.phishing, SECURITY
        category = PROJECTS if self.files_project and "project" in traits else self.categories[topic.id]
        raised = len(traits.intersection(ranking.raising))
        if ranking.counted:
            return PRIORITIES[2 - min(2, max(0, raised - ("copied" in traits)))], category
        return "high" if raised else "low" if topic in ranking.low else "normal", category


@cache
def topics(split: Split) -> dict[str, list[Topic]]:
    """By kind: service, colleague, request and question."""
    kinds = words("topics", split)
    return {kind: [_topic(kind, name, entry) for name, entry in kinds[kind].items()] for kind in kinds}


def _topic(kind: str, name: str, entry: Any) -> Topic:
    traits = tuple(entry.get("traits", ())) + (THREAD_TRAITS if kind == "request" else ())
    return Topic(
        id=name,
        label=entry["label"],
        source=entry.get("source", kind),
        traits=traits,
        categories=entry["categories"],
        texts=entry["texts"],
        limits=tuple(map(int, entry.get("limits", ()))),
        desk=entry.get("desk", ""),
        file=entry.get("file", ""),
    )


def draw_policy(rng: Random, split: Split, tier: Tier) -> Policy:
    known, rules = topics(split), words("rules", split)
    routine = rng.sample(known["service"], tier.routine_topics)
    routine += rng.sample(known["colleague"], tier.routine_topics)
    rng.shuffle(routine)
    requests = rng.sample(known["request"], tier.requests)
    questions = known["question"] if tier.threads else []
    everything = [*requests, *questions, *routine]

    overrides = _overrides(rng, rules["overrides"], tier.overrides, tier, everything, [])
    if tier.threads:
        overrides += _overrides(rng, rules["thread_overrides"], 2, tier, requests, overrides)
        rng.shuffle(overrides)
        # A compound rule that came after one of its own parts could never apply.
        overrides.sort(key=lambda rule: -len(rule.when.needs))
        action = rng.choice(_PHISHING_ACTIONS)
        overrides.insert(0, Rule(tuple(requests), condition("phishing"), action, "security"))
    lines = [_request_line(rng, rules["branches"], tier, topic, overrides) for topic in requests]
    lines += [[Rule((topic,), ALWAYS, "reply")] for topic in questions]
    lines += _routine_lines(rng, tier, routine)

    unnamed = lines[-1][0].topics
    named = [topic for topic in routine if topic not in unnamed]
    counted = tier.threads and rng.random() < 0.6
    raising = tuple(rng.sample(_RANKING_TRAITS, 2 + counted))
    ranking = Ranking(raising, counted, (*named[:2], *requests[:1]), rng.choice(PRIORITIES))
    categories = {
        t.id: OTHER if t in unnamed else rng.choice(t.categories) for t in everything if tier.labelled
    }
    limits = {topic.id: rng.choice(topic.limits) for topic in requests}
    return Policy(
        overrides, lines, limits, rng.choice((2, 3, 4, 5, 7)), ranking, categories, rng.random() < 0.4
    )


def _shadowed(when: Condition, earlier: Iterable[Rule]) -> bool:
    return any(rule.when.needs <= when.needs for rule in earlier)


def _is_padded(when: Condition, earlier: Iterable[Rule]) -> bool:
    """Whether it excludes what an earlier rule has taken, as in "if soon ...; if large and not soon"."""
    return any(len(rule.when.terms) == 1 and rule.when.needs <= when.forbids for rule in earlier)


def _overrides(
    rng: Random, options: list[Any], count: int, tier: Tier, among: list[Topic], others: list[Rule]
) -> list[Rule]:
    drawn: list[Rule] = []
    while len(drawn) < count:
        option = rng.choice(options)
        when = condition(option["when"])
        if len(when.terms) > 1 and not tier.labelled:
            continue
        if any(rule.when.needs & when.needs for rule in drawn) or any(r.when == when for r in others):
            continue
        if _is_padded(when, drawn + others) or any(rule.when.forbids & when.needs for rule in drawn):
            continue
        suited = tuple([topic for topic in among if when.suits(topic)])
        actions = [action for action in option["actions"] if action in tier.actions]
        if suited and actions:
            drawn.append(Rule(suited, when, rng.choice(actions), option["desk"]))
    return drawn


def _request_line(
    rng: Random, options: list[str], tier: Tier, topic: Topic, earlier: list[Rule]
) -> list[Rule]:
    actions = rng.sample([action for action in _REQUEST_ACTIONS if action in tier.actions], tier.branches + 1)
    # No office would give its large and pressing cases less attention than its ordinary ones.
    otherwise = max(actions, key=_REQUEST_ACTIONS.index)
    actions.remove(otherwise)
    if rng.random() < 0.4:  # Or requests would be archived less often than routine mail, which is shorter.
        otherwise = "archive"
    line: list[Rule] = []
    while len(line) < tier.branches:
        when = condition(rng.choice(options))
        if when.suits(topic) and not _shadowed(when, earlier + line) and not _is_padded(when, earlier + line):
            line.append(Rule((topic,), when, actions[len(line)], topic.desk))
    return [*line, Rule((topic,), ALWAYS, otherwise, topic.desk)]


def _routine_lines(rng: Random, tier: Tier, routine: list[Topic]) -> list[list[Rule]]:
    lines = []
    for place, action in enumerate(rng.sample(_ROUTINE_ACTIONS, 3)):
        group = tuple(routine[place::3])
        junk = "mark_spam" in tier.actions and place < 2 and all(t.source == "service" for t in group)
        lines.append([Rule(group, ALWAYS, "mark_spam" if junk and action == "delete" else action)])
    return lines
