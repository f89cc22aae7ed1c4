"""Pages that have been set, and are ready to be bound."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.publish.pdf.jobs import Job, Part, Placement
from mazebook.publish.pdf.measures import Measures
from mazebook.publish.pdf.typeset import typeset
from mazebook.publish.workshop import Workshop
from mazebook.spec.faults import Where, refusal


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
    blank_pages: frozenset[int] = frozenset()
    bookmarks: Sequence[Bookmark] = ()

    @property
    def count(self) -> int:
        return sum(part.pages for part in self.parts)

    @property
    def placements(self) -> list[Placement]:
        return [placement for part in self.parts for placement in part.placements]


def set_pages(jobs: Sequence[Job], planned: int, document: Document, workshop: Workshop) -> list[Part]:
    spec, templates = document.spec, workshop.templates
    parts = list(workshop.workers.map(typeset, jobs, f"Setting {spec.slug}"))
    for address in (address for part in parts for address in part.refused):
        problem = f"a template asks for `{address[:80]}`, which is not among the templates"
        workshop.faults.add(
            _line_with(address, workshop) or spec.start,
            f"{problem}; put the file in {templates.folder.name}/",
        )
    if (pages := sum(part.pages for part in parts)) != planned:
        remedy = (
            "shorten what overflows its page, or see that the templates keep each section to its own pages"
        )
        raise refusal(spec.start, f"{pages} pages were set where {planned} were planned; {remedy}")
    return parts


def _line_with(address: str, workshop: Workshop) -> Where | None:
    templates, name = workshop.templates, address.rpartition("/")[2].encode()
    for file in (templates.folder / own for own, _ in templates.own):
        if (at := (data := file.read_bytes()).find(name)) >= 0:
            return Where(file, 1 + data.count(b"\n", 0, at))
    return None
