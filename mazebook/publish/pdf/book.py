"""Sets the pages of a book."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from math import ceil

from mazebook.compose.documents import Document, Puzzle
from mazebook.core.places import locate
from mazebook.draw.colours import mixed
from mazebook.draw.drawing import WHITE
from mazebook.draw.style import View
from mazebook.publish.ornaments import ornament
from mazebook.publish.pdf.forme import Forme
from mazebook.publish.pdf.jobs import Job, MazeArt
from mazebook.publish.pdf.measures import Measures, book_measures
from mazebook.publish.pdf.pages import Bookmark, Pages, set_pages
from mazebook.publish.pdf.plan import FLOWING, Plan, Section, page_count_problem, plan_book
from mazebook.publish.pdf.typeset import page_starts
from mazebook.publish.presenting import name_of, paper_style, span
from mazebook.publish.workshop import Workshop
from mazebook.spec.faults import refusal

PART_WEIGHT = 170
"""Pages plus mazes in one part. Layout slows as a document grows, and parts can be set side by side."""
SHORT_CONTENTS = 8


def set_book(document: Document, workshop: Workshop) -> Pages:
    book = _planned(document, workshop)
    plan = book.plan
    return Pages(
        set_pages([book.job(part) for part in _parts(plan.sections)], plan.pages, document, workshop),
        book.measures,
        puzzle_pages=plan.pages_of("puzzles"),
        answer_pages=plan.pages_of("answers"),
        blank_pages=frozenset(section.page for section in plan.of_kind("blank")),
        bookmarks=book.bookmarks(),
    )


def _planned(document: Document, workshop: Workshop) -> "_Book":
    """The page count decides the gutter, which decides the line breaks, which decide the page count."""
    spec, counts = document.spec, [len(chapter.puzzles) for chapter in document.chapters]
    lengths: dict[str, int] = {}
    book = _Book(
        document, workshop, plan := plan_book(spec, counts, lengths), book_measures(spec, plan.pages)
    )
    while len(spec.chapters) > SHORT_CONTENTS or plan.of_kind("introduction", "chapter"):
        flowing = plan.of_kind(*FLOWING)
        (starts,) = workshop.workers.map(
            page_starts, [book.job([*flowing, end := Section("blank", 0)], is_trial=True)]
        )
        lengths = {
            a.name: starts.get(b.name, 0) - starts.get(a.name, 0) or 1 for a, b in pairwise([*flowing, end])
        }
        plan = plan_book(spec, counts, lengths)
        measured, book = book.measures, _Book(document, workshop, plan, book_measures(spec, plan.pages))
        if book.measures.width >= measured.width:
            book = replace(book, measures=measured)
            break
    if problem := page_count_problem(spec, counts, lengths):
        raise refusal(spec.where("printer"), problem)
    return book


def _parts(sections: Sequence[Section]) -> list[list[Section]]:
    """Of about equal weight. They depend on the book alone, so its bytes do not depend on the workers."""
    weights = [
        section.pages + (0 if section.kind == "chapter" else len(section.numbers)) for section in sections
    ]
    share, so_far, places = sum(weights) / ceil(sum(weights) / PART_WEIGHT), 0, {}
    for section, weight in zip(sections, weights):
        places[section.page], so_far = so_far // share, so_far + weight
    return [list(part) for _, part in groupby(sections, key=lambda section: places[section.page])]


@dataclass(frozen=True)
class _Book:
    document: Document
    workshop: Workshop
    plan: Plan
    measures: Measures

    @cached_property
    def puzzles(self) -> dict[int, Puzzle]:
        return {puzzle.number: puzzle for puzzle in self.document.puzzles}

    def job(self, sections: Sequence[Section], *, is_trial: bool = False) -> Job:
        """In a trial, sections have ids, by which their pages are found."""
        chapters = self.document.spec.chapters
        pages = {chapters[section.chapter].slug: section.page for section in self.plan.of_kind("chapter")}
        forme = Forme(self.document, self.workshop, pages)
        return forme.job(
            "print/book.html",
            sections[0].page,
            measures=self.measures,
            sections=[
                section._asdict() | {"id": section.name if is_trial else None} | self._filling(section, forme)
                for section in sections
            ],
            puzzle_pages=self.plan.pages_of("puzzles"),
            answer_pages=self.plan.pages_of("answers"),
        )

    def bookmarks(self) -> list[Bookmark]:
        labels, marks = self.document.spec.look.labels, list[Bookmark]()
        for section in self.plan.sections:
            if section.kind == "puzzles":
                names = (name_of(self.puzzles[number], labels) for number in section.numbers)
                parent = marks[-1].children if self.document.spec.chapters[section.chapter].slug else marks
                parent += [Bookmark(name, section.page, []) for name in names]
            elif heading := self._heading(section):
                marks.append(Bookmark(heading, section.page, []))
        return marks

    def _heading(self, section: Section) -> str:
        spec = self.document.spec
        if section.kind == "chapter":
            return spec.chapters[section.chapter].title
        is_headed = section.kind in FLOWING or (section.kind == "answers" and 1 in section.numbers)
        return spec.look.labels[section.kind] if is_headed else ""

    def _filling(self, section: Section, forme: Forme) -> dict[str, object]:
        spec, measures = self.document.spec, self.measures
        puzzles = [self.puzzles[number] for number in section.numbers]
        match section.kind:
            case "title":
                everything = self.document.puzzles
                return self._range(everything) | {"ornament": self._ornament(everything, "", 0.46, forme)}
            case "contents":
                listed = (
                    s for s in self.plan.of_kind("introduction", "chapter", "answers") if self._heading(s)
                )
                return {"entries": [self._entry(entry) for entry in listed]}
            case "introduction":
                return {"body": forme.prose(spec.body)}
            case "chapter":
                chapter = spec.chapters[section.chapter]
                art = self._ornament(puzzles, chapter.slug, 0.3, forme) if puzzles else None
                more = {"subtitle": chapter.keys.subtitle, "extra": chapter.keys.extra, "ornament": art}
                return self._entry(section) | more | {"body": forme.prose(chapter.body)}
            case "puzzles":
                slots = zip(measures.slots(spec.keys.per_page), map(forme.puzzle, puzzles))
                return {"head": spec.chapters[section.chapter].title or spec.title, "slots": list(slots)}
            case "answers":
                heading = self._heading(section)
                boxes = measures.slots(spec.keys.answers_per_page or 4, top=4.4 * measures.em * bool(heading))
                return {"heading": heading, "slots": list(zip(boxes, map(forme.answer, puzzles)))}
        return {}

    def _entry(self, section: Section) -> dict[str, object]:
        puzzles = [self.puzzles[number] for number in section.numbers if section.kind == "chapter"]
        ordinal = sum(bool(chapter.puzzles) for chapter in self.document.chapters[: section.chapter + 1])
        entry = {
            "title": self._heading(section),
            "page": section.page,
            "ordinal": ordinal if puzzles else None,
        }
        return entry | self._range(puzzles)

    def _range(self, puzzles: Sequence[Puzzle]) -> dict[str, object]:
        numbers, levels = [puzzle.number for puzzle in puzzles], [puzzle.level for puzzle in puzzles]
        return {"count": len(puzzles), "mazes": numbers and span(numbers), "levels": levels and span(levels)}

    def _ornament(self, puzzles: Sequence[Puzzle], name: str, share: float, forme: Forme) -> str:
        """`share` is of the page's height."""
        spec = self.document.spec
        style, accent = paper_style(spec), spec.look.accent
        style = replace(
            style,
            palette=(mixed(WHITE, accent, 0.16), accent),
            wall_colour=WHITE,
            wall_weight=0.36 * self.measures.em,
            least_tint=max(style.least_tint, 0.14),
        )
        aspect = share * self.measures.height / self.measures.width
        layout = ornament(puzzles, f"{spec.slug}/{name}", 22, aspect)
        # With its ends in the middle it has no openings, and so no room is kept round it for arrows.
        middle = locate(layout.grid, "centre")
        view = View("distances", root=layout.grid.address(layout.start), with_ends=False)
        return forme.place(MazeArt(replace(layout, start=middle, finish=middle), view, style))
