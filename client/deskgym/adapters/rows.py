"""Reset options, as they come back out of a dataset."""

from collections.abc import Mapping
from math import isnan
from typing import Any


def row_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Arrow fills in None for what only other rows have. pandas fills in NaN, and makes the rest floats."""
    return {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in given.items()
        if value is not None and not (isinstance(value, float) and isnan(value))
    }
