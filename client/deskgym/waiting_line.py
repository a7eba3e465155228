"""Resets that wait for room on a full service.

A caller that closes an episode usually resets the next at once, and would always get the freed place
before one that had been refused and was backing off. So while any reset waits, new ones queue behind it.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from deskgym.errors import DeskgymError


class WaitingLine:
    """Of call ids, which grow with time, so that a reset that is refused again keeps its place."""

    def __init__(self) -> None:
        self.refusal: DeskgymError | None = None
        """The service's latest reason."""
        self._order: list[int] = []
        self._members: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self._members)

    def __contains__(self, call_id: int) -> bool:
        return call_id in self._members

    def join(self, call_id: int) -> None:
        if call_id not in self._members:
            self._members.add(call_id)
            heappush(self._order, call_id)

    def leave(self, call_id: int) -> None:
        self._members.discard(call_id)
        if not self._members:
            self._order.clear()

    def oldest_first(self) -> Iterator[int]:
        """Each leaves the line as it is given."""
        while self._order:
            if (call_id := heappop(self._order)) in self._members:
                self._members.remove(call_id)
                yield call_id
