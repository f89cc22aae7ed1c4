"""A page of puzzles."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from mazebook.layout import display
from mazebook.layout.book.giving_way import Slot, arrange
from mazebook.layout.book.page import Book, Page, Variables
from mazebook.layout.book.puzzle_layout import Extras
from mazebook.layout.decoration.scenery import maze_room, scenery
from mazebook.layout.laid_out_pages import Bookmark
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import Backing, MazeArt
from mazebook.spec.specs import DocumentSpec

MOST_WITH_SCENERY = 2
"""The most mazes on a page that still get scenery."""


class Puzzles(Page):
    kind = "puzzles"
    shows = "puzzles"

    @classmethod
    def of(cls, spec: DocumentSpec, chapter: int, numbers: Sequence[int]) -> Iterator[Page]:
        keys = spec.keys
        for at in range(0, len(numbers), keys.per_page):
            on_right = keys.single_sided or not (at or spec.chapters[chapter].slug)
            yield cls(on_right=on_right, chapter=chapter, numbers=numbers[at : at + keys.per_page])

    def variables(self, book: Book, context: PageContext) -> Variables:
        spec = book.document.spec
        extras, slots = arrange(book.puzzles_of(self), book, context)
        return {
            "head": spec.chapters[self.chapter].title or spec.title,
            "slots": [(slot.layout.box, _maze_variables(slot, context)) for slot in slots],
            "is_borderless": Extras.BORDER not in extras,
        }

    def keeps_border(self, book: Book, context: PageContext) -> bool:
        return Extras.BORDER in arrange(book.puzzles_of(self), book, context).extras

    def add_bookmarks(self, book: Book, marks: list[Bookmark]) -> None:
        spec = book.document.spec
        names = (display.name_of(puzzle, spec.look.labels) for puzzle in book.puzzles_of(self))
        parent = marks[-1].children if spec.chapters[self.chapter].slug else marks
        parent += [Bookmark(name, self.page, []) for name in names]


def _maze_variables(slot: Slot, context: PageContext) -> dict[str, Any]:
    """Return what the template knows of one maze, with its scenery in the room that it can spare."""
    puzzle = slot.layout.puzzle
    slot.layout.check(slot.places["image"])
    maze = context.puzzle(puzzle, slot.style) | {"story": slot.layout.story, "layout": slot.places}
    if puzzle.scene and context.document.spec.keys.per_page <= MOST_WITH_SCENERY:
        room = slot.places["image"]
        art = MazeArt(puzzle.maze, display.puzzle_view(puzzle), slot.style)
        above = maze_room(art, room, slot.can_spare_band)
        draw = partial(scenery, puzzle.scene, puzzle.number, art, above, room)
        maze["scenery"] = context.place(Backing(room, puzzle.number, draw))
        maze["layout"] = slot.places | {"room": room, "image": above}
    return maze
