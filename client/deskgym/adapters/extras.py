"""An adapter whose framework is missing says how to install it."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        cure = f'run `pip install ".[{extra}]"` in a clone of deskgym'
        raise ModuleNotFoundError(f"{error}; {cure}", name=error.name) from None
