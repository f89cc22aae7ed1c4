"""Finds generator 3's maze for a request."""

from mazebook.core import TRAIL
from mazebook.generators.generator import SearchResult
from mazebook.generators.request import MazeRequest
from mazebook.generators.v3.ages import search_walls
from mazebook.generators.v3.candidates import PictureBookCandidates
from mazebook.generators.v3.trails import search_trail


def search(request: MazeRequest) -> SearchResult:
    """Return the maze that best answers the request, or raise a `MazeError` that says why there is none."""
    if request.recipe.grid == TRAIL:
        return search_trail(PictureBookCandidates.of(request))
    return search_walls(request)
