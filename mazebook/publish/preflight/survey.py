"""Measures the pages of a finished PDF, a range of them to each worker. It knows no printer's rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from io import BytesIO
from itertools import chain
from math import ceil
from typing import NamedTuple

import pikepdf
import pypdfium2
from PIL import ImageChops, ImageStat

from mazebook.core.geometry import Box
from mazebook.presets.papers import Paper
from mazebook.publish.preflight.claims import Claim, Verdict, verdict_on
from mazebook.publish.preflight.page import Page, PaintedMaze
from mazebook.publish.preflight.proofs import flaws
from mazebook.publish.preflight.supplies import Supplies
from mazebook.publish.preflight.tracing import Tracing
from mazebook.workers import Workers

PIXELS_PER_POINT = 2
LEAST_RANGE, MOST_RANGES = 12, 12
"""Each range of pages takes a copy of the file with it, so there are few."""


class Survey(NamedTuple):
    page: int
    size: Paper
    trim: Box | None
    ink: Box | None  # Round all of it, but for a border that bleeds.
    coverage: float
    thinnest_line: float
    smallest_type: float
    least_dpi: float
    texts: list[Box]
    has_annotations: bool
    supplies: Supplies
    verdicts: list[Verdict]


class _Order(NamedTuple):
    pdf: bytes
    claims: Mapping[int, list[Claim]]  # For each page of the range.
    bleeds: bool


def survey(
    pdf: bytes, claims: Iterable[Claim], workers: Workers, *, bleeds: bool = False
) -> Iterator[Survey]:
    """The workers start at once, so the caller may do something else before it asks for the pages."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = range(1, len(document) + 1)
    by_page = defaultdict(list)
    for claim in claims:
        by_page[claim.page].append(claim)
    size = max(LEAST_RANGE, ceil(len(pages) / MOST_RANGES))
    ranges = (pages[at : at + size] for at in range(0, len(pages), size))
    orders = [_Order(pdf, {page: by_page[page] for page in part}, bleeds) for part in ranges]
    return chain.from_iterable(workers.map(_survey_range, orders, "Inspecting"))


def _survey_range(order: _Order) -> list[Survey]:
    surveys = []
    with pypdfium2.PdfDocument(order.pdf) as shown, pikepdf.open(BytesIO(order.pdf)) as written:
        for number, claims in order.claims.items():
            with closing(shown[number - 1]) as opened:
                surveys.append(
                    _survey_page(number, Page(opened), written.pages[number - 1], claims, order.bleeds)
                )
    return surveys


def _survey_page(number: int, page: Page, source: pikepdf.Page, claims: list[Claim], bleeds: bool) -> Survey:
    with page.without(page.border if bleeds else []):
        ink = ImageChops.invert(page.pixels(page.box, PIXELS_PER_POINT))
    inked, trim = ink.getbbox(), None
    if "/TrimBox" in source:
        left, bottom, right, top = map(float, source.TrimBox.as_list())
        trim = Box(left, page.box.height - top, right, page.box.height - bottom)
    return Survey(
        number,
        Paper(page.box.width, page.box.height),
        trim,
        Box(*(edge / PIXELS_PER_POINT for edge in inked)) if inked else None,
        ImageStat.Stat(ink.reduce(4)).mean[0] / 255,
        page.thinnest_line,
        page.smallest_type,
        page.least_dpi,
        page.texts,
        bool(source.get("/Annots")),
        Supplies.of(source),
        [verdict for claim in claims for verdict in _verdicts(claim, page)],
    )


def _verdicts(claim: Claim, page: Page) -> list[Verdict]:
    """One for each copy on the page."""

    def proved(maze: PaintedMaze) -> Verdict:
        verdict = verdict_on(claim, maze.scale)
        return verdict._replace(
            flaw=verdict.flaw or next(flaws(Tracing(page, maze, claim.layout), claim.view), None)
        )

    copies = (maze for maze in page.mazes if maze.number == claim.number)
    return list(map(proved, copies)) or [verdict_on(claim, 0)]
