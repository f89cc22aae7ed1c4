"""Turns a built-in picture, an emoji or a user's picture file into a mark of a drawing."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist
from pathlib import Path

from mazebook.art import PICTURE_SIDE, PicturePath, box_of, facing_of, read_picture
from mazebook.core import Box, flatten_run
from mazebook.draw.colours import mix_colours, to_printable_grey
from mazebook.draw.drawing import WHITE, Fill, Mark, Motif, Spot, Stamp, Stroke, UserPicture
from mazebook.draw.painters.images import EncodedImage, cut_out_image
from mazebook.draw.style import Style
from mazebook.presets.papers import INCH

LINE_ART_PT = 1.1
"""The weight of the line in all line art that is large enough to be coloured in."""
HEAVIEST_LINE_SHARE = 1 / 40
"""A smaller picture has a line of this share of its side, which would otherwise fill it in."""
PRINT_DPI = 300
PIXEL_STEPS = (900, 1800, 2700)
"""The sizes at which a user's picture is stored. They are few, so that a book's pages can share one copy."""
MEASURING_PIXELS = 200
USUAL_SIDE_PT = 80
"""The printed side that is assumed for a picture, where the style has no printer's limits to tell it by."""


def picture_marks(
    picture: str | Path, spot: Spot, style: Style, least_line: float, *, is_mirrored: bool = False
) -> Iterator[Mark]:
    """Yield the mark of a picture that fills the spot. A user's file is never mirrored, as it may have words.

    `least_line` is the style's least line in the drawing's units, and so also tells the printed size.
    """
    side = spot.box.width
    if side <= 0:
        return
    side_pt = side * style.least_line / least_line if least_line and style.least_line else USUAL_SIDE_PT
    if isinstance(picture, Path):
        pixels = next(
            (count for count in PIXEL_STEPS if count >= side_pt / INCH * PRINT_DPI), PIXEL_STEPS[-1]
        )
        yield UserPicture(picture, spot.box, style.is_black, style.is_turned, pixels)
        return
    even_line = side * _line_share(side_pt) if style.is_black else 0
    line = max(least_line, even_line)
    own_line = line * PICTURE_SIDE / side
    paths = read_picture(picture, line_art=style.is_black, line_width=own_line)
    widest_thin = max((path.width for path in paths if path.width <= own_line), default=0)
    motif = _motif_of(paths, widest_thin, style.least_tint if style.is_black else None)
    yield Stamp(motif, spot.box, line, is_mirrored, style.is_turned)


def ink_of_line_art(picture: str, side_pt: float, style: Style) -> float:
    """Return the share of its square that a picture's lines cover, when it is printed at this size."""
    line = max(_line_share(side_pt), style.least_line / side_pt)
    paths = read_picture(picture, line_art=True, line_width=line * PICTURE_SIDE)
    return line * _length_of_lines(paths) / PICTURE_SIDE


def figure_marks(
    picture: str | Path, box: Box, facing: int, style: Style, least_line: float
) -> Iterator[Mark]:
    """Yield the mark of a picture whose ink fills a box of its `aspect_of`.

    It looks to the left if `facing` is -1, and to the right if it is 1, as far as it has a side and may turn.
    """
    ink = box_of(picture) if isinstance(picture, str) else Box(0, 0, PICTURE_SIDE, PICTURE_SIDE)
    radius = max(box.width, box.height) / 2 * PICTURE_SIDE / max(ink.width, ink.height)
    is_mirrored = facing * facing_of(picture) < 0
    return picture_marks(picture, Spot(box.at(0.5, 0.5), radius), style, least_line, is_mirrored=is_mirrored)


def aspect_of(picture: str | Path) -> float:
    """Return the width of a picture's ink, divided by its height."""
    if isinstance(picture, str):
        return box_of(picture).width / box_of(picture).height
    width, height = image_to_measure(picture).size
    return width / height


def image_to_measure(file: Path) -> EncodedImage:
    """Return a user's picture cut out of its background, with just enough pixels to tell its shape."""
    return cut_out_image(UserPicture(file, Box(0, 0, 1, 1), is_grey=False, most_pixels=MEASURING_PIXELS))


def faded(mark: Mark, share: float) -> Mark:
    """Return a fill, stroke or stamp with this share of white in its colours, and any other mark as it is."""
    if isinstance(mark, Stamp):
        return mark._replace(motif=_faded_motif(mark.motif, share))
    return _faded_path(mark, share) if isinstance(mark, Fill | Stroke) else mark


def white_edge_of(stamp: Stamp, width: float) -> Stamp:
    """Return a white shape that reaches this far beyond a stamp, to lie under it like a sticker's rim."""
    return stamp._replace(motif=_white_motif(stamp.motif), line_width=2 * width + stamp.line_width)


def _line_share(side_pt: float) -> float:
    return min(LINE_ART_PT / side_pt, HEAVIEST_LINE_SHARE)


@lru_cache(maxsize=1024)
def _length_of_lines(paths: tuple[PicturePath, ...]) -> float:
    runs = (run for path in paths if path.stroke for run in path.runs)
    return sum(dist(*ends) for run in runs for ends in pairwise(flatten_run(run, 2)))


@lru_cache(maxsize=256)
def _white_motif(motif: Motif) -> Motif:
    # The stamp itself hides what is inside its outlines, so they need no fill.
    return Motif.of([Stroke([*dict.fromkeys(run for mark in motif.marks for run in mark.runs)], WHITE, 0)])


@lru_cache(maxsize=1024)
def _motif_of(paths: tuple[PicturePath, ...], widest_thin: float, least_tint: float | None) -> Motif:
    """Return a picture's motif, in greys if given a `least_tint`.

    Its strokes up to the width `widest_thin` are left to take the line of each stamp.
    """

    def ink(colour: str) -> str:
        return colour if least_tint is None else to_printable_grey(colour, least_tint)

    def marks_of(path: PicturePath) -> Iterator[Fill | Stroke]:
        if path.fill:
            yield Fill(path.runs, ink(path.fill))
        if path.stroke:
            yield Stroke(path.runs, ink(path.stroke), path.width if path.width > widest_thin else 0)

    return Motif.of(mark for path in paths for mark in marks_of(path))


@lru_cache(maxsize=256)
def _faded_motif(motif: Motif, share: float) -> Motif:
    return Motif.of(_faded_path(mark, share) for mark in motif.marks)


def _faded_path(mark: Fill | Stroke, share: float) -> Fill | Stroke:
    return mark._replace(colour=mix_colours(mark.colour, WHITE, share))
