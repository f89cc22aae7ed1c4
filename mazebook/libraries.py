"""Loads the two renderers that need a system library, and says how to get it where it is missing."""

import ctypes.util
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from types import ModuleType

INSTALL = {
    "Debian or Ubuntu": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 libcairo2",
    "macOS": "brew install pango cairo",
    "Windows": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2; then add its ucrt64\\bin folder to PATH)",
}


class MissingLibraryError(RuntimeError):
    """Pango or Cairo is not installed."""


def weasyprint() -> ModuleType:
    from PIL import ImageFile

    # Importing it tells Pillow to accept pictures that are cut short, everywhere in the program.
    tolerance = ImageFile.LOAD_TRUNCATED_IMAGES
    module = _load("weasyprint", "Books and handouts need Pango")
    ImageFile.LOAD_TRUNCATED_IMAGES = tolerance
    return module


def preload() -> None:
    """WeasyPrint takes a second to import, which a worker can spend before there is a page to set."""
    weasyprint()


def cairosvg() -> ModuleType:
    return _load("cairosvg", "PNG files and SVG shapes need Cairo")


def _load(module: str, need: str) -> ModuleType:
    if module in sys.modules:
        return import_module(module)
    try:
        with _without_search(), redirect_stdout(io.StringIO()):  # WeasyPrint prints advice of its own.
            return import_module(module)
    except OSError as error:
        lines = "".join(f"\n  {system}: {command}" for system, command in INSTALL.items())
        raise MissingLibraryError(
            f"{need}, which is not installed; run the line for your system:{lines}"
        ) from error


@contextmanager
def _without_search() -> Iterator[None]:
    """Both try the libraries' Windows names first, and on Linux each miss runs ldconfig, gcc and ld.

    That is a quarter of the import. The names that follow, such as libpango-1.0.so.0, need no search.
    """
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search
