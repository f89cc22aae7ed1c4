"""The checks on what a file holds besides its pages."""

from collections.abc import Iterator, Mapping
from io import BytesIO

import pikepdf

from mazebook.pdf.embedded_fonts import has_open_type
from mazebook.preflight.findings import Finding
from mazebook.preflight.page_checks import MeasuredPages
from mazebook.presets.printers import Printer
from mazebook.spec.specs import DocumentSpec

PDF_X_FACTS = ("/Title", "/CreationDate", "/ModDate", "/Trapped", "/GTS_PDFXVersion", "/GTS_PDFXConformance")


def file_checks(
    files: Mapping[str, bytes], pages: MeasuredPages, spec: DocumentSpec, printer: Printer
) -> Iterator[Finding]:
    """`files` are by what a message calls them."""
    extras = {
        "annotations": [name for name, page in pages.items() if page.has_annotations],
        "transparency": [name for name, page in pages.items() if page.resources.has_transparency],
    }
    lacking = {"trim box": [name for name, page in pages.items() if not page.trim]}
    for name, data in files.items():
        with pikepdf.open(BytesIO(data)) as pdf:
            for extra in _extras(pdf) if printer.forbids_extras else ():
                extras.setdefault(extra, []).append(name)
            for part in _lacking_for_pdf_x(pdf):
                lacking.setdefault(part, []).append(name)
    where = spec.where("printer")
    if printer.forbids_extras or printer.needs_pdf_x:
        found, place = _gathered(extras)
        remedy = "keep opacity, shadows and see-through pictures out of your templates"
        yield Finding("extras", found or "none", "none", place).unless(not found, where, remedy)
    if printer.needs_pdf_x:
        found, place = _gathered(lacking)
        finding = Finding("PDF/X-1a", f"no {found}" if found else "all parts", "complete", place)
        yield finding.unless(not found, where, "build again with `--no-cache`, and report it if it stays so")


def _extras(pdf: pikepdf.Pdf) -> Iterator[str]:
    if "/Outlines" in pdf.Root:
        yield "bookmarks"
    if "/Metadata" in pdf.Root or pdf.trailer.get("/Info"):
        yield "metadata"


def _lacking_for_pdf_x(pdf: pikepdf.Pdf) -> Iterator[str]:
    intents = pdf.Root.get("/OutputIntents", pikepdf.Array()).as_list()
    if not any(
        intent.get("/S") == "/GTS_PDFX" and "/OutputConditionIdentifier" in intent for intent in intents
    ):
        yield "output intent"
    yield from (fact[1:] for fact in PDF_X_FACTS if fact not in pdf.docinfo)
    if pdf.pdf_version != "1.3":
        yield "version 1.3"
    if has_open_type(pdf):
        yield "bare CFF in place of OpenType"


def _gathered(places: Mapping[str, list[str]]) -> tuple[str, str]:
    """The things that were found somewhere, and the first place."""
    found = {thing: names[0] for thing, names in places.items() if names}
    return ", ".join(found), next(iter(found.values()), "")
