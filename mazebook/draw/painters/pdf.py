"""Paints a drawing as PDF operators, in the grid's coordinates."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from math import cos, radians, sin

from mazebook.core import Box, Run, arc_as_curve
from mazebook.draw.colours import channels
from mazebook.draw.drawing import (
    Background,
    Clipped,
    Drawing,
    Fill,
    Label,
    Mark,
    Motif,
    Placed,
    Stamp,
    Stroke,
    UserPicture,
)
from mazebook.draw.painters.images import EncodedImage, background_image, cut_out_image
from mazebook.draw.painters.notation import format_matrix, format_number, outlined_fills
from mazebook.draw.typography.label_fonts import LabelFont, font_for_label

MOVE_FORMAT = "%.1f %.1f m"
STEP_FORMATS = {2: "%.1f %.1f l", 6: "%.1f %.1f %.1f %.1f %.1f %.1f c"}
FONT_RESOURCE = "Labels"
"""The name by which the operators refer to a font. The font's key follows it."""


@dataclass
class PdfPainter:
    """Turns drawings into PDF operators, and notes the letters and pictures that the PDF must embed."""

    characters: dict[LabelFont, set[str]] = field(default_factory=dict)
    images: dict[str, EncodedImage] = field(default_factory=dict)  # By name.
    motifs: dict[str, str] = field(default_factory=dict)  # The operators of each, by its name.

    def paint(self, drawing: Drawing) -> str:
        """Return a drawing's operators. Each layer is named, so that preflight can tell walls from routes."""
        layers = {
            name: "\n".join(map(self.paint_mark, marks)) for name, marks in drawing.layers.items() if marks
        }
        return "\n".join(f"/{name.title()} BMC\n{operators}\nEMC" for name, operators in layers.items())

    def merge_resources(self, other: "PdfPainter") -> None:
        """Add the letters and pictures that another painter has noted to this painter's own."""
        for font, characters in other.characters.items():
            self.characters.setdefault(font, set()).update(characters)
        self.images |= other.images
        self.motifs |= other.motifs

    def paint_mark(self, mark: Mark) -> str:
        """Return the operators that paint one mark."""
        match mark:
            case Fill(runs, colour, spread):
                path = " ".join(map(_closed_path, runs))
                if spread:
                    return f"{_fill_colour(colour)}{_pen(colour, spread)} 1 j {path} B"
                return f"{_fill_colour(colour)}{path} f"
            case Stroke(runs, colour, width, rounded, dashes):
                pen = f"{_pen(colour, width)} {'1 J 1 j' if rounded else '2 J 0 j'}"
                path = " ".join(map(_path, runs))
                return f"{pen} [{_numbers(*dashes)}] 0 d {path} S [] 0 d" if dashes else f"{pen} {path} S"
            case Label(text, _, size, colour):
                font = font_for_label(mark)
                self.characters.setdefault(font, set()).update(text)
                glyphs = "".join(f"{font.glyph(character).number:04x}" for character in text)
                return (
                    f"{_fill_colour(colour)}BT /{FONT_RESOURCE}{font.key} {size + 0.005:.2f} Tf "
                    f"1 0 0 -1 {_numbers(*font.baseline_start(mark))} Tm <{glyphs}> Tj ET"
                )
            case Stamp(motif, _, line_width):
                self.motifs[motif.name] = _motif_operators(motif)
                pen = f"{line_width / mark.zoom + 0.005:.2f} w"  # The motif's strokes inherit it.
                return f"/{motif.name} BMC q {format_matrix(mark)} cm {pen} /{motif.name} Do Q EMC"
            case UserPicture(_, box):
                image = cut_out_image(mark)
                return self._paint_image(image, image.box_in(box, covers=False))
            case Background(_, box):
                image = background_image(mark)
                whole = self._paint_image(image, image.box_in(box, covers=True))
                return f"q {_closed_path(box.corners)} W n\n{whole}\nQ"
            case Placed(marks, scale, (x, y), degrees):
                a, b = scale * cos(radians(degrees)), scale * sin(radians(degrees))
                placing = f"q {a:z.7f} {b:z.7f} {-b:z.7f} {a:z.7f} {x:z.2f} {y:z.2f} cm"
                return "\n".join([placing, *map(self.paint_mark, marks), "Q"])
            case Clipped(runs, marks):
                clip = f"q {' '.join(map(_closed_path, runs))} W n"
                return "\n".join([clip, *map(self.paint_mark, marks), "Q"])

    def _paint_image(self, image: EncodedImage, box: Box) -> str:
        self.images[image.name] = image
        return f"q {_numbers(box.width, 0, 0, -box.height, box.left, box.bottom)} cm /{image.name} Do Q"


@lru_cache(maxsize=1024)
def _motif_operators(motif: Motif) -> str:
    """Return the operators of the form that holds a motif. A stroke of no width sets none."""
    operators = ["1 J 1 j"]
    for runs, fill, stroke in outlined_fills(motif):
        colours = (_fill_colour(fill.colour) if fill else "") + (
            _stroke_colour(stroke.colour) if stroke else ""
        )
        path = " ".join(map(_path, runs))
        painting = f"{colours}{path} {'B' if fill and stroke else 'f' if fill else 'S'}"
        operators.append(f"q {stroke.width:g} w\n{painting}\nQ" if stroke and stroke.width else painting)
    return "\n".join([*operators, ""])


def _numbers(*values: float) -> str:
    return " ".join(map(format_number, values))


@lru_cache(maxsize=4096)
def _fill_colour(colour: str) -> str:
    """Return the operator that sets the colour of fills. It ends its line, by which binding finds it."""
    red, green, blue = (f"{channel / 255:.4g}" for channel in channels(colour))
    return f"{red} g\n" if red == green == blue else f"{red} {green} {blue} rg\n"


def _stroke_colour(colour: str) -> str:
    return _fill_colour(colour).upper()  # In capitals, the operator is for strokes.


def _pen(colour: str, width: float) -> str:
    """Return the operators that set the colour and the width of strokes.

    The width is rounded up, so that a line at a printer's minimum stays above it.
    """
    return f"{_stroke_colour(colour)}{width + 0.005:.2f} w"


@lru_cache(maxsize=2048)  # Mazes share their short walls, and an answer has all those of its puzzle.
def _path(run: Run) -> str:
    """Return the operators that trace a run."""
    if len(run) == 2 and len(run[1]) == 2 and type(run[0][0] + run[0][1] + run[1][0] + run[1][1]) is int:
        return f"{run[0][0]} {run[0][1]} m {run[1][0]} {run[1][1]} l"  # Most of any book is straight walls.
    operators = [MOVE_FORMAT % run[0]]
    for before, step in pairwise(run):
        points = arc_as_curve((before[-2], before[-1]), step) if len(step) == 3 else step
        operators.append(STEP_FORMATS[len(points)] % points)
    # This writes the numbers as `format_number` does, in a fifth of the time.
    return " ".join(operators).replace("-0.0 ", "0 ").replace(".0 ", " ")


@lru_cache(maxsize=20_000)  # The mazes of one size share their cells.
def _closed_path(run: Run) -> str:
    """Return the operators that trace a run and close it. An upright rectangle needs only one."""
    run = run[:-1] if run[-1] == run[0] else run
    if len(run) == 4 and {len(step) for step in run} == {2}:
        (left, top), second, (right, bottom), fourth = run
        if second == (right, top) and fourth == (left, bottom):
            return f"{_numbers(left, top, right - left, bottom - top)} re"
    return _path(run) + " h"
