"""Has Clipper's port to JavaScript cut and grow areas, as its native library has no build for browsers."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from mazebook.draw.geometry.clipper import Operation, Polylines


class ScriptClipper:
    """The `Clipper` of the maker. `static/maker/clipper.js` has a function for each method."""

    def __init__(self, call: Callable[[str, str], str]) -> None:
        """`call` takes a function's name and its arguments as JSON, and returns JSON."""
        self._call = call

    def combine(self, operation: Operation, rings: Polylines, other: Polylines) -> Polylines:
        return self._result_of("combine", operation, rings, other)

    def pieces(self, rings: Polylines) -> Sequence[Polylines]:
        return self._result_of("pieces", rings)

    def lines_within(self, lines: Polylines, rings: Polylines) -> Polylines:
        return self._result_of("linesWithin", lines, rings)

    def offset(self, lines: Polylines, is_closed: bool, by: float, tolerance: float) -> Polylines:
        return self._result_of("offset", lines, is_closed, by, tolerance)

    def _result_of(self, function: str, *arguments: object) -> list[Any]:
        return list(json.loads(self._call(function, json.dumps(arguments))))
