"""Lays out what stands above a maze on a sheet of its own, as a browser prints it from the site."""

from pathlib import Path
from typing import NamedTuple

from mazebook.core import Box
from mazebook.draw import Label, Style, frame_of
from mazebook.draw.boxes.text import one_font_for, wrap_text
from mazebook.draw.typography.label_fonts import font_for_text
from mazebook.draw.typography.label_text import text_for_label
from mazebook.layout.display import ShownMaze

TITLE_PT = 20
TEXT_PT = 12
CAPTION_PT = 9
GAP_PT = 8
EXAMPLE_HEIGHT_PT = 62

LEADING = 1.3
EXAMPLE_SHARE = 0.42
"""The most of the page's width that the example takes."""
TEXT_SHARE = 0.25
"""The most of the page's height that one text takes. A longer one is set smaller."""


class SheetHeading(NamedTuple):
    """The words above a maze, and the worked example that goes with its rule."""

    title: str = ""
    story: str = ""
    story_ems: float = 1
    prompt: str = ""
    example: ShownMaze | None = None
    example_caption: str = ""


class HeadingLayout:
    """Where the parts of a heading lie, from the top of the room on a page down to `bottom`."""

    def __init__(self, heading: SheetHeading, room: Box, style: Style) -> None:
        self._room = room
        self._style = style
        self.labels: list[Label] = []
        self.example_box: Box | None = None
        self.bottom = room.top

        self._add_paragraph(heading.title, TITLE_PT, room.width, None)
        self._add_paragraph(heading.story, TEXT_PT * heading.story_ems, room.width, style.text_font)
        if heading.example:
            self._add_prompt_beside_example(heading, heading.example)
        else:
            self._add_paragraph(heading.prompt, TEXT_PT, room.width, style.text_font)

    def _add_prompt_beside_example(self, heading: SheetHeading, example: ShownMaze) -> None:
        font = example.style.text_font
        frame = frame_of(example.maze, example.style)
        scale = min(EXAMPLE_HEIGHT_PT / frame.height, EXAMPLE_SHARE * self._room.width / frame.width)
        left = self._room.right - scale * frame.width
        self.example_box = box = Box(left, self.bottom, self._room.right, self.bottom + scale * frame.height)

        size = max(CAPTION_PT, self._style.least_type)
        if caption := text_for_label(heading.example_caption, font):
            centre = box.at(0.5, 1)[0], box.bottom + LEADING * size / 2
            self.labels.append(Label(caption, centre, size, font=font))
        self._add_paragraph(heading.prompt, TEXT_PT, left - 2 * GAP_PT - self._room.left, font)
        self.bottom = max(self.bottom, box.bottom + LEADING * size + GAP_PT)

    def _add_paragraph(self, words: str, size: float, width: float, font: Path | None) -> None:
        """Add a paragraph. Without a font it is in the built-in one, if that has its letters."""
        if not text_for_label(words, font):
            font = self._style.text_font
        words = text_for_label(words, font)
        if not words:
            return
        font = one_font_for([words], font)
        size = max(size, self._style.least_type)
        while True:
            text = wrap_text(words, font, width / size)
            height = len(text.lines) * LEADING * size
            if text.width * size <= width and height <= TEXT_SHARE * self._room.height:
                break
            size *= 0.95
        for number, line in enumerate(text.lines):
            x = self._room.left + size * font_for_text(line, font).width_of(line) / 2
            y = self.bottom + (number + 0.5) * LEADING * size
            self.labels.append(Label(line, (x, y), size, font=font))
        self.bottom += height + GAP_PT
