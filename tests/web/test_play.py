"""Play and Watch, in real Chromium, through the page's own forms."""

import re

import pytest
from msgspec import msgpack

from deskgym_tasks import action
from tests.rig.processes import ROOT, free_port
from tests.web.rig import MARKUP, Player, expect, game, overflows, region, site_of, solution

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]  # The first use installs the browser.

TOKEN = "a-token-of-enough-length"


@pytest.mark.parametrize(
    ("task", "part"),
    [
        ("assistant/hard", "Chat"),
        ("arena/medium", "Calendar"),
        ("emailops/medium", "Mailbox"),
        ("triage/medium", "Mailbox"),
        ("support/hierarchy-easy", "Conversation"),
    ],
)
def test_an_episode_of_each_family_is_played_to_a_full_score(page, site, task, part):
    player, actions = Player(page, site), solution(task, 3)
    player.start(task, 3)
    player.move(*actions)
    expect(player.score).to_have_text("1.00")
    expect(region(page, "Score").locator("header")).to_contain_text("success")
    expect(region(page, part)).to_be_visible()
    played = game(task, 3).play(actions)
    rewards = [
        float(text.replace("\N{MINUS SIGN}", "-")) for text in page.get_by_title("Reward").all_inner_texts()
    ]
    assert rewards == pytest.approx([result.reward for result in played.results], abs=0.0051)
    parts = page.locator(".play .breakdown li > :first-child").all_inner_texts()
    assert parts == [*played.grade.breakdown, *played.grade.role_rewards]


def test_the_world_shows_only_what_has_been_seen_and_marks_conflicts(page, site):
    player = Player(page, site, "arena/medium", 3)
    expect(page.locator(".event, .email")).to_have_count(0)
    player.move(action("check_calendar"))
    pairs = game("arena/medium", 3).play([]).opening.observation["conflicts"]
    marked = page.get_by_role("button", name="conflicts with").evaluate_all(
        "all => all.map(e => e.dataset.key)"
    )
    assert set(marked) == {event for pair in pairs for event in pair}
    expect(page.locator(".email")).to_have_count(0)
    player.fill(action("reschedule"))
    page.locator(f'.event[data-key="{marked[0]}"]').click()
    expect(page.locator("[name=event_id]")).to_have_value(marked[0])


def test_the_conversation_says_whose_turn_it_is_and_keeps_markup_as_text(page, site):
    player, conversation = Player(page, site, "support/hierarchy-easy", 3), region(page, "Conversation")
    expect(conversation.locator("header")).to_contain_text("support agent")
    player.move(action("respond", message=MARKUP))
    expect(conversation.locator("header")).to_contain_text("supervisor")
    player.move(action("supervisor_approve"))
    expect(conversation.locator("[data-from=desk] p")).to_have_text(MARKUP)
    expect(page.locator("main img, main script, #smuggled")).to_have_count(0)


def test_a_scenario_file_is_played_and_markup_in_its_mail_stays_text(page, site, tmp_path):
    story = (ROOT / "examples/contract-review.yaml").read_text()
    (tmp_path / "own.yaml").write_text(story.replace("Could you book", f"{MARKUP} Could you book"))
    player = Player(page, site)
    page.get_by_label("Scenario file").set_input_files(tmp_path / "own.yaml")
    expect(region(page, "Transcript")).to_contain_text("Book a contract review")
    player.settle()
    player.move(action("read_emails"), action("send_message", channel="buying", message=MARKUP))
    page.reload()
    expect(region(page, "Mailbox")).to_contain_text(MARKUP)
    expect(region(page, "Chat")).to_contain_text(MARKUP)
    expect(page.locator("main img, main script, #smuggled")).to_have_count(0)


def test_stepping_back_forks_and_a_reload_keeps_both_lines(page, site):
    player, actions = Player(page, site, "triage/easy", 4), solution("triage/easy", 4)
    player.move(*actions[:2])
    player.press("Step back")
    player.move(action("archive", email_id="no_such_email"))
    page.reload()
    expect(player.steps).to_have_count(2)
    expect(player.steps.last).to_contain_text("refused")
    player.settle()
    page.get_by_role("button", name=re.compile("^2 steps, score")).click()
    player.settle()
    player.move(*actions[2:])
    expect(player.score).to_have_text("1.00")


def test_a_shared_link_gives_the_same_task_seed_and_options(new_page, site):
    page, seed = new_page(permissions=["clipboard-read", "clipboard-write"]), 2**63 - 1
    player = Player(page, site)
    page.get_by_role("combobox", name="reward").select_option("score")
    player.start("triage/easy", seed)
    player.press("Copy link")
    expect(player.notice).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{site}/web/#play?task=triage/easy&seed={seed}&reward=score"
    friend = new_page()
    friend.goto(link)
    brief = game("triage/easy", seed).play([]).opening.observation["text"]
    expect(friend.locator(".brief .observed")).to_have_text(brief)
    expect(friend.get_by_role("combobox", name="reward")).to_have_value("score")
    friend.goto(f"{site}/web/#play?task=triage/eazy")
    expect(friend.get_by_role("alert")).to_contain_text("unknown_task")


def test_the_solver_takes_over_where_the_player_went_wrong(page, site):
    player, actions = Player(page, site, "triage/easy", 4), solution("triage/easy", 4)
    player.move(actions[0], action("view_policy"))
    player.press("Watch the solver")
    expect(region(page, "Score").locator("header")).to_contain_text("success")
    assert player.steps.locator("code").all_inner_texts() == [each["tool"] for each in actions]


def test_a_step_whose_reply_is_lost_is_resent_and_applied_once(page, site):
    steps = []

    def lose_the_first_step_reply(socket):
        server = socket.connect_to_server()

        def from_server(frame):
            [[_id, _fault, value], *_] = msgpack.decode(frame)
            if isinstance(value, dict) and "result" in value:
                steps.append(value)
                if len(steps) == 1:
                    return
            socket.send(frame)

        server.on_message(from_server)

    page.route_web_socket("**/v1/socket", lose_the_first_step_reply)
    player = Player(page, site, "arena/easy", 0)
    player.move(action("check_calendar"))
    expect(player.steps).to_have_count(1)
    assert len(steps) >= 2
    assert steps[0] == steps[-1]


def test_a_users_own_task_is_played_across_a_restart_and_watched(page, launch, with_toy):
    command = ("serve", "--port", free_port())
    service = launch(*command, **with_toy)
    player = Player(page, site_of(service), "toy/one", 0)
    player.move(action("add", amount=3))
    expect(region(page, "Observation")).to_contain_text("The total is 3.")
    player.press("Watch the solver")
    expect(player.notice).to_contain_text("--show-solver")

    service.stop()
    expect(page.locator("#connection")).to_have_text("Reconnecting")
    assert launch(*command, **with_toy).url
    player.move(action("add", amount=1), action("bug"))
    expect(player.notice).to_contain_text("internal")
    player.move(action("done"))
    expect(player.steps).to_have_count(3)
    expect(player.score).to_have_text("1.00")

    page.get_by_role("link", name="Watch").click()
    for name, figure in {"Workers": "1", "Live episodes": "1", "Queue depth": "0"}.items():
        expect(region(page, name).locator("strong")).to_have_text(figure)
    expect(region(page, "Steps per second").locator("strong")).to_have_text("0.0")
    expect(region(page, "Errors by code")).to_contain_text("internal")


def test_a_token_given_to_the_browser_opens_the_page_and_its_socket(new_page, launch):
    site = site_of(launch("serve", "--port", 0, DESKGYM_TOKENS=TOKEN))
    stranger = new_page(http_credentials={"username": "", "password": "not-the-token"})
    assert stranger.goto(f"{site}/web").status == 401

    asked = new_page(http_credentials={"username": "me", "password": TOKEN})
    for page, address in ((asked, site), (new_page(), site.replace("//", f"//me:{TOKEN}@"))):
        player = Player(page, address, "arena/easy", 0)
        player.move(action("check_calendar"))
        expect(player.steps).to_have_count(1)
        player.press("Copy link")
        expect(player.notice).to_contain_text(f" {site}/web/#play?task=arena/easy&seed=0")
        page.get_by_role("link", name="Watch").click()
        expect(region(page, "Workers").locator("strong")).to_have_text("1")


def test_an_episode_is_played_by_keyboard_alone(page, site):
    player = Player(page, site, "triage/easy", 4)

    def press_until(key, selector):
        for _ in range(60):
            if page.locator(f"{selector}:focus").count():
                return
            page.keyboard.press(key)
        pytest.fail(f"{key} never reaches {selector}")

    press_until("Tab", "[name=tool]")
    for decision in solution("triage/easy", 4):  # The form fills in the email that is up.
        press_until("ArrowRight", f"[value={decision['tool']}]")
        page.keyboard.press("Control+Enter")
        player.settle()
    expect(player.score).to_have_text("1.00")
    press_until("Shift+Tab", "[data-key=back]")
    for steps in (4, 3):
        page.keyboard.press("Enter")
        player.settle()
        expect(player.steps).to_have_count(steps)


def test_it_fits_a_phone_and_follows_or_overrides_the_colour_scheme(new_page, site):
    page = new_page(viewport={"width": 360, "height": 700}, color_scheme="dark")
    for task in ("assistant/hard", "support/hierarchy-hard"):
        player = Player(page, site, task, 3)
        expect(region(page, "Transcript")).to_contain_text(task)
        player.settle()
        player.move(*solution(task, 3)[:3])
        assert not overflows(page)
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 19, 23)")
    page.get_by_role("button", name="light and dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(244, 245, 247)")
