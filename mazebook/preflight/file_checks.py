"""Checks what a PDF holds besides its pages: extras that a printer forbids, and the parts of PDF/X-1a."""

from collections.abc import Iterator, Mapping
from io import BytesIO

import pikepdf

from mazebook.pdf.embedded_fonts import has_open_type
from mazebook.preflight.findings import Finding, judge
from mazebook.preflight.measure import MeasuredPages
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec

PDF_X_INFO_KEYS = (
    "/Title",
    "/CreationDate",
    "/ModDate",
    "/Trapped",
    "/GTS_PDFXVersion",
    "/GTS_PDFXConformance",
)


def check_files(
    files: Mapping[str, bytes], pages: MeasuredPages, spec: DocumentSpec, printer: Printer
) -> Iterator[Finding]:
    """Yield the findings for some PDFs, which are keyed by what a message calls them: `the cover`."""
    # Each of these maps a thing to the pages or files that have it, or that lack it.
    extras = {
        "annotations": [name for name, page in pages.items() if page.has_annotations],
        "transparency": [name for name, page in pages.items() if page.resources.has_transparency],
    }
    lacking = {"trim box": [name for name, page in pages.items() if not page.trim]}
    for name, data in files.items():
        with pikepdf.open(BytesIO(data)) as pdf:
            if printer.forbids_extras:
                for extra in _extras_in(pdf):
                    extras.setdefault(extra, []).append(name)
            for part in _lacking_for_pdf_x(pdf):
                lacking.setdefault(part, []).append(name)
    if printer.forbids_extras or printer.needs_pdf_x:
        things, place = _summarise(extras)
        yield judge(
            "extras",
            measured=things or "none",
            limit="none",
            page=place,
            passes=not things,
            where=spec.where("printer"),
            remedy="keep opacity, shadows and see-through pictures out of your templates",
        )
    if printer.needs_pdf_x:
        things, place = _summarise(lacking)
        yield judge(
            "PDF/X-1a",
            measured=f"no {things}" if things else "all parts",
            limit="complete",
            page=place,
            passes=not things,
            where=spec.where("printer"),
            remedy="build again with `--no-cache`, and report it if it stays so",
        )


def _extras_in(pdf: pikepdf.Pdf) -> Iterator[str]:
    if "/Outlines" in pdf.Root:
        yield "bookmarks"
    if "/Metadata" in pdf.Root or pdf.trailer.get("/Info"):
        yield "metadata"


def _lacking_for_pdf_x(pdf: pikepdf.Pdf) -> Iterator[str]:
    """Yield the name of each part that PDF/X-1a requires and the file does not have."""
    intents = pdf.Root.get("/OutputIntents", pikepdf.Array()).as_list()
    if not any(
        intent.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in intent for intent in intents
    ):
        yield "output intent"
    yield from (key.removeprefix("/") for key in PDF_X_INFO_KEYS if key not in pdf.docinfo)
    if pdf.pdf_version != "1.3":
        yield "version 1.3"
    if has_open_type(pdf):
        yield "bare CFF in place of OpenType"


def _summarise(places_by_thing: Mapping[str, list[str]]) -> tuple[str, str]:
    """Return the things that have any place, joined by commas, and the first of those places."""
    first_places = {thing: places[0] for thing, places in places_by_thing.items() if places}
    return ", ".join(first_places), next(iter(first_places.values()), "")
