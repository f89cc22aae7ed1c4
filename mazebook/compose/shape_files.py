"""Reads a shape's file with the generator that was asked for, and says what is doubtful about the result."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import product
from pathlib import Path

from mazebook.core.errors import MazeError
from mazebook.faults import ContentError
from mazebook.generators import GENERATORS
from mazebook.generators.generator import Generator
from mazebook.generators.silhouette import Silhouette
from mazebook.readers.files import read_source

NEWEST = max(GENERATORS)
SAMPLES, MOST_DIFFERENCE = 40, 0.1
"""Two readings are compared at so many points each way, and may differ by this share."""


def file_shape(generator: Generator, path: Path, invert: bool | None = None) -> Silhouette:
    """`invert` is None where the author has not said which way round the file is."""
    try:
        # A picture's limit is in pixels, and not in bytes.
        data = read_source(path) if path.suffix.lower() in (".svg", ".txt") else path.read_bytes()
    except ContentError as error:
        raise MazeError(f"in the shape `{path.name}`, {error.faults[0].message}", "shape") from error
    except OSError as error:
        problem = f"the shape `{path.name}` cannot be read ({error.strerror})"
        raise MazeError(f"{problem}; check its name, and that it opens", "shape") from error
    shape = _read_shape(generator, path.name, data, invert)
    if isinstance(shape, str):
        raise MazeError(shape, "shape")
    return shape


def can_read(generator: Generator, path: Path, invert: bool | None) -> bool:
    try:
        file_shape(generator, path, invert)
    except MazeError:
        return False
    return True


@lru_cache(maxsize=32)
def _read_shape(generator: Generator, name: str, data: bytes, invert: bool | None) -> Silhouette | str:
    """The shape, or why there is none. Known by its bytes, as a file can change under a running preview."""
    right = None
    if generator is not GENERATORS[NEWEST]:
        with suppress(MazeError):
            right = GENERATORS[NEWEST].file_shape(name, data, bool(invert))
    try:
        shape = generator.file_shape(name, data, bool(invert))
    except MazeError as error:
        return f"{error}, or write `generator: {NEWEST}`, which reads it as it is" if right else str(error)
    shape = replace(shape, may_simplify=(right or shape).may_simplify)
    if invert is None and (right or shape).looks_inside_out:
        remedy = "write `invert: true` to make its light part the maze, or `invert: false` to keep it"
        return replace(shape, warning=f"the shape `{name}` looks inside out; {remedy}")
    if right and _differ(shape, right):
        remedy = f"write `generator: {NEWEST}`, which gives other mazes, or redraw it in black on white"
        return replace(shape, warning=f"this generator misreads part of the shape `{name}`; {remedy}")
    return shape


def _differ(a: Silhouette, b: Silhouette) -> bool:
    def ink(shape: Silhouette) -> set[tuple[int, int]]:
        step = max(shape.width, shape.height) / SAMPLES
        points = product(range(SAMPLES), repeat=2)
        return {(x, y) for x, y in points if shape.part_at((x + 0.5) * step, (y + 0.5) * step) > 0}

    ours, theirs = ink(a), ink(b)
    return len(ours ^ theirs) > MOST_DIFFERENCE * len(ours | theirs) + SAMPLES
