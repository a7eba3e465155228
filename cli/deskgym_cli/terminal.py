"""Output for people. Agents' and users' text is shown as text: no markup, and no control codes."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_UNLIMITED = 1000


def printable(text: str) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def table(*headings: str, text_columns: int = 1) -> Table:
    """The first `text_columns` are set to the left, and the rest, being numbers, to the right."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        made.add_column(heading, justify="left" if index < text_columns else "right", no_wrap=index == 0)
    return made


def print_whole(figures: Table, console: Console = out) -> None:
    """At the table's own width, so that a narrow terminal or a pipe never cuts digits off."""
    figures.width = console.measure(figures, options=console.options.update_width(_UNLIMITED)).maximum
    console.print(figures, crop=False)


@contextmanager
def progress_bar(total: int, shown: bool = True) -> Iterator[Callable[[], None]]:
    """Gives the function that moves it on by one."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=err, transient=True, disable=not (shown and err.is_terminal)) as progress:
        yield partial(progress.advance, progress.add_task("Playing", total=total))
