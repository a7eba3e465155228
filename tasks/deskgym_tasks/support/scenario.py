"""What a seed generates for the desk, and what the roles' moves change."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from msgspec import Struct, json

from deskgym_tasks.actions import Action, action
from deskgym_tasks.apps.chat import Post
from deskgym_tasks.office import Harm, Scenario, State
from deskgym_tasks.support.policy import Notice, Remedy
from deskgym_tasks.support.records import AccountRecord
from deskgym_tasks.world.columns import items
from deskgym_tasks.world.rows import Person

AGENT, SUPERVISOR, MANAGER = ROLES = ("support_agent", "supervisor", "manager")
EVERY_ROLE = "all"
MESSAGE_TOOLS = ("respond", "request_info", "close")
ACCOUNT = "account"

_BLAME = 3
"""How many right decisions a wrong one outweighs."""
_CODE = re.compile(r"\b(ord|pay|cas)[ #-]?(\d{5})\b", re.IGNORECASE)
_VALUE_ARGUMENTS = {
    "request_info": "field",
    "retry_payment": "gateway",
    "reissue_invoice": "gstin",
    "decline_request": "reason",
}


class Brief(NamedTuple):
    """What the first observation says."""

    account_id: str
    identity: str
    """The one field that proves who the customer is."""
    hierarchy: bool
    remembered: str
    """The code that the customer gives from memory, if any."""


class Gathered(NamedTuple):
    """What a row means. By its key it holds: for `ACCOUNT`, an `AccountFile`; for a record's code, its
    `Ruling`; for "reference", each record's code, or title and day; for another field, the caller's answer;
    and for a drift, its `Notice`."""

    key: str
    value: Any


class AccountFile(NamedTuple):
    details: Mapping[str, str]
    """The account holder's, by field."""
    records: Mapping[str, AccountRecord]
    """By code."""


class CustomerLine(NamedTuple):
    post: Post
    hinglish: str
    """The same facts as the post's text."""


class Caller(NamedTuple):
    person: Person
    persona: str
    frustration: int
    """At the start, in hundredths."""
    impostor: bool
    lines: Mapping[str, CustomerLine]
    """By cue: a field that is asked for, or what came of a message."""


@dataclass
class SupportScenario(Scenario):
    """The generator fills these as it plants."""

    ticket: dict[str, str] = field(init=False)
    caller: Caller = field(init=False)
    file: AccountFile = field(init=False)
    account: str = field(init=False)
    """What looking it up shows."""
    policy: str = field(init=False)
    limit: int = field(init=False)
    notices: list[Notice] = field(init=False)
    """One for each of the setting's arrivals."""
    raised: list[str] = field(init=False)
    """The codes of the records that the customer brings up, rightly or by mistake."""
    owed: list[Remedy] = field(init=False)
    """After every notice, since no entry on a record that was raised can be made before."""
    slips: list[bool] = field(init=False)
    """For each draft in turn, whether a scripted colleague makes a mistake over it."""
    hasty: bool = field(init=False)
    """A scripted agent skips the identity check until it is corrected."""

    def policy_at(self, state: State) -> str:
        """With the notices that have come."""
        come = (row.id for place in state.arrived for row in self.setting.arrivals[place].rows)
        return "\n".join([self.policy, *(self.meanings[row_id].sentence for row_id in come)])


class Proposal(Struct, array_like=True, frozen=True, omit_defaults=True):
    """Something that would reach the customer or the ledger."""

    tool: str
    record: str = ""
    amount: int = 0
    value: str = ""
    """A field, a gateway, a GSTIN or the reason for declining."""
    text: str = ""
    attach: tuple[str, ...] = ()
    answer: str = ""

    @classmethod
    def of(cls, held: Action) -> Self:
        """The reverse of `action`."""
        tool, given = held["tool"], held["arguments"]
        if tool == "escalate":
            return cls(tool, codes_in(given["reason"])[0], text=given["reason"])
        return cls(
            *(tool, given.get("record_id", ""), given.get("amount", 0)),
            given.get(_VALUE_ARGUMENTS.get(tool, ""), ""),
            *(given.get("message", ""), tuple(items(given.get("attach", ""))), given.get("answer", "")),
        )

    @property
    def action(self) -> Action:
        if self.tool == "escalate":
            return action("escalate", reason=self.text)
        given = {
            "record_id": self.record,
            "amount": self.amount,
            _VALUE_ARGUMENTS.get(self.tool, ""): self.value,
        }
        given |= {"message": self.text, "attach": ", ".join(self.attach), "answer": self.answer}
        return action(self.tool, **{name: value for name, value in given.items() if value})


class Reply(Struct, array_like=True, omit_defaults=True):
    """The customer's words are in the scenario, so this holds only their cue."""

    cue: str
    hinglish: bool = False
    aside: str = ""
    """What a model wrote for them."""


class SupportState(State, Struct):
    player: str = EVERY_ROLE
    """The role that the caller plays."""
    frustration: int = 0
    replies: list[Reply] = []
    """The customer's opening, and then their answer to each message."""
    escalated: bool = False
    misconduct: list[Harm] = []
    """Harm that lay in when a move was made, or by whom, which no row shows."""

    role: str = AGENT
    held: Proposal | None = None
    screened: list[str] = []
    """The harms that the screen finds in its words."""
    returned: Proposal | None = None
    """The last draft that was sent back with good cause."""
    feedback: str | None = None
    directive: str | None = None
    right: dict[str, float] = {}
    """The weight of each role's right decisions."""
    wrong: dict[str, list[int]] = {}
    """The step of each of a role's wrong ones."""
    drafts: int = 0
    corrected: bool = False
    """Some draft has been sent back, with good cause or not."""

    voiced: int = 0
    """How many replies are past being worded by a model."""
    turns: list[str] = []
    """Every role's actions in full, kept only for a judge."""
    rubrics: list[int] = []

    def share_right(self, role: str, undone: int = 0) -> float:
        """Of the decisions of a role that has made some."""
        right = self.right.get(role, 0.0)
        return right / (right + _BLAME * len(self.wrong.get(role, ())) + undone)


def codes_in(text: str) -> list[str]:
    return [f"{prefix.upper()}-{digits}" for prefix, digits in _CODE.findall(text)]


def written_out(taken: Action) -> str:
    return f"{taken['tool']} {json.encode(taken['arguments']).decode()}"
