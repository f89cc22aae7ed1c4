"""Large print, as poppler reads it from the finished files."""

import re
from pathlib import Path

import pytest
from PIL import ImageStat

from mazebook.faults import ContentError
from tests.preflight import kit

LARGE = "large_print: true\npaper: 6x9in\n"
CHAPTER = {"content/book/1.md": kit.front_matter("mazes: [{size: 5}, {size: 6, spell: cat}]", "Words.")}


def smallest_type(pdf):
    listing = kit.poppler("pdftohtml", pdf, "-xml", "-stdout", "-i", "-zoom", 3, output=["unused"]).decode()
    return min(map(int, re.findall(r'<fontspec id="\d+" size="(\d+)"', listing))) / 3


@pytest.mark.parametrize("look", ["theme: classic", "theme: kids\nlanguage: de"])
def test_no_word_of_a_book_is_under_16_pt_whatever_its_styles_ask(look, tmp_path):
    files = CHAPTER | {"templates/print/custom.css": ".copyright p { font-size: min(6pt, 7pt); }"}
    keys = f"{LARGE}{look}\nauthor: A. Writer\ncopyright: 2026"
    book = kit.build(tmp_path, keys, files, body="A note.[^1]\n\n[^1]: Small print.")
    assert (smallest_type(book.output / "pdf/book.pdf"), book.warnings) == (16, [])


def test_a_handout_and_its_key_have_large_type_and_heavier_walls(tmp_path):
    keys, ink = "kind: handout\npaper: 6x9in\ncount: 3\nsize: 6\nspell: cat\nlarge_print: ", {}
    for value, is_large in (("true", True), ("false", False)):
        built = kit.build(tmp_path / value, keys + value)
        sheets = built.output / "pdf/book.pdf"
        assert [smallest_type(pdf) >= 16 for pdf in (sheets, built.file("key"))] == [is_large] * 2
        ink[is_large] = 255 - ImageStat.Stat(kit.picture(sheets, box=(2, 4, 2, 2)).convert("L")).mean[0]
    assert ink[True] > 1.5 * ink[False]


def test_each_answer_has_a_page(tmp_path):
    pages = kit.texts(kit.build(tmp_path, f"{LARGE}count: 2\nsize: 5").output / "pdf/book.pdf")
    assert [re.findall(r"Maze \d", page) for page in pages[-2:]] == [["Maze 1"], ["Maze 2"]]


@pytest.mark.parametrize("more", ["kind: book", "kind: handout", "printer: lulu\nbinding: coil"])
def test_cells_too_small_for_large_letters_are_an_error(more, tmp_path):
    with pytest.raises(ContentError, match=r"book.md:2: large print: [\d.]+ pt on page \d, but must be at"):
        kit.build(tmp_path, f"{LARGE}size: 20\nspell: cat\n{more}")


@pytest.mark.parametrize(("paper", "warnings"), [("a4", 1), ("a5", 0)])
def test_a_booklet_that_shrinks_large_print_gets_a_warning(paper, warnings, tmp_path):
    built = kit.build(
        tmp_path, f"kind: handout\nlarge_print: true\nbooklet: true\nsize: 4\nanswers: none\npaper: {paper}"
    )
    assert sum("not large print" in warning for warning in built.warnings) == warnings


def test_the_manuals_large_print_hardcover(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/self-publishing.md").read_text("utf-8")
    book = kit.build(tmp_path, re.search(r"title: Easy on the Eyes.*?(?=---)", manual, re.S)[0], strict=True)
    pages = kit.sizes(book.file("interior"))
    assert (set(pages), smallest_type(book.file("interior"))) == ({(6, 9)}, 16)
    # KDP gives 14.034 in for 120 pages.
    width = 14.034 + (len(pages) - 120) * 0.002252
    assert kit.sizes(book.file("cover")) == [pytest.approx((width, 10.417), abs=0.002)]
