"""Paints a picture's paths with resvg."""

from io import BytesIO

import resvg_py
from PIL import Image

from mazebook.art import PICTURE_SIDE


def as_svg(outlines):
    paths = ""
    for runs, fill, stroke, width in outlines:
        steps = (("L" if len(s) == 2 else "C") if at else "M" for run in runs for at, s in enumerate(run))
        data = "".join(c + " ".join(map(str, s)) for c, s in zip(steps, (s for run in runs for s in run)))
        paths += (
            f'<path d="{data}" fill="{fill or "none"}" stroke="{stroke or "none"}" stroke-width="{width}"/>'
        )
    joins = 'stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-25 -25 {PICTURE_SIDE + 50} {PICTURE_SIDE + 50}"'
        + f" {joins}>{paths}</svg>"
    )


def rendered(svg, width=360):
    data = resvg_py.svg_to_bytes(svg, width=width, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(data))).convert("RGBA")


def painted(svg):
    """Return the drawing trimmed, on white, and so small that only its broad colours count."""
    image = rendered(svg)
    image = image.crop(image.getbbox())
    return (
        Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB").resize((40, 40))
    )
