"""Says which pages a book has, and in what order."""

from collections.abc import Iterator, Sequence
from pkgutil import resolve_name

from mazebook.layout.book.matter import MatterPage
from mazebook.layout.book.page import Page
from mazebook.layout.book.pages.answers import AnswersPage
from mazebook.layout.book.pages.chapter import ChapterPage
from mazebook.layout.book.pages.contents import ContentsPage
from mazebook.layout.book.pages.copyright import CopyrightPage, has_copyright_page
from mazebook.layout.book.pages.introduction import IntroductionPage
from mazebook.layout.book.pages.puzzles import PuzzlesPage
from mazebook.layout.book.pages.title import TitlePage
from mazebook.spec.built_in_pages import BUILT_IN_PAGES, PICTURE_PAGE, TEXT_PAGE
from mazebook.spec.specs import DocumentSpec, MatterSpec

MATTER_CLASSES: dict[str, type[MatterPage]] = {
    kind: resolve_name(f"{__package__}.pages.{kind.replace('-', '_')}:{kind.title().replace('-', '')}Page")
    for kind in (*BUILT_IN_PAGES, TEXT_PAGE, PICTURE_PAGE)
}
"""Each kind of page is found by its name: `how-to-play` is `HowToPlayPage` in `pages/how_to_play.py`."""


def pages_in_order(spec: DocumentSpec, maze_counts: Sequence[int]) -> Iterator[Page]:
    """Yield the pages of a book whose chapters have these numbers of mazes. The plan adds the blanks."""
    yield TitlePage()
    if has_copyright_page(spec):
        yield CopyrightPage()
    yield from matter_pages(spec, "front", spec.front)
    # A chapter without a slug is the only one of a book that is a single file. It has no opening page.
    has_contents = any(chapter.slug for chapter in spec.chapters)
    if has_contents:
        yield ContentsPage(on_right=True, heading=spec.look.labels["contents"])
    if spec.body:
        yield IntroductionPage(on_right=not has_contents, heading=spec.look.labels["introduction"])
    for index, chapter in enumerate(spec.chapters):
        first = 1 + sum(maze_counts[:index])
        numbers = range(first, first + maze_counts[index])
        if chapter.slug:
            yield ChapterPage(
                on_right=True, heading=chapter.title, chapter=index, numbers=numbers, file=chapter.start.file
            )
        yield from PuzzlesPage.for_mazes(spec, index, numbers)
    if spec.keys.answers != "none":
        yield from AnswersPage.for_mazes(spec, range(1, sum(maze_counts) + 1))
    yield from matter_pages(spec, "back", spec.back)


def matter_pages(spec: DocumentSpec, key: str, sources: Sequence[MatterSpec]) -> Iterator[Page]:
    """Yield the pages that are listed under `key`, which is `front` or `back`."""
    for index, source in enumerate(sources):
        follows_same_kind = index > 0 and sources[index - 1].kind == source.kind
        yield MATTER_CLASSES[source.kind].of(
            spec, source, f"{key}.{index}", follows_same_kind=follows_same_kind
        )
