"""Defines the two questions that layout cannot answer, and so asks of whatever sets its HTML on pages."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from mazebook.layout.laid_out_pages import HtmlPart, LaidOutPages


class TrialResult(NamedTuple):
    """What a typesetter found when it tried some pages."""

    words_fit: bool  # Whether every word is on a page, and no element marked `data-fits` overflows.
    puzzle_count: int  # How many puzzles came to lie on a page.


class Typesetter(Protocol):
    """Something that breaks HTML into lines and pages. `pdf/typesetter.py` does so with WeasyPrint."""

    def find_pages(self, part: HtmlPart) -> Mapping[str, int]:
        """Return the page on which each element with an id starts, by that id. The first page is 0."""

    def try_pages(self, pages: LaidOutPages) -> TrialResult:
        """Set the pages, and report whether everything found room."""
