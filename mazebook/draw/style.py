"""Defines the two sets of choices behind a drawing: what it shows, and how it looks."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mazebook.core import Place
from mazebook.draw.colours import tint
from mazebook.draw.drawing import BLACK
from mazebook.presets.landscapes import Landscape
from mazebook.presets.looks import COLOURED_VIEWS, PALETTES


@dataclass(frozen=True)
class View:
    """What a drawing shows of a maze, such as the bare puzzle, its solution or its distances."""

    name: str = "puzzle"  # One of `VIEWS`.
    root: Place | None = None  # The cell from which distances and paths start, if that is not the start.
    path_to: Place | None = None  # A cell to which a path is drawn from the root.
    with_route: bool = False  # Draw the solution too, over the distances.
    with_ends: bool = True  # Mark the start and the finish, and open the outer wall there.
    with_cells: bool = False  # Draw faint lines between all cells, for counting steps.
    hints: int = 0  # Distances below this number are written in their cells.
    label: Callable[[int], str | None] | None = None  # Gives the caller's own text for a cell.
    colour: Callable[[int], str | None] | None = None  # Gives the caller's own colour for a cell.

    @property
    def shows_distances(self) -> bool:
        """Whether cells are coloured by their distance from the root."""
        return self.name in COLOURED_VIEWS

    @property
    def route_name(self) -> str:
        """The name of the view whose route is drawn."""
        return "solution" if self.with_route else self.name


@dataclass(frozen=True)
class Style:
    """How a drawing looks, and the limits of its printer. Weights and sizes are in points on paper."""

    accent: str = "#b4381f"  # The default is for a maze outside any document, which has no theme.
    palette: tuple[str, ...] = PALETTES["green"]  # The colours of distances.
    route_style: str = "solid"
    wall_style: str = "line"
    shape_floor: str | None = None  # One of `SHAPE_FLOORS`. With None, it depends on the shape.
    shape_file: Path | None = None  # The user's picture from which the maze's shape was cut.
    is_black: bool = False  # It is printed in black ink alone.
    spares_ink: bool = False  # It will be photocopied, so no large area is grey.
    is_answer: bool = False  # It is printed small, to be looked at and not drawn on.
    is_turned: bool = False  # It is printed with its top on the left.
    wall_weight: float | None = None  # With None, the weight follows the width of the corridors.
    wall_colour: str = BLACK
    boldness: float = 1  # A factor on the usual weight of the walls.
    enlargement: float = 1  # A poster is drawn as a page that has been enlarged so many times.
    rounded: bool = False  # Square walls have round corners and tips.
    pictures: tuple[str | Path, str | Path] | None = None  # They stand at the start and the finish.
    room_picture: Path | None = None  # It stands in a maze's room, in place of the finish's picture.
    picture_size: float = 1  # A factor on the usual size of those pictures.
    end_labels: tuple[str, str] | None = None  # The words on the tags of the start and the finish.
    sign_pictures: tuple[tuple[str, str | Path], ...] = ()  # A sign's name, and what is drawn in its place.
    landscape: Landscape | None = None  # What a trail leads through, if not a plain meadow.
    has_ground: bool = True  # A trail is drawn with its landscape, and not on one that its page paints.
    aspect: float | None = None  # The height of the box that a trail fills, as a share of its width.
    font: Path | None = None  # The user's own font, for letters in cells.
    text_font: Path | None = None  # The document's font, for questions and answers.
    least_line: float = 0  # The thinnest line that prints.
    least_type: float = 0  # The smallest font size that may be printed.
    least_tint: float = 0  # The palest grey that prints, from 0 for white to 1 for black.

    @property
    def highlight(self) -> str:
        """The colour of routes and of the marks at the ends."""
        return BLACK if self.is_black else self.accent

    @property
    def pale_tint(self) -> str:
        """The pale grey that shades an area in black ink."""
        return tint(max(0.14, self.least_tint))

    @property
    def is_black_answer(self) -> bool:
        """Whether this is an answer in black ink, whose route can stand out only by its weight."""
        return self.is_answer and self.is_black
