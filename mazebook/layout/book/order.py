"""Which pages a book has, in order."""

from collections.abc import Iterator, Sequence

from mazebook.layout.book.matter import Matter
from mazebook.layout.book.page import Blank, Page
from mazebook.layout.book.pages.answers import Answers
from mazebook.layout.book.pages.belongs_to import BelongsTo
from mazebook.layout.book.pages.certificate import Certificate
from mazebook.layout.book.pages.chapter import Chapter
from mazebook.layout.book.pages.contents import Contents
from mazebook.layout.book.pages.copyright import Copyright, has_copyright_page
from mazebook.layout.book.pages.dedication import Dedication
from mazebook.layout.book.pages.full_picture import FullPicture
from mazebook.layout.book.pages.how_to_play import HowToPlay
from mazebook.layout.book.pages.introduction import Introduction
from mazebook.layout.book.pages.notes import Notes
from mazebook.layout.book.pages.progress import Progress
from mazebook.layout.book.pages.puzzles import Puzzles
from mazebook.layout.book.pages.text import Text
from mazebook.layout.book.pages.title import Title
from mazebook.spec.specs import DocumentSpec, MatterSpec

MATTER: dict[str, type[Matter]] = {
    page.kind: page for page in (BelongsTo, HowToPlay, Progress, Certificate, Notes, Text, FullPicture)
}


def pages_in_order(spec: DocumentSpec, counts: Sequence[int]) -> Iterator[Page]:
    """`counts` has each chapter's number of mazes. The plan adds the blanks."""
    keys, labels = spec.keys, spec.look.labels
    yield Title()
    if has_copyright_page(spec):
        yield Copyright()
    yield from _matter(spec, "front", spec.front)
    if has_contents := any(chapter.slug for chapter in spec.chapters):
        yield Contents(on_right=True, heading=labels["contents"])
    if spec.body:
        yield Introduction(on_right=not has_contents, heading=labels["introduction"])
    done = 0
    for index, (chapter, count) in enumerate(zip(spec.chapters, counts)):
        numbers = range(done + 1, done + count + 1)
        done += count
        if chapter.slug:
            yield Chapter(on_right=True, heading=chapter.title, chapter=index, numbers=numbers)
        yield from Puzzles.of(spec, index, numbers)
    if keys.answers != "none":
        yield from Answers.of(spec, range(1, done + 1))
    yield from _matter(spec, "back", spec.back)


def _matter(spec: DocumentSpec, key: str, sources: Sequence[MatterSpec]) -> Iterator[Page]:
    for index, source in enumerate(sources):
        if source.kind == Blank.kind:
            yield Blank()
            continue
        is_brief = source.body and not source.title and Dedication.suits(source.body)
        page = Dedication if is_brief else MATTER[source.kind]
        follows = page.runs_on and index > 0 and sources[index - 1].kind == source.kind
        heading = "" if follows else source.title or spec.look.labels.get(page.label, "")
        on_right = not follows or spec.keys.single_sided
        yield page(on_right=on_right, heading=heading, source=source, place=f"{key}.{index}")
