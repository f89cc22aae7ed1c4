"""Makes mazes with `reveal`, by laying a route through every cell of the hidden picture."""

from mazebook.core import (
    FARTHEST,
    RANDOM,
    UNREACHED,
    Flood,
    Graph,
    Grid,
    Mask,
    MazeError,
    Place,
    Recipe,
    Rng,
    flood,
    graph_from_passages,
    is_connected,
    locate,
)
from mazebook.core.algorithms.any_grid import backtracker
from mazebook.core.grids.square import Square
from mazebook.generators.makers.maker import Maker, RandomStreams

MOST_CELLS = 40_000
STIRS_PER_CELL = 3
MOST_STIRS = 5_000
PATIENCE = 8
"""The route's end may look for the way out for so many times as long as the route was stirred."""
PULL = 0.3
"""The share of stirs that then head straight for the way out. A stronger pull traps the end in corners."""
NO_WAY = "the route cannot get from the picture to both ends; put start and finish on opposite edges"


class RevealMaker(Maker):
    def check(self, recipe: Recipe) -> None:
        if recipe.grid != "square":
            raise MazeError("reveal works on square grids only; remove it or use `grid: square`", "reveal")
        if FARTHEST in (recipe.start, recipe.finish):
            raise MazeError("a reveal maze has no use for `farthest`; name a place on the edge", "reveal")
        if recipe.tiling.cell_count > MOST_CELLS:
            raise MazeError(f"reveal has a limit of {MOST_CELLS:,} cells; use a smaller size", "size")

    def lay_route(self, recipe: Recipe, streams: RandomStreams) -> list[int]:
        start, finish = (None if end == RANDOM else end for end in (recipe.start, recipe.finish))
        return _hide_picture(
            recipe.laid_grid, recipe.reveal_cells or (), start, finish, streams.for_stage("reveal")
        )


def _hide_picture(grid: Grid, blocks: Mask, start: Place | None, finish: Place | None, rng: Rng) -> list[int]:
    """Return the route from start to finish: a lead-in, the whole picture, and a lead-out."""
    path = _round_a_tree(grid, blocks, rng)
    picture = set(path)
    inside = [[other for other in others if other in picture] for others in grid.neighbours]
    first, last = _choose_ends(grid, picture, start, finish)

    ways_in = _leads_from(grid, first, picture | {last}, picture)
    cut = path.index(_nearest_picture_cell(ways_in, picture))
    path = path[cut:] + path[:cut]
    lead_in = ways_in.path_to(path[0])[:-1]

    ways_out = _leads_from(grid, last, picture | set(lead_in), picture)
    path = _stir(path, inside, ways_out, rng)
    if ways_out.distance[path[-1]] == UNREACHED:
        raise MazeError(NO_WAY, "reveal")
    return lead_in + path + ways_out.path_to(path[-1])[-2::-1]


def _nearest_picture_cell(leads: Flood, picture: set[int]) -> int:
    """Return the cell of the picture that a flood from the start or the finish reaches first."""
    if (cell := next((cell for cell in leads.order if cell in picture), None)) is None:
        raise MazeError(NO_WAY, "reveal")
    return cell


def _choose_ends(grid: Grid, picture: set[int], start: Place | None, finish: Place | None) -> tuple[int, int]:
    """Return the start and finish. By default they lie on the opposite edges that are nearest the picture."""
    cells = [grid.addresses[cell] for cell in sorted(picture)]
    rows, columns = grid.tiling.rows, grid.tiling.columns
    top, bottom = cells[0], cells[-1]
    left, right = min(cells, key=lambda at: at[::-1]), max(cells, key=lambda at: at[::-1])
    if top[0] + rows - bottom[0] <= left[1] + columns - right[1]:
        usual = (0, top[1]), (rows - 1, bottom[1])
    else:
        usual = (left[0], 0), (right[0], columns - 1)
    ends = locate(grid, start or usual[0], "start"), locate(grid, finish or usual[1], "finish")
    if picture.intersection(ends) or ends[0] == ends[1]:
        raise MazeError(
            "start and finish must be two cells outside the picture; put them on the edge", "reveal"
        )
    return ends


def _leads_from(grid: Grid, end: int, taken: set[int], picture: set[int]) -> Flood:
    """Return the shortest ways from an end to the picture's edge, through free cells only."""
    ways = [
        () if cell in taken else [other for other in others if other in picture or other not in taken]
        for cell, others in enumerate(grid.neighbours)
    ]
    return flood(ways, end)


def _round_a_tree(grid: Grid, blocks: Mask, rng: Rng) -> list[int]:
    """Return a circuit of all the picture's cells, by walking round a spanning tree of its 2x2 blocks."""
    width = grid.tiling.columns
    coarse = Grid(Square(width // 2, grid.tiling.rows // 2), blocks)
    if not is_connected(coarse.neighbours):
        raise MazeError("the picture is not in one piece; use `reveal` with a shape", "reveal_cells")
    following = {}
    for (row, column), branches in zip(
        coarse.addresses, graph_from_passages(len(coarse), backtracker(coarse, rng))
    ):
        joined = [coarse.addresses[branch] for branch in branches]
        corner = 2 * row * width + 2 * column
        # Clockwise: each corner crosses into the next block if the tree does, else keeps to its own.
        corners = (corner, corner + 1, corner + width + 1, corner + width)
        for side, step in enumerate((-width, 1, width, -1)):
            crosses = coarse.tiling.around(row, column)[side] in joined
            following[corners[side]] = corners[side] + step if crosses else corners[(side + 1) % 4]
    circuit = [min(following)]
    while len(circuit) < len(following):
        circuit.append(following[circuit[-1]])
    return circuit


def _stir(path: list[int], inside: Graph, lead: Flood, rng: Rng) -> list[int]:
    """Return the path reshuffled to hide its regular grain, with its end brought near the way out.

    Each move joins the end to a neighbour, and cuts the loop that this makes ("backbite").
    """
    nearest = _nearest_picture_cell(lead, set(path))
    nearness = flood(inside, nearest).distance
    stirs = min(STIRS_PER_CELL * len(path), MOST_STIRS)
    best, shortest = path, len(inside)
    # As text, a character a cell, because that is searched and reversed many times faster than a list.
    text = "".join(map(chr, path))
    for stir in range(PATIENCE * stirs):
        cuts = [text.index(chr(cell)) + 1 for cell in inside[ord(text[-1])] if chr(cell) != text[-2]]
        homing = stir >= stirs and rng.random() < PULL
        cut = min(cuts, key=lambda cut: nearness[ord(text[cut])]) if homing else rng.pick(cuts)
        text = text[:cut] + text[: cut - 1 : -1]
        left = lead.distance[ord(text[-1])]
        if stir >= stirs and UNREACHED < left < shortest:
            best, shortest = list(map(ord, text)), left
            if shortest <= lead.distance[nearest] + 1:
                break
    return best


MAKERS = {1: RevealMaker}
