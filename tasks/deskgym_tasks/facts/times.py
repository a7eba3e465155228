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
_QUARTERS = (".00", ".15", ".30", ".45")


def settle(tokens: list[Token], hours: bool) -> list[Token]:
    """Settle the values. Only with `hours` is a plain number taken for an hour, and a name for a zone."""
    tokens = [_EDGE, _EDGE, *tokens, _EDGE, _EDGE]
    for place in [place for place, token in enumerate(tokens) if token.role == "number"]:
        tokens[place] = _number_in_place(tokens, place, hours)
    return _join_clocks(tokens) if hours else tokens[2:-1]


def _number_in_place(tokens: list[Token], place: int, hours: bool) -> Token:
    around = tokens[place - 2 : place + 3]
    _, last, token, _, _ = around
    number: Number = token.value
    if not number.spelling:
        return token
    if last.role == "label" or last.value == "room":
        return Token("word", number.spelling)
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
    if after.role in ("be", "past") and second_after.role in ("busy", "free"):
        return True
    in_a_list = last.role in (*_BETWEEN_HOURS, "and", "comma") and second_last.role in ("clock", "date")
    return (in_a_list or last.role in _BEFORE_HOUR) and after.role not in _COUNTED


def _join_clocks(tokens: list[Token]) -> list[Token]:
    """Give each clock its zone, and make one span of two clocks unless they are the ends of a move."""
    joined = tokens[:2]
    roles = {token.role for token in tokens}
    moving = False
    for token in tokens[2:-1]:
        role = token.role
        if role == "clock":
            token = Token("clock", _as_introduced(token.value, joined))
            if joined[-2].role == "clock" and _spans(joined[-3], joined[-1], moving, roles):
                span = joined[-2].value.until(token.value)
                if joined[-2].value.end is None and 0 < span.end - span.start < HALF_DAY:
                    joined[-2:] = [Token("clock", span)]
                    continue
        elif role in ("zone", "name"):
            back = -2 if joined[-1].role == "open" or joined[-1].value == "in" else -1
            if joined[back].role == "clock" and joined[back].value.zone is None:
                joined[back] = Token("clock", joined[back].value._replace(zone=token.value))
                continue
            token = Token("zone", token.value)
        elif role in ("moved", "move"):
            moving = True
        elif role in ("stop", "booked", "new") or token.value in SHADES["runs"]:
            moving = False
        joined.append(token)
    return joined[2:]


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
    if before[-1].role == "colon" and before[-2].role == "zone":
        return time._replace(zone=before[-2].value)
    if not time.exact and before[-1].role in ("at", "comma", "from") and before[-2].value in _HALVES:
        return Clock(time.start % HALF_DAY + _HALVES[before[-2].value], True)
    return time
