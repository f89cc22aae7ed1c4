"""An export from top to bottom: one book or handout as pictures and PDFs."""

import shlex
from collections import Counter
from pathlib import Path

from mazebook.export.destination import check_destination, write_export
from mazebook.export.options import ExportOptions
from mazebook.export.pack_label import PackLabel
from mazebook.faults import Faults, nearby
from mazebook.pipeline import stages
from mazebook.pipeline.export_pack import pack, settled
from mazebook.pipeline.output.leftovers import sweep_leftovers
from mazebook.pipeline.report import Report
from mazebook.spec.project import Project, UsageError, book_file
from mazebook.spec.reader import read_content
from mazebook.spec.specs import DocumentSpec
from mazebook.system.workers import Workers


def export_document(
    project: Project, output: Path | None, options: ExportOptions, workers: Workers
) -> tuple[Path, Report]:
    """Gives where it went, and what there is to say."""
    spec = _the_document(project)
    options, output = settled(options, spec), output or project.output / "export" / spec.slug
    check_destination(output, project)
    sweep_leftovers(project, output)
    edition, context = stages.prepare(project, stages.Options(), workers)
    (document,) = (document for document in edition.documents if document.spec.slug == spec.slug)
    names = write_export(output, pack(document, options, context), PackLabel.of(document))
    return output, Report(sorted(names), _summary(names), list(context.faults))


def _the_document(project: Project) -> DocumentSpec:
    content, path = read_content(project, faults := Faults()), nearby(project.chosen)
    specs = [spec for spec in content.documents if spec.kind.is_printed and spec.mazes_each]
    if len(specs) > 1:
        choices = "".join(f"\n  mazebook export {shlex.quote(str(_path_of(spec)))}" for spec in specs)
        raise UsageError(f"{path} holds {len(specs)} documents with mazes; export one at a time:{choices}")
    faults.stop_if_any()
    if not specs:
        raise UsageError(f"{path} has no mazes to export; give a book or a handout that is not a draft")
    return specs[0]


def _path_of(spec: DocumentSpec) -> Path:
    file = spec.start.file
    return nearby(file.parent if file == book_file(file.parent) else file)


def _summary(names: list[str]) -> list[str]:
    """A line for each file at the top, and for each folder."""
    folders: dict[str, Counter[str]] = {}
    for path in (Path(name) for name in names if "/" in name):
        folders.setdefault(path.parts[0], Counter())[path.suffix[1:].upper()] += 1
    counts = {
        name: ", ".join(f"{n:,} {kind}" for kind, n in kinds.items()) for name, kinds in folders.items()
    }
    return [*(f"{name}/: {count}" for name, count in counts.items()), *(n for n in names if "/" not in n)]
