"""Gathers the Python that the maker runs: Pyodide, mazebook's own code, and the files that this may open.

They form one folder, which the maker's worker mirrors as its disk. It downloads a file when Python first
opens it, so a visitor gets only the libraries, fonts and pictures that their mazes need.
"""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mazebook.art import noto
from mazebook.art.emoji_names import emoji_names, file_of
from mazebook.draw.typography.label_fonts import built_in_font_file
from mazebook.generators.shared.lettering import heavy_font_file
from mazebook.presets.fonts import FALLBACK_FAMILY, FAMILIES, faces_of
from mazebook.system.resources import BROWSER_RUNTIME, PACKAGE, shipped_folder

OWN_CODE = "mazebook.zip"
INDEX = "index.json"
NOT_FOR_A_BROWSER = ("cli", "server", "static", "export", "pdf", "content", "templates")
CODE_ENDINGS = (".py", ".svg", ".md")
FIRST_PACKAGES = (
    *("annotated_types", "charset_normalizer", "emoji", "fontTools", "jinja2", "markdown", "markupsafe"),
    *("pydantic", "pydantic_core", "tinycss2", "typing_extensions", "typing_inspection", "yaml"),
)
"""Every maze needs these, so they are downloaded side by side with Pyodide."""


class Runtime(NamedTuple):
    """The folder of Python for one site."""

    folder: str  # Its name changes with its contents, so that no browser mixes two versions.
    files: dict[str, bytes]  # By their paths in the folder.
    first_sizes: dict[str, int]  # The bytes of each file that is downloaded at once, by its path.


@cache  # The preview builds the site again after every change.
def gather_runtime() -> Runtime:
    """Return all the files that the maker's Python may need."""
    fetched = dict(_files_under(BROWSER_RUNTIME, ""))
    drawings = {_path_in_library(file_of(emoji)): emoji for emoji in emoji_names().values()}
    on_demand = {
        **{path: file for path, file in fetched.items() if path.startswith("packages/")},
        **dict(_files_under(noto.FOLDER, "mazebook/art/noto/")),
        **{_path_in_library(file): file for file in _font_files()},
        # OpenMoji's files tell which emoji there are, but draw only those that Noto lacks.
        **{path: file_of(emoji) for path, emoji in drawings.items() if not noto.is_in_noto(emoji)},
    }
    files = {path: file.read_bytes() for path, file in (fetched | on_demand | _notices()).items()}
    files[INDEX] = json.dumps(sorted({*on_demand, *drawings})).encode()
    files[OWN_CODE] = _zipped(_own_code())
    first = [
        *("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", OWN_CODE, INDEX),
        *(f"packages/{name}.zip" for name in FIRST_PACKAGES),
        _path_in_library(faces_of(FALLBACK_FAMILY)[0].file),
    ]
    version = sha256(b"".join(files[path] for path in ("pins.txt", INDEX, OWN_CODE))).hexdigest()[:8]
    return Runtime(f"python-{version}/", files, {path: len(files[path]) for path in first})


def _files_under(folder: Path, prefix: str) -> Iterator[tuple[str, Path]]:
    """Yield each file below a folder, with its path from there behind a prefix."""
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    return ((prefix + file.relative_to(folder).as_posix(), file) for file in files)


def _package_of(file: Path) -> Path:
    """Return the folder of the installed package that holds a file of data."""
    return _package_at_or_above(file.parent)


@cache
def _package_at_or_above(folder: Path) -> Path:
    return folder if (folder / "__init__.py").is_file() else _package_at_or_above(folder.parent)


def _path_in_library(file: Path) -> str:
    return file.relative_to(_package_of(file).parent).as_posix()


def _font_files() -> list[Path]:
    """Return the files of the built-in faces, of the letters in drawings, and of letters as shapes."""
    faces = [face.file for family in FAMILIES for face in faces_of(family)]
    return [*faces, built_in_font_file(), heavy_font_file()]


def _notices() -> dict[str, Path]:
    """Return the licences that go with the folder, by their paths. A library has its own in its zip."""
    fonts = {f"{_package_of(file).name}/licence.txt": _package_of(file) / "LICENSE" for file in _font_files()}
    return fonts | {"credits.txt": PACKAGE / "browser" / "credits.txt", "noto-licence.txt": noto.LICENCE}


def _own_code() -> Iterator[tuple[str, Path]]:
    """Yield what is unpacked at the start, by path: mazebook, and the modules that find fonts and emoji."""
    yield "package_finder.py", PACKAGE / "browser" / "package_finder.py"
    for path, file in _files_under(PACKAGE, "mazebook/"):
        if file.suffix in CODE_ENDINGS and path.split("/")[1] not in NOT_FOR_A_BROWSER:
            yield path, file
    yield from _files_under(shipped_folder("templates"), "mazebook/templates/")
    for package in dict.fromkeys(map(_package_of, [*_font_files(), file_of("🐝")])):
        yield f"{package.name}/__init__.py", package / "__init__.py"


def _zipped(files: Iterable[tuple[str, Path]]) -> bytes:
    """Return a zip that has the same bytes whenever the files have."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path, file in files:
            archive.writestr(ZipInfo(path), file.read_bytes(), ZIP_DEFLATED)
    return buffer.getvalue()
