"""Reads the user's files, within limits."""

import math
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from mazebook.faults import Where, refusal
from mazebook.readers.code_pages import WESTERN
from mazebook.readers.font_files import REGULAR, opened, static_font
from mazebook.readers.pictures.limits import PictureError

UNICODE = ("utf_8", "utf_16")
MAX_SOURCE_BYTES = 5_000_000


def read_source(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_SOURCE_BYTES:
            problem = f"the file is over the limit of {MAX_SOURCE_BYTES // 10**6} MB"
            raise refusal(Where(path), f"{problem}; split it")
        return path.read_bytes()
    except OSError as error:
        problem = f"the file cannot be read ({error.strerror})"
        raise refusal(Where(path), f"{problem}; check that it opens") from error


def read_text(path: Path) -> str:
    """The file's text, with composed accents and `\\n` between lines."""
    return decoded(read_source(path), path)[0]


def decoded(data: bytes, path: Path, code_page: str = WESTERN) -> tuple[str, str]:
    """Return the text of a file's bytes, and their encoding: UTF-8, UTF-16 or the code page."""
    # A sample of one byte finds nothing to dislike, so sound UTF-8 is never passed over for looking odd.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=[*UNICODE, code_page],
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in (text := str(match)):
        problem = f"the file is not text in UTF-8, {code_page}, or UTF-16 with a byte order mark"
        raise refusal(Where(path), f"{problem}; save it again with the encoding UTF-8")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")), match.encoding


def check_image(path: Path, where: Where) -> Path:
    """Refuse, without drawing it, a picture that is too costly or is none."""
    from mazebook.readers.pictures.pixels import check, is_svg

    try:
        check(path.name, read_source(path) if is_svg(path.name) else path.read_bytes())
    except PictureError as error:
        raise refusal(where, f"`{path.name}` {error}") from error
    except OSError as error:
        raise refusal(
            where, f"`{path.name}` cannot be read ({error.strerror}); check that it opens"
        ) from error
    return path


def check_font(path: Path, where: Where) -> Path:
    try:
        font = opened(static_font(path, REGULAR))
        if font.getBestCmap() and font.getGlyphSet():
            return path
    except Exception:  # fontTools has no one error for a damaged file.
        pass
    raise refusal(where, f"`{path.name}` is damaged or no font; give a .ttf or .otf file")
