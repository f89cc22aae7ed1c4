"""Maze books, classroom handouts and a playable website from Markdown files.

What is named here is the public API. The modules below are not, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mazebook.api import (
        ContentError,
        Distances,
        Maze,
        MazeError,
        Report,
        build,
        generate,
        to_json,
        to_pdf,
        to_png,
        to_svg,
        to_text,
    )

__version__ = "2.0.0"
__all__ = [
    "ContentError",
    "Distances",
    "Maze",
    "MazeError",
    "Report",
    "build",
    "generate",
    "to_json",
    "to_pdf",
    "to_png",
    "to_svg",
    "to_text",
]


def __getattr__(name: str) -> object:
    """Load the API on first use. The command and its workers import this package too, and never use it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("mazebook.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
