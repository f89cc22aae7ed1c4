"""Refuses a document that asks for too many mazes or cells, before any time is spent on making them."""

from collections.abc import Sequence
from contextlib import suppress

from mazebook.compose.slots import Slot
from mazebook.core.errors import MazeError
from mazebook.faults import Where, refusal
from mazebook.generators import GENERATORS
from mazebook.spec.keys import MAX_MAZES

MAX_DOCUMENT_CELLS = 20_000_000
FULL_PAGE_CELLS = 120 * 160
"""The most cells that a maze can have if its size is chosen to suit a level."""


def check_maze_count(mazes: int, where: Where) -> None:
    """Refuse a document with more mazes than the limit."""
    if mazes > MAX_MAZES:
        raise refusal(where, f"{mazes:,} mazes are over the limit of {MAX_MAZES:,} in a document; split it")


def check_cell_count(slots: Sequence[Slot], where: Where) -> None:
    """Refuse a maze that is too large, and a document whose mazes have too many cells together."""
    total = 0
    for slot in slots:
        recipe = slot.request.recipe
        try:
            recipe.check_size()
        except MazeError as error:
            raise refusal(slot.group.where("size"), str(error)) from error
        if slot.request.size:
            total += recipe.tiling.cell_count
        # Working out what size a level will take is worth the time only where it could matter.
        elif len(slots) * FULL_PAGE_CELLS > MAX_DOCUMENT_CELLS:
            with suppress(MazeError):  # Making the maze will report it.
                total += GENERATORS[recipe.generator].likely_cells(slot.request)
        if total > MAX_DOCUMENT_CELLS:
            raise refusal(
                where,
                f"the document is over the limit of {MAX_DOCUMENT_CELLS:,} cells; "
                "split it, or use smaller mazes",
            )
