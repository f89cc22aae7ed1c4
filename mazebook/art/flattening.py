"""Turns a drawing's gradients and see-through shapes into flat, opaque colours, as a press needs them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil

from mazebook.art.masks import Mask, mask_of, sample_points, without
from mazebook.art.paints import PAPER, Colour, Gradient
from mazebook.art.path_data import ellipse, invert, transform_run
from mazebook.art.polygons import intersection
from mazebook.art.svg_reader import Shape
from mazebook.core import Run

BAND_DIFFERENCE = 16
"""A gradient gets a band for each such step of red, green or blue."""
MOST_BANDS = 5
LEAST_BANDED_PIXELS = 1500
"""A smaller shape takes one colour."""
FADING_BANDS = 3
OPAQUE = 0.97
FAINTEST_OPACITY = 0.08
LEAST_SEEN_DIFFERENCE = 12
LEAST_SEEN_PIXELS = 10
FAR = 500
"""A distance in a gradient's own space that lies beyond any drawing."""


@dataclass
class Layer:
    """A shape of one colour."""

    runs: tuple[Run, ...]
    colour: Colour
    width: float = 0

    @cached_property
    def mask(self) -> Mask:
        return mask_of(self.runs, self.width)


def flatten(shapes: list[Shape]) -> list[Layer]:
    """Return opaque layers that look like the shapes when they are painted in order."""
    layers: list[Layer] = []
    for shape in shapes:
        for layer in _bands(shape):
            layers += [layer] if layer.colour.opacity > OPAQUE else _blended(layer, layers)
    return layers


def in_one_colour(shape: Shape) -> Layer:
    """Return the shape in its average colour, which may be see-through."""
    if isinstance(shape.paint, Colour):
        return Layer(shape.runs, shape.paint, shape.width)
    layer = Layer(shape.runs, PAPER, shape.width)
    layer.colour = _average(shape.paint, _offsets(shape.paint, layer))
    return layer


def _bands(shape: Shape) -> Iterator[Layer]:
    """Yield the shape in one colour, or in a few bands where its gradient would be missed."""
    gradient = shape.paint
    if not isinstance(gradient, Gradient) or shape.width:
        yield in_one_colour(shape)
        return
    whole = Layer(shape.runs, PAPER)
    offsets = _offsets(gradient, whole)
    colours = [gradient.colour_at(offset) for offset in offsets]
    opacities = [colour.opacity for colour in colours]
    is_large = whole.mask.bit_count() > LEAST_BANDED_PIXELS
    count = min(MOST_BANDS, ceil(max(map(colours[0].difference, colours)) / BAND_DIFFERENCE))
    if min(opacities) < max(opacities) / 2:
        rising = offsets if opacities[0] <= opacities[-1] else offsets[::-1]
        yield from _fading_bands(whole, gradient, rising, FADING_BANDS if is_large else 1)
    elif is_large and count > 1 and min(opacities) > OPAQUE:
        start, end = max(offsets[0], gradient.stops[0][0]), min(offsets[-1], gradient.stops[-1][0])
        step = (end - start) / count
        whole.colour = gradient.colour_at(end - step / 2)
        yield whole
        for edge in (end - band * step for band in range(1, count)):
            window = _beyond(gradient, edge, is_rising=False)
            yield Layer(intersection(shape.runs, window), gradient.colour_at(edge - step / 2))
    else:
        whole.colour = _average(gradient, offsets)
        yield whole


def _fading_bands(whole: Layer, gradient: Gradient, offsets: list[float], count: int) -> Iterator[Layer]:
    """Yield a glow or a shadow as see-through bands, one upon another. Its faintest offset is first."""
    opacities = [gradient.colour_at(offset).opacity for offset in offsets]
    strongest = max(opacities)
    count = min(count, ceil(strongest / (2 * FAINTEST_OPACITY)))
    levels = [strongest * (band + 0.5) / count for band in range(count)]
    firsts = sorted({next(n for n, opacity in enumerate(opacities) if opacity >= level) for level in levels})
    laid = 0.0
    for first, last in pairwise([*firsts, len(offsets)]):
        colour = _average(gradient, offsets[first:last])
        added = (colour.opacity - laid) / (1 - laid)
        if added > FAINTEST_OPACITY:
            edge = (offsets[first - 1] + offsets[first]) / 2
            window = _beyond(gradient, edge, is_rising=offsets[0] < offsets[-1])
            yield Layer(
                intersection(whole.runs, window) if first else whole.runs, colour._replace(opacity=added)
            )
            laid = min(colour.opacity, OPAQUE)


def _offsets(gradient: Gradient, layer: Layer) -> list[float]:
    """Return in order the gradient's offsets at points that are spread over the layer."""
    points = [*sample_points(layer.mask)] or [(layer.runs[0][0][0], layer.runs[0][0][1])]
    return sorted(map(gradient.offset_at, points))


def _average(gradient: Gradient, offsets: list[float]) -> Colour:
    colours = [gradient.colour_at(offset) for offset in offsets[len(offsets) // 16 :: len(offsets) // 8 + 1]]
    average = colours[0]
    for count, colour in enumerate(colours[1:], 2):
        average = average.towards(colour, 1 / count)
    return average


def _beyond(gradient: Gradient, offset: float, is_rising: bool) -> list[Run]:
    """Return the outlines of the area where the gradient's offset is above this one, or else below it."""
    if gradient.is_radial:
        around: Run = ((-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR), (-FAR, -FAR))
        runs = [ellipse(0, 0, offset, offset), *([around] if is_rising else [])]
    else:
        far = FAR if is_rising else -FAR
        runs = [((offset, -FAR), (far, -FAR), (far, FAR), (offset, FAR), (offset, -FAR))]
    return [transform_run(run, invert(gradient.to_own_space)) for run in runs]


def _blended(layer: Layer, below: list[Layer]) -> list[Layer]:
    """Return opaque layers for a see-through one: itself over what it mostly covers, then the exceptions."""
    if layer.colour.opacity < FAINTEST_OPACITY or not layer.runs:
        return []
    left = layer.mask
    seen: list[tuple[int, Layer]] = []
    for other in reversed(below):
        if not left:
            break
        if shared := left & other.mask:
            seen.append((shared.bit_count(), other))
            left = without(left, shared)
    most, commonest = max(seen, key=lambda entry: entry[0], default=(0, layer))
    is_on_paper = left.bit_count() >= most
    ground = PAPER if is_on_paper else commonest.colour
    if layer.width:
        return [Layer(layer.runs, layer.colour.over(ground), layer.width)]
    parts = [other for pixels, other in reversed(seen) if pixels >= LEAST_SEEN_PIXELS or other is commonest]
    if parts and left.bit_count() < layer.mask.bit_count() / 10:
        ground = parts.pop(0).colour
    else:
        ground = PAPER if parts or is_on_paper else ground
    layers = [Layer(layer.runs, layer.colour.over(ground))]
    layers[0].mask = layer.mask
    for other in parts:
        colour = layer.colour.over(other.colour)
        if len(layers) > 1 or colour.difference(layers[0].colour) > LEAST_SEEN_DIFFERENCE:
            runs = other.runs if other.width else intersection(layer.runs, other.runs)
            layers.append(Layer(runs, colour, other.width))
            layers[-1].mask = layer.mask & other.mask
    return layers
