"""Reads `rule: one-way` from a page, where ink in a doorway is an arrow, whose head has more of the ink."""

from mazebook.core.geometry import move_point
from mazebook.preflight.page_rules.signs import PrintedSigns
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing

SHAFT, HALF = 0.05, 0.24
"""An arrow is looked for, and its halves are weighed, this far from a doorway's middle, in corridors."""


def read_rules(tracing: Tracing) -> PageRules:
    maze, room = tracing.maze, tracing.walls.corridor
    signs = PrintedSigns(tracing)
    exits: list[list[int]] = [[] for _ in range(len(maze.grid))]
    for cell, other, doorway in maze.grid.borders:
        if other is None or (cell, other) not in tracing.passages:
            continue
        behind = ahead = 0.0
        if signs.ink_at(doorway.middle, SHAFT * room):
            halves = (move_point(doorway.middle, doorway.outward, way * HALF * room) for way in (-1, 1))
            behind, ahead = (signs.ink_at(half, HALF * room) for half in halves)
        if ahead >= behind:
            exits[cell].append(other)
        if behind >= ahead:
            exits[other].append(cell)
    return PageRules(maze.start, exits.__getitem__, lambda cell: cell == maze.finish, lambda cell: cell)
