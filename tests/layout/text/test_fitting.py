"""Measures against FreeType's, and built-in templates that leave all measuring to Python."""

import re

import pytest
from jinja2 import Environment, nodes
from PIL import ImageFont

from mazebook.layout.text.fitting import Typeface, has_glyphs
from mazebook.presets.fonts import FAMILIES, faces_of
from tests.support import REPOSITORY, built, front, page_texts

TEXTS = ["WWW MMM WOW", "illicit little lilies", "The Grand Tour of well-known Mazes"]
ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Pow)
PRINT = REPOSITORY / "templates/print"


def true_width(family, text, size):
    file = next(face.file for face in faces_of(family) if face[1:] == (700, "normal"))
    font = ImageFont.truetype(file, 1000)
    if "[wght]" in str(file):
        font.set_variation_by_axes([700])
    return font.getlength(text) * size / 1000


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("text", TEXTS)
def test_what_is_said_to_fit_fits_and_fills_its_width(family, text):
    face = Typeface(family, 700)
    assert 180 < true_width(family, text, face.line_size(text, 200, 999, 0)) <= 200
    size = face.unbroken_size(text, 200)
    assert 180 < max(true_width(family, word, size) for word in text.replace("-", "- ").split()) <= 200
    lines = face.lines(text, 200.01, size)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(true_width(family, line, size) <= 200 for line in lines)
    clipped = face.clip_to_line(text * 9, 200, 12)
    assert clipped.endswith("…") and 170 < true_width(family, clipped, 12) <= 200


def test_a_font_knows_its_letters():
    assert (has_glyphs("fira-sans", "Σοφία"), has_glyphs("lilita-one", "Σοφία")) == (True, False)


def test_a_title_of_wide_letters_stays_whole(tmp_path):
    word = "Mmmmmmmmwwwwwwww"
    files = {"a/book.md": front(f"title: {word}\npaper: a5"), "a/1.md": front(f"title: {word}\nsize: 4")}
    built(tmp_path, files, only="pdf")
    title, _, chapter, *_ = page_texts(tmp_path / "output/pdf/a.pdf")
    assert word in title and word in chapter


def sums_in(source):
    tree = Environment().parse(source)
    counting = [node for node in tree.find_all(nodes.Filter) if node.name in ("length", "count", "sum")]
    return [node.lineno for node in (*tree.find_all((*ARITHMETIC, nodes.Neg)), *counting)] + re.findall(
        r"calc\(", source
    )


@pytest.mark.parametrize("source", ["{{ 2 * em }}", "{% if a | length > 9 %}{% endif %}", "top: calc(1em)"])
def test_arithmetic_is_noticed(source):
    assert sums_in(source)


def test_built_in_print_templates_hold_no_arithmetic():
    files = [*PRINT.rglob("*.*"), *PRINT.with_name("themes").glob("*.css")]
    assert len(files) > 20
    assert {file.name: found for file in files if (found := sums_in(file.read_text("utf-8")))} == {}


def test_nor_do_the_sites():
    """They may count a list, or index it from its end."""
    files = sorted(PRINT.with_name("site").glob("*.html"))
    trees = {file.name: Environment().parse(file.read_text("utf-8")) for file in files}
    assert len(trees) > 5
    assert [name for name, tree in trees.items() if tree.find(ARITHMETIC)] == []
