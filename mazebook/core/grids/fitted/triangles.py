"""A constrained Delaunay triangulation, in whole numbers so that no test is ever in doubt."""

from collections.abc import Collection, Sequence

from mazebook.core.geometry import Point, turn

Edge = tuple[int, int]
FINENESS, FAR, STRIP = 64, 10**8, 300


class TangledError(Exception):
    """The outline touches or crosses itself."""


def triangulate(points: Sequence[Point], rim: Collection[Edge]) -> dict[Edge, int]:
    """The triangles to the right of the rim: for each edge, going clockwise, the corner that faces it."""
    mesh = _Triangulation(points)
    for point in sorted(range(len(points)), key=lambda point: _to_and_fro(*points[point])):
        mesh.insert(point)
    for edge in rim:
        mesh.force(*edge)
    inside, reached = dict[Edge, int](), list(rim)
    for a, b in reached:
        if (a, b) not in inside:
            c = mesh.apex.get((a, b), len(points))
            if c >= len(points):
                raise TangledError
            inside[a, b], inside[b, c], inside[c, a] = c, a, b
            reached += [edge[::-1] for edge in ((a, b), (b, c), (c, a)) if edge not in rim]
    if any((b, a) in inside for a, b in rim):
        raise TangledError
    return inside


def _to_and_fro(x: float, y: float) -> Point:
    """An order in which each point lies near the last, where the search for its triangle starts."""
    return y // STRIP, x if y // STRIP % 2 else -x


class _Triangulation:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points = [(round(x * FINENESS), round(y * FINENESS)) for x, y in points]
        if len(set(self.points)) < len(points):
            raise TangledError
        self.points += [(-FAR, -FAR), (FAR, -FAR), (0, FAR)]
        self.apex, self.a_neighbour = dict[Edge, int](), dict[int, int]()
        self._add(*range(len(points), len(points) + 3))

    def insert(self, new: int) -> None:
        """Bowyer and Watson's way: the triangles whose circles hold the point give way to a fan round it."""
        a, b, c = self._triangle_round(new)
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
        """Clears away the triangles that lie across this edge, and fills the gap on each side of it."""
        if (a, b) in self.apex:
            return
        left = self.a_neighbour[a]
        for _ in self.points:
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
        if chain:
            best = 0
            for index, point in enumerate(chain):
                best = index if self._in_circle(a, b, chain[best], point) else best
            self._add(a, b, chain[best])
            self._fill(a, chain[best], chain[:best])
            self._fill(chain[best], b, chain[best + 1 :])

    def _triangle_round(self, point: int) -> tuple[int, int, int]:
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
        self.a_neighbour[a], self.a_neighbour[b], self.a_neighbour[c] = b, c, a
        self.latest = b, c

    def _remove(self, a: int, b: int, c: int) -> None:
        del self.apex[a, b], self.apex[b, c], self.apex[c, a]

    def _turn(self, a: int, b: int, c: int) -> float:
        return turn(self.points[a], self.points[b], self.points[c])

    def _in_circle(self, a: int, b: int, c: int, point: int) -> bool:
        points = self.points
        (ax, ay), (bx, by), (cx, cy), (x, y) = points[a], points[b], points[c], points[point]
        ax, ay, bx, by, cx, cy = ax - x, ay - y, bx - x, by - y, cx - x, cy - y
        return (
            (ax * ax + ay * ay) * (bx * cy - by * cx)
            + (bx * bx + by * by) * (cx * ay - cy * ax)
            + (cx * cx + cy * cy) * (ax * by - ay * bx)
        ) > 0
