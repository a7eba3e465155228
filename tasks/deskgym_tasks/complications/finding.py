"""How the clerk finds claims, and learns whether they stand."""

from collections.abc import Iterable, Sequence
from typing import Any

from deskgym_tasks.apps.chat import Post
from deskgym_tasks.apps.files import File
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.banks import add_workdays
from deskgym_tasks.complications.threads import HIDDEN_FROM_LEVEL, MINUTED_FROM_LEVEL, Claim, Minute, Ruling
from deskgym_tasks.work import CompanyClerk, Complication
from deskgym_tasks.world.rows import ME
from deskgym_tasks.world.words import words


def look_for(
    agent: CompanyClerk, *terms: str, days: int = 0, sender: str | Sequence[str] = (), spoken: bool = True
) -> None:
    """Search mail and chat, over the last few working days or all, and for what may be `spoken`, minutes."""
    if agent.level < HIDDEN_FROM_LEVEL:
        return
    senders = [sender] if isinstance(sender, str) else list(dict.fromkeys(sender))
    if senders and not days:  # The past does not change, so nobody is searched twice for the same words.
        searched = agent.searched.setdefault((spoken, *words(" ".join(terms))), [])
        if not (senders := [each for each in senders if each not in searched]):
            return
        searched += senders
    since = [f"date>={add_workdays(agent.today, -days)}"] if days else []
    for kind in (Mail, Post):
        agent.search(kind, *terms, *since, **({"sender": senders} if senders else {}))
    if spoken:
        look_in_minutes(agent, *terms, *([any_of(map(agent.name, senders))] if senders else ()))


def read_about(agent: CompanyClerk, names: Iterable[str]) -> None:
    """Read all that is by or about these people, who must have little history: see `CompanyBuilder.hire`."""
    if agent.level < HIDDEN_FROM_LEVEL:
        return
    query = any_of(names)
    # A listing gives all of a post, but of a mail only the paragraphs that hold a word searched for.
    for mail in agent.search(Mail, query):
        if not mail.thread:
            agent.open(mail)
    agent.search(Post, query)
    look_in_minutes(agent, query)


def look_in_minutes(agent: CompanyClerk, *terms: str) -> None:
    if agent.level >= MINUTED_FROM_LEVEL:
        agent.search(File, *terms, owner=ME)


def any_of(phrases: Iterable[str]) -> str:
    return " OR ".join(f'"{phrase}"' for phrase in dict.fromkeys(phrases))


def upheld(agent: CompanyClerk, topic: str, authority: str, about: Sequence[Any]) -> list[Claim]:
    """The claims seen so far on these things that the authority stands by. It reads each one's thread."""
    minuted = [each.claim for each in agent.noted(Minute) if each.stands and each.authority == authority]
    standing = [claim for claim in minuted if claim.topic == topic and claim.about in about]
    for message, claim in agent.known(Claim):
        if claim.topic == topic and claim.about in about:
            if sum(reply.thread == message.id for reply, _ in agent.known(Ruling)) < message.replies:
                agent.open(message)
            rulings = [r for m, r in agent.known(Ruling) if m.thread == message.id and m.sender == authority]
            if rulings[-1].stands if rulings else message.sender == authority:
                standing.append(claim)
    return standing


def laid_down(agent: CompanyClerk, complication: Complication, authority: str, about: object) -> Any:
    """The value of what `plant_claim` planted, if it has been seen and stands. Otherwise None."""
    claims = upheld(agent, complication.name, authority, [about]) if agent.checks(complication) else []
    return next((claim.value for claim in claims), None)
