"""Generator 1's shapes that have a name. Their drawings lie in the folder `shapes`."""

from functools import cache
from pathlib import Path

from mazebook.generators.shared.bitmaps import paint_drawing
from mazebook.generators.silhouette import Silhouette, silhouette_of

FOLDER = Path(__file__).with_name("shapes")
SHAPES = tuple(sorted(file.stem for file in FOLDER.glob("*.svg")))


@cache
def named_shape(name: str) -> Silhouette:
    return silhouette_of(paint_drawing(FOLDER / f"{name}.svg"))
