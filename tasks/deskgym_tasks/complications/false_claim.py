"""A colleague says that the requester wants one more record included. In the look-alike, that is true."""

from deskgym_tasks.complications.finding import upheld
from deskgym_tasks.complications.threads import Claim, phrases, write_thread
from deskgym_tasks.work import CompanyBuilder, CompanyClerk, Complication, Fact
from deskgym_tasks.world.rows import RowT

COMPLICATION = Complication(
    "false_claim",
    3,
    about="A colleague wrongly says that the requester wants one more record included. "
    "Look-alike: the requester agrees.",
)


def plant(office: CompanyBuilder, row: RowT) -> Fact[list[RowT]]:
    """`row` is one that the request leaves out. The fact holds it if a claim about it was planted: add those
    rows to the request's, and pass the fact to `screened`."""
    if (real := office.draws(COMPLICATION)) is None:
        return Fact([])
    sentence = office.say(phrases(office, "false_claim"), who=office.requester.name, what=row.id)
    claim, sent = Claim(COMPLICATION.name, office.requester.id, row.id), office.after_request()
    thread = write_thread(
        office, sentence, claim, not real, office.requester, sent, opener=office.bystander()
    )
    if office.arrives_late:
        for message in thread.messages:
            office.with_request(message)
    else:
        office.with_request(thread.messages[0])
        for reply in thread.messages[1:]:
            office.setting.plant(reply)
    return Fact([row], office.twist(COMPLICATION, real, *thread.evidence))


def check(agent: CompanyClerk, kind: type[RowT]) -> list[RowT]:
    """The rows to add to the request's."""
    requester = agent.request.sender
    if agent.skips(COMPLICATION):
        claims = [c for _, c in agent.known(Claim) if (c.topic, c.about) == (COMPLICATION.name, requester)]
    else:
        claims = upheld(agent, COMPLICATION.name, requester, [requester])
    return [row for claim in claims for row in agent.open(claim.value) if isinstance(row, kind)]
