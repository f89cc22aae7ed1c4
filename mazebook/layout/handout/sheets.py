"""Lays out a handout's sheets, in the largest type that leaves the mazes their room."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import Box
from mazebook.faults import refusal
from mazebook.layout.build_context import BuildContext
from mazebook.layout.fixes import more_room_on_page
from mazebook.layout.handout.paging import (
    PuzzlesByPage,
    ordinal_of,
    page_numbers,
    pages_per_booklet,
    part_ranges,
    puzzles_by_sheet,
    split_into_groups,
)
from mazebook.layout.handout.slips import SQUEEZES, Slip, SlipSizes, cut_lines, is_overfull
from mazebook.layout.laid_out_pages import HtmlPart, LaidOutPages
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import PageMeasures, handout_measures, key_measures
from mazebook.layout.placed_art import MazeArt
from mazebook.layout.text.credits import byline
from mazebook.layout.typesetter import Typesetter
from mazebook.spec.names import fill_name, prose_with_name
from mazebook.spec.specs import ChapterSpec


def lay_out_sheets(
    document: Document,
    context: BuildContext,
    typesetter: Typesetter,
    only: Sequence[Puzzle] = (),
    *,
    page: int = 0,
) -> LaidOutPages:
    """Lay out a handout's sheets in ever smaller type, until the typesetter finds that everything fits.

    With `only`, just those puzzles get sheets, to replace lost ones. With `page`, that sheet is laid out
    alone, in the largest type that suits it.
    """

    def fits(sheets: LaidOutPages) -> bool:
        trial = typesetter.try_pages(sheets)
        arts = (art for part in sheets.parts for art in part.art.values())
        puzzle_count = sum(isinstance(art, MazeArt) and art.role == "Puzzle" for art in arts)
        # Instructions that run past the foot of the page take the maze with them.
        return trial.words_fit and not (document.spec.body and trial.puzzle_count < puzzle_count)

    return next(filter(fits, sheets_in_shrinking_type(document, context, only, page=page)))


def sheets_in_shrinking_type(
    document: Document, context: BuildContext, only: Sequence[Puzzle] = (), *, page: int = 0
) -> Iterator[LaidOutPages]:
    """Yield the sheets in each size of type, for a typesetter to try. If none will do, refuse the handout."""
    spec = document.spec
    puzzles = list(only or document.puzzles)
    pages = split_into_groups(puzzles, spec.keys.per_page) if only else puzzles_by_sheet(document)
    is_booklet = spec.keys.booklet and not only and len(pages[0]) <= len(puzzles)
    sheets = _Sheets(document, context, handout_measures(spec), pages, is_booklet)
    runs = part_ranges(len(pages), page)

    for squeeze, usual_sizes in enumerate(SQUEEZES):
        sizes = usual_sizes.raised_to(spec.min_font_size_pt)
        # Narrow columns of many words take seconds to set. A project's own templates may find room for them.
        if not context.templates.own and is_overfull(
            sheets.boxes[0], puzzles, sizes, PageContext(document, context)
        ):
            continue
        yield LaidOutPages(
            [sheets.fill_template(run, squeeze, sizes) for run in runs],
            sheets.measures,
            puzzle_pages=page_numbers(pages),
            scenes={number: own[0].scene for number, own in enumerate(pages, 1) if own[0].scene},
        )

    in_type = " in large print" if spec.min_font_size_pt else ", even in small type"
    remedy = "shorten the instructions and the title" + (
        ", or lower `per_page`" if spec.keys.per_page > 1 else ""
    )
    raise refusal(
        spec.where("per_page"),
        f"the words leave no room for the maze{in_type}; {remedy}",
        more_room_on_page(spec),
    )


@dataclass
class _Sheets:
    """The sheets of a handout, with all that is the same in every size of type."""

    document: Document
    context: BuildContext
    measures: PageMeasures
    pages: PuzzlesByPage
    is_booklet: bool

    @cached_property
    def boxes(self) -> list[Box]:
        """The box of each slip on a sheet. The gaps leave each slip a margin once it is cut out."""
        per_page = self.document.spec.keys.per_page
        return self.measures.slots(
            per_page, gap=key_measures(self.document.spec).text.top * (2 if per_page < 4 else 1.2)
        )

    def fill_template(self, run: range, squeeze: int, sizes: SlipSizes) -> HtmlPart:
        """Return the HTML of the sheets whose indexes are in `run`, at one step of `SQUEEZES`."""
        context = PageContext(self.document, self.context)
        sheets = [
            [
                (
                    box,
                    self._slip_variables(box, puzzle, sizes, context)
                    | self._booklet_variables(index, puzzle),
                )
                for box, puzzle in zip(self.boxes, self.pages[index])
            ]
            for index in run
        ]
        return context.fill_template(
            "print/handout.html",
            self.measures,
            first_page=run.start + 1,
            section_lengths=[1] * len(run),
            boxes=self.boxes,
            byline=byline(self.document.spec),
            cuts=cut_lines(self.boxes),
            sheets=sheets,
            squeeze=squeeze,
            sizes=sizes,
        )

    def _slip_variables(
        self, box: Box, puzzle: Puzzle, sizes: SlipSizes, context: PageContext
    ) -> dict[str, object]:
        chapter = self._chapter_by_maze[puzzle.number]
        spec = self.document.spec
        slip = Slip(box, puzzle, sizes, context)
        maze = context.place_puzzle(puzzle, slip.style)
        words = {
            "heading": spec.title,
            "subheading": spec.keys.subtitle,
            "title": puzzle.title or chapter.title,
            "subtitle": chapter.keys.subtitle if chapter.slug else "",
            "story": maze["story"],
            "footer": spec.keys.footer,
        }
        texts = (prose_with_name(body, puzzle.pupil) for body in (spec.body, chapter.body))
        return (
            maze
            | {key: fill_name(text, puzzle.pupil) for key, text in words.items()}
            | {
                "ordinal": ordinal_of(puzzle, self.document),
                "instructions": Markup().join(map(context.prose_html, texts)),
                "layout": slip.lay_out(maze["aspect"]),
            }
        )

    def _booklet_variables(self, index: int, puzzle: Puzzle) -> dict[str, object]:
        """Give a page's last slip the page number, and only a pupil's first the lines for name and date."""
        if not self.is_booklet:
            return {}
        page = self.pages[index]
        index_in_booklet = index % (pages_per_booklet(self.document.spec) or len(self.pages))
        previous_page = self.pages[index - 1] if index_in_booklet else []
        earlier = previous_page + page[: page.index(puzzle)]
        return {
            "folio": index_in_booklet + 1 if puzzle is page[-1] else None,
            "is_continued": bool(earlier) and earlier[-1].pupil == puzzle.pupil,
        }

    @cached_property
    def _chapter_by_maze(self) -> dict[int, ChapterSpec]:
        return {
            puzzle.number: chapter.spec for chapter in self.document.chapters for puzzle in chapter.puzzles
        }
