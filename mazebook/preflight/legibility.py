"""Says which words cannot be read on the finished pages, and what to do about them."""

from collections.abc import Iterable
from itertools import chain

from mazebook.faults import Fault
from mazebook.layout.build_context import BuildContext
from mazebook.pdf.parts import Mishap, Pages
from mazebook.preflight.findings import Finding, report
from mazebook.preflight.page_ranges import in_ranges
from mazebook.preflight.unreadable import mishaps_in
from mazebook.spec.specs import DocumentSpec

QUOTED, LISTED = 40, 8  # The most letters, and pages, in a message.


def check_legibility(pdf: bytes, pages: Pages, spec: DocumentSpec, context: BuildContext) -> None:
    """On its own, for a book that gets no full preflight."""
    found = context.workers.map(mishaps_in, ((pdf, numbers) for numbers in in_ranges(pages.count)))
    report([legibility(chain(pages.missing, *found), spec)], context.faults)


def legibility(mishaps: Iterable[Mishap], spec: DocumentSpec, place: str = "page {}") -> Finding:
    """`place` words a page's number for the message."""
    check, due = "text", "whole and clear"
    if not (found := sorted(mishaps, key=lambda mishap: mishap.page)):
        return Finding(check, due, due)
    (page, words, problem), others = found[0], sorted({one.page for one in found})[1:]
    quoted = f"`{words[:QUOTED]}{'…' * (len(words) > QUOTED)}`" if words else "some text"
    message = f"{check}: {quoted} on {place.format(page)} {problem}"
    if others:
        message += f" (see also page {', '.join(map(str, others[:LISTED]))}{', …' * (len(others) > LISTED)})"
    ways = "shorten the words, " + "lower `per_page`, " * (spec.keys.per_page > 1)
    remedy = f"{ways}use larger `paper`, or, if your templates set its size or place, change them"
    return Finding(
        check, problem.removeprefix("is "), due, place.format(page), Fault(spec.start, f"{message}; {remedy}")
    )
