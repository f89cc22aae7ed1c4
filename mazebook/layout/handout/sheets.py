"""Sets a handout's sheets, in the largest type that leaves the mazes their room."""

from collections.abc import Sequence

from mazebook.compose.documents import Document, Puzzle
from mazebook.core.geometry import Box
from mazebook.faults import refusal
from mazebook.layout.build_context import BuildContext
from mazebook.layout.handout.paging import (
    batched,
    ordinal_of,
    page_numbers,
    pages_per_booklet,
    part_ranges,
    puzzles_by_sheet,
)
from mazebook.layout.handout.slips import SQUEEZES, cut_lines, is_overfull, slip_layout
from mazebook.layout.jobs import Job
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import handout_measures
from mazebook.layout.text.copyright_notice import byline
from mazebook.pdf.parts import Pages, set_pages


def set_sheets(
    document: Document, context: BuildContext, only: Sequence[Puzzle] = (), *, page: int = 0
) -> Pages:
    """`only` is for lost sheets. With `page`, that one is set alone, in the largest type that suits it."""
    spec, measures = document.spec, handout_measures(document.spec)
    puzzles, per_page = list(only or document.puzzles), spec.keys.per_page
    pages = batched(puzzles, per_page) if only else puzzles_by_sheet(document)
    runs = part_ranges(len(pages), page)
    due = [pages[at] for run in runs for at in run]
    chapters = {puzzle.number: chapter.spec for chapter in document.chapters for puzzle in chapter.puzzles}
    # Twice the margin, so that every part has it all round once it is cut out.
    boxes = measures.slots(per_page, gap=measures.text.top * (2 if per_page < 4 else 1.2))

    is_booklet = spec.keys.booklet and not only and len(pages[0]) <= len(puzzles)
    length = pages_per_booklet(spec) or len(pages)

    squeezes = [sizes.raised(measures.least_type) for sizes in SQUEEZES]

    def job(run: range, squeeze: int) -> Job:
        page_context, sizes = PageContext(document, context), squeezes[squeeze]

        def slip(box: Box, puzzle: Puzzle) -> dict[str, object]:
            chapter, maze = chapters[puzzle.number], page_context.puzzle(puzzle)
            return maze | {
                "title": puzzle.title or chapter.title,
                "subtitle": chapter.keys.subtitle if chapter.slug else "",
                "ordinal": ordinal_of(puzzle, document),
                "instructions": page_context.prose(spec.body) + page_context.prose(chapter.body),
                "layout": slip_layout(box, puzzle, maze["aspect"], sizes, page_context),
            }

        sheets = [
            [
                (box, slip(box, puzzle) | (_in_booklet(pages, at, puzzle, length) if is_booklet else {}))
                for box, puzzle in zip(boxes, pages[at])
            ]
            for at in run
        ]
        return page_context.job(
            "print/handout.html",
            measures,
            run.start + 1,
            [1] * len(run),
            boxes=boxes,
            byline=byline(spec),
            cuts=cut_lines(boxes),
            sheets=sheets,
            squeeze=squeeze,
            sizes=sizes,
        )

    for squeeze, sizes in enumerate(squeezes):
        # Narrow columns of many words take seconds to set. A project's own templates may find room for them.
        if not context.templates.own and is_overfull(
            boxes[0], puzzles, sizes, PageContext(document, context)
        ):
            continue
        parts = set_pages([job(run, squeeze) for run in runs], len(due), document, context)
        result = Pages(parts, measures, puzzle_pages=page_numbers(pages), first=page or 1)
        # Words that run past the foot of the page take the maze with them.
        shown = sum(placement.role == "Puzzle" for placement in result.placements)
        is_lost = result.missing or (spec.body and shown < sum(map(len, due)))
        if not is_lost and not result.overflows:
            return result
    remedy = "shorten the instructions and the title" + (", or lower `per_page`" if per_page > 1 else "")
    problem = "the words leave no room for the maze" + (
        " in large print" if measures.least_type else ", even in small type"
    )
    raise refusal(spec.where("per_page"), f"{problem}; {remedy}")


def _in_booklet(pages: list[list[Puzzle]], at: int, puzzle: Puzzle, length: int) -> dict[str, object]:
    """A page's last maze has its number, and a pupil's first has the lines for name and date."""
    page = pages[at]
    before = [*(pages[at - 1] if at % length else []), *page[: page.index(puzzle)]]
    return {
        "folio": at % length + 1 if puzzle is page[-1] else None,
        "is_continued": bool(before) and before[-1].pupil == puzzle.pupil,
    }
