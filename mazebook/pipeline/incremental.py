"""The way into a build, which returns at once if nothing has changed since the last one."""

from pathlib import Path

from mazebook.pipeline.caches.build_cache import BuildCache
from mazebook.pipeline.output.leftovers import sweep_leftovers
from mazebook.pipeline.report import Report
from mazebook.pipeline.worker_imports import import_weasyprint
from mazebook.spec.files.project import Project
from mazebook.system.workers import Workers


def build_if_changed(
    project: Project,
    output: Path,
    workers: Workers,
    *,
    only: str | None = None,
    strict: bool = False,
    drafts: bool = False,
    use_cache: bool = True,
) -> Report:
    """Build a project into `output`, unless the last build there would come out just the same.

    `project` must be fresh, as a `Project` remembers each file as it first found it.
    """
    project.check_output(output)
    sweep_leftovers(project, output)
    cache = BuildCache(project, output, options=[only, strict, drafts])
    last_report = cache.last_report() if use_cache else None
    if last_report:
        return last_report

    # The stages are slow to import, so that waits until there is work to do. The workers start meanwhile.
    workers.run_in_background(import_weasyprint)
    from mazebook.pipeline import stages

    return stages.build(project, output, stages.BuildOptions(only, strict, drafts, use_cache), workers, cache)
