"""Whole books for each printer, held against the printers' published figures."""

import re
from itertools import groupby

import pikepdf
import pytest
import segno
from PIL import Image, ImageChops
from pytest import approx

import mazebook
from mazebook.system.resources import font_file
from tests.preflight import kit
from tests.preflight.thin_books import allow_thin_books

LEVELS = ("Gentle", "Steady", "Tough", "Fierce")


def adult_book(folder, count, more_keys=""):
    chapters = {
        f"content/book/{level}-{title.lower()}.md": kit.front_matter(
            f"title: {title}\ncount: {count // 4}\nsize: {3 + level}"
        )
        for level, title in enumerate(LEVELS, 1)
    }
    keys = "title: Quiet Hours\nseed: 1\nprinter: kdp\npaper: 8.5x11in\nstock: white\nanswers_per_page: 4"
    return kit.build(folder, keys + more_keys, chapters, strict=True)


def test_an_adult_book_on_kdp(tmp_path):
    book = adult_book(tmp_path / "thin", 20)
    interior, pages = book.file("interior"), book.entry["pages"]
    assert pages % 2 == 0 and pages <= 150
    assert kit.sizes(interior) == [(8.5, 11)] * pages
    assert kit.sizes(book.file("cover")) == [(approx(17.25 + pages * 0.002252, abs=0.001), 11.25)]

    texts = kit.texts(interior)
    assert "All rights reserved." in texts[1]
    openings = [
        number for number, text in enumerate(texts, 1) if re.search("Mazes .* Level", text) and number > 3
    ]
    assert [number % 2 for number in openings] == [1] * 4
    for maze in book.entry["mazes"]:
        assert maze["code"] in texts[maze["page"] - 1] and maze["code"] in texts[maze["answer_page"] - 1]
    assert {len(list(page)) for _, page in groupby(maze["answer_page"] for maze in book.entry["mazes"])} == {
        4
    }

    right, left = kit.margins(interior, 7), kit.margins(interior, 8)
    assert (right[0], right[2]) == approx((left[2], left[0]), abs=0.03)
    assert right[0] > right[2] >= 0.25 and right[0] >= 0.375

    with kit.opened(interior) as pdf:
        assert set(pdf.Root.keys()) == {"/Type", "/Pages"} and "/Info" not in pdf.trailer
        assert not any("/Annots" in page for page in pdf.pages)
        for page in pdf.pages:
            assert not re.search(rb" (rg|RG|k|K|gs|scn)\s", page.Contents.read_bytes())
    fonts = kit.poppler("pdffonts", interior).decode().splitlines()[2:]
    assert fonts and all(line.split()[-5] == "yes" for line in fonts)
    assert any(re.search("puzzles +20 of 20 solved", line) for line in book.report.summary)
    assert "policy: KDP forbids" in book.report.summary[-1]
    assert "form: choose paperback, a trim of 8.5 x 11 in, white and no bleed" in book.report.summary[-3]

    thick = adult_book(tmp_path / "thick", 72, "\nsingle_sided: true")
    pages = thick.entry["pages"]
    assert pages > 150
    assert kit.margins(thick.file("interior"), 7)[0] == approx(right[0] + 0.125, abs=0.02)
    assert kit.sizes(thick.file("cover")) == [(approx(17.25 + pages * 0.002252, abs=0.001), 11.25)]


def test_a_childrens_book_for_each_printer(tmp_path, monkeypatch):
    allow_thin_books(monkeypatch)
    keys = "title: Little Paths\nseed: 1\ntheme: kids\ncount: 5\nage: 4..7\nsingle_sided: true\nbleed: true\n"
    printers = {
        "kdp": (8.625, lambda pages: pages * 0.002252, []),
        "lulu": (8.75, lambda pages: pages / 444 + 0.06, []),
        "ingram\nspine: 0.3in": (8.625, lambda pages: 0.3, ["may refuse a book with many"]),
    }
    codes = set()
    for printer, (width, spine, warnings) in printers.items():
        book = kit.build(tmp_path / printer[:3], f"{keys}printer: {printer}")
        interior, pages, mazes = book.file("interior"), book.entry["pages"], book.entry["mazes"]
        assert kit.sizes(interior) == [(width, 11.25)] * pages
        assert kit.sizes(book.file("cover")) == [(approx(17.25 + spine(pages), abs=0.001), 11.25)]
        texts = kit.texts(interior)
        assert all(maze["page"] % 2 and not texts[maze["page"]] for maze in mazes)
        glue = approx(0.125 * printer.startswith("ingram"), abs=0.007)
        assert kit.margins(interior, mazes[0]["page"]) == (glue, 0, 0, 0)
        assert kit.margins(interior, (mazes[0]["answer_page"] + 1) // 2 * 2) == (0, 0, glue, 0)
        with kit.opened(interior) as pdf:
            at_spine = 9 if printer == "lulu" else 0
            assert [list(page.TrimBox) for page in pdf.pages[:2]] == [
                [at_spine, 9, 612 + at_spine, 801],
                [9, 9, 621, 801],
            ]
        assert len(book.warnings) == len(warnings) and all(map(str.__contains__, book.warnings, warnings))
        codes.add(tuple(maze["code"] for maze in mazes))
    on_a5, _ = kit.prepared(tmp_path / "home", f"{keys}paper: a5")
    assert codes == {tuple(puzzle.code for puzzle in on_a5.puzzles)}


def test_ingram_gets_pdf_x_in_cmyk_with_the_authors_own_files(tmp_path, monkeypatch):
    allow_thin_books(monkeypatch)
    keys = """
title: Own Things
printer: ingram
spine: 0.1in
paper: 6x9in
stock: premium-colour
count: 6
answers_per_page: 6
size: 4
pictures: [start.png, finish.png]
heading_font: own.ttf
cover_image: art.jpg
"""
    files = {
        "content/start.png": Image.new("RGBA", (400, 400), (255, 0, 0, 255)),
        "content/finish.png": Image.new("RGB", (400, 400), (20, 0, 40)),
        "content/art.jpg": Image.new("RGB", (300, 300), (0, 200, 0)),
        "content/own.ttf": font_file("lilita_one", "LilitaOne-Regular").read_bytes(),
    }
    book = kit.build(tmp_path, keys, files)
    interior = book.file("interior")
    assert set(kit.sizes(interior)) == {(6, 9)} and min(kit.margins(interior, 3)) >= 0.5
    assert not kit.texts(interior)[-1]
    for file in (interior, book.file("cover")):
        assert re.search(rb"PDF subtype: +PDF/X-1", kit.poppler("pdfinfo", file))
        images = kit.poppler("pdfimages", file, "-list").decode().splitlines()[2:]
        # PDF/X-1a forbids an `smask`, which is transparency, but allows the stencil that cuts a picture out.
        assert {tuple(line.split()[2:6:3]) for line in images} - {("mask", "-")} == {("image", "cmyk")}
        with kit.opened(file) as pdf:
            assert pdf.pdf_version == "1.3" and pdf.Root.OutputIntents[0].S == "/GTS_PDFX"
            assert all("/TrimBox" in page and "/BleedBox" in page for page in pdf.pages)
            assert not any(re.search(rb" (rg|RG)\s", page.Contents.read_bytes()) for page in pdf.pages)
    with kit.opened(interior) as pdf:
        fonts = (font.DescendantFonts[0].FontDescriptor for _, font in pdf.pages[0].Resources.Font.items())
        assert any("Lilita".encode("utf-16-be") in font.FontFile2.read_bytes() for font in fonts)
    assert any(red > 200 > 80 > green for _, (red, green, _) in kit.picture(interior, 3).getcolors(9999))
    assert Image.open(book.output / "pdf/book-cover-guide.png").size == (3705, 2775)
    front = Image.open(book.output / "pdf/book-cover.png")
    assert front.getpixel((front.width // 4, front.height // 2)) == approx((0, 200, 0), abs=3)
    (warning,) = book.warnings
    assert re.match(r"cover picture: \d\d dpi on the cover, but should be at least 300 dpi; ", warning)


def test_a_german_book_on_lulu_with_qr_codes(tmp_path, monkeypatch):
    allow_thin_books(monkeypatch)
    keys = "title: Irrwege\nprinter: lulu\npaper: 6x9in\ncount: 2\nsize: 4\n"
    keys += "language: de\nqr: true\nonline: true\n"
    site = {"content/index.md": kit.front_matter("title: Site\nurl: https://example.org/mazes")}
    book = kit.build(tmp_path, keys + "labels: {level: Grad}", site)
    interior = book.file("interior")
    assert set(kit.sizes(interior)) == {(6, 9)} and min(kit.margins(interior, 3)) >= 0.5
    assert "Labyrinth 1" in (text := kit.texts(interior)[2]) and "Grad" in text
    assert "Mit Lösungen" in kit.texts(book.file("cover"))[0]

    with kit.opened(interior) as pdf:
        operators = pikepdf.parse_content_stream(pdf.pages[2], "BMC")
        assert ["/Code"] in [list(instruction.operands) for instruction in operators]
    _, _, right, _ = kit.margins(interior, 3)
    foot = next(box[3] for word, box in kit.words(interior) if word == book.entry["mazes"][0]["code"])
    corner = kit.picture(interior, 3, 400, (6 - right - 0.68, foot - 0.67, 0.75, 0.72)).convert("L")
    code = corner.crop(ImageChops.invert(corner).getbbox())
    address = f"https://example.org/mazes/book/by_code/{book.entry['mazes'][0]['code']}/#solution"
    due = segno.make_qr(address, error="m").matrix
    read = code.resize((len(due), len(due)), Image.Resampling.NEAREST).point(lambda grey: grey < 128)
    assert read.tobytes() == b"".join(due)


def test_the_number_of_mazes_in_the_page_count_error_mends_it(tmp_path):
    keys = "title: Thin\nprinter: kdp\npaper: 5x8in\nsize: 4\ncount: "
    with pytest.raises(mazebook.ContentError, match=r"book\.md:3: the book has 8 pages.* 24 to 828") as error:
        kit.build(tmp_path, f"{keys}3")
    count = 3 + int(re.search(r"add (\d+) mazes", str(error.value))[1])
    with pytest.raises(mazebook.ContentError, match=r"add 1 maze$"):
        kit.build(tmp_path, f"{keys}{count - 1}")
    book = kit.build(tmp_path, f"{keys}{count}")
    assert book.entry["pages"] >= 24
    assert not book.warnings
    assert "every book with this file name has these same mazes" in str(book.report.summary)

    shared = kit.build(tmp_path / "shared", f"{keys}{count}", jobs=2)
    assert shared.report.summary == book.report.summary
    for file in (book.output / "pdf").iterdir():
        assert (shared.output / "pdf" / file.name).read_bytes() == file.read_bytes()
