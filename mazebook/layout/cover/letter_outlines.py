"""Turns words into the outlines of their letters, which can be bent and edged as type cannot."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.core import Run, Step, place_run
from mazebook.draw import Clipped, Drawing, Fill, Label, Mark, Placed
from mazebook.draw.typography.label_fonts import built_in_font_file, font_for_label
from mazebook.readers.font_files import BOLD, REGULAR, static_font


class Letter(NamedTuple):
    """One glyph of a line. Its lengths are in ems from its own start on the baseline, with y downward."""

    runs: tuple[Run, ...]  # A space has none.
    advance: float  # How far the next letter starts from this one.


def letters_of_line(text: str, font: Path, weight: int = BOLD) -> list[Letter]:
    """Return the letters of a line in one direction from left to right, kerned and joined by HarfBuzz."""
    import uharfbuzz

    shaper = _open_font(static_font(font, weight))
    buffer = uharfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    uharfbuzz.shape(shaper, buffer)
    scale = 1 / shaper.face.upem
    letters = []
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or ()):
        pen = _RunPen()
        shaper.draw_glyph_with_pen(glyph.codepoint, pen)
        offset = place.x_offset * scale, -place.y_offset * scale
        runs = tuple(place_run(tuple(run), scale, offset) for run in pen.runs)
        letters.append(Letter(runs, place.x_advance * scale))
    return letters


def without_type(drawing: Drawing) -> Drawing:
    """Return a drawing whose labels are mere shapes, so that they may be small, covered or cut off."""
    layers: dict[str, list[Mark]] = {
        name: list(map(outlined, marks)) for name, marks in drawing.layers.items()
    }
    return Drawing(drawing.frame, layers)


def outlined(mark: Mark) -> Mark:
    """Return a mark with each label in it turned into a shape."""
    if isinstance(mark, Clipped | Placed):
        return mark._replace(marks=list(map(outlined, mark.marks)))
    return _label_outline(mark) if isinstance(mark, Label) else mark


def _label_outline(label: Label) -> Fill:
    font = font_for_label(label)
    x, y = font.baseline_start(label)
    runs = []
    for letter in letters_of_line(label.text, font.file or built_in_font_file(), REGULAR):
        runs += [place_run(run, label.size, (x, y)) for run in letter.runs]
        x += letter.advance * label.size
    return Fill(runs, label.colour)


@lru_cache(maxsize=4)
def _open_font(data: bytes) -> Any:
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(data))


class _RunPen:
    """A pen, in the sense of fontTools, that gathers a glyph's runs and turns its y axis downward."""

    def __init__(self) -> None:
        self.runs: list[list[Step]] = []

    def moveTo(self, point: Step) -> None:  # noqa: N802
        self.runs.append([])
        self.curveTo(point)

    def curveTo(self, *points: Step) -> None:  # noqa: N802
        self.runs[-1].append(tuple(value for x, y in points for value in (x, -y)))

    lineTo = curveTo  # noqa: N815

    def qCurveTo(self, control: Step, end: Step) -> None:  # noqa: N802
        x, y = self.runs[-1][-1][-2:]
        handles = (((a + 2 * control[0]) / 3, (b + 2 * control[1]) / 3) for a, b in ((x, -y), end))
        self.curveTo(*handles, end)

    def closePath(self) -> None:  # noqa: N802
        self.runs[-1].append(self.runs[-1][0])
