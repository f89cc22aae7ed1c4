"""Reads the user's files, within limits."""

import unicodedata
from pathlib import Path
from warnings import catch_warnings

import webencodings

from mazebook.spec.faults import Where, refusal

MAX_SOURCE_BYTES = 5_000_000
MAX_PIXELS = 100_000_000


def read_source(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_SOURCE_BYTES:
            raise refusal(
                Where(path), f"the file is over the limit of {MAX_SOURCE_BYTES // 10**6} MB; split it"
            )
        return path.read_bytes()
    except OSError as error:
        raise refusal(
            Where(path), f"the file cannot be read ({error.strerror}); check that it opens"
        ) from error


def read_text(path: Path) -> str:
    """The file's text, with composed accents and `\\n` between lines."""
    data = read_source(path)
    remedy = "save it again with the encoding UTF-8"
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = 1 + data.count(b"\n", 0, error.start)
        raise refusal(Where(path, line), f"the file is not in UTF-8; {remedy}") from error
    if "\0" in text:
        raise refusal(Where(path), f"the file is not text, or is UTF-16 without a byte order mark; {remedy}")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def check_image(path: Path, where: Where) -> Path:
    """Refuse, from its header, a picture that is too large or is none."""
    if path.suffix.lower() == ".svg":
        from defusedxml.ElementTree import ParseError, fromstring

        try:
            fromstring(read_source(path))
        except (ParseError, ValueError) as error:
            raise refusal(
                where, f"`{path.name}` cannot be read ({error}); save it again as plain SVG"
            ) from error
        return path

    from PIL import Image

    too_large = f"`{path.name}` is over the limit of {MAX_PIXELS // 10**6} megapixels; scale it down"
    try:
        with (
            catch_warnings(action="ignore"),
            Image.open(path, formats=["PNG", "JPEG", "GIF", "WEBP"]) as image,
        ):
            if image.width * image.height > MAX_PIXELS:
                raise refusal(where, too_large)
            image.verify()
    except Image.DecompressionBombError as error:
        raise refusal(where, too_large) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise refusal(
            where, f"`{path.name}` is damaged or no picture; save it as PNG, JPEG or SVG"
        ) from error
    return path


def check_font(path: Path, where: Where) -> Path:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path) as font:
            if font.getBestCmap():
                return path
    except Exception:  # fontTools has no one error for a damaged file.
        pass
    raise refusal(where, f"`{path.name}` is damaged or no font; give a .ttf or .otf file")
