"""A page of answers."""

from collections.abc import Iterator, Sequence

from mazebook.core.geometry import Box
from mazebook.layout.book.page import Book, Page, Variables
from mazebook.layout.book.turning import is_turned
from mazebook.layout.page_context import PageContext
from mazebook.spec.specs import DocumentSpec

PER_PAGE = 4
NUMBER, CAPTION = 1.05, 0.76
"""The sizes of type in ems, as book.css has them."""


class Answers(Page):
    kind = "answers"
    shows = "answers"

    @classmethod
    def of(cls, spec: DocumentSpec, numbers: Sequence[int]) -> Iterator[Page]:
        per_page = _per_page(spec)
        for at in range(0, len(numbers), per_page):
            heading = "" if at else spec.look.labels["answers"]
            yield cls(on_right=not at, heading=heading, numbers=numbers[at : at + per_page])

    def variables(self, book: Book, context: PageContext) -> Variables:
        per_page, em = _per_page(book.document.spec), book.measures.em
        boxes, slots = book.measures.slots(per_page, top=4.4 * em * bool(self.heading)), []
        em = context.text_type.as_set(CAPTION * em) / CAPTION  # A slot is in proportion to its caption.
        is_narrow = boxes[0].width < _widest_caption(book, context) * em
        for box, puzzle in zip(boxes, book.puzzles_of(self)):
            maze = context.answer(puzzle, is_turned=is_turned(puzzle, book))
            below = len(context.text_type.lines(maze["outcome"], box.width, CAPTION * em)) * em
            place = (
                f"{book.document.spec.look.labels['page']} {book.puzzle_pages[puzzle.number]} · {puzzle.code}"
            )
            lines = context.text_type.line_count(place, box.width, CAPTION * em) if is_narrow else 0
            image = Box(0, (1.6 + lines) * em, box.width, box.height - below)
            slots.append((box, maze | {"layout": {"is_narrow": is_narrow, "image": image}}))
        return {"heading": self.heading, "slots": slots}


def _per_page(spec: DocumentSpec) -> int:
    """Two upright mazes on a page are no larger than four, so large print has one."""
    return spec.keys.answers_per_page or (1 if spec.keys.large_print else PER_PAGE)


def _widest_caption(book: Book, context: PageContext) -> float:
    """In ems. Of the whole book and the widest code, so that all captions take one line or all take two."""
    labels, last = book.document.spec.look.labels, book.document.puzzles[-1]
    number = context.heading_type.width(f"{labels['maze']} {last.number}")
    rest = f"\N{EM SPACE}{labels['page']} {book.puzzle_pages[last.number]} · {'W' * len(last.code)}"
    return NUMBER * number + CAPTION * context.text_type.width(rest)
