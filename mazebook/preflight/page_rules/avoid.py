"""Reads `rule: avoid` from a page, where whatever stands in a cell is a hazard."""

from mazebook.core.graph import graph_from_passages
from mazebook.preflight.page_rules.signs import PrintedSigns
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing


def read_rules(tracing: Tracing) -> PageRules:
    maze = tracing.maze
    hazards = set(PrintedSigns(tracing).cells)
    links = graph_from_passages(len(maze.grid), filter(hazards.isdisjoint, tracing.passages))
    return PageRules(maze.start, links.__getitem__, lambda cell: cell == maze.finish, lambda cell: cell)
