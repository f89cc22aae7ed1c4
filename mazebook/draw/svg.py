"""Paints a drawing as SVG, and through that as PNG."""

from base64 import b64encode
from functools import lru_cache
from html import escape

from mazebook.core.geometry import Box, Point, Run
from mazebook.draw.drawing import WHITE, Drawing, Fill, Label, Mark, Picture, Stroke
from mazebook.draw.images import PICTURE_PIXELS, encoded, end_picture
from mazebook.draw.lettering import EM, Lettering, lettering_for
from mazebook.system import libraries

PIXELS_PER_UNIT = 0.24
LEAST_PIXELS, MOST_PIXELS = 320, 6000
PADDING = 0.012
"""White space round the frame, as a share of its longer side."""


def canvas_of(frame: Box) -> Box:
    return frame.grown(round(PADDING * max(frame.width, frame.height)))


def on_canvas(point: Point, frame: Box) -> Point:
    """A point of the grid in the SVG's own coordinates, which start at (0, 0)."""
    canvas = canvas_of(frame)
    return round(point[0] - canvas.left), round(point[1] - canvas.top)


def pixel_size(frame: Box) -> tuple[int, int]:
    canvas = canvas_of(frame)
    longer = max(canvas.width, canvas.height)
    zoom = min(max(PIXELS_PER_UNIT * longer, LEAST_PIXELS), MOST_PIXELS) / longer
    return max(1, round(canvas.width * zoom)), max(1, round(canvas.height * zoom))


def paint_svg(drawing: Drawing, title: str = "") -> str:
    canvas, (width, height) = canvas_of(drawing.frame), pixel_size(drawing.frame)
    extent = f'width="{canvas.width:.0f}" height="{canvas.height:.0f}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" '
        f'width="{width}" height="{height}" viewBox="0 0 {canvas.width:.0f} {canvas.height:.0f}">',
        *([f"<title>{escape(title)}</title>"] if title else []),
        f'<rect {extent} fill="{WHITE}"/>',
        f'<g transform="translate({-canvas.left:.0f} {-canvas.top:.0f})" stroke-linejoin="round">',
        svg_elements(drawing),
        "</g>\n</svg>\n",
    ]
    return "\n".join(lines)


def svg_elements(drawing: Drawing) -> str:
    """The drawing in the grid's coordinates, for a place inside another SVG."""
    labels = (mark for marks in drawing.layers.values() for mark in marks if isinstance(mark, Label))
    used = {(lettering_for(label), character) for label in labels for character in label.text}
    glyphs = "".join(sorted(f'<path id="{_glyph_id(font, c)}" d="{font.outline(c)}"/>' for font, c in used))
    layers = {name: "\n".join(map(_element, marks)) for name, marks in drawing.layers.items() if marks}
    groups = (f'<g class="{name}">\n{elements}\n</g>' for name, elements in layers.items())
    return "\n".join([f"<defs>{glyphs}</defs>", *groups] if glyphs else groups)


def paint_png(svg: str, zoom: float = 1) -> bytes:
    return bytes(libraries.cairosvg().svg2png(bytestring=svg.encode(), scale=zoom, background_color=WHITE))


def _glyph_id(font: Lettering, character: str) -> str:
    return f"u{ord(character):x}{font.key}"


def _element(mark: Mark) -> str:
    match mark:
        case Fill(runs, colour, spread):
            outline = f' stroke="{colour}" stroke-width="{spread:.3g}"' if spread else ""
            return f'<path fill="{colour}"{outline} d="{"".join(map(_closed_path, runs))}"/>'
        case Stroke(runs, colour, width, rounded, dashes):
            pen = 'stroke-linecap="round"' if rounded else 'stroke-linecap="square" stroke-linejoin="miter"'
            if dashes:
                pen += f' stroke-dasharray="{" ".join(f"{dash:.3g}" for dash in dashes)}"'
            data = "".join(map(path_data, runs))
            return f'<path fill="none" stroke="{colour}" stroke-width="{width:.3g}" {pen} d="{data}"/>'
        case Label(text, _, size, colour):
            font = lettering_for(mark)
            (x, y), zoom = font.baseline_start(mark), size / EM
            uses = "".join(
                f'<use xlink:href="#{_glyph_id(font, c)}" x="{at}"/>' for c, at in font.offsets(text)
            )
            placing = f"matrix({zoom:.4g} 0 0 {-zoom:.4g} {x:.1f} {y:.1f})"
            return f'<g data-text="{escape(text)}" fill="{colour}" transform="{placing}">{uses}</g>'
        case Picture(file, box, is_grey):
            image = end_picture(file, is_grey=is_grey, most_pixels=PICTURE_PIXELS // 2)
            data = b64encode(encoded(image)).decode()
            extent = f'x="{box.left:.1f}" y="{box.top:.1f}" width="{box.width:.1f}" height="{box.height:.1f}"'
            return f'<image {extent} xlink:href="data:image/png;base64,{data}"/>'


def number(value: float) -> str:
    return str(value) if type(value) is int else f"{value:z.1f}".removesuffix(".0")


def path_data(run: Run) -> str:
    x, y = run[0]
    pieces = [f"M{number(x)} {number(y)}"]
    for step in run[1:]:
        if len(step) == 3:
            radius = number(abs(step[0]))
            pieces.append(f"A{radius} {radius} 0 0 {step[0] > 0:d} {number(step[1])} {number(step[2])}")
        elif len(step) == 6:
            pieces.append("C" + " ".join(map(number, step)))
        elif step[1] == y:
            pieces.append("H" + number(step[0]))
        else:
            pieces.append("V" + number(step[1]) if step[0] == x else f"L{number(step[0])} {number(step[1])}")
        x, y = step[-2:]
    return "".join(pieces)


@lru_cache(maxsize=20_000)
def _closed_path(run: Run) -> str:
    """Cached, as the mazes of one size share their cells."""
    return path_data(run[:-1] if run[-1] == run[0] else run) + "Z"
