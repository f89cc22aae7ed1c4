"""Unpacks each library when it is first imported, so that a browser downloads only those that it uses.

The maker's worker imports this before anything else, from outside the package, which needs such libraries.
"""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipfile import ZipFile


class PackageFinder:
    """Finds a library that lies in a folder as a zip of its own name, and unpacks it there."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        packed = self._folder / f"{name}.zip"
        if not packed.exists():
            return None
        with ZipFile(packed) as archive:
            archive.extractall(self._folder)
        sys.path_importer_cache.pop(str(self._folder), None)  # It remembers what the folder held.
        return PathFinder.find_spec(name)


def install(folder: str) -> None:
    """Let Python import the zipped libraries of a folder."""
    sys.path.append(folder)
    sys.meta_path.append(PackageFinder(Path(folder)))
