"""Generator 1: random mazes, kept when their effort is right. People's books depend on all of this folder."""

from mazebook.generators.generator import Generator
from mazebook.generators.v1 import seeds
from mazebook.generators.v1.built_in_shapes import named_shape
from mazebook.generators.v1.candidates import Candidates
from mazebook.generators.v1.generate import generate_maze
from mazebook.generators.v1.search import search
from mazebook.generators.v1.shape_files import file_shape
from mazebook.generators.v1.sizes import likely_cells
from mazebook.generators.v1.text_shapes import text_shape

GENERATOR = Generator(
    algorithm="backtracker",
    steps=seeds.steps,
    seeds=seeds.seeds,
    replacements=seeds.replacements,
    usual_difficulty=seeds.usual_difficulty,
    named_shape=named_shape,
    text_shape=text_shape,
    file_shape=lambda name, data, invert: file_shape(name, data),
    likely_cells=lambda request: likely_cells(Candidates.of(request)),
    search=lambda request: search(Candidates.of(request)),
    generate=generate_maze,
    brought_in=lambda key, value: False,
)
