"""Joins posts into faces, most of them four-sided, and moves the posts until the faces are nearly square."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from operator import itemgetter

from mazebook.core.geometry import UNIT, Point, bend, direction, distance, signed_area, signed_double_area
from mazebook.core.grids.fitted.posts import Posts
from mazebook.core.grids.fitted.triangles import Edge, triangulate

Face = tuple[int, ...]
"""A polygon, as the numbers of its posts in clockwise order."""

RELAXATIONS = (5, 5, 12)
"""The faces are made three times. After each, the posts are moved this many times."""
MOST_SKEW = 0.85
"""Two triangles are paired only if the `_skew` of the face that they would make is less than this."""
EVENNESS = 0.5
"""How far a face's sides are pulled toward the width of a corridor."""
LEAST_RELAXED_AREA = 0.3 * UNIT * UNIT
"""A face that is no larger than this does not pull on its posts."""


def faces_of(posts: Posts) -> list[Face]:
    """Return faces that cover the shape. The posts are moved to make the faces more nearly square."""
    for times in RELAXATIONS:
        posts.untangle()
        faces = _merge_triangles(triangulate(posts.points, posts.rim_edges), posts.points)
        _relax(posts, faces, times)
    return faces


def edges_of(face: Face) -> Iterator[Edge]:
    """Yield the edges of a face, clockwise."""
    return zip(face, face[1:] + face[:1])


def merge_faces(face: Face, other: Face, edge: Edge) -> Face:
    """Return two faces as one, without the edge between them, which is given as `face` has it."""
    own = _rotate(face, list(edges_of(face)).index(edge) + 1)
    added = _rotate(other, list(edges_of(other)).index(edge[::-1]) + 1)
    return own[:-1] + added[:-1]


def _merge_triangles(apex: dict[Edge, int], points: Sequence[Point]) -> list[Face]:
    """Merge the triangles in pairs, the squarest pairs first, and return all the faces.

    A triangle that is left over joins a neighbour if it can, and so may give that a fifth side.
    """
    # A triangle is listed from its lowest post, so that it is the same from each of its edges.
    face_at: dict[Edge, Face] = {(a, b): min((a, b, c), (b, c, a), (c, a, b)) for (a, b), c in apex.items()}

    def remove_edge(edge: Edge) -> None:
        face = merge_faces(face_at.pop(edge), face_at.pop(edge[::-1]), edge)
        face_at.update(dict.fromkeys(edges_of(face), face))

    skews = [
        (_skew((a, apex[b, a], b, c), points), (a, b))
        for (a, b), c in apex.items()
        if a < b and (b, a) in apex
    ]
    pairs = [
        (skew, face_at[edge], face_at[edge[::-1]], edge) for skew, edge in sorted(skews) if skew < MOST_SKEW
    ]
    for edge in _match_triangles(pairs):
        remove_edge(edge)
    for triangle in [face for face in dict.fromkeys(face_at.values()) if len(face) == 3]:
        options = [
            (_awkwardness(merge_faces(triangle, face_at[b, a], (a, b)), points), (a, b))
            for a, b in edges_of(triangle)
            if face_at.get((a, b)) == triangle and len(face_at.get((b, a), ())) in (3, 4)
        ]
        if options and min(options)[0] < 2:
            remove_edge(min(options)[1])
    return list(dict.fromkeys(face_at.values()))


def _match_triangles(pairs: Sequence[tuple[float, Face, Face, Edge]]) -> list[Edge]:
    """Choose among possible pairs so that no triangle is in two, and return the edge inside each pair.

    The pairs are taken greedily, in the order given. Then a pair is parted if that gives each of its
    triangles a partner that had none.
    """
    partner: dict[Face, Face] = {}
    options: dict[Face, list[tuple[float, Face]]] = {}
    for skew, one, other, _ in pairs:
        options.setdefault(one, []).append((skew, other))
        options.setdefault(other, []).append((skew, one))
        if one not in partner and other not in partner:
            partner |= {one: other, other: one}
    for lone in (triangle for triangle in options if triangle not in partner):
        swaps = [
            (skew + further_skew, one, partner[one], other)
            for skew, one in options[lone]
            for further_skew, other in options[partner[one]]
            if other not in partner and other != lone
        ]
        if swaps:
            _, one, parted, other = min(swaps)
            partner |= {lone: one, one: lone, parted: other, other: parted}
    return [edge for _, one, other, edge in pairs if partner.get(one) == other]


def _rotate(face: Face, first: int) -> Face:
    """Return the same face, listed from the post at this index."""
    return face[first:] + face[:first]


def _skew(face: Face, points: Sequence[Point]) -> float:
    """Return how bad a face's worst corner is: 0 for a right angle, 1 if flat, and more if hollow."""
    worst = 0.0
    a, b = points[face[-2]], points[face[-1]]
    x, y = direction(a, b)
    for post in face:  # `bend`, written out so that each side's direction is found only once.
        c = points[post]
        next_x, next_y = direction(b, c)
        cosine = abs(x * next_x + y * next_y)
        worst = max(worst, cosine if signed_double_area(a, b, c) > 0 else 2 - cosine)
        a, b = b, c
        x, y = next_x, next_y
    return worst


def _awkwardness(face: Face, points: Sequence[Point]) -> float:
    """Return 0 for a square, more for a less compact face, and 2 for one that is hollow or has a hole."""
    if len(set(face)) < len(face) or _skew(face, points) > 1.15:
        return 2
    perimeter = 0.0
    for a, b in edges_of(face):
        perimeter += distance(points[a], points[b])
    return perimeter * perimeter / (16 * max(1, signed_area([points[post] for post in face]))) - 1


def _relax(posts: Posts, faces: Sequence[Face], times: int) -> None:
    """Move the posts so that the faces become more nearly square.

    Each face says where its posts would lie if it were a rectangle, and each post moves to the mean.
    """
    points = posts.points
    pulling = [_flat_corner_last(face, points) if len(face) == 5 else face for face in faces if len(face) > 3]
    pulling = [face for face in pulling if signed_area([points[post] for post in face]) > LEAST_RELAXED_AREA]
    pulls = sorted(Counter(post for face in pulling for post in face).items())
    for _ in range(times):
        xs, ys = [0.0] * len(points), [0.0] * len(points)
        for face in pulling:
            for post, (x, y) in zip(face, _rectangle(face, points)):
                xs[post] += x
                ys[post] += y
        for post, count in pulls:
            posts.move(post, (xs[post] / count, ys[post] / count))


def _flat_corner_last(face: Face, points: Sequence[Point]) -> Face:
    """Return a five-sided face listed so that its flattest corner comes last.

    That corner is to lie in the middle of a side, as where a ring of a round maze splits.
    """
    ring = [points[post] for post in face]
    corners = zip([ring[-1], *ring], ring, [*ring[1:], ring[0]])  # Each with the points before and after it.
    flatness = [bend(*corner) if signed_double_area(*corner) > 0 else 2 for corner in corners]
    return _rotate(face, flatness.index(max(flatness)) + 1)


def _rectangle(face: Face, points: Sequence[Point]) -> tuple[Point, ...]:
    """Return the rectangle that is most like a face, with its sides pulled toward a corridor's width.

    The result is its four corners, and then the middle of the side from the last back to the first.
    """
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = itemgetter(*face[:4])(points)
    x, y = (ax + bx + cx + dx) / 4, (ay + by + cy + dy) / 4
    along_x, along_y = bx - ax + cx - dx, by - ay + cy - dy  # The sum of two opposite sides.
    over_x, over_y = dx - ax + cx - bx, dy - ay + cy - by  # The sum of the other two.
    axis_x, axis_y = along_x + over_y, along_y - over_x
    scale = sqrt(axis_x * axis_x + axis_y * axis_y) or 1
    axis_x, axis_y = axis_x / scale, axis_y / scale
    half_length = (1 - EVENNESS) * (along_x * axis_x + along_y * axis_y) / 4 + EVENNESS * UNIT / 2
    half_breadth = (1 - EVENNESS) * (over_y * axis_x - over_x * axis_y) / 4 + EVENNESS * UNIT / 2
    if len(face) == 5:
        half_breadth += EVENNESS * UNIT / 4
    ux, uy = axis_x * half_length, axis_y * half_length
    vx, vy = -axis_y * half_breadth, axis_x * half_breadth
    return (
        (x - ux - vx, y - uy - vy),
        (x + ux - vx, y + uy - vy),
        (x + ux + vx, y + uy + vy),
        (x - ux + vx, y - uy + vy),
        (x - ux, y - uy),
    )
