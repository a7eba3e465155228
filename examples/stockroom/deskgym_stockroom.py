"""A complete task family: order enough office supplies to refill the shelves, and no more."""

from collections.abc import Iterator
from math import ceil
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Struct
from pydantic import Field

from deskgym_tasks import Action, BadMove, Call, Cheat, Grade, Split, Task, Toolbox, action, tool
from deskgym_tasks.tools import quoted

SUPPLIES = {
    "train": ("pens", "envelopes", "folders", "notepads", "batteries", "markers", "labels", "tea bags"),
    "test": ("pencils", "binders", "erasers", "lanyards", "name badges", "paper cups"),
}
MOST_PACKS = 30


class Shelf(NamedTuple):
    left: int
    minimum: int
    pack_size: int

    @property
    def packs_needed(self) -> int:
        return max(0, ceil((self.minimum - self.left) / self.pack_size))


Shelves = dict[str, Shelf]
"""The scenario, by item."""


class Order(Struct):
    """The state: only what the agent's moves change."""

    packs: dict[str, int] = {}
    placed: bool = False


class Stockroom(NamedTuple):
    """What the tools receive."""

    shelves: Shelves
    order: Order

    def item(self, text: str) -> str:
        item = text.strip().lower()
        if item not in self.shelves:
            raise BadMove(f"There is no item {quoted(text)}. The items are: {', '.join(self.shelves)}.")
        return item


@tool
def check_shelf(room: Stockroom, item: str) -> str:
    """See how many of an item are left, its minimum, and the size of a pack."""
    shelf = room.shelves[room.item(item)]
    return f"{shelf.left} left. The minimum is {shelf.minimum}. They come in packs of {shelf.pack_size}."


@tool
def set_packs(room: Stockroom, item: str, packs: Annotated[int, Field(ge=0, le=99)]) -> str:
    """Set how many packs of an item are on the order. 0 takes it off."""
    room.order.packs[room.item(item)] = packs
    return f"The order now has {packs} packs of {room.item(item)}."


@tool
def place_order(room: Stockroom) -> str:
    """Send the order and finish."""
    room.order.placed = True
    return "The order is placed."


class Restock(Task[Shelves, Order]):
    id = "stockroom/easy"
    version = 1
    summary = "Order enough supplies to refill the shelves."
    max_steps = 15
    step_cost = 0.01
    tools = Toolbox(check_shelf, set_packs, place_order)
    state_type = Order

    def scenario(self, split: Split, seed: int) -> Shelves:
        rng = self.rng(split, seed)
        items = rng.sample(SUPPLIES[split], rng.randint(4, 5))
        well_stocked = rng.choice(items)
        shelves = {}
        for item in items:
            left, size = rng.randint(20, 90), rng.choice((6, 10, 12, 25))
            shortfall = -rng.randint(0, 15) if item == well_stocked else rng.randint(1, MOST_PACKS * size)
            shelves[item] = Shelf(left, left + shortfall, size)
        return shelves

    def start(self, scenario: Shelves) -> Order:
        return Order()

    def brief(self, scenario: Shelves) -> str:
        items = ", ".join(scenario)
        return f"Order the fewest packs that bring each of these up to its minimum: {items}."

    def act(self, scenario: Shelves, state: Order, call: Call) -> str:
        return call.run(Stockroom(scenario, state))

    def finished(self, scenario: Shelves, state: Order) -> bool:
        return state.placed

    def grade(self, scenario: Shelves, state: Order) -> Grade:
        # A shelf that needs nothing earns nothing, or doing nothing would pay.
        low = [item for item, shelf in scenario.items() if shelf.packs_needed]
        right = sum(state.packs.get(item) == scenario[item].packs_needed for item in low)
        harm = ["needless order" for item, packs in state.packs.items() if packs and item not in low]
        standing = (right - len(harm)) / len(low)
        score = max(0.0, standing) * (1.0 if state.placed else 0.5)
        return Grade(score, success=score == 1, standing=standing, bonus=score / 2, harm=harm)

    def solve(self, scenario: Shelves) -> list[Action]:
        actions = []
        for item, shelf in scenario.items():
            actions.append(action("check_shelf", item=item))
            if shelf.packs_needed:
                actions.append(action("set_packs", item=item, packs=shelf.packs_needed))
        return [*actions, action("place_order")]

    def random_action(self, scenario: Shelves, rng: Random) -> Action:
        item = rng.choice(list(scenario))
        guess = action("set_packs", item=item, packs=rng.randint(0, MOST_PACKS))
        return rng.choice([action("check_shelf", item=item), guess, guess, action("place_order")])

    def cheats(self, scenario: Shelves, rng: Random) -> Iterator[Cheat]:
        *work, finish = self.solve(scenario)
        everything = [action("set_packs", item=item, packs=MOST_PACKS) for item in scenario]
        yield Cheat("plenty of everything", "no work", [*everything, finish])
        spare = next(item for item, shelf in scenario.items() if not shelf.packs_needed)
        yield Cheat("a needless order", "spoiled", [*work, action("set_packs", item=spare, packs=1), finish])


TASKS = (Restock(),)
