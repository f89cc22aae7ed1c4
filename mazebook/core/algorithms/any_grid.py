"""The algorithms that need only each cell's neighbours, and so work on any grid and in any shape.

The busiest loops write `options[int(random() * len(options))]`, which is `rng.pick(options)` without the
cost of a call.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from mazebook.core.graph import Passage, UnionFind, edges
from mazebook.core.grids.grid import Grid
from mazebook.core.rng import Rng

JUMP_CHANCE = 0.25  # How often the growing tree goes on from a random cell, and not from the newest.
UNSEEN, FRONTIER, IN_MAZE = range(3)  # The states of a cell in Prim's algorithm.


def backtracker(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Carve by depth-first search: step to a random unvisited neighbour, and back up when there is none.

    This gives long, winding corridors and few dead ends.
    """
    stack = [rng.below(len(grid))]
    unvisited = [True] * len(grid)
    unvisited[stack[0]] = False
    is_unvisited = unvisited.__getitem__
    while stack:
        cell = stack.pop()
        while options := [*filter(is_unvisited, grid.neighbours[cell])]:
            if len(options) == 1:
                chosen = options[0]  # Nothing will be left to come back for.
            else:
                chosen = options[int(rng.random() * len(options))]
                stack.append(cell)
            unvisited[chosen] = False
            yield cell, chosen
            cell = chosen


def hunt_and_kill(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Walk at random into unvisited cells until stuck (the kill), then look for a new start (the hunt).

    The new start is the lowest-numbered unvisited cell beside the maze, and is joined to the maze at random.
    The corridors wind like the backtracker's, but branch in other places.
    """
    visited = [False] * len(grid)
    frontier = [rng.below(len(grid))]  # A heap, which saves scanning the grid on each hunt.
    while frontier:
        cell = heappop(frontier)
        if visited[cell]:
            continue
        if ways_in := [other for other in grid.neighbours[cell] if visited[other]]:
            yield rng.pick(ways_in), cell
        visited[cell] = True
        while options := [other for other in grid.neighbours[cell] if not visited[other]]:
            for option in options:
                heappush(frontier, option)
            previous, cell = cell, rng.pick(options)
            visited[cell] = True
            yield previous, cell


def aldous_broder(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Walk at random until every cell is visited, and keep the step by which each cell is first entered.

    Every possible maze is equally likely, as with Wilson's algorithm. This one is simpler and slower.
    """
    neighbours = grid.neighbours
    random = rng.random
    cell = rng.below(len(grid))
    visited = [False] * len(grid)
    visited[cell] = True
    for _ in range(len(grid) - 1):
        while visited[cell]:
            options = neighbours[cell]
            previous, cell = cell, options[int(random() * len(options))]
        visited[cell] = True
        yield previous, cell


def wilson(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Start the maze with one random cell, and add a loop-erased random walk from each other cell.

    A walk goes on until it meets the maze. Only the last way out of each cell is remembered, which erases the
    walk's loops. The walk is then followed again, and carved. Every possible maze is equally likely.
    """
    neighbours = grid.neighbours
    random = rng.random
    in_maze = [False] * len(grid)
    in_maze[rng.below(len(grid))] = True
    last_exit = [0] * len(grid)
    for origin in range(len(grid)):
        cell = origin
        while not in_maze[cell]:
            options = neighbours[cell]
            last_exit[cell] = options[int(random() * len(options))]
            cell = last_exit[cell]
        cell = origin
        while not in_maze[cell]:
            in_maze[cell] = True
            yield cell, last_exit[cell]
            cell = last_exit[cell]


def kruskal(grid: Grid, rng: Rng) -> list[Passage]:
    """Open the walls in random order, except those that would close a loop.

    This gives an even texture with many short dead ends.
    """
    return UnionFind(len(grid)).join_without_loops(rng.shuffled(edges(grid.neighbours)))


def prim(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Grow the maze from one cell, by joining a random cell of its frontier to it again and again.

    The frontier is the cells that lie beside the maze but are not yet in it. This gives corridors that
    radiate from one spot, and very many dead ends.
    """
    state = [UNSEEN] * len(grid)
    frontier = [rng.below(len(grid))]
    while frontier:
        index = rng.below(len(frontier))
        cell, frontier[index] = frontier[index], frontier[-1]  # The last fills the gap, so no others shift.
        frontier.pop()
        state[cell] = IN_MAZE
        ways_in = []
        for other in grid.neighbours[cell]:
            if state[other] == IN_MAZE:
                ways_in.append(other)
            elif state[other] == UNSEEN:
                state[other] = FRONTIER
                frontier.append(other)
        if ways_in:
            yield rng.pick(ways_in), cell


def growing_tree(grid: Grid, rng: Rng) -> Iterator[Passage]:
    """Keep a list of active cells, and carve from the last of them into a random unvisited neighbour.

    Now and then a random active cell is moved to the end first. A cell with no unvisited neighbour is
    dropped. This mixes the backtracker's long corridors with Prim's many dead ends.
    """
    active = [rng.below(len(grid))]
    visited = [False] * len(grid)
    visited[active[0]] = True
    while active:
        if rng.random() < JUMP_CHANCE:
            index = rng.below(len(active))
            active[index], active[-1] = active[-1], active[index]
        cell = active.pop()
        if options := [other for other in grid.neighbours[cell] if not visited[other]]:
            chosen = rng.pick(options)
            visited[chosen] = True
            active += cell, chosen
            yield cell, chosen
