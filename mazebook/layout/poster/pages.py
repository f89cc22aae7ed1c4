"""Places the maze and the words on each page of a poster, and paints any landscape behind them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import TRAIL, Box
from mazebook.draw import Style
from mazebook.draw.landscape import has_dark_top
from mazebook.layout import display
from mazebook.layout.build_context import BuildContext
from mazebook.layout.decoration.landscape import Setting, landscape_round
from mazebook.layout.handout.paging import page_numbers, part_ranges, puzzles_by_sheet
from mazebook.layout.laid_out_pages import HtmlPart, LaidOutPages
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import PageMeasures, poster_measures
from mazebook.layout.placed_art import ArtFrame, MazeArt
from mazebook.layout.poster.words import Block, PosterWords, height_of

MOST_WORDS_SHARE = 0.42
"""The words above and below a maze take at most this share of the page's height."""

COLUMN_SHARE = 0.34
"""On wide paper, the words may stand beside the maze in a column with this share of the width."""

LEAST_GAIN_BESIDE = 1.12
"""They do so if that makes the maze this many times as large."""

WIDE_RATIO = 1.25
CORNER_SHARE = 0.18
"""On paper that is so many times as wide as high, the logo has a corner with this share of the width."""

AIR_EMS = 0.7
"""The least room between the maze and any words."""

LAND_EMS = 1.6
"""The land that shows beside the words and beside a maze with walls."""


class Arrangement(NamedTuple):
    """The places on one page, from the top left of its margins."""

    blocks: list[tuple[Box, Block]]
    maze: Box


def lay_out_poster(
    document: Document, context: BuildContext, *, is_answer: bool = False, page: int = 0
) -> LaidOutPages:
    """Lay out a page for each of a poster's mazes, or for each answer: all of them, or the one `page`."""
    measures = poster_measures(document.spec)
    puzzles = document.puzzles

    def fill_template(run: range) -> HtmlPart:
        page_context = PageContext(document, context)
        posters = [_variables(puzzles[index], measures, page_context, is_answer) for index in run]
        return page_context.fill_template(
            "print/poster.html", measures, run.start + 1, [1] * len(run), posters=posters
        )

    numbers = page_numbers(puzzles_by_sheet(document))
    return LaidOutPages(
        [fill_template(run) for run in part_ranges(len(puzzles), page)],
        measures,
        puzzle_pages={} if is_answer else numbers,
        answer_pages=numbers if is_answer else {},
    )


def _variables(
    puzzle: Puzzle, measures: PageMeasures, context: PageContext, is_answer: bool
) -> dict[str, object]:
    """Return what the template knows of one page."""
    spec = context.document.spec
    landscape = None if is_answer else puzzle.landscape
    style = replace(display.paper_style(spec, puzzle, is_answer=is_answer), has_ground=not landscape)
    words = PosterWords(puzzle, context, measures.width, measures.em, is_answer)
    small_print = words.small_print()
    foot = measures.height - height_of(small_print)
    room = Box(0, 0, measures.width, foot - AIR_EMS * measures.em * bool(small_print))

    if landscape:
        arrangement, setting = _on_land(words, room)
        scenery = {"image": context.place(landscape_round(puzzle, style, setting)), "box": room}
    else:
        arrangement, scenery = _on_paper(words, room, style), None
    maze = context.place_answer(puzzle) if is_answer else context.place_puzzle(puzzle, style)
    return {
        "maze": maze | {"box": arrangement.maze},
        "blocks": arrangement.blocks,
        "small_print": list(_stacked(small_print, room, foot)),
        "scenery": scenery,
        "is_dark": bool(landscape and has_dark_top(landscape, is_black=spec.is_black)),
    }


def _on_paper(words: PosterWords, room: Box, style: Style) -> Arrangement:
    """Arrange the words above and below the maze or, if the maze gains much by that, beside it."""
    frame = ArtFrame.of(MazeArt(words.puzzle.maze, display.puzzle_view(words.puzzle), style))
    air = AIR_EMS * words.em
    maze_beside = room._replace(left=COLUMN_SHARE * room.width + 2 * air)
    corner, between = _logo_in_corner(words, room)
    before, after = between.within(MOST_WORDS_SHARE * room.height)
    top = max([height_of(before) + air * bool(before), *(box.bottom + air for box, _ in corner)])
    bottom = room.bottom - height_of(after) - 1.5 * air * bool(after)
    scale = frame.scale_to_fit(room.width, bottom - top)

    if frame.scale_to_fit(maze_beside.width, maze_beside.height) > LEAST_GAIN_BESIDE * scale:
        column = room._replace(right=COLUMN_SHARE * room.width)
        before, after = replace(words, width=column.width).within(0.9 * room.height)
        blocks = [*before[:-1], *(last._replace(gap=2 * air) for last in before[-1:]), *after]
        return Arrangement([*_stacked(blocks, column, (room.height - height_of(blocks)) / 2)], maze_beside)

    # The words close up on a maze that leaves some of its height unused.
    closer = 0.36 * (bottom - top - scale * frame.size[1])
    corner = [(box._replace(top=closer, bottom=closer + box.height), logo) for box, logo in corner]
    blocks_after = _stacked(after, room, room.bottom - height_of(after) - closer)
    return Arrangement(
        [*corner, *_stacked(before, room, closer), *blocks_after],
        Box(0, top + closer, room.right, bottom - closer),
    )


def _logo_in_corner(words: PosterWords, room: Box) -> tuple[list[tuple[Box, Block]], PosterWords]:
    """Return the logo in the top left corner of a wide room, and the words for the width that is left."""
    corner = CORNER_SHARE * room.width
    logos = replace(words, width=corner / 0.6).logo() if room.width > WIDE_RATIO * room.height else []
    if not logos:
        return [], replace(words, width=room.width)
    placed = _stacked(logos, room._replace(right=room.left + logos[0].width), room.top)
    width = room.width - 2 * (logos[0].width + words.em)
    return list(placed), replace(words, width=width, has_logo_above=False)


def _on_land(words: PosterWords, room: Box) -> tuple[Arrangement, Setting]:
    """Arrange all the words in the sky of a landscape that fills the room, and the maze below them."""
    land = LAND_EMS * words.em
    column = room.grown(-land)
    corner, between = _logo_in_corner(words, column._replace(top=0.7 * land))
    before, after = between.within(MOST_WORDS_SHARE * room.height)
    blocks = [*corner, *_stacked([*before, *after], column, 0.7 * land)]
    skyline = max((box.bottom + block.gap for box, block in blocks), default=2 * land)
    is_trail = words.puzzle.maze.recipe.grid == TRAIL
    maze = room._replace(top=skyline + land) if is_trail else column._replace(top=skyline)
    inked = [Box.centred(box.at(0.5, 0.5), _inked_width(block, words), box.height) for box, block in blocks]
    return Arrangement(blocks, maze), Setting(room, room, maze, skyline, inked)


def _inked_width(block: Block, words: PosterWords) -> float:
    """Return how wide a block is on the page, which for one short line is less than its column."""
    if block.kind not in ("title", "subtitle", "story", "prompt"):
        return block.width
    face = words.context.heading_type if block.kind == "title" else words.context.bold_type
    return min(block.width, block.size * face.width(str(block.content)))


def _stacked(blocks: Sequence[Block], column: Box, top: float) -> Iterator[tuple[Box, Block]]:
    """Yield each block with its box, one below the other in the middle of a column."""
    for block in blocks:
        left = column.left + (column.width - block.width) / 2
        yield Box(left, top, left + block.width, top + block.height), block
        top += block.height + block.gap
