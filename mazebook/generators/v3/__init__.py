"""Generator 3: mazes for picture books. Its `GENERATOR` lists the fields that differ from generator 2."""

from mazebook.generators import v2
from mazebook.generators.shared.sizes import likely_cells
from mazebook.generators.v3.candidates import PictureBookCandidates
from mazebook.generators.v3.generate import generate_maze
from mazebook.generators.v3.new_keys import introduces
from mazebook.generators.v3.ramps import steps
from mazebook.generators.v3.search import search
from mazebook.generators.v3.shapes.figures import file_shape, named_shape
from mazebook.generators.v3.shapes.names import text_shape
from mazebook.generators.v3.trails import usual_grid

GENERATOR = v2.GENERATOR._replace(
    likely_cells=lambda request: likely_cells(PictureBookCandidates.of(request)),
    named_shape=named_shape,
    text_shape=text_shape,
    file_shape=file_shape,
    steps=steps,
    search=search,
    usual_grid=usual_grid,
    generate=generate_maze,
    introduces=introduces,
)
