"""From faces to cells: which are roomy enough, which sides are doors, and the line that each side takes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, compress, groupby
from typing import NamedTuple

from mazebook.core.geometry import UNIT, Border, Box, Point, area, between, direction, distance, moved, turn
from mazebook.core.graph import UnionFind
from mazebook.core.grids.fitted.faces import Face, edges_of, faces_of, merged
from mazebook.core.grids.fitted.outline import Crowd, Loop
from mazebook.core.grids.fitted.posts import Posts, bend
from mazebook.core.grids.fitted.triangles import Edge
from mazebook.core.grids.tiling import Address

NARROWEST_DOOR = 0.54 * UNIT
LEAST_CLEARANCE = 0.27 * UNIT
"""From the centre of a cell to each of its walls."""
FLOWING = 0.8
"""The cosine of the sharpest bend that is smoothed where one wall runs on into another."""
OUTSIDE = -1


class Cell(NamedTuple):
    centre: Point
    around: list[Address]
    borders: list[Border]
    doors: list[Address]


class Layout(NamedTuple):
    cells: dict[Address, Cell]
    filled: float = 0  # The share of the shape that has corridors.
    cut_off: float = 0  # The share that would have them, but lies beyond a neck that is too thin.
    trimmings: Sequence[Border] = ()  # Round the pieces that lie apart, such as the dot of an i.


def lay_cells(loops: Sequence[Loop], art: Sequence[Point] = ()) -> Layout:
    """No way in or out leads through the `art`."""
    plan = _Plan(loops, art)
    pieces = UnionFind(len(plan.faces))
    pieces.joining((plan.face_at[a, b], plan.face_at[b, a]) for a, b in plan.doors)
    if not (sizes := Counter(map(pieces.find, plan.centres))):
        return Layout({})
    main = max(sizes, key=sizes.__getitem__)
    kept = [face for face in plan.centres if pieces.find(face) == main]
    areas = [round(area([plan.points[post] for post in face])) for face in plan.faces]
    rings, owner = plan.with_thin_parts(kept)
    whole, filled = (sum(areas[face] for face in faces) for faces in (owner, kept))
    cut_off = sum(areas[face] for face in plan.centres if face in owner) - filled
    apart = [edge for edge in plan.posts.rim_edges if plan.face_at[edge] not in owner]
    trimmings = [plan.on_outline(*edge) for edge in apart]
    return Layout(plan.cells(rings, owner), filled / whole, cut_off / whole, trimmings)


def _whole(point: Point) -> Point:
    return round(point[0]), round(point[1])


class _Plan:
    def __init__(self, loops: Sequence[Loop], art: Sequence[Point]) -> None:
        self.loops, self.art, self.posts = loops, art, Posts(loops)
        self.faces = faces_of(self.posts)
        self.points = self.posts.points
        self.face_at = {edge: number for number, face in enumerate(self.faces) for edge in edges_of(face)}
        centres = enumerate(map(self._centre, self.faces))
        self.centres = {face: centre for face, centre in centres if centre}
        self.doors = dict.fromkeys(edge for edge in self.face_at if self._is_door(*edge))

    def cells(self, rings: dict[int, Face], owner: dict[int, int]) -> dict[Address, Cell]:
        kept = list(rings)
        in_order = sorted(kept, key=lambda face: (self.centres[face][1] // UNIT, self.centres[face]))
        rows = groupby(in_order, key=lambda face: self.centres[face][1] // UNIT)
        address = {face: (row, at) for row, (_, faces) in enumerate(rows) for at, face in enumerate(faces)}
        edges = [edge for ring in rings.values() for edge in edges_of(ring)]
        borders, gates = dict(zip(edges, self._borders(edges))), self._gates(kept)
        cells = {}
        for face in in_order:
            sides = list(edges_of(rings[face]))
            across = [
                address.get(owner.get(self.face_at.get(side[::-1], OUTSIDE), OUTSIDE)) for side in sides
            ]
            is_door = [side in gates or (side in self.doors and self.face_at[side] == face) for side in sides]
            # Two cells with a door between them may touch again in a nook. That side must stay a wall.
            neighbours = set(compress(across, is_door))
            around = [
                other if other and (is_door[at] or other not in neighbours) else (OUTSIDE, at)
                for at, other in enumerate(across)
            ]
            doors = list(compress(around, is_door))
            cells[address[face]] = Cell(self.centres[face], around, [borders[side] for side in sides], doors)
        return cells

    def _centre(self, face: Face) -> Point | None:
        """None for a face that is too tight to be a cell."""
        ring = [self.points[post] for post in face]
        sides, x, y = list(zip(ring, [*ring[1:], ring[0]])), 0.0, 0.0
        for a, b in sides:
            weight = turn((0, 0), a, b)
            x, y = x + (a[0] + b[0]) * weight, y + (a[1] + b[1]) * weight
        if (size := area(ring)) < UNIT:
            return None
        middle = x / (6 * size), y / (6 * size)
        walls = [side for side, (a, b) in zip(sides, edges_of(face)) if (b, a) in self.face_at]

        def clearance(spot: Point) -> float:
            gaps = (turn(a, b, spot) / distance(a, b) for a, b in walls)
            return min([self.posts.outline.clearance(spot), *gaps])

        centre = _whole(middle)
        if LEAST_CLEARANCE / 2 < clearance(centre) < 0.4 * UNIT:
            steps = [(across, down) for across in (0, -8, 8) for down in (0, -8, 8)]
            centre = max((moved(centre, step, 1) for step in steps), key=clearance)
        return centre if clearance(centre) >= LEAST_CLEARANCE else None

    def _is_door(self, a: int, b: int) -> bool:
        faces = self.face_at[a, b], self.face_at.get((b, a), OUTSIDE)
        start, end = self.points[min(a, b)], self.points[max(a, b)]
        if not all(face in self.centres for face in faces) or distance(start, end) < NARROWEST_DOOR:
            return False
        middle = between(start, end, 0.5)
        way = [middle, *(between(middle, self.centres[face], 0.5) for face in faces)]
        shared = sum(self.face_at.get(edge[::-1]) == faces[1] for edge in edges_of(self.faces[faces[0]]))
        return shared == 1 and min(map(self.posts.outline.clearance, way)) >= 0.24 * UNIT

    def with_thin_parts(self, kept: list[int]) -> tuple[dict[int, Face], dict[int, int]]:
        """What is too thin for a corridor becomes a nook of the nearest cell, with no wall across it."""
        rings, owner = {face: self.faces[face] for face in kept}, {face: face for face in kept}

        def ways_in(face: int) -> Iterator[Edge]:
            edges = (edge[::-1] for edge in edges_of(self.faces[face]))
            return (edge for edge in edges if self.face_at.get(edge) in owner)

        left = [face for face in range(len(self.faces)) if face not in owner]
        while reached := [face for face in left if any(ways_in(face))]:
            for face in reached:
                edge = max(ways_in(face), key=lambda edge: distance(*(self.points[post] for post in edge)))
                cell = owner[face] = owner[self.face_at[edge]]
                rings[cell] = merged(rings[cell], self.faces[face], edge)
            left = [face for face in left if face not in owner]
        return rings, owner

    def _gates(self, kept: list[int]) -> set[Edge]:
        """The sides that can open to the outside: plain ones, with room for a picture in front of them."""
        outer = max(self.loops, key=lambda loop: area(loop.points))
        edges = (edge for face in kept for edge in edges_of(self.faces[face]))
        sides = {
            (a, b): side
            for a, b in edges
            if (b, a) not in self.face_at and self.posts.rim[a].loop is outer
            for side in [self.on_outline(a, b)]
            if NARROWEST_DOOR <= distance(side.start, side.end) <= 1.6 * UNIT
            if distance(side.middle, between(side.start, side.end, 0.5)) < 0.17 * UNIT
            if not (self.posts.rim[a].is_tip or self.posts.rim[b].is_tip)
        }
        box = Box.around(outer.points)
        for radius in (max(0.5 * UNIT, 0.062 * max(box.width, box.height)), 0.3 * UNIT):
            rim = (point for loop in self.loops for point in loop.samples(radius / 3))
            crowd = Crowd(radius, (*rim, *self.art))
            gates = set()
            for edge, side in sides.items():
                x, y = direction(side.start, side.end)
                spots = ((far, moved(side.middle, (y, -x), far)) for far in (radius / 2, radius + UNIT / 5))
                if all(crowd.clearance(spot) >= min(0.95 * radius, 0.8 * far) for far, spot in spots):
                    gates.add(edge)
            if len(gates) > 3:
                break
        return gates

    def on_outline(self, a: int, b: int) -> Border:
        first, last = self.posts.rim[a], self.posts.rim[b]
        points = first.loop.points_between(first.place, last.place)
        via = [(round(x, 1), round(y, 1)) for x, y in points]
        start, end = self._corner(a), self._corner(b)
        return Border(start, end, via=tuple(at for at in via if at not in (start, end)))

    def _corner(self, post: int) -> Point:
        x, y = self.points[post]
        return (round(x, 1), round(y, 1)) if post < len(self.posts.rim) else (round(x), round(y))

    def _borders(self, edges: list[Edge]) -> Iterator[Border]:
        """Inner walls are arcs, bent so that each runs smoothly on into the next."""
        points, spokes = self.points, dict[int, list[int]]()
        for a, b in edges:
            if a >= len(self.posts.rim):
                spokes.setdefault(a, []).append(b)
        leans: dict[Edge, float] = {}  # The sine of the bend with which a wall sets out from a post.
        for post, others in spokes.items():
            pairs = ((bend(points[a], points[post], points[b]), a, b) for a, b in combinations(others, 2))
            for cosine, a, b in sorted(pairs, reverse=True):
                if cosine > FLOWING and (post, a) not in leans and (post, b) not in leans:
                    sine = turn(
                        (0, 0), direction(points[a], points[post]), direction(points[post], points[b])
                    )
                    leans[post, b], leans[post, a] = sine, -sine
        for a, b in edges:
            if (b, a) not in self.face_at:
                yield self.on_outline(a, b)
                continue
            lean = (leans.get((a, b), 0) - leans.get((b, a), 0)) / 4
            radius = round(distance(points[a], points[b]) / (2 * lean)) if abs(lean) > 0.015 else 0
            yield Border(self._corner(a), self._corner(b), radius)
