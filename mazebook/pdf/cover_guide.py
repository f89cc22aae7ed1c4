"""For those who bring their own art: the size that it needs, and a picture of where things fall on it."""

from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from mazebook.core.geometry import Box
from mazebook.layout.cover.design import DPI, Design, aspect_of
from mazebook.layout.cover.layouts import Layout, art_box
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.presets.papers import INCH

NOTICED = 0.01
"""A smaller share of a picture is cropped without a word."""
INK, LOST, RISKY, SAFE, SPINE, COVERED = "#1d2433", "#f6b8b8", "#fdeec2", "#ffffff", "#c5dcf5", "#d9dce1"


def pixels(points: float) -> int:
    return ceil(round(points * DPI / INCH, 3))


def size_of(box: Box) -> str:
    inches = " x ".join(f"{round(side / INCH, 3):g}" for side in (box.width, box.height))
    return f"{pixels(box.width)} x {pixels(box.height)} pixels at {DPI} dpi ({inches} in)"


def space_for_art(design: Design, layout: Layout) -> Box:
    name = design.spec.keys.cover_layout
    return layout.front.art.box if name == "framed" else art_box(name, design.measures)


def check_art(design: Design, space: Box) -> None:
    """A design's own frame changes with the words, so nobody is asked to match it."""
    spec, faults = design.spec, design.page_context.context.faults
    if not (file := spec.keys.cover_image):
        problem = "there is no `cover_image`, so the cover is the theme's own"
        faults.warn(spec.where("cover_layout", "cover_text"), f"{problem}; add one of {size_of(space)}")
    elif spec.keys.cover_layout != "framed":
        ratio = aspect_of(file) * space.width / space.height
        if (lost := 1 - min(ratio, 1 / ratio)) > NOTICED:
            side = "height" if ratio > 1 else "width"
            problem = f"the proportions of `{file.name}` differ, so {lost:.0%} of its {side} is cut off"
            faults.warn(spec.where("cover_image"), f"{problem}; make it {size_of(space)}")


def guide(design: Design, layout: Layout, space: Box) -> bytes:
    """A PNG of the whole sheet, pixel for pixel the size of art for the wrap."""
    measures, em = design.measures, pixels(design.em)
    image = Image.new("P", (pixels(measures.sheet.width), pixels(measures.sheet.height)), LOST)
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(faces_of(FALLBACK)[0].file, em)

    def area(box: Box, colour: str, words: str = "") -> None:
        pen.rectangle([pixels(side) for side in box], colour, INK, 2)
        x, y = map(pixels, box.at(0.5, 0.5))
        pen.text((x, y), words, INK, font, "mm", em // 2, "center")

    safe = measures.binding.cover_margin * INCH
    key = "Keep words in the white.\nRed is cut off or folded in.\nYellow is too near an edge or a fold."
    needs = f"Your art ({design.spec.keys.cover_layout}) needs\n{size_of(space)}"
    area(measures.sheet.grown(-measures.edge), RISKY)
    area(
        measures.back.grown(-safe),
        SAFE,
        f"BACK\n{key}\nBlue is the spine, {measures.thickness / INCH:.3f} in.",
    )
    area(measures.front.grown(-safe), SAFE, f"FRONT\n{needs}")
    area(measures.spine, SPINE)
    for plate in layout.plates:
        if plate.top > 0:  # The spine's keeps its colour.
            area(plate, COVERED, "Covered by the words")
    area(measures.barcode, COVERED, "Barcode")
    image.save(data := BytesIO(), "PNG", dpi=(DPI, DPI))
    return data.getvalue()
