"""The measures of a good maze and a solver, from networkx and a maze's public JSON alone."""

import json
import random
from itertools import pairwise
from math import dist, sqrt
from typing import NamedTuple

import networkx as nx

import mazebook


class Measured(NamedTuple):
    cells: int
    cover: float
    has_middle: bool
    decoys: int
    for_finish: int  # Decoys whose first step leads nearer the start.
    gap: float
    lump: float
    deepest: int
    forks: tuple[float, float]  # As a share of the corridors' cells: on the route, and off it.
    bends: tuple[float, float]


def read(maze):
    data = json.loads(mazebook.to_json(maze))
    graph = nx.Graph(map(tuple, data["passages"]))
    return graph, [cell["centre"] for cell in data["cells"]], data["start"], data["finish"]


def measured(maze):
    graph, centres, start, finish = read(maze)
    route, cells = nx.shortest_path(graph, start, finish), len(centres)
    side, off = 3 if cells < 200 else 4, graph.subgraph(set(graph) - set(route)).copy()
    spans = [(min(axis), max(axis) - min(axis)) for axis in zip(*centres)]
    blocks = [
        tuple(min(side - 1, (v - low) * side // span) for v, (low, span) in zip(at, spans)) for at in centres
    ]
    turns = [
        (place, cell, nx.single_source_shortest_path_length(off, cell))
        for place, fork in enumerate(route)
        for cell in graph[fork]
        if cell in off
    ]
    decoys = [(place, cell) for place, cell, depths in turns if 1 + max(depths.values()) >= sqrt(cells) / 2]
    stops = [0, *(place for place, _ in decoys), len(route) - 1]

    def is_bend(cell):
        a, b = (centres[other] for other in graph[cell])
        return dist(a, b) < 0.95 * (dist(a, centres[cell]) + dist(centres[cell], b))

    def share(holds, among):
        return sum(map(holds, among)) / max(1, len(among))

    return Measured(
        cells,
        len({blocks[cell] for cell in route}) / len(set(blocks)),
        (1, 1) in {blocks[cell] for cell in route},
        len(decoys),
        sum(dist(centres[c], centres[start]) < dist(centres[route[p]], centres[start]) for p, c in decoys),
        max(b - a for a, b in pairwise(stops)) / (len(route) - 1),
        max((len(depths) for _, _, depths in turns), default=0) / cells,
        1 + max((max(depths.values()) for _, _, depths in turns), default=0),
        tuple(
            share(lambda c: graph.degree[c] > 2, [c for c in part if graph.degree[c] > 1])
            for part in (route, off)
        ),
        tuple(share(is_bend, [c for c in part if graph.degree[c] == 2]) for part in (route, off)),
    )


def shortfalls(m):
    is_small = m.cells < 200
    holds = {
        "cover": m.cover >= 7 / 9 and m.has_middle if is_small else m.cover >= 0.85,
        "decoys": m.decoys >= sqrt(m.cells) / 3 and m.for_finish,
        "gap": m.gap <= 1 / 3,
        "lump": m.lump <= (0.35 if is_small else 0.25),
    }
    return [name for name, is_met in holds.items() if not is_met]


def solver_steps(maze, runs=6):
    """A pencil that backs out of dead ends, and at three forks in five takes the way that looks nearest."""
    graph, centres, start, finish = read(maze)
    luck, steps = random.Random(0), 0
    for _ in range(runs):
        trail, seen = [start], {start}
        while trail[-1] != finish:
            steps += 1
            if ways := sorted(
                set(graph[trail[-1]]) - seen, key=lambda c: (dist(centres[c], centres[finish]), c)
            ):
                trail.append(ways[0] if luck.random() < 0.6 else luck.choice(ways))
                seen.add(trail[-1])
            else:
                trail.pop()
    return steps / runs
