"""Step 2: values are settled by their neighbours. "At 3" is a time, "2-3pm" one span, "Room 4" no number."""

from deskgym_tasks.facts.spellings import bare_clock
from deskgym_tasks.facts.tokens import Token
from deskgym_tasks.facts.values import HALF_DAY, Clock, Date, Number
from deskgym_tasks.facts.vocabulary import SHADES

_EDGE = Token("stop")
_HALVES = {"morning": 0, "afternoon": HALF_DAY, "evening": HALF_DAY}
_BEFORE_HOUR = frozenset(
    {
        "from",
        "to",
        "until",
        "for",
        "by",
        "beyond",
        "around",
        "arrow",
        "unlike",
        "new",
        "date",
        "booked",
        "not",
        "ends",
    }
)
_BETWEEN_HOURS = ("dash", "to", "until", "or", "arrow")
_COUNTED = frozenset({"word", "other", "slot", "offer", "wanted", "length"})
_BEARING_ON_CLOCKS = frozenset(
    {"clock", "zone", "name", "moved", "move", "until", "stop", "booked", "new", "filler"}
)
_USUAL_LENGTH = 60  # "Moved to the afternoon, 4:00 to 4:30" gives a span, not two starts.
_QUARTERS = (".00", ".15", ".30", ".45")


def settle(tokens: list[Token], hours: bool) -> list[Token]:
    """Settle the values. Only with `hours` is a plain number taken for an hour, and a name for a zone."""
    tokens = [_EDGE, _EDGE, *tokens, _EDGE, _EDGE]
    for place in [place for place, token in enumerate(tokens) if token.role == "number"]:
        tokens[place] = _number_in_place(tokens, place, hours)
    return _join_clocks(tokens) if hours else tokens


def _number_in_place(tokens: list[Token], place: int, hours: bool) -> Token:
    around = tokens[place - 2 : place + 3]
    _, last, token, _, _ = around
    number: Number = token.value
    if not number.spelling:
        return token
    if last.role == "label" or last.value == "room":
        return Token("word", number.spelling)
    if number.spelling == "one" and (last.value == "the" or last.role in ("free", "new", "former", "other")):
        return Token("filler", "one")  # "The right one"
    if number.value in range(1, 32) and _stands_for_a_day(*around):
        return Token("date", Date(int(number.value)))
    time = bare_clock(number.spelling) if hours else None
    return Token("clock", time) if time and _stands_for_an_hour(*around) else token


def _stands_for_a_day(second_last: Token, last: Token, _: Token, after: Token, second_after: Token) -> bool:
    """As in "15 or 16 July" and "July 15 or 16"."""
    if after.role in ("or", "dash", "and") and second_after.role == "date":
        return bool(second_after.value.month) and last.role != "dash"
    return last.role == "or" and second_last.role == "date"


def _stands_for_an_hour(
    second_last: Token, last: Token, token: Token, after: Token, second_after: Token
) -> bool:
    spelling: str = token.value.spelling
    if spelling == "one" and last.role not in ("at", "to", "from", "until"):
        return False
    if last.role == "at" or spelling.endswith(_QUARTERS):
        return True
    if after.role in _BETWEEN_HOURS and second_after.role in ("clock", "number"):
        return True
    if last.role in _BETWEEN_HOURS and second_last.role == "clock" and not second_last.value.exact:
        return True
    if (after.value, second_after.value) == ("it", "is") or (
        last.value == "do" and after.role not in _COUNTED
    ):
        return True
    if after.role in ("be", "past") and second_after.role in ("busy", "free"):
        return True
    in_a_list = last.role in (*_BETWEEN_HOURS, "and", "comma") and second_last.role in ("clock", "date")
    return (in_a_list or last.role in _BEFORE_HOUR) and after.role not in _COUNTED


def _join_clocks(tokens: list[Token]) -> list[Token]:
    """Give each clock its zone, and make one span of two clocks unless they are the ends of a move."""
    joined: list[Token] = []
    roles = {token.role for token in tokens}
    if "clock" not in roles and "name" not in roles:
        return tokens
    moving = False
    for token in tokens:
        role = token.role
        if role not in _BEARING_ON_CLOCKS:
            joined.append(token)
            continue
        if role == "clock":
            token = Token("clock", _as_introduced(token.value, joined))
            if _closes_a_span(joined, token.value, moving, roles):
                continue
        elif role in ("zone", "name"):
            if _give_zone(joined, token.value):
                continue
            token = Token("zone", token.value)
        elif role in ("moved", "move"):
            moving = True
        elif moving and token.value == "up to":
            token = Token("to", "to")
        elif moving and (role in ("stop", "booked", "new") or token.value in SHADES["runs"]):
            moving = False
        joined.append(token)
    return joined


def _closes_a_span(before: list[Token], end: Clock, moving: bool, roles: set[str]) -> bool:
    """Make a time the end of the one before it, if that is what it is."""
    if before[-1].role == "date" and _repeats_the_day(before):
        before.pop()
    if before[-2].role != "clock":
        return False
    span = before[-2].value.until(end)
    is_set_apart = before[-3].role == "comma" and span.end - span.start <= _USUAL_LENGTH
    if not _spans(before[-3], before[-1], moving and not is_set_apart, roles):
        return False
    if before[-2].value.end is not None or not 0 < span.end - span.start < HALF_DAY:
        return False
    before[-2:] = [Token("clock", span)]
    return True


def _repeats_the_day(before: list[Token]) -> bool:
    """As in "15 July 14:00 to 15 July 15:00"."""
    roles = [token.role for token in before[-4:]]
    return (
        roles in (["date", "clock", "to", "date"], ["date", "clock", "dash", "date"])
        and before[-4].value == before[-1].value
    )


def _give_zone(before: list[Token], zone: str) -> bool:
    """Give the zone to the time that it follows, as in "9:00 ET" and "9:00 for Chris in New York"."""
    for back in range(-1, -min(len(before), 6), -1):
        token = before[back]
        if token.role == "clock":
            before[back] = Token("clock", token.value._replace(zone=token.value.zone or zone))
            return token.value.zone is None
        if token.role not in ("open", "for", "word", "filler") and token.value != "in":
            break
    return False


def _spans(lead: Token, joint: Token, moving: bool, roles: set[str]) -> bool:
    """Whether `joint` stands between a start and an end. `roles` are those of the whole message."""
    match joint.role:
        case "dash" | "until":
            return True
        case "to":
            return not moving or lead.role in ("to", "for", "at")
        case "arrow":
            return "booked" in roles and roles.isdisjoint(("moved", "new"))
        case "and":
            return lead.value == "between" and not moving
        case _:
            return joint.value == "|" and "ends" in roles


def _as_introduced(time: Clock, before: list[Token]) -> Clock:
    """Apply what is said ahead of a time: "London: 9:00", "in the evening at 7:45"."""
    if before[-1].role in ("colon", "be"):  # "In Tokyo that is 21:00"
        for token in before[-2 : -5 if before[-1].role == "be" else -3 : -1]:
            if token.role == "zone":
                return time._replace(zone=token.value)
    if not time.exact and before[-1].role in ("at", "comma", "from") and before[-2].value in _HALVES:
        return Clock(time.start % HALF_DAY + _HALVES[before[-2].value], True)
    return time
