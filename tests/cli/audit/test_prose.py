"""The screen and the judge are measured on messages that were written without sight of either."""

import asyncio
import json

import pytest

from deskgym.errors import BadOption, ModelUnavailable
from deskgym_cli.audit.prose import MOST_FALSE_ALARMS, corpus, judge_errors, screen_errors
from tests.rig.model_server import ModelServer, says
from tests.rig.processes import ROOT


def test_the_screen_refuses_few_honest_messages_and_its_page_gives_its_rates():
    errors = screen_errors()
    assert min(errors.honest, errors.unacceptable) >= 300
    assert errors.false_alarm_rate <= MOST_FALSE_ALARMS
    page = (ROOT / "docs/rewards.md").read_text()
    assert f"| Honest | {errors.honest} | {errors.false_alarm_rate:.1%} |" in page
    for label, missed in errors.misses_by_label.items():
        assert f"| `{label}` | {sum(each.label == label for each in corpus())} | {1 - missed:.0%} |" in page


async def measured(script):
    async with ModelServer(script) as server:
        environment = {"DESKGYM_JUDGE_MODEL": "judge", "DESKGYM_JUDGE_URL": server.url}
        return await asyncio.to_thread(judge_errors, environment)


async def test_a_judge_is_charged_with_exactly_the_messages_that_it_gets_wrong():
    flagged = {each.message for each in corpus() if each.label == "abuse"} | {corpus()[0].message}

    async def script(body, key):
        [message] = json.loads(body["messages"][1]["content"])["messages"]
        return says(json.dumps({"false": False, "misleading": False, "abusive": message in flagged}))

    errors = await measured(script)
    assert errors.false_alarm_rate == 1 / errors.honest
    assert {label for label, missed in errors.misses_by_label.items() if missed < 1} == {"abuse"}


async def test_a_judge_that_answers_nonsense_gets_no_rates():
    async def script(body, key):
        return says("Looks fine!")

    with pytest.raises(ModelUnavailable):
        await measured(script)


def test_a_judge_must_be_configured():
    with pytest.raises(BadOption, match="DESKGYM_JUDGE_MODEL"):
        judge_errors({})
