"""Loads the two renderers that need a system library, and says how to get it where it is missing."""

import ctypes.util
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from types import ModuleType

INSTALL = {
    "Debian or Ubuntu": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 libcairo2",
    "macOS": "brew install pango cairo",
    "Windows": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2; then add its ucrt64\\bin folder to PATH)",
}
POINT_TO = {
    "macOS": 'export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"',
    "Windows": "setx WEASYPRINT_DLL_DIRECTORIES C:\\msys64\\ucrt64\\bin (or yours; reopen the terminal)",
}
SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")
"""A quarter of WeasyPrint's import. It calls on them only for variable fonts, or if HarfBuzz cannot help."""


class MissingLibraryError(RuntimeError):
    """Pango or Cairo is not installed."""


def weasyprint() -> ModuleType:
    if "weasyprint" in sys.modules:
        return import_module("weasyprint")
    from PIL import ImageFile

    # Importing it tells Pillow to accept pictures that are cut short, everywhere in the program.
    tolerance = ImageFile.LOAD_TRUNCATED_IMAGES
    with _put_off(*SELDOM_USED):
        module = _load("weasyprint", "Books and handouts need Pango")
    ImageFile.LOAD_TRUNCATED_IMAGES = tolerance
    return module


def preload() -> None:
    """WeasyPrint is slow to import, and a worker can do that before there is a page to set."""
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
        install, point_to = (
            "".join(f"\n  {system}: {command}" for system, command in lines.items())
            for lines in (INSTALL, POINT_TO)
        )
        remedy = f"run the line for your system:{install}\nIf you have done so, say where it is:{point_to}"
        raise MissingLibraryError(f"{need}, which is not installed; {remedy}") from error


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


class _StandIn(ModuleType):
    """Imports the real module when one of its functions is called."""

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *args, **keys: getattr(import_module(self.__name__), name)(*args, **keys)


@contextmanager
def _put_off(*modules: str) -> Iterator[None]:
    """What is imported meanwhile gets stand-ins for these."""
    stand_ins = {name: _StandIn(name) for name in modules if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
