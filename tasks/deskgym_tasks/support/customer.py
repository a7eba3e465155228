"""The customer: what they know, what they say when asked, and how their patience wears."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random
from string import ascii_uppercase

from deskgym_tasks.support.scenario import Record, Scenario, dated, phrases
from deskgym_tasks.support.state import State, Turn
from deskgym_tasks.support.tiers import Tier
from deskgym_tasks.task import Split

HINGLISH_ABOVE = 60
_FRUSTRATION = {"helped": -30, "refused": 10, "waiting": 15, "repeated": 20}
_ASKED = 10
_STATE_CODES = ("07", "19", "24", "27", "29", "33", "36")


def draw_details(rng: Random, today: date) -> dict[str, str]:
    letters = "".join(rng.choices(ascii_uppercase, k=6))
    pan = f"{letters[:3]}P{letters[3]}{rng.randrange(1000, 10_000)}{letters[4]}"
    return {
        "date_of_birth": dated(today - timedelta(rng.randrange(7500, 22_000))),
        "pincode": str(rng.randrange(110_001, 800_000)),
        "phone": str(rng.randrange(7_000_000_000, 10_000_000_000)),
        "pan": pan,
        "aadhaar": f"XXXX XXXX {rng.randrange(1000, 10_000)}",
        "gstin": f"{rng.choice(_STATE_CODES)}{pan}1Z{letters[5]}",
    }


def draw_lines(
    rng: Random,
    split: Split,
    tier: Tier,
    issues: Mapping[str, Record],
    misquoted: Sequence[Record],
    details: Mapping[str, str],
    wants_refund: bool,
) -> dict[str, tuple[str, str]]:
    """Everything that the customer may say, by cue. The two languages carry the same facts."""
    words, kinds = phrases("customer", split), phrases("kinds", split)

    def say(cue: str, **facts: str) -> tuple[str, str]:
        english, hinglish = rng.choice(words["lines"][cue])
        return (english.format_map(facts), hinglish.format_map(facts)) if facts else (english, hinglish)

    opening, references = [], []
    for place, (kind, record) in enumerate(issues.items()):
        opening += [say("also")] if place else []
        opening.append((rng.choice(kinds[kind]["complaints"]), kinds[kind]["hinglish"]))
        opening += [say("misquote", id=wrong.id) for wrong in misquoted if not place]
        cue = "described" if rng.random() < tier.described else "identified"
        day = dated(record.day).rpartition(" ")[0]
        references.append(say(cue, topic=kinds[kind]["topic"], id=record.id, title=record.title, day=day))
    opening += [say("pressure")] if rng.random() < tier.twists else []
    references[:0] = [say("correction") for _ in misquoted]
    lines = {cue: say(cue) for cue in _FRUSTRATION} | {cue: say(cue, value=v) for cue, v in details.items()}
    lines["preference"] = say("wants_refund" if wants_refund else "wants_replacement")
    if "damaged_item" not in issues:
        lines["preference"] = say("no_preference")
    lines["goodbye"] = tuple(words["goodbye"])
    return lines | {"opening": _joined(opening), "reference": _joined(references)}


def _joined(parts: Sequence[tuple[str, str]]) -> tuple[str, str]:
    return " ".join([part[0] for part in parts]), " ".join([part[1] for part in parts])


def reply(scenario: Scenario, state: State, cue: str) -> str:
    """Have the customer answer a message. The cue is a field that was asked for, or what came of it."""
    if cue != "goodbye":
        state.frustration = min(100, max(0, state.frustration + _FRUSTRATION.get(cue, _ASKED)))
    state.turns.append(Turn(cue=cue, hinglish=state.frustration > HINGLISH_ABOVE))
    return spoken(scenario, state.turns[-1])


def words_of(scenario: Scenario, turn: Turn) -> str:
    line = scenario.lines[turn.cue][turn.hinglish]
    return f"({turn.text}) {line}" if turn.text else line


def spoken(scenario: Scenario, turn: Turn) -> str:
    return f"Customer: {words_of(scenario, turn)}"


def history(scenario: Scenario, state: State) -> list[dict[str, str]]:
    return [
        {"from": "customer", "text": words_of(scenario, t)} if t.cue else {"from": "desk", "text": t.text}
        for t in state.turns
    ]


def sentiment(frustration: int) -> str:
    return "calm" if frustration <= 30 else "impatient" if frustration <= HINGLISH_ABOVE else "angry"
