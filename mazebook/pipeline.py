"""The build, from top to bottom. Stages are imported when reached, so one with nothing to do is quick."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook import libraries
from mazebook.publish import stamp
from mazebook.publish.manifest import NAME, Manifest
from mazebook.report import Report
from mazebook.spec.faults import Faults
from mazebook.spec.project import Project
from mazebook.workers import Workers

if TYPE_CHECKING:
    from mazebook.compose.documents import Edition
    from mazebook.publish.workshop import Workshop


@dataclass(frozen=True)
class Options:
    only: str | None = None  # `site` or `pdf`.
    strict: bool = False
    drafts: bool = False


def build(
    project: Project, output: Path, options: Options, workers: Workers, *, cache: bool = True
) -> Report:
    project.check_output(output)
    if cache and (report := stamp.unchanged(project, output, repr(options))):
        return report
    workers.ahead(libraries.preload)
    edition, workshop = prepare(project, options, workers)
    inputs = stamp.digests_of(project, project.used)

    from mazebook.publish.output import OutputFolder

    with OutputFolder(output) as folder:
        manifest, report = _publish(edition, workshop, options, folder.earlier, folder.stage)
        folder.commit(manifest)
        folder.write_note(stamp.NAME, stamp.stamp_for(project, output, repr(options), inputs, report))
    return report


def check(project: Project, options: Options, workers: Workers) -> Report:
    """All that a build does, with every file thrown away."""
    edition, workshop = prepare(project, options, workers)
    workshop = replace(workshop, is_thorough=True)
    return _publish(edition, workshop, options, Manifest(), lambda name, data: None)[1]


def prepare(project: Project, options: Options, workers: Workers) -> tuple["Edition", "Workshop"]:
    """Read everything, check it, and make the mazes."""
    from mazebook.compose.composing import compose
    from mazebook.publish.templating import Templates
    from mazebook.publish.workshop import Workshop
    from mazebook.spec.reading import read_content

    faults = Faults()
    content = read_content(project, faults, drafts=options.drafts)
    edition = compose(content, workers, faults)
    return edition, Workshop(content.site, Templates.of(project), workers, faults)


def _publish(
    edition: "Edition",
    workshop: "Workshop",
    options: Options,
    earlier: Manifest,
    write: Callable[[str, bytes], None],
) -> tuple[Manifest, Report]:
    from mazebook.publish.publishing import publish

    manifest, summary = publish(edition, workshop, options.only, earlier, write)
    workshop.faults.stop_if_any(strict=options.strict)
    return manifest, Report(sorted({*manifest.files, NAME}), summary, list(workshop.faults))
