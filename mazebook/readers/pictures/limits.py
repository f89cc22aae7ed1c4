"""What a picture may cost, and the error for one that cannot be used."""

MAX_PIXELS = 100_000_000
MAX_PARTS = 50_000
"""In an SVG, counting each copy. A step of a filter counts as many, and so does a long path."""
MAX_SECONDS = 20
"""For drawing an SVG: the last resort, for a cost that counting does not foresee."""


class PictureError(Exception):
    """Its message follows the file's name: `is damaged; save it again`."""


def too_many_parts() -> PictureError:
    return PictureError(f"is over the limit of {MAX_PARTS:,} parts, counting copies; save it as PNG")
