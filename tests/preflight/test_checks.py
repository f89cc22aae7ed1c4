"""Every check fails when a finished file, or a template, breaks its rule."""

import re
from dataclasses import replace

import pytest
from pikepdf import Array, Dictionary, Name, OutlineItem

import mazebook
from mazebook.faults import Faults
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.assemble import assemble_for_press
from mazebook.pdf.cover import cover_pdf
from mazebook.pdf.documents import set_book
from mazebook.pipeline import stages
from mazebook.preflight.checklists import inspect_for_press, measure_pages
from mazebook.spec.files.project import Project
from mazebook.system.workers import Workers
from tests.preflight import kit

RULE_ACROSS = '.slot::after { content: ""; position: absolute; inset: 50% 0; border-top: .75pt solid; }'


class Book:
    def __init__(self, folder, keys):
        self.document, self.context = kit.prepared(
            folder, f"title: T\nseed: 1\npaper: 4x6in\nsize: 4\n{keys}"
        )
        spec = self.document.spec
        self.pages = set_book(self.document, self.context)
        self.interior = assemble_for_press(self.pages, spec, spec.printer)
        measures = CoverMeasures.of(spec, spec.printer, self.pages.count)
        self.cover = cover_pdf(self.document, measures, self.context)

    def faults(self, interior=None, cover=None):
        """By check, once these changes have been made to the files."""
        context = replace(self.context, faults=Faults())
        inside, outside = doctored(self.interior, interior), doctored(self.cover, cover)
        measured = measure_pages(inside, self.pages, self.document, context)
        inspect_for_press(inside, measured, outside, self.document, context)
        assert not any(fault.is_warning for fault in context.faults)
        return {fault.message.partition(":")[0]: fault.message for fault in context.faults}


@pytest.fixture(scope="module")
def kdp(tmp_path_factory):
    return Book(tmp_path_factory.mktemp("kdp"), "printer: kdp\ncount: 17")


@pytest.fixture(scope="module")
def ingram(tmp_path_factory):
    keys = f"printer: ingram\ncount: 12\nspine: 0.2in\nstock: premium-colour\nisbn: {kit.ISBN}"
    return Book(tmp_path_factory.mktemp("ingram"), keys)


def doctored(data, change):
    if not change:
        return data
    with kit.opened(data) as pdf:
        change(pdf)
        return kit.saved(pdf)


def paint(pdf, number, operators):
    """In points from the bottom left. `/Plain` is a font that is not embedded."""
    page = pdf.pages[number - 1]
    page.Resources.Font.Plain = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    page.Contents.write(b"q\n" + page.Contents.read_bytes() + b"\nQ\n" + operators.encode())


def assert_found(faults, expected):
    assert faults.keys() == expected.keys()
    for check, text in expected.items():
        assert text in faults[check]


def test_sound_books_pass(kdp, ingram):
    assert kdp.faults() == ingram.faults() == {}


def test_marks_that_kdp_cannot_print(kdp):
    def change(pdf):
        paint(pdf, 3, "18 200 2 2 re f")
        paint(pdf, 4, "100 9 2 2 re f")
        paint(pdf, 5, "0.5 0 0 0.5 0 0 cm 1 w 200 50 m 300 50 l S")
        paint(pdf, 6, "BT /Plain 6 Tf 100 25 Td (small) Tj ET")
        paint(pdf, 7, "0.95 g 100 25 9 9 re f")
        paint(pdf, 8, "0 0 0 rg 100 25 9 9 re f")

    expected = {
        "inside margin": "0.25 in on page 3, but must be at least 0.375 in; ",
        "other margins": "0.125 in on page 4, but must be at least 0.25 in; ",
        "thinnest line": "0.5 pt on page 5, but must be at least 0.75 pt; ",
        "smallest type": "6 pt on page 6, but must be at least 7 pt; ",
        "fonts": "Helvetica not embedded on page 6",
        "lightest tint": "5% on page 7, but must be at least 10%; ",
        "colour": "greyscale and RGB on page 8, but must be greyscale; ",
    }
    assert_found(kdp.faults(change), expected)


def test_a_file_that_kdp_would_refuse(kdp):
    def change(pdf):
        for _ in range(3):
            pdf.add_blank_page(page_size=(288, 450))
        paint(pdf, 4, "280 200 2 2 re f")
        pdf.pages[2].Annots = Array([Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9])])
        pdf.pages[4].Resources.ExtGState.Half = Dictionary(ca=0.5)
        paint(pdf, 5, "/Half gs")
        pdf.docinfo["/Title"] = "T"
        with pdf.open_outline() as outline:
            outline.root.append(OutlineItem("One", 0))

    expected = {
        "page count": "29, but must be even, 24 to 828; ",
        "page size": "4 x 6.25 in on page 27, but must be 4 x 6 in; ",
        "inside margin": "0.083 in on page 4",
        "blanks in a row": "but must be at most 2; ",
        "extras": "annotations, transparency, bookmarks, metadata on page 3",
        "cover size": "8.309 x 6.25 in, but must be 8.315 x 6.25 in; ",
    }
    assert_found(kdp.faults(change), expected)


def test_a_cover_that_kdp_would_refuse(kdp):
    def change(pdf):
        paint(
            pdf, 1, "BT /Plain 9 Tf 12 200 Td (edge) Tj ET BT 0 -1 1 0 297 200 Tm (e) Tj ET 200 50 9 9 re f"
        )

    expected = {
        "fonts": "on the cover",
        "cover margins": "but must be at least 0.25 in; ",
        "spine": "text, but must be blank under 80 pages; ",
        "barcode zone": "printed on, but must be clear; ",
    }
    assert_found(kdp.faults(cover=change), expected)


def test_files_that_ingram_would_refuse(ingram):
    def interior(pdf):
        paint(pdf, len(pdf.pages), "1 1 1 0 k 100 100 9 9 re f")
        del pdf.Root.OutputIntents, pdf.docinfo["/Trapped"], pdf.pages[1].obj.TrimBox

    def cover(pdf):
        paint(pdf, 1, "1 1 1 rg 200 50 9 25 re f")

    expected = {
        "last page": "printed on page 18, but must be blank; ",
        "total ink": "300% on page 18, but must be at most 240%; ",
        "PDF/X-1a": "no trim box, output intent, Trapped on page 2",
        "barcode": "unreadable",
        "cover colour": "CMYK and greyscale and RGB on the cover, but must be greyscale or CMYK; ",
    }
    assert_found(ingram.faults(interior, cover), expected)


def test_what_templates_can_spoil(tmp_path):
    css = (
        RULE_ACROSS
        + """
    .copyright footer { border-top: .3pt solid #000; }
    .title h1 { background: linear-gradient(red, blue); opacity: .9; }
    .spine { font-size: 30pt !important; }
    """
    )
    keys = "title: T\nseed: 1\nprinter: kdp\npaper: 4x6in\nsize: 5\ncount: 40\nspine: 0.4in"
    keys += "\nsubtitle: \U0010fffd\nanswers: none\nsingle_sided: true"
    with pytest.raises(mazebook.ContentError) as error:
        kit.build(tmp_path, keys, {"templates/print/custom.css": css})
    for message in (
        r"book\.md:4: thinnest line: 0\.3 pt on page 2,",
        r"colour: greyscale and RGB on page 1,",
        r"extras: transparency on page 1,",
        r"no font of this document has U\+10FFFD",
        r"book\.md:8: spine: 0\.4 in, 0\.0\d+ in clear, but must be 0\.0625 in clear",
        r"maze 1 on page 3 cannot be solved \(puzzles: 0 of 40 solved\); ",
    ):
        assert re.search(message, str(error.value))
    assert not list(tmp_path.glob("output/pdf/*"))


HANDOUT = "title: T\nkind: handout\npaper: a4\n"


def test_a_sound_handout_gets_one_line(tmp_path):
    _, line = kit.build(tmp_path, HANDOUT + "generator: 1\nsize: 6\nper_page: 2", strict=True).report.summary
    assert re.fullmatch(
        r" +Preflight: margins 12.* mm, inked area .*, puzzles 1 of 1 solved, answers 1 of 1 right\.", line
    )


def test_a_handouts_warnings_come_with_the_table(tmp_path):
    book = kit.build(tmp_path, HANDOUT + "size: 24x30\ntask: distances\nwall_weight: 6\nanswers: none")
    corridors, ink = book.warnings
    assert re.match(r"inked area: \d\d\.\d% on page 1, but should be under 10%; ", ink)
    assert re.match(r"corridors: 7\.\d mm on page 1, but should be 10 mm to write in; ", corridors)
    assert any(
        re.match(r" +! corridors +7\.\d mm +10 mm to write in +1$", line) for line in book.report.summary
    )


def test_a_handout_that_reaches_the_edge(tmp_path):
    files = {"templates/print/custom.css": ".key h1 { margin-left: -6mm; }"}
    with pytest.raises(
        mazebook.ContentError, match=r"margins: [67].* mm on page 1 of the key, but must be at least 10 mm"
    ):
        kit.build(tmp_path, HANDOUT + "size: 4", files)


@pytest.mark.parametrize(
    ("height", "message"), [(20, "size of a maze: "), (0, "maze 1 on page 1 is missing")]
)
def test_a_maze_that_is_squeezed_off_its_sheet(tmp_path, height, message):
    files = {"templates/print/custom.css": f".slip .maze {{ height: {height}mm; }}"}
    with pytest.raises(mazebook.ContentError, match=message):
        kit.build(tmp_path, HANDOUT + "size: 4\nanswers: none", files)


@pytest.mark.parametrize(
    ("keys", "limit"),
    [
        ("size: 40", "2.5 mm for a pencil"),
        ("size: 12\nage: 4", "10 mm for age 4"),
        ("size: 24\nspell: AB", "5 mm for its letters or numbers"),
    ],
)
def test_narrow_corridors_fail_only_a_strict_build(tmp_path, keys, limit):
    with pytest.raises(
        mazebook.ContentError, match=f"warning: corridors: .* on page 2, but should be {limit}; "
    ):
        kit.build(tmp_path, f"title: T\npaper: a6\nanswers: none\n{keys}", strict=True)


def test_a_plain_build_misses_no_maze(tmp_path):
    files = {"templates/print/custom.css": ".answers .maze { display: none; }"}
    with pytest.raises(mazebook.ContentError, match="the answer to maze 1 on page 3 is missing"):
        kit.build(tmp_path, "title: T\nsize: 4", files)


def test_only_check_inspects_a_plain_book_in_full(tmp_path):
    assert (
        kit.build(tmp_path, "title: T\nsize: 5", {"templates/print/custom.css": RULE_ACROSS}).warnings == []
    )
    with pytest.raises(mazebook.ContentError, match="maze 1 on page 2 cannot be solved"):
        stages.check(Project.around(tmp_path / "content"), stages.BuildOptions("pdf"), Workers())


def test_a_maze_too_large_for_its_page(tmp_path):
    with pytest.raises(mazebook.ContentError, match="maze 1 on page 2 has too little room to be read"):
        kit.build(tmp_path, "title: T\npaper: a6\nsize: 3x500")
