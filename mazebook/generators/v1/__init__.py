"""Generator 1: random mazes, kept when their effort is right. People's books depend on all of this folder."""

from mazebook.generators.generator import Generator
from mazebook.generators.shared.ramps import even_steps
from mazebook.generators.shared.search_by_luck import search_by_luck
from mazebook.generators.shared.sizes import likely_cells
from mazebook.generators.shared.text_shapes import text_shape
from mazebook.generators.v1 import seeds
from mazebook.generators.v1.built_in_shapes import named_shape
from mazebook.generators.v1.generate import CarvedCandidates, generate_maze
from mazebook.generators.v1.shape_files import file_shape

GENERATOR = Generator(
    algorithm="backtracker",
    steps=even_steps,
    seeds=seeds.seeds,
    replacements=seeds.replacements,
    usual_difficulty=seeds.usual_difficulty,
    named_shape=named_shape,
    text_shape=text_shape,
    file_shape=lambda name, data, invert: file_shape(name, data),
    likely_cells=lambda request: likely_cells(CarvedCandidates.of(request)),
    search=lambda request: search_by_luck(CarvedCandidates.of(request)),
    generate=generate_maze,
    introduces=lambda key, value: False,
    has_first_layout=True,
)
