"""One state of a document, whose pages are set one by one as they are asked for."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from mazebook.compose.documents import Puzzle
from mazebook.compose.drafts import Draft
from mazebook.core.geometry import Box
from mazebook.faults import Fault
from mazebook.pdf.parts import Placement
from mazebook.presets.papers import Paper
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.server.preview.messages import Json, PrintResult
from mazebook.server.preview.printed_parts import Excerpt, PlannedPage, PlannedPart, planned_parts
from mazebook.server.preview.snapshot import DocumentSource

COMPARED_WIDTH = 600


class _Plan(NamedTuple):
    draft: Draft
    parts: dict[str, PlannedPart]


class LazyDocument:
    def __init__(self, source: DocumentSource, workers: CachingWorkers) -> None:
        self.source, self._workers = source, workers
        self.token = secrets.token_hex(4)
        self.faults: list[Fault] = []  # Met while its pages were being set.
        self._corrections = 0
        self._plan: _Plan | None = None
        self._excerpts: dict[tuple[str, int], Excerpt] = {}  # By part and page.
        self._unverified: dict[tuple[str, int], Excerpt] = {}  # Shown before all was known.
        self._boxes: dict[tuple[str, int], list[Box]] = {}  # By role and number.
        self._files: Mapping[str, Path] = {}

    @property
    def version(self) -> str:
        return f"{self.token}-{self._corrections}"

    @property
    def is_shown(self) -> bool:
        return bool(self._excerpts or self._unverified or self._files)

    def layout(self) -> list[Json]:
        if not self.source.spec.kind.is_printed:
            return []
        draft, parts = self._planned()
        puzzles = draft.document.puzzles
        return [
            {"name": name, "title": part.title, **part.paper._asdict(), "spreads": part.has_spreads}
            | {"pages": [self._described(page, part.paper, puzzles) for page in part.pages]}
            for name, part in parts.items()
        ]

    def picture(self, part: str, number: int, width: int) -> Image | None:
        planned = self._planned().parts.get(part) if self.source.spec.kind.is_printed else None
        if not planned or not 1 <= number <= len(planned.pages):
            return None
        if file := self._files.get(planned.file):
            return _painted(file, number - 1, width)
        if (part, number) not in self._excerpts:
            self._excerpts[part, number] = self._set(planned.pages[number - 1])
        excerpt = self._excerpts[part, number]
        return _painted(excerpt.pdf, number - excerpt.first, width)

    def complete(self, printed: PrintResult | None = None) -> None:
        """Once all its mazes are known, or it is printed. The version moves if what was shown was wrong.

        It may be dropped at any point, and called again.
        """
        is_guess = self._plan and not self._plan.draft.is_exact
        if is_guess or printed:
            self._unverified, self._excerpts = self._excerpts | self._unverified, {}
        if self._plan and is_guess:
            guessed, self._plan, self._boxes = self._plan, self._fresh_plan(), {}
            if _counts(guessed) != _counts(self._plan):
                self._correct()
        if printed:
            self._files = printed.files
            self._note(printed.placements)
        for done, ((part, number), shown) in enumerate(pending := [*self._unverified.items()]):
            self._workers.report("Checking pages", done, len(pending))
            earlier = _painted(shown.pdf, number - shown.first, COMPARED_WIDTH)
            if earlier != self.picture(part, number, COMPARED_WIDTH):
                return self._correct()
            del self._unverified[part, number]
        return None

    def _correct(self) -> None:
        self._corrections, self._unverified = self._corrections + 1, {}

    def _planned(self) -> _Plan:
        self._plan = self._plan or self._fresh_plan()
        return self._plan

    def _fresh_plan(self) -> _Plan:
        source, workers = self.source, self._workers
        assert source.wanted
        draft = Draft(source.spec, source.wanted, workers, workers.mazes.__contains__)
        return _Plan(draft, planned_parts(draft.document, source.context(workers)))

    def _set(self, page: PlannedPage) -> Excerpt:
        draft, context = self._planned().draft, self.source.context(self._workers)
        draft.make(page.numbers)
        excerpt = page.set_alone(draft.document, context)
        context.faults.stop_if_any()
        self._note(excerpt.placements)
        return excerpt

    def _note(self, placements: Iterable[Placement]) -> None:
        boxes = defaultdict(list)
        for placement in placements:
            boxes[placement.role, placement.number].append(placement.box)
        self._boxes |= boxes

    def _described(self, page: PlannedPage, paper: Paper, puzzles: list[Puzzle]) -> Json:
        draft, spec = self._planned().draft, self.source.spec
        boxes: dict[int, Iterator[Box]] = {n: iter(self._boxes.get((page.role, n), ())) for n in page.numbers}

        def maze(number: int) -> Json:
            puzzle, position = puzzles[number - 1], draft.slots[number - 1].position
            chapter = next(chapter for chapter in spec.chapters if chapter.slug == position.chapter)
            box = next(boxes[number], None)
            return {
                "number": number,
                "code": None if number in draft.missing else puzzle.code,
                "file": chapter.start.file,
                "group": position.group if (chapter if chapter.slug else spec).keys.mazes else None,
                "pupil": puzzle.pupil,
                "box": box and _shares(box, paper),
            }

        return {
            "kind": page.kind,
            "label": page.label,
            "file": page.file,
            "mazes": [*map(maze, page.numbers)],
        }


def _counts(plan: _Plan) -> list[int]:
    return [len(part.pages) for part in plan.parts.values()]


def _shares(box: Box, paper: Paper) -> list[float]:
    sides = box.left, paper.height - box.bottom, box.width, box.height
    return [round(side / whole, 4) for side, whole in zip(sides, (*paper, *paper))]


def _painted(pdf: bytes | Path, index: int, width: int) -> Image:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        image: Image = page.render((width - 0.01) / page.get_width()).to_pil()  # It rounds up.
        return image
