"""Generators: numbered ways to get from keys to a maze. A better maze needs a new one, in a new folder."""

from mazebook.core.algorithms import ALGORITHMS
from mazebook.generators import v1, v2
from mazebook.generators.v1 import built_in_shapes

GENERATORS = {1: v1.GENERATOR, 2: v2.GENERATOR}
SHAPES = built_in_shapes.SHAPES
"""The names that `shape` and `reveal` take."""
ALGORITHM_NAMES = (v2.GENERATOR.algorithm, *ALGORITHMS)
