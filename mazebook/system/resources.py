"""Where the files that ship with mazebook lie."""

from importlib import import_module
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
ART = PACKAGE / "art"
STATIC_FILES = PACKAGE / "server" / "static"


def shipped(folder: str) -> Path:
    """`templates` or `content`: inside the package when it came from a wheel, beside it in a checkout."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def font_file(package: str, name: str) -> Path:
    return Path(import_module(f"fontpkg_{package}").ROOT) / "files" / f"{name}.ttf"
