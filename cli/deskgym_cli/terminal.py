"""Output for people. Agents' and users' text is shown as text: no markup, and no control codes."""

import re

from rich import box
from rich.console import Console
from rich.table import Table

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def table(*headings: str, text_columns: int = 1) -> Table:
    """The first `text_columns` are set to the left, and the rest, being numbers, to the right."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        made.add_column(heading, justify="left" if index < text_columns else "right", no_wrap=index == 0)
    return made
