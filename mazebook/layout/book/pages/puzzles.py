"""Lays out a page of puzzles, each with its heading, its story and its prompt, and perhaps in a landscape."""

from collections.abc import Iterator, Sequence

from mazebook.core import TRAIL
from mazebook.draw import WHITE
from mazebook.layout import display
from mazebook.layout.book.giving_way import PuzzleSlot, arrange
from mazebook.layout.book.landscape_layout import PADDING_EMS, LandscapeLayout
from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.book.puzzle_layout import Extras
from mazebook.layout.decoration.landscape import Setting, landscape_round
from mazebook.layout.laid_out_pages import Bookmark
from mazebook.layout.page_context import PageContext
from mazebook.spec.specs import DocumentSpec


class PuzzlesPage(Page):
    kind = "puzzles"
    shows = "puzzles"

    @classmethod
    def for_mazes(cls, spec: DocumentSpec, chapter: int, numbers: Sequence[int]) -> Iterator[Page]:
        """Yield the pages for these mazes of a chapter."""
        per_page = spec.chapters[chapter].keys.per_page
        for start in range(0, len(numbers), per_page):
            opens_chapter = start == 0 and not spec.chapters[chapter].slug  # It has no opening page.
            yield cls(
                on_right=spec.keys.single_sided or opens_chapter,
                chapter=chapter,
                numbers=numbers[start : start + per_page],
                file=spec.chapters[chapter].start.file,
            )

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        slots = arrange(book.puzzles_of(self), book, context)
        return {
            "head": book.spec.chapters[self.chapter].title or book.spec.title,
            "slots": [(slot.layout.box, _maze_variables(slot, context)) for slot in slots],
            "is_borderless": Extras.BORDER not in slots[0].layout.extras,
        }

    def add_bookmarks(self, book: PaginatedBook, marks: list[Bookmark]) -> None:
        """Add a bookmark for each maze, under that of its chapter if the chapter has one."""
        parent = marks[-1].children if book.spec.chapters[self.chapter].slug else marks
        parent += [
            Bookmark(display.name_of(puzzle, book.spec.look.labels), self.page, [])
            for puzzle in book.puzzles_of(self)
        ]


def _maze_variables(slot: PuzzleSlot, context: PageContext) -> Variables:
    """Return what the template knows of one maze, and of the landscape round it if it has one."""
    puzzle, places = slot.layout.puzzle, slot.layout.places
    slot.layout.check_room()
    maze = context.place_puzzle(puzzle, slot.style) | {"story": slot.layout.story, "layout": places}
    is_own_picture = puzzle.maze.recipe.grid == TRAIL and slot.style.has_ground
    if not display.has_landscape(puzzle) or is_own_picture:
        return maze
    if isinstance(slot.layout, LandscapeLayout):
        setting = slot.layout.setting
        if "dark" in places["backing"]:
            maze["meter"] = context.meter_address(puzzle.level, WHITE)
    else:  # A project's own template paints the landscape after the words, and so it lies below them.
        room = places["image"]
        setting = Setting(room, room, room.grown(-PADDING_EMS * slot.layout.em), room.top)
    return maze | {
        "scenery": context.place(landscape_round(puzzle, slot.style, setting)),
        "layout": places | {"room": setting.room, "image": setting.maze},
    }
