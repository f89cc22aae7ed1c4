"""Layout runs where no native library can be had, as in a browser."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support import REPOSITORY, front, project

FILES = {
    "class.md": front("title: Friday\npupils: [Ana, Ben, Cy]\nper_page: 2\nsize: 5", "Find the **way**."),
    "sums.md": front("title: Sums\nkind: handout\ngenerator: 2\nsums: multiply\ntables: 7\ncount: 1"),
    "kids/book.md": front(
        "title: Dinosaurs 🦕\nauthor: Ann Lee\nback_text: Roar!\ntheme: kids\nscene: dinosaurs\nseed: 1\n"
        "printer: lulu\nbinding: coil\npaper: 6x9in\nisbn: 978-0-306-40615-7",
        "Once upon a *time*.",
    ),
    "kids/1.md": front("title: Eggs\ncount: 2\nsize: 4"),
}


@pytest.fixture(scope="module")
def laid_out(tmp_path_factory):
    content = project(tmp_path_factory.mktemp("browser"), FILES)
    script = [sys.executable, "-m", "tests.layout.browser_layout", content]
    run = subprocess.run(script, cwd=REPOSITORY, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def letters_in(svg):
    return [element.get("data-text") for element in ElementTree.fromstring(svg).iterfind(".//*[@data-text]")]


def test_every_drawing_that_a_page_places_is_painted(laid_out):
    for name, part in laid_out.items():
        assert part["art"], name
        for address, art in part["art"].items():
            assert ElementTree.fromstring(art["svg"]).find(".//path") is not None, (name, address)
            assert f'"{address}"' in part["html"] or art["role"] == "Drawing", (name, address)


def test_a_class_set_has_a_slip_and_an_answer_for_each_pupil(laid_out):
    sheets, key = laid_out["class"], laid_out["class-key"]
    assert (sheets["html"].count("<section"), sheets["html"].count("<strong>way</strong>")) == (2, 3)
    assert all(name in part["html"] for name in ("Ana", "Ben", "Cy") for part in (sheets, key))
    for part, role in ((sheets, "Puzzle"), (key, "Answer")):
        assert len({art["svg"] for art in part["art"].values() if art["role"] == role}) == 3


def test_a_sheet_of_sums_has_its_questions_in_the_drawing(laid_out):
    (puzzle,) = (art for art in laid_out["sums"]["art"].values() if art["role"] == "Puzzle")
    assert sum("7" in text and "×" in text for text in letters_in(puzzle["svg"])) > 3


def test_a_book_has_its_prose_where_the_typesetter_measured_it_and_its_scenery(laid_out):
    book = laid_out["kids"]
    assert "Once upon a <em>time</em>." in book["html"] and "Eggs" in book["html"]
    assert book["lengths"].count(3) >= 1
    roles = [art["role"] for art in book["art"].values()]
    assert (roles.count("Puzzle"), roles.count("Answer")) == (2, 2)
    assert roles.count("Deferred") == 3  # The title page's picture, and the scenery of each maze.
    assert book["border"].count("Z") > 20  # Its stars and dots.


def test_a_cover_has_its_words_and_its_barcode(laid_out):
    cover = laid_out["kids-cover"]["html"]
    assert all(words in cover for words in ("Dinosaurs", "Ann Lee", "Roar!", "<with-emoji>"))
    assert any("978-0-306-40615-7" in art["svg"] for art in laid_out["kids-cover"]["art"].values())
