"""The checks that only a cover needs."""

from collections.abc import Iterator

import pypdfium2
from PIL.Image import Image

from mazebook.core.geometry import Box
from mazebook.layout.cover.art import ean_13
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.preflight.findings import Finding, inches
from mazebook.preflight.measure import MeasuredPage
from mazebook.preflight.page_checks import is_same_size
from mazebook.preflight.pdf_page import Page
from mazebook.presets.papers import INCH
from mazebook.spec.specs import DocumentSpec

BARCODE_PIXELS = 6  # To a point.
MEND = "look at what your templates put on the cover"


def cover_checks(
    pdf: bytes, cover: MeasuredPage, measures: CoverMeasures, spec: DocumentSpec
) -> Iterator[Finding]:
    where = spec.where("printer")
    finding = Finding("cover size", str(cover.size), str(measures.paper))
    is_right_size = is_same_size(cover.size, measures.paper)
    yield finding.unless(is_right_size, where, "set no page size in your templates")

    spine = measures.spine
    on_spine = [text for text in cover.texts if spine.left < text.at(0.5, 0.5)[0] < spine.right]
    if others := [text for text in cover.texts if text not in on_spine]:
        panels = measures.back, measures.front
        least = min(max(_clearance(text, panel) for panel in panels) for text in others)
        limit = measures.binding.cover_margin * INCH
        finding = Finding("cover margins", inches(least), f"at least {inches(limit)}")
        yield finding.unless(least >= limit, where, MEND)
    if measures.thickness:
        yield _spine_text(on_spine, measures, spec)

    with pypdfium2.PdfDocument(pdf) as document:
        zone = Page(document[0]).pixels(measures.barcode.grown(-1), BARCODE_PIXELS)
    if spec.keys.isbn:
        scans = _scanned(zone) == ean_13(spec.keys.isbn)
        finding = Finding("barcode", spec.keys.isbn if scans else "unreadable", "the ISBN")
        yield finding.unless(scans, spec.where("isbn"), MEND)
    else:
        is_clear = len(zone.getcolors() or ()) == 1
        finding = Finding("barcode zone", "clear" if is_clear else "printed on", "clear")
        yield finding.unless(is_clear, where, MEND)


def _spine_text(texts: list[Box], measures: CoverMeasures, spec: DocumentSpec) -> Finding:
    binding, spine = measures.binding, f"{inches(measures.thickness)}, "
    where, limit = spec.where("spine", "printer"), binding.spine_clearance * INCH
    if not measures.spine_room:
        due = f"blank under {binding.spine_text_from} pages"
        finding = Finding("spine", spine + ("text" if texts else "blank"), due)
        return finding.unless(not texts, where, MEND)
    if not texts:
        return Finding("spine", spine + "blank", "text only where it fits")
    least = min(_clearance(text, measures.spine) for text in texts)
    finding = Finding("spine", f"{spine}{inches(least)} clear", f"{binding.spine_clearance:g} in clear")
    return finding.unless(least >= limit, where, MEND)


def _clearance(box: Box, within: Box) -> float:
    return min(
        box.left - within.left, box.top - within.top, within.right - box.right, within.bottom - box.bottom
    )


def _scanned(zone: Image) -> str:
    """The modules along a line through the middle, from the first dark pixel to the last."""
    row = zone.crop((0, zone.height // 2, zone.width, zone.height // 2 + 1)).tobytes()
    bars = "".join("01"[grey < 128] for grey in row).strip("0")
    return "".join(bars[int((module + 0.5) * len(bars) / 95)] for module in range(95)) if bars else ""
