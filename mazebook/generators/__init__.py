"""Turns a `MazeRequest` into a maze, with a recipe that gives the same maze for ever.

Each generator is a numbered version, in a folder `vN/`. People's books depend on every result of a released
one, so a better maze needs a new generator. What several of them use is in `shared/`, and is just as fixed.
`makers/` adds what is particular to each kind of puzzle.
"""

from mazebook.core import FIRST_COURSES
from mazebook.core.algorithms import ALGORITHMS
from mazebook.generators import v1, v2, v3
from mazebook.generators.v1.built_in_shapes import SHAPES as SHAPES  # The names for `shape` and `reveal`.

GENERATORS = {1: v1.GENERATOR, 2: v2.GENERATOR, 3: v3.GENERATOR}
ALGORITHM_NAMES = (v2.GENERATOR.algorithm, *ALGORITHMS, *FIRST_COURSES)
