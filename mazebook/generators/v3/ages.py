"""Fits a maze of walls to a child's age: its corridors stay wide enough, even if it is then a little easier.

The generator does not know the paper. It plans for the room that Letter and A4 both leave in a picture book,
so the layout of such a page must leave at least `ROOM_MM`.
"""

from dataclasses import replace
from typing import Self

from mazebook.core import TILINGS, UNIT, Size, corridor_for_age
from mazebook.generators.generator import SearchResult
from mazebook.generators.request import MazeRequest
from mazebook.generators.v2.search import search as search_by_design
from mazebook.generators.v3.candidates import PictureBookCandidates
from mazebook.generators.v3.ramps import LEVEL_ONE_BEGINS

ROOM_MM = (152, 160)
"""The width and height left for the walls by a border, a landscape, a story, pictures and KDP's margins."""
RAGGED_EDGE_UNITS = 1.25 * UNIT
"""The most that any grid reaches beyond its `extent`."""
TODDLERS_SLOPE = 0.45
"""Walls cannot be as simple as a trail, so positions below level 1 move this much closer together."""


class CandidatesForAge(PictureBookCandidates):
    """The mazes that could answer a request for a child of a certain age."""

    most_aspect = 1.1  # A story and pictures leave a squarer room than a bare page has.

    @property
    def family(self) -> Self:
        """The request without its seed, size and level. Ages that need the same corridor share one family."""
        corridor_mm = 0 if self.size else corridor_for_age(self.age or 0)
        youngest = next(age for age in range(1, 100) if corridor_for_age(age) <= corridor_mm)
        return replace(super().family, age=youngest)

    @property
    def levels_tolerated(self) -> int:
        """An age is not an exact level, so it may be one off where a shape or a toddler leaves no choice."""
        is_below_the_scale = (self.difficulty or 0) < LEVEL_ONE_BEGINS
        return int(is_below_the_scale or bool(self.shape and not self.size))

    def has_room_for(self, size: Size) -> bool:
        if self.aspect:  # It is for a poster, which may be of any size.
            return True
        tiling = TILINGS[self.recipe.grid].of(size)
        width, height = tiling.extent
        if tiling.pitch != (UNIT, UNIT):  # Its cells interlock, so its edges are ragged.
            width, height = width + RAGGED_EDGE_UNITS, height + RAGGED_EDGE_UNITS
        corridor_mm = corridor_for_age(self.age or 0)
        return all(length * corridor_mm <= mm * tiling.room for length, mm in zip((width, height), ROOM_MM))


def search_walls(request: MazeRequest) -> SearchResult:
    """Return the maze of walls that best answers the request, with the corridor of its age if it has one."""
    if request.age is None or request.difficulty is None:
        return search_by_design(PictureBookCandidates.of(request))
    position = request.difficulty
    if position < LEVEL_ONE_BEGINS:
        position = LEVEL_ONE_BEGINS - TODDLERS_SLOPE * (LEVEL_ONE_BEGINS - position)
    request = replace(request, difficulty=position)
    result = search_by_design(CandidatesForAge.of(request))
    if result.warning and request.shape and request.shape.text:
        # So few cells make a long word one corridor. It keeps its level, as wider paper may suit it.
        return search_by_design(PictureBookCandidates.of(request))
    return result
