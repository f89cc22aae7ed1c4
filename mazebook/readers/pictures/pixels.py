"""Any picture as pixels. Whatever cannot be used raises `PictureError`."""

from math import ceil

from PIL import Image, ImageChops

from mazebook.readers.pictures import raster, svg

MOST_ENLARGED = 3200
"""The largest canvas, in pixels, from which a small drawing is trimmed."""
FAINT = 12
"""A pixel that differs from the ground by no more than this is empty."""


def check(name: str, data: bytes) -> None:
    """Refuse, without drawing it, a picture that is too costly or is none."""
    if is_svg(name):
        svg.plain_svg(data)
    else:
        with raster.opened(data) as image:
            image.verify()


def is_svg(name: str) -> bool:
    return name.lower().endswith(".svg")


def pixels(name: str, data: bytes, most: int, *, system_fonts: bool = True) -> Image.Image:
    """Upright, in RGBA, and with no side longer than `most`."""
    return raster.decoded(svg.drawn(data, most, system_fonts=system_fonts) if is_svg(name) else data, most)


def trimmed(
    name: str, data: bytes, most: int, margin: float = 0, *, system_fonts: bool = True
) -> Image.Image:
    """The same without its empty canvas, but for a margin, which is a share of what is left."""
    image = pixels(name, data, most, system_fonts=system_fonts)
    if not (box := _drawn_box(image)):
        return image
    left, top, right, bottom = box
    side, canvas = max(right - left, bottom - top), max(image.size)
    if canvas == most and 2 * side < most:
        image = pixels(name, data, min(MOST_ENLARGED, most * most // side), system_fonts=system_fonts)
        left, top, right, bottom = _drawn_box(image) or (0, 0, *image.size)
    rim = ceil(margin * max(right - left, bottom - top))
    width, height = image.size
    image = image.crop(
        (max(0, left - rim), max(0, top - rim), min(width, right + rim), min(height, bottom + rim))
    )
    image.thumbnail((most, most))
    return image


def on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def tones(image: Image.Image) -> Image.Image:
    """How light each pixel is on white, by its darkest channel, so that yellow counts as ink."""
    red, green, blue = on_white(image).split()
    return ImageChops.darker(ImageChops.darker(red, green), blue)


def _drawn_box(image: Image.Image) -> tuple[int, int, int, int] | None:
    alpha = image.getchannel("A")
    ink = alpha if alpha.histogram()[0] else ImageChops.invert(tones(image))
    return ink.point(lambda value: value > FAINT).getbbox()
