"""Lays out a page of answers, each under a caption that names its maze and that maze's page."""

from collections.abc import Iterator, Sequence

from mazebook.compose.documents import Puzzle
from mazebook.core import Box
from mazebook.layout.book.page import Page, PaginatedBook, Variables
from mazebook.layout.book.turning import is_turned
from mazebook.layout.page_context import PageContext
from mazebook.spec.specs import DocumentSpec

# These sizes of type repeat book.css.
NUMBER_EMS = 1.05
CAPTION_EMS = 0.76


class AnswersPage(Page):
    kind = "answers"
    shows = "answers"

    @classmethod
    def for_mazes(cls, spec: DocumentSpec, numbers: Sequence[int]) -> Iterator[Page]:
        """Yield the pages for the answers to these mazes. Only the first has a heading."""
        per_page = _answers_per_page(spec)
        for start in range(0, len(numbers), per_page):
            yield cls(
                on_right=start == 0,
                heading=spec.look.labels["answers"] if start == 0 else "",
                numbers=numbers[start : start + per_page],
            )

    def variables(self, book: PaginatedBook, context: PageContext) -> Variables:
        # The heading, on the first page, takes 4.4 ems.
        boxes = book.measures.slots(
            _answers_per_page(book.spec), top=4.4 * book.measures.em if self.heading else 0
        )
        # Large print enlarges the caption, and a slot's other sizes follow that.
        em = context.text_type.size_as_set(CAPTION_EMS * book.measures.em) / CAPTION_EMS
        is_narrow = boxes[0].width < _widest_caption_ems(book, context) * em
        return {
            "heading": self.heading,
            "slots": [
                (box, _answer_variables(puzzle, box, em, book, context, is_narrow=is_narrow))
                for box, puzzle in zip(boxes, book.puzzles_of(self))
            ],
        }


def _answer_variables(
    puzzle: Puzzle, box: Box, em: float, book: PaginatedBook, context: PageContext, *, is_narrow: bool
) -> Variables:
    """Return what the template knows of one answer. In a narrow slot, its page goes on a line of its own."""
    maze = context.place_answer(puzzle, is_turned=is_turned(puzzle, book))
    reference = f"{book.spec.look.labels['page']} {book.puzzle_pages[puzzle.number]} · {puzzle.code}"
    lines_above = context.text_type.line_count(reference, box.width, CAPTION_EMS * em) if is_narrow else 0
    lines_below = len(context.text_type.lines(maze["outcome"], box.width, CAPTION_EMS * em))
    return maze | {
        "layout": {
            "is_narrow": is_narrow,
            "image": Box(0, (1.6 + lines_above) * em, box.width, box.height - lines_below * em),
        }
    }


def _answers_per_page(spec: DocumentSpec) -> int:
    # Two upright mazes on a page are no larger than four, so large print has one.
    return spec.keys.answers_per_page or (1 if spec.keys.large_print else 4)


def _widest_caption_ems(book: PaginatedBook, context: PageContext) -> float:
    """Return the most width that any caption in the book could need, so that all are broken alike."""
    last = book.document.puzzles[-1]
    labels = book.spec.look.labels
    number = f"{labels['maze']} {last.number}"
    rest = f"\N{EM SPACE}{labels['page']} {book.puzzle_pages[last.number]} · {'W' * len(last.code)}"
    return NUMBER_EMS * context.heading_type.width(number) + CAPTION_EMS * context.text_type.width(rest)
