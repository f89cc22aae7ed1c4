"""Cuts one area by another in pure Python, as a picture must also be read where Clipper cannot run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mazebook.core import Box, Point, Run, encloses, sides_of, signed_area

Ring = list[Point]
"""The corners of a polygon."""
NUDGE = (0.00137, 0.00091)
"""One of two areas is moved by this, so that no sides of theirs lie on each other."""
STRIP_HEIGHT = 4
"""Sides are sorted into strips of this height, so that only those near each other are compared."""


def ring_of(run: Run, side: float = 2) -> Ring:
    """Return a polygon that follows the run, with each curve cut into sides of about this length or less."""
    x, y = run[0]
    ring = [(x, y)]
    for step in run[1:]:
        if len(step) == 6:
            x1, y1, x2, y2, x3, y3 = step
            pieces = int((abs(x1 - x) + abs(y1 - y) + abs(x3 - x1) + abs(y3 - y1)) / side) + 1
            if pieces > 1:
                pieces = min(pieces, 14)
                bx, by, cx, cy = 3 * (x1 - x), 3 * (y1 - y), 3 * (x2 - 2 * x1 + x), 3 * (y2 - 2 * y1 + y)
                dx, dy = x3 - x - bx - cx, y3 - y - by - cy
                for piece in range(1, pieces):
                    t = piece / pieces
                    ring.append((x + t * (bx + t * (cx + t * dx)), y + t * (by + t * (cy + t * dy))))
        x, y = step[-2:]
        ring.append((x, y))
    return ring


def wound_for_holes(runs: Sequence[Run]) -> tuple[Run, ...]:
    """Wind each run against the one round it, so that the non-zero rule leaves the holes of even-odd."""
    if len(runs) < 2:
        return tuple(runs)
    rings = [ring_of(run) for run in runs]
    depths = [sum(encloses(other, ring[0]) for other in rings if other is not ring) for ring in rings]
    return tuple(
        run if (signed_area(ring) > 0) == (depth % 2 == 0) else tuple(ring[::-1])
        for run, ring, depth in zip(runs, rings, depths)
    )


def intersection(area: Sequence[Run], window: Sequence[Run]) -> tuple[Run, ...]:
    """Return the outlines of what lies of the area within the window. Uncut ones keep their curves.

    Both are cut into chains where they cross. The chains that lie inside the other are then joined up.
    """
    rings = [ring_of(run) for run in area]
    others = [[(x + NUDGE[0], y + NUDGE[1]) for x, y in ring_of(run)] for run in window]
    cuts, other_cuts = _crossings(rings, others)
    found: list[Run] = []
    chains: list[Ring] = []
    for runs, own, own_cuts, against in ((area, rings, cuts, others), (window, others, other_cuts, rings)):
        for run, ring, ring_cuts in zip(runs, own, own_cuts):
            starts_inside = sum(encloses(other, ring[0]) for other in against) % 2 == 1
            if ring_cuts:
                chains += _chains(ring, ring_cuts)[starts_inside::2]
            elif starts_inside:
                found.append(run)
    return wound_for_holes([*found, *_joined(chains)])


Cuts = list[tuple[int, float, Point]]
"""Where a polygon is crossed: the number of the side, the share of the way along it, and the point."""


def _crossings(rings: list[Ring], others: list[Ring]) -> tuple[list[Cuts], list[Cuts]]:
    """Return the cuts of each ring and of each of the others."""
    strips = defaultdict(list)
    box = Box.around(point for ring in rings for point in ring)
    cuts: list[Cuts] = [[] for _ in rings]
    other_cuts: list[Cuts] = [[] for _ in others]
    for ring, ring_cuts in zip(others, other_cuts):
        for number, ((cx, cy), (dx, dy)) in enumerate(sides_of(ring)):
            top, bottom = max(min(cy, dy), box.top), min(max(cy, dy), box.bottom)
            for strip in range(int(top // STRIP_HEIGHT), int(bottom // STRIP_HEIGHT) + 1):
                strips[strip].append((min(cx, dx), max(cx, dx), cx, cy, dx - cx, dy - cy, number, ring_cuts))
    for ring, ring_cuts in zip(rings, cuts):
        for number, ((ax, ay), (bx, by)) in enumerate(sides_of(ring)):
            left, right = (ax, bx) if ax < bx else (bx, ax)
            top, bottom = (ay, by) if ay < by else (by, ay)
            for strip in range(int(top // STRIP_HEIGHT), int(bottom // STRIP_HEIGHT) + 1):
                for least, most, cx, cy, across, down, other_number, crossed in strips.get(strip, ()):
                    if least > right or most < left or not (turn := (bx - ax) * down - (by - ay) * across):
                        continue
                    share = ((cx - ax) * down - (cy - ay) * across) / turn
                    other_share = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn
                    point = ax + share * (bx - ax), ay + share * (by - ay)
                    if 0 <= share < 1 and 0 <= other_share < 1 and point[1] // STRIP_HEIGHT == strip:
                        ring_cuts.append((number, share, point))
                        crossed.append((other_number, other_share, point))
    return cuts, other_cuts


def _chains(ring: Ring, cuts: Cuts) -> list[Ring]:
    """Return the stretches of a polygon from each cut to the next."""
    cuts = sorted(cuts)
    twice_round = ring + ring
    ends = [*cuts, (cuts[0][0] + len(ring), *cuts[0][1:])]
    return [[a, *twice_round[first + 1 : last + 1], b] for (first, _, a), (last, _, b) in pairwise(ends)]


def _joined(chains: list[Ring]) -> Iterator[Run]:
    """Yield the closed outlines that the chains make, end to end."""
    while chains:
        outline = chains.pop()
        while outline[-1] != outline[0]:
            chain = next((chain for chain in chains if outline[-1] in (chain[0], chain[-1])), None)
            if chain is None:
                break
            chains.remove(chain)
            outline += chain[1:] if chain[0] == outline[-1] else chain[-2::-1]
        yield tuple(outline)
