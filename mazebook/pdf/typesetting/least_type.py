"""Has WeasyPrint raise any smaller type to a least size, as browsers can. CSS has no way to ask for that."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from mazebook.system import libraries

_least = ContextVar("least", default=0.0)


@contextmanager
def least_type(pixels: float) -> Iterator[None]:
    """Styles are computed when they are first needed, so this must last until the PDF is written."""
    _install()
    token = _least.set(pixels)
    try:
        yield
    finally:
        _least.reset(token)


@cache
def _install() -> None:
    computers = libraries.weasyprint().css.computed_values.COMPUTER_FUNCTIONS
    asked_for = computers["font_size"]

    def font_size(*declaration: Any) -> Any:
        size = asked_for(*declaration)
        # A size of 0 hides its text, and a formula comes back here once it is solved.
        return max(size, _least.get()) if size and isinstance(size, int | float) else size

    computers["font_size"] = font_size
