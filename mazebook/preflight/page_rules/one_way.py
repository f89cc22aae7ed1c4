"""`rule: one-way`, by the page: ink in a doorway is an arrow, and its head is the end with more of it."""

from mazebook.core.geometry import moved
from mazebook.preflight.page_rules.signs import Signs
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

SHAFT, HALF = 0.05, 0.24
"""In corridors: how far from the middle of a doorway to look for an arrow, and to weigh its halves."""


def one_way_rules(tracing: Tracing) -> PageRules:
    maze, signs, room = tracing.maze, Signs(tracing), tracing.walls.corridor
    exits: list[list[int]] = [[] for _ in range(len(maze.grid))]
    for cell, other, doorway in maze.grid.borders:
        if other is None or (cell, other) not in tracing.passages:
            continue
        behind = ahead = 0.0
        if signs.ink_at(doorway.middle, SHAFT * room):
            halves = (moved(doorway.middle, doorway.outward, way * HALF * room) for way in (-1, 1))
            behind, ahead = (signs.ink_at(half, HALF * room) for half in halves)
        exits[cell] += [other] * (ahead >= behind)
        exits[other] += [cell] * (behind >= ahead)
    return PageRules(maze.start, exits.__getitem__, lambda cell: cell == maze.finish, lambda cell: cell)
