"""Reads `rule: avoid` from a page, where whatever stands in a cell is a hazard."""

from mazebook.core import graph_from_passages
from mazebook.preflight.page_rules.solving import PageRules
from mazebook.preflight.tracing import Tracing


def read_rules(tracing: Tracing) -> PageRules:
    """Return the moves through the passages that touch no hazard."""
    maze = tracing.maze
    links = graph_from_passages(len(maze.grid), filter(tracing.cells_with_signs.isdisjoint, tracing.passages))
    return PageRules(maze.start, links.__getitem__, lambda cell: cell == maze.finish)
