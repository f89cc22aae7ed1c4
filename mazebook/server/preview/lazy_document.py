"""Sets the pages of a document one by one, as they are asked for."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from mazebook.compose.drafts import DraftDocument
from mazebook.core import Box
from mazebook.faults import Fault
from mazebook.generators.edited_mazes import is_editable
from mazebook.pdf.parts import MazePlacement
from mazebook.presets.papers import Paper
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.server.preview.maze_editing import EditTrial, try_edit
from mazebook.server.preview.messages import Json, PrintResult, Unavailable
from mazebook.server.preview.printed_parts import Excerpt, PlannedPage, PlannedPart, planned_parts
from mazebook.server.preview.snapshot import DocumentSource

COMPARISON_WIDTH_PIXELS = 600


class _PagePlan(NamedTuple):
    """A document with the mazes that are known so far, and the pages of each of its parts."""

    draft: DraftDocument
    parts: dict[str, PlannedPart]

    @property
    def page_counts(self) -> list[int]:
        return [len(part.pages) for part in self.parts.values()]


class LazyDocument:
    """One state of a document, of which only the pages and mazes that are looked at are made.

    A page that is set before all the mazes are known is a guess. `complete` later compares it with the true
    page, and changes `version` if they differ, so that the browser asks again.
    """

    def __init__(self, source: DocumentSource, workers: CachingWorkers) -> None:
        self.source = source
        self._workers = workers
        self.token = secrets.token_hex(4)
        self.faults: list[Fault] = []  # The faults that were met while its pages were being set.
        self._corrections = 0
        self._plan: _PagePlan | None = None
        self._excerpts: dict[tuple[str, int], Excerpt] = {}  # The pages that are set, by part and number.
        self._unverified: dict[tuple[str, int], Excerpt] = {}  # The guesses that are still to be compared.
        self._boxes: dict[tuple[str, int], list[Box]] = {}  # Where each maze lies, by its role and number.
        self._printed_files: Mapping[str, Path] = {}

    @property
    def version(self) -> str:
        return f"{self.token}-{self._corrections}"

    @property
    def has_been_shown(self) -> bool:
        return bool(self._excerpts or self._unverified or self._printed_files)

    def layout(self) -> list[Json]:
        """Return the document's parts as JSON, each with its paper and what is on its pages."""
        return [
            {
                "name": name,
                "title": part.title,
                **part.paper._asdict(),
                "spreads": part.has_spreads,
                "pages": [self._page_json(page, part.paper) for page in part.pages],
            }
            for name, part in self._parts().items()
        ]

    def picture(self, part: str, number: int, width: int) -> Image | None:
        """Return the picture of a page, `width` pixels wide, or None if there is no such page."""
        planned = self._parts().get(part)
        if not planned or not 1 <= number <= len(planned.pages):
            return None
        if file := self._printed_files.get(planned.file):
            return _render_page(file, planned.pages_before + number - 1, width)
        if (part, number) not in self._excerpts:
            self._excerpts[part, number] = self._set_page(planned.pages[number - 1])
        excerpt = self._excerpts[part, number]
        return _render_page(excerpt.pdf, number - excerpt.first, width)

    def try_edit(self, trial: EditTrial) -> Json | Unavailable:
        """Return what the maze editor shows of one maze after an edit, which is not saved."""
        draft = self._current_plan().draft
        if trial.number > len(draft.slots):
            return Unavailable("this maze has gone meanwhile; close the editor", 409)
        draft.make([trial.number])
        index = trial.number - 1
        return try_edit(trial, self.source.spec, draft.slots[index], draft.document.puzzles[index])

    def complete(self, printed: PrintResult | None = None) -> None:
        """Check what was shown, once all the mazes are known or the document is printed.

        This may be interrupted at any point, and called again.
        """
        guess = self._plan if self._plan and not self._plan.draft.is_exact else None
        if guess or printed:
            self._unverified = self._excerpts | self._unverified
            self._excerpts = {}
        if guess:
            self._plan = self._make_plan()
            self._boxes = {}
            if guess.page_counts != self._plan.page_counts:
                self._next_version()
        if printed:
            self._printed_files = printed.files
            self._note_boxes(printed.placements)
        self._verify_guesses()

    def _verify_guesses(self) -> None:
        guesses = list(self._unverified.items())
        for done, ((part, number), excerpt) in enumerate(guesses):
            self._workers.report("Checking pages", done, len(guesses))
            shown = _render_page(excerpt.pdf, number - excerpt.first, COMPARISON_WIDTH_PIXELS)
            if shown != self.picture(part, number, COMPARISON_WIDTH_PIXELS):
                self._next_version()
                break
            del self._unverified[part, number]

    def _next_version(self) -> None:
        self._corrections += 1
        self._unverified = {}

    def _parts(self) -> dict[str, PlannedPart]:
        return self._current_plan().parts if self.source.spec.kind.is_printed else {}

    def _current_plan(self) -> _PagePlan:
        self._plan = self._plan or self._make_plan()
        return self._plan

    def _make_plan(self) -> _PagePlan:
        assert self.source.wanted
        draft = DraftDocument(
            self.source.spec, self.source.wanted, self._workers, self._workers.mazes.__contains__
        )
        return _PagePlan(draft, planned_parts(draft.document, self.source.new_context(self._workers)))

    def _set_page(self, page: PlannedPage) -> Excerpt:
        draft = self._current_plan().draft
        context = self.source.new_context(self._workers)
        draft.make(page.numbers)
        while needed := draft.missing & page.also_needs(draft.document):
            draft.make(needed)
        excerpt = page.set_alone(draft.document, context)
        context.faults.stop_if_any()
        self._note_boxes(excerpt.placements)
        return excerpt

    def _note_boxes(self, placements: Iterable[MazePlacement]) -> None:
        boxes = defaultdict(list)
        for placement in placements:
            boxes[placement.role, placement.number].append(placement.box)
        self._boxes |= boxes

    def _page_json(self, page: PlannedPage, paper: Paper) -> Json:
        # A maze can be on a page several times, and each copy takes the next of its boxes.
        boxes = {number: iter(self._boxes.get((page.role, number), ())) for number in page.numbers}
        mazes = [self._maze_json(number, next(boxes[number], None), paper) for number in page.numbers]
        sources = {page.file, *(maze["file"] for maze in mazes)}
        is_draft = self.source.spec.keys.draft or not sources.isdisjoint(self.source.spec.draft_files)
        facts = {
            "kind": page.kind,
            "label": page.label,
            "file": page.file,
            "mazes": mazes,
            "is_draft": is_draft,
        }
        return facts | dict(page.traits)

    def _maze_json(self, number: int, box: Box | None, paper: Paper) -> Json:
        draft = self._current_plan().draft
        puzzle = draft.document.puzzles[number - 1]
        position = draft.slots[number - 1].position
        chapter = next(chapter for chapter in self.source.spec.chapters if chapter.slug == position.chapter)
        keys = chapter.keys if chapter.slug else self.source.spec.keys
        return {
            "number": number,
            "code": None if number in draft.missing else puzzle.code,
            "made_code": puzzle.made_code,
            "edits_code": puzzle.first_code if puzzle.before_edits else None,
            "can_edit": is_editable(puzzle.maze),
            "can_replace": not puzzle.maze.recipe.walls,
            "file": chapter.start.file,
            "group": position.group if keys.mazes else None,
            "pupil": puzzle.pupil,
            "pupil_index": (number - 1) // self.source.spec.mazes_each if puzzle.pupil else None,
            "box": box and _fractions_of_page(box, paper),
        }


def _fractions_of_page(box: Box, paper: Paper) -> list[float]:
    """Return a box's left, top, width and height as fractions of the page, measured from its top left."""
    lengths = (box.left, paper.height - box.bottom, box.width, box.height)
    return [round(length / whole, 4) for length, whole in zip(lengths, (*paper, *paper))]


def _render_page(pdf: bytes | Path, index: int, width: int) -> Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        image: Image = page.render((width - 0.01) / page.get_width()).to_pil()  # PDFium rounds the width up.
        return image
