"""Lays out a handout's answer key."""

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import Box
from mazebook.layout.build_context import BuildContext
from mazebook.layout.handout.paging import (
    PuzzlesByPage,
    answers_per_page,
    ordinal_of,
    page_numbers,
    part_ranges,
    puzzles_by_key_page,
)
from mazebook.layout.handout.slips import SQUEEZES
from mazebook.layout.laid_out_pages import HtmlPart, LaidOutPages
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import PageMeasures, key_measures
from mazebook.layout.text.credits import byline
from mazebook.spec.names import fill_name

HEADING_HEIGHT_EMS = 3
SMALL_PRINT_PT = 6  # As in print/handout.css.
CODE_PT = 9


def lay_out_key(document: Document, context: BuildContext, *, page: int = 0) -> LaidOutPages:
    """Lay out the answer key of a handout: all of it, or the one `page`."""
    document = document.with_name(None)
    measures = key_measures(document.spec)
    pages = puzzles_by_key_page(document)
    return LaidOutPages(
        [
            _fill_template(pages, run, measures, PageContext(document, context))
            for run in part_ranges(len(pages), page)
        ],
        measures,
        answer_pages=page_numbers(pages),
    )


def name_in_key(puzzle: Puzzle, document: Document) -> str:
    """Return the words that tell a maze from the others of its handout: its pupil, its place, its title."""
    noun = document.spec.look.labels["maze"]
    ordinal = ordinal_of(puzzle, document)
    parts = (puzzle.pupil, ordinal and f"{noun} {ordinal}", fill_name(puzzle.title, puzzle.pupil))
    return " · ".join(part for part in parts if part) or f"{noun} {puzzle.number}"


def _fill_template(
    pages: PuzzlesByPage, run: range, measures: PageMeasures, context: PageContext
) -> HtmlPart:
    """Return the HTML of those pages of the key whose indexes are in `run`."""
    spec = context.document.spec
    em = measures.em
    small_print = " · ".join(filter(None, [spec.keys.footer, byline(spec), *context.credits]))
    size = context.text_type.size_as_set(SMALL_PRINT_PT)
    lines = context.text_type.line_count(small_print, measures.width, size)
    top = HEADING_HEIGHT_EMS * em + 1.3 * size * lines
    boxes = measures.slots(answers_per_page(context.document), top=top, gap=1.4 * em)
    heading = f"{spec.look.labels['key']} · {spec.title}"
    return context.fill_template(
        "print/key.html",
        measures,
        first_page=run.start + 1,
        section_lengths=[1] * len(run),
        heading=heading,
        heading_size=context.heading_type.line_size(heading, measures.width - 4 * em, 1.3 * em, 0.75 * em),
        small_print=small_print,
        sheets=[
            [(box, _answer_variables(box, puzzle, em, context)) for box, puzzle in zip(boxes, pages[index])]
            for index in run
        ],
        folios=range(run.start + 1, len(pages) + 1),
        pages=len(pages),
        sizes=SQUEEZES[0],
    )


def _answer_variables(box: Box, puzzle: Puzzle, em: float, context: PageContext) -> dict[str, object]:
    """Return what the template knows of one answer, whose maze lies between its name and its outcome."""
    maze = context.place_answer(puzzle)
    name = name_in_key(puzzle, context.document)

    # The code follows the name, spaced out and set apart.
    name_room = (
        box.width - context.text_type.size_as_set(CODE_PT) * context.text_type.width(puzzle.code) - 1.2 * em
    )
    name_size = context.heading_type.line_size(name, name_room, em, 0.72 * em)
    top = 1.6 * em
    if context.heading_type.width(name) * name_size > name_room + 0.01:
        top += (
            1.05 * name_size * context.heading_type.line_count(f"{name} {puzzle.code}", box.width, name_size)
        )

    outcome_size = context.text_type.size_as_set(0.8 * em)
    outcome_lines = context.text_type.lines(maze["outcome"], box.width, outcome_size)
    return maze | {
        "ordinal": ordinal_of(puzzle, context.document),
        "name": name,
        "layout": {
            "name_size": name_size,
            "image": Box(0, top, box.width, box.height - len(outcome_lines) * outcome_size / 0.8),
        },
    }
