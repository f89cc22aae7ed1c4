"""Opens Noto Emoji's drawings, which the package's build has packed in small zips.

They are not committed: `hatch_build.py` fetches a pinned release of them.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from zipfile import BadZipFile, ZipFile

from mazebook.art.emoji_names import AS_PICTURE
from mazebook.core import MazeError
from mazebook.system.resources import ART

FOLDER = ART / "noto"
LICENCE = ART / "noto-licence.txt"


def noto_svg(emoji: str) -> bytes:
    """Return the SVG file of an emoji that Noto has."""
    name = _member_name(emoji)
    with _damage_refused(), ZipFile(FOLDER / f"{_zip_numbers()[name]}.zip") as archive:
        return archive.read(name)


def is_in_noto(emoji: str) -> bool:
    """Tell whether Noto has a drawing of the emoji. It has no flags of countries."""
    return _member_name(emoji) in _zip_numbers()


def noto_licence() -> str:
    """Return Noto's copyright notice and the text of its licence."""
    return LICENCE.read_text("utf-8").strip()


def _member_name(emoji: str) -> str:
    return "-".join(f"{ord(character):x}" for character in emoji.replace(AS_PICTURE, "")) + ".svg"


@cache
def _zip_numbers() -> dict[str, int]:
    """Return the number of the zip that holds each drawing, by the drawing's name."""
    with _damage_refused():
        return dict(json.loads((FOLDER / "index.json").read_bytes()))


@contextmanager
def _damage_refused() -> Iterator[None]:
    try:
        yield
    except (OSError, BadZipFile, json.JSONDecodeError):
        raise MazeError(
            f"mazebook's pictures, `{FOLDER}`, are missing or damaged; "
            "install mazebook again with pip, which fetches them"
        ) from None
