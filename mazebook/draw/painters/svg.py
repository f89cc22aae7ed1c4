"""Paints a drawing as SVG. Letters become outlines, so that the file needs no font."""

from base64 import b64encode
from functools import lru_cache
from html import escape
from itertools import accumulate, pairwise

from mazebook.core import Box, Point, Run
from mazebook.draw.drawing import WHITE, Drawing, Fill, Label, Mark, Stroke, UserPicture
from mazebook.draw.painters.images import PICTURE_PIXELS, encode_image, opaque_image
from mazebook.draw.typography.label_fonts import UNITS_PER_EM, LabelFont, font_for_label

PIXELS_PER_UNIT = 0.24
LEAST_SIDE_PIXELS = 320
MOST_SIDE_PIXELS = 6000


def view_box_of(frame: Box) -> Box:
    """Return the part of the grid that the SVG shows: the frame, and a little white space round it."""
    return frame.grown(round(0.012 * max(frame.width, frame.height)))


def to_svg_point(point: Point, frame: Box) -> Point:
    """Return a point of the grid in the SVG's own coordinates, which start at (0, 0)."""
    box = view_box_of(frame)
    return round(point[0] - box.left), round(point[1] - box.top)


def pixel_size(frame: Box) -> tuple[int, int]:
    """Return the width and the height in pixels that the SVG of a drawing with this frame asks for."""
    box = view_box_of(frame)
    longer = max(box.width, box.height)
    zoom = min(max(PIXELS_PER_UNIT * longer, LEAST_SIDE_PIXELS), MOST_SIDE_PIXELS) / longer
    return max(1, round(box.width * zoom)), max(1, round(box.height * zoom))


def paint_svg(drawing: Drawing, title: str = "") -> str:
    """Return the drawing as a whole SVG file, on white."""
    box = view_box_of(drawing.frame)
    width, height = pixel_size(drawing.frame)
    title_line = f"<title>{escape(title)}</title>\n" if title else ""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" '
        f'width="{width}" height="{height}" viewBox="0 0 {box.width:.0f} {box.height:.0f}">\n'
        f"{title_line}"
        f'<rect width="{box.width:.0f}" height="{box.height:.0f}" fill="{WHITE}"/>\n'
        f'<g transform="translate({-box.left:.0f} {-box.top:.0f})" stroke-linejoin="round">\n'
        f"{svg_elements(drawing)}\n"
        "</g>\n</svg>\n"
    )


def svg_elements(drawing: Drawing) -> str:
    """Return the drawing's elements in the grid's coordinates, for a place inside another SVG."""
    labels = (mark for marks in drawing.layers.values() for mark in marks if isinstance(mark, Label))
    used = {(font_for_label(label), character) for label in labels for character in label.text}
    glyphs = sorted(
        f'<path id="{_glyph_id(font, letter)}" d="{font.svg_path(letter)}"/>' for font, letter in used
    )
    layers = {name: "\n".join(map(_element, marks)) for name, marks in drawing.layers.items() if marks}
    groups = (f'<g class="{name}">\n{elements}\n</g>' for name, elements in layers.items())
    return "\n".join([f"<defs>{''.join(glyphs)}</defs>", *groups] if glyphs else groups)


def _glyph_id(font: LabelFont, character: str) -> str:
    return f"u{ord(character):x}{font.key}"


def _element(mark: Mark) -> str:
    match mark:
        case Fill(runs, colour, spread):
            outline = f' stroke="{colour}" stroke-width="{spread:.3g}"' if spread else ""
            return f'<path fill="{colour}"{outline} d="{"".join(map(_closed_path_data, runs))}"/>'
        case Stroke(runs, colour, width, rounded, dashes):
            pen = 'stroke-linecap="round"' if rounded else 'stroke-linecap="square" stroke-linejoin="miter"'
            if dashes:
                pen += f' stroke-dasharray="{" ".join(f"{dash:.3g}" for dash in dashes)}"'
            data = "".join(map(path_data, runs))
            return f'<path fill="none" stroke="{colour}" stroke-width="{width:.3g}" {pen} d="{data}"/>'
        case Label(text, _, size, colour):
            font = font_for_label(mark)
            x, y = font.baseline_start(mark)
            offsets = accumulate((font.glyph(letter).advance for letter in text), initial=0)
            uses = (
                f'<use xlink:href="#{_glyph_id(font, letter)}" x="{at}"/>'
                for letter, at in zip(text, offsets)
            )
            matrix = f"matrix({size / UNITS_PER_EM:.4g} 0 0 {-size / UNITS_PER_EM:.4g} {x:.1f} {y:.1f})"
            return f'<g data-text="{escape(text)}" fill="{colour}" transform="{matrix}">{"".join(uses)}</g>'
        case UserPicture(file, box, is_grey):
            png = encode_image(
                opaque_image(file, is_grey=is_grey, most_pixels=PICTURE_PIXELS // 2, trim=True)
            )
            extent = f'x="{box.left:.1f}" y="{box.top:.1f}" width="{box.width:.1f}" height="{box.height:.1f}"'
            return f'<image {extent} xlink:href="data:image/png;base64,{b64encode(png).decode()}"/>'


def format_number(value: float) -> str:
    """Write a length to one decimal place, or to none if it is whole."""
    return str(value) if type(value) is int else f"{value:z.1f}".removesuffix(".0")


def path_data(run: Run) -> str:
    """Return a run as the commands of an SVG path."""
    commands = [f"M{format_number(run[0][0])} {format_number(run[0][1])}"]
    for before, step in pairwise(run):
        if len(step) == 3:
            radius, x, y = map(format_number, (abs(step[0]), *step[1:]))
            commands.append(f"A{radius} {radius} 0 0 {step[0] > 0:d} {x} {y}")
        elif len(step) == 2 and step[1] == before[-1]:
            commands.append("H" + format_number(step[0]))
        elif len(step) == 2 and step[0] == before[-2]:
            commands.append("V" + format_number(step[1]))
        else:
            commands.append(("L" if len(step) == 2 else "C") + " ".join(map(format_number, step)))
    return "".join(commands)


@lru_cache(maxsize=20_000)  # The mazes of one size share their cells.
def _closed_path_data(run: Run) -> str:
    return path_data(run[:-1] if run[-1] == run[0] else run) + "Z"
