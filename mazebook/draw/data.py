"""A maze as JSON, for other programs."""

import json

from mazebook.core.layout import Layout
from mazebook.draw.ends import frame_of
from mazebook.draw.style import Style
from mazebook.draw.svg import on_canvas

FORMAT = 1


def maze_json(layout: Layout, style: Style) -> str:
    """The style decides the frame, and with it the SVG's coordinates."""
    grid, (left, top) = layout.grid, on_canvas((0, 0), frame_of(layout, style))
    cells: list[dict[str, object]] = [
        {"at": address, "centre": (x + left, y + top)}
        for address, (x, y) in zip(grid.addresses, grid.centres)
    ]
    for key, values in (("cost", layout.costs), ("label", layout.labels)):
        for cell, value in values.items():
            cells[cell][key] = value
    data = {
        "format": FORMAT,
        "cells": cells,
        "passages": sorted((a, b) if a < b else (b, a) for a, b in layout.passages),
        "start": layout.start,
        "finish": layout.finish,
        "solution": layout.solution,
    }
    return json.dumps(data, separators=(",", ":"), check_circular=False) + "\n"
