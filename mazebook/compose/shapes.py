"""Silhouettes from the built-in drawings, from words and from the user's files."""

import hashlib
import re
import unicodedata
import warnings
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree

from mazebook import libraries
from mazebook.art import SHAPES, read_art
from mazebook.core.errors import MazeError
from mazebook.core.geometry import Box, Point, Run, between, flattened, placed
from mazebook.core.silhouette import RESOLUTION, Bitmap, Silhouette, fill_outlines, silhouette_of
from mazebook.resources import font_file
from mazebook.spec.faults import ContentError, suggestion
from mazebook.spec.files import MAX_PIXELS, read_source, read_text

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_CHARACTERS = 60
MAX_COPIES = 2000  # Made by an SVG's `<use>` elements, which multiply when nested.
MAX_TEXT_ART = 1000  # Lines, and characters to a line.

# Lettering, in thousandths of the type size.
PIXEL = 10
STRETCH = 1.25
"""The page's width limits a word. Taller letters give the bars of an e more rows, with no more columns."""
GUIDES, OVERSHOOT = (0, 534, 696), 24
"""The baseline and the tops of x and H. Round letters pass them a little, which cells would show as warts."""
LETTER_GAP, WORD_GAP, LINE_GAP = 160, 420, 200
PINHOLE = 40
"""In pixels. A sharp notch, as in an M, leaves such holes, which no grid could show. A dot is far larger."""

WORKING_SIZE = 3 * RESOLUTION  # Leaves enough detail for a small shape on a large ground.
LEAST_CONTRAST = 32


@cache
def named_shape(name: str) -> Silhouette:
    if name not in SHAPES:
        raise MazeError(f"there is no shape called `{name}`; {suggestion(name, SHAPES)}", "shape")
    layers = ((outline.runs, outline.fill != "#ffffff") for outline in read_art("shapes", name))
    return silhouette_of(fill_outlines(layers))


@lru_cache(maxsize=256)
def text_shape(text: str) -> Silhouette:
    """The words in heavy letters, on as many centred lines as suit a page."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > MAX_CHARACTERS:
        raise MazeError(
            f"the text has {len(text)} characters; shorten it to {MAX_CHARACTERS} or fewer", "text"
        )
    if not text:
        raise MazeError("the text is empty; give a word or a name", "text")
    runs: list[Run] = []
    top = 0.0
    for line in map(_set_line, _broken(text)):
        box = _box(line)
        runs += _shifted(line, -box.width // 2, top - box.top)
        top += box.height + LINE_GAP
    box = _box(runs)
    bitmap = fill_outlines([(runs, True)], round(max(box.width, box.height) / PIXEL))
    return silhouette_of(bitmap, speck=PINHOLE / sum(row.count(1) for row in bitmap))


def _broken(text: str) -> list[str]:
    """The lines that let the letters be largest on a page a little higher than wide."""
    words = re.findall(r"[^ -]*-+ ?|[^ -]+ ?", text)

    def wrapped(measure: int) -> list[str]:
        lines = [words[0]]
        for word in words[1:]:
            if len((lines[-1] + word).rstrip()) > measure:
                lines.append("")
            lines[-1] += word
        return [line.rstrip() for line in lines]

    # Seven letters across fill the page as five lines down do. Of equals, the fewest lines come first.
    choices = map(wrapped, range(len(text), 0, -1))
    return min(choices, key=lambda lines: max(5 * max(map(len, lines)), 7 * len(lines)))


def _set_line(line: str) -> list[Run]:
    """Letters are spaced by their ink, since the font's own spacing would let cells merge them."""
    runs: list[Run] = []
    left, last = 0.0, None
    for character in line:
        if character == " ":
            left += WORD_GAP - LETTER_GAP
            continue
        glyph, box = _glyph(character), _box(_glyph(character))
        if last and unicodedata.combining(character):  # An accent that Unicode does not compose.
            lift = min(0, last.top - LETTER_GAP // 2 - box.bottom) if box.bottom < 0 else 0
            runs += _shifted(glyph, last.at(0.5, 0)[0] - box.at(0.5, 0)[0], lift)
        else:
            runs += _shifted(glyph, left - box.left, 0)
            last = Box(left, box.top, left + box.width, box.bottom)
            left = last.right + LETTER_GAP
    return runs


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(font_file("fira_sans", "FiraSans-Black").read_bytes()))


@cache
def _glyph(character: str) -> list[Run]:
    from fontTools.pens.basePen import decomposeQuadraticSegment
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    glyphs = _font().getGlyphSet()
    pen = DecomposingRecordingPen(glyphs, reverseFlipped=True)
    if name := _font().getBestCmap().get(ord(character)):
        glyphs[name].draw(pen)
    if not pen.value:
        problem = f"there is no letter shape for {character!r} (U+{ord(character):04X})"
        raise MazeError(f"{problem}; use Latin, Greek or Cyrillic letters, or a picture as `shape`", "text")
    contours: list[list[Point]] = []
    for command, points in pen.value:
        if command == "moveTo":
            contours.append([])
        if command == "qCurveTo":
            for control, end in decomposeQuadraticSegment(points):
                start = contours[-1][-1]
                contours[-1] += (
                    between(between(start, control, t), between(control, end, t), t)
                    for t in (0.25, 0.5, 0.75, 1)
                )
        else:
            contours[-1] += points
    return [tuple((x, -STRETCH * _levelled(y)) for x, y in contour) for contour in contours]


def _levelled(height: float) -> float:
    return next((guide for guide in GUIDES if abs(height - guide) <= OVERSHOOT), height)


def _box(runs: list[Run]) -> Box:
    return Box.around(point for run in runs for point in flattened(run))


def _shifted(runs: list[Run], across: float, down: float) -> list[Run]:
    return [placed(run, 1, (across, down)) for run in runs]


def file_shape(path: Path) -> Silhouette:
    """The shape in an SVG, PNG, JPEG or text-art file."""
    try:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
    except OSError as error:
        raise _fault(path, f"cannot be read ({error.strerror}); check its name, and that it opens") from error
    return _file_shape(path, digest)


@lru_cache(maxsize=32)
def _file_shape(path: Path, digest: bytes) -> Silhouette:
    """The digest is there for the cache, as a file can change under a running preview."""
    try:
        match path.suffix.lower():
            case ".txt":
                bitmap = _text_art(path)
            case ".svg":
                bitmap = _ink(_svg(path), white_erases=True)
            case _:
                bitmap = _ink(_raster(path), white_erases=False)
    except ContentError as error:
        raise MazeError(f"in the shape `{path.name}`, {error.faults[0].message}", "shape") from error
    if not any(1 in row for row in bitmap):
        raise _fault(path, "is blank; draw it dark on a light or transparent ground")
    return silhouette_of(bitmap)


def _fault(path: Path, message: str) -> MazeError:
    return MazeError(f"the shape `{path.name}` {message}", "shape")


def _text_art(path: Path) -> Bitmap:
    lines = read_text(path).expandtabs().rstrip().split("\n")
    width = max(map(len, lines))
    if max(width, len(lines)) > MAX_TEXT_ART:
        raise _fault(path, f"is over the limit of {MAX_TEXT_ART:,} lines or columns; draw it smaller")
    return [bytes(not (mark.isspace() or mark in ".·") for mark in line.ljust(width)) for line in lines]


def _raster(path: Path, embedded: bytes | None = None) -> "Image":
    """The picture upright, in RGBA and no larger than is useful."""
    from PIL import Image, ImageOps

    too_large = _fault(path, f"is over the limit of {MAX_PIXELS // 10**6} megapixels; scale it down")
    source = path if embedded is None else BytesIO(embedded)
    try:
        # Pillow warns of odd EXIF data, and of sizes a little under our own limit.
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=("PNG", "JPEG")) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            opened.draft(None, (WORKING_SIZE, WORKING_SIZE))
            ImageOps.exif_transpose(opened, in_place=True)
            # Converting 16 bits to 8 would clip them, where they need scaling.
            image = opened.point(lambda value: value / 257) if opened.mode.startswith("I") else opened
            image = image.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Exception as error:  # Decoders raise all sorts.
        raise _fault(path, "is damaged, or is not a picture; save it again as PNG, JPEG or SVG") from error
    image.thumbnail((WORKING_SIZE, WORKING_SIZE), Image.Resampling.BOX)
    return image


def _svg(path: Path) -> "Image":
    libraries.cairosvg()
    from cairosvg.surface import PNGSurface
    from cairosvg.url import fetch

    def fetch_embedded(url: str, kind: str) -> bytes:
        if kind == "text/css":
            return b""  # Imported styles are web fonts, which CairoSVG could not use.
        if not url.startswith("data:"):
            raise _fault(path, "links to another file; embed that in it, or save it as PNG")
        data: bytes = fetch(url, kind)
        if data.lstrip().startswith(b"<"):
            _check_svg(path, data)
        else:
            _raster(path, data)  # For its limit on pixels.
        return data

    data = read_source(path)
    try:
        _check_svg(path, data)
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
        raise _fault(path, "is damaged, or is not SVG; save it again as plain SVG or as PNG") from error
    return _raster(path, png)


def _check_svg(path: Path, data: bytes) -> None:
    """Refuse a small file that expands without bound. Parsing it also rules out a compressed one."""
    if b"<!ENTITY" in data.replace(b"\0", b""):  # The zeros of UTF-16 would hide it.
        raise _fault(path, "defines XML entities; save it as plain SVG or as PNG")
    root = ElementTree.fromstring(data)
    named = {f"#{element.get('id')}": element for element in reversed(list(root.iter()))}

    @cache
    def copies(element: ElementTree.Element) -> int:
        links = (value for key, value in element.items() if key.endswith("href") and value in named)
        return sum(1 + copies(named[link]) for link in links) + sum(map(copies, element))

    if copies(root) > MAX_COPIES:
        raise _fault(path, f"repeats its parts over {MAX_COPIES:,} times; save it as PNG")


def _ink(image: "Image", *, white_erases: bool) -> Bitmap:
    """What is opaque in a cut-out, and otherwise what is darker or more colourful than the paper."""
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
    else:
        mask = tone.point(lambda value: 255 * (has_contrast and 3 * value < 2 * paper + darkest))
    mask = mask.crop(mask.getbbox())
    mask.thumbnail((RESOLUTION, RESOLUTION), Image.Resampling.BOX)
    pixels = mask.point(lambda value: int(value > 127)).tobytes()
    return [pixels[start : start + mask.width] for start in range(0, len(pixels), mask.width)]
