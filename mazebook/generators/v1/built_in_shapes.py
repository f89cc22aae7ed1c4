"""The shapes that have a name. Their drawings lie beside this file."""

from functools import cache
from pathlib import Path

from mazebook.art import read_outlines
from mazebook.generators.silhouette import Silhouette, fill_outlines, silhouette_of

FOLDER = Path(__file__).with_name("shapes")
SHAPES = tuple(sorted(file.stem for file in FOLDER.glob("*.svg")))


@cache
def named_shape(name: str) -> Silhouette:
    layers = ((outline.runs, outline.fill != "#ffffff") for outline in read_outlines(FOLDER / f"{name}.svg"))
    return silhouette_of(fill_outlines(layers))
