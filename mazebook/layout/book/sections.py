"""Lays out the pages of a book, whatever their types. Each `Page` becomes one `<section>` of HTML."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, groupby, pairwise
from math import ceil

from mazebook.compose.documents import Document
from mazebook.faults import ContentError
from mazebook.layout.book.footer import footer_of
from mazebook.layout.book.page import Blank, Page, PaginatedBook
from mazebook.layout.book.plan import page_count, plan_book, require_bindable
from mazebook.layout.build_context import BuildContext
from mazebook.layout.laid_out_pages import Bookmark, HtmlPart, LaidOutPages
from mazebook.layout.page_context import PageContext
from mazebook.layout.page_measures import book_measures
from mazebook.layout.text.link_addresses import has_addresses
from mazebook.layout.typesetter import Typesetter

PART_WEIGHT = 400
"""The pages plus mazes of one part. Typesetting slows as a part grows, and parts are set side by side."""


def lay_out_book(document: Document, context: BuildContext, typesetter: Typesetter) -> LaidOutPages:
    """Lay out every page of a book, and list its bookmarks."""
    book = fit_book(document, context, typesetter)
    bookmarks: list[Bookmark] = []
    for page in book.pages:
        page.add_bookmarks(book, bookmarks)
    return replace(lay_out_sections(book, book.pages, context), bookmarks=bookmarks)


def lay_out_sections(book: PaginatedBook, sections: Sequence[Page], context: BuildContext) -> LaidOutPages:
    """Lay out a run of a book's pages, which come out as they do in the whole book."""
    filled = [_fill_template(book, run, context) for run in _split_into_parts(sections)] if sections else []
    return LaidOutPages(
        [part for part, _ in filled],
        book.measures,
        puzzle_pages=book.puzzle_pages,
        answer_pages=book.answer_pages,
        borderless=frozenset(number for _, borderless in filled for number in borderless),
        bleeding=frozenset(page.page for page in book.pages if page.bleeds and any(book.measures.bleed)),
        scenes={
            number: puzzle.scene
            for page in book.pages
            for puzzle in book.puzzles_of(page)[:1]
            if puzzle.scene and page.shows != "answers"
            for number in _page_range(page)
        },
    )


def fit_book(
    document: Document, context: BuildContext, typesetter: Typesetter, *, must_bind: bool = True
) -> PaginatedBook:
    """Number a book's pages, and give each its final form."""
    return with_better_forms(
        paginate_book(document, context, typesetter, must_bind=must_bind), context, typesetter
    )


def with_better_forms(book: PaginatedBook, context: BuildContext, typesetter: Typesetter) -> PaginatedBook:
    """Return the book with each page of prose in its better form, if that takes no more room.

    A cover is made for one page count, so blanks make up for any pages that a better form saves.
    """
    page_context = PageContext(book.document, context)
    candidates = (page.better_form(book, page_context) for page in book.pages)
    forms = {form.name: form for form in candidates if form}
    lengths = measure_lengths(book, [*forms.values()], context, typesetter) if forms else {}
    pages: list[Page] = []
    for page in book.pages:
        length = lengths.get(page.name)
        if length and length <= page.pages:
            pages.append(replace(forms[page.name], pages=length))
            pages += [Blank(page=number) for number in _page_range(page)[length:]]
        else:
            pages.append(page)
    return replace(book, pages=pages)


def paginate_book(
    document: Document, context: BuildContext, typesetter: Typesetter, *, must_bind: bool = True
) -> PaginatedBook:
    """Give every page of a book its number. With `must_bind`, refuse a length that its printer cannot bind.

    A book that keeps its first layout prints the addresses of its links only if they move no page.
    """
    book = _paginate(document, context, typesetter, must_bind=must_bind, with_addresses=False)
    if document.keeps_first_layout and has_addresses(document):
        with suppress(ContentError):  # The addresses would take the book past what its printer binds.
            fuller = _paginate(document, context, typesetter, must_bind=must_bind, with_addresses=True)
            return fuller if fuller.pages == book.pages else book
    return book


def _paginate(
    document: Document,
    context: BuildContext,
    typesetter: Typesetter,
    *,
    must_bind: bool,
    with_addresses: bool,
) -> PaginatedBook:
    """Plan the book and measure its prose by turns, until the text gets no narrower.

    The page count decides the gutter, which decides the line breaks, which decide the page count.
    """
    maze_counts = [len(chapter.puzzles) for chapter in document.chapters]

    def plan_with(lengths: dict[str, int]) -> PaginatedBook:
        plan = plan_book(document.spec, maze_counts, lengths)
        return PaginatedBook(document, plan, book_measures(document.spec, page_count(plan)), with_addresses)

    lengths: dict[str, int] = {}
    book = plan_with(lengths)
    while flowing := [page for page in book.pages if page.flows]:
        trial_measures = book.measures
        lengths = measure_lengths(book, flowing, context, typesetter)
        book = plan_with(lengths)
        if book.measures.width >= trial_measures.width:
            book = replace(book, measures=trial_measures)
            break
    if must_bind:
        require_bindable(document.spec, maze_counts, lengths)
    return book


def measure_lengths(
    book: PaginatedBook, flowing: Sequence[Page], context: BuildContext, typesetter: Typesetter
) -> dict[str, int]:
    """Return how many pages each of these sections of prose takes, by its name."""
    trial = [*flowing, Blank()]  # The start of the blank page marks the end of the last section.
    part, _ = _fill_template(book, trial, context, with_ids=True)
    starts = typesetter.find_pages(part)
    return {
        page.name: starts.get(following.name, 0) - starts.get(page.name, 0) or 1
        for page, following in pairwise(trial)
    }


def _split_into_parts(pages: Sequence[Page]) -> list[list[Page]]:
    """Split pages into runs of about equal weight.

    The runs depend on the book alone, so that its bytes do not depend on the number of workers.
    """
    weights = [page.pages + (len(page.numbers) if page.shows else 0) for page in pages]
    share = sum(weights) / ceil(sum(weights) / PART_WEIGHT)
    weight_before = dict(zip((page.page for page in pages), accumulate(weights, initial=0)))
    return [list(run) for _, run in groupby(pages, key=lambda page: weight_before[page.page] // share)]


def _fill_template(
    book: PaginatedBook, pages: Sequence[Page], context: BuildContext, *, with_ids: bool = False
) -> tuple[HtmlPart, list[int]]:
    """Return the HTML of some pages, and the numbers of those among them that go without a border."""
    targets = {slug: number for page in book.pages for slug, number in page.link_targets(book).items()}
    page_context = PageContext(book.document, context, targets, book.has_room_for_addresses)
    sections = [
        _attributes(page, "kind", "page", "pages", "chapter", "numbers")
        | {"id": page.name if with_ids else None}
        | page.variables(book, page_context)
        for page in pages
    ]
    part = page_context.fill_template(
        "print/book.html",
        book.measures,
        first_page=pages[0].page,
        section_lengths=[page.pages for page in pages],
        page_types=[
            _attributes(page, "kind", "flows", "has_folio", "has_running_head")
            | ({} if book.spec.kind.is_bound else {"has_folio": False})  # Loose sheets are not numbered.
            for page in {page.kind: page for page in pages}.values()
        ],
        sections=sections,
        footer=footer_of(book.measures, page_context) if book.spec.kind.is_bound else None,
        puzzle_pages=book.puzzle_pages,
        answer_pages=book.answer_pages,
    )
    return part, [
        number
        for page, section in zip(pages, sections)
        if not page.has_border or section.get("is_borderless")
        for number in _page_range(page)
    ]


def _attributes(page: Page, *names: str) -> dict[str, object]:
    return {name: getattr(page, name) for name in names}


def _page_range(page: Page) -> range:
    return range(page.page, page.page + page.pages)
