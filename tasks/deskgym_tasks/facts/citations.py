"""Step 2b: a date or a name that only says where the news came from, or greets its reader, is no answer."""

from deskgym_tasks.facts.tokens import Token
from deskgym_tasks.facts.vocabulary import SHADES

_SOURCES, _REPORTS = SHADES["sources"], SHADES["reports"]
_PASSED_OVER = Token("filler", "")
_REACH = 6


def drop_citations(tokens: list[Token], kind: str, is_asked_for: bool) -> None:
    """Blank the cited values of a kind. If one `is_asked_for`, a lone cited one may be the answer."""
    is_cited = _is_a_cited_date if kind == "date" else _is_a_cited_name
    places = [place for place, token in enumerate(tokens) if token.role == kind]
    cited: list[int] = []
    spoken = 0
    for place in places:
        if kind == "name" and _is_a_salutation(tokens, place):
            tokens[place] = _PASSED_OVER
        elif tokens[place + 1].role != "or" and (cited[-1:] == [place - 1] or is_cited(tokens, place)):
            cited.append(place)
        else:
            spoken += 1
    for place in cited if spoken or not is_asked_for else ():
        tokens[place] = _PASSED_OVER


def _is_a_cited_date(tokens: list[Token], place: int) -> bool:
    """As in "her 13 May email", "the email from Ana on 13 May" and "confirmed yesterday that"."""
    link, after = tokens[place - 1], tokens[place + 1]
    if after.value in _SOURCES and after.role != "filler":
        return True
    if link.value == "dated" or (
        after.value == "that" and tokens[place - 1 - (link.value == "on")].value in _REPORTS
    ):
        return True
    if link.role != "comma" and link.value not in SHADES["datelines"]:
        return False
    needs_a_sender = link.role == "comma"
    for token in reversed(tokens[max(place - _REACH, 0) : place - 1]):
        if token.value in _SOURCES or (token.value in _REPORTS and token.role != "booked"):
            return not needs_a_sender
        if token.role in ("word", "name"):
            needs_a_sender = link.value != "sent"
        elif token.role in ("from", "by", "open"):
            needs_a_sender = False
        elif token.role != "filler" and token.value != "sent":
            break
    return False


def _is_a_cited_name(tokens: list[Token], place: int) -> bool:
    """As in "according to Ana", "Ana's latest email", "the note from Ana" and "Ana says"."""
    last, after = tokens[place - 1], tokens[place + 1]
    if after.value == "s":
        return any(token.value in _SOURCES for token in tokens[place + 2 : place + 5])
    if last.role in ("from", "by"):
        return tokens[place - 2].value in _SOURCES or tokens[place - 2].value in _REPORTS
    if after.role == "booked":
        return after.value in _REPORTS and tokens[place + 2].role in ("filler", "name", "meeting")
    return last.value in SHADES["attributions"] or after.value in _REPORTS


def _is_a_salutation(tokens: list[Token], place: int) -> bool:
    """As in "Hi Tom," and "Best, Tom" on a line of its own."""
    if tokens[place - 1].value in SHADES["greetings"]:
        return True
    closing = tokens[place - 2 - (tokens[place - 2].role == "comma")]
    return tokens[place - 1].role == "line" and closing.value in SHADES["farewells"]
