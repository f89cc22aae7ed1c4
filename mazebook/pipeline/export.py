"""An export from top to bottom: one book or handout as pictures and PDFs."""

from collections import Counter, defaultdict
from pathlib import Path

from mazebook.export.destination import PackLabel, check_destination, write_export
from mazebook.export.options import ExportOptions
from mazebook.faults import Faults, path_as_typed, path_in_command
from mazebook.pipeline import stages
from mazebook.pipeline.export_pack import make_pack_files, settle_options
from mazebook.pipeline.output.leftovers import sweep_leftovers
from mazebook.pipeline.report import Report
from mazebook.spec.files.folders import document_path
from mazebook.spec.files.project import Project, UsageError
from mazebook.spec.reader import read_content
from mazebook.spec.specs import DocumentSpec
from mazebook.system.workers import Workers


def export_document(
    project: Project, output: Path | None, options: ExportOptions, workers: Workers
) -> tuple[Path, Report]:
    """Export the project's one chosen document. Return the folder or ZIP that was written, and a report."""
    spec = _only_document(project)
    options = settle_options(options, spec)
    output = output or project.output / "export" / spec.slug
    check_destination(output, project)
    sweep_leftovers(project, output)
    edition, context = stages.prepare(project, stages.BuildOptions(), workers)
    (document,) = (document for document in edition.documents if document.spec.slug == spec.slug)
    names = write_export(output, make_pack_files(document, options, context), PackLabel.of(document))
    return output, Report(sorted(names), _summary(names), list(context.faults))


def _only_document(project: Project) -> DocumentSpec:
    """Return the one chosen document that has mazes, and refuse none or several."""
    faults = Faults()
    path = path_as_typed(project.chosen)
    specs = [
        spec for spec in read_content(project, faults).documents if spec.kind.is_printed and spec.mazes_each
    ]
    if len(specs) > 1:
        paths = (path_as_typed(document_path(spec.start.file)) for spec in specs)
        choices = "".join(f"\n  mazebook export {path_in_command(choice)}" for choice in paths)
        raise UsageError(f"{path} holds {len(specs)} documents with mazes; export one at a time:{choices}")
    faults.stop_if_any()
    if not specs:
        raise UsageError(
            f"{path} has no mazes to export; give a book, a handout or a poster that is not a draft"
        )
    return specs[0]


def _summary(names: list[str]) -> list[str]:
    """Return a line for each folder, such as "puzzles/: 12 PNG, 12 SVG", and one for each other file."""
    folders = defaultdict[str, Counter[str]](Counter)
    for path in (Path(name) for name in names if "/" in name):
        folders[path.parts[0]][path.suffix[1:].upper()] += 1
    lines = [
        f"{folder}/: " + ", ".join(f"{count:,} {file_type}" for file_type, count in counts.items())
        for folder, counts in folders.items()
    ]
    return lines + [name for name in names if "/" not in name]
