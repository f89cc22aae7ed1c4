"""Checks what a PDF holds besides its pages: extras that a printer forbids, and the parts of PDF/X-1a."""

from collections.abc import Callable, Iterator, Mapping
from io import BytesIO

import pikepdf

from mazebook.pdf.embedded_fonts import has_open_type
from mazebook.preflight.findings import Finding, judge
from mazebook.preflight.fixes import no_key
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
    # Each list pairs a thing with a page or a file that has it, or that lacks it.
    if printer.forbids_extras or printer.needs_pdf_x:
        extras = [
            *(("annotations", name) for name, page in pages.items() if page.has_annotations),
            *(("transparency", name) for name, page in pages.items() if page.resources.has_transparency),
            *(_search_files(files, _extras_in) if printer.forbids_extras else ()),
        ]
        yield judge(
            "extras",
            measured=", ".join(dict(extras)) or "none",
            limit="none",
            page=extras[0][1] if extras else "",
            passes=not extras,
            where=spec.where("printer"),
            fix=no_key(spec),
            remedy="keep opacity, shadows and see-through pictures out of your templates",
        )
    if printer.needs_pdf_x:
        lacking = [
            *(("trim box", name) for name, page in pages.items() if not page.trim),
            *_search_files(files, _lacking_for_pdf_x),
        ]
        yield judge(
            "PDF/X-1a",
            measured=f"no {', '.join(dict(lacking))}" if lacking else "all parts",
            limit="complete",
            page=lacking[0][1] if lacking else "",
            passes=not lacking,
            where=spec.where("printer"),
            fix=no_key(spec),
            remedy="build again with `--no-cache`, and report it if it stays so",
        )


def _search_files(
    files: Mapping[str, bytes], find: Callable[[pikepdf.Pdf], Iterator[str]]
) -> Iterator[tuple[str, str]]:
    """Yield each thing that `find` reports of a PDF, with the name of that file."""
    for name, data in files.items():
        with pikepdf.open(BytesIO(data)) as pdf:
            yield from ((thing, name) for thing in find(pdf))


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
