"""Handles the site's paths, which count from its root. A page's path is its folder, ending in a slash."""

from typing import NamedTuple
from urllib.parse import quote

# No slug holds an underscore, so no document can take these names.
ASSETS = "site_assets/"
ALL_MAZES = "all_mazes/"
MAKER = "make_your_own/"
MAZE_OF_THE_DAY = "maze_of_the_day/"

NOT_FOUND = "404.html"
PREVIEW_FILE = "preview.png"  # Beside a page, this is the picture for a shared link to it.
EMBED_FILE = "embed.html"  # Beside a maze's page, this is its player alone.


class SiteFile(NamedTuple):
    """One finished file of the site."""

    name: str  # From the output folder: it begins with `site/`.
    data: bytes
    owner: str = ""  # A document's slug, or nothing for the files of the site as a whole.

    @classmethod
    def at(cls, path: str, data: bytes, owner: str = "") -> "SiteFile":
        """Return the file that lies at a path within the site."""
        return cls(output_name(path), data, owner)


def output_name(path: str) -> str:
    """Return the name in the output folder for a path within the site."""
    return f"site/{_with_index(path)}"


def relative_address(page: str, path: str) -> str:
    """Return the link from a page to a path. It names index.html, as on a disk no server adds that."""
    here = page.split("/")[:-1]
    there = _with_index(path).split("/")
    while here and here[0] == there[0]:
        del here[0], there[0]
    return "../" * len(here) + quote("/".join(there))


def _with_index(path: str) -> str:
    return path if path.rpartition("/")[2] else f"{path}index.html"
