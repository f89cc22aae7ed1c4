"""What printers and buyers ask of a book: its trim, its back cover, its ISBN, its fonts, mazes of its own."""

import re
from collections import defaultdict
from html import unescape
from io import BytesIO

import pikepdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pytest import approx

import mazebook
from mazebook.layout.book import sections
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.cover import cover_pdf
from mazebook.preflight.measure import measure_pdf
from tests.layout.cover.test_cover import measured
from tests.preflight import kit
from tests.support import REPOSITORY, composed, faults_of, front, invoke, project

THIN = "title: T\nseed: 1\nsize: 4\npaper: 5x8in\n"


@pytest.mark.parametrize(
    ("keys", "remedy"),
    [
        ("printer: lulu\npaper: 8x10in", "nearest: 7.44x9.68in, 7x10in, 8.5x11in"),
        ("printer: ingram\nspine: 1in\npaper: a3", "nearest: a4, 8.5x11in, 7x10in"),
        (
            "printer: ingram\nspine: 1in\nstock: cream\npaper: 7x10in",
            "white, standard-colour, premium-colour",
        ),
    ],
)
def test_a_trim_that_the_printer_lacks_is_refused(tmp_path, keys, remedy):
    (fault,) = faults_of(tmp_path, {"a.md": front(f"size: 4\n{keys}")})
    assert fault.endswith(remedy)


@pytest.mark.parametrize("paper", ["a5", "a4", "297x210mm", "4.25x6.875in", "6.625x10.25in", "letter"])
def test_lulus_own_trims_pass_however_they_are_written(tmp_path, paper):
    assert composed(tmp_path, {"a.md": front(f"size: 4\nprinter: lulu\npaper: {paper}")})[1] == []


BLURB = (
    r'"Very **bold** and *slanted* <b>.\n- First LONG\n- Second\n  - Inner\n\n'
    r'## Then\n\n3. [Shop](https://example.org/s)"'
)


@pytest.mark.parametrize("theme", ["classic", "kids"])
def test_the_back_text_is_markdown(tmp_path, theme):
    blurb = BLURB.replace("LONG", "**wide** " * 30)
    keys = f"title: T\nprinter: kdp\npaper: 6x9in\ntheme: {theme}\nback_text: {blurb}"
    pdf = cover_pdf(*measured(tmp_path, keys, 100))
    words = [(unescape(word), box) for word, box in kit.words(pdf)]
    at, wide = dict(words), [box for word, box in words if word == "wide"]
    assert {"<b>.", "•", "3.", "(example.org/s)"} <= at.keys() and not re.search(r"[*#]", "".join(at))
    tops = [at[word][1] for word in ("Very", "First", "Second", "Inner", "Then", "Shop")]
    assert tops == sorted(set(tops)) and at["Inner"][0] > at["Second"][0]
    assert at["First"][0] == approx(at["Second"][0], abs=0.01) == min(box[0] for box in wide)
    assert len(wide) == 30 and max(box[2] for box in wide) < 6.125 - 0.25
    styled = kit.poppler("pdftohtml", pdf, "-xml", "-i", "-stdout", output=[str(tmp_path / "x")]).decode()
    assert re.search("<b> ?bold", styled) and re.search("<i> ?slanted", styled)


def square_letters():
    """An OpenType font with CFF outlines, in which Q is a full square."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for corner in ((1000, 0), (1000, 1000), (0, 1000)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": T2CharStringPen(1000, None).getCharString(), "Q": pen.getCharString()}
    font = FontBuilder(1000, isTTF=False)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("Q"): "Q"})
    font.setupCFF("Squares", {}, glyphs, {})
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=1000, descent=0)
    font.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    font.save(data := BytesIO())
    return data.getvalue()


@pytest.fixture(scope="module")
def ingram(tmp_path_factory):
    keys = THIN.replace("T\n", "Q\n") + "printer: ingram\nspine: 0.1in\ncount: 12\nheading_font: own.otf\n"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sections, "PART_WEIGHT", 15)  # In several parts, as a long book is.
        files = {"content/own.otf": square_letters()}
        return kit.build(tmp_path_factory.mktemp("ingram"), f"{keys}isbn: 978-0-306-40615-7", files)


def test_pdf_x_has_bare_cff_that_still_prints(ingram):
    for part in ("interior", "cover"):
        fonts = kit.poppler("pdffonts", ingram.file(part)).decode()
        assert "CID Type 0C" in fonts and "(OT)" not in fonts
    left, top, right, bottom = dict(kit.words(ingram.file("interior"))[:1])["Q"]
    inside = (left + 0.02, (top + bottom) / 2, right - left - 0.04, 0.05)
    assert kit.picture(ingram.file("interior"), 1, 200, inside).convert("L").getextrema()[1] < 100


def test_each_subset_has_its_own_tag(ingram):
    programs = defaultdict(set)
    with kit.opened(ingram.file("interior")) as pdf:
        for thing in pdf.objects:
            if isinstance(thing, pikepdf.Dictionary) and "/FontFile2" in thing:
                programs[str(thing.FontName)].add(thing.FontFile2.read_bytes())
    assert len(programs) > len({name[8:] for name in programs})
    assert all(re.match(r"/[A-Z]{6}\+", name) and len(found) == 1 for name, found in programs.items())


@pytest.mark.parametrize(("part", "number"), [("interior", 1), ("cover", 0)])
def test_the_isbn_has_its_hyphens_and_nine_points(ingram, part, number):
    with pypdfium2.PdfDocument(ingram.file(part)) as pdf:
        text = pdf[number].get_textpage()
        at, _ = text.search("ISBN 978-0-306-40615-7").get_next()
        matrix = pypdfium2.raw.FS_MATRIX()
        pypdfium2.raw.FPDFText_GetMatrix(text, at, matrix)
        assert pypdfium2.raw.FPDFText_GetFontSize(text, at) * abs(matrix.d) >= 9


def test_a_picture_in_the_back_text_is_refused(tmp_path):
    document, measures, context = measured(tmp_path, 'printer: kdp\nback_text: "![me](me.png)"', 100)
    cover_pdf(document, measures, context)
    assert ["takes no picture" in fault.message for fault in context.faults] == [True]


def test_a_failed_preflight_shows_its_table_and_each_fault_once(tmp_path):
    keys = f"{THIN}printer: kdp\ncount: 20\nsubtitle: \u0f00\U00013000"
    result = invoke("build", project(tmp_path, {"a.md": front(keys)}), "--only", "pdf", "-j", 1)
    assert result.exit_code == 1 and "Preflight for KDP" in result.stdout
    assert re.search(r"! missing glyphs +\S", result.stdout)
    (fault,) = result.stderr.splitlines()
    assert "a.md:8: no font of this document has" in fault


@pytest.mark.parametrize("file", ["book.md", "1.md"])
def test_a_letter_that_no_font_has_in_a_story_is_refused_before_a_page_is_set(tmp_path, file):
    keys = {"book.md": "printer: kdp\nseed: 1", "1.md": "size: 4\ncount: 1"}  # Too thin to be planned.
    keys[file] += "\nstory: Help Rex 迷 home."
    content = project(tmp_path, {f"a/{name}": front(text) for name, text in keys.items()})
    result = invoke("build", content, "--only", "pdf", "-j", 1)
    (fault,) = result.stderr.splitlines()
    assert result.exit_code == 1 and f"{file}:4: no font of this document has 迷" in fault
    assert "give `font` a" in fault


def test_lulu_passes_a_strict_build_and_still_tells_its_policy(tmp_path):
    report = kit.build(tmp_path, f"{THIN}printer: lulu\ncount: 13\nsingle_sided: true", strict=True).report
    assert any("retail distribution excludes" in line for line in report.summary)


def volume(title, seed="same", more="buy: https://example.org\nonline: false"):
    return front(f"title: {title}\nseed: {seed}\nsize: 5\ncount: 3\n{more}")


def test_books_for_sale_that_share_mazes_are_named_in_every_kind_of_build(tmp_path):
    def warnings(path, **options):
        return [str(warning) for warning in mazebook.build(path, only="site", **options).warnings]

    files = {"a.md": volume("Dawn"), "b.md": volume("Dusk"), "free.md": volume("Free", more="online: false")}
    content = project(tmp_path, files)
    (whole,) = warnings(content)
    assert re.search(r"b\.md:3: warning: `Dusk` and `Dawn` \(.*a\.md\) .* share 3 mazes; ", whole)
    assert warnings(content) == warnings(project(tmp_path, {"p.md": "New."})) == [whole]
    assert warnings(content / "b.md") == [whole] and warnings(content / "p.md") == []
    with pytest.raises(mazebook.ContentError, match=r"a\.md:3: warning: `Dawn` and `Dusk`"):
        warnings(content / "a.md", strict=True)
    assert warnings(project(tmp_path, {"b.md": volume("Dusk", "other")}) / "b.md") == []
    assert warnings(project(tmp_path, {"b.md": volume("Dawn")})) == []  # Another edition.


def test_two_authors_keep_clear_of_the_badge(tmp_path):
    authors = "Alexandra Montgomery and Christopher Williamson"
    keys = "title: Mazes\nseed: 1\nsize: 4\ncount: 18\npaper: 6x9in\nprinter: kdp\ntheme: kids\nauthor: "
    document, context = kit.prepared(tmp_path, keys + authors)
    pdf = cover_pdf(document, CoverMeasures.of(document.spec, document.spec.printer, 24), context)
    (page,) = measure_pdf(pdf, [], context.workers)
    assert authors in kit.texts(pdf)[0] and not page.unreadable


def test_the_manuals_picture_book_is_black_within_a_coloured_cover(tmp_path, each_task_runs_once):
    manual = (REPOSITORY / "docs/self-publishing.md").read_text("utf-8")
    keys = re.search(r"title: Dinosaur Mazes.*?(?=---)", manual, re.S)[0]
    book = kit.build(tmp_path, keys.replace("age: 4..8", "age: 4..5"))  # Smaller mazes, on as many pages.
    assert all(warning.startswith("corridors") for warning in book.warnings)
    pages, first = kit.texts(book.file("interior")), book.entry["mazes"][0]["page"]
    assert "belongs to" in " ".join(pages[:first]) and "certificate" in " ".join(pages[-2:]).lower()
    saturations = [
        kit.picture(book.file(part), page, dpi=20).convert("HSV").getextrema()[1][1]
        for part, page in (("interior", first), ("cover", 1))
    ]
    assert saturations[0] == 0 and saturations[1] > 100
