"""Has WeasyPrint raise any smaller type to a least size, as browsers can. CSS has no way to ask for that."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from mazebook.system import libraries

_LEAST_PIXELS = ContextVar("least_pixels", default=0.0)


@contextmanager
def least_type(pixels: float) -> Iterator[None]:
    """Meanwhile, raise every smaller font size to `pixels`.

    Styles are computed when they are first needed, so this must last until the PDF is written.
    """
    _wrap_font_size()
    token = _LEAST_PIXELS.set(pixels)
    try:
        yield
    finally:
        _LEAST_PIXELS.reset(token)


@cache
def _wrap_font_size() -> None:
    """Replace the function with which WeasyPrint computes `font-size`, once in each process."""
    computers = libraries.weasyprint().css.computed_values.COMPUTER_FUNCTIONS
    original = computers["font_size"]

    def font_size(*declaration: Any) -> Any:
        size = original(*declaration)
        # A size of 0 hides its text, and a formula comes back here once it is solved.
        return max(size, _LEAST_PIXELS.get()) if size and isinstance(size, int | float) else size

    computers["font_size"] = font_size
