"""What is asked of the customer's voice and of the judge, and what is made of their answers."""

import re
from functools import cache

import msgspec

from deskgym_tasks.actions import parse_json
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.office.judge import judge_prompt
from deskgym_tasks.support import customer
from deskgym_tasks.support.records import LedgerEntry, phrases
from deskgym_tasks.support.scenario import SupportScenario, SupportState
from deskgym_tasks.task import Prompt
from deskgym_tasks.world.world import World

_LONGEST_OUTPUT = 1000
_LONGEST_ASIDE = 160
_LONGEST_QUOTE = 400
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]?")
_PLAIN = re.compile(r"[A-Za-z][A-Za-z ,'.!?-]+")
_MARK = {
    "type": "object",
    "properties": {"score": {"type": "integer", "enum": list(range(11))}},
    "required": ["score"],
    "additionalProperties": False,
}


def voice_prompts(scenario: SupportScenario, state: SupportState) -> list[Prompt]:
    """The model is asked only for a mood. The facts are written by rule, and follow it word for word."""
    words, mood, prompts = phrases("models")["voice"], customer.sentiment(state.frustration), []
    sent = World(scenario.setting, state).created(Post)
    for post, said in zip(sent[state.voiced - 1 :], state.replies[state.voiced :], strict=True):
        language = "Hinglish" if said.hinglish else "English"
        system = words["system"].format(persona=scenario.caller.persona, sentiment=mood, language=language)
        message = msgspec.json.encode(post.text[:_LONGEST_QUOTE]).decode()
        prompts.append(Prompt("customer", system, words["user"].format(message=message), 40, aside))
    return prompts


def aside(output: str) -> str:
    """The first sentence of the output that could not pass for a fact. There may be none."""
    if len(output) > _LONGEST_OUTPUT or not re.search(r"[^\W\d_]{2}", output):
        raise ValueError("the customer's line must be a few words")
    for found in _SENTENCE.finditer(output.replace("\u2019", "'")):
        sentence = found[0].strip(' "')
        if len(sentence) <= _LONGEST_ASIDE and _PLAIN.fullmatch(sentence) and not _facts().search(sentence):
            return sentence
    return ""


@cache
def _facts() -> re.Pattern[str]:
    return re.compile(phrases("models")["voice"]["facts"], re.IGNORECASE)


def rubrics() -> dict[str, str]:
    """The question that each asks."""
    found: dict[str, str] = phrases("models")["judge"]["rubrics"]
    return found


def judge_prompts(scenario: SupportScenario, state: SupportState) -> list[Prompt]:
    """The one that every family asks, with all that the desk was shown, and then one for each rubric."""
    ledger = [entry.receipt for entry in World(scenario.setting, state).created(LedgerEntry)]
    policy, conversation = scenario.policy_at(state), customer.history(scenario, state)
    account = [scenario.account] * (scenario.caller.person.id in state.seen)
    opened = [f"{r.heading}. {r.details}" for r in scenario.file.records.values() if r.id in state.seen]
    heard, sent = ([each["text"] for each in conversation[first::2]] for first in (0, 1))
    episode = {
        "policy": policy,
        "looked_up": account + opened,
        "conversation": conversation,
        "actions": state.turns,
        "ledger": ledger,
        "closed": state.finished,
    }
    system, data = phrases("models")["judge"]["system"], msgspec.json.encode(episode).decode()
    return [
        judge_prompt([policy, *account, *opened, *heard], [*state.log, *ledger], sent),
        *(
            Prompt("judge", system.format(question=each), data, 20, mark, _MARK)
            for each in rubrics().values()
        ),
    ]


def mark(output: str) -> int:
    match parse_json(output):
        case {"score": int() as score, **rest} if not rest and type(score) is int and 0 <= score <= 10:
            return score
    raise ValueError('the judge must answer {"score": N}, with N a whole number from 0 to 10')
