"""Sets the limits on what a picture may cost, and defines the error for one that cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mazebook.faults import Where, refusal

MAX_PIXELS = 100_000_000
MAX_PARTS = 50_000
"""An SVG may have this many elements, counting each copy. A filter or a long path counts as several."""
MAX_SECONDS = 20
"""Drawing an SVG may take this long. It is the last resort, for a cost that counting does not foresee."""


class PictureError(Exception):
    """A picture cannot be used. The message is to follow the file's name: `is damaged; save it again`."""


@contextmanager
def refusing_bad_picture(file: Path) -> Iterator[None]:
    """Turn a failure to read the picture into a fault that names its file."""
    try:
        yield
    except (PictureError, OSError) as error:
        problem = error if isinstance(error, PictureError) else "cannot be read; check that it opens"
        raise refusal(Where(file), f"the picture {problem}") from error
