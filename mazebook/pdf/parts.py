"""Pages that have been set, and are ready to be bound."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.faults import Where, refusal
from mazebook.layout.build_context import BuildContext
from mazebook.layout.jobs import Job, MazeArt, Mishap, Part, Placement, SetPages
from mazebook.layout.page_measures import Measures
from mazebook.pdf.painting import start_painting
from mazebook.pdf.typesetting.typeset import typeset
from mazebook.presets.scenes import Scene
from mazebook.system.workers import Workers


class Bookmark(NamedTuple):
    title: str
    page: int
    children: list["Bookmark"]


@dataclass(frozen=True)
class Pages:
    parts: Sequence[Part]
    measures: Measures
    puzzle_pages: Mapping[int, int] = field(default_factory=dict)  # By the maze's number.
    answer_pages: Mapping[int, int] = field(default_factory=dict)
    borderless: frozenset[int] = frozenset()
    bleeding: frozenset[int] = frozenset()  # Those that are meant to have no margins.
    scenes: Mapping[int, Scene] = field(default_factory=dict)  # By page, where it is in a chapter with one.
    bookmarks: Sequence[Bookmark] = ()
    first: int = 1  # The number of the first page, where only some were set.

    @property
    def count(self) -> int:
        return sum(part.set_pages.pages for part in self.parts)

    @property
    def placements(self) -> list[Placement]:
        return [placement for part in self.parts for placement in part.placements]

    @property
    def missing(self) -> list[Mishap]:
        return [mishap for part in self.parts for mishap in part.set_pages.missing]

    @property
    def overflows(self) -> bool:
        return any(part.set_pages.overflows for part in self.parts)


def set_pages(jobs: Sequence[Job], planned: int, document: Document, context: BuildContext) -> list[Part]:
    spec, templates = document.spec, context.templates
    parts = _set_and_painted(jobs, context.workers, f"Setting “{spec.title}”")
    for address in (address for part in parts for address in part.set_pages.refused):
        problem = f"a template asks for `{address[:80]}`, which is not among the templates"
        where = _line_with(address, context) or spec.start
        context.faults.add(where, f"{problem}; put the file in {templates.folder.name}/")
    if (pages := sum(part.set_pages.pages for part in parts)) != planned:
        remedy = (
            "shorten what overflows its page, or see that the templates keep each section to its own pages"
        )
        raise refusal(spec.start, f"{pages} pages were set where {planned} were planned; {remedy}")
    return parts


def _set_and_painted(jobs: Sequence[Job], workers: Workers, doing: str) -> list[Part]:
    """Side by side, so that a process that only paints never loads WeasyPrint."""
    settings = workers.map(typeset, [replace(job, art={}) for job in jobs], doing, prefers_another=True)
    painters = [start_painting(job, workers, doing) for job in reversed(jobs)]  # The last is done first.
    return [
        Part(set_pages, finish(gap for gap, _ in set_pages.gaps), _placements(job, set_pages))
        for job, set_pages, finish in zip(jobs, settings, reversed(painters), strict=True)
    ]


def _placements(job: Job, set_pages: SetPages) -> list[Placement]:
    placed = ((job.art[address], scale, box) for (address, scale), box in set_pages.gaps)
    return [
        Placement(art.role, art.number, scale, box) for art, scale, box in placed if isinstance(art, MazeArt)
    ]


def _line_with(address: str, context: BuildContext) -> Where | None:
    templates, name = context.templates, address.rpartition("/")[2].encode()
    for file in (templates.folder / own for own, _ in templates.own):
        if (at := (data := file.read_bytes()).find(name)) >= 0:
            return Where(file, 1 + data.count(b"\n", 0, at))
    return None
