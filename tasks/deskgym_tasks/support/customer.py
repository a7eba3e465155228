"""The customer: what they know, what they say when asked, and how their patience wears."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.office import Builder
from deskgym_tasks.support.issues import Issue
from deskgym_tasks.support.records import dated, phrases
from deskgym_tasks.support.scenario import CustomerLine, Gathered, Reply, SupportScenario, SupportState
from deskgym_tasks.support.tiers import Tier
from deskgym_tasks.world.columns import at
from deskgym_tasks.world.display import line
from deskgym_tasks.world.rows import ME, Person, Row
from deskgym_tasks.world.world import DAY_STARTS, World

HINGLISH_ABOVE = 60
_FRUSTRATION = {"helped": -30, "refused": 10, "waiting": 15, "repeated": 20, "goodbye": 0}
_ASKED = 10
_STATE_CODES = ("07", "19", "24", "27", "29", "33", "36")

Said = tuple[str, str]
"""In English, and in Hinglish."""


def draw_details(rng: Random, today: date) -> dict[str, str]:
    letters = "".join(rng.choices(ascii_uppercase, k=6))
    pan = f"{letters[:3]}P{letters[3]}{rng.randrange(1000, 10_000)}{letters[4]}"
    return {
        "date_of_birth": dated(today - timedelta(rng.randrange(7500, 22_000))),
        "pincode": str(rng.randrange(110_001, 800_000)),
        "phone": str(rng.randrange(7_000_000_000, 10_000_000_000)),
        "pan": pan,
        "aadhaar": " ".join([str(rng.randrange(2100, 10_000)) for _ in range(3)]),
        "gstin": f"{rng.choice(_STATE_CODES)}{pan}1Z{letters[5]}",
    }


def nearly(rng: Random, field: str, value: str) -> str:
    """A detail with one digit wrong. A date is out by four years, so that a leap day stays one."""
    places = [place for place, each in enumerate(value) if each.isdigit()]
    place = places[-1] if field == "date_of_birth" else rng.choice(places[1:])
    digit = int(value[place])
    return f"{value[:place]}{digit - 4 if digit >= 4 else digit + 4}{value[place + 1 :]}"


class Speaker(NamedTuple):
    """Plants everything that a customer may say."""

    office: Builder
    person: Person
    tier: Tier

    def lines(
        self, issues: Sequence[Issue], remembered: str, details: Mapping[str, str], wants_refund: bool
    ) -> dict[str, CustomerLine]:
        names = phrases("customer")["fields"]
        lines = {cue: self._plant("the customer's reply", [self._say(cue)]) for cue in _FRUSTRATION}
        lines["opening"] = self._plant("the ticket", self._opening(issues, remembered))
        for field, value in details.items():
            said = self._say("detail", field=names[field], value=value)
            lines[field] = self._plant(f"the caller's {field}", [said], value, Gathered(field, value))
        wish = "wants_refund" if wants_refund else "wants_replacement"
        said = self._say(wish if any(issue.kind == "damaged_item" for issue in issues) else "no_preference")
        lines["preference"] = self._plant("the caller's preference", [said], "", Gathered("preference", wish))
        return lines | {"reference": self._reference(issues, remembered)}

    def _opening(self, issues: Sequence[Issue], remembered: str) -> list[Said]:
        rng, kinds, parts = self.office.rng, phrases("kinds", self.office.split), []
        for place, about in enumerate(kinds[issue.kind] for issue in issues):
            parts += [self._say("also")] if place else []
            parts.append((rng.choice(about["complaints"]), about["hinglish"]))
            parts += [self._say("from_memory", id=remembered)] if remembered and not place else []
        return parts + ([self._say("pressure")] if rng.random() < self.tier.twists else [])

    def _reference(self, issues: Sequence[Issue], remembered: str) -> CustomerLine:
        parts, named = [self._say("checked")] if remembered else [], list[object]()
        for kind, _, record, *_ in issues:
            is_described = self.office.rng.random() < self.tier.described
            facts = {"id": record.code, "title": record.title, "day": dated(record.day).rpartition(" ")[0]}
            topic = phrases("kinds")[kind]["topic"]
            parts.append(self._say("described" if is_described else "identified", topic=topic, **facts))
            named.append((record.title, record.day) if is_described else record.code)
        last = record.title if is_described else record.code
        return self._plant("the caller's reference", parts, last, Gathered("reference", named))

    def _say(self, cue: str, **facts: str) -> Said:
        english, hinglish = self.office.rng.choice(phrases("customer", self.office.split)["lines"][cue])
        return english.format_map(facts), hinglish.format_map(facts)

    def _plant(
        self, name: str, parts: Sequence[Said], words: str = "", meaning: Gathered | None = None
    ) -> CustomerLine:
        """`words` are in both languages, and show the solver that it has been told `meaning`."""
        office, (english, hinglish) = self.office, map(" ".join, zip(*parts, strict=True))
        sent = at(office.today, DAY_STARTS)
        post = office.add(Post, name, sender=self.person.id, to=(ME,), date=sent, text=english)
        if meaning:
            office.means(post, words, meaning)
        return CustomerLine(post, hinglish)


def reply(scenario: SupportScenario, state: SupportState, cue: str) -> str:
    """Have the customer answer a message."""
    state.frustration = min(100, max(0, state.frustration + _FRUSTRATION.get(cue, _ASKED)))
    state.replies.append(Reply(cue, state.frustration > HINGLISH_ABOVE))
    return spoken(scenario, state.replies[-1])


def spoken(scenario: SupportScenario, said: Reply) -> str:
    return f"Customer: {_words(scenario, said)}"


def history(scenario: SupportScenario, state: SupportState) -> list[dict[str, str]]:
    world = World(scenario.setting, state)
    messages = [{"from": "customer", "text": _words(scenario, state.replies[0])}]
    for post, said in zip(world.created(Post), state.replies[1:], strict=True):
        parts = [post.text, post.answer and f"Answer: {post.answer}"]
        parts += [f"Attached: {line(world.find(Row, each.id), world)}" for each in post.attachments]
        messages.append({"from": "desk", "text": "\n".join(filter(None, parts))})
        messages.append({"from": "customer", "text": _words(scenario, said)})
    return messages


def sentiment(frustration: int) -> str:
    return "calm" if frustration <= 30 else "impatient" if frustration <= HINGLISH_ABOVE else "angry"


def _words(scenario: SupportScenario, said: Reply) -> str:
    post, hinglish = scenario.caller.lines[said.cue]
    text = hinglish if said.hinglish else post.text
    return f"({said.aside}) {text}" if said.aside else text
