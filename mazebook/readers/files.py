"""Reads a user's text files, and checks pictures and fonts, refusing those that cannot be used."""

import math
import unicodedata
from contextlib import suppress
from pathlib import Path

from charset_normalizer import from_bytes

from mazebook.faults import Where, refusal
from mazebook.readers.font_files import REGULAR, open_font, static_font
from mazebook.readers.pictures.limits import PictureError

UNICODE_ENCODINGS = ("utf_8", "utf_16")
MAX_SOURCE_BYTES = 5_000_000


# The code page in which Windows saves plain text, such as Excel's plain CSV, depends on the language.
WESTERN = "cp1252"
LANGUAGES_BY_CODE_PAGE = {
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "cp950": "zh-hant zh-hk zh-mo zh-tw",
    "gb18030": "zh",
    "cp1250": "bs cs hr hu pl ro sk sl sq sr-latn",
    "cp1251": "be bg kk ky mk mn ru sr uk",
    WESTERN: "af br ca cy da de es eu fi fil fo fr ga gd gl id is it lb ms nb nl nn no pt sv sw",
    "cp1253": "el",
    "cp1254": "az tr uz",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
}
CODE_PAGES = {tag: page for page, tags in LANGUAGES_BY_CODE_PAGE.items() for tag in tags.split()}


def read_limited_bytes(path: Path) -> bytes:
    """Return a file's bytes. Refuse a file that is too large or cannot be read."""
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
    """Return a file's text, with composed accents and `\\n` between lines."""
    return decode_text(read_limited_bytes(path), path)[0]


def decode_text(data: bytes, path: Path, code_page: str = WESTERN) -> tuple[str, str]:
    """Return the text of a file's bytes, and their encoding: UTF-8, UTF-16 or the code page."""
    # A sample of one byte finds nothing to dislike, so sound UTF-8 is never passed over for looking odd.
    match = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=[*UNICODE_ENCODINGS, code_page],
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        raise refusal(
            Where(path),
            f"the file is not text in UTF-8, {code_page}, or UTF-16 with a byte order mark; "
            "save it again with the encoding UTF-8",
        )
    return unicodedata.normalize("NFC", str(match).replace("\r\n", "\n").replace("\r", "\n")), match.encoding


def check_image(path: Path, where: Where) -> Path:
    """Return the path of a usable picture. Refuse, without drawing it, one that is damaged or too costly."""
    from mazebook.readers.pictures.pixels import check_picture, is_svg  # It loads Pillow.

    try:
        check_picture(path.name, read_limited_bytes(path) if is_svg(path.name) else path.read_bytes())
    except PictureError as error:
        raise refusal(where, f"`{path.name}` {error}") from error
    except OSError as error:
        raise refusal(
            where, f"`{path.name}` cannot be read ({error.strerror}); check that it opens"
        ) from error
    return path


def check_font(path: Path, where: Where) -> Path:
    """Return the path of a usable font. Refuse a file that is damaged or no font."""
    with suppress(Exception):  # fontTools has no one error for a damaged file.
        font = open_font(static_font(path, REGULAR))
        if font.getBestCmap() and font.getGlyphSet():
            return path
    raise refusal(where, f"`{path.name}` is damaged or no font; give a .ttf or .otf file")


def code_page_of(language: str) -> str | None:
    """Return the Windows code page for a language tag, or None if the tag does not tell.

    English tells nothing, as it is also the language of every document that names none.
    """
    subtags = language.lower().split("-")
    return CODE_PAGES.get("-".join(subtags[:2])) or CODE_PAGES.get(subtags[0])
