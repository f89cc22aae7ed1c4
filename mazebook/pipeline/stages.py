"""The build, from top to bottom. Stages are imported when reached, so one with nothing to do is quick."""

from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook.faults import ContentError, Faults
from mazebook.pipeline.output import build_cache
from mazebook.pipeline.output.leftovers import sweep_leftovers
from mazebook.pipeline.output.manifest import NAME, Manifest
from mazebook.pipeline.report import Report
from mazebook.spec.inputs import Inputs
from mazebook.spec.project import Project
from mazebook.system import libraries
from mazebook.system.workers import Workers

if TYPE_CHECKING:
    from mazebook.compose.documents import Edition
    from mazebook.layout.build_context import BuildContext
    from mazebook.pipeline.output.document_cache import Outcome
    from mazebook.spec.specs import Content


@dataclass(frozen=True)
class Options:
    only: str | None = None  # `site` or `pdf`.
    strict: bool = False
    drafts: bool = False


def build(
    project: Project, output: Path, options: Options, workers: Workers, *, cache: bool = True
) -> Report:
    project.check_output(output)
    sweep_leftovers(project, output)
    project = replace(project, inputs=Inputs())
    last_build = build_cache.BuildCache(project, output, repr(options))
    if cache and (report := last_build.last_report()):
        return report
    workers.ahead(libraries.preload)

    from mazebook.compose.seeding import generator_notice
    from mazebook.pipeline.edition_files import publish, site_summary
    from mazebook.pipeline.output import document_cache
    from mazebook.pipeline.output.folder import OutputFolder
    from mazebook.pipeline.output.replacement_notes import replacement_notes
    from mazebook.pipeline.worker_warm_up import warm_up

    content, context = _read(project, options, workers)
    if options.only != "site":
        import_module(
            "mazebook.pipeline.document_pdfs"
        )  # Now, as the workers are not yet ready to share the mazes.
    with OutputFolder(output) as folder:
        documents = document_cache.DocumentCache(last_build, content, options.only, folder.earlier)
        plan = documents.plan(context, drafts=options.drafts, reuse=cache)
        workers.ahead(warm_up)  # While this process fills the templates.
        manifest, outcomes = publish(plan, context, folder.earlier, folder.stage)
        _judge(manifest, outcomes, content, context.faults, options)
        folder.commit(manifest)

        folder.write_note(document_cache.NAME, documents.remember(plan.edition, outcomes, manifest))
        summary = generator_notice(content) + documents.summary + site_summary(manifest, options.only)
        report = _report(manifest, summary, context)
        is_complete = all(outcome.is_complete for outcome in outcomes.values())
        folder.write_note(build_cache.NAME, last_build.stamp(report) if is_complete else None)
    replaced = replacement_notes(folder.earlier, manifest, documents.gone)
    return replace(report, summary=report.summary + replaced)


def check(project: Project, options: Options, workers: Workers) -> Report:
    """All that a build does, with every file thrown away."""
    from mazebook.compose.seeding import generator_notice
    from mazebook.pipeline.edition_files import publish, site_summary
    from mazebook.pipeline.output.document_cache import Plan

    edition, context = prepare(project, options, workers)
    context = replace(context, is_thorough=True)
    manifest, outcomes = publish(Plan(edition, options.only), context, Manifest(), lambda name, data: None)
    _judge(manifest, outcomes, edition.content, context.faults, options)
    summary = generator_notice(edition.content)
    summary += [line for outcome in outcomes.values() for line in outcome.summary]
    return _report(manifest, summary + site_summary(manifest, options.only), context)


def prepare(project: Project, options: Options, workers: Workers) -> tuple["Edition", "BuildContext"]:
    """Read everything, check it, and make the mazes."""
    from mazebook.compose.edition import compose

    content, context = _read(project, options, workers)
    return compose(content, workers, context.faults), context


def _read(project: Project, options: Options, workers: Workers) -> tuple["Content", "BuildContext"]:
    from mazebook.layout.build_context import BuildContext
    from mazebook.layout.templates import Templates
    from mazebook.spec.reader import read_content

    content = read_content(project, faults := Faults(), drafts=options.drafts)
    return content, BuildContext(content.site, Templates.of(project), workers, faults)


def _judge(
    manifest: Manifest, outcomes: dict[str, "Outcome"], content: "Content", faults: Faults, options: Options
) -> None:
    """Stops at any fault. What the preflight measured goes with the error, as its notes."""
    from mazebook.pipeline.output.shared_mazes import check_shared_mazes

    check_shared_mazes(manifest, content, faults)
    try:
        faults.stop_if_any(strict=options.strict)
    except ContentError as error:
        for slug, outcome in outcomes.items():
            if outcome.warnings and (measured := outcome.summary[1:]):  # The first line names its files.
                error.add_note("\n".join([f"{slug}:", *measured]))
        raise


def _report(manifest: Manifest, summary: list[str], context: "BuildContext") -> Report:
    return Report(sorted({*manifest.files, NAME}), summary, list(context.faults))
