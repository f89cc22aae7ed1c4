"""Maze books, classroom handouts and a playable website from Markdown files.

What is named here is the public API. The modules below are not, and may change.
"""

from mazebook.api import build, generate, to_json, to_pdf, to_png, to_svg, to_text
from mazebook.core.errors import MazeError
from mazebook.core.maze import Distances, Maze
from mazebook.faults import ContentError
from mazebook.pipeline.report import Report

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
