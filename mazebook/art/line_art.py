"""Turns a drawing into line art to colour in."""

from mazebook.art.flattening import Layer, in_one_colour
from mazebook.art.paints import PAPER, Colour
from mazebook.art.svg_reader import Shape

INK = Colour(0, 0, 0)


def to_line_art(shapes: list[Shape], line_width: float) -> list[Layer]:
    """Return black and white layers that show the drawing with lines of this width."""
    layers = []
    for layer in map(in_one_colour, shapes):
        if layer.colour.opacity > 0.6:
            if not layer.width:
                layers.append(Layer(layer.runs, INK if layer.colour.lightness < 60 else PAPER))
            layers.append(Layer(layer.runs, INK, line_width))
    return layers
