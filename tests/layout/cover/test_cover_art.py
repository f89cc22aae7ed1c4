"""The designs of covers, and the user's own art on them."""

from io import BytesIO
from pkgutil import iter_modules

import pytest
from PIL import Image, ImageColor
from pytest import approx

from mazebook.layout.cover import designs
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf import cover_guide
from mazebook.pdf.cover import make_cover
from mazebook.preflight.cover_checks import check_cover
from mazebook.preflight.measure import measure_pdf
from mazebook.presets.themes import COVERS
from tests.preflight import kit

BOOK = "title: Dusk\nauthor: Shelf\ndescription: Blurb\nsize: 4\ncount: 2\nprinter: kdp\npaper: 6x9in\n"
ART, WHITE = (255, 0, 255), (255, 255, 255)
WRAP, FRONT = (1270, 925), (613, 925)  # With 200 pages, the sheet is 12.7 x 9.25 in.


@pytest.fixture(autouse=True)
def without_slow_pictures(monkeypatch):
    """No test here looks at the picture of the front, and only two at the guide's pixels."""
    monkeypatch.setattr("mazebook.pdf.cover.PICTURE_HEIGHT_PIXELS", 10)
    monkeypatch.setattr("mazebook.pdf.cover.draw_guide", lambda *_: b"guide")


def covered(folder, keys, size=None, files=None):
    """The cover, its page as preflight measures it, and every fault."""
    files = dict(files or {})
    if size:
        Image.new("RGB", size, ART).save(data := BytesIO(), "PNG", compress_level=1)
        files["content/art.png"], keys = data.getvalue(), f"cover_image: art.png\n{keys}"
    document, context = kit.prepared(folder, BOOK + keys, files)
    measures = CoverMeasures.of(document.spec, document.spec.printer, 200)
    cover = make_cover(document, measures, context)
    (page,) = measure_pdf(cover.pdf, [], context.workers)
    found = [finding.fault for finding in check_cover(cover.pdf, page, measures, document.spec)]
    return cover, page, [fault.message for fault in (*context.faults, *found) if fault] + [*page.unreadable]


def colours_at(cover, *spots):
    picture = kit.picture(cover.pdf, 1, 50).convert("RGB")
    return [picture.getpixel((int(50 * x), int(50 * y))) for x, y in spots]


def test_every_module_of_designs_can_be_chosen():
    assert {module.name for module in iter_modules(designs.__path__)} == set(COVERS) - {"playful"}


def test_a_theme_chooses_its_design(tmp_path):
    files = {"templates/themes/mine.css": ":root { --mazebook-cover: bold; --mazebook-pictures: dog-bone }"}
    cover, _, faults = covered(tmp_path, "theme: mine\ncover_palette: rainbow", files=files)
    assert colours_at(cover, (0.1, 0.1)) == [(255, 225, 77)] and not faults and not cover.guide


@pytest.mark.parametrize("theme", ["classic", "kids", "elegant", "bold"])
def test_art_fills_the_front_under_our_words(tmp_path, theme):
    cover, _, faults = covered(tmp_path, f"theme: {theme}\ncover_layout: front", FRONT)
    *front, spine = colours_at(cover, (6.62, 0.02), (12.66, 9.22), (9.5, 5), (12.3, 5), (6.5, 0.05))
    assert front == [ART] * 4 and spine != ART and not faults
    assert {word.lower() for word, box in kit.words(cover.pdf) if box[0] > 6.575} == {"dusk", "shelf"}
    assert cover.art_size == "1838 x 2775 pixels at 300 dpi (6.125 x 9.25 in)"


@pytest.mark.parametrize(("has_text", "words"), [("true", {"DUSK", "Shelf", "Blurb"}), ("false", set())])
def test_art_fills_the_wrap_but_for_the_barcode(tmp_path, has_text, words):
    cover, _, faults = covered(tmp_path, f"cover_layout: wrap\ncover_text: {has_text}", WRAP)
    assert colours_at(cover, (0.02, 0.02), (12.66, 9.22), (3, 5), (5, 8.3)) == [ART, ART, ART, WHITE]
    assert {word for word, _ in kit.words(cover.pdf)} == words and not faults
    for _, (left, top, _, bottom) in kit.words(cover.pdf):
        assert colours_at(cover, (left - 0.03, (top + bottom) / 2)) != [ART]


@pytest.mark.parametrize("layout", ["framed", "front"])
def test_a_front_without_words_leaves_the_back_its_own(tmp_path, layout):
    cover, _, faults = covered(tmp_path, f"cover_layout: {layout}\ncover_text: false", FRONT)
    words = kit.words(cover.pdf)
    assert "Blurb" in dict(words) and all(box[2] < 6.575 for _, box in words) and not faults


def test_art_of_the_size_asked_for_keeps_its_pixels(tmp_path):
    _, page, faults = covered(tmp_path, "cover_layout: wrap", (3811, 2775))
    assert page.least_dpi == approx(300, abs=0.4) and not faults


@pytest.mark.parametrize(
    ("size", "loss"), [((500, 500), "27% of its height"), ((1000, 500), "31% of its width")]
)
def test_other_proportions_are_reported(tmp_path, size, loss):
    (fault,) = covered(tmp_path, "cover_layout: wrap", size)[2]
    assert loss in fault and "3811 x 2775 pixels" in fault


def test_the_guide_shows_what_the_words_cover(tmp_path, monkeypatch):
    monkeypatch.setattr("mazebook.pdf.cover.draw_guide", cover_guide.draw_guide)
    cover, _, _ = covered(tmp_path, "cover_layout: front", FRONT)
    left, _, _, bottom = dict(kit.words(cover.pdf))["Shelf"]
    picture = Image.open(BytesIO(cover.guide)).convert("RGB")
    below_author = int(300 * left), int(300 * (bottom + 0.05))
    assert picture.getpixel(below_author) == ImageColor.getrgb(cover_guide.COVERED)


def test_the_guide_comes_before_the_art(tmp_path, monkeypatch):
    monkeypatch.undo()
    cover, _, (fault,) = covered(tmp_path, "cover_layout: wrap")
    assert "no `cover_image`" in fault and "3811 x 2775 pixels at 300 dpi (12.7 x 9.25 in)" in fault
    picture = Image.open(BytesIO(cover.guide))
    assert picture.size == (3811, 2775) and picture.info["dpi"] == approx((300, 300), abs=0.01)
    due = {
        (0.1, 1): cover_guide.LOST,
        (0.3, 1): cover_guide.RISKY,
        (0.45, 1): cover_guide.SAFE,
        (6.15, 1): cover_guide.SPINE,
        (6.6, 1): cover_guide.RISKY,
        (4, 8): cover_guide.COVERED,
    }
    picture = picture.convert("RGB")
    for (x, y), colour in due.items():
        assert picture.getpixel((int(300 * x), int(300 * y))) == ImageColor.getrgb(colour)
