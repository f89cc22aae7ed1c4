"""Sweeps up after a build, an export or a studio that was killed."""

from pathlib import Path
from tempfile import gettempdir

from mazebook.pipeline.output.manifest import STATE_FOLDER
from mazebook.spec.files.project import Project
from mazebook.system.scratch_folders import sweep


def sweep_leftovers(project: Project, output: Path) -> None:
    """Remove abandoned scratch folders, wherever a command makes them for this project or this output."""
    output = output.resolve()
    usual = [project.output, *project.output.glob("*/"), *project.output.glob("export/*/")]
    sweep(Path(gettempdir()), project.root, project.content, *usual)
    sweep(output / STATE_FOLDER, output, *output.parents)
