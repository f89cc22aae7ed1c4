"""Plans all the slots of one document or of the home page, within the limits."""

from itertools import chain
from typing import NamedTuple

from mazebook.compose.limits import check_cell_count, check_maze_count
from mazebook.compose.slots import Slot, figure_slots, figures_of, puzzle_slots
from mazebook.faults import Faults
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import Content, DocumentSpec, SiteSpec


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
    figure_count = sum(figure.keys.count for figure in figures)
    if isinstance(spec, DocumentSpec):
        where = spec.where("pupils", "count", "mazes")
        seed = spec.slug if spec.keys.seed is None else spec.keys.seed
        check_maze_count(spec.mazes_each * (len(spec.pupils) or 1) + figure_count, where)
        puzzles = puzzle_slots(spec, content, faults)
    else:
        where = spec.start
        seed = "index"
        check_maze_count(figure_count, where)
        puzzles = []
    wanted = DocumentSlots(
        puzzles, {block: figure_slots(group, seed, content, faults) for block, group in figures.items()}
    )
    check_cell_count(wanted.slots, where)
    return wanted
