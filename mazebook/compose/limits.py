"""Holds a document to its limits before any time goes into its mazes."""

from collections.abc import Sequence

from mazebook.compose.slots import Slot
from mazebook.core.difficulty import effort_at
from mazebook.core.errors import MazeError
from mazebook.core.order import Order
from mazebook.core.sizing import FULL_PAGE, ladder_of
from mazebook.spec.faults import Where, refusal
from mazebook.spec.keys import MAX_MAZES

MAX_DOCUMENT_CELLS = 20_000_000


def check_count(mazes: int, where: Where) -> None:
    if mazes > MAX_MAZES:
        raise refusal(where, f"{mazes:,} mazes are over the limit of {MAX_MAZES:,} in a document; split it")


def check_cells(slots: Sequence[Slot], where: Where) -> None:
    total = 0
    # Working out what size a difficulty will take is worth it only where it could matter.
    is_long = len(slots) * FULL_PAGE[0] * FULL_PAGE[1] > MAX_DOCUMENT_CELLS
    for slot in slots:
        try:
            slot.order.recipe.check_size()
        except MazeError as error:
            raise refusal(slot.series.where("size"), str(error)) from error
        total += (
            slot.order.recipe.tiling.cell_count if slot.order.size else is_long and _likely_cells(slot.order)
        )
        if total > MAX_DOCUMENT_CELLS:
            remedy = "split it, or use smaller mazes"
            raise refusal(where, f"the document is over the limit of {MAX_DOCUMENT_CELLS:,} cells; {remedy}")


def _likely_cells(order: Order) -> int:
    try:
        ladder = ladder_of(order.settled().kind)
        wanted = effort_at(order.difficulty or 1) / ladder.effort_per_cell if ladder.least else 0
        return ladder.cells(ladder.nearest(wanted)) if wanted else 0
    except MazeError:
        return 0  # Making the maze will report it.
