"""Defines the area: what a child would fill with one crayon."""

from dataclasses import dataclass, field

from mazebook.art.line_art.patches import Patch
from mazebook.art.masks import Mask, grown
from mazebook.art.paints import Colour
from mazebook.core import Run

DARK = 78
"""The lightness below which a small area is solid black."""


@dataclass(eq=False)
class Area:
    """Patches that have no line between them."""

    patches: list[Patch]
    colour: Colour
    visible: Mask
    whole: Mask  # With what is hidden of it.
    is_black: bool = False
    lines: list[tuple[Run, Patch]] = field(default_factory=list)  # The creases and whiskers that lie on it.

    @property
    def is_dark(self) -> bool:
        """Whether it is near to black. A deep red or green is not."""
        return self.colour.lightness < DARK and self.colour.chroma < 60

    @property
    def is_deep(self) -> bool:
        """Whether it is dark enough to be an eye or a mouth, which may be brown."""
        return self.colour.lightness < DARK + 25 and max(self.colour[:3]) <= 140

    def __post_init__(self) -> None:
        self.show(self.visible)

    def show(self, visible: Mask) -> None:
        """Set what can be seen of the area, and measure it."""
        self.visible = visible
        self.size = visible.bit_count()
        self.edge = grown(visible) ^ visible
        self.perimeter = self.edge.bit_count()


def contrast(a: Colour, b: Colour) -> float:
    """Return how unlike two colours look. A shade of a colour scores less than another hue does."""
    return abs(a.lightness - b.lightness) + 0.2 * abs(a.chroma - b.chroma) + 1.2 * a.hue_difference(b)
