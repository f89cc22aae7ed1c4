"""Lets a trail settle like a bent wire: each path straightens its kinks, and pushes the others away.

A path is a chain of beads. Their places are complex numbers, which Python adds far faster than pairs.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from math import inf, sin
from typing import NamedTuple

from mazebook.core import Box

STEPS_IN_A_ROUND = 5
"""After so many steps, it is worked out again which beads are near each other."""
MOMENTUM = 0.72
FASTEST_STEP = 11
"""No bead moves farther in one step, so that none can jump through a path."""
STIFFNESS = 0.3
SPRING = 0.13
PUSH = 0.5
"""The push between two beads that lie on each other. It fades to nothing at their reach."""
HARD_PUSH = 0.3
"""The further push, for each unit by which two paths are nearer than they may be."""
CROWDED_LAND = 14
DEEPEST_FELT = 22
"""An obstacle pushes no harder on a bead that lies deeper in it, lest it push that through a path."""
SHORE_WAVE_LENGTH, SHORE_WAVE_HEIGHT = 75, 13
"""The edge that the paths keep within is wavy, so that none runs straight along the page."""


class Obstacle(NamedTuple):
    """A circle that beads keep out of."""

    centre: complex
    radius: float
    firmness: float  # The share of the way out that a bead is moved in one step.


@dataclass
class Beads:
    """The chains of beads, and all that moves them."""

    places: list[complex]
    links: list[list[int]]
    box: Box  # The beads stay within this.
    width: float  # Of a path.
    least_gap: float  # The distance that two beads of different paths should keep.
    reach: float  # Beads push each other from this far.
    lengths: dict[tuple[int, int], float] = field(default_factory=dict)  # Of each link at rest.
    pinned: set[int] = field(default_factory=set)
    obstacles: list[Obstacle] = field(default_factory=list)

    def settle(self) -> None:
        """Move the beads, in place, through one round of steps toward their rest."""
        bends = list(self.bends())
        pairs = list(self._near_pairs())
        brushes = list(self._brushes())
        for _ in range(STEPS_IN_A_ROUND):
            self._move(self._forces(bends, pairs))
            self._keep_out(brushes)

    def is_crowded(self) -> bool:
        """Tell whether two paths leave too little land, or one bends too tightly or lies in an obstacle."""
        places = self.places
        gaps = (abs(places[one] - places[other]) for one, other, _ in self._near_pairs())
        depths = (
            obstacle.radius - abs(places[bead] - obstacle.centre)
            for bead, obstacle in self._brushes()
            if obstacle
        )
        return min(gaps, default=inf) < self.width + CROWDED_LAND or max(depths, default=0) > CROWDED_LAND

    @cached_property
    def _speeds(self) -> list[complex]:
        return [0j] * len(self.places)

    def bends(self) -> Iterator[tuple[int, int, int]]:
        """Yield each bead between the two that its line runs through. At a fork, that is the straightest."""
        places = self.places
        for bead, others in enumerate(self.links):
            if len(others) > 1:
                before, after = others[:2]
                if len(others) > 2:
                    pairs = combinations(others, 2)
                    before, after = max(pairs, key=lambda pair: abs(places[pair[0]] - places[pair[1]]))
                yield before, bead, after

    def _forces(
        self, bends: Sequence[tuple[int, int, int]], pairs: Sequence[tuple[int, int, float]]
    ) -> list[complex]:
        places, least_gap = self.places, self.least_gap
        forces = [0j] * len(places)
        for before, bead, after in bends:
            # The bead is drawn into line and its neighbours give way, so a bend widens and does not shrink.
            half = (places[before] + places[after] - 2 * places[bead]) * (STIFFNESS / 4)
            forces[bead] += 2 * half
            forces[before] -= half
            forces[after] -= half
        for (one, other), length in self.lengths.items():
            between = places[other] - places[one]
            force = between * (SPRING - SPRING * length / (abs(between) or 1))
            forces[one] += force
            forces[other] -= force
        for one, other, reach in pairs:
            between = places[other] - places[one]
            if (gap := abs(between)) < reach:
                push = PUSH * (reach - gap) * (reach - gap) / reach
                if gap < least_gap:
                    push += HARD_PUSH * (least_gap - gap)
                force = between * (push / (gap or 1))
                forces[one] -= force
                forces[other] += force
        return forces

    def _move(self, forces: Sequence[complex]) -> None:
        places, speeds, pinned = self.places, self._speeds, self.pinned
        for bead, force in enumerate(forces):
            if bead not in pinned:
                speed = MOMENTUM * speeds[bead] + force
                if abs(speed) > FASTEST_STEP:
                    speed *= FASTEST_STEP / abs(speed)
                speeds[bead] = speed
                places[bead] += speed

    def _keep_out(self, brushes: Sequence[tuple[int, Obstacle | None]]) -> None:
        """Move beads out of the obstacles that they are near, and in from the edge."""
        places = self.places
        for bead, obstacle in brushes:
            if not obstacle:
                places[bead] = self._ashore(places[bead])
            elif (gap := abs(away := places[bead] - obstacle.centre)) < obstacle.radius:
                places[bead] += unit(away) * min(obstacle.radius - gap, DEEPEST_FELT) * obstacle.firmness

    def _ashore(self, place: complex) -> complex:
        left, top, right, bottom = self.box
        across = SHORE_WAVE_HEIGHT * sin(place.imag / SHORE_WAVE_LENGTH)
        down = SHORE_WAVE_HEIGHT * sin(place.real / SHORE_WAVE_LENGTH)
        x = min(max(place.real, left + SHORE_WAVE_HEIGHT + across), right - SHORE_WAVE_HEIGHT + across)
        y = min(max(place.imag, top + SHORE_WAVE_HEIGHT + down), bottom - SHORE_WAVE_HEIGHT + down)
        return (place + complex(x, y)) / 2

    def _brushes(self) -> Iterator[tuple[int, Obstacle | None]]:
        """Yield each bead with every obstacle that it could meet in one round. None stands for the edge."""
        travel = FASTEST_STEP * STEPS_IN_A_ROUND
        left, top, right, bottom = self.box.grown(-travel - 2 * SHORE_WAVE_HEIGHT)
        free = [(bead, place) for bead, place in enumerate(self.places) if bead not in self.pinned]
        for obstacle in self.obstacles:
            centre, radius, _ = obstacle
            yield from ((bead, obstacle) for bead, place in free if abs(place - centre) < radius + travel)
        yield from (
            (bead, None) for bead, at in free if not (left < at.real < right and top < at.imag < bottom)
        )

    def _near_pairs(self) -> Iterator[tuple[int, int, float]]:
        """Yield the beads that may come to push each other in one round, and the reach of that push."""
        places, links = self.places, self.links
        side = self.reach + 2 * FASTEST_STEP
        squares = defaultdict[complex, list[int]](list)
        for bead, place in enumerate(places):
            squares[complex(place.real // side, place.imag // side)].append(bead)
        for square, beads in squares.items():
            later = [
                *beads,
                *(bead for step in (1, 1 + 1j, 1j, 1j - 1) for bead in squares.get(square + step, ())),
            ]
            for index, one in enumerate(beads, 1):
                own = links[one]
                along = {further for other in own for further in links[other]}
                for other in later[index:]:
                    if abs(places[other] - places[one]) < side and other not in own and other not in along:
                        yield one, other, self.reach
        # The two sides of a bend and the ways out of a fork spread, or the land between would be a spike.
        spread = self.least_gap + 12
        for others in links:
            if len(others) > 1:
                for one, other in combinations(others, 2):
                    if len(others) > 2:
                        yield one, other, spread + 13
                    elif (
                        abs(places[one] - places[other]) < spread and len(links[one]) * len(links[other]) > 2
                    ):
                        yield one, other, spread


def unit(vector: complex) -> complex:
    """Return the vector of length 1 that points the same way."""
    return vector / abs(vector) if vector else 1
