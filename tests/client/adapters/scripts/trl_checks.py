"""Run in the TRL environment: the real GRPOTrainer on a tiny model, whose replies are scripted."""

import json
import pickle
import sys

import torch
from datasets import Dataset
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import get_json_schema
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import gemma_chat_template

from deskgym.adapters.service import Service
from deskgym.adapters.trl import Outage, environment_factories, environment_factory, environment_rows
from deskgym.adapters.trl_batched import role_reward, rollout_func, rollout_rows, score_reward
from deskgym.errors import DeskgymError

service, tiny_model = Service(sys.argv[1]), sys.argv[2]
tokenizer = AutoTokenizer.from_pretrained(tiny_model)
CUT_OFF = 'I could call {"tool": "done"} now. But first.'


def call(name, **arguments):
    return f"<tool_call>\n{json.dumps({'name': name, 'arguments': arguments})}\n</tool_call>"


def one_step(tokens):
    return GRPOConfig(
        "out", max_steps=1, num_generations=2, per_device_train_batch_size=2, max_completion_length=tokens,
        learning_rate=1e-3, use_cpu=True, bf16=False, logging_steps=1, save_strategy="no", report_to="none",
    )  # fmt: skip


def scripted_trainer(turns, rows, tokens=400, **wiring):
    """`turns` has the replies to each generation call. What the model was shown is kept in `shown`."""
    model, turns, shown = AutoModelForCausalLM.from_pretrained(tiny_model), list(turns), []

    def generate(input_ids, **_settings):
        shown.append(tokenizer.batch_decode(input_ids))
        replies = [reply + tokenizer.eos_token * (reply != CUT_OFF) for reply in turns.pop(0)]
        return torch.cat(
            [
                input_ids,
                tokenizer(replies, padding=True, padding_side="right", return_tensors="pt").input_ids,
            ],
            1,
        )

    model.generate = generate
    dataset = Dataset.from_list(rows)
    trainer = GRPOTrainer(
        model, args=one_step(tokens), train_dataset=dataset, processing_class=tokenizer, **wiring
    )
    trainer.shown = shown
    return trainer


def trained(trainer):
    before = trainer.model.model.norm.weight.clone()
    trainer.train()
    assert not torch.equal(before, trainer.model.model.norm.weight)
    return trainer.state.log_history[0]


def raised(kind, run):
    try:
        run()
    except kind:
        return True
    return False


def every_tasks_tools_keep_their_schemas():
    for info in service.gym.tasks():
        environment = pickle.loads(pickle.dumps(environment_factory(info.id, service)))()
        for tool in info.tools:
            made, wanted = get_json_schema(getattr(environment, tool["name"]))["function"], tool["parameters"]
            assert (made["name"], made["description"]) == (tool["name"], tool["description"])
            assert made["parameters"].get("required", []) == wanted.get("required", [])
            for name, argument in wanted["properties"].items():
                found = made["parameters"]["properties"][name]
                assert all(
                    found[key] == argument[key] for key in argument.keys() & {"type", "enum", "description"}
                )


def environments_train_on_their_scores():
    played, rows = [], environment_rows(["toy/one"], [0])
    factories = {"toy/one": environment_factory("toy/one", service, record=played.append)}
    turns = [[call("add", amount=4), call("add", amount=1)], ["Done.", "Done."]]
    trainer = scripted_trainer(turns, rows, environment_factory=factories)
    assert trained(trainer)["reward"] == (1 + 0.25) / 2
    assert [trajectory.score for trajectory in played] == [1, 0.25]
    assert all("Count to 4." in prompt for prompt in trainer.shown[0])
    assert "The total is 4." in trainer.shown[1][0]


def fault_in_a_tool_stops_training_unseen():
    factory = environment_factory("toy/one", service)
    turns = [[call("bug"), call("done")], ["Oh.", "Done."]]
    trainer = scripted_trainer(turns, environment_rows(["toy/one"], [0]), environment_factory=factory)
    assert raised(Outage, trainer.train)
    assert (len(trainer.shown), trainer.state.global_step) == (1, 0)


def batched(turns, rows, tokens=400, record=None):
    rewards = [score_reward, role_reward("support_agent")]
    return scripted_trainer(
        turns, rows, tokens, rollout_func=rollout_func(service, record=record), reward_funcs=rewards
    )


def batches_train_on_their_scores():
    turns = [[call("add", amount=4), call("done")], [call("done")]]
    assert trained(batched(turns, rollout_rows(["toy/one"], [0])))["reward"] == 0.5
    assert raised(DeskgymError, batched([[call("bug"), call("done")]], rollout_rows(["toy/one"], [0])).train)


def batches_mask_what_the_model_did_not_write():
    rows = rollout_rows(["toy/one", "support/hierarchy-easy"], [0, 1])[:3]
    # The support episode is given more than its budget to say, which ends it after one turn.
    turns = [[call("add", amount=4), "So. " * 400, "Hm."], [call("done"), call("done")]]
    trainer = batched(turns, rows)
    found = trainer.rollout_func([row["prompt"] for row in rows], trainer)
    ids, mask = found["completion_ids"][0], found["env_mask"][0]
    own, told = (
        tokenizer.decode([i for i, m in zip(ids, mask, strict=True) if m == side]) for side in (1, 0)
    )
    assert own == f"{call('add', amount=4)}<|im_end|>{call('done')}<|im_end|>"
    assert (
        told == "\n<|im_start|>user\nThe total is 4.\n\n[steps_left: 11]<|im_end|>\n<|im_start|>assistant\n"
    )
    assert "Count to 5." in tokenizer.decode(found["prompt_ids"][2])
    assert (found["score"][::2], found["success"]) == ([1, 0], [True, False, False])
    assert role_reward("supervisor")(**found) == [None] * 3  # The supervisor has decided nothing.
    assert role_reward("supervisor")(**found | {"role_rewards": [{"supervisor": 0.5}, {}]}) == [0.5, None]


def batches_stop_at_the_token_budget_with_their_score():
    played = []
    trainer = batched([[call("add", amount=2)]], rollout_rows(["toy/one"], [0]), 40, played.append)
    found = trainer.rollout_func([rollout_rows(["toy/one"], [0])[0]["prompt"]], trainer)
    assert (found["score"], set(found["env_mask"][0])) == ([0.5], {1})
    assert played[0].ending == "context"


def both_adapters_train_on_signed_scores_at_each_level():
    factories = environment_factories(["ladder/climb"], service, levels=[1, 2])
    _, harder = environment_rows(["ladder/climb"], [0], levels=[1, 2])
    turns = [[call("smash"), call("add", amount=4)], ["Done.", "Done."]]
    trainer = scripted_trainer(turns, [harder], environment_factory=factories)
    assert trained(trainer)["reward"] == (-0.5 + 1) / 2
    assert "smash" in trainer.shown[0][0]

    turns = [[call("smash"), call("add", amount=4)], [call("done")] * 2]
    _, harder = rollout_rows(["ladder/climb"], [0], levels=[1, 2])
    assert trained(batched(turns, [harder]))["reward"] == (-0.5 + 1) / 2


def both_adapters_charge_for_what_cannot_be_sent_and_carry_on():
    nested = (json.loads("[" * deep + "]" * deep) for deep in (33, 40))
    slips = [call("add", amount=odd) for odd in ("\ud800", float("nan"), *nested)]
    turns = [[slip] * 2 for slip in slips] + [
        [call("add", amount=4), call("add", amount=1)],
        [call("done")] * 2,
    ]
    played, rows = [], environment_rows(["toy/one"], [0])
    factory = environment_factory("toy/one", service, record=played.append)
    trained(scripted_trainer([*turns, ["Done."] * 2], rows, 1000, environment_factory=factory))
    trained(batched([[CUT_OFF] * 2, *turns], rollout_rows(["toy/one"], [0]), 1000, played.append))
    assert [t.score for t in played] == [1, 0.25] * 2
    assert [sum(step.observation["error"] for step in t.steps) for t in played] == [4, 4, 5, 5]
    assert [step.finish_reason for step in played[-1].steps[:2]] == ["length", "stop"]


def batches_suit_a_template_with_no_system_role():
    rows = rollout_rows(["toy/one"], [0])
    trainer = batched([[call("add", amount=4)], [call("done")]], rows)
    trainer.chat_template_kwargs = {"chat_template": gemma_chat_template}
    assert trainer.rollout_func([rows[0]["prompt"]], trainer)["score"] == [1]
    assert "<start_of_turn>user\nYou are doing office work" in trainer.shown[0][0]


every_tasks_tools_keep_their_schemas()
environments_train_on_their_scores()
fault_in_a_tool_stops_training_unseen()
batches_train_on_their_scores()
batches_mask_what_the_model_did_not_write()
batches_stop_at_the_token_budget_with_their_score()
both_adapters_train_on_signed_scores_at_each_level()
both_adapters_charge_for_what_cannot_be_sent_and_carry_on()
batches_suit_a_template_with_no_system_role()

for example in sys.argv[3:]:
    scope = {"model": tiny_model, "config": one_step(8), "url": service.url}
    exec(example, scope)
    assert scope["trainer"].state.global_step == 1
