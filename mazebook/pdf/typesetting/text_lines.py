"""Puts other words into a line that WeasyPrint has laid out, where nothing outside the line can move.

The line belongs to a model page: one that was laid out in full, and from which similar pages are painted.
"""

import re
from collections.abc import Mapping
from copy import copy
from typing import Any

from mazebook.pdf.typesetting.layout_boxes import BoxPath, box_paths, is_a, is_length, is_painted
from mazebook.system import libraries

SPACES = " \t\n\r\f"
PLAIN_WORDS = re.compile(r"( ?[!-~\xa0-\xac\xae-\u052f\u1e00-\u1fff\u2002-\u200a\u2010-\u2027])+")
"""Words that run from the left, with single spaces and no hint of where to break."""
LEFTWARD_SHARE = {"start": 0, "left": 0, "center": 0.5, "end": 1, "right": 1}
"""For each `text-align`, the share of a line's growth by which its start moves to the left."""
SPARE_PIXELS = 0.5
"""A line that comes nearer than this to filling its box might have been broken."""


class MisfitError(Exception):
    """A page cannot be painted from its model: only a layout of its own can tell what it looks like."""


class RefillableLine:
    """A line on a model page whose words can be replaced. An unsuitable line raises `MisfitError`."""

    def __init__(self, path: BoxPath) -> None:
        """Take the line that lies on a path from the page down to any of the line's text."""
        depth = max(depth for depth, box in enumerate(path) if is_a(box, "LineBox"))
        block, line = path[depth - 1 : depth + 1]
        inside = [below[-1] for below in box_paths(line)][1:]
        self._room = block.width - line.width - SPARE_PIXELS
        if not (
            all(box.style["direction"] == "ltr" for box in (line, *inside))
            and line.style["text_align_all"] in LEFTWARD_SHARE
            and line.style["text_align_last"] in ("auto", line.style["text_align_all"])
            and (line.text_overflow, line.block_ellipsis) == ("clip", "none")
            and self._room > 0
            # An earlier line that was wrapped could take back a shorter word.
            and all(
                other.children and other.children[-1].element_tag == "br" for other in block.children[:-1]
            )
            and all(map(_is_bare_text, inside))
            and all(map(_keeps_its_width, path[1:depth], path))
        ):
            raise MisfitError
        self._leftward_share = LEFTWARD_SHARE[line.style["text_align_all"]]
        self._runs = [_TextRun(box) for box in inside if is_a(box, "TextBox") and box.text]

    def refill(self, words: Mapping[int, str]) -> dict[int, Any]:
        """Return the line's boxes with new words in some. Both are keyed by the id of the model's box.

        The boxes are used again, so they are good only until the next call.
        """
        growths = [run.refill(words.get(id(run.model))) for run in self._runs]
        if sum(growths) >= self._room:
            raise MisfitError
        shift = -self._leftward_share * sum(growths)
        for run, growth in zip(self._runs, growths):
            run.box.position_x = run.model.position_x + shift
            shift += growth
        return {id(run.model): run.box for run in self._runs}


class _TextRun:
    """Text in one style within a line. It keeps its Pango layout, which is slower to make than to fill."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.box = copy(model)
        self.box.pango_layout = libraries.weasyprint().text.line_break.Layout(model.style)
        self._width, self._height_and_baseline = self._set_text(model.text)
        if abs(self._width - model.width) > 0.001 or not PLAIN_WORDS.fullmatch(model.text.strip(" ") or "."):
            raise MisfitError

    def refill(self, words: str | None) -> float:
        """Put in new words, or the model's for None, and return by how much they are wider than those."""
        text = self.model.text
        if words:
            if not PLAIN_WORDS.fullmatch(words):
                raise MisfitError
            text = text.replace(text.strip(SPACES), _apply_text_transform(self.model, words))
        width, height_and_baseline = self._set_text(text)
        if height_and_baseline != self._height_and_baseline:  # As with a letter from another font.
            raise MisfitError
        return width - self._width

    def _set_text(self, text: str) -> tuple[float, tuple[float, int]]:
        """Put a text into the box, and return its width, and its height and baseline."""
        line_break = libraries.weasyprint().text.line_break
        self.box.text = text
        self.box.pango_layout.set_text(text)
        width, height = line_break.line_size(self.box.pango_layout.get_first_line()[0], self.model.style)
        return width, (height, line_break.pango.pango_layout_get_baseline(self.box.pango_layout.layout))


def shows_words(box: Any, words: str) -> bool:
    """Return whether a box of text shows the whole of these words, and no others."""
    return bool(box.text.strip(SPACES) == _apply_text_transform(box, words))


def _apply_text_transform(box: Any, words: str) -> str:
    if box.style["text_transform"] not in ("none", "uppercase"):
        raise MisfitError
    return words.upper() if box.style["text_transform"] == "uppercase" else words


def _is_bare_text(box: Any) -> bool:
    """Return whether a box in a line is text with nothing painted or linked along its length."""
    if is_a(box, "TextBox"):
        return bool(box.style["text_decoration_line"] == "none" and not box.style["word_spacing"])
    return is_a(box, "InlineBox") and not is_painted(box) and box.element_tag != "a"


def _keeps_its_width(box: Any, parent: Any) -> bool:
    """Return whether a box is as wide whatever its text, so long as that text fits on its lines."""
    style = box.style
    if not is_a(box, "MarginBox") and not set(style["display"]) <= {"block", "flow", "flow-root", "flex"}:
        return False
    if is_a(parent, "FlexContainerBox") and style["position"] != "absolute":
        if parent.style["flex_direction"].startswith("row"):
            # WeasyPrint takes such a box's height from a trial at another width.
            return is_length(style["width"]) and style["white_space"] == "nowrap"
        is_stretched = parent.style["align_items"] == ("normal",) and style["align_self"] == ("auto",)
        if not is_stretched or parent.style["flex_wrap"] != "nowrap":
            return False
    is_in_flow = style["position"] != "absolute" and not is_a(box, "MarginBox")
    return is_length(style["width"]) or (style["width"] == "auto" and is_in_flow)
