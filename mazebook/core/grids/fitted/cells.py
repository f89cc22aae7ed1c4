"""Turns faces into cells: finds which are roomy enough, which sides are doors, and the line of each side."""

from collections.abc import Iterator, Sequence
from itertools import combinations, compress, groupby, product
from statistics import mode
from typing import NamedTuple

from mazebook.core.geometry import (
    UNIT,
    Box,
    Point,
    bend,
    centroid,
    direction,
    distance,
    move_point,
    point_between,
    sides_of,
    signed_area,
    signed_double_area,
)
from mazebook.core.graph import UnionFind
from mazebook.core.grids.border import Border
from mazebook.core.grids.fitted.eye_rooms import with_eye_rooms
from mazebook.core.grids.fitted.faces import Face, edges_of, faces_of, merge_faces
from mazebook.core.grids.fitted.outline import Loop, PointIndex
from mazebook.core.grids.fitted.posts import Posts
from mazebook.core.grids.fitted.triangles import Edge
from mazebook.core.grids.tiling import Address

NARROWEST_DOOR = 0.54 * UNIT
LEAST_CLEARANCE = 0.27 * UNIT
"""The least distance from the centre of a cell to each of its walls."""
EYE_CLEARANCE = 1.1 * UNIT
SMOOTHED_COSINE = 0.8
"""The cosine of the sharpest bend that is smoothed where one wall runs on into another."""
OUTSIDE = -1
"""Stands for a face, or for the row of an address, where there is no cell."""


class FittedCell(NamedTuple):
    """One cell of a fitted grid. Each field is what the `Tiling` method of that name returns."""

    centre: Point
    around: list[Address]
    borders: list[Border]
    doors: list[Address]


class FittedLayout(NamedTuple):
    """The cells of a fitted grid, and how well they fill its shape."""

    cells: dict[Address, FittedCell]
    filled: float = 0  # The share of the shape that has corridors.
    cut_off: float = 0  # The share that would have them, but lies beyond a neck that is too thin.
    trimmings: Sequence[Border] = ()  # Round the pieces that lie apart, such as the dot of an i.


def lay_cells(loops: Sequence[Loop], art: Sequence[Point] = (), eyes: Sequence[Box] = ()) -> FittedLayout:
    """Fill the loops with cells, and keep the largest group that doors connect.

    No way in or out leads through the points of `art`. Each of the `eyes` gets a cell round it.
    """
    plan = _FloorPlan(loops, eyes)
    if not plan.centres:
        return FittedLayout({})
    groups = UnionFind(len(plan.faces))
    groups.join_without_loops((plan.face_at[a, b], plan.face_at[b, a]) for a, b in plan.doors)
    largest = mode(map(groups.find, plan.centres))
    kept = [face for face in plan.centres if groups.find(face) == largest]
    areas = [round(signed_area([plan.points[post] for post in face])) for face in plan.faces]
    rings, owner = plan.absorb_thin_faces(kept)
    whole = sum(areas[face] for face in owner)
    filled = sum(areas[face] for face in kept)
    cut_off = sum(areas[face] for face in plan.centres if face in owner) - filled
    trimmings = [
        plan.outline_border(*edge) for edge in plan.posts.rim_edges if plan.face_at[edge] not in owner
    ]
    cells = dict(plan.cells(rings, owner, plan.exits(_away_from(eyes, kept, plan.centres), loops, art)))
    return FittedLayout(cells, filled / whole, cut_off / whole, trimmings)


def _away_from(eyes: Sequence[Box], faces: list[int], centres: dict[int, Point]) -> list[int]:
    """Return the faces that lie clear of the eyes. Nearer, the start's dot would look like one more."""
    spots = [eye.at(0.5, 0.5) for eye in eyes]
    return [face for face in faces if all(distance(centres[face], spot) > EYE_CLEARANCE for spot in spots)]


class _FloorPlan:
    """The numbered faces that cover a shape, the centres of the roomy ones, and the edges with doors."""

    def __init__(self, loops: Sequence[Loop], eyes: Sequence[Box]) -> None:
        self.posts = Posts(loops)
        self.faces = with_eye_rooms(faces_of(self.posts), self.posts.points, eyes)
        self.points = self.posts.points
        self.face_at = {edge: number for number, face in enumerate(self.faces) for edge in edges_of(face)}
        centres = enumerate(map(self._centre, self.faces))
        self.centres = {face: centre for face, centre in centres if centre}
        self.doors = dict.fromkeys(edge for edge in self.face_at if self._is_door(*edge))

    def cells(
        self, rings: dict[int, Face], owner: dict[int, int], exits: set[Edge]
    ) -> Iterator[tuple[Address, FittedCell]]:
        """Yield each finished cell with its address, given the results of `absorb_thin_faces`."""
        in_order = sorted(rings, key=lambda face: (self.centres[face][1] // UNIT, self.centres[face]))
        rows = groupby(in_order, key=lambda face: self.centres[face][1] // UNIT)
        address = {face: (row, at) for row, (_, faces) in enumerate(rows) for at, face in enumerate(faces)}
        leans = self._leans([edge for ring in rings.values() for edge in edges_of(ring)])
        address_at = {edge: address[owner[face]] for edge, face in self.face_at.items() if face in owner}
        for face in in_order:
            sides = list(edges_of(rings[face]))
            across = [address_at.get((b, a)) for a, b in sides]
            is_door = [side in exits or (side in self.doors and self.face_at[side] == face) for side in sides]
            # Two cells with a door between them may touch again in a nook. That side must stay a wall.
            neighbours = set(compress(across, is_door))
            around = [
                other if other and (is_door[at] or other not in neighbours) else (OUTSIDE, at)
                for at, other in enumerate(across)
            ]
            borders = [self._border(a, b, leans) for a, b in sides]
            yield address[face], FittedCell(self.centres[face], around, borders, [*compress(around, is_door)])

    def _centre(self, face: Face) -> Point | None:
        """Return a point in the face that is clear of its walls, or None if it is too tight to be a cell."""
        ring = [self.points[post] for post in face]
        if signed_area(ring) < UNIT:
            return None
        walls = [side for side, (a, b) in zip(sides_of(ring), edges_of(face)) if (b, a) in self.face_at]

        def clearance(spot: Point) -> float:
            gaps = (signed_double_area(a, b, spot) / distance(a, b) for a, b in walls)
            return min([self.posts.outline.clearance(spot), *gaps])

        x, y = map(round, centroid(ring))
        if LEAST_CLEARANCE / 2 < clearance((x, y)) < 0.4 * UNIT:  # A nudge may find more room.
            x, y = max(product((x, x - 8, x + 8), (y, y - 8, y + 8)), key=clearance)
        return (x, y) if clearance((x, y)) >= LEAST_CLEARANCE else None

    def _is_door(self, a: int, b: int) -> bool:
        """Return whether an edge is wide, is the only one between two roomy faces, and is clear to pass."""
        faces = self.face_at[a, b], self.face_at.get((b, a), OUTSIDE)
        start, end = self.points[min(a, b)], self.points[max(a, b)]
        if not all(face in self.centres for face in faces) or distance(start, end) < NARROWEST_DOOR:
            return False
        middle = point_between(start, end, 0.5)
        way = [middle, *(point_between(middle, self.centres[face], 0.5) for face in faces)]
        shared = sum(self.face_at.get(edge[::-1]) == faces[1] for edge in edges_of(self.faces[faces[0]]))
        return shared == 1 and min(map(self.posts.outline.clearance, way)) >= 0.24 * UNIT

    def absorb_thin_faces(self, kept: list[int]) -> tuple[dict[int, Face], dict[int, int]]:
        """Merge each face that is no cell into the nearest of the `kept` faces, as a nook with no wall.

        Return the polygon that each kept face has become, and the kept face that now owns each face.
        """
        rings = {face: self.faces[face] for face in kept}
        owner = {face: face for face in kept}

        def ways_in(face: int) -> list[Edge]:
            return [(b, a) for a, b in edges_of(self.faces[face]) if self.face_at.get((b, a)) in owner]

        while reached := [face for face in range(len(self.faces)) if face not in owner and ways_in(face)]:
            for face in reached:
                widest = max(ways_in(face), key=lambda edge: distance(*(self.points[post] for post in edge)))
                cell = owner[face] = owner[self.face_at[widest]]
                rings[cell] = merge_faces(rings[cell], self.faces[face], widest)
        return rings, owner

    def exits(self, kept: list[int], loops: Sequence[Loop], art: Sequence[Point]) -> set[Edge]:
        """Return the edges that can open to the outside: plain ones, with room for a picture before them."""
        outer = max(loops, key=lambda loop: signed_area(loop.points))
        sides = {
            (a, b): self.outline_border(a, b)
            for face in kept
            for a, b in edges_of(self.faces[face])
            if (b, a) not in self.face_at and self.posts.rim[a].loop is outer
            if not (self.posts.rim[a].is_tip or self.posts.rim[b].is_tip)
        }
        box = Box.around(outer.points)
        # If few sides have room for a large picture, a small one must do.
        for radius in (max(0.5 * UNIT, 0.062 * max(box.width, box.height)), 0.3 * UNIT):
            rim = (point for loop in loops for point in loop.samples(radius / 3))
            obstacles = PointIndex(radius, (*rim, *art))
            exits = {edge for edge, side in sides.items() if _is_plain(side) and _has_room(side, obstacles)}
            if len(exits) > 3:
                break
        return exits

    def outline_border(self, a: int, b: int) -> Border:
        """Return the side that follows the outline from one post of the rim to the next."""
        first, last = self.posts.rim[a], self.posts.rim[b]
        via = [(round(x, 1), round(y, 1)) for x, y in first.loop.points_between(first.place, last.place)]
        start, end = self._corner(a), self._corner(b)
        return Border(start, end, via=tuple(at for at in via if at not in (start, end)))

    def _corner(self, post: int) -> Point:
        """Return a post's point, rounded: to tenths on the outline, and to whole numbers inside."""
        x, y = self.points[post]
        return (round(x, 1), round(y, 1)) if post < len(self.posts.rim) else (round(x), round(y))

    def _leans(self, edges: list[Edge]) -> dict[Edge, float]:
        """Return the sine of the bend with which each edge begins, if it runs nearly straight on."""
        points = self.points
        spokes: dict[int, list[int]] = {}
        for a, b in edges:
            if a >= len(self.posts.rim):
                spokes.setdefault(a, []).append(b)
        leans: dict[Edge, float] = {}
        for post, others in spokes.items():
            pairs = ((bend(points[a], points[post], points[b]), a, b) for a, b in combinations(others, 2))
            for cosine, a, b in sorted(pairs, reverse=True):
                if cosine > SMOOTHED_COSINE and (post, a) not in leans and (post, b) not in leans:
                    sine = signed_double_area(
                        (0, 0), direction(points[a], points[post]), direction(points[post], points[b])
                    )
                    leans |= {(post, b): sine, (post, a): -sine}
        return leans

    def _border(self, a: int, b: int, leans: dict[Edge, float]) -> Border:
        """Return the side between two posts. An inner wall is an arc that runs smoothly into the next."""
        if (b, a) not in self.face_at:
            return self.outline_border(a, b)
        lean = (leans.get((a, b), 0) - leans.get((b, a), 0)) / 4
        radius = round(distance(self.points[a], self.points[b]) / (2 * lean)) if abs(lean) > 0.015 else 0
        return Border(self._corner(a), self._corner(b), radius)


def _is_plain(side: Border) -> bool:
    """Return whether a side is about a corridor wide, and nearly straight."""
    bulge = distance(side.middle, point_between(side.start, side.end, 0.5))
    return NARROWEST_DOOR <= distance(side.start, side.end) <= 1.6 * UNIT and bulge < 0.17 * UNIT


def _has_room(side: Border, obstacles: PointIndex) -> bool:
    """Return whether a round picture, whose radius is the reach of `obstacles`, fits in front of a side."""
    x, y = direction(side.start, side.end)
    return all(
        obstacles.clearance(move_point(side.middle, (y, -x), away)) >= min(0.95 * obstacles.reach, 0.8 * away)
        for away in (obstacles.reach / 2, obstacles.reach + UNIT / 5)
    )
