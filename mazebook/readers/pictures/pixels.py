"""Turns a picture of any format into pixels. Whatever cannot be used raises `PictureError`."""

from math import ceil

from PIL import Image, ImageChops

from mazebook.readers.pictures import raster, svg

MAX_ENLARGED_PX = 3200
"""A small drawing on a large canvas is drawn again before it is trimmed, but no larger than this."""
MAX_EMPTY_TONE = 12
"""A pixel that differs from the background by no more than this, out of 255, counts as empty."""


def check_picture(name: str, data: bytes) -> None:
    """Raise `PictureError` for a picture that is damaged or too costly, without drawing it."""
    if is_svg(name):
        svg.simplify_svg(data)
    else:
        with raster.open_image(data) as image:
            image.verify()


def is_svg(name: str) -> bool:
    return name.lower().endswith(".svg")


def read_pixels(name: str, data: bytes, max_side_px: int, *, system_fonts: bool = True) -> Image.Image:
    """Return a picture upright, in RGBA, and with no side longer than `max_side_px`."""
    return raster.decode(
        svg.render_png(data, max_side_px, system_fonts=system_fonts) if is_svg(name) else data, max_side_px
    )


def read_trimmed_pixels(
    name: str, data: bytes, max_side_px: int, margin: float = 0, *, system_fonts: bool = True
) -> Image.Image:
    """Return a picture's pixels without the empty canvas round them. `margin` is a share of what is left."""
    image = read_pixels(name, data, max_side_px, system_fonts=system_fonts)
    box = _ink_box(image)
    if not box:
        return image
    left, top, right, bottom = box
    ink_side = max(right - left, bottom - top)
    # If the ink fills under half of a picture that was scaled to fit, a larger copy has more detail.
    if max(image.size) == max_side_px and 2 * ink_side < max_side_px:
        image = read_pixels(
            name, data, min(MAX_ENLARGED_PX, max_side_px**2 // ink_side), system_fonts=system_fonts
        )
        left, top, right, bottom = _ink_box(image) or (0, 0, *image.size)
    rim = ceil(margin * max(right - left, bottom - top))
    image = image.crop(
        (
            max(0, left - rim),
            max(0, top - rim),
            min(image.width, right + rim),
            min(image.height, bottom + rim),
        )
    )
    image.thumbnail((max_side_px, max_side_px))
    return image


def on_white(image: Image.Image) -> Image.Image:
    """Return an RGBA picture as it looks on white paper, in RGB."""
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def lightness_on_white(image: Image.Image) -> Image.Image:
    """Return how light each pixel is on white, by its darkest channel, so that yellow counts as ink."""
    red, green, blue = on_white(image).split()
    return ImageChops.darker(ImageChops.darker(red, green), blue)


def _ink_box(image: Image.Image) -> tuple[int, int, int, int] | None:
    """Return the box round the opaque pixels, or round the dark ones if none is transparent."""
    alpha = image.getchannel("A")
    ink = alpha if alpha.histogram()[0] else ImageChops.invert(lightness_on_white(image))
    return ink.point(lambda value: value > MAX_EMPTY_TONE).getbbox()
