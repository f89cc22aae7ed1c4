"""Helps users who bring their own cover art: says what size it needs, and draws where things fall on it."""

from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from mazebook.core import Box
from mazebook.layout.cover.design import DPI, CoverDesign, height_over_width
from mazebook.layout.cover.layouts import CoverLayout, art_box
from mazebook.presets.fonts import FALLBACK_FAMILY, faces_of
from mazebook.presets.papers import INCH

NOTICEABLE_CROP = 0.01
"""A smaller share of a picture is cropped without a word."""
# The colours of the guide.
INK = "#1d2433"
LOST = "#f6b8b8"  # Cut off or folded in.
RISKY = "#fdeec2"  # Too near an edge or a fold.
SAFE = "#ffffff"
SPINE = "#c5dcf5"
COVERED = "#d9dce1"  # Hidden by the words or the barcode.


def _to_pixels(points: float) -> int:
    return ceil(round(points * DPI / INCH, 3))


def describe_size(box: Box) -> str:
    """Return the size of a box as a user is told it, in pixels and in inches."""
    inches = " x ".join(f"{round(side / INCH, 3):g}" for side in (box.width, box.height))
    return f"{_to_pixels(box.width)} x {_to_pixels(box.height)} pixels at {DPI} dpi ({inches} in)"


def space_for_art(design: CoverDesign, layout: CoverLayout) -> Box:
    """Return the box on the cover that the user's own art fills."""
    name = design.spec.keys.cover_layout
    return layout.front.art.box if name == "framed" else art_box(name, design.measures)


def check_art(design: CoverDesign, space: Box) -> None:
    """Warn if the user's art is missing, or has other proportions than its space.

    A design's own frame changes with the words, so nobody is asked to match that.
    """
    spec = design.spec
    faults = design.page_context.context.faults
    file = spec.keys.cover_image
    if not file:
        faults.warn(
            spec.where("cover_layout", "cover_text"),
            f"there is no `cover_image`, so the cover is the theme's own; add one of {describe_size(space)}",
            spec.fix("cover_image"),
        )
    elif spec.keys.cover_layout != "framed":
        ratio = height_over_width(file) * space.width / space.height
        lost = 1 - min(ratio, 1 / ratio)
        if lost > NOTICEABLE_CROP:
            side = "height" if ratio > 1 else "width"
            faults.warn(
                spec.where("cover_image"),
                f"the proportions of `{file.name}` differ, so {lost:.0%} of its {side} is cut off; "
                f"make it {describe_size(space)}",
            )


def draw_guide(design: CoverDesign, layout: CoverLayout, space: Box) -> bytes:
    """Return a PNG of the whole sheet with its areas marked, at just the size that art for the wrap needs."""
    measures = design.measures
    em = _to_pixels(design.em)
    image = Image.new("P", (_to_pixels(measures.sheet.width), _to_pixels(measures.sheet.height)), LOST)
    pen = ImageDraw.Draw(image)
    font = ImageFont.truetype(faces_of(FALLBACK_FAMILY)[0].file, em)

    def draw_area(box: Box, colour: str, words: str = "") -> None:
        pen.rectangle([_to_pixels(side) for side in box], colour, INK, 2)
        x, y = map(_to_pixels, box.at(0.5, 0.5))
        pen.text((x, y), words, INK, font, anchor="mm", spacing=em // 2, align="center")

    safe = measures.binding.cover_margin * INCH
    draw_area(measures.sheet.grown(-measures.edge), RISKY)
    draw_area(
        measures.back.grown(-safe),
        SAFE,
        "BACK\nKeep words in the white.\nRed is cut off or folded in.\n"
        f"Yellow is too near an edge or a fold.\nBlue is the spine, {measures.thickness / INCH:.3f} in.",
    )
    draw_area(
        measures.front.grown(-safe),
        SAFE,
        f"FRONT\nYour art ({design.spec.keys.cover_layout}) needs\n{describe_size(space)}",
    )
    draw_area(measures.spine, SPINE)
    for plate in layout.plates:
        if plate.top > 0:  # The plate on the spine keeps the spine's colour.
            draw_area(plate, COVERED, "Covered by the words")
    draw_area(measures.barcode, COVERED, "Barcode")
    data = BytesIO()
    image.save(data, "PNG", dpi=(DPI, DPI))
    return data.getvalue()
