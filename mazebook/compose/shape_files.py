"""Reads a shape's file with a given generator, and warns if that generator seems to misread it."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import product
from pathlib import Path

from mazebook.core import MazeError
from mazebook.faults import ContentError
from mazebook.generators import GENERATORS
from mazebook.generators.generator import Generator
from mazebook.generators.silhouette import Silhouette
from mazebook.readers.files import read_limited_bytes

NEWEST = max(GENERATORS)
SAMPLES_PER_SIDE = 40
"""Two readings of a file are compared on a square grid with so many points to a side."""
MAX_DIFFERING_SHARE = 0.1


def file_shape(generator: Generator, path: Path, invert: bool | None = None) -> Silhouette:
    """Return the shape in a file, or raise `MazeError`. `invert` is None if the author did not state it."""
    try:
        # A picture's limit is in pixels, and not in bytes.
        data = read_limited_bytes(path) if path.suffix.lower() in (".svg", ".txt") else path.read_bytes()
    except ContentError as error:
        raise MazeError(f"in the shape `{path.name}`, {error.faults[0].message}", "shape") from error
    except OSError as error:
        raise MazeError(
            f"the shape `{path.name}` cannot be read ({error.strerror}); check its name, and that it opens",
            "shape",
        ) from error
    shape = _read_shape(generator, path.name, data, invert)
    if isinstance(shape, str):
        raise MazeError(shape, "shape")
    return replace(shape, file=path) if shape.picture else shape


def can_read(generator: Generator, path: Path, invert: bool | None) -> bool:
    """Return whether a generator can make a shape of a file."""
    try:
        file_shape(generator, path, invert)
    except MazeError:
        return False
    return True


@lru_cache(maxsize=32)
def _read_shape(generator: Generator, name: str, data: bytes, invert: bool | None) -> Silhouette | str:
    """Return the shape, or else a message that says why there is none, as an exception is not cached.

    The cache goes by the file's bytes, as a file can change under a running preview.
    """
    reference = None  # The newest generator's reading, which is taken to be the right one.
    if generator is not GENERATORS[NEWEST]:
        with suppress(MazeError):
            reference = GENERATORS[NEWEST].file_shape(name, data, bool(invert))
    try:
        shape = generator.file_shape(name, data, bool(invert))
    except MazeError as error:
        return (
            f"{error}, or write `generator: {NEWEST}`, which reads it as it is" if reference else str(error)
        )
    # An old generator cannot simplify, but its error can then say that the newest one would.
    shape = replace(shape, may_simplify=(reference or shape).may_simplify)
    if invert is None and (reference or shape).looks_inside_out:
        return replace(
            shape,
            warning=(
                f"the shape `{name}` looks inside out; "
                "write `invert: true` to make its light part the maze, or `invert: false` to keep it"
            ),
        )
    if reference and _differ(shape, reference):
        return replace(
            shape,
            warning=(
                f"this generator misreads part of the shape `{name}`; "
                f"write `generator: {NEWEST}`, which gives other mazes, or redraw it in black on white"
            ),
        )
    return shape


def _differ(a: Silhouette, b: Silhouette) -> bool:
    """Return whether two readings of one file cover clearly different areas."""

    def ink(shape: Silhouette) -> set[tuple[int, int]]:
        step = max(shape.width, shape.height) / SAMPLES_PER_SIDE
        return {
            (x, y)
            for x, y in product(range(SAMPLES_PER_SIDE), repeat=2)
            if shape.part_at((x + 0.5) * step, (y + 0.5) * step) > 0
        }

    ours, theirs = ink(a), ink(b)
    return len(ours ^ theirs) > MAX_DIFFERING_SHARE * len(ours | theirs) + SAMPLES_PER_SIDE
