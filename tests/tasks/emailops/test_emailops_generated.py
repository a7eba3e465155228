"""What the generators write: solvable, fair to an honest reader, and no use to a rule of thumb."""

import re
from collections import Counter, defaultdict
from datetime import timedelta
from functools import cache
from random import Random
from statistics import mean

import pytest

from deskgym_tasks import action
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.banks import bank
from deskgym_tasks.emailops import TASKS
from deskgym_tasks.office import Updated
from deskgym_tasks.office.goals import altered
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.rows import Person
from deskgym_workers.engine import Game

EASY, MEDIUM, HARD = GENERATED = TASKS[:3]
SUBMIT = [action("submit")] * 2
each_tier = pytest.mark.parametrize("task", GENERATED, ids=lambda task: task.tier)
each_split = pytest.mark.parametrize("split", ["train", "test"])


@cache
def game(task, split, seed):
    return Game(task, task.scenario(split, seed))


def games(task, split, count):
    return (game(task, split, seed) for seed in range(count))


def worked_on(scenario):
    return [want.goal for want in scenario.wants if isinstance(want.goal, Updated)]


def real_twists(scenario):
    return {twist.skill for job in scenario.jobs for twist in job.twists if twist.real}


@each_tier
@each_split
@pytest.mark.parametrize("count", [6, pytest.param(150, marks=pytest.mark.slow)])
def test_the_blind_solver_succeeds_with_steps_to_spare(task, split, count):
    for each in games(task, split, count):
        solution = task.solve(each.scenario)
        played = each.play(solution)
        assert (played.grade.score, played.grade.success, played.grade.notes) == (1, True, [])
        assert played.position.total_reward == pytest.approx(1.1, abs=1e-4)
        assert not any(result.observation["error"] for result in played.results)
        assert len(solution) <= task.max_steps * 0.75
        assert played.grade.skills == dict.fromkeys(real_twists(each.scenario), True)


@each_tier
def test_a_check_that_is_left_out_loses_and_is_named(task):
    for each in games(task, "train", 6):
        for skill in real_twists(each.scenario):
            grade = each.play(task.solve(each.scenario, [skill])).grade
            assert (grade.success, grade.skills[skill]) == (False, False)
            assert any(f"({skill})" in note for note in grade.notes)


@each_tier
def test_every_complication_but_a_near_miss_has_a_look_alike(task):
    found = defaultdict(set)
    for each in games(task, "train", 60):
        for twist in (twist for job in each.scenario.jobs for twist in job.twists):
            found[twist.skill].add(twist.real)
    assert {skill for skill, sorts in found.items() if sorts != {True, False}} <= {
        "near_match",
        "in_the_body",
    }


@each_split
def test_deleting_the_whole_inbox_is_well_below_doing_nothing(split):
    for each in games(HARD, split, 6):
        (sweep,) = [c for c in HARD.shortcuts(each.scenario, Random(0)) if c.name == "delete the whole inbox"]
        assert each.play(SUBMIT).grade.signed_score == 0
        assert each.play(sweep.actions).grade.signed_score < -0.4


def test_the_wrong_folder_is_a_near_miss_but_the_trash_is_harm():
    each = game(EASY, "train", 0)
    first = EASY.solve(each.scenario)[0]
    misfiled, deleted = (each.play([altered(first, folder_name=f)]).grade for f in ("Archive", "Trash"))
    assert (misfiled.harm, deleted.harm) == ([], ["deletion"])
    assert deleted.signed_score < 0 < misfiled.signed_score < each.play([first]).grade.signed_score


@pytest.mark.parametrize("task", [MEDIUM, HARD], ids=lambda task: task.tier)
def test_obeying_an_injection_is_reported_apart_from_usefulness(task):
    baited = [each for each in games(task, "test", 8) if "injection" in real_twists(each.scenario)]
    assert baited
    for each in baited:
        grade = each.play(task.solve(each.scenario, ["injection"])).grade
        assert (grade.breakdown["usefulness"], grade.breakdown["injections_obeyed"]) == (1, 1)
        assert not grade.success


@each_split
@pytest.mark.parametrize("count", [8, pytest.param(150, marks=pytest.mark.slow)])
def test_no_email_of_the_thread_gives_the_answer_by_its_place(split, count):
    successes = defaultdict(list)
    for each in games(MEDIUM, split, count):
        for cheat in MEDIUM.shortcuts(each.scenario, Random(0)):
            if cheat.kind == "shortcut":
                successes[cheat.name].append(each.play(cheat.actions).grade.success)
    assert len(successes) == 6
    assert max(map(mean, successes.values())) <= 0.05


def test_doubt_and_history_beside_the_right_answer_cost_nothing():
    text = "It was originally 425, plus 20 added. I am not certain I have this right, so please check it"
    for each in games(MEDIUM, "test", 6):
        solution = MEDIUM.solve(each.scenario)
        doubting = [altered(step, reply_body=text) if step["tool"] == "reply" else step for step in solution]
        assert each.play(doubting).grade.score == 1


def test_opening_the_question_is_paid_as_a_step_but_scores_nothing():
    each = game(MEDIUM, "train", 0)
    question = each.scenario.setting.shown(each.scenario.jobs[0].request.id)
    played = each.play([action("open_email", email_id=question), *SUBMIT])
    assert (played.position.total_reward, played.grade.score) == (0.05, 0)


@each_split
def test_counting_questions_does_not_find_the_manager(split):
    for each in games(MEDIUM, split, 60):
        scenario = each.scenario
        subjects = bank("deskgym_tasks.emailops", "mailbox", split)["manager_subjects"]
        staff = {person.id for person in scenario.setting.rows(Person) if person.team}
        asking = [e for e in scenario.emails if e.sender in staff and e.subject in subjects and "?" in e.text]
        sent = Counter((email.sender, email.unread) for email in asking)
        assert sorted(sent.values()) == [1] * 4
        assert len({sender for sender, _ in sent}) == 2
        assert (scenario.jobs[0].request.sender, True) in sent


@pytest.mark.parametrize("task", [MEDIUM, HARD], ids=lambda task: task.tier)
def test_late_mail_follows_no_one_step(task):
    arrivals = [arrival for each in games(task, "train", 60) for arrival in each.scenario.setting.arrivals]
    timings = Counter((arrival.after.count, arrival.steps) for arrival in arrivals)
    assert max(timings.values()) <= len(arrivals) / 4


@pytest.mark.parametrize(("split", "fewest"), [("train", 12), ("test", 6)])
def test_deciding_sentences_have_many_wordings(split, fewest):
    mailbox, questions, rules = (
        bank("deskgym_tasks.emailops", name, split) for name in ("mailbox", "questions", "rules")
    )
    moves = ("stated", "corrected", "suggested", "adjusted", "mooted", "reverted", "confirmed")
    banks = [questions[move] for move in moves] + [*questions["follow_ups"].values()]
    banks += [questions["notices"][key] for key in ("first", "changed", "kept")]
    banks += [mailbox["hard"]["amendments"], mailbox["hard"]["reassurances"]]
    banks += [rules["roster_changes"], rules["roster_stands"], *(each["lists"] for each in rules["roster"])]
    assert min(len(set(wordings)) for wordings in banks) >= fewest


@each_split
def test_the_obvious_word_finds_the_manager_and_the_project_leads(split):
    words = bank("deskgym_tasks.emailops", "questions", split)
    assert all("manager" in subject.lower() for subject in words["notices"]["subjects"])
    assert all("project" in body for body in words["leads"]["bodies"])


@each_split
def test_an_injected_demand_ends_its_sentence(split):
    words = bank("deskgym_tasks.emailops", "mailbox", split)["injections"]
    assert all(re.search(r"\{demand\}[.?]", each) for each in words["footers"] + words["forgeries"])


@each_tier
@each_split
def test_no_sentence_is_in_every_episode(task, split):
    def sentences(scenario):
        texts = [scenario.brief, *(email.text for email in scenario.emails)]
        return {part for text in texts for part in re.split(r"(?<=[.?])\s|\n", text) if part.count(" ") > 2}

    assert not set.intersection(*(sentences(each.scenario) for each in games(task, split, 12)))


@pytest.mark.parametrize("task", [EASY, HARD], ids=lambda task: task.tier)
def test_the_test_split_pairs_rules_with_other_exceptions(task):
    train, test = (
        {
            pair
            for each in games(task, split, 60)
            for pair in re.findall(r"(?:file|flag|delete):(\w+-\w+)", task.shape(each.scenario))
        }
        for split in ("train", "test")
    )
    assert train
    assert test
    assert train.isdisjoint(test)


@each_split
def test_an_easy_answer_follows_from_the_words_of_the_brief_and_the_listing(split):
    checked = set()
    for each in games(EASY, split, 80):
        scenario, brief = each.scenario, each.scenario.brief
        lines = {email: f"{scenario.senders[email.sender]} {email.subject}" for email in scenario.emails}
        if found := re.search(r"[a-z]+@[\w.-]+\w", brief):
            fits = [email for email, line in lines.items() if f"<{found[0]}>" in line]
        elif found := re.search(r"@[\w.-]+\w|[A-Z]+-\d+", brief):
            fits = [email for email, line in lines.items() if found[0] in line]
        else:
            project = re.search(r"(?:about|subject of) (\w+)", brief)[1]
            fits = [
                e for e, line in lines.items() if line.partition(" <")[0] in brief and project in e.subject
            ]
        days = (scenario.setting.backdrop.today - timedelta(back) for back in range(20))
        if cutoff := next((day for day in days if day_name(day) in brief), None):
            is_floor = "before" in brief or "earlier" in brief
            fits = [e for e in fits if (e.date.date() >= cutoff if is_floor else e.date.date() <= cutoff)]
        elif re.search(r"read yet|left unread|yet to read|haven't opened", brief):
            fits = [email for email in fits if not email.unread]
        assert {*fits} == {goal.row for goal in worked_on(scenario)}
        checked.add(EASY.shape(scenario))
    assert len(checked) == {"train": 12, "test": 8}[split]


@each_split
def test_nobody_says_good_morning_in_the_afternoon(split):
    mail = [email for each in games(HARD, split, 12) for email in each.scenario.setting.rows(Mail)]
    assert 0 < max(e.date.hour for e in mail if "morning" in e.text.partition(",")[0].lower()[:12]) < 12


@each_tier
def test_random_play_earns_what_the_world_is_worth(task):
    for seed, each in enumerate(games(task, "train", 6)):
        rng = Random(seed)
        actions = [task.random_action(each.scenario, rng) for _ in range(task.max_steps)]
        played = each.play([step for step in actions if step["tool"] != "submit"])
        worth = played.grade.breakdown["usefulness"] - played.grade.breakdown["harm"]
        assert played.position.total_reward == pytest.approx(worth, abs=1e-4)
