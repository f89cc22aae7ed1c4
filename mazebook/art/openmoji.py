"""Reads OpenMoji's drawings, and adds eyes to the animals that have none.

Generator 2 cuts shapes from what this gives, and round the eyes, so its numbers must not change.
"""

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

from mazebook.art.emoji_names import AS_PICTURE, file_of
from mazebook.art.picture_path import BLACK, PICTURE_SIDE, WHITE, PicturePath, is_dark
from mazebook.core import Box, Point, Run, Step, encloses, flatten_run, place_run, signed_area

LEAST_EXTENT = 48
"""A drawing smaller than this, in OpenMoji's square of 72, does not fill ours: its lines would be clumsy."""
FLAG = re.compile("[\U0001f1e6-\U0001f1ff]|\U0001f3f4.")
FLAG_LINE_WIDTH = 12
"""A flag has no lines but its frame, so line art draws round its colours with a line this wide."""
INHERITED = ("fill", "stroke", "stroke-width", "fill-rule", "opacity", "fill-opacity", "stroke-opacity")
"""The attributes that an SVG element takes from the groups round it."""
EYES = {
    "🦖": [(790, 150, 50)],
    "🦕": [(900, 168, 32)],
    "🐢": [(110, 258, 34)],
    "🐳": [(310, 530, 38)],
    "🐖": [(130, 560, 30)],
    "🦣": [(275, 315, 28)],
    "🐄": [(125, 345, 22)],
    "🐓": [(200, 190, 26)],
    "🦆": [(315, 110, 34)],
    "🐇": [(150, 375, 30)],
    "🐘": [(205, 320, 28)],
    "🐅": [(95, 348, 20)],
    "🐬": [(285, 240, 30)],
    "🐠": [(780, 465, 34)],
    "🐙": [(425, 300, 48), (575, 300, 48)],
    "🦢": [(290, 85, 26)],
    "🦇": [(468, 425, 24), (532, 425, 24)],
    "🐋": [(365, 220, 34)],
    "🐟": [(800, 445, 42)],
    "🐡": [(210, 415, 44)],
    "🦈": [(825, 510, 18)],
    "🐑": [(125, 220, 24)],
    "🐎": [(125, 200, 20)],
    "🐊": [(790, 575, 18)],
    "🦏": [(185, 485, 20)],
    "🦛": [(865, 530, 20)],
    "🐈": [(82, 403, 20)],
    "🐕": [(150, 208, 24)],
    "🦜": [(430, 115, 24)],
    "🐁": [(213, 372, 30)],
    "🐿": [(190, 328, 30)],
    "🦔": [(140, 598, 20)],
    "🐪": [(130, 270, 18)],
    "🦒": [(220, 120, 18)],
    "🐧": [(595, 85, 26)],
    "🐐": [(120, 178, 20)],
    "🐂": [(150, 355, 20)],
    "🦭": [(420, 100, 28)],
}
"""The x, the y and the radius of each eye that is added to an animal with none, within `PICTURE_SIDE`."""
PUPIL_SHARE = 0.7
CIRCLE: Run = (
    (1, 0),
    (1, 0.55, 0.55, 1, 0, 1),
    (-0.55, 1, -1, 0.55, -1, 0),
    (-1, -0.55, -0.55, -1, 0, -1),
    (0.55, -1, 1, -0.55, 1, 0),
)


@cache
def read_emoji(emoji: str, line_art: bool) -> tuple[PicturePath, ...]:
    """Return the emoji's paths, centred in the square of `PICTURE_SIDE` and enlarged to fill it."""
    # OpenMoji keeps a drawing's lines in groups of their own, apart from its colours.
    found = [
        (path, group.get("id", "").startswith("line"))
        for group in ElementTree.parse(file_of(emoji)).getroot()
        for path in _read_element(group, {}, Identity)
    ]
    box = Box.holding(
        Box.around(flatten_run(run)).grown(path.width / 2) for path, _ in found for run in path.runs
    )
    scale = PICTURE_SIDE / max(box.width, box.height, LEAST_EXTENT)
    x, y = box.at(0.5, 0.5)
    origin = PICTURE_SIDE / 2 - x * scale, PICTURE_SIDE / 2 - y * scale
    paths = []
    for path, is_line in found:
        scaled = path._replace(
            runs=tuple(_place_whole(run, scale, origin) for run in path.runs), width=round(path.width * scale)
        )
        paths.append(_as_line_art(scaled, is_line, is_flag=bool(FLAG.match(emoji))) if line_art else scaled)
    return (*paths, *_eyes_for(emoji))


def _as_line_art(path: PicturePath, is_line: bool, is_flag: bool) -> PicturePath:
    """Return the path in black and white. Colour turns white and is kept, as it hides the lines behind it."""
    if is_flag and not is_line:
        return PicturePath(path.runs, path.fill and WHITE, BLACK, FLAG_LINE_WIDTH)
    return path._replace(
        fill=path.fill and (BLACK if is_line and is_dark(path.fill) else WHITE),
        stroke=path.stroke and (BLACK if is_line and is_dark(path.stroke) else WHITE),
    )


def _read_element(
    element: ElementTree.Element, inherited: dict[str, str], transform: Transform
) -> Iterator[PicturePath]:
    """Yield the paths of an SVG element and of all the elements within it."""
    has_no_width = element.tag.endswith("rect") and "width" not in element.attrib
    if element.get("display") == "none" or element.tag.endswith("defs") or has_no_width:
        return
    style = inherited | {key: element.attrib[key] for key in INHERITED if key in element.attrib}
    transform = _apply_transforms(transform, element.attrib.pop("transform", ""))
    for child in element:
        yield from _read_element(child, style, transform)
    builder = PathBuilder()
    if element.tag.endswith("}g") or not builder.add_path_from_element(element):
        return
    pen = _RunPen()
    for path_data in builder.paths:
        parse_path(path_data, TransformPen(pen, transform))
    runs = tuple(tuple(run) for run in pen.runs if len(run) > 1)
    fill = None if element.tag.endswith("}line") else _read_colour(style, "fill", BLACK)
    zoom = sqrt(abs(transform.xx * transform.yy - transform.xy * transform.yx))
    width = float(style.get("stroke-width", "1").removesuffix("px")) * zoom
    stroke = _read_colour(style, "stroke", "none") if width else None
    if runs and (fill or stroke):
        runs = _to_non_zero_rule(runs) if style.get("fill-rule") == "evenodd" else runs
        yield PicturePath(runs, fill, stroke, width if stroke else 0)


def _read_colour(style: dict[str, str], key: str, default: str) -> str | None:
    """Return a colour as `#rrggbb`. Printers take no transparency, so a faint one is left out."""
    colour = style.get(key, default).lower()
    if colour == "none" or float(style.get("opacity", 1)) * float(style.get(f"{key}-opacity", 1)) < 0.6:
        return None
    return colour if len(colour) == 7 else re.sub(r"(\w)", r"\1\1", colour)


def _apply_transforms(transform: Transform, attribute: str) -> Transform:
    """Return the transform, followed by each step of an SVG `transform` attribute."""
    for name, numbers in re.findall(r"(\w+)\((.*?)\)", attribute):
        match name, [float(number) for number in re.findall(r"-?\d*\.?\d+(?:e[-+]?\d+)?", numbers)]:
            case "rotate", [angle, *centre]:
                x, y = centre or (0, 0)
                transform = transform.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                transform = transform.skew(radians(angle))
            case "matrix", values:
                transform = transform.transform(values)
            case _, values:
                transform = transform.scale(*values) if name == "scale" else transform.translate(*values)
    return transform


def _to_non_zero_rule(runs: tuple[Run, ...]) -> tuple[Run, ...]:
    """Wind each run against the one round it, so that the non-zero rule leaves the holes of even-odd."""
    rings = [list(flatten_run(run)) for run in runs]
    depths = [sum(encloses(other, ring[0]) for other in rings if other is not ring) for ring in rings]
    return tuple(
        run if (signed_area(ring) > 0) == (depth % 2 == 0) else tuple(flatten_run(run, 6))[::-1]
        for run, ring, depth in zip(runs, rings, depths)
    )


class _RunPen(BasePen):  # type: ignore[misc]
    """A fontTools pen that collects what is drawn with it as runs."""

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
        run = self.runs[-1]
        if run[-1][-2:] != run[0]:
            run.append(run[0])


def _eyes_for(emoji: str) -> Iterator[PicturePath]:
    """Yield the paths of the emoji's eyes, if it needs any: a pupil on white, which shows on a dark coat."""
    for x, y, radius in EYES.get(emoji.removesuffix(AS_PICTURE), ()):
        for colour, size in ((WHITE, radius), (BLACK, PUPIL_SHARE * radius)):
            yield PicturePath((_place_whole(CIRCLE, size, (x, y)),), colour, None, 0)


def _place_whole(run: Run, scale: float, origin: Point) -> Run:
    """Return the run scaled and moved, with its numbers rounded to whole ones."""
    return tuple(tuple(map(round, step)) for step in place_run(run, scale, origin))
