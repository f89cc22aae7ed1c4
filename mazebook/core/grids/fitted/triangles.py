"""A constrained Delaunay triangulation: well-shaped triangles that include the edges of the outline.

It works in whole numbers, so that no test of which side a point lies on is ever in doubt.
"""

from collections.abc import Collection, Sequence

from mazebook.core.geometry import Point, signed_double_area

Edge = tuple[int, int]
FINENESS = 64  # Points are multiplied by this before they are rounded.
FAR = 10**8  # How far away the corners of the first triangle lie, which holds all the points.
STRIP_HEIGHT = 300  # The points are inserted strip by strip. See `_snake_order`.


class TangledError(Exception):
    """The outline touches or crosses itself."""


def triangulate(points: Sequence[Point], rim: Collection[Edge]) -> dict[Edge, int]:
    """Return the triangles that lie inside the rim, which is to the right of its edges.

    The result maps each edge of a triangle, going clockwise, to the triangle's third corner.
    """
    mesh = _Triangulation(points)
    for point in sorted(range(len(points)), key=lambda point: _snake_order(*points[point])):
        mesh.insert(point)
    for edge in rim:
        mesh.force(*edge)
    inside: dict[Edge, int] = {}
    reached = list(rim)
    for a, b in reached:  # The list grows as the inside is flooded from the rim.
        if (a, b) not in inside:
            c = mesh.apex.get((a, b), len(points))
            if c >= len(points):  # The flood has leaked out, as far as the first triangle.
                raise TangledError
            inside[a, b], inside[b, c], inside[c, a] = c, a, b
            reached += [edge[::-1] for edge in ((a, b), (b, c), (c, a)) if edge not in rim]
    if any((b, a) in inside for a, b in rim):
        raise TangledError
    return inside


def _snake_order(x: float, y: float) -> Point:
    """Return a sort key that goes to and fro in strips, so that each point lies near the one before.

    The search for a point's triangle starts from the point before, and so stays short.
    """
    return y // STRIP_HEIGHT, x if y // STRIP_HEIGHT % 2 else -x


class _Triangulation:
    """A mesh of triangles, in which `apex` maps each clockwise edge to its triangle's third corner."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [(round(x * FINENESS), round(y * FINENESS)) for x, y in points]
        if len(set(self.points)) < len(points):
            raise TangledError
        self.points += [(-FAR, -FAR), (FAR, -FAR), (0, FAR)]
        self.apex: dict[Edge, int] = {}
        self.any_neighbour: dict[int, int] = {}
        self._add(*range(len(points), len(points) + 3))

    def insert(self, new: int) -> None:
        """Add a point, by the Bowyer-Watson algorithm.

        The triangles whose circumcircles hold the point are replaced by a fan of triangles round it.
        """
        a, b, c = self._triangle_containing(new)
        self._remove(a, b, c)
        edges = [(a, b), (b, c), (c, a)]
        while edges:
            a, b = edges.pop()
            beyond = self.apex.get((b, a))
            if beyond is not None and self._in_circle(b, a, beyond, new):
                self._remove(b, a, beyond)
                edges += (a, beyond), (beyond, b)
            else:
                self._add(a, b, new)

    def force(self, a: int, b: int) -> None:
        """Make an edge from `a` to `b`: remove the triangles across it, and fill the gap on each side."""
        if (a, b) in self.apex:
            return
        left = self.any_neighbour[a]
        for _ in self.points:  # Turn round `a` to the triangle through which the edge leaves.
            right = self.apex[a, left]
            if self._turn(a, b, left) < 0 < self._turn(a, b, right):
                break
            left = right
        else:
            raise TangledError
        self._remove(a, left, right)
        lefts, rights = [left], [right]
        while True:
            beyond = self.apex[rights[-1], lefts[-1]]
            self._remove(rights[-1], lefts[-1], beyond)
            if beyond == b:
                break
            (rights if self._turn(a, b, beyond) > 0 else lefts).append(beyond)
        self._fill(a, b, rights)
        self._fill(b, a, lefts[::-1])

    def _fill(self, a: int, b: int, chain: list[int]) -> None:
        """Fill the polygon between the edge from `a` to `b` and a chain of points with Delaunay triangles."""
        if chain:
            best = 0  # This becomes the point whose circle through `a` and `b` holds none of the others.
            for index, point in enumerate(chain):
                best = index if self._in_circle(a, b, chain[best], point) else best
            self._add(a, b, chain[best])
            self._fill(a, chain[best], chain[:best])
            self._fill(chain[best], b, chain[best + 1 :])

    def _triangle_containing(self, point: int) -> tuple[int, int, int]:
        """Return the triangle that holds the point, by walking toward it from the latest triangle."""
        a, b = self.latest
        if self._turn(a, b, point) < 0:
            a, b = b, a
        while True:
            c = self.apex[a, b]
            if self._turn(b, c, point) < 0:
                a = c
            elif self._turn(c, a, point) < 0:
                b = c
            else:
                return a, b, c

    def _add(self, a: int, b: int, c: int) -> None:
        self.apex[a, b], self.apex[b, c], self.apex[c, a] = c, a, b
        self.any_neighbour[a], self.any_neighbour[b], self.any_neighbour[c] = b, c, a
        self.latest = b, c

    def _remove(self, a: int, b: int, c: int) -> None:
        del self.apex[a, b], self.apex[b, c], self.apex[c, a]

    def _turn(self, a: int, b: int, c: int) -> float:
        return signed_double_area(self.points[a], self.points[b], self.points[c])

    def _in_circle(self, a: int, b: int, c: int, point: int) -> bool:
        """Return whether the point lies inside the circle through the corners of a clockwise triangle."""
        (ax, ay), (bx, by), (cx, cy) = self.points[a], self.points[b], self.points[c]
        x, y = self.points[point]
        ax, ay, bx, by, cx, cy = ax - x, ay - y, bx - x, by - y, cx - x, cy - y
        return (
            (ax * ax + ay * ay) * (bx * cy - by * cx)
            + (bx * bx + by * by) * (cx * ay - cy * ax)
            + (cx * cx + cy * cy) * (ax * by - ay * bx)
        ) > 0
