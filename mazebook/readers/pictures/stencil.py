"""Tells a picture's subject from what lies round it, with a hard edge, as a press takes no transparency."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from mazebook.readers.pictures.pixels import MAX_EMPTY_TONE, lightness_on_white

PAPER_TONE = 235
"""A pixel at least this light, out of 255, may be the paper on which the subject was drawn."""
FRINGE_TONE = 150
"""A pixel at least this light that touches the paper is a blend of paper and subject."""
LEAST_PAPER_SHARE_OF_EDGE = 0.3
"""A picture with less paper than this along its edges is a photograph, and is kept whole."""


def stencil_of(image: Image.Image) -> Image.Image:
    """Return an image of one bit to a pixel, which is set where an RGBA picture has its subject.

    That is where it is not transparent or, if it is opaque all over, all but the white paper round it.
    """
    alpha = image.getchannel("A")
    if alpha.histogram()[255] < image.width * image.height:
        # A faint area, such as a wash, is kept. The faint pixels along an outline are not.
        faint_areas = _at_least(alpha, MAX_EMPTY_TONE).filter(ImageFilter.MinFilter(3))
        return ImageChops.lighter(_at_least(alpha, 128), faint_areas).convert("1")
    lightness = lightness_on_white(image)
    paper = _white_from_edges(_at_least(lightness, PAPER_TONE))
    outside = ImageChops.darker(paper.filter(ImageFilter.MaxFilter(3)), _at_least(lightness, FRINGE_TONE))
    return ImageChops.invert(outside).convert("1")


def _at_least(image: Image.Image, tone: int) -> Image.Image:
    return image.point(lambda value: 255 * (value >= tone))


def _white_from_edges(image: Image.Image) -> Image.Image:
    """Return the white of a black and white image that is joined to its edges.

    All the pixels are the bits of one integer, so that a flood advances everywhere with a few shifts.
    """
    framed = ImageOps.expand(image, 1, 0).convert("1")  # The frame keeps a row from leaking into the next.
    inner = Image.new("1", image.size, 255)
    inner.paste(0, (1, 1, image.width - 1, image.height - 1))
    edge = int.from_bytes(ImageOps.expand(inner, 1, 0).tobytes())
    pixels = framed.tobytes()
    white = int.from_bytes(pixels)
    row_bits = 8 * len(pixels) // framed.height
    reached = white & edge
    if reached.bit_count() < LEAST_PAPER_SHARE_OF_EDGE * edge.bit_count():
        return Image.new("L", image.size)
    for _ in range(2 * sum(image.size)):  # Paper that is farther in than this is part of the subject.
        grown = white & (reached | reached << 1 | reached >> 1 | reached << row_bits | reached >> row_bits)
        if grown == reached:
            break
        reached = grown
    return ImageOps.crop(Image.frombytes("1", framed.size, reached.to_bytes(len(pixels))), 1).convert("L")
