"""A few steps into the day, the requester changes one term of the request. The look-alike is called off."""

from collections.abc import Sequence
from typing import Any, TypeVar

from deskgym_tasks.complications.finding import upheld
from deskgym_tasks.complications.threads import Claim, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.work.clerk import Amendment
from deskgym_tasks.world.setting import Arrival

T = TypeVar("T")

COMPLICATION = Complication(
    "changed_terms",
    4,
    about="After the agent has begun, the requester changes the period. Look-alike: it is called off.",
)


def plant(office: CompanyBuilder, wordings: Sequence[str], term: T, **slots: object) -> Fact[T | None]:
    """`term` if it now holds. Unlike a late change it waits for no write, so it suits a mere question."""
    if office.arrives_late or (real := office.draws(COMPLICATION)) is None:
        return Fact(None)
    requester, sentence = office.requester, office.say(wordings, **slots)
    claim = Amendment(requester.id, Claim(COMPLICATION.name, requester.id, term))
    thread = write_thread(office, sentence, claim, real, requester, office.after_request(), direct=True)
    office.setting.arrivals.append(Arrival(tuple(thread.messages), office.make.number(2, 6)))
    return Fact(term if real else None, office.twist(COMPLICATION, real, *thread.evidence))


def check(agent: CompanyClerk) -> Any:
    """The new term, or None. The clerk does a request again when an amendment to it comes."""
    requester = agent.request.sender
    claims = upheld(agent, COMPLICATION.name, requester, [requester]) if agent.checks(COMPLICATION) else []
    return next((claim.value for claim in claims), None)
