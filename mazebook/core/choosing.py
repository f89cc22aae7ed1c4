"""From what an author asks for to the maze that best answers it."""

from dataclasses import dataclass
from typing import NamedTuple

from mazebook.core.carving import carve
from mazebook.core.effort import measure_effort
from mazebook.core.grids.tiling import Size
from mazebook.core.layout import Layout
from mazebook.core.recipe import Recipe
from mazebook.core.silhouette import Silhouette


@dataclass(frozen=True)
class Order:
    """A recipe with parts left open. With no `size`, there is always a `difficulty`."""

    recipe: Recipe  # Its size is ignored.
    size: Size | None = None
    difficulty: float | None = None  # A position on the scale: see `difficulty.ramp`.
    insists: bool = True  # Whether the author asked for the difficulty, and so wants to hear of a miss.
    shape: Silhouette | None = None
    reveal: Silhouette | None = None
    task: str = "solve"


class Choice(NamedTuple):
    layout: Layout
    effort: int
    warning: str | None = None


def choose(order: Order) -> Choice:
    from dataclasses import replace

    layout = carve(replace(order.recipe, size=order.size or Size(12, 16)))
    return Choice(layout, measure_effort(layout))
