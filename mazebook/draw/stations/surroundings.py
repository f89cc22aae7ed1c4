"""Finds room for a box near an opening, clear of the maze. All is as on the page, after any quarter turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, dist, hypot

from mazebook.core import Box, Grid, Point, direction, move_point, point_between

MARGIN_UNITS = 20
"""The room round the grid for the outer half of the heaviest wall."""
OUTLINE_STEP_UNITS = 30
"""An outline is covered by boxes no longer than this, so that they follow a slope closely."""
ART_CLEARANCE_UNITS = 14
"""The points that stand for a shape's picture are sparse, and so need more room than a wall."""
PUSH_SHARES = (0, 0.05, 0.1, 0.17, 0.25, 0.35, 0.5)
"""How far a box is moved out from a place that is taken, as shares of its longer side."""
STEP_SHARE = 0.04
"""A figure is drawn toward its opening in steps of this share of its longer side."""
MOST_STEPS = 9


@dataclass
class Surroundings:
    """What lies round one opening, and how far the drawing reaches so far."""

    mouth: Point  # The middle of the opening.
    outward: Point
    taken: list[Box]
    maze_box: Box
    frame: Box

    def take(self, box: Box) -> None:
        self.taken.append(box)
        self.frame = Box.holding([self.frame, box])

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box.grown(-0.01)  # Boxes may touch.
        return not any(a < right and left < c and b < bottom and top < d for a, b, c, d in self.taken)

    def best_place(
        self, size: Point, anchors: Sequence[Box], most_gap: float, cost_of: Callable[[Box], float]
    ) -> Box | None:
        """Return a free box of this width and height, within `most_gap` of one of the anchors, if any.

        Of all such, it has the least sum of its gap, of what it adds to the frame, and of `cost_of` it.
        """
        best = None
        least_cost = float("inf")
        for anchor in anchors:
            near = self._within(anchor.grown(most_gap + max(size)))
            for centre in self._centres_round(anchor, size):
                for share in PUSH_SHARES:
                    box = Box.centred(move_point(centre, self.outward, share * max(size)), *size)
                    gap = gap_between(box, anchor)
                    cost = gap + self._growth(box) + cost_of(box)
                    if gap > most_gap or cost >= least_cost:
                        break
                    if near.is_free(box):
                        best, least_cost = box, cost
                        break
        return best

    def drawn_in(self, box: Box, parts: Sequence[Box]) -> Box:
        """Return the box moved toward the opening, for as long as the parts that it holds stay free."""
        step = STEP_SHARE * max(box.width, box.height)
        near = self._within(box.grown(MOST_STEPS * step))
        for _ in range(MOST_STEPS):
            across, down = direction(box.at(0.5, 0.5), self.mouth)
            for heading in ((across, down), (across, 0), (0, down)):
                moved, *moved_parts = (_moved(one, heading, step) for one in (box, *parts))
                is_gain = hypot(*heading) > 0.3 and self._growth(moved) <= self._growth(box)
                if is_gain and all(map(near.is_free, moved_parts)):
                    box, parts = moved, moved_parts
                    break
            else:
                break
        return box

    def _within(self, area: Box) -> "Surroundings":
        """Return the same surroundings with only what reaches into an area, which is quicker to search."""
        left, top, right, bottom = area
        near = [
            box for box in self.taken if box[0] < right and left < box[2] and box[1] < bottom and top < box[3]
        ]
        return replace(self, taken=near)

    def _centres_round(self, anchor: Box, size: Point) -> Iterator[Point]:
        """Return the centres of boxes that lie beside the anchor, or in line with it or with the maze."""

        def places(axis: int) -> list[float]:
            half = size[axis] / 2
            low, high = anchor[axis], anchor[axis + 2]
            middle = (low + high) / 2
            within_maze = min(max(middle, self.maze_box[axis] + half), self.maze_box[axis + 2] - half)
            return list(
                dict.fromkeys([middle, within_maze, low - half, high + half, low + half, high - half])
            )

        return product(places(0), places(1))

    def _growth(self, box: Box) -> float:
        """Return what the box would add to the frame. Width counts twice, as the maze stays in the middle."""
        frame = self.frame
        across = max(0, frame.left - box.left, box.right - frame.right)
        return 3 * across + 1.5 * max(0, frame.top - box.top, box.bottom - frame.bottom)


def _moved(box: Box, heading: Point, by: float) -> Box:
    x, y = heading[0] * by, heading[1] * by
    return Box(box.left + x, box.top + y, box.right + x, box.bottom + y)


def gap_between(one: Box, other: Box) -> float:
    """Return the shortest distance between two boxes, which is 0 if they touch."""
    return hypot(
        max(0, one.left - other.right, other.left - one.right),
        max(0, one.top - other.bottom, other.top - one.bottom),
    )


@lru_cache(maxsize=12)
def boxes_over(grid: Grid) -> list[Box]:
    """Return boxes that cover a maze's outer walls and its headings, and mark each outer cell."""
    if grid.is_rectangle:
        return [grid.box]
    outer = [(cell, side) for cell, other, side in grid.borders if other is None]
    boxes = [Box.around([grid.centre(cell), side.middle]) for cell, side in outer]
    for side in (*(side for _, side in outer), *grid.tiling.trimmings):
        for start, end in pairwise((side.start, *(side.via or [side.middle]), side.end)):
            count = ceil(dist(start, end) / OUTLINE_STEP_UNITS) or 1
            points = [point_between(start, end, step / count) for step in range(count + 1)]
            boxes += map(Box.around, pairwise(points))
    return boxes


def boxes_over_art(grid: Grid) -> list[Box]:
    """Return boxes that cover what a shape's picture has outside the maze, such as feelers or a tail."""
    art = grid.tiling.backdrop.art if grid.tiling.backdrop else ()
    return [Box(*point, *point).grown(ART_CLEARANCE_UNITS) for point in art]
