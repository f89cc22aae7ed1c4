"""Pictures in both painters: stored once, placed by a matrix, cut out, clipped, and seen by preflight."""

from io import BytesIO

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat
from pytest import approx

from mazebook.core import Box
from mazebook.draw import (
    Background,
    Clipped,
    Drawing,
    Fill,
    Placed,
    Spot,
    Style,
    picture_marks,
    rounded_box,
    tag_box,
    tag_marks,
)
from mazebook.draw.painters.pdf import PdfPainter
from mazebook.draw.painters.png import paint_png
from mazebook.draw.painters.svg import svg_elements
from mazebook.layout.book import sections
from mazebook.pdf.inks import convert_colours, to_process_inks
from mazebook.pdf.painter_resources import embed_fonts, embed_pictures
from mazebook.pdf.saving import save_to_bytes
from mazebook.preflight.pdf_page import read_pages
from mazebook.preflight.resources import PageResources
from tests.support import built, front, page_image

PAGE = Box(0, 0, 200, 200)
MIDDLE = Spot((100, 100), 80)
GREEN, RED, BLUE, WHITE = (0, 200, 0), (255, 0, 0), (0, 0, 255), (255, 255, 255)
GROUND = Fill([PAGE.corners], "#00c800")


def pdf_of(marks):
    painter = PdfPainter()
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(200, 200))
    operators = painter.paint(Drawing(PAGE, {"art": list(marks)}))
    page.Contents = pdf.make_stream(f"1 0 0 -1 0 200 cm\n{operators}".encode())
    page.Resources = pikepdf.Dictionary(Font={}, XObject={}, ExtGState={})
    embed_fonts(painter, pdf, page.Resources)
    embed_pictures(painter, pdf, page.Resources)
    return pdf


@pytest.fixture(params=["pdf", "svg"])
def pixels_of(request, tmp_path):
    def by_poppler(marks):
        pdf_of(marks).save(tmp_path / "a.pdf")
        return page_image(tmp_path / "a.pdf", dpi=144).convert("RGB").reduce(2)

    def by_cairo(marks):
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="200" height="200">{svg_elements(Drawing(PAGE, {"art": list(marks)}))}</svg>'
        )
        return Image.open(BytesIO(paint_png(svg))).convert("RGB")

    return by_poppler if request.param == "pdf" else by_cairo


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("is_black", [False, True])
def test_a_picture_is_mirrored_and_turned(pixels_of, is_black):
    style = Style(is_black=is_black)
    (stamp,) = picture_marks("🚜", MIDDLE, style, 0)
    plain = pixels_of([stamp])
    assert difference(plain, ImageOps.mirror(plain)) > 8
    assert difference(pixels_of(stamp.placed_marks()), plain) < 2
    both = picture_marks("🚜", MIDDLE, Style(is_black=is_black, is_turned=True), 0, is_mirrored=True)
    assert difference(pixels_of(both), ImageOps.mirror(plain).rotate(-90)) < 3


@pytest.mark.parametrize(("radius", "weight"), [(50, 1.1), (30, 1.1), (8, 0.75)])
def test_line_art_has_one_line_at_any_size_and_preflight_measures_each_copy(radius, weight):
    style = Style(is_black=True, least_line=0.75)
    marks = [
        mark for size in (60, radius) for mark in picture_marks("🥚", Spot((100, 100), size), style, 0.75)
    ]
    for _, page in read_pages(save_to_bytes(pdf_of(marks)), [1]):
        assert page.thinnest_line == approx(weight, abs=0.01)
    thin_copy = marks[0]._replace(line_width=0.3)
    for _, page in read_pages(save_to_bytes(pdf_of([*marks, thin_copy])), [1]):
        assert page.thinnest_line == approx(0.3, abs=0.01)


@pytest.mark.parametrize("name", ["ring.png", "ring.jpg", "ring.svg"])
def test_a_users_picture_has_no_white_box_and_keeps_its_own_white(pixels_of, tmp_path, name):
    file = tmp_path / name
    if name.endswith("svg"):
        circle = '<circle cx="50" cy="50" r="35" fill="#fff" stroke="#f00" stroke-width="20"/>'
        file.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{circle}</svg>')
    else:
        image = Image.new("RGBA", (300, 300)) if name.endswith("png") else Image.new("RGB", (300, 300), WHITE)
        ImageDraw.Draw(image).ellipse((20, 20, 280, 280), WHITE, RED, 60)
        image.save(file)
    marks = [GROUND, *picture_marks(file, MIDDLE, Style(), 0)]
    image = pixels_of(marks)
    assert image.getpixel((28, 28)) == approx(GREEN, abs=8)
    assert image.getpixel((35, 100)) == approx(RED, abs=8)
    assert image.getpixel((100, 100)) == approx(WHITE, abs=8)
    pdf = pdf_of(marks)
    convert_colours(pdf, to_process_inks)
    used = PageResources.of(pdf.pages[0])
    assert used.spaces == {"CMYK"} and not used.has_transparency
    assert 1.9 < used.most_ink < 2.4, "Red is all of magenta and yellow, and little else"


def test_a_background_fills_its_box_within_a_clip(pixels_of, tmp_path):
    wide = Image.new("RGB", (900, 300), RED)
    wide.paste(BLUE, (290, 0, 610, 300))
    wide.save(tmp_path / "wide.png")
    box = PAGE.grown(-20)
    image = pixels_of(
        [GROUND, Clipped([rounded_box(box, 40)], [Background(tmp_path / "wide.png", box, False)])]
    )
    for inside in [(24, 100), (176, 100), (100, 24), (100, 176)]:
        assert image.getpixel(inside) == approx(BLUE, abs=8)
    for outside in [(24, 24), (10, 100), (190, 100)]:
        assert image.getpixel(outside) == approx(GREEN, abs=8)


def test_placed_marks_are_scaled_turned_clockwise_and_moved(pixels_of):
    image = pixels_of([Placed([Fill([Box(0, 0, 40, 10).corners], "#ff0000")], 2, (100, 100), 90)])
    assert ImageOps.invert(image).getbbox() == approx((80, 100, 100, 180), abs=1)


@pytest.mark.parametrize("words", ["Go", "Hier geht’s los", "Старт"])
def test_a_tag_fills_its_box_and_holds_its_words(pixels_of, words):
    marks = list(tag_marks(words, (100, 100), 10, Style(is_black=True), least_type=14))
    box = tag_box(words, (100, 100), 10, Style(), least_type=14)
    assert marks[-1].size == approx(14)
    ground = pixels_of([GROUND])
    assert ImageChops.difference(pixels_of([GROUND, *marks]), ground).getbbox() == approx(box, abs=1.5)
    left, _, right, _ = ImageChops.difference(pixels_of([GROUND, marks[-1]]), ground).getbbox()
    assert box.left + 5 < left < right < box.right - 5


def test_a_book_stores_each_picture_once_in_the_printers_inks(tmp_path, monkeypatch):
    monkeypatch.setattr(sections, "PART_WEIGHT", 30)
    keys = "size: 4\ncount: 16\nprinter: ingram\nspine: 1in\nstock: premium-colour\npictures: [🚜, 🐄]"
    monkeypatch.setattr("mazebook.pdf.cover.PICTURE_HEIGHT_PIXELS", 10)
    built(tmp_path, {"a.md": front(keys)}, only="pdf")
    with pikepdf.open(next(tmp_path.glob("output/pdf/a-interior.pdf"))) as pdf:
        assert len({page.Resources.objgen for page in pdf.pages}) > 1, "The book must have several parts"
        named = [item for page in pdf.pages for item in page.Resources.XObject.items()]
        assert len({form.objgen for _, form in named}) == len({name for name, _ in named}) >= 2
        assert all(b" k\n" in form.read_bytes() and b" rg\n" not in form.read_bytes() for _, form in named)


def test_a_picture_shows_inside_a_group_that_a_style_sheet_makes(tmp_path):
    css = '{% include "builtin/print/book.css" %} img { opacity: 0.99 }'
    files = {"a.md": front("size: 4\npictures: [🫐, 🫐]\nanswers: none"), "../templates/print/book.css": css}
    built(tmp_path, files)
    pixels = np.asarray(page_image(tmp_path / "output/pdf/a.pdf", page=3, dpi=30), dtype=int)
    assert (pixels[..., 2] > pixels[..., 0] + 60).sum() > 300, "Only the berries are blue"
