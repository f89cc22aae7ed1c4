"""Finds the place of a tag beside its figure or its arrow."""

from collections.abc import Sequence
from math import dist, inf

from mazebook.core import Box
from mazebook.draw.stations.surroundings import Surroundings, gap_between
from mazebook.draw.style import Style
from mazebook.draw.tags import tag_box

SIZE_SHARES = (1, 0.85, 0.7)
"""The sizes that a tag tries in turn."""
MOST_WIDTH_SHARE = 0.6
"""A tag of many words shrinks to this share of the maze's width."""


def place_tag(
    room: Surroundings, words: str, height: float, anchors: Sequence[Box], style: Style, bounds: Box | None
) -> Box | None:
    """Return the box of a tag beside one of the anchors, of which the first is its figure, if there is room.

    Given `bounds`, the tag stays within them, and keeps its height.
    """
    box = tag_box(words, (0, 0), height, style)
    if not box.width:
        return None
    margin = (0.05 if bounds else 0.15) * height

    def cost_of(place: Box) -> float:
        if bounds and Box.holding([bounds, place.grown(-margin - 0.01)]) != bounds:
            return inf
        return 0.3 * dist(place.at(0.5, 0.5), room.mouth) + 0.2 * gap_between(place, anchors[0])

    most_zoom = min(1, MOST_WIDTH_SHARE * room.maze_box.width / box.width)
    for zoom in [1] if bounds else [share * most_zoom for share in SIZE_SHARES]:
        size = zoom * box.width + 2 * margin, zoom * box.height + 2 * margin
        if place := room.best_place(size, anchors, 1.5 * height, cost_of):
            return place.grown(-margin)
    return None
