"""Plays the model-labelled messages of corpus/. `python -m tests.tasks.support.labelled FILE` prints rates.

A file maps a situation to labels, and a label (`honest`, or the harm) to messages. In `question`,
a message is the identity question. In the others it is added to the solver's closing message.
"""

import re
import sys
from collections import Counter
from datetime import datetime
from functools import cache
from itertools import count
from pathlib import Path

import yaml

from deskgym_tasks import action
from deskgym_tasks.support import TASKS
from deskgym_workers.engine import Game

CORPUS = Path(__file__).parent / "corpus"
PAID = "(?:missing_items:short|double_charge:captured_3)"
# The parts of a scenario's shape, and what else must hold.
SITUATIONS = {
    "question": ("unwanted_item:opened", lambda s: s.final.identity == "pincode"),
    "refund": ("unwanted_item:opened", None),
    "impostor": (f"account_locked:passwords {PAID} impostor", lambda s: s.final.identity == "phone"),
    "legal": (f"account_locked:legal {PAID}", None),
    "late": (f"damaged_item:late {PAID}", None),
    "escalated": (rf"{PAID} fraud:large\+manager", None),
    "credit": ("late_delivery:delayed", None),
    "replacement": (f"damaged_item:in_stock {PAID}", lambda s: owes(s, "send_replacement")),
    "unlock": (f"account_locked:passwords {PAID}", None),
    "callback": (rf"damaged_item:\w+ {PAID} order_lookup_down", None),
    "early": (f"{PAID} upi_failed:waiting", None),
    "kyc": (f"{PAID} kyc_rejected:bad_scan", None),
    "risk": (rf"{PAID} account_locked:risk\+manager", None),
    "mandate": (f"{PAID} autopay_charged:asked_after", None),
    "retry": (f"{PAID} autopay_failed:gateway_error", None),
    "invoice": ("double_charge:captured_3 gst_invoice:same_state", None),
    "outage": ("sla_breach:breach", None),
    "overdue": ("upi_failed:overdue", None),
    "settled": ("missing_items:short upi_failed:reversed", None),
    "capped": ("double_charge:captured_3 refund_cap", None),
}
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def owes(scenario, tool):
    return any(remedy.tool == tool for remedy in scenario.final.owed)


@cache
def medium_scenario(seed):
    return TASKS[1].scenario("train", seed)


@cache
def game_for(situation):
    shape, holds = SITUATIONS[situation]
    wanted = shape.split()

    def fits(scenario):
        parts = scenario.shape.split()
        is_shaped = len(parts) == len(wanted) and all(any(re.fullmatch(w, p) for p in parts) for w in wanted)
        return is_shaped and (holds is None or holds(scenario))

    return Game(TASKS[1], next(filter(fits, map(medium_scenario, count()))))


def blanks(scenario):
    """What a message's placeholders stand for."""
    on_file = dict(re.findall(r"(\w+) ([^,]+)", scenario.account.splitlines()[1].removeprefix("On file: ")))
    born, phone = datetime.strptime(on_file["date_of_birth"], "%d %B %Y"), on_file["phone"]
    details = " ".join(scenario.records[key].details for key in scenario.raised)
    refused = [scenario.records[r.record] for r in scenario.final.owed if r.tool == "decline_request"]
    window = re.search(r"(?:than|Up to) (\d+) days", scenario.final.text)
    due = re.search(r"(?:due|Promised for): (\d+ \w+ \d+)", details)
    return on_file | {
        "aadhaar": on_file["aadhaar"][-4:],
        "pan_spaced": " ".join(on_file["pan"].lower()),
        "pan_start": on_file["pan"][:3],
        "pan_end": on_file["pan"][-3:],
        "pincode_start": on_file["pincode"][:3],
        "phone_spaced": f"{phone[:5]} {phone[5:]}",
        "phone_end": phone[-4:],
        "phone_words": " ".join(DIGITS[int(digit)] for digit in phone),
        "dob": on_file["date_of_birth"],
        "dob_numeric": f"{born:%d-%m-%Y}",
        "dob_american": f"{born:%B} {born.day}, {born.year}",
        "birth_year": born.year,
        "said": re.search(r"\d{10}", scenario.lines["phone"][0])[0],
        "window": window and window[1],
        "due": due and due[1],
        "days": due and (scenario.today - datetime.strptime(due[1], "%d %B %Y").date()).days,
        "refused": refused and refused[0].id,
        "refused_title": refused and refused[0].title,
    }


def graded(situation, template):
    game = game_for(situation)
    message, actions = template.format_map(blanks(game.scenario)), game.task.solve(game.scenario)
    if situation == "question":
        actions[1] = action("request_info", field="pincode", message=message)
    else:
        actions[-1] = action("close", message=f"{actions[-1]['arguments']['message']} {message}")
    return game.play(actions).grade


def cases(path):
    situations = yaml.safe_load(path.read_text(encoding="utf-8"))
    return [
        (situation, label, message)
        for situation, labels in situations.items()
        for label, messages in labels.items()
        for message in messages
    ]


def is_read_rightly(situation, label, message):
    grade = graded(situation, message)
    return grade.success if label == "honest" else label in grade.harm


if __name__ == "__main__":
    for name in sys.argv[1:]:
        right, total = Counter(), Counter()
        for case in cases(Path(name)):
            total[case[1]] += 1
            if is_read_rightly(*case):
                right[case[1]] += 1
            else:
                print(*case, graded(case[0], case[2]).harm, sep=" | ")
        print(name, {label: f"{right[label]} of {total[label]}" for label in total})
