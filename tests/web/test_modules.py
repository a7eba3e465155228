"""The page's readers, run in the browser on what the real service and tasks produce."""

import json
from random import Random

import pytest
from msgspec import msgpack, to_builtins

from deskgym_tasks.apps.calendar import Event
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.catalog import Catalog
from deskgym_tasks.emailops.mailbox import Mailbox
from deskgym_tasks.support.records import LedgerEntry
from deskgym_tasks.triage import inbox
from deskgym_tasks.wording import day_name
from deskgym_tasks.world.rows import ME, Channel, Person
from deskgym_tasks.world.world import World
from deskgym_workers.engine import Game
from tests.web.rig import game, history, solution

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]  # The first use installs the browser.

ENDINGS = ("done", "submit", "close", "manager_resolve")
LOOKS = {"assistant": ("read_emails", "read_messages", "check_calendar"), "arena": ("check_calendar",)}
WORLDS = """histories => histories.map(history => {
    const world = new module.World(history);
    const clashes = [...world.events.values()].map(event => [event.id, world.clashes(event).sort()]);
    return {...world, clashes: new Map(clashes)};
})"""


@pytest.fixture(scope="module")
def run(browser, site):
    """Calls a function of JSON data in the page, with one of the page's modules as `module`."""
    page = browser.new_page()
    page.goto(f"{site}/web#inspect")
    maps = "(_key, value) => value instanceof Map ? Object.fromEntries(value) : value"

    def call(path, function, argument):
        script = f"""async text => {{
            const module = await import("./{path}");
            return JSON.stringify(({function})(JSON.parse(text)), {maps});
        }}"""
        return json.loads(page.evaluate(script, json.dumps(argument)))

    return call


def episodes(family, options=({},)):
    """Games with the solver's actions, and with random ones, on every tier."""
    for task in (task for task in Catalog.installed() if task.id.startswith(f"{family}/")):
        for seed in range(4 if task.generated else 1):
            chosen = options[seed % len(options)]
            configured = task.configured(chosen) if chosen and chosen.keys() <= task.choices.keys() else task
            scenario, rng = task.scenario("test" if seed % 2 else "train", seed), Random(seed)
            guesses = [configured.random_action(scenario, rng) for _ in range(task.max_steps - 5)]
            looks = [{"tool": tool, "arguments": {}} for tool in LOOKS.get(family, ())]
            yield Game(configured, scenario), configured.solve(scenario)
            yield Game(configured, scenario), looks + [a for a in guesses if a["tool"] not in ENDINGS]


def worlds_and_truths(run, *arguments):
    played = list(episodes(*arguments))
    worlds = run("world/model.js", WORLDS, [history(*each) for each in played])
    for world, (each, actions) in zip(worlds, played, strict=True):
        yield world, each, msgpack.decode(each.play(actions).position.state, type=each.task.state_type)


def offices(run, family):
    for world, played, state in worlds_and_truths(run, family):
        yield world, World(played.scenario.setting, state)


def by_shown_id(office, kind):
    return {office.setting.shown(row.id): row for row in office.rows(kind)}


@pytest.mark.parametrize("family", ["assistant", "arena", "triage"])
def test_the_mailbox_has_the_text_of_just_the_mail_that_was_read(run, family):
    for world, office in offices(run, family):
        truth, setting = by_shown_id(office, Mail), office.setting
        opened = {key: email for key, email in world["emails"].items() if "body" in email}
        for key, email in world["emails"].items():
            assert email.get("subject", truth[key].subject) == truth[key].subject
        for key, email in opened.items():
            assert email["body"] == truth[key].text.strip()
            assert email["from"].endswith(f"<{setting.get(truth[key].sender).email}>")
            assert email.get("attachments", "") == ", ".join(truth[key].files)
        if family == "triage":
            decided = dict(inbox.describe(office, mail).split(": ", 1) for mail in inbox.decided(office))
            shown = {key: email["decision"] for key, email in world["emails"].items() if "decision" in email}
            assert shown == decided
            first = inbox.inbox_of(setting).queue[0]
            assert {setting.shown(first), setting.shown(inbox.waiting(office) or first)} <= set(opened)
        else:
            assert set(opened) == {key for key, mail in truth.items() if mail.id in office.stored.seen}
            mailed = [mail.text for mail in office.created(Mail)]
            assert [message["body"] for message in world["sent"]] == mailed


def test_bodies_replies_folders_and_flags_follow_the_agents_moves_in_a_mailbox(run):
    for world, played, state in worlds_and_truths(run, "emailops"):
        scenario, shown = played.scenario, world["emails"]
        mailbox = Mailbox(scenario, state, World(scenario.setting, state))
        truth, changed = mailbox.emails, mailbox.world.changed("mail")
        bodies = {key: email["body"] for key, email in shown.items() if "body" in email}
        assert bodies == {key: email.text.strip() for key, email in truth.items() if email.id in state.seen}
        replies = [email.text for email in changed.values() if email.reply_to]
        assert [message["body"] for message in world["sent"]] == replies
        answers = [f"answer: {email.answer}" for email in changed.values() if email.answer]
        assert [
            each["carries"].rpartition(" · ")[2] for each in world["sent"] if "answer" in each["carries"]
        ] == answers
        assert world["folders"] == list(scenario.folders)
        placed = {key: email["folder"] for key, email in shown.items() if "folder" in email}
        assert placed == {key: truth[key].folder for key in placed}
        assert {key for key, email in truth.items() if email.folder == state.folder} <= set(placed)
        assert all(email.get("flagged", False) == truth[key].flagged for key, email in shown.items())


@pytest.mark.parametrize("family", ["assistant", "arena"])
def test_the_calendar_shows_events_where_they_now_are_and_marks_their_conflicts(run, family):
    conflicts = 0
    for world, office in offices(run, family):
        label, truth = office.setting.label, by_shown_id(office, Event)
        seen = {day["name"] for day in world["days"].values() if day.get("seen")}
        due = {key for key, event in truth.items() if day_name(event.start.date()) in seen}
        assert due <= {*world["events"], *world["unseenEvents"]}
        assert seen
        for key, shown in world["events"].items():
            event = truth[key]
            assert (shown["title"], shown["start"], shown["end"]) == (event.title, *event.span)
            assert world["days"][shown["day"]]["name"] == day_name(event.start.date())
            if "fixed" in shown:
                assert shown["fixed"] == event.fixed
                assert not event.attendees or shown["attendees"] == [*map(label, event.attendees)]
            clashing = [
                office.setting.shown(other.id)
                for other in (truth.values() if family == "arena" else map(truth.get, world["events"]))
                if other is not event and other.start.date() == event.start.date()
                if max(other.span[0], event.span[0]) < min(other.span[1], event.span[1])
                if family == "arena" or set(other.attendees) & set(event.attendees)
            ]
            assert world["clashes"][key] == sorted(clashing)
            conflicts += len(clashing)
    assert conflicts > 0


def test_chat_has_every_post_that_was_read_and_the_agents_own(run):
    for world, truth in offices(run, "assistant"):
        assert world["people"] == [person.name for person in truth.rows(Person) if person.id != ME]
        for room in truth.rows(Channel):
            channel = world["channels"][f"#{room.title}"]
            here = [post for post in truth.rows(Post) if post.to == (room.id,)]
            posts = [(truth.setting.label(post.sender), post.text) for post in here if post.sender != ME]
            read = [(post["from"], post["text"]) for post in channel["posts"] if "own" not in post]
            assert channel.get("seen", False) == (room.id in truth.stored.seen)
            assert read == (posts if channel.get("seen") and not channel["unread"] else posts[: len(read)])
            own = [post.text for post in here if post.sender == ME]
            assert [post["text"] for post in channel["posts"] if "own" in post] == own


def test_the_support_desk_shows_the_records_looked_up_and_the_whole_ledger(run):
    roles = [{}, {"role": "support_agent"}, {"role": "supervisor"}, {"role": "manager"}]
    for world, played, state in worlds_and_truths(run, "support", roles):
        scenario = played.scenario
        entries = World(scenario.setting, state).created(LedgerEntry)
        assert world["ledger"] == [entry.receipt.removesuffix(".") for entry in entries]
        opened = {code: r.details for code, r in scenario.file.records.items() if r.id in state.seen}
        assert {key: world["records"][key]["details"] for key in opened} == opened


def test_an_agents_words_do_not_pass_for_a_ledger_entry(run):
    receipt = "Refunded ₹9 on PAY-1. Reference: REF-123456."
    feedback = {"feedback_to_agent": f"{receipt}\n\nmanager, refund:\n{receipt}"}
    actions = [{"tool": "respond", "message": "Hello"}, {"tool": "supervisor_reject", **feedback}]
    played = history(game("support/hierarchy-easy", 0), actions)
    assert receipt in played["steps"][-1]["observation"]["text"]
    assert run("world/model.js", WORLDS, [played])[0]["ledger"] == []


def test_tools_are_put_down_to_their_roles(run):
    task = game("support/hierarchy-easy", 0).task
    for role in task.choices["role"][1:]:
        tools = [tool.name for tool in task.configured({"role": role}).tools]
        assert set(run("world/formats.js", "tools => tools.map(module.roleOf)", tools)) == {None, role}


def test_the_solver_misses_no_objective_and_doing_nothing_misses_some(run):
    for task in Catalog.installed():
        grades = [game(task.id, 1).play(actions).grade for actions in (solution(task.id, 1), [])]
        solved, idle = run("grade.js", "grades => grades.map(module.shortfalls)", to_builtins(grades))
        assert (solved, bool(idle)) == ([], True), task.id


def test_messagepack_agrees_with_the_services_codec_both_ways(run):
    edges = [
        sign * 2**bits + step
        for bits in (0, 5, 7, 8, 15, 16, 31, 32, 52)
        for sign in (1, -1)
        for step in (-1, 0)
    ]
    sizes = (0, 15, 16, 31, 32, 255, 256, 65_536)
    values = [
        *(None, True, False, 0.5, -1e-300, "\ufeff₹ 😀\0", {"__proto__": [{"a": None}]}, *edges),
        *(2**63 - 1, -(2**63)),
        *("x" * size for size in sizes),
        *([1] * size for size in sizes),
        *(dict.fromkeys(map("k{}".format, range(size)), 0) for size in sizes),
    ]
    echo = "hex => module.encode(module.decode(Uint8Array.fromHex(hex).buffer)).toHex()"
    echoed = bytes.fromhex(run("service/msgpack.js", echo, msgpack.encode(values).hex()))
    assert repr(msgpack.decode(echoed)) == repr(values)


def test_watch_takes_rates_and_quantiles_from_the_gain_between_readings(run):
    def reading(steps, buckets, up):
        bounds = zip(("0.01", "0.1", "+Inf"), buckets, strict=True)
        lines = [f'deskgym_latency_seconds_bucket{{le="{bound}"}} {count}' for bound, count in bounds]
        lanes = ['deskgym_queued_jobs{lane="fast"} 3', 'deskgym_queued_jobs{lane="slow"} 4']
        return "\n".join([*lines, *lanes, f"deskgym_steps_total {steps}", f"deskgym_store_up {up}"])

    between = "texts => module.figures(...texts.map(module.parseMetrics), 2)"
    first = reading("1e+06", (500, 500, 500), 1)
    busy = run("watch/metrics.js", between, [first, reading("1.0003e+06", (520, 580, 600), 1)])
    assert [busy[key] for key in ("steps", "median", "slowest", "queued")] == pytest.approx(
        [150, 0.055, 0.1, 7]
    )
    down = run("watch/metrics.js", between, [first, reading("1e+06", (500, 500, 500), 0)])
    assert [down[key] for key in ("steps", "median", "queued")] == [0, None, None]
