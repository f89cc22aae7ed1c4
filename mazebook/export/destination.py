"""Writes an export as a folder or a ZIP, once all of it is made, and over nothing but its own last export."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from mazebook.export.pack_label import PackLabel
from mazebook.faults import ContentError, Fault, Where
from mazebook.spec.inputs import digest_of
from mazebook.spec.project import Project, UsageError
from mazebook.system.file_moves import move_all, remove_empty_folders
from mazebook.system.scratch_folders import ScratchFolder

RECORD = ".mazebook-export.json"
"""In a folder: the name and digest of each file that mazebook wrote there, and the pack's label."""
OTHER_FILES = (".pdf", ".png", ".svg", ".csv", ".7z", ".rar", ".tar", ".gz", ".tgz")

Files = Iterable[tuple[str, bytes]]
Written = set[tuple[str, str]]


def check_destination(path: Path, project: Project) -> None:
    """What can be refused before any work is done."""
    if path.suffix.lower() in OTHER_FILES and not path.is_dir():
        raise UsageError(f"an export is many files, so it cannot be {path}; give a folder or a .zip")
    if path.resolve().is_relative_to(project.output.resolve() / "site"):
        raise UsageError(f"{path} would be published with the site; give a place outside that folder")
    if _is_zip(path) and os.path.lexists(path):
        _check_zip(path)
    else:
        project.check_output(path)


def write_export(path: Path, files: Files, label: PackLabel | None = None) -> list[str]:
    """Write the files, and return their names. With a label, another document's pack there is refused."""
    path = path.resolve()
    if label:
        _check_same_document(path, label)
    # On the same disk, so that each file moves in whole.
    nearest = next(folder for folder in (path, *path.parents) if folder.is_dir())
    with ScratchFolder(nearest) as staging:
        return (_write_zip if _is_zip(path) else _write_folder)(path, files, label, staging)


def _check_same_document(path: Path, label: PackLabel) -> None:
    names, earlier = _pack_at(path)
    if earlier:
        is_same = label.is_of_same_document(earlier)
    else:  # A pack with no label is known only by its name, or by those of its PDFs.
        is_same = path.stem == label.slug or any(name.startswith(f"{label.slug}-") for name in names)
    if names and not is_same:
        whose = f"another document, `{earlier.title or earlier.slug}`" if earlier else "another document"
        problem = f"this holds the pack of {whose}, which is kept"
        raise ContentError(Fault(Where(path), f"{problem}; give another place with -o, or delete it first"))


def _pack_at(path: Path) -> tuple[list[str], PackLabel | None]:
    """Return the names of the files that an earlier export left here, and its label."""
    if not _is_zip(path):
        written, label = _recorded(path)
        return [name for name, _ in written if (path / name).exists()], label
    with suppress(BadZipFile, FileNotFoundError), ZipFile(path) as archive:
        with suppress(ValueError, TypeError):
            return archive.namelist(), PackLabel(*json.loads(archive.comment.partition(b"\n")[2]))
        return archive.namelist(), None
    return [], None


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _write_zip(path: Path, files: Files, label: PackLabel | None, staging: Path) -> list[str]:
    with ZipFile(waiting := staging / "export", "w") as archive:
        for name, data in files:
            entry = ZipInfo(name)  # Dated 1980, so that the bytes do not depend on the clock.
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
        archive.comment = _seal(archive) + b"\n" + json.dumps(label).encode()
    if path.exists():
        _check_zip(path)
    move_all({path: waiting}, staging)
    return archive.namelist()


def _seal(archive: ZipFile) -> bytes:
    """Return the first line of a ZIP's comment, which stops fitting once its files are changed."""
    contents = json.dumps([(entry.filename, entry.CRC) for entry in archive.infolist()])
    return f"mazebook export {sha256(contents.encode()).hexdigest()[:16]}".encode()


def _check_zip(path: Path) -> None:
    with suppress(BadZipFile, FileNotFoundError), ZipFile(path) as archive:
        if archive.comment.partition(b"\n")[0] == _seal(archive):
            return
    raise _in_the_way([path])


def _write_folder(folder: Path, files: Files, label: PackLabel | None, staging: Path) -> list[str]:
    new: dict[str, str] = {}
    for name, data in files:
        (waiting := staging / str(len(new))).write_bytes(data)
        new[name] = digest_of(waiting)
    ours = _recorded(folder)[0] | set(new.items())

    def is_ours(name: str) -> bool:
        path = folder / name
        return os.path.realpath(path) == str(path) and path.is_file() and (name, digest_of(path)) in ours

    subfolders = sorted({(folder / name).parent for name in new})
    blocked = [path for path in subfolders if path.is_symlink() or path.is_file()]
    blocked += [folder / name for name in new if os.path.lexists(folder / name) and not is_ours(name)]
    if blocked:
        raise _in_the_way(blocked)

    stale = [folder / name for name in sorted({name for name, _ in ours} - new.keys()) if is_ours(name)]
    # The record goes first, with old and new, so that an export that is killed leaves no orphan.
    moves = {folder / RECORD: _new_record(ours, label, staging)}
    moves |= {folder / name: staging / str(index) for index, name in enumerate(new)}
    move_all(moves | dict.fromkeys(stale), staging)
    for path in stale:
        remove_empty_folders(path.parent, folder)
    move_all({folder / RECORD: _new_record(set(new.items()), label, staging)}, staging)
    return list(new)


def _recorded(folder: Path) -> tuple[Written, PackLabel | None]:
    """Return nothing where the record is missing or damaged."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        pairs, label = (record, None) if isinstance(record, list) else (record["files"], record["label"])
        inside = {
            (name, digest) for name, digest in pairs if (folder / name).resolve().is_relative_to(folder)
        }
        return inside, PackLabel(*label) if label else None
    except (OSError, ValueError, LookupError, TypeError):
        return set(), None


def _new_record(written: Written, label: PackLabel | None, staging: Path) -> Path:
    (staging / RECORD).write_text(json.dumps({"label": label, "files": sorted(written)}), "utf-8")
    return staging / RECORD


def _in_the_way(paths: list[Path]) -> ContentError:
    problem = "this is in the way, and mazebook did not write it as it is now; move or delete it, or use -o"
    return ContentError(*(Fault(Where(path), problem) for path in paths[:10]))
