"""Reads `rule: one-way` from a page, where ink in a doorway is an arrow, whose head has more of the ink."""

from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

SHAFT_CORRIDORS = 0.05
"""An arrow is looked for this near to the middle of a doorway."""
HALF_CORRIDORS = 0.24
"""The ink of each half of an arrow is weighed this far from the middle of its doorway."""


def read_rules(tracing: Tracing) -> PageRules:
    """Return the moves through each doorway: the way that its arrow points, or both ways if it has none."""
    exits: list[list[int]] = [[] for _ in range(len(tracing.maze.grid))]
    for cell, other in sorted(tracing.passages):
        doorway = tracing.walls.door(cell, other)
        behind = ahead = 0.0
        if tracing.sign_ink_at(doorway.at, SHAFT_CORRIDORS):
            halves = (doorway.ahead(way * HALF_CORRIDORS * tracing.walls.corridor).at for way in (-1, 1))
            behind, ahead = (tracing.sign_ink_at(half, HALF_CORRIDORS) for half in halves)
        if ahead >= behind:
            exits[cell].append(other)
        if behind >= ahead:
            exits[other].append(cell)
    return PageRules(tracing.maze.start, exits.__getitem__, lambda cell: cell == tracing.maze.finish)
