"""Puts other words into a line that WeasyPrint has laid out, where nothing outside the line can move."""

import re
from collections.abc import Mapping
from copy import copy
from typing import Any, NamedTuple

from mazebook.pdf.typesetting.layout_boxes import Branch, branches, is_a, is_length, is_painted
from mazebook.system import libraries

SPACES = " \t\n\r\f"
PLAIN = re.compile(r"( ?[!-~\xa0-\xac\xae-\u052f\u1e00-\u1fff\u2002-\u200a\u2010-\u2027])+")
"""Words that run from the left, with single spaces and no hint of where to break."""
ALIGNMENTS = {"start": 0, "left": 0, "center": 0.5, "end": 1, "right": 1}
SPARE = 0.5  # In pixels. A line that comes nearer than this to filling its box might have been broken.


class MisfitError(Exception):
    """Only a layout of its own can tell what this page looks like."""


class Size(NamedTuple):
    width: float
    height: float
    baseline: int


class Line:
    def __init__(self, branch: Branch) -> None:
        """From the page down to any text in the line."""
        depth = max(depth for depth, box in enumerate(branch) if is_a(box, "LineBox"))
        block, line = branch[depth - 1 : depth + 1]
        inside = [below[-1] for below in branches(line)][1:]
        style, self._room = line.style, block.width - line.width - SPARE
        if not (
            all(box.style["direction"] == "ltr" for box in (line, *inside))
            and style["text_align_all"] in ALIGNMENTS
            and style["text_align_last"] in ("auto", style["text_align_all"])
            and (line.text_overflow, line.block_ellipsis) == ("clip", "none")
            and self._room > 0
            and all(map(_ends_with_a_break, block.children[:-1]))
            and all(map(_is_bare_text, inside))
            and all(map(_keeps_its_width, branch[1:depth], branch))
        ):
            raise MisfitError
        self._alignment = ALIGNMENTS[style["text_align_all"]]
        self._runs = [_Run(box) for box in inside if is_a(box, "TextBox") and box.text]

    @staticmethod
    def shows(box: Any, words: str) -> bool:
        return bool(box.text.strip(SPACES) == _transformed(box, words))

    def with_words(self, words: Mapping[int, str]) -> dict[int, Any]:
        """Both by the id of the model's box. The boxes that come back are good until the next call."""
        growths = [run.take(words.get(id(run.model))) for run in self._runs]
        if sum(growths) >= self._room:
            raise MisfitError
        shift, boxes = -self._alignment * sum(growths), {}
        for run, growth in zip(self._runs, growths):
            run.box.position_x = run.model.position_x + shift
            shift += growth
            boxes[id(run.model)] = run.box
        return boxes


class _Run:
    """Text in one style. It keeps its Pango layout, which is slower to make than to fill."""

    def __init__(self, model: Any) -> None:
        self._breaking = libraries.weasyprint().text.line_break
        self.model, self.box = model, copy(model)
        self.box.pango_layout = self._breaking.Layout(model.style)
        self._size = self._filled(model.text)
        if abs(self._size.width - model.width) > 0.001 or not PLAIN.fullmatch(model.text.strip(" ") or "."):
            raise MisfitError

    def take(self, words: str | None) -> float:
        """Gives by how much it is now wider than the model's."""
        if words and not PLAIN.fullmatch(words):
            raise MisfitError
        old = self.model.text
        size = self._filled(old.replace(old.strip(SPACES), _transformed(self.model, words)) if words else old)
        if size[1:] != self._size[1:]:  # As with a letter from another font.
            raise MisfitError
        return size.width - self._size.width

    def _filled(self, text: str) -> Size:
        layout, self.box.text = self.box.pango_layout, text
        layout.set_text(text)
        width, height = self._breaking.line_size(layout.get_first_line()[0], self.model.style)
        return Size(width, height, self._breaking.pango.pango_layout_get_baseline(layout.layout))


def _transformed(box: Any, words: str) -> str:
    if (case := box.style["text_transform"]) not in ("none", "uppercase"):
        raise MisfitError
    return words.upper() if case == "uppercase" else words


def _ends_with_a_break(line: Any) -> bool:
    return bool(line.children and line.children[-1].element_tag == "br")


def _is_bare_text(box: Any) -> bool:
    """With nothing painted or linked along its length."""
    style = box.style
    if is_a(box, "TextBox"):
        return bool(style["text_decoration_line"] == "none" and not style["word_spacing"])
    return is_a(box, "InlineBox") and not is_painted(box) and box.element_tag != "a"


def _keeps_its_width(box: Any, parent: Any) -> bool:
    """Whatever its text, so long as that fits on its lines."""
    style, outer = box.style, parent.style
    if not is_a(box, "MarginBox") and not set(style["display"]) <= {"block", "flow", "flow-root", "flex"}:
        return False
    if is_a(parent, "FlexContainerBox") and style["position"] != "absolute":
        if outer["flex_direction"].startswith("row"):
            # WeasyPrint takes such a box's height from a trial at another width.
            return is_length(style["width"]) and style["white_space"] == "nowrap"
        is_stretched = outer["align_items"] == ("normal",) and style["align_self"] == ("auto",)
        if not is_stretched or outer["flex_wrap"] != "nowrap":
            return False
    is_in_flow = style["position"] != "absolute" and not is_a(box, "MarginBox")
    return is_length(style["width"]) or (style["width"] == "auto" and is_in_flow)
