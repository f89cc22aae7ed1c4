"""Checks what only a cover has: its size, its margins, its spine and its barcode."""

from collections.abc import Iterator

import pypdfium2
from PIL.Image import Image

from mazebook.core import Box
from mazebook.layout.cover.isbn_barcode import ean_13
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.preflight.box_distances import clearance
from mazebook.preflight.findings import Finding, inches, judge
from mazebook.preflight.fixes import no_key
from mazebook.preflight.measure import MeasuredPage
from mazebook.preflight.page_checks import is_same_size
from mazebook.preflight.pdf_page import PaintedPage
from mazebook.presets.papers import INCH
from mazebook.spec.specs import DocumentSpec

BARCODE_PIXELS_PER_POINT = 6
REMEDY = "look at what your templates put on the cover"


def check_cover(
    pdf: bytes, cover: MeasuredPage, measures: CoverMeasures, spec: DocumentSpec
) -> Iterator[Finding]:
    """Yield the findings for the cover in `pdf`. `measures` says where its parts ought to be."""
    yield judge(
        "cover size",
        measured=str(cover.size),
        limit=str(measures.paper),
        passes=is_same_size(cover.size, measures.paper),
        where=spec.where("printer"),
        fix=no_key(spec),
        remedy="set no page size in your templates",
    )
    on_spine = [
        box for box in cover.texts if measures.spine.left < box.at(0.5, 0.5)[0] < measures.spine.right
    ]
    if on_panels := [box for box in cover.texts if box not in on_spine]:
        least = min(max(clearance(box, measures.back), clearance(box, measures.front)) for box in on_panels)
        limit = measures.binding.cover_margin * INCH
        yield judge(
            "cover margins",
            measured=inches(least),
            limit=f"at least {inches(limit)}",
            passes=least >= limit,
            where=spec.where("printer"),
            fix=no_key(spec),
            remedy=REMEDY,
        )
    if measures.thickness:
        yield _check_spine(on_spine, measures, spec)
    yield _check_barcode(pdf, measures, spec)


def _check_spine(texts: list[Box], measures: CoverMeasures, spec: DocumentSpec) -> Finding:
    """Check that the texts on the spine are allowed there, and keep clear of its folds."""
    thickness = inches(measures.thickness)
    if not measures.spine_room:
        return judge(
            "spine",
            measured=f"{thickness}, {'text' if texts else 'blank'}",
            limit=f"blank under {measures.binding.spine_text_from} pages",
            passes=not texts,
            where=spec.where("spine", "printer"),
            fix=no_key(spec),
            remedy=REMEDY,
        )
    if not texts:
        return Finding("spine", f"{thickness}, blank", "text only where it fits")
    least = min(clearance(text, measures.spine) for text in texts)
    return judge(
        "spine",
        measured=f"{thickness}, {inches(least)} clear",
        limit=f"{measures.binding.spine_clearance:g} in clear",
        passes=least >= measures.binding.spine_clearance * INCH,
        where=spec.where("spine", "printer"),
        fix=no_key(spec),
        remedy=REMEDY,
    )


def _check_barcode(pdf: bytes, measures: CoverMeasures, spec: DocumentSpec) -> Finding:
    """Check that the barcode scans as the ISBN or, in a book without one, that its place is left clear."""
    with pypdfium2.PdfDocument(pdf) as document:
        zone = PaintedPage(document[0]).pixels(measures.barcode.grown(-1), BARCODE_PIXELS_PER_POINT)
    if spec.keys.isbn:
        is_readable = _scan_barcode(zone) == ean_13(spec.keys.isbn)
        return judge(
            "barcode",
            measured=spec.keys.isbn if is_readable else "unreadable",
            limit="the ISBN",
            passes=is_readable,
            where=spec.where("isbn"),
            fix=no_key(spec),
            remedy=REMEDY,
        )
    is_clear = len(zone.getcolors() or ()) == 1
    return judge(
        "barcode zone",
        measured="clear" if is_clear else "printed on",
        limit="clear",
        passes=is_clear,
        where=spec.where("printer"),
        fix=no_key(spec),
        remedy=REMEDY,
    )


def _scan_barcode(zone: Image) -> str:
    """Read the 95 modules of an EAN-13 along the middle row of pixels, as 1 for a bar and 0 for a space."""
    row = zone.crop((0, zone.height // 2, zone.width, zone.height // 2 + 1)).tobytes()
    bars = "".join("1" if grey < 128 else "0" for grey in row).strip("0")
    return "".join(bars[int((module + 0.5) * len(bars) / 95)] for module in range(95)) if bars else ""
