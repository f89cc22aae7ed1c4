"""Finds the files that ship with mazebook: art, scripts, templates, example content and fonts."""

from importlib import import_module
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ART = PACKAGE / "art"
BROWSER_RUNTIME = PACKAGE / "browser" / "runtime"
STATIC_FILES = PACKAGE / "static"


def shipped_folder(folder: str) -> Path:
    """Return the folder `templates` or `content`: in the package in a wheel, and beside it in a checkout."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def font_file(package: str, name: str) -> Path:
    """Return the file of a built-in font. Each family is installed as a package, `fontpkg_` and its name."""
    return Path(import_module(f"fontpkg_{package}").ROOT) / "files" / f"{name}.ttf"
