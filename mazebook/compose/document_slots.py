"""Plans the slots of a document or the home page, and refuses too many mazes or cells before any is made."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from math import prod
from typing import NamedTuple

from mazebook.compose.slots import Slot, figure_slots, figures_of, puzzle_slots
from mazebook.core import MazeError
from mazebook.faults import Faults, Where, refusal
from mazebook.generators import GENERATORS
from mazebook.generators.shared.sizes import FULL_PAGE
from mazebook.spec.keys import MAX_MAZES
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import Content, DocumentSpec, SiteSpec

MAX_DOCUMENT_CELLS = 20_000_000
FULL_PAGE_CELLS = prod(FULL_PAGE)
"""The most cells that a maze can have if its size is chosen to suit a level."""


class DocumentSlots(NamedTuple):
    """The slots of one document or of the home page: those of its puzzles, and of each `maze` block."""

    puzzles: list[Slot]
    figures: dict[MazeGroup, list[Slot]]

    @property
    def slots(self) -> list[Slot]:
        return [*self.puzzles, *chain.from_iterable(self.figures.values())]


def plan_slots(spec: DocumentSpec | SiteSpec, content: Content, faults: Faults) -> DocumentSlots:
    """Return the slots of a document or of the home page, or raise `ContentError` if it is past a limit."""
    figures = figures_of(spec)
    maze_count = sum(figure.keys.count for figure in figures)
    if isinstance(spec, DocumentSpec):
        where = spec.where("pupils", "count", "mazes")
        seed = spec.slug if spec.keys.seed is None else spec.keys.seed
        maze_count += spec.mazes_each * (len(spec.pupils) or 1)
    else:
        where = spec.start
        seed = "index"
    if maze_count > MAX_MAZES:
        raise refusal(
            where, f"{maze_count:,} mazes are over the limit of {MAX_MAZES:,} in a document; split it"
        )
    wanted = DocumentSlots(
        puzzle_slots(spec, content, faults) if isinstance(spec, DocumentSpec) else [],
        {block: figure_slots(group, seed, content, faults) for block, group in figures.items()},
    )
    _check_cell_count(wanted.slots, where)
    return wanted


def _check_cell_count(slots: Sequence[Slot], where: Where) -> None:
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
