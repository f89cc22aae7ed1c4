"""Defines a landscape, the place that a scene puts round a maze, and lists what it can be made of."""

from pathlib import Path
from typing import NamedTuple

PATH_MATERIALS = (
    *("sand", "earth", "cobbles", "bricks", "planks", "road", "rails"),
    *("stream", "ice", "snow", "stardust", "candy"),
)
"""The values of a landscape's `path`."""
HORIZONS = ("hills", "mountains", "forest", "dunes", "sea", "town", "waves", "none")
"""The values of a landscape's `horizon`. `waves` is the surface, seen from under water."""
LIGHTS = ("day", "dusk", "night")
"""The values of a landscape's `light`."""
FEATURES = (
    *("hills", "furrows", "dunes", "craters", "pond", "shore", "lava", "sea-bed", "nebulae", "copses"),
    *("grass", "pebbles", "cracks", "leaves", "ripples", "bubbles", "stars", "snowflakes"),
)
"""The values of a landscape's `features`: first the forms of the ground, and then what is strewn on it."""

Pictures = tuple[str | Path, ...]


class Landscape(NamedTuple):
    """A place, such as a swamp or a beach. Its pictures are listed by size, so that they stay in scale."""

    name: str = ""
    ground: str = "#b7dd8b"
    path: str = "sand"
    horizon: str = "hills"
    light: str = "day"
    features: tuple[str, ...] = ()
    landmarks: Pictures = ()  # Large, and each once at most: a volcano, a barn.
    scenery: Pictures = ()  # Of middle size, and repeated: trees, rocks, houses.
    details: Pictures = ()  # Small, and strewn: flowers, shells.
    surprises: Pictures = ()  # Each waits at the end of one wrong turn: a frog, a snail.
    swimmers: Pictures = ()  # On a pond, off a shore, or on the waves.
    sky: Pictures = ()  # Above the horizon.
    hazard: Pictures = ()  # For `rule: avoid`, in place of the scene's.
    item: Pictures = ()  # For `rule: collect`.
    background: Path | None = None  # The user's picture, in place of the ground, its features and the sky.


COUNTRYSIDE = Landscape(features=("hills", "grass"))
"""What a scene's landscape is unless its keys say otherwise, and that of a cover without a scene."""
MEADOW = Landscape(ground="#c3e2a2", horizon="none", features=("hills", "pond", "copses", "grass"))
"""The landscape of a trail without a scene. It has no pictures, and so suits any age."""
