"""Which page of a book holds what. With that settled, every page number is known before a page is set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazebook.spec.specs import DocumentSpec

FLOWING = ("contents", "introduction", "chapter")
"""The kinds of section that run to as many pages as their text needs. Any other is one page."""


class Section(NamedTuple):
    kind: str
    page: int
    pages: int = 1
    chapter: int = 0  # Its index.
    numbers: Sequence[int] = ()  # Of the mazes on it, or in the chapter that it opens.

    @property
    def name(self) -> str:
        return f"{self.kind}.{self.chapter}"  # With a dot, which no heading's id has.


@dataclass(frozen=True)
class Plan:
    sections: tuple[Section, ...]

    @property
    def pages(self) -> int:
        return sum(section.pages for section in self.sections)

    def of_kind(self, *kinds: str) -> list[Section]:
        return [section for section in self.sections if section.kind in kinds]

    def pages_of(self, kind: str) -> dict[int, int]:
        """The page of each maze, or of each answer, by its number."""
        return {number: section.page for section in self.of_kind(kind) for number in section.numbers}


def plan_book(spec: DocumentSpec, counts: Sequence[int], lengths: Mapping[str, int]) -> Plan:
    """`counts` has each chapter's number of mazes, and `lengths` the pages of each flowing section."""
    keys, sections = spec.keys, list[Section]()
    has_spreads = bool(spec.printer or keys.single_sided)

    def add(kind: str, chapter: int = 0, numbers: Sequence[int] = (), *, on_right: bool = False) -> None:
        page = sections[-1].page + sections[-1].pages if sections else 1
        if on_right and has_spreads and page % 2 == 0:
            add("blank")
            page += 1
        section = Section(kind, page, 1, chapter, numbers)
        sections.append(section._replace(pages=lengths.get(section.name, 1)))

    add("title")
    if spec.printer or keys.copyright or keys.isbn:
        add("copyright")
    if any(chapter.slug for chapter in spec.chapters):
        add("contents", on_right=True)
    if spec.body:
        add("introduction", on_right=sections[-1].kind != "contents")
    done = 0
    for index, (chapter, count) in enumerate(zip(spec.chapters, counts)):
        numbers = range(done + 1, done + count + 1)
        done += count
        if chapter.slug:
            add("chapter", index, numbers, on_right=True)
        for at in range(0, count, keys.per_page):
            opens = not at and not chapter.slug
            add("puzzles", index, numbers[at : at + keys.per_page], on_right=keys.single_sided or opens)
    per_page = keys.answers_per_page or 4
    for at in range(0, done if keys.answers != "none" else 0, per_page):
        add("answers", 0, range(at + 1, min(at + per_page, done) + 1), on_right=not at)
    if spec.printer and spec.printer.ends_on_blank:
        add("blank")
    if has_spreads and Plan(tuple(sections)).pages % 2:
        add("blank")
    return Plan(tuple(sections))


def page_count_problem(spec: DocumentSpec, counts: Sequence[int], lengths: Mapping[str, int]) -> str | None:
    """Why the printer would not bind this many pages, and how many mazes would mend that."""
    if not spec.printer:
        return None
    least, most = spec.printer.page_ranges(spec.keys.paper)[spec.keys.stock]
    pages = plan_book(spec, counts, lengths).pages
    if least <= pages <= most:
        return None
    changed, step = list(counts), 1 if pages < least else -1
    while (
        changed
        and (step > 0 or any(changed))
        and not least <= plan_book(spec, changed, lengths).pages <= most
    ):
        changed[max((index for index, count in enumerate(changed) if count), default=-1)] += step
    change = abs(sum(changed) - sum(counts))
    remedy = f"{'add' if step > 0 else 'remove'} {change} {'maze' if change == 1 else 'mazes'}"
    binds = f"{spec.printer.name} binds {least} to {most} on {spec.keys.stock} stock"
    return f"the book has {pages} pages, and {binds}; {remedy if change else 'add chapters with mazes'}"
