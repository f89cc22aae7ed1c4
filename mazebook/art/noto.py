"""Opens Noto Emoji's drawings, which the package's build has packed in one zip file."""

from functools import cache
from os import getpid
from zipfile import BadZipFile, ZipFile

from mazebook.art.emoji_names import AS_PICTURE
from mazebook.core import MazeError
from mazebook.system.resources import ART

ARCHIVE = ART / "noto.zip"


def noto_svg(emoji: str) -> bytes:
    """Return the SVG file of an emoji that Noto has."""
    return _archive(getpid()).read(_member_name(emoji))


def is_in_noto(emoji: str) -> bool:
    """Tell whether Noto has a drawing of the emoji. It has no flags of countries."""
    return _member_name(emoji) in _archive(getpid()).NameToInfo


def noto_licence() -> str:
    """Return Noto's copyright notice and the text of its licence."""
    return (ART / "noto-licence.txt").read_text("utf-8").strip()


def _member_name(emoji: str) -> str:
    return "-".join(f"{ord(character):x}" for character in emoji.replace(AS_PICTURE, "")) + ".svg"


@cache
def _archive(process: int) -> ZipFile:
    """Open the zip once in each process, as forked ones would share their position in the file."""
    try:
        return ZipFile(ARCHIVE)
    except (OSError, BadZipFile):
        raise MazeError(
            f"mazebook's pictures, `{ARCHIVE}`, are missing or damaged; "
            "install mazebook again with pip, which fetches them"
        ) from None
