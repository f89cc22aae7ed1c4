"""A page that is painted from another's layout is the page that its own layout would give."""

from dataclasses import replace
from io import BytesIO

import pikepdf
import pypdfium2
import pytest

from mazebook.core.geometry import Box
from mazebook.layout.laid_out_pages import HtmlPart
from mazebook.layout.placed_art import ArtFrame
from mazebook.pdf import typesetter
from mazebook.pdf.assemble import assemble_for_reading
from mazebook.pdf.documents import set_book, set_key, set_sheets
from mazebook.pdf.typesetting import stencil, typeset
from mazebook.pipeline import stages
from mazebook.spec.files.project import Project
from mazebook.system import libraries
from mazebook.system.workers import Workers
from tests.preflight import kit
from tests.support import front, project

BOOK = "count: 12\nsize: 4x5..6x6\npaper: a5\nanswers_per_page: 2"
NAMES = ["Al", "Bo", "Cy", "Wilhelmina", "Zoë", "Иван", "O'Neil & <b>", "אבג", "Di", "Ed", "Max " * 9, "Flo"]
CLASS = f"kind: handout\nsize: 4x5\nanswers_per_page: 1\npupils: {NAMES}"
BY_PLACE = "section:nth-child(6) .slot h2 { color: red; }"
PICTURE = '<img src="art/NUMBER" style="position: absolute; width: 50pt; height: 50pt">'


def css(rules):
    return {"../templates/print/custom.css": rules}


def seen(data):
    """Each page's pixels, text and links."""
    with pypdfium2.PdfDocument(data) as pdf, pikepdf.open(BytesIO(data)) as objects:
        pixels = [hash(page.render(scale=1).to_pil().tobytes()) for page in pdf]
        links = [
            [
                ([round(x, 3) for x in link.Rect], objects.pages.index(link.Dest[0]))
                for link in page.get("/Annots", [])
            ]
            for page in objects.pages
        ]
    return list(zip(pixels, kit.texts(data), links, strict=True))


def both_ways(root, files, monkeypatch):
    """Check that a build looks the same without repeats, and return how many pages it did not lay out."""
    skipped = {}
    find_repeats = typeset.Repeats

    def count_repeats(part, misfits):
        repeats = find_repeats(part, misfits)
        skipped[part.html] = len(repeats.models)  # The last try is the one that is printed.
        return repeats

    with monkeypatch.context() as patch:
        patch.setattr(typeset, "Repeats", count_repeats)
        fast = printed(root, files)
    monkeypatch.setattr(typesetter, "typeset", slowly)
    assert [*map(seen, fast)] == [*map(seen, printed(root, files))]
    return sum(skipped.values())


def printed(root, files):
    """Return the PDFs of the one document, which preflight has not read."""
    with Workers() as workers:
        edition, context = stages.prepare(
            Project.around(project(root, files)), stages.BuildOptions(), workers
        )
        (document,) = edition.documents
        setters = [set_book] if document.spec.kind.is_bound else [set_sheets, set_key]
        return [assemble_for_reading(set_pages(document, context), document.spec) for set_pages in setters]


def slowly(part):
    return typeset.typeset(replace(part, section_lengths=()))


@pytest.mark.parametrize(
    ("keys", "files", "least"),
    [
        (BOOK, {}, 10),
        (f"{BOOK}\ntheme: bold\nlanguage: fr\nsingle_sided: true", {}, 18),
        (f"{BOOK}\ntheme: elegant\nlarge_print: true\nspell: cat\nback: [notes, notes]", {}, 8),
        (CLASS, {}, 8),
        (BOOK, css(".slot h2 { color: teal; text-align: right; transform: rotate(-2deg); }"), 10),
    ],
)
def test_repeated_pages_are_not_laid_out_and_look_the_same(tmp_path, monkeypatch, keys, files, least):
    assert both_ways(tmp_path, {"m.md": front(keys, "Hello.")} | files, monkeypatch) >= least


@pytest.mark.parametrize(
    "files",
    [
        css("section { counter-increment: n; } .slot h2::after { content: counter(n); }"),
        css('{% include "site/both.css" %}') | {"../templates/site/both.css": BY_PLACE},
        css("{{ extra.style }}"),
    ],
    ids=["counter", "included", "from front matter"],
)
def test_a_style_that_depends_on_the_place_of_a_page_gives_the_same_pages(tmp_path, monkeypatch, files):
    extra = f"extra: {{style: '{BY_PLACE}'}}" * ("extra" in str(files))
    keys = f"count: 6\nsize: 3\npaper: a5\nanswers: none\n{extra}"
    assert both_ways(tmp_path, {"m.md": front(keys)} | files, monkeypatch) == 0


def tiny_part(section, style, after):
    words = ["Al", "Bo", "Cy", "Di", "Two long words", "Flo"]
    sections = (section.replace("WORDS", text).replace("NUMBER", str(n)) for n, text in enumerate(words))
    style += "@page { size: 200pt 120pt; margin: 9pt } section + section { break-before: page }"
    html = f"<style>{style}</style><section>{'</section><section>'.join(sections)}</section>{after}"
    frames = {f"art/{n}": ArtFrame(Box(0, 0, 20 + n, 20), is_maze=True) for n in range(len(words))}
    return HtmlPart(html, {}, frames, {}, section_lengths=[1] * len(words))


def as_set(pages):
    """The pixels, the links, and the gaps for pictures."""
    with pypdfium2.PdfDocument(pages.pdf) as pdf, pikepdf.open(BytesIO(pages.pdf)) as objects:
        pixels = [hash(page.render().to_pil().tobytes()) for page in pdf]
        links = [[(list(a.Rect), str(a.A.URI)) for a in page.get("/Annots", [])] for page in objects.pages]
    return pixels, links, sorted(pages.gaps)


@pytest.mark.parametrize(
    ("section", "style", "after"),
    [
        (PICTURE, "img { opacity: .5 }", ""),
        ("<p><b>WORDS</b></p>", "b { background: pink }", ""),
        ("<p>WORDS</p>", "p { display: inline-block; border: 1pt solid }", ""),
        ("<p>WORDS</p><p>Below</p>", "p { width: 4em }", ""),
        ('<p><a href="page:1">WORDS</a></p>', "", ""),
        ("<p><u>WORDS</u></p>", "", ""),
        ('<p><span dir="rtl">WORDS <b>NUMBER</b></span></p>', "", ""),
        (f'<a href="page:NUMBER">{PICTURE}</a>', "", ""),
        ("""<a href='page:1'>Top</a> <a href="page:NUMBER">On</a>""", "", ""),
        ("<p>WORDS</p>", "body { border: 2pt solid }", ""),
        ("<p>WORDS</p>", "", "<p>The end</p>"),
    ],
)
def test_whatever_a_template_does_with_its_fields_it_gives_the_same_pages(section, style, after):
    part = tiny_part(section, style, after)
    assert as_set(typeset.typeset(part)) == as_set(slowly(part))


@pytest.mark.parametrize(("version", "is_known"), [(stencil.KNOWN_VERSIONS[-1], True), ("70.99", False)])
def test_a_weasyprint_that_the_stencil_does_not_know_lays_out_every_page(monkeypatch, version, is_known):
    part = tiny_part("<p>WORDS</p>", "", "")
    expected = as_set(slowly(part))
    lay_out = typeset._lay_out
    laid_out = []

    def count_sections(source, sources):
        laid_out.append(source.count("<section"))
        return lay_out(source, sources)

    monkeypatch.setattr(typeset, "_lay_out", count_sections)
    monkeypatch.setattr(libraries.weasyprint(), "__version__", version)
    assert as_set(typeset.typeset(part)) == expected
    assert laid_out == [3 if is_known else 6]
