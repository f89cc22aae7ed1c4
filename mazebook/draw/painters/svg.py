"""Paints a drawing as SVG. Letters become outlines, so that the file needs no font."""

from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from html import escape
from itertools import accumulate, pairwise

from mazebook.core import Box, Point, Run
from mazebook.draw.drawing import (
    WHITE,
    Background,
    Clipped,
    Drawing,
    Fill,
    Label,
    Mark,
    Motif,
    Placed,
    Stamp,
    Stroke,
    UserPicture,
)
from mazebook.draw.painters.images import EncodedImage, background_image, cut_out_image
from mazebook.draw.painters.notation import format_matrix, format_number, outlined_fills
from mazebook.draw.typography.label_fonts import UNITS_PER_EM, LabelFont, font_for_label

PIXELS_PER_UNIT = 0.24
LEAST_SIDE_PIXELS = 320
MOST_SIDE_PIXELS = 6000
# The longer sides of users' pictures, which every SVG carries within it.
PICTURE_PIXELS = 450
BACKGROUND_PIXELS = 1400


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


def paint_svg(drawing: Drawing, title: str = "", *, is_on_paper: bool = True) -> str:
    """Return the drawing as a whole SVG file: on white with a margin, or else just its frame, see-through."""
    box = view_box_of(drawing.frame) if is_on_paper else drawing.frame
    width, height = pixel_size(drawing.frame) if is_on_paper else (round(box.width), round(box.height))
    title_line = f"<title>{escape(title)}</title>\n" if title else ""
    paper = f'<rect width="{box.width:.0f}" height="{box.height:.0f}" fill="{WHITE}"/>\n'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" '
        f'width="{width}" height="{height}" viewBox="0 0 {box.width:.0f} {box.height:.0f}">\n'
        f"{title_line}{paper if is_on_paper else ''}"
        f'<g transform="translate({-box.left:.0f} {-box.top:.0f})" stroke-linejoin="round">\n'
        f"{svg_elements(drawing)}\n"
        "</g>\n</svg>\n"
    )


def svg_elements(drawing: Drawing) -> str:
    """Return the drawing's elements in the grid's coordinates, for a place inside another SVG."""
    definitions: dict[str, str] = {}
    groups = [
        "\n".join([f'<g class="{name}">', *(_element(mark, definitions) for mark in marks), "</g>"])
        for name, marks in drawing.layers.items()
        if marks
    ]
    shared = "".join(sorted(definitions.values()))
    return "\n".join([f"<defs>{shared}</defs>", *groups] if shared else groups)


def _glyph_id(font: LabelFont, character: str) -> str:
    return f"u{ord(character):x}{font.key}"


def _element(mark: Mark, definitions: dict[str, str]) -> str:
    """Return a mark's element, and add what that refers to to the `definitions`, by its id."""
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
            for letter in text:
                name = _glyph_id(font, letter)
                definitions[name] = f'<path id="{name}" d="{font.svg_path(letter)}"/>'
            x, y = font.baseline_start(mark)
            offsets = accumulate((font.glyph(letter).advance for letter in text), initial=0)
            uses = (
                f'<use xlink:href="#{_glyph_id(font, letter)}" x="{at}"/>'
                for letter, at in zip(text, offsets)
            )
            matrix = f"matrix({size / UNITS_PER_EM:.4g} 0 0 {-size / UNITS_PER_EM:.4g} {x:.1f} {y:.1f})"
            return f'<g data-text="{escape(text)}" fill="{colour}" transform="{matrix}">{"".join(uses)}</g>'
        case Stamp(motif, _, line_width):
            definitions[motif.name] = _motif_element(motif)
            placing = f'transform="matrix({format_matrix(mark)})" stroke-width="{line_width / mark.zoom:.3g}"'
            return f'<use xlink:href="#{motif.name}" {placing}/>'
        case UserPicture(_, box):
            image = cut_out_image(mark._replace(most_pixels=PICTURE_PIXELS))
            return _image_element(image, image.box_in(box, covers=False), definitions)
        case Background(_, box):
            image = background_image(mark, BACKGROUND_PIXELS)
            whole = _image_element(image, image.box_in(box, covers=True), definitions)
            return _clipped_element([box.corners], whole, definitions)
        case Placed(marks, scale, (x, y), degrees):
            placing = f'<g transform="translate({x:z.2f} {y:z.2f}) rotate({degrees:g}) scale({scale:.7f})">'
            return "\n".join([placing, *(_element(one, definitions) for one in marks), "</g>"])
        case Clipped(runs, marks):
            return _clipped_element(runs, "\n".join(_element(one, definitions) for one in marks), definitions)


def _clipped_element(runs: Sequence[Run], elements: str, definitions: dict[str, str]) -> str:
    data = "".join(map(_closed_path_data, runs))
    name = f"Clip{sha256(data.encode()).hexdigest()[:12]}"  # Several drawings may share one web page.
    definitions[name] = f'<clipPath id="{name}"><path d="{data}"/></clipPath>'
    return f'<g clip-path="url(#{name})">\n{elements}\n</g>'


def _image_element(image: EncodedImage, box: Box, definitions: dict[str, str]) -> str:
    width, height = image.size
    if image.name not in definitions:
        media_type, data = image.as_file()
        source = f'xlink:href="data:{media_type};base64,{b64encode(data).decode()}"'
        definitions[image.name] = f'<image id="{image.name}" width="{width}" height="{height}" {source}/>'
    placing = f"translate({box.left:.1f} {box.top:.1f}) scale({box.width / width:.5g})"
    return f'<use xlink:href="#{image.name}" transform="{placing}"/>'


@lru_cache(maxsize=1024)
def _motif_element(motif: Motif) -> str:
    """Return the group that defines a motif. A stroke of no width inherits one from each use."""
    paths = []
    for runs, fill, stroke in outlined_fills(motif):
        paint = f'fill="{fill.colour if fill else "none"}"'
        if stroke:
            paint += f' stroke="{stroke.colour}"'
            paint += f' stroke-width="{stroke.width:g}"' if stroke.width else ""
        paths.append(f'<path {paint} d="{"".join(map(path_data, runs))}"/>')
    return f'<g id="{motif.name}" stroke-linecap="round">{"".join(paths)}</g>'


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
