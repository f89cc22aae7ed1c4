"""Says which words cannot be read on the finished pages, and what to do about them."""

from collections.abc import Iterable
from itertools import chain

from mazebook.faults import Fault
from mazebook.layout.build_context import BuildContext
from mazebook.layout.fixes import more_room_on_page
from mazebook.pdf.parts import PdfPages, UnreadableText
from mazebook.preflight.findings import Finding, quote, report, see_also
from mazebook.preflight.pdf_page import split_into_ranges
from mazebook.preflight.unreadable import find_unreadable_in_pdf
from mazebook.spec.specs import DocumentSpec

MOST_QUOTED_CHARACTERS = 40
LEGIBLE = "whole and clear"


def check_legibility(pdf: bytes, pages: PdfPages, spec: DocumentSpec, context: BuildContext) -> None:
    """Report the unreadable text of a book that gets no full preflight."""
    tasks = ((pdf, numbers) for numbers in split_into_ranges(pages.count))
    report(
        [check_text(chain(pages.missing, *context.workers.map(find_unreadable_in_pdf, tasks)), spec)],
        context.faults,
    )


def check_text(
    unreadable: Iterable[UnreadableText], spec: DocumentSpec, page_format: str = "page {}"
) -> Finding:
    """Return a finding that quotes the first unreadable text, and lists the pages of the others.

    `page_format` turns a page's number into what the message calls the page.
    """
    texts = sorted(unreadable, key=lambda text: text.page)
    if not texts:
        return Finding("text", LEGIBLE, LEGIBLE)
    number, words, problem = texts[0]
    page = page_format.format(number)
    subject = quote(words, MOST_QUOTED_CHARACTERS) if words else "some text"
    others = see_also("page", sorted({text.page for text in texts} - {number}))
    ways = "shorten the words, lower `per_page`" if spec.keys.per_page > 1 else "shorten the words"
    message = (
        f"text: {subject} on {page} {problem}{others}; "
        f"{ways}, use larger `paper`, or, if your templates set its size or place, change them"
    )
    return Finding(
        "text",
        problem.removeprefix("is "),
        LEGIBLE,
        page,
        Fault(spec.start, message, fix=more_room_on_page(spec)),
    )
