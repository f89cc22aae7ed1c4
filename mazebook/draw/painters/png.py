"""Paints a drawing as PNG, by way of its SVG. This is the only painter that needs Cairo."""

from mazebook.draw.drawing import WHITE
from mazebook.system import libraries


def paint_png(svg: str, zoom: float = 1) -> bytes:
    """Return an SVG as a PNG file on white, at `zoom` times the size that the SVG asks for."""
    return bytes(libraries.cairosvg().svg2png(bytestring=svg.encode(), scale=zoom, background_color=WHITE))
