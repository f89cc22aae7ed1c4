"""Joins posts into faces, most of them four-sided, and eases the posts until the faces are nearly square."""

from collections.abc import Iterator, Sequence
from math import sqrt

from mazebook.core.geometry import UNIT, Point, area, direction, distance, turn
from mazebook.core.grids.fitted.posts import Posts, bend
from mazebook.core.grids.fitted.triangles import Edge, triangulate

Face = tuple[int, ...]
"""Its posts, clockwise."""

ROUNDS = (5, 5, 12)
"""How often the posts are eased after each joining."""
MOST_SKEW = 0.85
EVENNESS = 0.5
"""How far a face's sides are pulled toward the width of a corridor."""
THIN = 0.3 * UNIT * UNIT


def faces_of(posts: Posts) -> list[Face]:
    for easings in ROUNDS:
        posts.untangle()
        faces = _joined(triangulate(posts.points, posts.rim_edges), posts.points)
        _ease(posts, faces, easings)
    return faces


def edges_of(face: Face) -> Iterator[Edge]:
    return zip(face, face[1:] + face[:1])


def merged(face: Face, other: Face, edge: Edge) -> Face:
    """Without the edge between them, which is given as the first face has it."""
    at, other_at = list(edges_of(face)).index(edge), list(edges_of(other)).index(edge[::-1])
    return (face[at + 1 :] + face[: at + 1])[:-1] + (other[other_at + 1 :] + other[: other_at + 1])[:-1]


def _joined(apex: dict[Edge, int], points: Sequence[Point]) -> list[Face]:
    """Triangles pair off, the squarest pairs first. One that is left over joins a pair, as a fifth side."""
    face_at = {(a, b): _lowest_first((a, b, c)) for (a, b), c in apex.items()}

    def join(edge: Edge) -> None:
        face = merged(face_at[edge], face_at[edge[::-1]], edge)
        del face_at[edge], face_at[edge[::-1]]
        face_at.update(dict.fromkeys(edges_of(face), face))

    pairs = [
        (_skew((a, apex[b, a], b, c), points), (a, b))
        for (a, b), c in apex.items()
        if a < b and (b, a) in apex
    ]
    offers = [
        (skew, face_at[edge], face_at[edge[::-1]], edge) for skew, edge in sorted(pairs) if skew < MOST_SKEW
    ]
    for edge in _paired(offers):
        join(edge)
    for triangle in [face for face in dict.fromkeys(face_at.values()) if len(face) == 3]:
        options = [
            (_awkwardness(merged(triangle, other, edge), points), edge)
            for edge in edges_of(triangle)
            if face_at.get(edge) == triangle and len(other := face_at.get(edge[::-1], ())) in (3, 4)
        ]
        if options and min(options)[0] < 2:
            join(min(options)[1])
    return list(dict.fromkeys(face_at.values()))


def _paired(offers: Sequence[tuple[float, Face, Face, Edge]]) -> list[Edge]:
    """The best offers first. Then a pair parts if that gives each of them a partner who had none."""
    partner, options = dict[Face, Face](), dict[Face, list[tuple[float, Face]]]()
    for skew, one, other, _ in offers:
        options.setdefault(one, []).append((skew, other))
        options.setdefault(other, []).append((skew, one))
        if one not in partner and other not in partner:
            partner[one], partner[other] = other, one
    for lone in options:
        swaps = [
            (skew + further_skew, one, partner[one], other)
            for skew, one in (() if lone in partner else options[lone])
            for further_skew, other in options[partner[one]]
            if other not in partner and other != lone
        ]
        if swaps:
            _, one, parted, other = min(swaps)
            partner |= {lone: one, one: lone, parted: other, other: parted}
    return [edge for _, one, other, edge in offers if partner.get(one) == other]


def _lowest_first(face: Face) -> Face:
    at = face.index(min(face))
    return face[at:] + face[:at]


def _corners(face: Face, points: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    ring = [points[post] for post in face]
    return zip([ring[-1], *ring], ring, [*ring[1:], ring[0]])


def _skew(face: Face, points: Sequence[Point]) -> float:
    """0 for a rectangle, 1 where a corner is flat, and more where one is hollow."""
    worst, a, b = 0.0, points[face[-2]], points[face[-1]]
    x, y = direction(a, b)
    for post in face:
        next_x, next_y = direction(b, c := points[post])
        cosine = abs(x * next_x + y * next_y)
        if (skew := cosine if turn(a, b, c) > 0 else 2 - cosine) > worst:
            worst = skew
        a, b, x, y = b, c, next_x, next_y
    return worst


def _awkwardness(face: Face, points: Sequence[Point]) -> float:
    """Low for a compact face, and 2 for one that is too hollow or goes round a hole."""
    if len(set(face)) < len(face) or _skew(face, points) > 1.15:
        return 2
    around = 0.0
    for a, b in edges_of(face):
        around += distance(points[a], points[b])
    return around * around / (16 * max(1, area([points[post] for post in face]))) - 1


def _ease(posts: Posts, faces: Sequence[Face], times: int) -> None:
    """Each face says where its posts would lie if it were a rectangle, and each post goes to the mean."""
    points, frames = posts.points, []
    for face in faces:
        if len(face) == 5:
            # Its flattest corner is to lie in the middle of a side, as where a ring of a round maze splits.
            flatness = [bend(*corner) if turn(*corner) > 0 else 2 for corner in _corners(face, points)]
            at = flatness.index(max(flatness))
            face = face[at + 1 :] + face[: at + 1]
        if len(face) > 3 and area([points[post] for post in face]) > THIN:
            frames.append(face)
    pulls = [0] * len(points)
    for face in frames:
        for post in face:
            pulls[post] += 1
    for _ in range(times):
        xs, ys = [0.0] * len(points), [0.0] * len(points)
        for face in frames:
            for post, (x, y) in zip(face, _rectangle(face, points)):
                xs[post] += x
                ys[post] += y
        for post, count in enumerate(pulls):
            if count:
                posts.move(post, (xs[post] / count, ys[post] / count))


def _rectangle(face: Face, points: Sequence[Point]) -> tuple[Point, ...]:
    """Its four corners, then the middle of the side from the last back to the first."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = (
        points[face[0]],
        points[face[1]],
        points[face[2]],
        points[face[3]],
    )
    x, y = (ax + bx + cx + dx) / 4, (ay + by + cy + dy) / 4
    along_x, along_y, over_x, over_y = (
        bx - ax + cx - dx,
        by - ay + cy - dy,
        dx - ax + cx - bx,
        dy - ay + cy - by,
    )
    way_x, way_y = along_x + over_y, along_y - over_x
    scale = sqrt(way_x * way_x + way_y * way_y) or 1
    way_x, way_y = way_x / scale, way_y / scale
    length = (1 - EVENNESS) * (along_x * way_x + along_y * way_y) / 4 + EVENNESS * UNIT / 2
    breadth = (1 - EVENNESS) * (over_y * way_x - over_x * way_y) / 4 + EVENNESS * UNIT / 2
    if len(face) == 5:
        breadth += EVENNESS * UNIT / 4
    ux, uy, vx, vy = way_x * length, way_y * length, -way_y * breadth, way_x * breadth
    return (
        (x - ux - vx, y - uy - vy),
        (x + ux - vx, y + uy - vy),
        (x + ux + vx, y + uy + vy),
        (x - ux + vx, y - uy + vy),
        (x - ux, y - uy),
    )
