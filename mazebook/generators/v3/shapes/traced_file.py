"""Traces a shape's file as a few flat colours, so that it can be drawn as a built-in picture is."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from mazebook.art import PICTURE_SIDE, PicturePath
from mazebook.core import place_run
from mazebook.generators.shared.bitmaps import bitmap_of
from mazebook.generators.v2.shapes.files import MARGIN, WORKING_SIZE
from mazebook.generators.v2.shapes.ink import ink_in
from mazebook.generators.v2.shapes.outlines import RESOLUTION
from mazebook.generators.v2.shapes.tracing import FINENESS, trace
from mazebook.readers.pictures.limits import refusing_bad_picture
from mazebook.readers.pictures.pixels import on_white, read_trimmed_pixels

MOST_COLOURS = 10
LEAST_SHARE = 0.002
"""A colour that covers less of the drawing than this is only a blend at the edge of two others."""
GRAIN_PIXELS = (3, 5, 9)
"""Specks of each of these widths are removed in turn, until the picture has few enough edges."""
MOST_EDGE_PIXELS = 25_000


def traced_file(file: Path) -> tuple[PicturePath, ...]:
    """Return the paths of the drawing in a file, without its paper. Its longer side is `PICTURE_SIDE`."""
    with refusing_bad_picture(file):
        return _trace(file.name, file.read_bytes())


@lru_cache(maxsize=16)
def _trace(name: str, data: bytes) -> tuple[PicturePath, ...]:
    # The pixels are read as they were for the shape, and so lie exactly under it.
    pixels = read_trimmed_pixels(name, data, WORKING_SIZE, MARGIN, system_fonts=False)
    zoom = RESOLUTION / max(pixels.size)
    size = max(1, round(pixels.width * zoom)), max(1, round(pixels.height * zoom))
    ink = ink_in(pixels).resize(size, Image.Resampling.BICUBIC).point(lambda value: 255 * (value > 127))
    indices, colours = _flat_colours(on_white(pixels).resize(size, Image.Resampling.BICUBIC), ink)
    scale = PICTURE_SIDE / RESOLUTION / FINENESS
    paths = []
    for number, colour in enumerate(colours):
        # Each colour runs on under all the later ones, so that no seam can show.
        area = ImageChops.darker(ink, indices.point([255 * (index >= number) for index in range(256)]))
        runs = tuple(place_run((*loop, loop[0]), scale, (0, 0)) for loop in trace(bitmap_of(area)))
        paths.append(PicturePath(runs, colour, None, 0))
    return tuple(path for path in paths if path.runs)


def _flat_colours(image: Image.Image, ink: Image.Image) -> tuple[Image.Image, list[str]]:
    """Return the number of each pixel's colour, and those colours, with the commonest in the ink first."""
    rough = image.quantize(MOST_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    channels = bytes(rough.getpalette() or ())
    numbers = Image.frombytes("L", rough.size, rough.tobytes())
    # A blend is a thin fringe, so only pixels amid their like are counted.
    amid = ImageChops.invert(_edges_of(numbers).filter(ImageFilter.MaxFilter(3)))
    counts = numbers.histogram(ImageChops.darker(ink, amid))
    common = sorted(range(len(channels) // 3), key=lambda index: -counts[index])
    kept = [common[0], *(index for index in common[1:] if counts[index] > LEAST_SHARE * sum(counts))]
    colours = [channels[3 * index : 3 * index + 3] for index in kept]
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(colours))
    flat = Image.frombytes(
        "L", image.size, image.quantize(palette=palette, dither=Image.Dither.NONE).tobytes()
    )
    for grain in GRAIN_PIXELS:
        flat = flat.filter(ImageFilter.ModeFilter(grain))
        if _edges_of(flat).histogram(ink)[255] <= MOST_EDGE_PIXELS:
            break
    return flat, [f"#{colour.hex()}" for colour in colours]


def _edges_of(numbers: Image.Image) -> Image.Image:
    """Return a mask of the pixels that differ from the one diagonally before them."""
    return ImageChops.difference(numbers, ImageChops.offset(numbers, 1, 1)).point(
        lambda step: 255 * (step > 0)
    )
