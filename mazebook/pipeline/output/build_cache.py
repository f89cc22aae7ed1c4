"""The cache of a whole build: a digest of all that it read and wrote. While that holds, nothing is done."""

import json
import sys
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from mazebook.faults import Fault, Where
from mazebook.pipeline.output.manifest import STATE_FOLDER
from mazebook.pipeline.report import Report
from mazebook.spec.inputs import digest_of
from mazebook.spec.project import Project, files_under
from mazebook.system.resources import ART, PACKAGE, shipped

NAME = "stamp.json"
DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError)


class BuildCache:
    def __init__(self, project: Project, output: Path, options: str) -> None:
        """To be made before anything is read."""
        self.project, self.output = project, output
        # What all documents depend on.
        self.tools = digest(_program(), [(self.name(t), project.digest(t)) for t in project.template_files()])
        # A new file can be a new document or chapter.
        present = files_under(project.content) if project.content.is_dir() else []
        self._setting = [self.tools, options, [self.name(path) for path in (project.chosen, *present)]]

    def last_report(self) -> Report | None:
        """The last build's report, if this one would do just the same."""
        try:
            stamp = json.loads((self.output / STATE_FOLDER / NAME).read_bytes())
            if stamp.pop("digest") == self._digest(stamp):
                return Report(stamp["files"], stamp["summary"], self.faults(stamp["warnings"]), False)
        except DAMAGE:
            pass
        self.project.inputs.digests.clear()  # This build may have no use for some of the last one's.
        return None

    def stamp(self, report: Report) -> dict[str, Any]:
        stamp = {
            "inputs": sorted(map(self.name, self.project.inputs.digests)),
            "files": report.files,
            "summary": report.summary,
            "warnings": self.rows(report.warnings),
        }
        return stamp | {"digest": "" if self.project.inputs.any_saved_since else self._digest(stamp)}

    def read(self, names: Iterable[str]) -> list[tuple[str, str]]:
        """The digests of these inputs, as this build first found them."""
        return [(name, self.project.digest(self.project.root / name)) for name in names]

    def written(self, names: Iterable[str]) -> list[str]:
        return [digest_of(self.output / name) for name in names]

    def name(self, path: Path) -> str:
        """From the project's root, so that the cache can move with the project."""
        root = self.project.root
        return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()

    def rows(self, warnings: Iterable[Fault]) -> list[tuple[str, int, str]]:
        return [(self.name(where.file), where.line, message) for where, message, _ in warnings]

    def faults(self, rows: Iterable[tuple[str, int, str]]) -> list[Fault]:
        return [Fault(Where(self.project.root / file, line), message, True) for file, line, message in rows]

    def _digest(self, stamp: dict[str, Any]) -> str:
        return digest(self._setting, stamp, self.read(stamp["inputs"]), self.written(stamp["files"]))


def digest(*values: object) -> str:
    return sha256(json.dumps(values).encode()).hexdigest()


def _program() -> list[object]:
    """Python, the libraries, and mazebook itself."""
    # The folder of a library's metadata has its version in its name, and is far quicker to list than to read.
    libraries = {found.name for folder in sys.path for found in Path(folder).glob("*.dist-info")}
    return [sys.version, sorted(libraries), _own_code(), _digests(shipped("templates").rglob("*.*"))]


@cache  # A process goes on with the code that it loaded, whereas each build reads the templates anew.
def _own_code() -> list[tuple[str, str]]:
    return _digests([*PACKAGE.rglob("*.py"), *ART.rglob("*.svg")])


def _digests(files: Iterable[Path]) -> list[tuple[str, str]]:
    return sorted((file.name, digest_of(file)) for file in files)
