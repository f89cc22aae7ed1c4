"""Reads the SVG that Noto's drawings and mazebook's own are written in, as a list of shapes.

It is not for users' files: it knows paths, circles, ellipses, rectangles, groups, `use`, clips and gradients.
"""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from mazebook.art.paints import Colour, Gradient
from mazebook.art.path_data import (
    IDENTITY,
    Matrix,
    ellipse,
    invert,
    multiply,
    numbers_in,
    parse_path,
    parse_transform,
    transform_run,
)
from mazebook.art.polygons import intersection, wound_for_holes
from mazebook.core import Run

DRAWING_SIDE = 128
"""The side of the square in which the files are drawn."""
INHERITED = ("fill", "stroke", "stroke-width", "fill-rule", "fill-opacity", "stroke-opacity")
"""The attributes that an element takes from the groups round it."""


class Shape(NamedTuple):
    """An area of a drawing, or a line if it has a width."""

    runs: tuple[Run, ...]
    paint: Colour | Gradient
    width: float = 0
    is_shading: bool = False  # It has the class `shade`, and line art leaves it out.


def read_shapes(svg: bytes) -> list[Shape]:
    """Return the shapes of an SVG file from the bottom up, each already transformed and clipped."""
    root = fromstring(svg)
    return list(filter(_is_in_view, _Reader(root).shapes(root, {}, IDENTITY, 1)))


def _is_in_view(shape: Shape) -> bool:
    """Tell whether a shape reaches into the square. The gorilla's file has spare gorillas outside it."""
    return any(
        0 <= step[-2] <= DRAWING_SIDE and 0 <= step[-1] <= DRAWING_SIDE for run in shape.runs for step in run
    )


class _Reader:
    """Reads the elements of one file, which may refer to each other by their ids."""

    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iterfind(".//*[@id]")}

    def shapes(
        self, element: Element, style: dict[str, str], matrix: Matrix, opacity: float
    ) -> Iterator[Shape]:
        """Yield the shapes of an element and of those within it."""
        if _tag(element) in ("defs", "clipPath", "symbol", "linearGradient", "radialGradient"):
            return
        style = style | {key: value for key, value in element.items() if key in INHERITED}
        if transform := element.get("transform"):
            matrix = parse_transform(transform, matrix)
        shapes = self._unclipped(element, style, matrix, opacity * float(element.get("opacity", 1)))
        if clip := element.get("clip-path"):
            shapes = self._clipped(shapes, self._referred_to(clip), matrix)
        is_shading = element.get("class") == "shade"
        yield from (shape._replace(is_shading=True) if is_shading else shape for shape in shapes)

    def _unclipped(
        self, element: Element, style: dict[str, str], matrix: Matrix, opacity: float
    ) -> Iterator[Shape]:
        children = list(element)
        if _tag(element) == "use":
            used = self._referred_to(element.attrib["href"])
            left, top = numbers_in(used.get("viewBox", "0 0"))[:2]
            x, y = _numbers(element, "x", "y")
            matrix = multiply(matrix, (1, 0, 0, 1, x - left, y - top))
            children = list(used) if _tag(used) == "symbol" else [used]
        for child in children:
            yield from self.shapes(child, style, matrix, opacity)
        runs = tuple(transform_run(run, matrix) for run in _outline(element))
        if not runs:
            return
        if (fill := style.get("fill", "black")) != "none":
            paint = self._paint(fill, matrix, opacity * float(style.get("fill-opacity", 1)))
            yield Shape(wound_for_holes(runs) if style.get("fill-rule") == "evenodd" else runs, paint)
        zoom = sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))
        width = float(style.get("stroke-width", 1)) * zoom
        if (stroke := style.get("stroke", "none")) != "none" and width:
            yield Shape(
                runs, self._paint(stroke, matrix, opacity * float(style.get("stroke-opacity", 1))), width
            )

    def _clipped(self, shapes: Iterator[Shape], clip: Element, matrix: Matrix) -> Iterator[Shape]:
        """Yield what lies of the areas within the clip. Lines are left whole."""
        outline = clip[0]
        matrix = parse_transform(outline.get("transform", ""), matrix)
        while _tag(outline) == "use":
            outline = self._referred_to(outline.attrib["href"])
            matrix = parse_transform(outline.get("transform", ""), matrix)
        window = [transform_run(run, matrix) for run in _outline(outline)]
        for shape in shapes:
            if runs := shape.runs if shape.width else intersection(shape.runs, window):
                yield shape._replace(runs=runs)

    def _paint(self, text: str, matrix: Matrix, opacity: float) -> Colour | Gradient:
        if not text.startswith("url"):
            return Colour.parse(text, opacity)
        element = self._referred_to(text)
        if "href" in element.attrib:  # It takes its stops, and what else it lacks, from another gradient.
            model = self._referred_to(element.attrib.pop("href"))
            # The package has dropped each transform that does nothing, so none may be inherited.
            element.attrib = model.attrib | {"gradientTransform": ""} | element.attrib
            element.extend(model)
        stops = tuple(
            (
                float(stop.get("offset", 0)),
                Colour.parse(stop.get("stop-color", "black"), opacity * float(stop.get("stop-opacity", 1))),
            )
            for stop in element
        )
        is_radial = _tag(element) == "radialGradient"
        if is_radial:
            x, y, across, down = *_numbers(element, "cx", "cy", "r"), 0.0
        else:
            x, y, end_x, end_y = _numbers(element, "x1", "y1", "x2", "y2")
            across, down = end_x - x, end_y - y
        matrix = parse_transform(element.get("gradientTransform", ""), matrix)
        return Gradient(is_radial, invert(multiply(matrix, (across, down, -down, across, x, y))), stops)

    def _referred_to(self, reference: str) -> Element:
        return self._by_id[reference.partition("#")[2].removesuffix(")")]


def _outline(element: Element) -> list[Run]:
    """Return the runs that an element draws by itself."""
    match _tag(element):
        case "path":
            return parse_path(element.attrib["d"])
        case "circle":
            return [ellipse(*_numbers(element, "cx", "cy", "r", "r"))]
        case "ellipse":
            return [ellipse(*_numbers(element, "cx", "cy", "rx", "ry"))]
        case "rect":
            x, y, width, height, radius = _numbers(element, "x", "y", "width", "height", "rx")
            across, down, arc = width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
            return parse_path(
                f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
                f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}z"
            )
    return []


def _numbers(element: Element, *names: str) -> list[float]:
    return [float(element.get(name, 0)) for name in names]


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]
