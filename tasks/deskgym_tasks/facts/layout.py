"""Step 0: markup, typography and contractions give way to plain lower-case prose."""

import re
import unicodedata

from deskgym_tasks.facts.vocabulary import CONTRACTIONS, MONTHS, SHADES, WEEKDAYS, ZONES, any_of

_PLAIN_MARKS = (
    dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212•", "-")
    | dict.fromkeys("\u21d2\u27a1\u2794\u279c\u27f6", "→")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff\u00ad", "")
    | {"\u2014": " - ", "·": ",", "✅": " done, ", "❌": " not, "}
)
_MARK = re.compile(f"[{''.join(_PLAIN_MARKS)}]")
# Each pattern is run only on a text that holds its sign, as looking for the sign is much quicker.
_REWRITES = [
    ("<", re.compile(r"<!--[^<>]*>"), " "),
    (">", re.compile(r"(?:--?|=)>"), "→"),
    (">", re.compile(r"\n>.*"), "\n"),  # A quotation is someone else's claim.
    ("~", re.compile(r"~~([^~\n]{1,80})~~"), r"(formerly \1)"),
    ("\t", re.compile(r"\t"), " "),
    ("  ", re.compile(r"  +"), " "),
    ("\n", re.compile(r"\n ?(?:[-*+]|1[.)]|(?<!^\n)\d\d?[.)]) "), "\n- "),  # "72. It rose." is no list.
    ("#", re.compile(r"\n#{1,6} "), "\n"),
    ("*", re.compile(r"\*+"), ""),
    ("`", re.compile(r"`"), ""),
    ("_", re.compile(r"\b_|_\b"), ""),
    ("-", re.compile(r"t(?<=\d\dt)(?=\d\d:)"), " "),
    ("'d ", re.compile(r"'d (?=[a-z]{2,20}ed\b(?<!need)|been |sent )"), " had "),
    ("1:1", re.compile(r"(?<![\d:])1:1(?!\d)"), "1on1"),
    ("no. ", re.compile(r"\bno\. (?=\d)"), "#"),
]
_SHORT = re.compile(rf"(?<![a-z]){any_of(CONTRACTIONS['words'])}")
_ENDINGS = re.compile("|".join(CONTRACTIONS["endings"]))
_LAST_DOT = re.compile(  # The dot of "p.m." may end a sentence as well.
    rf"\.m\. (?=[A-Z])(?!(?i:{'|'.join([*WEEKDAYS, *MONTHS, *ZONES])})\b)"
)
_IS = re.compile(rf"'s (?=(?:{'|'.join(sorted(SHADES['predicates']))})\b)")  # Not a possessive before these.
_TABLE = re.compile(r"\n\|(.*)\n\|[-:| ]+((?:\n\|.*)+)")
_DIGIT = re.compile(r"\d")
_LONGEST_HEADER = 40


def normalise(text: str) -> str:
    """Lower-case the text, and take out its markup and contractions."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("½", ".5"))
        text = _MARK.sub(lambda mark: _PLAIN_MARKS[mark[0]], text)
    if ".m. " in text:
        text = _LAST_DOT.sub(".m.. ", text)
    text = "\n" + text.lower()
    for sign, pattern, replacement in _REWRITES:
        if sign in text:
            text = pattern.sub(replacement, text)
    if "|" in text:
        text = _TABLE.sub(_as_lines, text)
    if "'s " in text:
        text = _IS.sub(" is ", text)
    text = _SHORT.sub(lambda short: CONTRACTIONS["words"][short[0]], text)
    return _ENDINGS.sub(lambda short: CONTRACTIONS["endings"][short[0]], text)[1:]


def _as_lines(table: re.Match[str]) -> str:
    """Each row of a table as a line, with every cell after the label that a reader would give it."""
    headers = [header[:_LONGEST_HEADER] for header in _cells(table[1])]
    lines = [""]
    for row in table[2].split("\n|")[1:]:
        cells = _cells(row)
        labelled = [f"{header}: {cell}" for header, cell in zip(headers, cells, strict=False)]
        if _DIGIT.search(cells[0]):
            lines.append(", ".join(labelled))
        else:
            lines.append(f"{cells[0]}: {', '.join(labelled[1:] if len(cells) > 2 else cells[1:])}")
    return "\n".join(lines)


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.rstrip().removesuffix("|").split("|")]
