"""The cache of a whole build: a digest of all that it read and wrote. While that holds, nothing is done."""

import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from mazebook.faults import Fault, Where
from mazebook.pipeline.output.manifest import STATE_FOLDER
from mazebook.pipeline.report import Report
from mazebook.spec.files.folders import files_under
from mazebook.spec.files.inputs import digest_of
from mazebook.spec.files.project import Project
from mazebook.system.resources import PACKAGE, shipped_folder
from mazebook.system.staged_files import write_file

DAMAGE_ERRORS = (OSError, ValueError, LookupError, TypeError, AttributeError)
"""Reading a cache file that is missing or damaged raises one of these."""

StoredWarning = tuple[str, int, str]
"""A warning as JSON can hold it: the file's name from the project's root, the line and the message."""
FileStamp = tuple[str, int, int]
"""A file's name, its size and the time of its last change."""


class BuildCache:
    """The report of the last build into an output folder, with a digest that tells whether it still holds.

    Make it before any content is read, so that a file that is added during the build is not missed.
    """

    def __init__(self, project: Project, output: Path, options: object) -> None:
        self.project = project
        self.output = output
        self._file = output / STATE_FOLDER / "stamp.json"
        own_templates = self.input_digests(map(self.name_of, project.template_files()))
        self.tools_digest = digest(_program_versions(), own_templates)  # Every document depends on these.
        # The names of all files count, as a new file can be a new document or chapter.
        present = files_under(project.content) if project.content.is_dir() else []
        self._conditions = [self.tools_digest, options, [*map(self.name_of, (project.chosen, *present))]]

    def last_report(self) -> Report | None:
        """Return the last build's report, if this build would do just the same."""
        with suppress(*DAMAGE_ERRORS):
            stamp = json.loads(self._file.read_bytes())
            if stamp.pop("digest") == self._digest(stamp):
                return Report(
                    stamp["files"], stamp["summary"], self.load_warnings(stamp["warnings"]), is_fresh=False
                )
        self.project.inputs.digests.clear()  # This build may have no use for some of the last one's inputs.
        return None

    def save(self, report: Report, *, is_cacheable: bool) -> None:
        """Store a build's report, once its files are in place. If not `is_cacheable`, it will never match."""
        stamp: dict[str, Any] = {
            "inputs": sorted(map(self.name_of, self.project.inputs.digests)),
            "files": report.files,
            "summary": report.summary,
            "warnings": self.store_warnings(report.warnings),
        }
        is_reliable = is_cacheable and not self.project.inputs.any_saved_since
        stamp["digest"] = self._digest(stamp) if is_reliable else ""
        write_file(self._file, json.dumps(stamp).encode())

    def input_digests(self, names: Iterable[str]) -> list[tuple[str, str]]:
        """Return each name with the digest of that file of the project, as this build first found it."""
        return [(name, self.project.digest(self.project.root / name)) for name in names]

    def output_digests(self, names: Iterable[str]) -> list[str]:
        """Return the digests of these files in the output folder, as they are now."""
        return [digest_of(self.output / name) for name in names]

    def name_of(self, path: Path) -> str:
        """Return the path from the project's root, so that the cache can move with the project."""
        root = self.project.root
        return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()

    def store_warnings(self, warnings: Iterable[Fault]) -> list[StoredWarning]:
        return [(self.name_of(fault.where.file), fault.where.line, fault.message) for fault in warnings]

    def load_warnings(self, stored: Iterable[StoredWarning]) -> list[Fault]:
        return [
            Fault(Where(self.project.root / file, line), message, is_warning=True)
            for file, line, message in stored
        ]

    def _digest(self, stamp: dict[str, Any]) -> str:
        return digest(
            self._conditions, stamp, self.input_digests(stamp["inputs"]), self.output_digests(stamp["files"])
        )


def digest(*values: object) -> str:
    """Return a hash of any values that JSON can hold."""
    return sha256(json.dumps(values).encode()).hexdigest()


def _program_versions() -> list[object]:
    """Return values that change with Python, with any library, and with mazebook's own code and templates."""
    # The folder of a library's metadata has its version in its name, and is far quicker to list than to read.
    libraries = {found.name for folder in sys.path for found in Path(folder).glob("*.dist-info")}
    return [sys.version, sorted(libraries), _package_stamps(), _file_stamps(shipped_folder("templates"))]


@cache  # A process goes on with the code that it loaded, whereas each build reads the templates anew.
def _package_stamps() -> list[FileStamp]:
    return _file_stamps(PACKAGE)


def _file_stamps(top: Path) -> list[FileStamp]:
    """Return the stamp of each file below a folder of mazebook's own, which has too many to hash them all."""
    stamps = []
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = set(subfolders) - {"__pycache__"}
        for name in names:
            status = os.stat(f"{folder}/{name}")  # noqa: PTH116 (a `Path` is slow to make)
            stamps.append((name, status.st_size, status.st_mtime_ns))
    return sorted(stamps)
