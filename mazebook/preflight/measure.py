"""Measures the pages of a finished PDF, a range of them in each worker. It knows no printer's rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from io import BytesIO
from itertools import chain
from typing import NamedTuple

import pikepdf
import pypdfium2

from mazebook.core import Box
from mazebook.pdf.parts import UnreadableText
from mazebook.preflight.expected import ExpectedMaze, PrintVerdict, judge_size
from mazebook.preflight.ink import coverage_of, ink_box
from mazebook.preflight.pdf_page import PaintedMaze, PaintedPage, read_pages, split_into_ranges
from mazebook.preflight.resources import KnownObjects, PageResources
from mazebook.preflight.second_opinion import flaws
from mazebook.preflight.tracing import Tracing
from mazebook.preflight.unreadable import find_unreadable_on_page
from mazebook.presets.papers import Paper
from mazebook.system.workers import Workers


class MeasuredPage(NamedTuple):
    """All that the checks need to know of one page. A "least" of things that the page lacks is infinite."""

    number: int
    size: Paper
    trim: Box | None  # Where the paper is cut, if the file says so.
    ink: Box | None  # Round all the ink, but for a border that bleeds. None on a blank page.
    coverage: float  # The inked share of the page. 0 unless asked for, as the whole page must be painted.
    thinnest_line: float
    smallest_type: float
    least_dpi: float
    coarsest_picture: tuple[int, int]
    texts: list[Box]  # Round each run of text outside the mazes.
    has_annotations: bool
    resources: PageResources
    verdicts: list[PrintVerdict]
    unreadable: list[UnreadableText]
    bleeds: bool = False  # Whether a picture is meant to run off the page.


MeasuredPages = Mapping[str, MeasuredPage]
"""Pages by what a message calls them, such as `page 12` or `the cover`."""


def measure_pdf(
    pdf: bytes,
    expectations: Iterable[ExpectedMaze],
    workers: Workers,
    *,
    bleeds: bool = False,
    with_coverage: bool = False,
) -> Iterator[MeasuredPage]:
    """Measure every page, and judge the mazes that are expected on it. If it `bleeds`, ignore its border.

    The workers start at once, so the caller may do something else before it asks for the pages.
    """
    with pypdfium2.PdfDocument(pdf) as document:
        ranges = split_into_ranges(len(document))
    by_page = defaultdict(list)
    for expected in expectations:
        by_page[expected.page].append(expected)
    measure = partial(_measure_range, pdf, bleeds=bleeds, with_coverage=with_coverage)
    tasks = [{page: by_page[page] for page in part} for part in ranges]
    return chain.from_iterable(workers.map(measure, tasks, "Inspecting"))


def find_lowest(pages: MeasuredPages, measure: Callable[[MeasuredPage], float]) -> tuple[float, str]:
    """Return the lowest value of a measure, and the name of the first page that has it to two decimals."""
    name = min(pages, key=lambda name: round(measure(pages[name]), 2))
    return measure(pages[name]), name


def _measure_range(
    pdf: bytes, expected_by_page: Mapping[int, list[ExpectedMaze]], *, bleeds: bool, with_coverage: bool
) -> list[MeasuredPage]:
    """Measure the pages whose numbers are the keys of `expected_by_page`. This runs in a worker."""
    # PDFium shows what a reader sees, and pikepdf what is written in the file.
    with pikepdf.open(BytesIO(pdf)) as written:
        known: KnownObjects = {}
        return [
            _measure_page(
                number,
                page,
                written.pages[number - 1],
                known,
                expected_by_page[number],
                bleeds,
                with_coverage,
            )
            for number, page in read_pages(pdf, expected_by_page)
        ]


def _measure_page(
    number: int,
    page: PaintedPage,
    source: pikepdf.Page,
    known: KnownObjects,
    expected: list[ExpectedMaze],
    bleeds: bool,
    with_coverage: bool,
) -> MeasuredPage:
    with page.without(page.border if bleeds else []):
        ink = ink_box(page)
        coverage = coverage_of(page) if with_coverage else 0
    trim = None
    if "/TrimBox" in source:
        left, bottom, right, top = map(float, source.TrimBox.as_list())
        trim = Box(left, page.box.height - top, right, page.box.height - bottom)
    resources = PageResources.of(source, known)
    return MeasuredPage(
        number=number,
        size=Paper(page.box.width, page.box.height),
        trim=trim,
        ink=ink,
        coverage=coverage,
        thinnest_line=page.thinnest_line,
        smallest_type=page.smallest_type,
        least_dpi=page.least_dpi,
        coarsest_picture=page.coarsest_picture,
        texts=[text.box for text in page.texts],
        has_annotations=bool(source.get("/Annots")),
        resources=resources,
        verdicts=[verdict for maze in expected for verdict in _judge_copies(maze, page)],
        # The box for a missing letter is often too tall for its line, and its own check names the cause.
        unreadable=[] if resources.missing else find_unreadable_on_page(page, number),
    )


def _judge_copies(expected: ExpectedMaze, page: PaintedPage) -> list[PrintVerdict]:
    """Return a verdict for each copy of the maze on the page, or one that says that it is missing."""
    verdicts = [_judge_copy(expected, copy, page) for copy in page.mazes if copy.number == expected.number]
    return verdicts or [judge_size(expected, 0)]


def _judge_copy(expected: ExpectedMaze, copy: PaintedMaze, page: PaintedPage) -> PrintVerdict:
    """Trace and solve a maze on its page, unless it is too small for that."""
    verdict = judge_size(expected, copy.scale)
    tracing = Tracing(page, copy, expected.walls(copy.scale))
    return verdict if verdict.flaw else verdict._replace(flaw=next(flaws(tracing, expected.view), None))
