"""Hardcovers and coils, against the figures that their printers give."""

import pytest

from mazebook.faults import ContentError
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.cover import cover_pdf
from mazebook.preflight.cover_checks import check_cover
from mazebook.preflight.measure import measure_pdf
from mazebook.preflight.page_checks import check_page_count
from mazebook.presets.papers import INCH
from tests.preflight import kit

KDP = "printer: kdp\nbinding: hardcover"
LULU = "printer: lulu\nbinding: hardcover"
COIL = "printer: lulu\nbinding: coil"


@pytest.mark.parametrize(
    ("keys", "pages", "size"),
    [
        (f"{KDP}\npaper: 6x9in", 120, (14.034, 10.417)),
        (f"{KDP}\npaper: 6x9in\nisbn: 978-0-306-40615-7", 200, (14.214, 10.417)),
        (f"{KDP}\npaper: 8.25x11in\ntheme: kids", 120, (18.534, 12.417)),
        (f"{LULU}\npaper: 6x9in", 84, (14, 10.75)),
        (f"{LULU}\npaper: 6x9in", 86, (14.25, 10.75)),
        (f"{COIL}\npaper: 8.5x11in", 120, (17.25, 11.25)),
    ],
)
def test_a_cover_has_its_printers_size_and_passes_preflight(keys, pages, size, tmp_path):
    document, context = kit.prepared(tmp_path, f"size: 4\nauthor: A. Writer\n{keys}")
    measures = CoverMeasures.of(document.spec, document.spec.printer, pages)
    pdf = cover_pdf(document, measures, context)
    (page,) = measure_pdf(pdf, [], context.workers)
    assert [side / INCH for side in page.size] == pytest.approx(size, abs=0.001)
    assert [check.fault for check in check_cover(pdf, page, measures, document.spec) if check.fault] == []


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("printer: kdp\nbinding: coil", "one of: paperback, hardcover; or write `printer: lulu`"),
        ("printer: ingram\nbinding: hardcover", "one of: paperback; or write `printer: kdp` or"),
        (KDP, "no hardcover trim of 8.5 x 11 in; use one of the nearest: 8.25x11in"),
        (f"{KDP}\npaper: 6x9in\nstock: standard-colour", "one of: white, cream, premium-colour"),
        (f"{KDP}\npaper: 6x9in\nink: colour", "add `stock: premium-colour`, or"),
        (f"{COIL}\nspine: 0.3in", "a coil book has no spine"),
    ],
)
def test_what_a_printer_lacks_is_refused_with_what_it_has(keys, message, tmp_path):
    with pytest.raises(ContentError, match=message):
        kit.prepared(tmp_path, f"size: 4\n{keys}")


@pytest.mark.parametrize(
    ("keys", "verdicts"),
    [
        (KDP, {74: "error", 76: None, 550: None, 552: "error"}),
        (LULU, {22: "error", 24: None, 800: None, 802: "error"}),
        (COIL, {300: None, 302: "warning"}),
    ],
)
def test_page_limits(keys, verdicts, tmp_path):
    spec = kit.prepared(tmp_path, f"size: 4\npaper: 6x9in\n{keys}")[0].spec
    faults = {
        pages: check_page_count(dict.fromkeys(range(pages)), spec, spec.printer).fault for pages in verdicts
    }
    assert {
        n: fault and ("warning" if fault.is_warning else "error") for n, fault in faults.items()
    } == verdicts
