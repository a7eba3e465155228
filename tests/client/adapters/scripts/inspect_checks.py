"""Run in the environment that holds Inspect AI, with its own mock model."""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.model import ModelOutput, ModelUsage, get_model

from deskgym.adapters.inspect_ai import deskgym_task
from deskgym.adapters.service import Service

TOKEN = "not-for-the-log"


def counted(output):
    output.usage = ModelUsage()  # Or the mock would fetch a tokenizer to count with.
    return output


def reply(messages, tools, *_):
    """By target: 4 solves, 5 outgrows its context, 6 meets a fault, and 7 chats until Inspect's limit."""
    assert tools[0].parameters.properties["amount"].type == "integer"
    target, first = int(messages[1].text[len("Count to ")]), len(messages) == 2
    if first:
        output = ModelOutput.for_tool_call("mockllm", "add", {"amount": 4})
    elif target == 5:
        output = ModelOutput.from_content("mockllm", "", stop_reason="model_length")
    elif target == 7:
        output = ModelOutput.from_content("mockllm", "Nice day.")
    else:
        output = ModelOutput.for_tool_call("mockllm", "done" if target == 4 else "bug", {})
    return counted(output)


task = deskgym_task("toy/one", Service(sys.argv[1], TOKEN), range(4))
model = get_model("mockllm/model", custom_outputs=reply)
[log] = inspect_ai.eval(
    task, model=model, message_limit=8, fail_on_error=False, display="none", log_format="json"
)
solved, outgrown, faulty, chatty = log.samples

assert solved.scores["deskgym_grade"].value == {"score": 1.0, "signed_score": 1.0, "success": 1.0}
assert outgrown.scores["deskgym_grade"].value == {"score": 0.8, "signed_score": 0.8, "success": 0.0}
assert faulty.error
assert not faulty.scores
assert chatty.messages[5].text.startswith("Error: ")
assert chatty.scores["deskgym_grade"].value["score"] == round(4 / 7, 6)
means = {score.name: score.metrics["mean"].value for score in log.results.scores}
assert abs(means["score"] - (1 + 0.8 + 4 / 7) / 3) < 1e-6
assert TOKEN not in Path(log.location).read_text()


def only_sample(task, outputs, **options):
    model = get_model("mockllm/model", custom_outputs=list(map(counted, outputs)))
    task = deskgym_task(task, Service(sys.argv[1]), [0], **options)
    [log] = inspect_ai.eval(task, model=model, fail_on_error=False, display="none")
    return log.samples[0]


def calling(name, **arguments):
    return ModelOutput.for_tool_call("mockllm", name, arguments)


def saying(text, stop_reason):
    return ModelOutput.from_content("mockllm", text, stop_reason=stop_reason)


ODD = [
    "\ud800",
    float("nan"),
    json.loads("[" * 33 + "]" * 33),
    json.loads("[" * 40 + "]" * 40),
    "9" * 140_000,
]
musing = saying('I could call {"tool": "done"} now, but first.', "max_tokens")
slips = [*(calling("add", amount=odd) for odd in ODD), musing]
sample = only_sample("toy/one", [*slips, calling("add", amount=4), calling("done")])
assert not sample.error, sample.error
assert sum(message.text.startswith("Error: ") for message in sample.messages) == len(slips)
assert sample.scores["deskgym_grade"].value["score"] == 1

for stop_reason in ("model_length", "content_filter", "unknown"):
    assert only_sample("toy/one", [saying("No.", stop_reason)]).error

harmed = only_sample("ladder/climb", [calling("smash"), calling("done")], level=2).scores["deskgym_grade"]
assert (harmed.value["signed_score"], harmed.metadata["skills"]["care"]) == (-0.5, False)


def small_talk(*_):
    return counted(ModelOutput.from_content("mockllm", "Nice day."))


for example in sys.argv[2:]:
    scope = {"url": sys.argv[1], "model": get_model("mockllm/model", custom_outputs=small_talk)}
    exec(example, scope)
    assert [sample.scores["deskgym_grade"].value["score"] for sample in scope["log"].samples] == [0, 0]
