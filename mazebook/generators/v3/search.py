"""Finds generator 3's maze for a request."""

from mazebook.generators.generator import SearchResult
from mazebook.generators.request import MazeRequest
from mazebook.generators.v2.search import search as search_by_design
from mazebook.generators.v3.candidates import PictureBookCandidates


def search(request: MazeRequest) -> SearchResult:
    """Return the maze that best answers the request, or raise a `MazeError` that says why there is none."""
    return search_by_design(PictureBookCandidates.of(request))
