"""Paints a drawing as PDF operators, in the grid's coordinates."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from itertools import pairwise
from typing import TYPE_CHECKING

from mazebook.core.geometry import Run, arc_as_curve
from mazebook.draw.colours import channels
from mazebook.draw.drawing import Drawing, Fill, Label, Mark, Picture, Stroke
from mazebook.draw.images import PICTURE_PIXELS, end_picture
from mazebook.draw.lettering import Lettering, lettering_for
from mazebook.draw.svg import number

if TYPE_CHECKING:
    from PIL.Image import Image

FONT = "Labels"


@dataclass
class PdfPainter:
    """Notes the letters and images that its operators need, for `pdf_resources` to embed."""

    characters: dict[Lettering, set[str]] = field(default_factory=dict)
    images: dict[tuple[object, ...], tuple[str, "Image"]] = field(default_factory=dict)

    def paint(self, drawing: Drawing) -> str:
        """Each layer is marked with its name, so that preflight can tell walls from routes."""
        layers = {name: "\n".join(map(self.mark, marks)) for name, marks in drawing.layers.items() if marks}
        return "\n".join(f"/{name.title()} BMC\n{operators}\nEMC" for name, operators in layers.items())

    def adopt(self, other: "PdfPainter") -> None:
        """Take on what another's operators need."""
        for lettering, characters in other.characters.items():
            self.characters.setdefault(lettering, set()).update(characters)
        self.images |= other.images

    def mark(self, mark: Mark) -> str:
        match mark:
            case Fill(runs, colour, spread):
                path = " ".join(map(_closed_path, runs))
                if spread:
                    return f"{_ink(colour)}{_ink(colour).upper()}{_width(spread)} 1 j {path} B"
                return f"{_ink(colour)}{path} f"
            case Stroke(runs, colour, width, rounded, dashes):
                pen = f"{_ink(colour).upper()}{_width(width)} {'1 J 1 j' if rounded else '2 J 0 j'}"
                path = " ".join(map(_path, runs))
                dashed = f"{pen} [{' '.join(map(number, dashes))}] 0 d {path} S [] 0 d"
                return dashed if dashes else f"{pen} {path} S"
            case Label(text, _, size, colour):
                lettering = lettering_for(mark)
                self.characters.setdefault(lettering, set()).update(text)
                x, y = lettering.baseline_start(mark)
                glyphs = "".join(f"{lettering.glyph(character).number:04x}" for character in text)
                font = f"/{FONT}{lettering.key} {size + 0.005:.2f} Tf"
                return f"{_ink(colour)}BT {font} 1 0 0 -1 {number(x)} {number(y)} Tm <{glyphs}> Tj ET"
            case Picture(file, box, is_grey):
                if (file, is_grey) not in self.images:
                    image = end_picture(file, is_grey=is_grey, most_pixels=PICTURE_PIXELS)
                    # Named by its pixels, so that all painters agree.
                    self.images[file, is_grey] = f"Picture{sha256(image.tobytes()).hexdigest()[:12]}", image
                name, image = self.images[file, is_grey]
                width, height = (side * box.width / max(image.size) for side in image.size)
                x, y = box.at(0.5, 0.5)
                placing = " ".join(map(number, (width, 0, 0, -height, x - width / 2, y + height / 2)))
                return f"q {placing} cm /{name} Do Q"


def _width(width: float) -> str:
    return f"{width + 0.005:.2f} w"  # Rounded up, so that a line at a printer's minimum stays above it.


@lru_cache(maxsize=4096)
def _ink(colour: str) -> str:
    """The operator that fills with a colour. In capitals, it strokes. Binding finds it by its line."""
    red, green, blue = (f"{channel / 255:.4g}" for channel in channels(colour))
    return f"{red} g\n" if red == green == blue else f"{red} {green} {blue} rg\n"


@lru_cache(maxsize=2048)
def _path(run: Run) -> str:
    """Cached, as mazes share their short walls, and an answer all those of its puzzle."""
    if len(run) == 2 and len(run[1]) == 2 and type(run[0][0] + run[0][1] + run[1][0] + run[1][1]) is int:
        return f"{run[0][0]} {run[0][1]} m {run[1][0]} {run[1][1]} l"  # A straight wall: most of any book.
    return " ".join(_segments(run))


def _segments(run: Run) -> Iterator[str]:
    yield f"{number(run[0][0])} {number(run[0][1])} m"
    for previous, step in pairwise(run):
        if len(step) == 2:
            yield f"{number(step[0])} {number(step[1])} l"
        else:
            curve = arc_as_curve((previous[-2], previous[-1]), step) if len(step) == 3 else step
            yield " ".join(map(number, curve)) + " c"


@lru_cache(maxsize=20_000)
def _closed_path(run: Run) -> str:
    """Cached, as the mazes of one size share their cells."""
    run = run[:-1] if run[-1] == run[0] else run
    if len(run) == 4 and {len(step) for step in run} == {2}:
        (left, top), second, (right, bottom), fourth = run
        if second == (right, top) and fourth == (left, bottom):
            return " ".join(map(number, (left, top, right - left, bottom - top))) + " re"
    return _path(run) + " h"
