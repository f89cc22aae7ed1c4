"""Reads generator 1's silhouettes from the user's SVG, PNG, JPEG and text-art files."""

import re
import unicodedata
import warnings
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

import webencodings

from mazebook.core import MazeError
from mazebook.generators.shared.bitmaps import RESOLUTION, Bitmap, bitmap_of, bitmap_of_text_art
from mazebook.generators.silhouette import Silhouette, silhouette_of
from mazebook.system import libraries

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 100_000_000
MAX_COPIES = 2000  # Made by an SVG's `<use>` elements, which multiply when nested.

WORKING_SIZE = 3 * RESOLUTION  # Leaves enough detail for a small shape on a large ground.
LEAST_CONTRAST = 32


def file_shape(name: str, data: bytes) -> Silhouette:
    """Return the shape in an SVG, PNG, JPEG or text-art file, given the file's name and contents."""
    match Path(name).suffix.lower():
        case ".txt":
            bitmap = _read_text_art(name, data)
        case ".svg":
            bitmap = _find_ink(_render_svg(name, data), white_erases=True)
        case _:
            bitmap = _find_ink(_read_raster(name, data), white_erases=False)
    if not any(1 in row for row in bitmap):
        raise _shape_error(name, "is blank; draw it dark on a light or transparent ground")
    return silhouette_of(bitmap)


def _shape_error(name: str, message: str) -> MazeError:
    return MazeError(f"the shape `{name}` {message}", "shape")


def _read_text_art(name: str, data: bytes) -> Bitmap:
    remedy = "save it again with the encoding UTF-8"
    try:
        text = unicodedata.normalize("NFC", webencodings.decode(data, "utf-8", errors="strict")[0])
    except UnicodeDecodeError as error:
        raise _shape_error(name, f"is not in UTF-8; {remedy}") from error
    if "\0" in text:
        raise _shape_error(name, f"is not text, or is UTF-16 without a byte order mark; {remedy}")
    return bitmap_of_text_art(name, re.sub(r"\r\n?", "\n", text).expandtabs().rstrip().split("\n"))


def _read_raster(name: str, data: bytes) -> "Image":
    """Return a PNG or JPEG upright, in RGBA, and no larger than is useful."""
    from PIL import Image, ImageOps

    try:
        # Pillow warns of odd EXIF data, and of sizes a little under our own limit.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(data), formats=("PNG", "JPEG")) as opened,
        ):
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            opened.draft(None, (WORKING_SIZE, WORKING_SIZE))
            ImageOps.exif_transpose(opened, in_place=True)
            # Converting 16 bits to 8 would clip them, where they need scaling.
            image = opened.point(lambda value: value / 257) if opened.mode.startswith("I") else opened
            image = image.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise _shape_error(
            name, f"is over the limit of {MAX_PIXELS // 10**6} megapixels; scale it down"
        ) from error
    except Exception as error:  # Decoders raise all sorts.
        raise _shape_error(
            name, "is damaged, or is not a picture; save it again as PNG, JPEG or SVG"
        ) from error
    image.thumbnail((WORKING_SIZE, WORKING_SIZE), Image.Resampling.BOX)
    return image


def _render_svg(name: str, data: bytes) -> "Image":
    """Return an SVG file as pixels. It may embed other pictures, but nothing that it links to is fetched."""
    libraries.cairosvg()
    from cairosvg.surface import PNGSurface
    from cairosvg.url import fetch

    def fetch_embedded(url: str, kind: str) -> bytes:
        if kind == "text/css":
            return b""  # Imported styles are web fonts, which CairoSVG could not use.
        if not url.startswith("data:"):
            raise _shape_error(name, "links to another file; embed that in it, or save it as PNG")
        data: bytes = fetch(url, kind)
        if data.lstrip().startswith(b"<"):
            _check_svg(name, data)
        else:
            _read_raster(name, data)  # For its limit on pixels.
        return data

    try:
        _check_svg(name, data)
        png = PNGSurface.convert(
            data,
            url_fetcher=fetch_embedded,
            parent_width=WORKING_SIZE,
            parent_height=WORKING_SIZE,
            output_width=WORKING_SIZE,
            output_height=WORKING_SIZE,
        )
    except MazeError:
        raise
    except Exception as error:  # CairoSVG checks little, and so fails in all sorts of ways.
        raise _shape_error(name, "is damaged, or is not SVG; save it again as plain SVG or as PNG") from error
    return _read_raster(name, png)


def _check_svg(name: str, data: bytes) -> None:
    """Refuse a small file that expands without bound. Parsing it also rules out a compressed one."""
    if b"<!ENTITY" in data.replace(b"\0", b""):  # The zeros of UTF-16 would hide it.
        raise _shape_error(name, "defines XML entities; save it as plain SVG or as PNG")
    root = ElementTree.fromstring(data)
    named = {f"#{element.get('id')}": element for element in reversed(list(root.iter()))}

    @cache
    def copies(element: ElementTree.Element) -> int:
        links = (value for key, value in element.items() if key.endswith("href") and value in named)
        return sum(1 + copies(named[link]) for link in links) + sum(map(copies, element))

    if copies(root) > MAX_COPIES:
        raise _shape_error(name, f"repeats its parts over {MAX_COPIES:,} times; save it as PNG")


def _find_ink(image: "Image", *, white_erases: bool) -> Bitmap:
    """Return as ink what is opaque in a cut-out, and otherwise what is darker or more colourful than paper.

    With `white_erases`, the white parts of a cut-out are holes.
    """
    from PIL import Image, ImageChops, ImageStat

    opaque = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    red, green, blue, _ = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).split()
    tone = ImageChops.darker(ImageChops.darker(red, green), blue)  # So that yellow counts as ink.
    darkest, paper = ImageStat.Stat(tone).extrema[0]
    # A transparent margin or rounded corners round a sheet of paper do not make it a cut-out.
    is_cut_out = 0 < ImageStat.Stat(opaque.crop(opaque.getbbox())).mean[0] < 245
    has_contrast = paper - darkest >= LEAST_CONTRAST
    if is_cut_out and not (white_erases and has_contrast):
        mask = opaque
    else:  # Ink is whatever lies over a third of the way from the paper's tone to the darkest.
        mask = tone.point(lambda value: 255 * (has_contrast and 3 * value < 2 * paper + darkest))
    mask = mask.crop(mask.getbbox())
    mask.thumbnail((RESOLUTION, RESOLUTION), Image.Resampling.BOX)
    return bitmap_of(mask)
