"""What a chat model is shown, on the real tasks."""

import json

import pytest

from deskgym.conversation import Conversation, render
from deskgym.prompts import prompts_for
from deskgym_tasks.catalog import Catalog
from deskgym_workers.engine import Game
from deskgym_workers.games import describe

[HIERARCHY] = Catalog.installed().select("support/hierarchy-easy")


class Desk:
    def __init__(self, style="native", task=HIERARCHY, system=None):
        self.game = Game(task, task.scenario("train", 0))
        self.position, self.opening = self.game.start()
        info = describe(task)
        self.chat = Conversation(info.tools, prompts_for(info, system), self.opening.observation, style)

    def reply(self, *calls, **message):
        written = [{"function": {"name": name, "arguments": arguments}} for name, arguments in calls]
        self.chat.say({"tool_calls": written, **message})
        while self.chat.pending is not None:
            self.position, result = self.game.step(self.position, self.chat.pending)
            self.chat.hear(result.observation)


def test_status_line_has_only_short_fields_that_changed():
    before = {"text": "A", "error": False, "time": "07:15", "folder": "Inbox", "inbox": [], "steps_left": 5}
    after = before | {"text": "B", "error": True, "time": "07:20", "inbox": ["x"] * 99, "steps_left": 4}
    assert render(after, before) == 'B\n\n[time: "07:20", steps_left: 4]'


@pytest.mark.parametrize("role", ["support_agent", "supervisor", "manager"])
def test_each_role_gets_the_tools_that_the_task_gives_it(role):
    messages, tools = Desk().chat.views[role]
    assert [tool["function"] for tool in tools] == describe(HIERARCHY.configured({"role": role})).tools
    assert f"you play only the {role.replace('_', ' ')}" in messages[0]["content"]


def test_supervisor_sees_the_agents_moves_but_not_its_reasoning_or_slips():
    desk = Desk()
    desk.reply(("dance", "{}"))
    desk.reply(("respond", '{"message": "Hello there"}'), content="My secret plan")
    system, user = desk.chat.view.messages
    assert desk.chat.role == "supervisor"
    assert desk.opening.observation["text"] in user["content"]
    assert (
        'The support_agent called {"tool": "respond", "arguments": {"message": "Hello there"}}'
        in user["content"]
    )
    assert not any(word in system["content"] + user["content"] for word in ("secret plan", "dance"))


def test_agent_cannot_approve_itself_in_the_same_reply():
    desk = Desk()
    desk.reply(("lookup_account", "{}"), ("respond", '{"message": "Hi"}'), ("supervisor_approve", "{}"))
    *_, asked, looked, held, dropped = desk.chat.views["support_agent"].messages
    assert (desk.chat.role, desk.position.steps) == ("supervisor", 2)
    assert [m["tool_call_id"] for m in (looked, held, dropped)] == [
        call["id"] for call in asked["tool_calls"]
    ]
    assert len({call["id"] for call in asked["tool_calls"]}) == 3
    assert dropped["content"].startswith("Not run")


def test_history_stays_valid_after_a_broken_call_and_keeps_the_providers_fields():
    desk = Desk()
    desk.reply(("respond", '{"message": "Hi'), reasoning_content="Hm.", refusal=None)
    *_, asked, told = desk.chat.view.messages
    assert json.loads(asked["tool_calls"][0]["function"]["arguments"]) == {}
    assert asked.keys() == {"role", "content", "reasoning_content", "tool_calls"}
    assert told["content"].startswith("Error: The arguments must be a JSON object")


def test_text_style_lists_tools_in_the_prompt_and_alternates_speakers():
    desk = Desk("text")
    desk.reply(content='{"tool": "respond", "arguments": {"message": "Hi"}}')
    desk.reply(content='{"tool": "supervisor_approve"}')
    messages, tools = desk.chat.view
    assert tools == []
    assert "- refund: " in messages[0]["content"]
    assert "  amount (integer) In rupees." in messages[0]["content"]
    assert [message["role"] for message in messages] == ["system", "user", "assistant", "user"]


def test_history_has_no_empty_reply_and_no_user_straight_after_a_tool():
    desk = Desk()
    desk.reply(content=None)
    desk.reply(("respond", '{"message": "Hi"}'))
    desk.reply(("supervisor_approve", "{}"))
    messages = desk.chat.views["support_agent"].messages
    assert [message["role"] for message in messages[2:]] == ["assistant", "user", "assistant", "tool"]
    assert messages[2]["content"] == "(No reply.)"
    assert "The supervisor called" in messages[-1]["content"]


def test_empty_system_prompt_leaves_no_system_message():
    [first] = Desk("text", system="").chat.view.messages
    assert first["role"] == "user"
    assert first["content"].startswith("Of the desk's three roles")
    assert "- refund: " in first["content"]
