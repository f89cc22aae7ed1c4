"""Fonts as people have them, and languages that are written from the right.

The test fonts' letters are plain bars, so a weight can be read off a page as a width.
"""

import os
import re
import subprocess
from io import BytesIO

import pytest
from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image, ImageChops

import mazebook
from mazebook.pdf.glyph_check import missing_glyphs
from mazebook.presentation.text_fitting import SLACK, Type
from mazebook.site.fonts import cuts_of, woff
from tests.support import built, composed, front, invoke, page_image, page_texts, project

LETTERS = "lxさくらאבגדابتث"
EM = 2048


def bars(width, *, is_cff=False):
    """Each letter is a bar of `width` thousandths of an em, with 200 beside it."""
    names, ink = [".notdef", "space", *(f"uni{ord(c):04X}" for c in LETTERS)], round(width * EM / 1000)
    advance, glyphs = ink + EM // 5, {}
    for name in names:
        pen = T2CharStringPen(advance, None) if is_cff else TTGlyphPen(None)
        if name != "space":
            pen.moveTo((0, 0))
            for corner in (0, 1400), (ink, 1400), (ink, 0):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if is_cff else pen.glyph()
    builder = FontBuilder(EM, isTTF=not is_cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, " " + LETTERS), names[1:])))
    builder.setupCFF("Bars", {}, glyphs, {}) if is_cff else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (advance, 0)))
    builder.setupHorizontalHeader(ascent=1800, descent=-400)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(sTypoAscender=1800, sTypoDescender=-400, usWinAscent=1800, usWinDescent=400)
    builder.setupPost()
    return saved(builder.font)


def saved(font, flavor=None):
    font.flavor = flavor
    font.save(data := BytesIO())
    return data.getvalue()


def variable(*, least=100, is_cff=False):
    """A bar is as wide as its weight. The default is the lightest, as in many real fonts."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=least, default=least, maximum=900)
    for weight in least, 900:
        space.addSourceDescriptor(
            font=TTFont(BytesIO(bars(weight, is_cff=is_cff))), location={"Weight": weight}
        )
    return saved(varLib.build(space)[0])


def collection():
    fonts = TTCollection()
    fonts.fonts = [TTFont(BytesIO(bars(width))) for width in (300, 800)]
    return saved(fonts)


def words(pdf, page=1):
    """Each with its left, top, right and bottom, in points."""
    html = subprocess.check_output(
        ["pdftotext", "-bbox", "-f", str(page), "-l", str(page), pdf, "-"], text=True
    )
    found = re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', html)
    return [(text, tuple(map(float, box))) for *box, text in found]


def bar_width(pdf, letter):
    """Of the first such letter on the page, in thousandths of an em, judged by its height."""
    left, top, right, bottom = (4 * edge for edge in next(box for text, box in words(pdf) if text == letter))
    ink = (
        page_image(pdf, dpi=288)
        .crop((left, top, right, bottom))
        .convert("L")
        .point(lambda v: 255 * (v < 128))
    )
    left, top, right, bottom = ink.getbbox()
    return (right - left) / (bottom - top) * 1400 / EM * 1000


@pytest.mark.parametrize("is_cff", [False, True])
def test_a_variable_font_prints_regular_and_bold(is_cff, tmp_path):
    sheet = front("kind: handout\nsize: 4\nfont: v.ttf\nanswers: none", "l **x**")
    built(tmp_path, {"a.md": sheet, "v.ttf": variable(is_cff=is_cff)}, only="pdf")
    widths = [bar_width(tmp_path / "output/pdf/a.pdf", letter) for letter in "lx"]
    assert widths == pytest.approx([400, 700], abs=50)


@pytest.mark.parametrize(
    ("least", "widths"), [(100, {400: 400, 700: 700}), (500, {400: 500, 700: 700}), (800, {700: 800})]
)
def test_a_variable_font_is_measured_and_served_at_each_weight(least, widths, tmp_path):
    (file := tmp_path / "v.ttf").write_bytes(variable(least=least))
    measured = {weight: 1000 * Type(file, weight).width("l") / SLACK - 200 for weight in widths}
    assert measured == pytest.approx(widths, abs=2)
    fonts = {cut.face.weight: TTFont(BytesIO(woff(cut))) for cut in cuts_of(file, "l")}
    served = {
        weight: font["glyf"][font.getBestCmap()[ord("l")]].xMax * 1000 / EM for weight, font in fonts.items()
    }
    assert served == pytest.approx(widths, abs=2)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("f.otf", lambda: bars(300, is_cff=True)),
        ("f.ttc", collection),
        ("f.woff2", lambda: saved(TTFont(BytesIO(bars(300))), "woff2")),
    ],
)
def test_any_kind_of_font_file_sets_the_text_and_the_cells(name, make, tmp_path):
    sheet = front(f"kind: handout\nsize: 6\nfont: {name}\nspell: さくら", "l")
    report = mazebook.build(project(tmp_path, {"a.md": sheet, name: make()}))
    assert not report.warnings
    pdf = tmp_path / "output/pdf/a.pdf"
    assert [bar_width(pdf, letter) for letter in "lさ"] == pytest.approx([300, 300], abs=50)
    svg = next((tmp_path / "output/site").rglob("maze.svg")).read_text("utf-8")
    glyph = re.search(r'data-text="さ".*?href="#(.*?)"', svg)[1]
    assert re.search(f'id="{glyph}" d="M0 0V684H300V0', svg)


def test_a_letter_that_the_font_lacks_is_built_in_or_reported(tmp_path):
    sheet = "kind: handout\nsize: 6\nfont: f.ttf\nspell: "
    content = project(tmp_path, {"a.md": front(sheet + "さΩ"), "f.ttf": bars(300)})
    assert not mazebook.build(content, only="pdf").warnings
    assert {"さ", "Ω"} <= set(page_texts(tmp_path / "output/pdf/a.pdf")[0])
    result = invoke("check", project(tmp_path, {"a.md": front(sheet + "さ迷")}), "--strict", "-j", 1)
    assert result.exit_code == 1
    assert "迷" in result.output


def test_a_replaced_font_reaches_the_cells_and_the_link_preview(tmp_path):
    sheet = front("title: lx\nkind: handout\nsize: 6\nfont: f.ttf\nspell: さくら")
    previews, mazes = [], []
    for width in 300, 350:
        content = project(
            tmp_path,
            {"a.md": sheet, "index.md": front("title: l\nurl: https://example.org"), "f.ttf": bars(width)},
        )
        os.utime(content / "f.ttf", (width, width))
        mazebook.build(content, only="site", jobs=1)
        previews.append(
            Image.open(tmp_path / "output/site/a/preview.png").convert("L").crop((0, 200, 540, 430))
        )
        mazes.append(next((tmp_path / "output/site").rglob("maze.svg")).read_text("utf-8"))
    assert ImageChops.difference(*previews).getbbox()
    assert ["H350" in maze for maze in mazes] == [False, True]


@pytest.mark.parametrize(("language", "letters"), [("he", "אבגד"), ("pa-Arab", "ابتث")])
def test_a_sentence_runs_from_the_right_through_a_bold_word(language, letters, tmp_path, browser):
    sheet = front(
        f"kind: handout\nsize: 4\nfont: f.ttf\nlanguage: {language}", "{} {} **{}** {}".format(*letters)
    )
    built(tmp_path, {"a.md": sheet, "f.ttf": bars(300)})
    lefts = {text: box[0] for text, box in words(tmp_path / "output/pdf/a.pdf") if text in letters}
    assert "".join(sorted(lefts, key=lefts.get, reverse=True)) == letters
    assert min(lefts.values()) > 450
    with browser.new_page() as page:
        page.goto((tmp_path / "output/site/a/index.html").as_uri())
        bold, line = (page.locator(part).bounding_box() for part in (".prose strong", ".prose p"))
    assert bold["x"] > line["x"] + line["width"] / 2


@pytest.mark.parametrize("theme", ["classic", "kids"])
def test_a_book_from_the_right_keeps_within_its_margins(theme, tmp_path):
    keys = (
        f"title: אב גד\nauthor: בג\nback_text: דג בא\nfont: f.ttf\nlanguage: he\nprinter: kdp\ntheme: {theme}"
    )
    book = front(f"{keys}\npaper: 6x9in\ncount: 20\nsize: 5", "- א\n- ב\n\n> ג")
    built(tmp_path, {"a.md": book, "f.ttf": bars(300)}, only="pdf")  # Preflight refuses what strays.
    (cover,) = (tmp_path / "output/pdf").glob("*cover.pdf")
    back = [box for text, box in words(cover) if sorted(text) == sorted("דג") and box[2] < 6 * 72]
    assert back
    assert "Heading" in (fonts := subprocess.check_output(["pdffonts", cover], text=True))
    assert "Lilita" not in fonts and "DejaVu" not in fonts
    assert all(box[0] > 3 * 72 for box in back) or theme == "kids"


@pytest.mark.parametrize("per_page", [2, 4])
def test_every_slip_from_the_right_stays_in_its_place(per_page, tmp_path):
    keys = (
        f"title: אב\nkind: handout\nsize: 5x7\nfont: f.ttf\nlanguage: he\nanswers: none\nper_page: {per_page}"
    )
    built(tmp_path, {"a.md": front(keys), "f.ttf": bars(300)}, only="pdf")
    rights = [box[2] for text, box in words(tmp_path / "output/pdf/a.pdf") if sorted(text) == ["א", "ב"]]
    assert len(rights) == per_page
    assert 540 < max(rights) < 590


@pytest.mark.parametrize(("title", "is_emoji"), [("迷宫", False), ("Mazes 🦕", True)])
def test_only_an_emoji_that_no_font_has_is_called_one(tmp_path, title, is_emoji):
    documents, _ = composed(tmp_path, {"a.md": front(f"title: {title}\nsize: 3")})
    messages = {fault.message for _, fault in missing_glyphs(documents["a"])}
    assert {"emoji" in message for message in messages} == {is_emoji}
