"""Paths within the site. They count from its root, and a page's is its folder, with a slash at the end."""

from typing import NamedTuple
from urllib.parse import quote

# No slug holds an underscore, so no document can take these names.
ASSETS = "site_assets/"
ALL_MAZES = "all_mazes/"


class SiteFile(NamedTuple):
    name: str  # From the output folder: it begins with `site/`.
    data: bytes
    owner: str = ""  # A document's slug, or nothing for the files of the site as a whole.

    @classmethod
    def at(cls, path: str, data: bytes, owner: str = "") -> "SiteFile":
        return cls(name_of(path), data, owner)


def name_of(path: str) -> str:
    return f"site/{_file(path)}"


def href(page: str, path: str) -> str:
    """The way from a page to a path. It names index.html, as no server is there to add it on a disk."""
    here, there = page.split("/")[:-1], _file(path).split("/")
    while here and here[0] == there[0]:
        del here[0], there[0]
    return "../" * len(here) + quote("/".join(there))


def _file(path: str) -> str:
    return path if path.rpartition("/")[2] else f"{path}index.html"
