"""Lays out a page of puzzles with as many of its `Extras` as leave each maze the room that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from mazebook.compose.documents import Puzzle
from mazebook.core import Box
from mazebook.draw import Label, Style, draw, frame_of, walls_of
from mazebook.layout.book.landscape_layout import on_landscape
from mazebook.layout.book.page import PaginatedBook
from mazebook.layout.book.puzzle_layout import Extras, PuzzleLayout
from mazebook.layout.book.turning import is_turned
from mazebook.layout.corridors import least_corridor
from mazebook.layout.display import SMALL_PICTURE_SIZE, has_landscape, paper_style, puzzle_view
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import printed_scale
from mazebook.layout.worked_example import WorkedExample
from mazebook.presets.papers import MM

MAZE_SHARE_OF_TEXT = 0.75
MAZE_SHARE_OF_PAPER = 0.55
"""A maze that is alone on its page is due the lesser of these two shares of the height."""
PUZZLES_TEMPLATE = "print/book/puzzles.html"
LEAST_SHARE_OF_BARE_SIZE = 0.95
"""Where not even a bare page is enough, the extras stay that leave a maze this share of its size there."""
LARGE_PRINT_EXTRAS = ~(Extras.LARGE_TYPE | Extras.SCENERY_BAND | Extras.BORDER)
"""In large print the words are large already, and the readers want the room for the maze."""
# The most of its slot that a worked example may take.
EXAMPLE_SHARE_OF_WIDTH = 0.5
EXAMPLE_SHARE_OF_HEIGHT = 0.25


@dataclass(frozen=True)
class PuzzleSlot:
    """One maze's part of a page, laid out with a certain set of extras."""

    layout: PuzzleLayout
    style: Style
    due_room: Box | None  # What the maze should be able to fill, if it is alone on its page.

    @cached_property
    def scale(self) -> float:
        """The points to a unit of the grid, where the maze takes all that the words leave."""
        return printed_scale(self._frame, self.style, self.layout.places["image"])

    @cached_property
    def is_roomy(self) -> bool:
        """Whether the words leave the maze all the room that it needs."""
        return self.scale > 0 and self._is_large_enough()

    def _is_large_enough(self) -> bool:
        """Return whether the maze has its share of the page, wide enough corridors, and legible letters."""
        puzzle, scale = self.layout.puzzle, self.scale
        if self.due_room and scale < printed_scale(self._frame, self.style, self.due_room):
            return False
        least_mm, _ = least_corridor(puzzle, self.layout.context.document.spec)
        walls = walls_of(puzzle.maze, self.style, scale)
        if walls.corridor * scale < least_mm * MM or not walls.is_legible(scale, self.style.least_type):
            return False
        if not puzzle.maze.signs:
            return True
        signs = draw(puzzle.maze, puzzle_view(puzzle), self.style, scale).layers["signs"]
        return all(mark.size >= self.style.least_type / scale for mark in signs if isinstance(mark, Label))

    @cached_property
    def _frame(self) -> Box:
        return frame_of(self.layout.puzzle.maze, self.style)


def arrange(puzzles: Sequence[Puzzle], book: PaginatedBook, context: PageContext) -> list[PuzzleSlot]:
    """Lay out a page's slots with all the extras or, if a maze is then cramped, with those that fit."""
    examples = _examples(puzzles, book, context)

    @cache
    def slots_with(extras: Extras) -> list[PuzzleSlot]:
        measures = book.measures if Extras.BORDER in extras else book.measures.without_border
        return [
            _lay_out_slot(puzzle, box, example, extras, book, context)
            for puzzle, box, example in zip(puzzles, measures.slots(puzzles[0].per_page), examples)
        ]

    indispensable = Extras(0) if _may_lose_border(book, context) else Extras.BORDER
    # `Extras(0)` is none of them, and `~Extras(0)` is all.
    wanted = LARGE_PRINT_EXTRAS | indispensable if book.spec.keys.large_print else ~Extras(0)
    if any(has_landscape(puzzle) for puzzle in puzzles):
        wanted = wanted & ~Extras.BORDER | indispensable  # A landscape is a border in itself.
    if all(slot.is_roomy for slot in slots_with(wanted)):
        return slots_with(wanted)
    kept = indispensable
    for extra in wanted:
        if all(map(_is_acceptable, slots_with(kept | extra), slots_with(indispensable))):
            kept |= extra
    return slots_with(kept)


def _is_acceptable(slot: PuzzleSlot, bare: PuzzleSlot) -> bool:
    """Return whether a slot is roomy or, if not even the bare slot is, whether it is nearly as large."""
    return slot.is_roomy if bare.is_roomy else slot.scale >= LEAST_SHARE_OF_BARE_SIZE * bare.scale


def _may_lose_border(book: PaginatedBook, context: PageContext) -> bool:
    """Return whether the border is mazebook's own choice, and the page's margins are its own too."""
    has_own_margins = any(map(context.context.templates.is_changed, ("print/book.html", "print/book.css")))
    return bool(book.measures.border) and not book.spec.keys.border and not has_own_margins


def _examples(
    puzzles: Sequence[Puzzle], book: PaginatedBook, context: PageContext
) -> list[WorkedExample | None]:
    """Return each puzzle's worked example. One of a kind is enough for a page."""
    slot = book.measures.slots(puzzles[0].per_page)[0]
    kinds = [puzzle.kind.name for puzzle in puzzles]
    return [
        None
        if puzzle.kind.name in kinds[:index]
        else context.place_example(
            puzzle,
            book.measures.em,
            EXAMPLE_SHARE_OF_WIDTH * slot.width,
            EXAMPLE_SHARE_OF_HEIGHT * slot.height,
        )
        for index, puzzle in enumerate(puzzles)
    ]


def _lay_out_slot(
    puzzle: Puzzle,
    box: Box,
    example: WorkedExample | None,
    extras: Extras,
    book: PaginatedBook,
    context: PageContext,
) -> PuzzleSlot:
    """Lay out one maze, with its worked example in whichever place leaves the maze more height."""
    style = replace(paper_style(book.spec, puzzle), is_turned=is_turned(puzzle, book))
    if Extras.LARGE_PICTURES not in extras:
        style = replace(style, picture_size=1 if Extras.MEDIUM_PICTURES in extras else SMALL_PICTURE_SIZE)
    due_height = min(
        MAZE_SHARE_OF_TEXT * book.measures.height, MAZE_SHARE_OF_PAPER * book.measures.paper.height
    )
    due_room = Box(0, 0, book.measures.width, due_height) if puzzle.per_page == 1 else None
    example = example if Extras.EXAMPLE in extras else None
    layout = PuzzleLayout(puzzle, box, book.measures.em, context, extras, example)
    # A project's own template may have fixed places for the level and the story, and fixed colours for them.
    mentions = context.context.templates.still_mentions
    can_write_on_land = mentions(PUZZLES_TEMPLATE, "layout.backing") and mentions("print/book.css", ".dark")
    if has_landscape(puzzle) and can_write_on_land:
        style = replace(style, has_ground=False)
        is_whole_page = puzzle.per_page == 1 and book.measures.border and Extras.BORDER not in extras
        layout = on_landscape(layout, book, book.puzzle_pages[puzzle.number] if is_whole_page else None)
    if example and puzzle.per_page == 1 and mentions(PUZZLES_TEMPLATE, "layout.corner_width"):
        layout = max(
            layout,
            replace(layout, is_example_in_corner=True),
            key=lambda layout: layout.places["image"].height,
        )
    return PuzzleSlot(layout, style, due_room)
