"""Measures the pages of a finished PDF, a range of them to each worker. It knows no printer's rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from io import BytesIO
from itertools import chain
from typing import NamedTuple

import pikepdf
import pypdfium2

from mazebook.core.geometry import Box
from mazebook.pdf.parts import Mishap
from mazebook.preflight.expected import ExpectedMaze, Verdict, verdict_on
from mazebook.preflight.ink import coverage_of, ink_box
from mazebook.preflight.page_ranges import in_ranges
from mazebook.preflight.pdf_page import Page, PaintedMaze
from mazebook.preflight.resources import PageResources
from mazebook.preflight.second_opinion import flaws
from mazebook.preflight.tracing import Tracing
from mazebook.preflight.unreadable import mishaps_on
from mazebook.presets.papers import Paper
from mazebook.system.workers import Workers


class MeasuredPage(NamedTuple):
    page: int
    size: Paper
    trim: Box | None
    ink: Box | None  # Round all of it, but for a border that bleeds.
    coverage: float  # 0 unless it was asked for, as all the page must be painted for it.
    thinnest_line: float
    smallest_type: float
    least_dpi: float
    texts: list[Box]
    has_annotations: bool
    resources: PageResources
    verdicts: list[Verdict]
    mishaps: list[Mishap]
    bleeds: bool = False  # Whether a picture is meant to run off it.


class _PageRange(NamedTuple):
    pdf: bytes
    expectations: Mapping[int, list[ExpectedMaze]]  # For each page of the range.
    bleeds: bool
    with_coverage: bool


def get_ready() -> None:
    """To be sent this, a worker must import all that measuring needs. It can while the file is bound."""


def measure_pdf(
    pdf: bytes,
    expectations: Iterable[ExpectedMaze],
    workers: Workers,
    *,
    bleeds: bool = False,
    with_coverage: bool = False,
) -> Iterator[MeasuredPage]:
    """The workers start at once, so the caller may do something else before it asks for the pages."""
    with pypdfium2.PdfDocument(pdf) as document:
        ranges = in_ranges(len(document))
    by_page = defaultdict(list)
    for expected in expectations:
        by_page[expected.page].append(expected)
    jobs = [_PageRange(pdf, {page: by_page[page] for page in part}, bleeds, with_coverage) for part in ranges]
    return chain.from_iterable(workers.map(_measure_range, jobs, "Inspecting"))


def _measure_range(job: _PageRange) -> list[MeasuredPage]:
    measured = []
    with pypdfium2.PdfDocument(job.pdf) as shown, pikepdf.open(BytesIO(job.pdf)) as written:
        for number in job.expectations:
            with closing(shown[number - 1]) as opened:
                source = written.pages[number - 1]
                measured.append(_measure_page(number, Page(opened), source, job))
    return measured


def _measure_page(number: int, page: Page, source: pikepdf.Page, job: _PageRange) -> MeasuredPage:
    with page.without(page.border if job.bleeds else []):
        ink, coverage = ink_box(page), coverage_of(page) if job.with_coverage else 0
    trim = None
    if "/TrimBox" in source:
        left, bottom, right, top = map(float, source.TrimBox.as_list())
        trim = Box(left, page.box.height - top, right, page.box.height - bottom)
    resources = PageResources.of(source)
    return MeasuredPage(
        number,
        Paper(page.box.width, page.box.height),
        trim,
        ink,
        coverage,
        page.thinnest_line,
        page.smallest_type,
        page.least_dpi,
        [line.box for line in page.lines],
        bool(source.get("/Annots")),
        resources,
        [verdict for expected in job.expectations[number] for verdict in _verdicts(expected, page)],
        # The box for a missing letter is often too tall for its line, and its own check names the cause.
        [] if resources.missing else mishaps_on(page, number),
    )


def _verdicts(expected: ExpectedMaze, page: Page) -> list[Verdict]:
    """One for each copy on the page."""

    def proved(maze: PaintedMaze) -> Verdict:
        verdict = verdict_on(expected, maze.scale)
        flaw = verdict.flaw or next(
            flaws(Tracing(page, maze, expected.walls(maze.scale)), expected.view), None
        )
        return verdict._replace(flaw=flaw)

    copies = (maze for maze in page.mazes if maze.number == expected.number)
    return list(map(proved, copies)) or [verdict_on(expected, 0)]
