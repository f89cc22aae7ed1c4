"""Turns a built-in picture, an emoji or a user's picture file into the marks of a drawing."""

from collections.abc import Iterator
from pathlib import Path

from mazebook.art import PICTURE_SIDE, is_emoji, read_picture
from mazebook.core import place_run, rotate_run
from mazebook.draw.colours import to_printable_grey
from mazebook.draw.drawing import Fill, Mark, Spot, Stroke, UserPicture
from mazebook.draw.style import Style


def picture_marks(picture: str | Path, spot: Spot, style: Style, least_line: float) -> Iterator[Mark]:
    """Yield the marks of a picture that fills the spot, with no line thinner than `least_line` units."""
    if isinstance(picture, Path):
        yield UserPicture(picture, spot.box, style.is_black)
        return
    scale = spot.box.width / PICTURE_SIDE
    # A quarter turn brings the picture's own top left corner to the top right.
    origin = spot.box.corners[1 if style.is_turned else 0]
    for path in read_picture(picture, line_art=style.is_black and is_emoji(picture)):
        runs = [place_run(rotate_run(run) if style.is_turned else run, scale, origin) for run in path.runs]
        if path.fill:
            yield Fill(runs, to_printable_grey(path.fill, style.least_tint) if style.is_black else path.fill)
        if path.stroke:
            colour = to_printable_grey(path.stroke, style.least_tint) if style.is_black else path.stroke
            yield Stroke(runs, colour, max(path.width * scale, least_line))
