"""Prints the measures of docs/difficulty.md, for every level and grid:

    python -m scripts.measures

Each cell has a median of 30 seeds, for generator 2 and then generator 1. "Good" counts the mazes that meet
all four limits. "Solver" is the ratio of the steps that a second solver takes in the two, at generator 2's
size. It takes a few minutes.
"""

import warnings
from statistics import median, mode

import mazebook
from tests.generators.yardstick import measured, shortfalls, solver_steps

SEEDS = range(30)
GRIDS = ("square", "hex", "triangle", "polar", "octagon", "voronoi")


def row(name: str, levels: range, grid: str) -> str:
    """Generator 2, then generator 1. The solver meets generator 1 at generator 2's sizes."""
    new, old = (
        [
            mazebook.generate(generator=number, grid=grid, difficulty=level, seed=seed)
            for level in levels
            for seed in SEEDS
        ]
        for number in (2, 1)
    )
    same_size = [
        mazebook.generate(grid=grid, size=m.recipe["size"], seed=n % len(SEEDS)) for n, m in enumerate(new)
    ]
    measures = [list(map(measured, mazes)) for mazes in (new, old)]
    cells = [name]
    if len(levels) == 1:
        cells.append(" / ".join(mode(str(maze.recipe["size"]) for maze in mazes) for mazes in (new, old)))
    for trait, form in (("cover", ".2f"), ("decoys", "g"), ("gap", ".2f"), ("lump", ".2f")):
        cells.append(" / ".join(format(median(getattr(m, trait) for m in own), form) for own in measures))
    cells.append(" / ".join(str(sum(not shortfalls(m) for m in own)) for own in measures))
    ratios = (
        median(map(solver_steps, new[at : at + len(SEEDS)]))
        / median(map(solver_steps, same_size[at : at + len(SEEDS)]))
        for at in range(0, len(new), len(SEEDS))
    )
    return f"| {' | '.join(cells)} | {min(ratios):.2f} |"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for level in range(1, 11):
        print(row(str(level), range(level, level + 1), "square"), flush=True)
    for grid in GRIDS:
        print(row(f"`{grid}`", range(3, 11), grid), flush=True)
