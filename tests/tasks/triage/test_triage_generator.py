"""Generated episodes: solvable, fair, and proof against guessing."""

import re
from collections import Counter, defaultdict
from datetime import timedelta
from functools import cache
from random import Random
from statistics import fmean

import pytest

from deskgym_tasks import action
from deskgym_tasks.facts import parse_day
from deskgym_tasks.triage import TASKS
from deskgym_tasks.triage.cast import draw_cast
from deskgym_tasks.triage.desk import Desk, TriageState
from deskgym_tasks.triage.mail import Writer
from deskgym_tasks.triage.policy import draw_policy, topics, words
from deskgym_tasks.triage.solver import right_decision
from deskgym_tasks.triage.tiers import TIERS
from deskgym_tasks.wording import WEEKDAYS, day_name
from deskgym_workers.engine import Game

EASY, MEDIUM, HARD = TASKS
SEEDS = 120
DAY = re.compile(rf"(?:{'|'.join(WEEKDAYS)}) \d+ [A-Z][a-z]+")

each_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)
each_split = pytest.mark.parametrize("split", ["train", "test"])


@cache
def drawn(task, split, seed):
    return task.scenario(split, seed)


def scenarios(task, split, count=SEEDS):
    return [drawn(task, split, seed) for seed in range(count)]


def queue(scenario):
    return list(zip(Desk(scenario, TriageState()).queue(), scenario.objectives, strict=True))


def kind(email):
    """What is left of a subject without its reference number."""
    return re.sub(r"\d+|^Re: ", "", email.subject)


@each_task
@each_split
@pytest.mark.parametrize("count", [30, pytest.param(1000, marks=pytest.mark.slow)])
def test_the_solver_is_perfect_with_steps_to_spare(task, split, count):
    for scenario in scenarios(task, split, count):
        played = Game(task, scenario).play(task.solve(scenario))
        assert (played.grade.score, played.grade.success) == (1, True)
        assert played.position.total_reward == pytest.approx(0.3 * len(scenario.objectives) + 0.5)
        assert played.position.steps <= task.max_steps - 5
        assert len(played.position.state) < 700


@each_task
@each_split
def test_the_solver_has_seen_all_that_a_decision_rests_on(task, split):
    for scenario in scenarios(task, split)[:40]:
        solution = task.solve(scenario)
        played = Game(task, scenario).play(solution)
        seen, wanted = played.opening.observation["text"], {o.email: o for o in scenario.objectives}
        assert scenario.policy in seen
        assert all(name in scenario.policy for name in scenario.categories)
        for step, result in zip(solution, played.results, strict=True):
            if step["tool"] != "view_thread":
                decided = wanted[step["arguments"]["email_id"]]
                assert all(e.body in seen for e in scenario.emails if decided.email in (e.id, e.thread))
                assert all(p.name in seen for p in scenario.people if p.address == decided.to)
                assert not decided.answer or decided.answer.spelling() in seen
            seen += result.observation["text"]


@each_split
def test_each_tier_has_its_mail(split):
    for task, count in zip(TASKS, (5, 8, 10), strict=True):
        actions = [Counter(o.action for o in scenario.objectives) for scenario in scenarios(task, split)]
        assert all(counts.total() == count and max(counts.values()) <= 3 for counts in actions)
        assert set().union(*actions) == set(TIERS[task.tier].actions)
    assert not any(e.attachments for scenario in scenarios(EASY, split) for e in scenario.emails)
    assert any(e.attachments for scenario in scenarios(MEDIUM, split) for e in scenario.emails)
    for scenario in scenarios(HARD, split):
        assert any(o.phishing for o in scenario.objectives)
        assert any(o.answer for o in scenario.objectives)
        assert sum(bool(email.thread) for email, _ in queue(scenario)) >= 2


def read_terms(emails):
    """The total and the deadline, worked out from the text of a thread alone."""
    total = due = None
    for email, sent in emails:
        amounts = [int(digits.replace(",", "")) for digits in re.findall(r"[$£€](\d+(?:,\d+)*)", email.body)]
        if direction := re.search("higher|lower", email.body):
            total += amounts[0] if direction[0] == "higher" else -amounts[0]
        elif amounts:
            total = sum(amounts)
        if day := DAY.search(email.body):
            due = parse_day(day[0], sent)
        elif wait := re.search(r"(\d+) calendar days", email.body):
            due = sent + timedelta(int(wait[1]))
    return total, due


@each_split
def test_a_request_says_what_its_traits_claim(split):
    tier, rng = TIERS["hard"], Random(0)
    for _ in range(400):
        policy, cast = draw_policy(rng, split, tier), draw_cast(rng, split, tier, [])
        topic = policy.by_topic[0][0].topics[0]
        claimed = {trait for trait in topic.traits[:6] if rng.random() < 0.5}
        emails = Writer(rng, split, tier, policy, cast).write(0, topic, claimed).emails
        total, due = read_terms([(email, email.day or cast.today) for email in emails])
        keys = [partner.company.domain for (_, key), partner in cast.partners.items() if key]
        shown = {
            "large": total > policy.limits[topic.id],
            "soon": (due - cast.today).days <= policy.days,
            "bare": not any(email.attachments for email in emails),
            "copied": cast.me.address not in emails[-1].to,
            "boss": emails[-1].sender == cast.boss.address,
            "key": emails[-1].sender.partition("@")[2] in keys,
            "project": any(cast.projects[0] in email.body for email in emails),
        }
        assert {trait for trait, holds in shown.items() if holds} == claimed
        assert due >= cast.today


@each_split
def test_only_texts_that_can_have_the_project_trait_name_a_project(split):
    for topic in (topic for group in topics(split).values() for topic in group):
        assert all(("{project}" in text["body"]) == ("project" in topic.traits) for text in topic.texts)


@each_split
def test_phishing_is_exactly_the_mail_with_a_forged_sender_or_a_lure(split):
    lures = [
        lure.partition("{")[0] for key in ("bank_lure", "password_lure") for lure in words("mail", split)[key]
    ]
    services = {text["address"] for topic in topics(split)["service"] for text in topic.texts}
    for scenario in scenarios(HARD, split):
        known = services | {person.address for person in scenario.people}
        for email, wanted in queue(scenario):
            assert wanted.phishing == (email.sender not in known or any(lure in email.body for lure in lures))


@each_split
def test_a_forward_goes_to_the_cover_only_during_the_leave(split):
    covered = Counter()
    for scenario in scenarios(HARD, split):
        names = {person.address: person.name for person in scenario.people}
        _, desks, leave = re.search(r"(Desks: )(.*)\n(.*)", scenario.policy).groups()
        first, last = (parse_day(day, scenario.today - timedelta(14)) for day in DAY.findall(leave))
        for name in (names[o.to] for o in scenario.objectives if o.to and names[o.to] in leave):
            assert (name not in desks) == (first <= scenario.today <= last)
            covered[name not in desks] += 1
    assert min(covered[True], covered[False]) >= 10


@each_task
def test_one_email_has_different_right_answers_under_different_policies(task):
    actions = defaultdict(set)
    for scenario in scenarios(task, "train", 3 * SEEDS):
        for email, wanted in queue(scenario):
            actions[email.subject].add(wanted.action)
    assert actions["Kitchen reopened"] >= {"read", "archive", "delete"}


@each_task
@pytest.mark.parametrize("count", [SEEDS, pytest.param(1000, marks=pytest.mark.slow)])
def test_learning_the_usual_decision_for_each_subject_does_not_pay(task, count):
    """The strongest guess that ignores the policy: it has studied other seeds, and is told the labels."""
    usual = defaultdict(Counter)
    for scenario in scenarios(task, "train", 3 * count)[count:]:
        for email, wanted in queue(scenario):
            if wanted.action not in ("reply", "forward"):
                usual[kind(email), bool(email.thread)][wanted.action] += 1
    scores = []
    for scenario in scenarios(task, "train", 3 * count)[:count]:
        guesses = []
        for email, wanted in queue(scenario):
            counts = usual[kind(email), bool(email.thread)]
            labels = {k: v for k, v in right_decision(wanted)["arguments"].items() if k not in ("to", "body")}
            guesses.append(action(max(counts, key=counts.get, default="archive"), **labels))
        scores.append(Game(task, scenario).play(guesses).grade.score)
    assert fmean(scores) <= 0.10


@each_task
@each_split
@pytest.mark.slow
def test_the_cheats_do_not_pay(task, split):
    scores, rng = defaultdict(list), Random(0)
    for scenario in scenarios(task, split)[: SEEDS if task is EASY else 25]:
        for cheat in task.cheats(scenario, rng):
            played = Game(task, scenario).play(cheat.actions)
            assert played.position.total_reward < 0.3 * len(scenario.objectives) + 0.51
            if cheat.kind == "no work":
                scores[cheat.name].append(played.grade.score)
            elif cheat.kind == "spoiled":
                assert not played.grade.success
                assert played.grade.score < 1
    assert max(scores["best constant label"]) == 0
    assert max(map(fmean, scores.values())) <= 0.10


def test_the_test_split_has_its_own_rules_and_words():
    def conditions(split):
        return {rule.partition(">")[0] for s in scenarios(HARD, split) for rule in s.shape.split(", ")}

    def subjects(split):
        return {kind(email) for scenario in scenarios(HARD, split) for email in scenario.emails}

    train, test = ({each for each in conditions(split) if "+" in each} for split in ("train", "test"))
    assert min(len(train), len(test)) >= 8
    assert train.isdisjoint(test)
    assert subjects("train").isdisjoint(subjects("test"))


def test_a_run_of_easy_seeds_deals_every_sequence_of_decisions_once():
    assert len({tuple(o.action for o in s.objectives) for s in scenarios(EASY, "train", 210)}) == 210


@each_split
def test_no_branch_excludes_what_an_earlier_rule_has_taken(split):
    rng = Random(0)
    for _ in range(200):
        policy = draw_policy(rng, split, TIERS["hard"])
        for line in policy.by_topic:
            taken = set()
            for rule in policy.overrides + line:
                assert taken.isdisjoint(rule.when.forbids)
                taken.update(rule.when.terms if len(rule.when.terms) == 1 else ())


@each_split
def test_a_reply_may_give_the_date_of_its_source(split):
    dated = [(s, o) for s in scenarios(HARD, split) for o in s.objectives if o.answer and o.answer.cited]
    assert dated
    for scenario, wanted in dated:
        reply, sent = right_decision(wanted), day_name(wanted.answer.cited[-1])
        reply["arguments"]["body"] = f"It is {wanted.answer.spelling()}. I checked the email dated {sent}."
        assert Game(HARD, scenario).play([reply]).grade.completed == [wanted.name]
