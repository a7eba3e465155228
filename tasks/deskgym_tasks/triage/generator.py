"""Draws a policy, then an inbox that puts its rules to work."""

from functools import cache
from itertools import product
from random import Random

from deskgym_tasks.banks import numbered
from deskgym_tasks.old_office import Email
from deskgym_tasks.old_office.dice import Dice
from deskgym_tasks.task import Split
from deskgym_tasks.triage.cast import draw_cast
from deskgym_tasks.triage.mail import Writer
from deskgym_tasks.triage.memo import Memo
from deskgym_tasks.triage.policy import THREAD_TRAITS, Policy, Rule, Topic, draw_policy
from deskgym_tasks.triage.scenario import Decide, TriageScenario, Verb
from deskgym_tasks.triage.tiers import Tier

_MOST_OF_ONE_ACTION = 3
_ODDS = {"large": 0.5, "soon": 0.45, "bare": 0.3, "copied": 0.2, "boss": 0.3, "key": 0.4, "project": 0.3}
_THREAD_ODDS = 0.2


def generate(rng: Random, split: Split, tier: Tier, seed: int) -> TriageScenario:
    policy = draw_policy(rng, split, tier)
    rules = _draw_rules(rng, tier, policy, seed)
    cast = draw_cast(rng, split, tier, [rule.desk for rule in rules if rule.action == "forward"])
    memo, writer = Memo(rng, split, tier, policy, cast), Writer(rng, split, tier, policy, cast)
    lines = {topic.id: line for line in policy.by_topic for topic in line[0].topics}
    emails: list[Email] = []
    seen: set[str] = set()
    objectives, binding = [], []
    for place, rule in enumerate(rules):
        # Two emails on one topic tend to share a decision, which would double the pay for one lucky guess.
        topic = rng.choice([topic for topic in rule.topics if topic.id not in seen] or rule.topics)
        seen.add(topic.id)
        traits = _draw_traits(rng, tier, topic, rule)
        while policy.rule_for(lines[topic.id], traits) is not rule:
            traits = _draw_traits(rng, tier, topic, rule)
        written = writer.write(place, topic, traits)
        priority, category = policy.labels(topic, traits) if tier.labelled else (None, None)
        emails += written.emails
        objectives.append(
            Decide(
                name=numbered("decision", place + 1),
                email=written.emails[-1].id,
                action=rule.action,
                to=cast.on_desk(rule.desk).address if rule.action == "forward" else None,
                answer=written.answer if rule.action == "reply" else None,
                priority=priority,
                category=category,
                phishing="phishing" in traits,
            )
        )
        binding.append(f"{'+'.join(rule.when.terms) or 'topic'}>{rule.action}")
    return TriageScenario(
        brief=memo.brief(),
        today=cast.today,
        people=cast.people(),
        me=cast.me.address,
        emails=tuple(emails),
        objectives=tuple(objectives),
        shape=", ".join(sorted(dict.fromkeys(binding))),
        policy=memo.text(),
        actions=tier.actions,
        categories=memo.categories(),
    )


def _draw_rules(rng: Random, tier: Tier, policy: Policy, seed: int) -> list[Rule]:
    """The rule that decides each email. Those that take more reasoning come up more often."""
    pool = list(policy.overrides)
    for line in policy.by_topic:
        pool += line * (2 if len(line) > 1 else 1 if tier.requests else 3)
    if not tier.labelled:
        deck = _deck(tier)
        dealt = deck[seed % len(deck)]
        return [rng.choice([rule for rule in pool if rule.action == action]) for action in dealt]
    drawn = []
    if tier.threads:
        certain = frozenset(("phishing", *THREAD_TRAITS))
        drawn = [rule for rule in policy.overrides if rule.when.needs & certain]
        drawn += [line[0] for line in policy.by_topic if line[0].action == "reply"]
        pool += [drawn[0], drawn[-1]]
    actions = [rule.action for rule in drawn]
    while len(drawn) < tier.emails:
        rule = rng.choice(pool)
        if actions.count(rule.action) < _MOST_OF_ONE_ACTION:
            actions.append(rule.action)
            drawn.append(rule)
    rng.shuffle(drawn)
    return drawn


@cache
def _deck(tier: Tier) -> list[tuple[Verb, ...]]:
    """Every allowed sequence of actions. Easy has only 210, so a run of seeds deals them out without repeats:
    drawn freely, some would come up often enough in a batch to pay a fixed guess."""
    sequences = product(tier.actions, repeat=tier.emails)
    allowed = [each for each in sequences if max(map(each.count, each)) <= _MOST_OF_ONE_ACTION]
    return Dice(0).sample(allowed, len(allowed))


def _draw_traits(rng: Random, tier: Tier, topic: Topic, rule: Rule) -> set[str]:
    """Traits that meet the rule's condition. The others fall by chance, so later rules often fit too."""
    traits = {trait for trait in topic.traits if trait in _ODDS and rng.random() < _ODDS[trait]}
    traits |= rule.when.needs
    if tier.threads and topic.limits and traits.isdisjoint(THREAD_TRAITS) and rng.random() < _THREAD_ODDS:
        traits.add(rng.choice(THREAD_TRAITS))
    traits -= rule.when.forbids
    return traits
