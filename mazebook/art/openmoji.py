"""Reads OpenMoji's drawings. Generator 2 cuts shapes from what this gives, so its numbers must not change."""

import re
from collections.abc import Iterator
from functools import cache
from math import radians, sqrt
from xml.etree import ElementTree

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from mazebook.art.emoji_names import file_of
from mazebook.art.eyes import eyes_for
from mazebook.art.outline import BLACK, SIDE, WHITE, Outline, is_dark
from mazebook.core.geometry import Box, Point, Run, Step, area, flattened, placed

LEAST_EXTENT = 48
"""Of OpenMoji's square of 72. A smaller drawing would have clumsy lines if it filled ours."""
FLAG, FLAG_LINE = re.compile("[\U0001f1e6-\U0001f1ff]|\U0001f3f4."), 12
"""A flag has no lines but its frame, so line art draws round its colours."""
INHERITED = ("fill", "stroke", "stroke-width", "fill-rule", "opacity", "fill-opacity", "stroke-opacity")


@cache
def read_emoji(emoji: str, line_art: bool) -> tuple[Outline, ...]:
    layers = [
        (group.get("id", "").startswith("line"), outline)
        for group in ElementTree.parse(file_of(emoji)).getroot()
        for outline in _outlines(group, {}, Identity)
    ]
    box = Box.around(
        corner
        for _, outline in layers
        for run in outline.runs
        for corner in Box.around(flattened(run)).grown(outline.width / 2).corners
    )
    scale, (x, y) = SIDE / max(box.width, box.height, LEAST_EXTENT), box.at(0.5, 0.5)
    origin = SIDE / 2 - x * scale, SIDE / 2 - y * scale
    outlines = []
    for is_line, (runs, fill, stroke, width) in layers:
        runs = tuple(tuple(tuple(map(round, step)) for step in placed(run, scale, origin)) for run in runs)
        outline = Outline(runs, fill, stroke, round(width * scale))
        outlines.append(_uncoloured(outline, is_line, bool(FLAG.match(emoji))) if line_art else outline)
    return (*outlines, *eyes_for(emoji))


def _uncoloured(outline: Outline, is_line: bool, is_flag: bool) -> Outline:
    """Colour turns white and is not left out, since it hides the lines that lie behind it."""
    if is_flag and not is_line:
        return Outline(outline.runs, outline.fill and WHITE, BLACK, FLAG_LINE)
    fill, stroke = (colour and (BLACK if is_line and is_dark(colour) else WHITE) for colour in outline[1:3])
    return outline._replace(fill=fill, stroke=stroke)


def _outlines(element: ElementTree.Element, inherited: dict[str, str], to: Transform) -> Iterator[Outline]:
    has_no_width = element.tag.endswith("rect") and "width" not in element.attrib
    if element.get("display") == "none" or element.tag.endswith("defs") or has_no_width:
        return
    style = inherited | {key: element.attrib[key] for key in INHERITED if key in element.attrib}
    to = _transformed(to, element.attrib.pop("transform", ""))
    for child in element:
        yield from _outlines(child, style, to)
    builder, pen = PathBuilder(), _RunPen()
    if element.tag.endswith("}g") or not builder.add_path_from_element(element):
        return
    for path in builder.paths:
        parse_path(path, TransformPen(pen, to))
    runs = tuple(tuple(run) for run in pen.runs if len(run) > 1)
    fill = None if element.tag.endswith("}line") else _paint(style, "fill", BLACK)
    width = float(style.get("stroke-width", "1").removesuffix("px")) * sqrt(
        abs(to.xx * to.yy - to.xy * to.yx)
    )
    stroke = _paint(style, "stroke", "none") if width else None
    if runs and (fill or stroke):
        runs = _wound_by_depth(runs) if style.get("fill-rule") == "evenodd" else runs
        yield Outline(runs, fill, stroke, width if stroke else 0)


def _paint(style: dict[str, str], key: str, default: str) -> str | None:
    """Printers take no transparency, so a faint shade is left out and a strong one is solid."""
    colour = style.get(key, default).lower()
    if colour == "none" or float(style.get("opacity", 1)) * float(style.get(f"{key}-opacity", 1)) < 0.6:
        return None
    return colour if len(colour) == 7 else re.sub(r"(\w)", r"\1\1", colour)


def _transformed(to: Transform, steps: str) -> Transform:
    for name, numbers in re.findall(r"(\w+)\((.*?)\)", steps):
        match name, [float(number) for number in re.findall(r"-?\d*\.?\d+(?:e[-+]?\d+)?", numbers)]:
            case "rotate", [angle, *centre]:
                x, y = centre or (0, 0)
                to = to.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                to = to.skew(radians(angle))
            case "matrix", values:
                to = to.transform(values)
            case _, values:
                to = to.scale(*values) if name == "scale" else to.translate(*values)
    return to


def _wound_by_depth(runs: tuple[Run, ...]) -> tuple[Run, ...]:
    """Each against the one round it, so that the non-zero rule leaves the holes that even-odd does."""
    rings = [list(flattened(run)) for run in runs]
    depths = [sum(_holds(other, ring[0]) for other in rings if other is not ring) for ring in rings]
    return tuple(
        run if (area(ring) > 0) == (depth % 2 == 0) else tuple(flattened(run, 6))[::-1]
        for run, ring, depth in zip(runs, rings, depths)
    )


def _holds(ring: list[Point], point: Point) -> bool:
    x, y = point
    sides = zip(ring, [*ring[1:], ring[0]])
    crossings = (
        ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides if (ay > y) != (by > y)
    )
    return sum(crossing > x for crossing in crossings) % 2 == 1


class _RunPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[list[Step]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.runs.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.runs[-1].append(point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.runs[-1].append((*first, *second, *end))

    def _closePath(self) -> None:  # noqa: N802
        if (run := self.runs[-1])[-1][-2:] != run[0]:
            run.append(run[0])
