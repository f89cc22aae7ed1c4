"""Front and back matter, read back from the finished pages."""

import re
from io import BytesIO

import pytest
from PIL import Image

from tests.preflight.thin_books import allow_thin_books
from tests.support import built, composed, faults_of, front, page_image, page_texts

SMALL = "size: 4\nseed: 1\n"


def red(size):
    Image.new("RGB", size, "#f00").save(data := BytesIO(), "PNG")
    return data.getvalue()


def test_pages_open_on_the_right_and_only_those_with_headings_are_listed(tmp_path):
    keys = "front: [belongs-to, for.md, how-to-play]\nback: [certificate, notes, notes, blank, review.md]"
    files = {
        "a/book.md": front(f"title: Owls\npaper: 6x9in\nprinter: kdp\nseed: 1\n{keys}"),
        "a/1-easy.md": front("count: 6\nsize: 4"),
        "a/for.md": "For Ana",
        "review.md": "# Cats & dogs\n\nPlease review it.\n\n```maze\nsize: 3\ncaption: One more\n```\n",
    }
    assert list(built(tmp_path, files, only="pdf")) == ["a"]
    pages = dict(enumerate(page_texts(tmp_path / "output/pdf/a.pdf"), 1))
    found = {3: "This book belongs to", 5: "For Ana", 7: "How to play", 21: "all 6 mazes in Owls"}
    found |= {23: "Notes", 24: "Notes", 27: "Cats & dogs Please review it. One more"}
    assert {page: words for page, words in found.items() if words in pages[page]} == found
    assert [pages[page] for page in (4, 22, 25, 26)] == [""] * 4
    listed = re.sub(r"Mazes.*?(?=Answers)", "", pages[9])
    assert listed == "Contents How to play 7 1 Easy 11 Answers 19 Notes 23 Cats & dogs 27 9"


@pytest.mark.parametrize("bleeds", [True, False])
def test_a_picture_fills_the_bleed_or_keeps_to_the_margins(tmp_path, monkeypatch, bleeds):
    allow_thin_books(monkeypatch)
    keys = f"{SMALL}count: 1\npaper: 4x6in\nprinter: kdp\nstock: premium-colour\nbleed: {bleeds}"
    files = {"a.md": front(f"{keys}\nfront: [a.png, a.png]"), "a.png": red((1250, 1880))}
    built(tmp_path, files, only="pdf", strict=True)
    for page in (3, 4):
        image = page_image(tmp_path / "output/pdf/a-interior.pdf", page, dpi=40)
        corners = {image.getpixel((x, y)) for x in (0, image.width - 1) for y in (0, image.height - 1)}
        assert {green for _, green, _ in corners} == {0 if bleeds else 255}
        assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx((255, 0, 0), abs=2)


@pytest.mark.parametrize(
    "look", ["paper: a6\ntheme: kids\nlanguage: de", "paper: 8.25x6in\nlanguage: fr\nink: black"]
)
def test_built_in_pages_are_legible_and_progress_has_every_number(tmp_path, look):
    keys = f"{SMALL}count: 42\nper_page: 2\nanswers: none\n{look}"
    matter = "front: [belongs-to, how-to-play, certificate, notes]\nback: progress"
    built(tmp_path, {"a.md": front(f"{keys}\n{matter}")}, only="pdf", strict=True)
    pages = page_texts(tmp_path / "output/pdf/a.pdf")
    first = next(at for at, text in enumerate(pages) if re.match("Mein Fortschritt|Mes progrès", text))
    numbers = [word for text in pages[first:] for word in text.split()[:-1] if word.isdigit()]
    assert numbers == [str(number) for number in range(1, 43)]


def test_a_crowded_certificate_keeps_to_its_page(tmp_path):
    keys = "title: Die kleinen Labyrinthe\nlanguage: de\ntheme: bold\nlarge_print: true\nborder: true"
    files = {"a.md": front(f"{SMALL}{keys}\npaper: a6\nanswers: none\nback: [certificate, blank]")}
    built(tmp_path, files, only="pdf")
    *_, certificate, blank = page_texts(tmp_path / "output/pdf/a.pdf")
    assert ("Die kleinen Labyrinthe" in certificate, blank) == (True, "")


def test_a_short_opening_fills_its_page(tmp_path):
    files = {
        "a/book.md": front("paper: a5\ngenerator: 2", "Hello."),
        "a/1.md": front(SMALL, "Begin here."),
        "a/2.md": "Bye.",
    }
    built(tmp_path, files, only="pdf", strict=True)
    pages = page_texts(pdf := tmp_path / "output/pdf/a.pdf")
    for page, words in {3: "Hello.", 4: "Begin here.", 6: "Bye."}.items():
        assert words in pages[page - 1]
        image = page_image(pdf, page, dpi=30)
        lower = image.crop((0, 0.7 * image.height, image.width, 0.88 * image.height))
        assert lower.getextrema()[1][0] < 200


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("certifcate", "did you mean `certificate`?"),
        ("thank.md", "there is no file `thank.md`; did you mean `thanks.md`?"),
        ("a.md", "is a book's own file"),
        ("not.png", "`not.png`"),
    ],
)
def test_a_wrong_page_gets_its_line(tmp_path, item, message):
    files = {"a.md": front(f"size: 4\nback:\n  - notes\n  - {item}"), "thanks.md": "Hi", "not.png": "words"}
    (fault,) = faults_of(tmp_path, files)
    assert fault.startswith("a.md:5: ") and message in fault


def test_each_misspelt_page_is_reported(tmp_path):
    faults = faults_of(
        tmp_path, {"a.md": front("size: 4\nfront:\n- blanc\n- notes\n- progres\nback: notes, note")}
    )
    assert [fault.split(" is not")[0] for fault in faults] == [
        "a.md:4: front: `blanc`",
        "a.md:6: front: `progres`",
        "a.md:7: back: `note`",
    ]


@pytest.mark.parametrize(("keys", "sentences"), [("", 24), ("large_print: true", 3)])
def test_an_opening_that_would_run_a_little_over_keeps_to_its_page(tmp_path, keys, sentences):
    words = "Take your time with these. " * sentences + "Good luck."
    files = {
        "a/book.md": front(f"paper: 8.25x6in\ntheme: bold\ngenerator: 2\n{keys}"),
        "a/1.md": front("title: The long and winding road home\nsize: 4", words),
    }
    built(tmp_path, files, only="pdf", strict=True)
    pages = page_texts(tmp_path / "output/pdf/a.pdf")
    assert "winding" in pages[2] and "Good luck." in pages[2] and "Maze 1" in pages[3]


def test_a_poster_says_that_it_has_no_matter(tmp_path):
    _, warnings = composed(tmp_path, {"a.md": front("kind: poster\nback: notes")})
    assert any("`back` has no effect on a poster" in warning for warning in warnings)


def test_an_edit_to_a_page_reaches_the_next_build(tmp_path):
    built(tmp_path, {"a.md": front(f"{SMALL}paper: a6\nback: end.md"), "end.md": "First"}, only="pdf")
    built(tmp_path, {"end.md": "Second"}, only="pdf")
    assert page_texts(tmp_path / "output/pdf/a.pdf")[-1] == "Second"
