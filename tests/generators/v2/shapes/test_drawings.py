import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mazebook.art import PICTURE_SIDE, read_svg_paths
from mazebook.generators import v2
from mazebook.generators.shared.bitmaps import fill_outlines
from mazebook.generators.silhouette import silhouette_of
from mazebook.generators.v1.built_in_shapes import SHAPES

FOLDER = Path(v2.__file__).parent / "shapes" / "drawings"
POINT = r" -?\d+ -?\d+"
CLOSED_RUN = rf"M{POINT}( L{POINT}| C({POINT}){{3}})+ Z"


def test_both_generators_draw_the_same_names():
    assert sorted(file.stem for file in FOLDER.iterdir()) == list(SHAPES)


@pytest.mark.parametrize("name", SHAPES)
def test_a_drawing_is_plain_closed_paths_in_black_or_white(name):
    root = ElementTree.parse(FOLDER / f"{name}.svg").getroot()
    assert root.get("viewBox") == f"0 0 {PICTURE_SIDE} {PICTURE_SIDE}"
    for path in root:
        assert re.fullmatch(CLOSED_RUN, path.attrib.pop("d"))
        assert path.attrib in ({}, {"fill": "#ffffff"})


@pytest.mark.parametrize("name", SHAPES)
def test_a_drawing_is_one_piece_and_no_hole_is_taken_for_dirt(name):
    layers = [(outline.runs, outline.fill != "#ffffff") for outline in read_svg_paths(FOLDER / f"{name}.svg")]
    parts = silhouette_of(fill_outlines(layers)).parts
    assert sum(part > 0 for part in parts) == 1
    assert sum(part < 0 for part in parts) == sum(not ink for _, ink in layers)
