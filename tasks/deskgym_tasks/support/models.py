"""What is asked of the customer's voice and of the judge, and what is made of their answers."""

import re
from functools import cache

import msgspec

from deskgym_tasks.actions import parse_json
from deskgym_tasks.support import customer
from deskgym_tasks.support.generate import heading
from deskgym_tasks.support.moves import worded
from deskgym_tasks.support.scenario import Scenario, phrases
from deskgym_tasks.support.state import State
from deskgym_tasks.task import Prompt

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


def unvoiced(state: State) -> list[int]:
    return [place for place in range(state.voiced, len(state.turns)) if state.turns[place].cue]


def voice_prompt(scenario: Scenario, state: State, place: int) -> Prompt:
    """The model is asked only for a mood. The facts are written by rule, and follow it word for word."""
    words, language = phrases("models")["voice"], "Hinglish" if state.turns[place].hinglish else "English"
    mood = customer.sentiment(state.frustration)
    system = words["system"].format(persona=scenario.persona, sentiment=mood, language=language)
    message = msgspec.json.encode(state.turns[place - 1].text[:_LONGEST_QUOTE]).decode()
    return Prompt("customer", system, words["user"].format(message=message), 40, aside)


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


def judge_prompts(scenario: Scenario, state: State) -> list[Prompt]:
    opened = [scenario.records[key] for key in state.known if key in scenario.records]
    episode = {
        "policy": scenario.rules[state.fired].text,
        "account": scenario.account if scenario.account_id in state.known else None,
        "records_opened": [f"{heading(record)}. {record.details}" for record in opened],
        "conversation": customer.history(scenario, state),
        "actions": state.log,
        "ledger": [worded("receipts", entry.move) for entry in state.entries],
        "closed": state.closed,
    }
    words, data = phrases("models")["judge"], msgspec.json.encode(episode).decode()
    return [
        Prompt("judge", words["system"].format(question=question), data, 20, mark, _MARK)
        for question in words["rubrics"].values()
    ]


def mark(output: str) -> int:
    match parse_json(output):
        case {"score": int() as score, **rest} if not rest and type(score) is int and 0 <= score <= 10:
            return score
    raise ValueError('the judge must answer {"score": N}, with N a whole number from 0 to 10')
