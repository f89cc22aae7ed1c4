"""The typesetter of a build, which shares the parts of a document among the workers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from mazebook.compose.documents import Document
from mazebook.faults import Where, refusal
from mazebook.layout.build_context import BuildContext
from mazebook.layout.laid_out_pages import HtmlPart, LaidOutPages
from mazebook.layout.placed_art import MazeArt
from mazebook.layout.typesetter import TrialResult
from mazebook.pdf.painting import PartPainter
from mazebook.pdf.parts import MazePlacement, PaintedPart, PdfPages, TypesetPart
from mazebook.pdf.typesetting.own_templates import templates_allow_repeats
from mazebook.pdf.typesetting.typeset import page_starts, typeset


@dataclass
class PdfTypesetter:
    """Sets the pages of one document with WeasyPrint, and paints their art. It is layout's `Typesetter`."""

    document: Document
    context: BuildContext
    _last_set: PdfPages | None = None

    def find_pages(self, part: HtmlPart) -> Mapping[str, int]:
        """Return the page on which each element with an id starts, by that id. The first page is 0."""
        return next(self.context.workers.map(page_starts, [replace(part, art={})], prefers_another=True))

    def try_pages(self, pages: LaidOutPages) -> TrialResult:
        """Set the pages, and report whether everything found room."""
        result = self.set_pages(pages)
        overflows = any(part.typeset.overflows for part in result.painted_parts)
        puzzle_count = sum(placement.role == "Puzzle" for placement in result.placements)
        return TrialResult(not overflows and not result.missing, puzzle_count)

    def set_pages(self, pages: LaidOutPages) -> PdfPages:
        """Return the pages typeset and painted. Pages that have just been tried are not set again."""
        if not self._last_set or self._last_set.parts is not pages.parts:
            self._last_set = PdfPages(**vars(pages), painted_parts=self.set_parts(pages.parts))
        return self._last_set

    def set_parts(self, parts: Sequence[HtmlPart]) -> list[PaintedPart]:
        """Typeset and paint side by side, so that a process that only paints never loads WeasyPrint."""
        doing = f"Setting “{self.document.spec.title}”"
        tasks = [replace(part, art={}) for part in parts]  # Art is slow to send, and its frames are enough.
        if not templates_allow_repeats(self.document.spec, self.context):
            tasks = [replace(task, section_lengths=()) for task in tasks]
        results = self.context.workers.map(typeset, tasks, doing, prefers_another=True)
        # The workers take first what was started last.
        painters = [PartPainter(part, self.context.workers, doing) for part in reversed(parts)]
        painted = [
            PaintedPart(result, painter.finish(gap for gap, _ in result.gaps), _placements(part, result))
            for part, result, painter in zip(parts, results, reversed(painters), strict=True)
        ]
        self._check(painted, planned=sum(sum(part.section_lengths) for part in parts))
        return painted

    def _check(self, parts: Sequence[PaintedPart], planned: int) -> None:
        """Report each file that a template asked for in vain, and refuse pages that are not as planned."""
        for address in (address for part in parts for address in part.typeset.refused):
            self.context.faults.add(
                self._template_line_with(address) or self.document.spec.start,
                f"a template asks for `{address[:80]}`, which is not among the templates; "
                f"put the file in {self.context.templates.folder.name}/",
            )
        page_count = sum(part.typeset.page_count for part in parts)
        if page_count != planned:
            raise refusal(
                self.document.spec.start,
                f"{page_count} pages were set where {planned} were planned; shorten what overflows its page, "
                "or see that the templates keep each section to its own pages",
            )

    def _template_line_with(self, address: str) -> Where | None:
        """Return the first line of the project's own templates that names the file at this address."""
        file_name = address.rpartition("/")[2].encode()
        for file in (self.context.templates.folder / name for name, _ in self.context.templates.own):
            data = file.read_bytes()
            if file_name in data:
                return Where(file, 1 + data.count(b"\n", 0, data.index(file_name)))
        return None


def _placements(part: HtmlPart, result: TypesetPart) -> list[MazePlacement]:
    """Return where each maze of a part was set. Its other art is left out."""
    placed = ((part.art[address], scale, box) for (address, scale), box in result.gaps)
    return [
        MazePlacement(art.role, art.number, scale, box)
        for art, scale, box in placed
        if isinstance(art, MazeArt)
    ]
