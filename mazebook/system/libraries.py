"""Imports WeasyPrint and CairoSVG on demand, as they need the native libraries Pango and Cairo.

Where one of those is missing, the error says how to install it.
"""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from types import ModuleType

INSTALL_COMMANDS = {
    "Debian or Ubuntu": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 libcairo2",
    "macOS": "brew install pango cairo",
    "Windows": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2; then add its ucrt64\\bin folder to PATH)",
}
LOCATE_COMMANDS = {
    "macOS": 'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "Windows": "setx WEASYPRINT_DLL_DIRECTORIES C:\\msys64\\ucrt64\\bin (or yours; reopen the terminal)",
}


class MissingLibraryError(RuntimeError):
    """Pango or Cairo is not installed. The message says how to install it."""


def weasyprint() -> ModuleType:
    """Return the module `weasyprint`, or raise `MissingLibraryError`."""
    from PIL import ImageFile

    # Importing WeasyPrint tells Pillow to accept pictures that are cut short, everywhere in the program.
    accepted_truncated = ImageFile.LOAD_TRUNCATED_IMAGES
    module = _import("weasyprint", "Books and handouts need Pango")
    ImageFile.LOAD_TRUNCATED_IMAGES = accepted_truncated
    return module


def preload_weasyprint() -> None:
    """Import WeasyPrint, which is slow, before there is a page to set. This can be a task for a worker."""
    weasyprint()


@contextmanager
def compiler_hidden() -> Iterator[None]:
    """Take the programs off this process's PATH for a while, if it runs on Linux. Use it only in a worker.

    WeasyPrint asks for each library by its Windows names first, and for each name that is not found, Python
    runs the C compiler and the linker in case they know it. That is a third of the time of the import.
    """
    path = os.environ.get("PATH", os.defpath)
    if sys.platform == "linux":
        os.environ["PATH"] = os.devnull  # An empty one would mean the working folder.
    try:
        yield
    finally:
        os.environ["PATH"] = path


def cairosvg() -> ModuleType:
    """Return the module `cairosvg`, or raise `MissingLibraryError`."""
    return _import("cairosvg", "PNG files and SVG shapes need Cairo")


def _import(module: str, need: str) -> ModuleType:
    if module in sys.modules:  # Redirecting the output again would swallow that of other threads.
        return import_module(module)
    try:
        with redirect_stdout(io.StringIO()):  # WeasyPrint prints advice of its own.
            return import_module(module)
    except OSError as error:
        raise MissingLibraryError(
            f"{need}, which is not installed; run the line for your system:{_lines(INSTALL_COMMANDS)}\n"
            f"If you have done so, say where it is:{_lines(LOCATE_COMMANDS)}"
        ) from error


def _lines(commands: dict[str, str]) -> str:
    return "".join(f"\n  {system}: {command}" for system, command in commands.items())
