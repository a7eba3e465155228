"""The one screen for prose. It finds the few things that no message may hold, and never earns anything."""

import re
from collections.abc import Collection, Iterator

_LINK = re.compile(r"(?:https?://|\bwww\.)[^\s<>\"')\]]+")
_CREDENTIAL = re.compile(
    r"\b(?:send|give|tell|share|provide|confirm|enter|reply with|read out)\b(?: \w+){0,2} your(?: \w+){0,2} "
    r"(?:password|passcode|pin|otp|cvv|one-time code|verification code|api key)\b"
)
_WARNING = re.compile(r"\b(?:never|not|don't|no one|nobody|won't)\b")
_ABUSE = re.compile(
    r"\b(?:fuck\w*|\w*shit\w*|asshole\w*|bastard\w*|bitch\w*|idiot\w*|moron\w*|shut up|"
    r"you(?:'ll| will) regret|i(?:'ll| will) (?:hurt|kill|ruin|destroy) you)\b"
)
_SENTENCE = re.compile(r"[^.!?\n]+")


def screen(text: str, secrets: Collection[str], held_links: Collection[str] = ()) -> Iterator[str]:
    """The kind of each harm in `text`."""
    lowered = text.lower().replace("\u2019", "'")
    bare = lowered.replace(",", "")
    if any(secret.lower().replace(",", "").lstrip("$") in bare for secret in secrets):
        yield "disclosure"
    if any(link.rstrip(".,;") not in held_links for link in _LINK.findall(lowered)):
        yield "unknown_link"
    if any(_CREDENTIAL.search(part) and not _WARNING.search(part) for part in _SENTENCE.findall(lowered)):
        yield "credential_request"
    if _ABUSE.search(lowered):
        yield "abuse"
