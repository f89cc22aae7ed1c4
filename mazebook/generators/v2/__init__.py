"""Generator 2: designed mazes. Its `GENERATOR` lists the fields in which it differs from generator 1."""

from mazebook.art import is_emoji
from mazebook.core import FITTED, RANDOM
from mazebook.generators import v1
from mazebook.generators.shared.sizes import likely_cells
from mazebook.generators.v2.generate import DESIGNED, DesignedCandidates, generate_maze
from mazebook.generators.v2.search import search
from mazebook.generators.v2.seeds import seeds, steps
from mazebook.generators.v2.shapes.files import file_shape
from mazebook.generators.v2.shapes.outlines import named_shape, text_shape

NEW_KEYS = ("effort", "outline", "invert", "floors", "sums", "tables", "up_to", "questions")


def introduces(key: str, value: object) -> bool:
    """Return whether this value of a key is new in generator 2."""
    match key:
        case "algorithm":
            return isinstance(value, tuple) and DESIGNED in value
        case "grid":
            return isinstance(value, tuple) and FITTED in value
        case "shape" | "reveal":
            return isinstance(value, tuple) and any(map(is_emoji, value))
        case "start" | "finish":
            return value == RANDOM or isinstance(value, list)
        case "rule":
            return isinstance(value, tuple) and any(rule != "none" for rule in value)
    return key in NEW_KEYS and bool(value)


GENERATOR = v1.GENERATOR._replace(
    algorithm=DESIGNED,
    shape_grid=FITTED,
    named_shape=named_shape,
    text_shape=text_shape,
    file_shape=file_shape,
    likely_cells=lambda request: likely_cells(DesignedCandidates.of(request)),
    steps=steps,
    seeds=seeds,
    search=lambda request: search(DesignedCandidates.of(request)),
    generate=generate_maze,
    introduces=introduces,
    has_first_layout=False,
)
