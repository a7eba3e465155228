"""Train a chat model with GRPO and LoRA on deskgym, and score it on the test split before and after.

deskgym serve &
python examples/train_grpo.py --task triage/easy --steps 200
"""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from deskgym import Trajectory
from deskgym.adapters.service import Service
from deskgym.adapters.trl import environment_factories, environment_rows
from deskgym.errors import DeskgymError
from deskgym.reports import Run, compare

LORA = {"r": 16, "lora_alpha": 32}
LORA_LAYERS = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]
PROMPT_TOKENS = 4096


def main(
    model: Annotated[
        str, typer.Option(help="A Hugging Face name or a folder.")
    ] = "Qwen/Qwen2.5-1.5B-Instruct",
    task: Annotated[list[str] | None, typer.Option(help="Repeatable. Default: triage/easy.")] = None,
    level: Annotated[list[int] | None, typer.Option(help="For tasks that have levels. Repeatable.")] = None,
    url: Annotated[str, typer.Option(envvar=["DESKGYM_URL", "ENV_BASE_URL"])] = "ws://127.0.0.1:8000",
    steps: Annotated[int, typer.Option(help="Optimiser steps.", min=1)] = 200,
    group_size: Annotated[int, typer.Option(help="Rollouts on each seed.", min=2)] = 8,
    seeds_per_step: Annotated[int, typer.Option(min=1)] = 2,
    test_seeds: Annotated[int, typer.Option(help="For each task, before and after.", min=1)] = 100,
    turn_tokens: Annotated[int, typer.Option(help="For each reply.")] = 256,
    episode_tokens: Annotated[int, typer.Option(help="For all replies and tool results.")] = 3072,
    learning_rate: float = 2e-5,
    batched: Annotated[bool, typer.Option(help="Use rollout_func, with JSON in text.")] = False,
    unsloth: Annotated[bool, typer.Option(help="Load the model in 4 bits with Unsloth.")] = False,
    out: Path = Path("runs/grpo"),
) -> None:
    """Write the LoRA adapter, the training log, before.jsonl and after.jsonl to --out."""
    tasks, service, played = task or ["triage/easy"], Service(url, os.environ.get("DESKGYM_TOKEN")), []
    policy = load_with_unsloth(model, episode_tokens) if unsloth else load(model)
    # Imported late, since Unsloth must patch these before they load.
    from datasets import Dataset
    from trl import GRPOConfig, GRPOTrainer

    levels, record = level or [], played.append
    rows, wiring = in_batches(service, record) if batched else with_tools(tasks, levels, service, record)
    config = GRPOConfig(
        output_dir=str(out),
        max_steps=steps,
        learning_rate=learning_rate,
        num_generations=group_size,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=group_size * seeds_per_step,
        num_generations_eval=1,
        per_device_eval_batch_size=4,
        max_completion_length=episode_tokens,
        generation_kwargs={"max_new_tokens": turn_tokens},
        logging_steps=1,
        report_to="none",
        **hardware(),
    )
    train = Dataset.from_list(rows(tasks, range(steps * seeds_per_step), "train", levels))
    test = Dataset.from_list(rows(tasks, range(test_seeds), "test", levels))
    trainer = GRPOTrainer(args=config, train_dataset=train, eval_dataset=test, **policy, **wiring)
    train_and_compare(trainer, played, out)


def hardware():
    import torch

    gpu = torch.cuda.is_available()
    bf16 = gpu and torch.cuda.is_bf16_supported(including_emulation=False)
    return {"bf16": bf16, "gradient_checkpointing": gpu, "use_cpu": not gpu}


def train_and_compare(trainer, played: list[Trajectory], out: Path) -> None:
    before = evaluate(trainer, played, out / "before.jsonl")
    trainer.train()
    trainer.save_model()
    trainer.save_state()
    after = evaluate(trainer, played, out / "after.jsonl")
    print(json.dumps(compare(before, after)["overall"], indent=2))
    print(f"For each task: deskgym report {out / 'before.jsonl'} {out / 'after.jsonl'}")


def with_tools(tasks, levels, service, record):
    factories = environment_factories(tasks, service, levels, record=record)
    return environment_rows, {"environment_factory": factories}


def in_batches(service, record):
    from deskgym.adapters.trl_batched import rollout_func, rollout_rows, score_reward

    return rollout_rows, {"rollout_func": rollout_func(service, record=record), "reward_funcs": score_reward}


def load(name):
    from peft import LoraConfig
    from transformers import AutoTokenizer

    lora = LoraConfig(task_type="CAUSAL_LM", target_modules=LORA_LAYERS, **LORA)
    return {
        "model": name,
        "processing_class": with_tool_template(AutoTokenizer.from_pretrained(name)),
        "peft_config": lora,
    }


def load_with_unsloth(name, episode_tokens):
    from unsloth import FastLanguageModel

    model, tokenizer = FastLanguageModel.from_pretrained(name, max_seq_length=PROMPT_TOKENS + episode_tokens)
    model = FastLanguageModel.get_peft_model(model, target_modules=LORA_LAYERS, **LORA)
    return {"model": model, "processing_class": with_tool_template(tokenizer)}


def with_tool_template(tokenizer):
    """SmolLM2's own chat template cannot show tools. Qwen2.5's can, and marks turns with the same tokens."""
    from trl.chat_template_utils import qwen2_5_chat_template, supports_tool_calling

    if "<|im_start|>" in tokenizer.chat_template and not supports_tool_calling(tokenizer):
        tokenizer.chat_template = qwen2_5_chat_template
    return tokenizer


def evaluate(trainer, played: list[Trajectory], file: Path) -> Run:
    """Play the test rows through the trainer itself, so that prompts and limits are those of training."""
    played.clear()
    trainer.evaluate()
    file.write_text("".join(f"{trajectory.to_json()}\n" for trajectory in played), encoding="utf-8")
    return Run(played)


if __name__ == "__main__":
    try:
        typer.run(main)
    except ModuleNotFoundError as error:
        wanted = "unsloth" if error.name == "unsloth" else '".[trl]"'
        sys.exit(f"{error}; run `pip install {wanted}` in a clone of deskgym")
    except DeskgymError as error:
        sys.exit(f"{error}; this script plays on the `deskgym serve` at --url [{error.code}]")
