"""Writes an export as a folder or a ZIP. It replaces only an earlier export of the same document.

To know its own work again, it keeps a record file in a folder, and a checksum in the comment of a ZIP.
"""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from mazebook.compose.documents import Document
from mazebook.faults import ContentError, Fault, Where, refusal
from mazebook.spec.files.folders import document_path
from mazebook.spec.files.inputs import digest_of
from mazebook.spec.files.project import Project, UsageError
from mazebook.system.staged_files import StagedFiles, write_file

RECORD_FILE = ".mazebook-export.json"
"""In an export's folder, this file has the pack's label, and the name and digest of each file written."""
SINGLE_FILE_SUFFIXES = (".pdf", ".png", ".svg", ".csv", ".7z", ".rar", ".tar", ".gz", ".tgz")

NamedFiles = Iterable[tuple[str, bytes]]
NamesAndDigests = set[tuple[str, str]]


class PackLabel(NamedTuple):
    """What an export notes of the document that it was made from, to tell its pack from another's."""

    slug: str
    folder: str  # A digest of the name of the folder that holds the document, as buyers get the label too.
    title: str  # Empty if the document states none.
    mazes: str  # A digest of their codes.

    @classmethod
    def of(cls, document: Document) -> "PackLabel":
        folder = document_path(document.spec.start.file).parent
        codes = " ".join(puzzle.code for puzzle in document.puzzles)
        return cls(
            document.spec.slug, _short_digest(folder.name), document.spec.keys.title, _short_digest(codes)
        )

    def is_of_same_document(self, other: "PackLabel") -> bool:
        """Return whether two labels are of one document. Two projects may each have a `puzzle-book`."""
        if (self.slug, self.folder) != (other.slug, other.folder):
            return False
        has_other_title = bool(self.title and other.title) and self.title != other.title
        return not has_other_title or self.mazes == other.mazes


def _short_digest(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()[:8]


def check_destination(path: Path, project: Project) -> None:
    """Refuse a destination that is sure to be wrong, before any work is done."""
    if path.suffix.lower() in SINGLE_FILE_SUFFIXES and not path.is_dir():
        raise UsageError(f"an export is many files, so it cannot be {path}; give a folder or a .zip")
    if path.resolve().is_relative_to(project.output.resolve() / "site"):
        raise UsageError(f"{path} would be published with the site; give a place outside that folder")
    if _is_zip(path) and os.path.lexists(path):
        _check_zip_is_ours(path)
    else:
        project.check_output(path)


def write_export(path: Path, files: NamedFiles, label: PackLabel | None = None) -> list[str]:
    """Write the files, and return their names. With a label, another document's pack there is refused."""
    path = path.resolve()
    if label:
        _check_same_document(path, label)
    nearest_folder = next(folder for folder in (path, *path.parents) if folder.is_dir())
    write = _write_zip if _is_zip(path) else _write_folder
    with StagedFiles(nearest_folder) as staged:
        return write(path, files, label, staged)


def _check_same_document(path: Path, label: PackLabel) -> None:
    names, earlier = _pack_at(path)
    if earlier:
        is_same = label.is_of_same_document(earlier)
    else:  # A pack with no label is known only by its name, or by those of its PDFs.
        is_same = path.stem == label.slug or any(name.startswith(f"{label.slug}-") for name in names)
    if names and not is_same:
        whose = f"another document, `{earlier.title or earlier.slug}`" if earlier else "another document"
        raise refusal(
            Where(path),
            f"this holds the pack of {whose}, which is kept; give another place with -o, or delete it first",
        )


def _pack_at(path: Path) -> tuple[list[str], PackLabel | None]:
    """Return the names of the files that an earlier export left here, and its label."""
    if not _is_zip(path):
        written, label = _read_record(path)
        return [name for name, _ in written if (path / name).exists()], label
    with suppress(BadZipFile, FileNotFoundError), ZipFile(path) as archive:
        with suppress(ValueError, TypeError):
            return archive.namelist(), PackLabel(*json.loads(archive.comment.partition(b"\n")[2]))
        return archive.namelist(), None
    return [], None


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def _write_zip(path: Path, files: NamedFiles, label: PackLabel | None, staged: StagedFiles) -> list[str]:
    with ZipFile(staged.path_for(path), "w") as archive:
        for name, data in files:
            # Dated 1980, and marked as a plain Unix file, so that the bytes are the same everywhere.
            entry = ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
        archive.comment = _checksum_line(archive) + b"\n" + json.dumps(label).encode()
    if path.exists():
        _check_zip_is_ours(path)
    staged.commit()
    return archive.namelist()


def _checksum_line(archive: ZipFile) -> bytes:
    """Return the first line for a ZIP's comment. It no longer matches once the ZIP's files are changed."""
    contents = json.dumps([(entry.filename, entry.CRC) for entry in archive.infolist()])
    return f"mazebook export {sha256(contents.encode()).hexdigest()[:16]}".encode()


def _check_zip_is_ours(path: Path) -> None:
    """Refuse to replace a file, unless it is a ZIP that an export wrote and nobody has changed."""
    with suppress(BadZipFile, FileNotFoundError), ZipFile(path) as archive:
        if archive.comment.partition(b"\n")[0] == _checksum_line(archive):
            return
    raise _in_the_way([path])


def _write_folder(folder: Path, files: NamedFiles, label: PackLabel | None, staged: StagedFiles) -> list[str]:
    # The record moves in first, and lists old and new files, so that a killed export leaves none unlisted.
    interim_record = staged.path_for(folder / RECORD_FILE)
    new: dict[str, str] = {}
    for name, data in files:
        staged.write(folder / name, data)
        new[name] = digest_of(staged.path_for(folder / name))
    ours = _read_record(folder)[0] | set(new.items())
    interim_record.write_bytes(_record_bytes(ours, label))

    def is_ours(name: str) -> bool:
        path = folder / name
        return os.path.realpath(path) == str(path) and path.is_file() and (name, digest_of(path)) in ours

    subfolders = sorted({(folder / name).parent for name in new})
    blocked = [path for path in subfolders if path.is_symlink() or path.is_file()]
    blocked += [folder / name for name in new if os.path.lexists(folder / name) and not is_ours(name)]
    if blocked:
        raise _in_the_way(blocked)

    for stale in filter(is_ours, sorted({name for name, _ in ours} - new.keys())):
        staged.remove(folder / stale, below=folder)
    staged.commit()
    write_file(folder / RECORD_FILE, _record_bytes(set(new.items()), label))
    return list(new)


def _read_record(folder: Path) -> tuple[NamesAndDigests, PackLabel | None]:
    """Return the files and the label in a folder's record, or nothing if that is missing or damaged."""
    try:
        record = json.loads((folder / RECORD_FILE).read_bytes())
        if isinstance(record, list):  # A pack with no label may list just its files.
            record = {"files": record, "label": None}
        inside = {
            (name, digest)
            for name, digest in record["files"]
            if (folder / name).resolve().is_relative_to(folder)
        }
        return inside, PackLabel(*record["label"]) if record["label"] else None
    except (OSError, ValueError, LookupError, TypeError):
        return set(), None


def _record_bytes(written: NamesAndDigests, label: PackLabel | None) -> bytes:
    return json.dumps({"label": label, "files": sorted(written)}).encode()


def _in_the_way(paths: list[Path]) -> ContentError:
    problem = "this is in the way, and mazebook did not write it as it is now; move or delete it, or use -o"
    return ContentError(*(Fault(Where(path), problem) for path in paths[:10]))
