"""Sets the pages of a book, whatever their types."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise
from math import ceil, inf

from mazebook.compose.documents import Document
from mazebook.faults import ContentError, refusal
from mazebook.layout.book.page import Blank, Book, Page
from mazebook.layout.book.plan import page_count, page_count_problem, plan_book
from mazebook.layout.build_context import BuildContext
from mazebook.layout.jobs import Job
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import book_measures
from mazebook.layout.text.link_addresses import has_addresses
from mazebook.pdf.parts import Bookmark, Pages, set_pages
from mazebook.pdf.typesetting.typeset import page_starts

PART_WEIGHT = 400
"""Pages plus mazes in one part. Layout slows as a document grows, and parts can be set side by side."""


def set_book(document: Document, context: BuildContext) -> Pages:
    book, bookmarks = fitted_book(document, context), list[Bookmark]()
    for page in book.pages:
        page.add_bookmarks(book, bookmarks)
    return replace(set_sections(book, book.pages, context), bookmarks=bookmarks)


def set_sections(book: Book, sections: Sequence[Page], context: BuildContext) -> Pages:
    """A run of the book's pages, which come out as they do in the whole."""
    jobs = [_job(book, part, context) for part in _parts(sections)]
    page_context = PageContext(book.document, context)
    borderless = [
        page for page in sections if book.measures.border and not page.keeps_border(book, page_context)
    ]
    return Pages(
        set_pages(jobs, sum(page.pages for page in sections), book.document, context),
        book.measures,
        puzzle_pages=book.puzzle_pages,
        answer_pages=book.answer_pages,
        borderless=frozenset(page.page + more for page in borderless for more in range(page.pages)),
        bleeding=frozenset(page.page for page in book.pages if page.bleeds and any(book.measures.bleed)),
        scenes={
            page.page + more: scene
            for page in book.pages
            if page.numbers and page.shows != "answers" and (scene := book.puzzles_of(page)[0].scene)
            for more in range(page.pages)
        },
        first=sections[0].page,
    )


def fitted_book(document: Document, context: BuildContext, *, must_bind: bool = True) -> Book:
    return _fitted(planned_book(document, context, must_bind=must_bind), context)


def planned_book(document: Document, context: BuildContext, *, must_bind: bool = True) -> Book:
    """With `must_bind`, a number of pages that its printer does not take is refused."""
    book = _measured_book(document, context, must_bind=must_bind, has_room_for_addresses=False)
    if document.keeps_first_layout and has_addresses(document):
        with suppress(ContentError):  # They would take the book past what its printer binds.
            fuller = _measured_book(document, context, must_bind=must_bind, has_room_for_addresses=True)
            return fuller if fuller.pages == book.pages else book
    return book


def _measured_book(
    document: Document, context: BuildContext, *, must_bind: bool, has_room_for_addresses: bool
) -> Book:
    """The page count decides the gutter, which decides the line breaks, which decide the page count."""
    spec, counts = document.spec, [len(chapter.puzzles) for chapter in document.chapters]

    def planned(lengths: dict[str, int]) -> Book:
        plan = plan_book(spec, counts, lengths)
        return Book(document, plan, book_measures(spec, page_count(plan)), has_room_for_addresses)

    book = planned(lengths := dict[str, int]())
    while flowing := [page for page in book.pages if page.flows]:
        lengths = _lengths(book, flowing, context)
        measured, book = book.measures, planned(lengths)
        if book.measures.width >= measured.width:
            book = replace(book, measures=measured)
            break
    if must_bind and (problem := page_count_problem(spec, counts, lengths)):
        raise refusal(spec.where("printer"), problem)
    return book


def _lengths(book: Book, flowing: Sequence[Page], context: BuildContext) -> dict[str, int]:
    trial = [*flowing, Blank()]
    job = replace(_job(book, trial, context, is_trial=True), art={})
    (starts,) = context.workers.map(page_starts, [job], prefers_another=True)
    return {a.name: starts.get(b.name, 0) - starts.get(a.name, 0) or 1 for a, b in pairwise(trial)}


def _fitted(book: Book, context: BuildContext) -> Book:
    """A cover is made for one page count, so blanks make up for the pages that fitting saves."""
    page_context = PageContext(book.document, context)
    forms = {page.name: form for page in book.pages if (form := page.better_form(book, page_context))}
    lengths, pages = _lengths(book, [*forms.values()], context) if forms else {}, list[Page]()
    for page in book.pages:
        if (length := lengths.get(page.name, inf)) <= page.pages:
            pages.append(replace(forms[page.name], pages=int(length)))
            pages += [Blank(page=page.page + more) for more in range(int(length), page.pages)]
        else:
            pages.append(page)
    return replace(book, pages=pages)


def _parts(pages: Sequence[Page]) -> list[list[Page]]:
    """Of about equal weight. They depend on the book alone, so its bytes do not depend on the workers."""
    weights = [page.pages + (len(page.numbers) if page.shows else 0) for page in pages]
    share, so_far, places = sum(weights) / ceil(sum(weights) / PART_WEIGHT), 0, {}
    for page, weight in zip(pages, weights):
        places[page.page], so_far = so_far // share, so_far + weight
    return [list(part) for _, part in groupby(pages, key=lambda page: places[page.page])]


def _job(book: Book, pages: Sequence[Page], context: BuildContext, *, is_trial: bool = False) -> Job:
    """In a trial, sections have ids, by which their pages are found."""
    targets = {slug: number for page in book.pages for slug, number in page.link_targets(book).items()}
    page_context = PageContext(book.document, context, targets, book.has_room_for_addresses)

    def fields(page: Page, *names: str) -> dict[str, object]:
        return {name: getattr(page, name) for name in ("kind", *names)}

    return page_context.job(
        "print/book.html",
        book.measures,
        pages[0].page,
        [page.pages for page in pages],
        page_types=[
            fields(page, "flows", "has_folio", "has_running_head")
            for page in {page.kind: page for page in pages}.values()
        ],
        sections=[
            fields(page, "page", "pages", "chapter", "numbers")
            | {"id": page.name if is_trial else None}
            | page.variables(book, page_context)
            for page in pages
        ],
        puzzle_pages=book.puzzle_pages,
        answer_pages=book.answer_pages,
    )
