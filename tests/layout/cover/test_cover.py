from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image
from pytest import approx

import mazebook
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.text.fitting import Typeface
from mazebook.pdf.cover import cover_pdf, make_cover
from mazebook.preflight import ink_checks
from mazebook.preflight.cover_checks import check_cover
from mazebook.preflight.measure import measure_pdf
from tests.preflight import kit

LONG = "The Extraordinarily Big Book of Labyrinths for Long Winter Nights by the Fire"
DIGITS = ("3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112")
"""The widths of an EAN digit's bars and spaces. Which of them run backward tells the first digit."""


def measured(folder, keys, pages):
    document, context = kit.prepared(folder, f"size: 4\ncount: 2\n{keys}")
    return document, CoverMeasures.of(document.spec, document.spec.printer, pages), context


def covered(folder, keys, pages):
    return make_cover(*measured(folder, keys, pages))


@pytest.mark.parametrize(
    ("keys", "pages", "size"),
    [
        ("printer: kdp\npaper: 8.5x11in", 120, (17.520, 11.250)),
        ("printer: kdp\npaper: 6x9in", 200, (12.700, 9.250)),
        ("printer: kdp\npaper: 6x9in\nstock: cream", 200, (12.750, 9.250)),
        ("printer: kdp\npaper: 6x9in\nstock: premium-colour", 200, (12.719, 9.250)),
        ("printer: kdp\npaper: 6x9in\nspine: 1in", 200, (13.250, 9.250)),
        ("printer: lulu\npaper: 6x9in", 210, (12.783, 9.250)),  # 920 x 666 pt.
    ],
)
def test_the_size_is_the_printers(tmp_path, keys, pages, size):
    _, measures, _ = measured(tmp_path, f"title: T\n{keys}", pages)
    assert [side / 72 for side in measures.paper] == approx(size, abs=0.0006)


def test_the_parts_of_a_cover(tmp_path):
    keys = f"title: Dusk\nsubtitle: Slowly\nauthor: Shelf\nprinter: kdp\npaper: 6x9in\nisbn: {kit.ISBN}\n"
    cover = covered(tmp_path, keys + 'description: Unused\nback_text: "First.\\n\\nSecond."', 200)
    panels = {"back": set(), "spine": set(), "front": set()}
    for word, (left, _, right, _) in kit.words(cover.pdf):
        panels["back" if right < 6.125 else "front" if left > 6.575 else "spine"].add(word)
    assert panels["spine"] == {"DUSK", "Shelf"}
    assert panels["front"] >= {"DUSK", "Slowly", "Shelf", "2", "MAZES"}
    assert panels["back"] >= {"First.", "Second.", kit.ISBN} and "Unused" not in panels["back"]

    front = Image.open(BytesIO(cover.png))
    assert front.size == (1200, 1800) and len(front.getcolors(10**6)) > 100

    row = kit.picture(cover.pdf, 1, 600, (3.9, 8.2, 1.95, 0.01)).convert("L").point(lambda grey: grey < 128)
    widths = [len(list(run)) for _, run in groupby(row.tobytes()[: row.width].strip(b"\0"))]
    module = sum(widths) / 95
    assert module / 600 * 25.4 == approx(0.33, abs=0.005)
    widths = "".join(str(round(width / module)) for width in widths)
    codes = [widths[at : at + 4] for at in (*range(3, 27, 4), *range(32, 56, 4))]
    assert [code in DIGITS for code in codes[:6]] == [True, False, False, True, False, True]  # A 9.
    assert (
        "".join(str(DIGITS.index(code if code in DIGITS else code[::-1])) for code in codes) == kit.ISBN[1:]
    )


@pytest.mark.parametrize(
    ("keys", "pages", "has_spine_text"),
    [
        ("printer: lulu\npaper: 5x8in\ngrid: polar", 300, True),
        ("printer: kdp\npaper: 8.25x6in\ntheme: kids\ngrid: polar", 90, False),
        ("printer: kdp\npaper: 8.5x8.5in\nweave: 0.5\nspine: 0.5in", 78, False),
        ("printer: ingram\npaper: 6x9in\ntheme: kids\ngrid: hex\nspine: 0.3in\nlanguage: de", 48, True),
        ("printer: kdp\npaper: 4x6in\ngrid: triangle\ntheme: kids\nlanguage: fr", 24, False),
        ("printer: lulu\npaper: 5x8in\ntheme: elegant\ngrid: hex", 300, True),
        ("printer: kdp\npaper: 8.25x6in\ntheme: elegant\nlanguage: de", 24, False),
        ("printer: ingram\npaper: 6x9in\ntheme: bold\ngrid: polar\nspine: 0.5in", 200, True),
        ("printer: kdp\npaper: 8.25x6in\ntheme: bold\nweave: 0.5", 24, False),
    ],
)
def test_long_words_keep_to_the_rules_on_any_trim(tmp_path, keys, pages, has_spine_text):
    words = f"title: {LONG}\nsubtitle: {LONG}\nauthor: The Maze Shelf\ndescription: {LONG * 4}\n"
    document, measures, context = measured(tmp_path, words + keys, pages)
    pdf = cover_pdf(document, measures, context)
    (page,) = measure_pdf(pdf, [], context.workers)
    findings = [
        *check_cover(pdf, page, measures, document.spec),
        *ink_checks.check_fine_detail({"the cover": page}, document, measures.printer),
    ]
    assert [finding.fault for finding in findings if finding.fault] == list(context.faults) == []
    assert (
        any(measures.spine.left < text.left < measures.spine.right for text in page.texts) == has_spine_text
    )


def test_accents_stay_within_the_margins(tmp_path):
    keys = "title: Ếch Ågren\nauthor: Żółw\nprinter: lulu\npaper: a4"
    document, measures, context = measured(tmp_path, keys, 200)
    pdf = cover_pdf(document, measures, context)
    (page,) = measure_pdf(pdf, [], context.workers)
    findings = {finding.check: finding for finding in check_cover(pdf, page, measures, document.spec)}
    assert "clear" in findings["spine"].measured and not any(finding.fault for finding in findings.values())


@pytest.mark.parametrize("key", ["title", "subtitle", "author", "back_text"])
def test_text_that_cannot_fit_is_refused(tmp_path, key):
    keys = {key: LONG * (200 if key == "back_text" else 20)} | ({} if key == "title" else {"title": "T"})
    text = "".join(f"{name}: {value}\n" for name, value in keys.items())
    with pytest.raises(mazebook.ContentError, match=rf"book\.md:4: `{key}` is too long for the cover"):
        covered(tmp_path, f"{text}printer: kdp", 100)


def test_a_title_too_long_for_the_spine_is_reported(tmp_path):
    document, measures, context = measured(
        tmp_path, f"title: {LONG} {LONG}\nprinter: kdp\npaper: 8.25x6in", 300
    )
    cover_pdf(document, measures, context)
    (fault,) = context.faults
    assert fault.is_warning and "too long for the spine" in fault.message


def test_lines_break_evenly_and_lose_nothing():
    face = Typeface("fira-sans", 400, 1)
    assert face.fit_block("one two six ten", 60, 99, 10, 10).lines == ["one two", "six ten"]
    assert face.fit_block("brain-teasers\n\nto\ndo", 40, 99, 10, 10).lines == [
        "brain-",
        "teasers",
        "",
        "to do",
    ]
    assert face.fit_block("迷路の本", 21, 99, 10, 10).lines == ["迷路", "の本"]
    assert face.fit_block("unbreakable", 20, 99, 10, 10) is None


@pytest.mark.parametrize("accent", ["gold", "#ffc0cb", "navy"])
def test_a_subtitle_stands_out_on_any_accent(tmp_path, accent):
    keys = f"title: T\nsubtitle: Slowly\nprinter: kdp\npaper: 6x9in\ntheme: kids\naccent: '{accent}'"
    pdf = cover_pdf(*measured(tmp_path, keys, 40))
    left, top, right, bottom = max(box for word, box in kit.words(pdf) if word == "Slowly")
    darkest, lightest = (
        kit.picture(pdf, 1, 150, (left, top, right - left, bottom - top)).convert("L").getextrema()
    )
    assert lightest - darkest > 120
