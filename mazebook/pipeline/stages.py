"""The build, from top to bottom: read, compose, publish, check, write."""

from dataclasses import dataclass, replace
from pathlib import Path

from mazebook.compose.documents import Edition
from mazebook.compose.edition import compose
from mazebook.compose.slots import generator_notice
from mazebook.faults import ContentError, Faults
from mazebook.layout.build_context import BuildContext
from mazebook.layout.templates import Templates
from mazebook.pipeline.caches.build_cache import BuildCache
from mazebook.pipeline.caches.document_cache import DocumentCache
from mazebook.pipeline.edition_files import BuildPlan, DocumentOutcome, publish
from mazebook.pipeline.output.folder import OutputFolder
from mazebook.pipeline.output.manifest import MANIFEST_FILE, Manifest
from mazebook.pipeline.output.replacement_notes import replacement_notes
from mazebook.pipeline.output.shared_mazes import check_shared_mazes
from mazebook.pipeline.planner import Planner
from mazebook.pipeline.report import Report
from mazebook.pipeline.worker_imports import import_printing
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import Content
from mazebook.system.workers import Workers


@dataclass(frozen=True)
class BuildOptions:
    """The choices that a user makes for one build."""

    only: str | None = None  # `site` or `pdf`, to build that part and leave the other as it is.
    strict: bool = False  # Whether a warning stops the build.
    drafts: bool = False
    use_cache: bool = True


def build(
    project: Project, output: Path, options: BuildOptions, workers: Workers, cache: BuildCache
) -> Report:
    """Build a project into the folder `output`. After a fault, raise `ContentError` and change nothing."""
    # Read every document first, so that the user hears of all faults at once.
    content, context = _read(project, options, workers)

    with OutputFolder(output) as folder:
        # Make the mazes, but only of the documents that have changed since the last build.
        document_cache = DocumentCache(cache, content, folder.earlier, options.only)
        planner = Planner(document_cache, drafts=options.drafts)
        changed = planner.changed_documents(context.faults, use_cache=options.use_cache)
        edition = compose(replace(content, documents=changed), workers, context.faults)

        # An unchanged document still needs new pages on the site if the menu or its links have changed.
        plan = planner.plan(edition, workers)

        # Print the PDFs and make the site. The files wait in a scratch folder, as printing can find faults.
        workers.run_in_background(import_printing)  # They are idle until the first pages are laid out.
        manifest, outcomes = publish(plan, context, folder.earlier, folder.stage)
        _stop_at_faults(manifest, outcomes, content, context.faults, options)

        # All is well, so the new files move in together, and the stale ones go.
        folder.commit(manifest)

        # The caches are saved last, as they hold digests of the files that are now in place.
        document_cache.save(plan.edition, outcomes, manifest, planner.navigation)
        summary = generator_notice(content) + document_cache.summary + planner.notes
        report = _report(manifest, summary, context.faults, options)
        cache.save(report, is_cacheable=all(outcome.is_cacheable for outcome in outcomes.values()))

    # These notes are left out of the cache, so that the user is told only once.
    replaced = replacement_notes(folder.earlier, manifest, document_cache.missing_slugs)
    return replace(report, summary=[*report.summary, *replaced])


def check(project: Project, options: BuildOptions, workers: Workers) -> Report:
    """Do all that a build does, with the fullest preflight, and throw the files away."""
    edition, context = prepare(project, options, workers)
    context = replace(context, is_thorough=True)
    manifest, outcomes = publish(BuildPlan(edition, options.only), context, Manifest(), lambda *_: None)
    _stop_at_faults(manifest, outcomes, edition.content, context.faults, options)
    summary = [line for outcome in outcomes.values() for line in outcome.summary]
    return _report(manifest, generator_notice(edition.content) + summary, context.faults, options)


def prepare(project: Project, options: BuildOptions, workers: Workers) -> tuple[Edition, BuildContext]:
    """Read and check every document, and make its mazes. No cache is used, and nothing is written."""
    content, context = _read(project, options, workers)
    return compose(content, workers, context.faults), context


def _read(project: Project, options: BuildOptions, workers: Workers) -> tuple[Content, BuildContext]:
    faults = Faults()
    content = read_content(project, faults, drafts=options.drafts)
    return content, BuildContext(content.site, Templates.of(project), workers, faults)


def _stop_at_faults(
    manifest: Manifest,
    outcomes: dict[str, DocumentOutcome],
    content: Content,
    faults: Faults,
    options: BuildOptions,
) -> None:
    """Check for shared mazes, and raise `ContentError` for any fault, with preflight's tables as notes."""
    check_shared_mazes(manifest, content, faults)
    try:
        faults.stop_if_any(strict=options.strict)
    except ContentError as error:
        for slug, outcome in outcomes.items():
            measurements = outcome.summary[1:]  # The first line only names the files.
            if outcome.warnings and measurements:
                error.add_note("\n".join([f"{slug}:", *measurements]))
        raise


def _report(manifest: Manifest, document_lines: list[str], faults: Faults, options: BuildOptions) -> Report:
    count = sum(name.startswith("site/") for name in manifest.files)
    site_lines = [f"site/index.html: the site, {count:,} files"] if count and options.only != "pdf" else []
    return Report(sorted({*manifest.files, MANIFEST_FILE}), document_lines + site_lines, list(faults))
