"""Sets a handout's key."""

from mazebook.compose.documents import Document, Puzzle
from mazebook.core.geometry import Box
from mazebook.layout.build_context import BuildContext
from mazebook.layout.handout.paging import (
    answers_per_page,
    ordinal_of,
    page_numbers,
    part_ranges,
    puzzles_by_key_page,
)
from mazebook.layout.handout.slips import SQUEEZES
from mazebook.layout.jobs import Job
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import handout_measures
from mazebook.layout.text.copyright_notice import byline
from mazebook.layout.text.fitting import Type
from mazebook.layout.text.printed_text import printed_credits
from mazebook.pdf.parts import Pages, set_pages

KEY_HEADING = 3  # In ems.
CREDIT_TYPE = 6  # As in print/handout.css.


def set_key(document: Document, context: BuildContext, *, page: int = 0) -> Pages:
    """With `page`, that one is set alone."""
    spec, measures = document.spec, handout_measures(document.spec)
    pages, per_page, em = puzzles_by_key_page(document), answers_per_page(document), measures.em
    size = max(CREDIT_TYPE, spec.least_type)
    small_print = " · ".join(filter(None, [byline(spec), *printed_credits(spec)]))
    lines = Type(spec.look.font, 400).line_count(small_print, measures.width, size) if small_print else 0
    boxes = measures.slots(per_page, top=KEY_HEADING * em + 1.3 * size * lines, gap=1.4 * em)

    def job(run: range) -> Job:
        page_context = PageContext(document, context)
        sheets = [
            [(box, _key_answer(box, puzzle, em, page_context)) for box, puzzle in zip(boxes, pages[at])]
            for at in run
        ]
        heading = f"{spec.look.labels['key']} · {spec.title}"
        size = page_context.heading_type.line_size(heading, measures.width - 4 * em, 1.3 * em, 0.75 * em)
        return page_context.job(
            "print/key.html",
            measures,
            run.start + 1,
            [1] * len(run),
            heading=heading,
            heading_size=size,
            small_print=small_print,
            sheets=sheets,
            folios=range(run.start + 1, len(pages) + 1),
            pages=len(pages),
            sizes=SQUEEZES[0],
        )

    runs = part_ranges(len(pages), page)
    parts = set_pages([job(run) for run in runs], sum(map(len, runs)), document, context)
    return Pages(parts, measures, answer_pages=page_numbers(pages), first=page or 1)


def _key_answer(box: Box, puzzle: Puzzle, em: float, context: PageContext) -> dict[str, object]:
    maze, noun = context.answer(puzzle), context.document.spec.look.labels["maze"]
    ordinal = ordinal_of(puzzle, context.document)
    parts = (puzzle.pupil, ordinal and f"{noun} {ordinal}", puzzle.title)
    name = " · ".join(part for part in parts if part) or f"{noun} {puzzle.number}"
    # The code follows the name, in 9 pt, spaced out and set apart.
    room = box.width - context.text_type.as_set(9) * context.text_type.width(puzzle.code) - 1.2 * em
    small = context.text_type.as_set(0.8 * em)
    below = len(context.text_type.lines(maze["outcome"], box.width, small)) * small / 0.8
    size = context.heading_type.line_size(name, room, em, 0.72 * em)
    more_lines = context.heading_type.line_count(f"{name} {puzzle.code}", box.width, size)
    more_lines *= context.heading_type.width(name) * size > room + 0.01
    layout = {
        "name_size": size,
        "image": Box(0, 1.6 * em + 1.05 * size * more_lines, box.width, box.height - below),
    }
    return maze | {"ordinal": ordinal, "name": name, "layout": layout}
