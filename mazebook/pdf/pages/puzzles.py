"""A page of puzzles. All on it is placed here: on a hundred pages, flexible boxes set far more slowly."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from textwrap import shorten
from typing import Any

from mazebook.compose.documents import Puzzle
from mazebook.core.geometry import Box
from mazebook.pdf.jobs import Backing, MazeArt
from mazebook.pdf.page_context import PageContext
from mazebook.pdf.pages.page import Book, Page, Variables
from mazebook.pdf.pages.turning import is_turned
from mazebook.pdf.parts import Bookmark
from mazebook.pdf.scenery import maze_room, scenery
from mazebook.pdf.worked_example import WorkedExample
from mazebook.presentation import display
from mazebook.spec.faults import refusal
from mazebook.spec.specs import DocumentSpec

QR_SIDE = 46
EXAMPLE_WIDTH, EXAMPLE_HEIGHT = 0.5, 0.25  # Its most, as shares of a slot.
MOST_WITH_SCENERY, STORY_SHARE = 2, 0.25
"""Mazes on a page; and the height of its slot past which a story's type shrinks, or it is warned of."""
METER, LEVEL, PROMPT, NOTE, BLANK, WORD_GAP = 6.5, 0.8, 0.92, 0.76, 1.8, 1.2
"""In ems, as the style sheets have them: the level's width, three sizes of type, and the blanks to fill."""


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
        spec, slots, explained = book.document.spec, [], set()
        for box, puzzle in zip(book.measures.slots(spec.keys.per_page), book.puzzles_of(self)):
            turned = is_turned(puzzle, book)
            maze = context.puzzle(puzzle, replace(display.paper_style(spec, puzzle), is_turned=turned))
            most = box.width * EXAMPLE_WIDTH, box.height * EXAMPLE_HEIGHT
            is_new = puzzle.kind.tag not in explained  # Once on a page is enough.
            example = context.example(puzzle, book.measures.em, *most) if is_new else None
            explained.add(puzzle.kind.tag)
            layout = _layout(puzzle, box, book.measures.em, context, example, has_qr=bool(maze["qr"]))
            if puzzle.scene and spec.keys.per_page <= MOST_WITH_SCENERY:
                style, room = replace(display.paper_style(spec, puzzle), is_turned=turned), layout["image"]
                art = MazeArt(puzzle.maze, display.puzzle_view(puzzle), style)
                above = maze_room(puzzle, style, room)
                draw = partial(scenery, puzzle.scene, puzzle.number, art, above, room)
                maze["scenery"] = context.place(Backing(room, puzzle.number, draw))
                layout = {**layout, "room": room, "image": above}
            slots.append((box, maze | {"layout": layout}))
        return {"head": spec.chapters[self.chapter].title or spec.title, "slots": slots}

    def add_bookmarks(self, book: Book, marks: list[Bookmark]) -> None:
        spec = book.document.spec
        names = (display.name_of(puzzle, spec.look.labels) for puzzle in book.puzzles_of(self))
        parent = marks[-1].children if spec.chapters[self.chapter].slug else marks
        parent += [Bookmark(name, self.page, []) for name in names]


def _story(puzzle: Puzzle, box: Box, em: float, context: PageContext) -> tuple[float, float]:
    """The size of its type, and the height that it takes."""
    spec = context.document.spec
    story, face = display.story_of(spec, puzzle), replace(context.bold_type, leading=1.3)
    if not story:
        return em, 0
    size = face.size_within(
        story, box.width, STORY_SHARE * box.height, display.story_ems(spec, puzzle) * em, em
    )
    height = face.line_count(story, box.width, size) * size * face.leading + 0.5 * em
    if height > 2 * STORY_SHARE * box.height:
        problem = f"the story of maze {puzzle.number} leaves it no room"
        raise refusal(puzzle.where, f"{problem}; shorten it, set `story: none`, or lower `per_page`")
    if height - 0.5 * em > STORY_SHARE * box.height:
        # By its words and not its maze's number, so that a story shared by many is named once.
        opening = shorten(story, 36, placeholder="…")
        problem = f'the story "{opening}" takes {height / box.height:.0%} of the room for its maze'
        remedy = "lower `per_page`" if spec.keys.per_page > 1 else "use larger `paper`"
        context.context.faults.warn(puzzle.where, f"{problem}; shorten it, or {remedy}")
    return size, height


def _prompt(
    puzzle: Puzzle, room: Box, em: float, context: PageContext, example: WorkedExample | None
) -> tuple[dict[str, Any], float]:
    """Where the prompt and its example stand, and the top of what is left for the maze."""
    look, size = context.document.spec.look, context.heading_type.as_set(PROMPT * em)
    caption = context.text_type.as_set(NOTE * em)
    column = max(example.width, caption * context.text_type.width(look.labels["example"])) if example else 0
    width = room.width - column - bool(example) * em
    # Measured in bold, which a theme may choose.
    words = (
        1.2 * len(context.bold_type.lines(puzzle.kind.prompt(look.say), width, PROMPT * em)) * size / PROMPT
    )
    height = max(words, 0.4 * em + example.height + 1.25 * caption if example else 0)
    layout = {
        "prompt_top": room.top + (height - words) / 2,
        "prompt_width": width,
        "example": example,
        "example_top": room.top + 0.4 * em,
        "example_width": column,
    }
    return layout, room.top + height + 0.5 * bool(height) * em


def _layout(
    puzzle: Puzzle, box: Box, em: float, context: PageContext, example: WorkedExample | None, *, has_qr: bool
) -> dict[str, Any]:
    """The words take the room that they need, and the maze has the rest."""
    spec, face = context.document.spec, context.heading_type
    labels, most = spec.look.labels, (1.9 if spec.keys.per_page == 1 else 1.25) * em
    name = f"{labels['maze']} {puzzle.number}  {puzzle.title}".strip()
    meter = min(METER * em, 0.4 * box.width)
    name_width = box.width - meter - 0.5 * em
    name_size = face.line_size(name, name_width - 0.5 * em, most, 0.78 * em)
    first_line = most * face.leading + 0.5 * em
    name_lines = face.line_count(name, name_width - 0.49 * em, name_size)
    head = max(first_line, name_lines * name_size * face.leading + 0.5 * em)

    story_top, (story_size, story_height) = head, _story(puzzle, box, em, context)
    head += story_height

    prompt, above = _prompt(puzzle, Box(0, head, box.width, box.height), em, context, example)

    filled = sum(BLANK * letters + WORD_GAP for letters in puzzle.kind.blanks) * em / box.width
    rows = ceil(filled if filled < 1 else 1.3 * filled)  # Words stay whole, so no row is quite full.
    note = f"{labels['answer_on_page']} 000 · {puzzle.code}"
    note_lines = context.text_type.line_count(note, max(em, box.width - (QR_SIDE + 4) * has_qr), NOTE * em)
    foot = max(0.45 * em + 1.25 * note_lines * face.as_set(NOTE * em), QR_SIDE * has_qr + 5)
    below = foot + (2.1 * rows + 0.6 * bool(rows)) * em
    return prompt | {
        "name_size": name_size,
        "name_width": name_width,
        "level_top": first_line - 1.3 * em - 1.5 * face.as_set(LEVEL * em),
        "meter_top": first_line - 1.3 * em,
        "meter_width": meter,
        "story_top": story_top,
        "story_size": story_size,
        "image": Box(0, above, box.width, box.height - below),
        "blanks_bottom": foot + 0.4 * em,
        "qr_width": QR_SIDE,
    }
