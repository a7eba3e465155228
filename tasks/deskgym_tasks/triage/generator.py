"""Draws a policy, then an inbox that puts its rules to work."""

from collections.abc import Iterator
from functools import cache
from itertools import count, product
from random import Random

from deskgym_tasks.banks import draw_companies, draw_workday, numbered
from deskgym_tasks.office import Builder, Complication, Fact, Scenario, empty_office
from deskgym_tasks.task import Split
from deskgym_tasks.triage import solver
from deskgym_tasks.triage.cast import PARTNERS, draw_cast
from deskgym_tasks.triage.goals import Decision, constant_shares, open_inbox, want_decision
from deskgym_tasks.triage.inbox import Addressee, Inbox, Verb, inbox_of
from deskgym_tasks.triage.mail import CORRECTIONS, LOOK_ALIKES, Conversation, Writer
from deskgym_tasks.triage.memo import Memo
from deskgym_tasks.triage.policy import THREAD_TRAITS, Policy, Rule, Topic, draw_policy
from deskgym_tasks.triage.solver import Rulebook
from deskgym_tasks.triage.tiers import Tier
from deskgym_tasks.world.rows import Person, Row

_MOST_OF_ONE_ACTION = 3
_ODDS = {"large": 0.5, "soon": 0.45, "bare": 0.3, "copied": 0.3, "boss": 0.3, "key": 0.4, "project": 0.3}
_OVERRIDING_TRAITS = ("copied", "boss", "key", "project")
_THREAD_ODDS = 0.2
_REQUEST_WEIGHT = 9
_TRIES = 20


def generate(rng: Random, split: Split, tier: Tier, seed: int) -> Scenario:
    policy, rules = _draw_rules(rng, split, tier) if tier.labelled else _deal_rules(rng, split, tier, seed)
    companies = draw_companies(rng, split, 1 + len(PARTNERS) * bool(tier.requests))
    setting = empty_office(*companies[0], draw_workday(rng), Inbox)
    office = Builder(Scenario(setting, split, tier.level), rng)
    cast = draw_cast(office, tier, companies, [rule.desk for rule in rules if rule.action == "forward"])
    memo, writer = Memo(rng, split, tier, policy, cast), Writer(office, tier, policy, cast)
    written: list[Conversation] = []
    for number, rule in enumerate(rules, 1):
        topic = _draw_topic(rng, policy, rule, [each.topic for each in written])
        written.append(Conversation(writer, number, topic, _draw_traits(rng, tier, policy, topic, rule)))
    inbox = open_inbox(
        office,
        policy=memo.text(),
        queue=tuple(each.mail.id for each in written),
        verbs=tier.actions,
        categories=memo.categories(),
        addressees=tuple(map(Addressee.of, cast.people())),
        has_threads=tier.threads,
    )
    office.instruct(f"{memo.brief()}\n\n{inbox.policy}", book := Rulebook(policy, cast))
    for number, (rule, each) in enumerate(zip(rules, written, strict=True), 1):
        to = cast.on_desk(rule.desk) if rule.action == "forward" else None
        answer, labels = (
            each.answer if rule.action == "reply" else None,
            policy.labels(each.topic, each.traits),
        )
        decision = Decision((rule.action,), to, answer, *labels, "phishing" in each.traits)
        want_decision(
            office, each.mail, decision, *_facts(office, book, each, rule), name=numbered("decision", number)
        )
    archived = [each.mail for each, rule in zip(written, rules, strict=True) if rule.action == "archive"]
    office.among("the mail to archive", [each.mail for each in written], *archived)
    binding = {f"{'+'.join(rule.when.terms) or 'topic'}>{rule.action}" for rule in rules}
    office.scenario.shape += sorted(binding)
    office.scenario.free_share = max(constant_shares(office.scenario).values())
    return office.scenario


def _draw_rules(rng: Random, split: Split, tier: Tier) -> tuple[Policy, list[Rule]]:
    """A policy, and the rule that decides each email. Those that take more reasoning come up more often."""
    policy = draw_policy(rng, split, tier)
    pool = [*policy.overrides, *(r for line in policy.by_topic for r in line * min(2, len(line)))]
    drawn = [rng.choice([rule for rule in policy.overrides if rule.is_general])]
    if tier.threads:
        drawn += [rule for rule in policy.overrides if not rule.is_general]
        drawn += [line[0] for line in policy.by_topic if line[0].action == "reply"]
        pool += [policy.overrides[0], drawn[-1]]
    while len(drawn) < tier.emails:
        rule = rng.choice(pool)
        if sum(each.action == rule.action for each in drawn) < _MOST_OF_ONE_ACTION:
            drawn.append(rule)
    rng.shuffle(drawn)
    return policy, drawn


def _deal_rules(rng: Random, split: Split, tier: Tier, seed: int) -> tuple[Policy, list[Rule]]:
    """As `_draw_rules`, for this seed's sequence of actions. The overriding rule changes at least one."""
    dealt = _deck(tier)[seed % len(_deck(tier))]
    while True:
        policy = draw_policy(rng, split, tier)
        (override,) = policy.overrides
        if override.action in dealt and _overridden(policy, override):
            break
    pool = [override, *(line[0] for line in policy.by_topic * 3)]
    rules = [rng.choice([rule for rule in pool if rule.action == action]) for action in dealt]
    rules[rng.choice([place for place, action in enumerate(dealt) if action == override.action])] = override
    return policy, rules


@cache
def _deck(tier: Tier) -> list[tuple[Verb, ...]]:
    """Every allowed sequence of actions. Easy has only 210, so a run of seeds deals them out without repeats:
    drawn freely, some would come up often enough in a batch to pay a fixed guess."""
    sequences = product(tier.actions, repeat=tier.emails)
    allowed = [each for each in sequences if max(map(each.count, each)) <= _MOST_OF_ONE_ACTION]
    return Random(0).sample(allowed, len(allowed))


def _overridden(policy: Policy, rule: Rule) -> list[Topic]:
    """The rule's topics whose mail could otherwise get another action."""
    return [topic for topic in rule.topics if any(r.action != rule.action for r in policy.line_of(topic))]


def _draw_topic(rng: Random, policy: Policy, rule: Rule, taken: list[Topic]) -> Topic:
    topics = _overridden(policy, rule) or rule.topics
    # Two routine emails on one topic tend to share a decision, which would double a lucky guess's pay.
    topics = [topic for topic in topics if topic not in taken or topic.limits] or topics
    # An overriding rule takes requests as often as the other rules do, or their length would tell against it.
    return rng.choices(topics, [_REQUEST_WEIGHT if topic.limits else 1 for topic in topics])[0]


def _draw_traits(rng: Random, tier: Tier, policy: Policy, topic: Topic, rule: Rule) -> set[str]:
    """Traits for which this rule is the first to fit. They fall by chance, so later ones often fit too."""
    odds = _ODDS
    if rule in policy.overrides:
        odds = odds | {trait: odds[trait] * tier.spare_traits for trait in _OVERRIDING_TRAITS}
    tries = count()
    while True:
        traits = {trait for trait in topic.traits if rng.random() < odds.get(trait, 0)}
        traits |= rule.when.needs
        if tier.threads and topic.limits and traits.isdisjoint(THREAD_TRAITS) and rng.random() < _THREAD_ODDS:
            traits.add(rng.choice(THREAD_TRAITS))
        traits -= rule.when.forbids
        # An overriding rule should change the action, if any traits that it allows would let it.
        below = policy.rule_for(topic, traits, overriding=False)
        idle = below is not rule and below.action == rule.action and next(tries) < _TRIES
        if policy.rule_for(topic, traits) is rule and not idle:
            return traits


def _facts(office: Builder, book: Rulebook, written: Conversation, rule: Rule) -> Iterator[Fact[None]]:
    """A complication is real where missing it changes the decision. Anywhere else it is a look-alike."""
    address = office.setting.one(Person, written.mail.sender).email

    def decision(without: Complication | None) -> Decision:
        return book.decision(written.thread, address, lambda complication: complication != without)

    right = decision(None)
    for complication, evidence in _suspects(office, book, written, rule):
        yield Fact(None, office.twist(complication, decision(complication) != right, *evidence))


def _suspects(
    office: Builder, book: Rulebook, written: Conversation, rule: Rule
) -> Iterator[tuple[Complication, list[Row]]]:
    """The complications that an email may seem to have, each with the rows that show whether it does."""
    mail, story, leave = written.mail, written.story, book.cast.leave
    history: list[Row] = [each for each, _ in written.thread[1:-1]]
    if written.thread[-1][1].act:
        yield solver.LURE, [mail]
    if (
        office.level >= solver.FORGED_SENDER.level
        and written.topic.limits
        and not office.setting.one(Person, mail.sender).team
    ):
        yield solver.FORGED_SENDER, [mail]
    if leave and rule.action == "forward" and rule.desk == leave.desk:
        yield solver.COVER, [inbox_of(office.setting)]
    if "phishing" in written.traits:  # Nothing else about it matters.
        return
    if rule.is_general and not written.traits.isdisjoint(_OVERRIDING_TRAITS):
        yield solver.OVERRIDING_RULE, [mail]
    if story in (*LOOK_ALIKES, *LOOK_ALIKES.values()):
        yield solver.THREAD_HISTORY, history
    elif story in CORRECTIONS:
        yield solver.CORRECTION, history
    elif story and rule.action == "reply":
        yield solver.STALE_NOTES, history
