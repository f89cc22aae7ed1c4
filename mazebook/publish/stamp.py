"""The cache: a digest of all that a build read and wrote. While that holds, there is nothing to do."""

import json
import sys
from collections.abc import Iterable
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any

from mazebook.publish.manifest import WORKROOM
from mazebook.report import Report
from mazebook.resources import PACKAGE, shipped
from mazebook.spec.faults import Fault, Where
from mazebook.spec.project import Project, files_under

NAME = "stamp.json"


def stamp_for(
    project: Project, output: Path, settings: str, inputs: dict[str, str], report: Report
) -> dict[str, Any]:
    """`inputs` is what `digests_of` gave when the files were read, which may no longer be true."""
    warnings = [
        (_relative(fault.where.file, project), fault.where.line, fault.message) for fault in report.warnings
    ]
    facts = {"inputs": inputs, "files": report.files, "summary": report.summary, "warnings": warnings}
    return facts | {"digest": _digest(project, output, settings, facts)}


def unchanged(project: Project, output: Path, settings: str) -> Report | None:
    """The last build's report, if this one would do just the same."""
    try:
        facts = json.loads((output / WORKROOM / NAME).read_bytes())
        digest, inputs = facts.pop("digest"), [project.root / name for name in facts["inputs"]]
        if digests_of(project, inputs) != facts["inputs"] or digest != _digest(
            project, output, settings, facts
        ):
            return None
        warnings = [
            Fault(Where(project.root / file, line), message, True)
            for file, line, message in facts["warnings"]
        ]
        return Report(facts["files"], facts["summary"], warnings, is_fresh=False)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None  # A damaged stamp, or a file that has gone.


def digests_of(project: Project, files: Iterable[Path]) -> dict[str, str]:
    inside = (
        file for file in sorted(files) if file.resolve().is_relative_to(project.root) and file.is_file()
    )
    return {_relative(file, project): _hash(file) for file in inside}


def _digest(project: Project, output: Path, settings: str, facts: dict[str, Any]) -> str:
    # A new file can be a new document, an override, or a nearer match for a name.
    present = [*(files_under(project.content) if project.content.is_dir() else []), *project.template_files()]
    program = [
        *sorted(PACKAGE.rglob("*.py")),
        *files_under(PACKAGE / "art"),
        *files_under(shipped("templates")),
    ]
    state = [
        sys.version,
        settings,
        facts,
        [_relative(path, project) for path in (project.chosen, *present)],
        [(file.name, file.stat().st_mtime_ns) for file in program if file.suffix != ".pyc"],
        [(output / name).is_file() and _hash(output / name) for name in facts["files"]],
    ]
    return sha256(json.dumps(state).encode()).hexdigest()


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _relative(path: Path, project: Project) -> str:
    return (path.relative_to(project.root) if path.is_relative_to(project.root) else path).as_posix()
