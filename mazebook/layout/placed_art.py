"""Defines the mazes, drawings and photos that a page of HTML places with `<img>`.

The typesetter only leaves a gap for a piece of art, and reports its size. So line weights are points on
paper, and other processes can paint the art without loading WeasyPrint.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from mazebook.core import Box, MazeData, Point
from mazebook.draw import Drawing, Style, View, draw, frame_of
from mazebook.readers.pictures.embedded import EmbeddedPicture

PHOTO_PIXELS = 3600
"""The most pixels that a photo usually keeps on its longer side."""
EMOJI_LAYER = "emoji"
"""The name of the only layer of an emoji's drawing in a text, by which the PDF painter knows it."""


class MazeArt(NamedTuple):
    """A maze that is drawn only when its printed size is known, as its line weights are points on paper."""

    maze: MazeData
    view: View
    style: Style
    role: str = "Figure"  # Or Puzzle or Answer. With the number, it marks the maze in the PDF.
    number: int = 0


class DeferredDrawing(NamedTuple):
    """A drawing that is slow to make, such as scenery, and so is left to the process that paints its maze."""

    frame: Box
    number: int  # The number of the maze that it goes with, or 0.
    draw: Callable[[], Drawing]


Art = MazeArt | DeferredDrawing | Drawing
"""Anything on a page that mazebook paints itself, in a gap that the typesetter leaves."""


def draw_art(art: Art, scale: float) -> Drawing:
    """Return the drawing of a piece of art that is printed at `scale` points to a unit of its frame."""
    if isinstance(art, MazeArt):
        return draw(art.maze, art.view, art.style, scale)
    return art.draw() if isinstance(art, DeferredDrawing) else art


class ArtFrame(NamedTuple):
    """The outline of a piece of art, which is all that a typesetter needs to leave a gap for it."""

    box: Box
    is_maze: bool = False
    is_turned: bool = False  # By a quarter turn.

    @classmethod
    def of(cls, art: Art) -> "ArtFrame":
        if not isinstance(art, MazeArt):
            return cls(art.frame)
        return cls(frame_of(art.maze, art.style), True, art.style.is_turned)

    @property
    def size(self) -> tuple[float, float]:
        """The width and the height as they lie on the page, after any turn."""
        return (self.box.height, self.box.width) if self.is_turned else (self.box.width, self.box.height)

    def scale_to_fit(self, width: float, height: float) -> float:
        """Return the greatest scale at which the art fits a space of this size."""
        return min(width / self.size[0], height / self.size[1])


def printed_scale(frame: Box, style: Style, room: Box) -> float:
    """Return the points to a unit of the grid, where a maze with this frame fills the room."""
    return ArtFrame(frame, is_turned=style.is_turned).scale_to_fit(room.width, room.height)


def origin_for(frame: Box, centre: Point, scale: float) -> Point:
    """Return where a drawing's (0, 0) lies if the middle of its frame lies on a point."""
    x, y = frame.at(0.5, 0.5)
    return centre[0] - scale * x, centre[1] - scale * y


class Photo(NamedTuple):
    """A user's picture file, which is printed as pixels."""

    file: Path | EmbeddedPicture
    is_grey: bool
    most_pixels: int = PHOTO_PIXELS  # On its longer side.
