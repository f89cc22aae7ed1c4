import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

from mazebook.art.emoji_names import emoji_named
from mazebook.art.names import DRAWN

FILES = sorted(DRAWN.glob("*.svg"))
SHAPE_ATTRIBUTES = {"d", "cx", "cy", "r", "class", "fill"}
LINE_ATTRIBUTES = {"stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}


def test_the_dinosaurs_that_no_emoji_shows_are_drawn():
    assert {"triceratops", "stegosaurus", "pterosaur"} <= {file.stem for file in FILES}


def test_no_drawing_hides_an_emoji_of_its_name():
    assert [file.stem for file in FILES if emoji_named(file.stem)] == []


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_drawing_is_flat_and_fills_its_square_without_being_cut_off(file):
    root = ElementTree.parse(file).getroot()
    assert root.get("viewBox") == "0 0 128 128"
    assert root.get("data-faces") in (None, "left", "right")
    for shape in root:
        assert set(shape.attrib) <= SHAPE_ATTRIBUTES | LINE_ATTRIBUTES
        assert re.fullmatch("#[0-9a-f]{6}", shape.get("stroke") or shape.get("fill"))

    png = resvg_py.svg_to_bytes(svg_string=file.read_text("utf-8"), width=128)
    left, top, right, bottom = Image.open(BytesIO(bytes(png))).getchannel("A").getbbox()
    assert min(left, top) > 0
    assert max(right, bottom) < 128
    assert max(right - left, bottom - top) >= 120
