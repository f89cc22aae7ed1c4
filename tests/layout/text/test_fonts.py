"""Fonts as people have them, and languages that are written from the right."""

import os
import re
import subprocess
import sys
from io import BytesIO

import pytest
from fontTools import varLib
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image, ImageChops

import mazebook
from mazebook.layout.text.fitting import KERNING_ALLOWANCE, Typeface
from mazebook.pdf.typesetting.font_loading import font_configuration
from mazebook.presets.fonts import faces_of
from mazebook.site.fonts import make_woff, subsets_of
from mazebook.system import libraries
from tests.bar_font import EM, bars, saved
from tests.preflight.thin_books import allow_thin_books
from tests.support import built, front, invoke, page_image, page_texts, project

SHEET = "kind: handout\nsize: 4\nanswers: none"
FROG_GREEN = (0xB7, 0xD0, 0x19)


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
    measured = {
        weight: 1000 * Typeface(file, weight).width("l") / KERNING_ALLOWANCE - 200 for weight in widths
    }
    assert measured == pytest.approx(widths, abs=2)
    fonts = {cut.face.weight: TTFont(BytesIO(make_woff(cut))) for cut in subsets_of(file, "l")}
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
    sheet = front(f"kind: handout\nsize: 6\nfont: {name}\nspell: さくら\nanswers: none", "l")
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
        f"kind: handout\nsize: 4\nfont: f.ttf\nlanguage: {language}\nanswers: none",
        "{} {} **{}** {}".format(*letters),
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
def test_a_book_from_the_right_keeps_within_its_margins(theme, tmp_path, monkeypatch):
    allow_thin_books(monkeypatch)
    monkeypatch.setattr("mazebook.pdf.cover.PICTURE_HEIGHT_PIXELS", 10)
    keys = (
        f"title: אב גד\nauthor: בג\nback_text: דג בא\nfont: f.ttf\nlanguage: he\nprinter: kdp\ntheme: {theme}"
    )
    book = front(f"{keys}\npaper: 6x9in\ncount: 2\nsingle_sided: true\nsize: 3", "- א\n- ב\n\n> ג")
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


def font_names(pdf):
    rows = subprocess.check_output(["pdffonts", pdf], text=True).splitlines()[2:]
    return {row.split()[0].rpartition("+")[2] for row in rows}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes these the only fonts of the computer."""

    def install(*fonts):
        folder = tmp_path / f"fonts-{len(fonts)}"
        folder.mkdir()
        for index, font in enumerate(fonts):
            (folder / f"{index}.ttf").write_bytes(font)
        settings = f"<fontconfig><dir>{folder}</dir><cachedir>{folder}</cachedir></fontconfig>"
        (folder / "fonts.conf").write_text(settings)
        monkeypatch.setenv("FONTCONFIG_FILE", str(folder / "fonts.conf"))
        font_configuration.cache_clear()

    yield install
    font_configuration.cache_clear()


def test_a_temporary_folder_with_an_accent_in_a_windows_locale_gives_the_right_fonts(tmp_path):
    (temporary := tmp_path / "René").mkdir()
    content = project(tmp_path, {"a.md": front(SHEET, "Words")})
    windows = "import locale; locale.getpreferredencoding = lambda *_: 'cp1252'"
    build = f"import mazebook; mazebook.build({str(content)!r}, only='pdf', jobs=1)"
    environment = os.environ | {"TMPDIR": str(temporary)}
    subprocess.run([sys.executable, "-c", f"{windows}; {build}"], env=environment, check=True)
    assert {name.split("-")[0] for name in font_names(tmp_path / "output/pdf/a.pdf")} == {"Text", "Heading"}


def test_preflight_notices_pages_that_are_not_in_the_fonts_asked_for(tmp_path, install, monkeypatch):
    install(faces_of("lora")[0].data)
    monkeypatch.setattr(libraries.weasyprint().text.fonts.FontConfiguration, "add_font_face", lambda *_: None)
    result = invoke("check", project(tmp_path, {"a.md": front(SHEET)}), "--strict", "-j", 1)
    assert result.exit_code == 1
    assert re.search(
        r"warning: fonts: Lora\S*(, Lora\S*)* borrowed from this computer on page 1", result.output
    )


def test_a_font_that_a_template_asks_for_is_not_called_borrowed(tmp_path):
    theme = (
        "@font-face { font-family: 'Sea Side'; src: url(themes/f.ttf) } .prose { font-family: 'Sea Side' }"
    )
    files = {"../templates/themes/sea.css": theme, "../templates/themes/f.ttf": bars(300)}
    content = project(tmp_path, files | {"a.md": front(f"{SHEET}\ntheme: sea", "lx")})
    assert not mazebook.build(content, only="pdf", jobs=1).warnings
    assert "Sea-Side" in font_names(tmp_path / "output/pdf/a.pdf")


@pytest.mark.parametrize(
    ("has_font", "row"), [(True, "fonts +Bars borrowed from this computer"), (False, "missing glyphs +さ")]
)
def test_a_letter_that_only_the_computer_may_have_is_reported_at_its_line(has_font, row, tmp_path, install):
    install(*[bars(300)] * has_font)
    content = project(tmp_path, {"a.md": front(SHEET, "Hello\n\nさ")})
    result = invoke("build", content, "--only", "pdf", "-j", 1)
    output = result.output
    assert result.exit_code == (0 if has_font else 1)  # Boxes in the place of letters are never printed.
    assert re.findall(r"a\.md:(\d+): (?:warning: )?no font of this document has さ", output) == ["8"]
    assert re.search(f"! {row}", output)


def test_what_word_processors_and_phones_type_needs_no_font_of_the_computers(tmp_path, install):
    typed = "An eight\u2011year\u2011old, co\u2010op, 5\u202fkm\u2009😊 ❤\ufe0f ✔\ufe0e 1\ufe0f\u20e3 👋🏽"
    sheet = front(f"{SHEET}\ntitle: Warm\u2011up 😊", typed + " " + "Maze\xad" * 30 + "s")
    pdfs = []
    for fonts in [], [bars(300)]:
        install(*fonts)
        content = project(tmp_path / str(len(fonts)), {"a.md": sheet})
        assert not mazebook.build(content, only="pdf", jobs=1).warnings
        pdfs.append(content.parent / "output/pdf/a.pdf")
    assert pdfs[0].read_bytes() == pdfs[1].read_bytes()
    assert "An eight-year-old, co-op" in page_texts(pdfs[0])[0]


def test_a_line_does_not_break_at_a_non_breaking_hyphen(tmp_path):
    built(tmp_path, {"a.md": front(SHEET, "a\u2011maze\u2011ing " * 40)}, only="pdf", jobs=1)
    assert page_texts(tmp_path / "output/pdf/a.pdf")[0].count("a-maze-ing") == 40


def test_an_emoji_in_a_title_is_credited_and_adds_no_page(tmp_path):
    files = {"a.md": front("title: Frogs\nsize: 4"), "b.md": front("title: Frogs 🐸\nsize: 4")}
    built(tmp_path, files, only="pdf", jobs=1)
    plain, pictured = (page_texts(tmp_path / f"output/pdf/{slug}.pdf") for slug in "ab")
    assert len(plain) == len(pictured)
    assert ["Noto Emoji" in pages[0] for pages in (plain, pictured)] == [False, True]


def test_a_book_for_sale_prints_the_emoji_in_its_words(tmp_path):
    keys = "title: Frogs 🐸\nprinter: kdp\npaper: 6x9in\nseed: 1\ncover_palette: ocean"
    keys += "\ncount: 9\nsingle_sided: true\nsize: 3"
    report = mazebook.build(project(tmp_path, {"a.md": front(keys, "Left 🎱 right")}), only="pdf", jobs=1)
    assert not report.warnings
    interior = tmp_path / "output/pdf/a-interior.pdf"
    texts = page_texts(interior)
    assert "Noto Emoji" in texts[1]
    page = next(number for number, text in enumerate(texts, 1) if "Left right" in text)
    boxes = dict(words(interior, page))
    gap = (4 * edge for edge in (boxes["Left"][2], boxes["Left"][1], boxes["right"][0], boxes["right"][3]))
    between = page_image(interior, page, dpi=288).crop(tuple(gap)).convert("L")
    assert sum(between.histogram()[:128]) > 0.05 * between.width * between.height
    colours = Image.open(tmp_path / "output/pdf/a-cover.png").convert("RGB").getcolors(10**7)
    assert sum(count for count, colour in colours if colour == FROG_GREEN) > 300


def test_all_that_markdown_draws_needs_no_font_of_the_computers(tmp_path, install):
    install()
    lists = "- a\n  - b\n    - c\n      - d\n\n1. e\n   - f\n\n- [x] g"
    text = f"{lists}\n\n`h`[^1] ~~i~~\n\n> j\n\n    k\n\n---\n\n[^1]: l"
    assert not mazebook.build(project(tmp_path, {"a.md": front(SHEET, text)}), only="pdf").warnings


def test_a_sign_from_a_symbol_font_is_named_with_its_line(tmp_path):
    with pytest.raises(mazebook.ContentError, match=r"a\.md:8: no font of this document has U\+F04A"):
        mazebook.build(project(tmp_path, {"a.md": front(SHEET, "Good\n\nwork \uf04a")}), only="pdf")
