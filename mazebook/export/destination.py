"""Writes an export as a folder or a ZIP, once all of it is made, and over nothing but mazebook's own work."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from mazebook.spec.faults import ContentError, Fault, Where
from mazebook.spec.inputs import digest_of
from mazebook.spec.project import Project, UsageError

RECORD = ".mazebook-export.json"
"""In a folder: the name and digest of each file that mazebook wrote there."""
OTHER_FILES = (".pdf", ".png", ".svg", ".csv", ".7z", ".rar", ".tar", ".gz", ".tgz")

Files = Iterable[tuple[str, bytes]]
Written = set[tuple[str, str]]


def check_destination(path: Path, project: Project) -> None:
    """What can be refused before any work is done."""
    if path.suffix.lower() in OTHER_FILES and not path.is_dir():
        raise UsageError(f"an export is many files, so it cannot be {path}; give a folder or a .zip")
    if _is_zip(path) and os.path.lexists(path):
        _check_zip(path)
    else:
        project.check_output(path)


def write_export(path: Path, files: Files) -> list[str]:
    """Gives the names of the files."""
    path = path.resolve()
    # On the same disk, so that each file moves in whole.
    nearest = next(folder for folder in (path, *path.parents) if folder.is_dir())
    with TemporaryDirectory(prefix=".mazebook-", dir=nearest) as staging:
        return (_write_zip if _is_zip(path) else _write_folder)(path, files, Path(staging))


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _write_zip(path: Path, files: Files, staging: Path) -> list[str]:
    with ZipFile(waiting := staging / "export", "w") as archive:
        for name, data in files:
            entry = ZipInfo(name)  # Dated 1980, so that the bytes do not depend on the clock.
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
        archive.comment = _seal(archive)
    if path.exists():
        _check_zip(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    waiting.replace(path)
    return archive.namelist()


def _seal(archive: ZipFile) -> bytes:
    """A ZIP's comment, which no longer fits once a file in it is added, changed or removed."""
    contents = json.dumps([(entry.filename, entry.CRC) for entry in archive.infolist()])
    return f"mazebook export {sha256(contents.encode()).hexdigest()[:16]}".encode()


def _check_zip(path: Path) -> None:
    with suppress(BadZipFile, FileNotFoundError), ZipFile(path) as archive:
        if archive.comment == _seal(archive):
            return
    raise _in_the_way([path])


def _write_folder(folder: Path, files: Files, staging: Path) -> list[str]:
    new: dict[str, str] = {}
    for name, data in files:
        (waiting := staging / str(len(new))).write_bytes(data)
        new[name] = digest_of(waiting)
    ours = _recorded(folder) | set(new.items())

    def is_ours(name: str) -> bool:
        path = folder / name
        return os.path.realpath(path) == str(path) and path.is_file() and (name, digest_of(path)) in ours

    subfolders = sorted({(folder / name).parent for name in new})
    blocked = [path for path in subfolders if path.is_symlink() or path.is_file()]
    blocked += [folder / name for name in new if os.path.lexists(folder / name) and not is_ours(name)]
    if blocked:
        raise _in_the_way(blocked)

    for subfolder in (folder, *subfolders):
        subfolder.mkdir(parents=True, exist_ok=True)
    _record(folder, ours, staging)  # Old and new, so that an export that is cut off leaves no orphan.
    for index, name in enumerate(new):
        (staging / str(index)).replace(folder / name)
    for name in filter(is_ours, sorted({name for name, _ in ours} - new.keys())):
        (folder / name).unlink()
        with suppress(OSError):  # It holds other files.
            (folder / name).parent.rmdir()
    _record(folder, set(new.items()), staging)
    return list(new)


def _recorded(folder: Path) -> Written:
    """Nothing, where the record is missing or damaged."""
    try:
        pairs = json.loads((folder / RECORD).read_bytes())
        return {(name, digest) for name, digest in pairs if (folder / name).resolve().is_relative_to(folder)}
    except (OSError, ValueError, TypeError):
        return set()


def _record(folder: Path, written: Written, staging: Path) -> None:
    (staging / RECORD).write_text(json.dumps(sorted(written)), "utf-8")
    (staging / RECORD).replace(folder / RECORD)


def _in_the_way(paths: list[Path]) -> ContentError:
    problem = "this is in the way, and mazebook did not write it as it is now; move or delete it, or use -o"
    return ContentError(*(Fault(Where(path), problem) for path in paths[:10]))
