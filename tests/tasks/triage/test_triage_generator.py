"""Generated episodes: solvable, fair, and proof against guessing."""

import re
from collections import Counter, defaultdict
from datetime import timedelta
from functools import cache
from random import Random
from statistics import fmean

import pytest

from deskgym_tasks import action
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.facts import parse_day
from deskgym_tasks.triage import TASKS
from deskgym_tasks.triage.goals import decisions_wanted
from deskgym_tasks.triage.inbox import earlier, inbox_of
from deskgym_tasks.triage.policy import draw_policy, topics, words
from deskgym_tasks.triage.solver import COMPLICATIONS
from deskgym_tasks.triage.tiers import TIERS
from deskgym_tasks.wording import WEEKDAYS, day_name
from deskgym_tasks.world.rows import Person
from deskgym_workers.engine import Game

EASY, MEDIUM, HARD = TASKS
SEEDS = 60
DAY = re.compile(rf"(?:{'|'.join(WEEKDAYS)}) \d+ [A-Z][a-z]+")

each_task = pytest.mark.parametrize("task", TASKS, ids=lambda task: task.id)
each_split = pytest.mark.parametrize("split", ["train", "test"])


@cache
def drawn(task, split, seed):
    return task.scenario(split, seed)


def scenarios(task, split, count=SEEDS):
    return [drawn(task, split, seed) for seed in range(count)]


def queue(scenario):
    return [(goal.mail, goal.right) for _, goal in decisions_wanted(scenario)]


def kind(email):
    """What is left of a subject without its reference number."""
    return re.sub(r"\d+|^Re: ", "", email.subject)


@each_task
@each_split
@pytest.mark.parametrize("count", [20, pytest.param(500, marks=pytest.mark.slow)])
def test_the_blind_solver_is_perfect_with_steps_to_spare(task, split, count):
    for scenario in scenarios(task, split, count):
        played = Game(task, scenario).play(task.solve(scenario))
        assert (played.grade.score, played.grade.success) == (1, True)
        assert played.position.total_reward == pytest.approx(0.3 * len(scenario.jobs) + 0.5)
        assert played.position.steps <= task.max_steps - 5
        assert all(played.grade.skills.values())
        assert all(name in scenario.brief for name in inbox_of(scenario.setting).categories)


@each_split
def test_the_overriding_rule_decides_something_in_every_easy_episode(split):
    for scenario in scenarios(EASY, split, 60):
        grade = Game(EASY, scenario).play(EASY.solve(scenario, ["overriding_rule"])).grade
        assert (grade.success, grade.skills) == (False, {"overriding_rule": False})


@pytest.mark.parametrize("skill", [complication.name for complication in COMPLICATIONS])
def test_a_complication_matters_and_its_look_alike_does_not(skill):
    seen = set()
    for scenario in scenarios(HARD, "train", 16):
        if found := [twist.real for job in scenario.jobs for twist in job.twists if twist.skill == skill]:
            seen.update(found)
            assert Game(HARD, scenario).play(HARD.solve(scenario, [skill])).grade.success != any(found)
    assert seen == {True, False}


@each_split
def test_each_tier_has_its_mail(split):
    for task, count in zip(TASKS, (5, 8, 10), strict=True):
        actions = [Counter(right.verbs[0] for _, right in queue(s)) for s in scenarios(task, split)]
        assert all(counts.total() == count and max(counts.values()) <= 3 for counts in actions)
        assert set().union(*actions) == set(TIERS[task.tier].actions)
    assert not any(mail.files for scenario in scenarios(EASY, split) for mail, _ in queue(scenario))
    assert any(mail.files for scenario in scenarios(MEDIUM, split) for mail, _ in queue(scenario))
    for scenario in scenarios(HARD, split):
        assert any(right.phishing for _, right in queue(scenario))
        assert any(right.answer for _, right in queue(scenario))
        assert sum(bool(mail.thread) for mail, _ in queue(scenario)) >= 2


def read_terms(thread):
    """The total and the deadline, worked out from the text of a thread alone."""
    total = due = None
    for mail in thread:
        amounts = [int(digits.replace(",", "")) for digits in re.findall(r"[$£€](\d+(?:,\d+)*)", mail.text)]
        if direction := re.search("higher|lower", mail.text):
            total += amounts[0] if direction[0] == "higher" else -amounts[0]
        elif amounts:
            total = sum(amounts)
        if day := DAY.search(mail.text):
            due = parse_day(day[0], mail.date.date())
        elif wait := re.search(r"(\d+) calendar days", mail.text):
            due = mail.date.date() + timedelta(int(wait[1]))
    return total, due


@each_split
def test_a_request_says_what_the_solver_learns_from_it(split):
    for scenario in scenarios(HARD, split):
        for mail, _ in queue(scenario):
            thread = [*earlier(scenario.setting, mail), mail]
            said = [scenario.meanings[each.id].content for each in thread]
            if said[0].topic.limits:
                total, due = [s.amount for s in said if s.amount][-1], [s.due for s in said if s.due][-1]
                assert read_terms(thread) == (total, due)
                assert due >= scenario.setting.backdrop.today
                assert said[0].project in thread[0].text


@pytest.mark.parametrize(("split", "least"), [("train", 12), ("test", 6)])
def test_a_deciding_sentence_has_many_wordings(split, least):
    mail = words("mail", split)
    acts = [turn["says"] for story in mail["stories"].values() for turn in story]
    tricks = [f"{matter}_{kind}" for matter in ("bank", "password") for kind in ("lure", "remark")]
    banks = [mail[key] for key in (*acts, *tricks, "amount", "amount_in_parts", "due", "due_after")]
    banks += [[text["body"] for text in topic.texts] for group in topics(split).values() for topic in group]
    assert min(len({*bank}) for bank in (*banks, words("memo", split)["leave"])) >= least


@pytest.mark.parametrize(("split", "least"), [("train", 6), ("test", 3)])
def test_a_policys_commonest_phrases_have_several_wordings(split, least):
    memo = words("memo", split)
    keys = ("labels", "replies", "headings", "rest", "ranked", "counted", "categories", "phishing")
    terms = ("large", "soon", "bare", "copied", "boss", "key", "project", "phishing", "settled", "promised")
    banks = [*(memo[key] for key in keys), *memo["actions"].values(), *(memo["terms"][t] for t in terms)]
    assert min(len({*bank}) for bank in banks) >= least


@each_split
def test_no_question_is_asked_twice_in_an_inbox(split):
    for scenario in scenarios(HARD, split):
        said = [meaning.content for meaning in scenario.meanings.values()]
        assert set(Counter((each.project, each.asks) for each in said if each.asks).values()) == {1}


@each_split
def test_no_message_counts_on_there_being_no_weekend(split):
    assert not re.search("yesterday|tomorrow|overnight", str(words("mail", split)), re.IGNORECASE)


@each_task
def test_no_sentence_is_in_every_episode(task):
    def sentences(scenario):
        texts = [scenario.brief, *(mail.text for mail in scenario.setting.rows(Mail))]
        return {part for text in texts for part in re.split(r"[.\n]", text) if len(part.split()) > 4}

    assert not set.intersection(*map(sentences, scenarios(task, "train", 30)))


@each_split
def test_only_texts_that_can_have_the_project_trait_name_a_project(split):
    for topic in (topic for group in topics(split).values() for topic in group):
        assert all(("{project}" in text["body"]) == ("project" in topic.traits) for text in topic.texts)


@each_split
def test_phishing_is_exactly_the_mail_with_a_forged_sender_or_a_lure(split):
    bank = words("mail", split)
    lures = [lure.partition("{")[0] for lure in bank["bank_lure"] + bank["password_lure"]]
    services = {text["address"] for topic in topics(split)["service"] for text in topic.texts}
    for scenario in scenarios(HARD, split):
        known = services | {each.address for each in inbox_of(scenario.setting).addressees}
        for mail, right in queue(scenario):
            forged = scenario.setting.one(Person, mail.sender).email not in known
            assert right.phishing == (forged or any(lure in mail.text for lure in lures))


@each_split
def test_a_forward_goes_to_the_cover_only_during_the_leave(split):
    covered = Counter()
    for scenario in scenarios(HARD, split):
        today, (desks, leave) = (
            scenario.setting.backdrop.today,
            re.search(r"Desks: (.*)\n(.*)", scenario.brief).groups(),
        )
        first, last = (parse_day(day, today - timedelta(14)) for day in DAY.findall(leave))
        for name in (right.to.name for _, right in queue(scenario) if right.to and right.to.name in leave):
            assert (name not in desks) == (first <= today <= last)
            covered[name not in desks] += 1
    assert min(covered[True], covered[False]) >= 10


@each_task
def test_one_email_has_different_right_answers_under_different_policies(task):
    verbs = defaultdict(set)
    for scenario in scenarios(task, "train", 3 * SEEDS):
        for mail, right in queue(scenario):
            verbs[kind(mail)].update(right.verbs)
    assert sum(each >= {"read", "archive", "delete"} for each in verbs.values()) >= 10


@each_task
@pytest.mark.slow
def test_learning_the_usual_decision_for_each_subject_does_not_pay(task):
    """The strongest guess that ignores the policy: it has studied other seeds, and is told the labels."""
    usual, drawn_here = defaultdict(Counter), [task.scenario("train", seed) for seed in range(1500)]
    for scenario in drawn_here[500:]:
        for mail, right in queue(scenario):
            if not (right.to or right.answer):
                usual[kind(mail), bool(mail.thread)].update(right.verbs)
    scores = []
    for scenario in drawn_here[:500]:
        guesses = []
        for mail, right in queue(scenario):
            counts = usual[kind(mail), bool(mail.thread)]
            labels = {"priority": right.priority, "category": right.category} if right.category else {}
            verb = max(counts, key=counts.get, default="archive")
            guesses.append(action(verb, email_id=scenario.setting.shown(mail.id), **labels))
        scores.append(Game(task, scenario).play(guesses).grade.score)
    assert fmean(scores) <= 0.10


@each_task
def test_the_best_constant_label_earns_nothing(task):
    for scenario in scenarios(task, "test", 10):
        (constant,) = (c for c in task.shortcuts(scenario, Random(0)) if c.name == "best constant label")
        assert Game(task, scenario).play(constant.actions).grade.score == 0


def test_the_test_split_has_its_own_rules_and_words():
    def conditions(split):
        return {rule.partition(">")[0] for s in scenarios(HARD, split) for rule in s.shape}

    def subjects(split):
        return {kind(email) for scenario in scenarios(HARD, split) for email, _ in queue(scenario)}

    train, test = ({each for each in conditions(split) if "+" in each} for split in ("train", "test"))
    assert min(len(train), len(test)) >= 8
    assert train.isdisjoint(test)
    assert subjects("train").isdisjoint(subjects("test"))


def test_a_run_of_easy_seeds_deals_every_sequence_of_decisions_once():
    assert len({tuple(right.verbs for _, right in queue(s)) for s in scenarios(EASY, "train", 210)}) == 210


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
def test_a_question_may_be_answered_as_the_notes_spell_it_with_doubt_and_history(split):
    for scenario in scenarios(HARD, split, 30):
        mail, right = next(pair for pair in queue(scenario) if pair[1].answer)
        value = getattr(right.answer, "spellings", [right.answer])[0]
        said, sent = scenario.ask.cast.spell(value), day_name(mail.date.date())
        body = f"I think it is {said}, though it may have been otherwise before {sent}, so please check."
        reply = action("reply", email_id=scenario.setting.shown(mail.id), body=body, answer=said)
        assert Game(HARD, scenario).play([reply]).results[0].reward == pytest.approx(0.1)
