"""What a drawing shows, and how it looks."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mazebook.core.places import Place
from mazebook.draw.drawing import BLACK
from mazebook.presets.looks import PALETTES

PicturePair = tuple[str | Path, str | Path]


@dataclass(frozen=True)
class View:
    name: str = "puzzle"
    root: Place | None = None
    path_to: Place | None = None
    with_route: bool = False  # The solution over the distances.
    with_ends: bool = True
    with_cells: bool = False  # Faint lines between all cells, for counting steps.
    hints: int = 0  # So many distances, from 0 up, are written in.
    label: Callable[[int], str | None] | None = None
    colour: Callable[[int], str | None] | None = None


@dataclass(frozen=True)
class Style:
    """Weights and sizes are in points on paper."""

    accent: str = "#b4381f"  # For a maze outside any document, which has no theme.
    palette: tuple[str, ...] = PALETTES["green"]
    route_style: str = "solid"
    wall_style: str = "line"
    is_black: bool = False
    is_answer: bool = False  # Printed small, to be looked at and not drawn on.
    is_turned: bool = False  # Printed with its top on the left.
    wall_weight: float | None = None
    wall_colour: str = BLACK
    boldness: float = 1
    rounded: bool = False
    pictures: PicturePair | None = None
    picture_size: float = 1  # Against the usual.
    sign_pictures: tuple[tuple[str, str], ...] = ()  # The name of a sign, and what is drawn in its place.
    font: Path | None = None  # The user's own, for letters in cells.
    text_font: Path | None = None  # The document's, for questions and answers.
    least_line: float = 0
    least_type: float = 0
    least_tint: float = 0

    @property
    def highlight(self) -> str:
        return BLACK if self.is_black else self.accent

    def wall(self, corridor: float, share: float = 1) -> float:
        """The weight of the walls beside a corridor of this width. It grows more slowly than they do."""
        usual = min(0.085 * corridor, 1.2 + 0.035 * corridor, 4) * self.boldness * share
        return max(self.least_line, min(self.wall_weight or usual, 0.3 * corridor))
