"""What a download asks for, and the making of it, by the very calls of `build` and `export`."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel

from mazebook.core.errors import MazeError
from mazebook.export.destination import write_export
from mazebook.export.options import FORMATS, USUAL_DPI, ExportOptions
from mazebook.faults import ContentError, Fault
from mazebook.pipeline import stages
from mazebook.pipeline.export import export_document
from mazebook.pipeline.output.manifest import Manifest
from mazebook.spec.project import Project, UsageError
from mazebook.system.libraries import MissingLibraryError
from mazebook.system.workers import Progress, Workers

WEBSITE = "website.zip"


class DownloadRequest(BaseModel, frozen=True):
    """One request gives all the PDFs of a document, its export, or the whole site."""

    work: Literal["pdf", "export", "site"]
    slug: str = ""
    formats: tuple[str, ...] = FORMATS
    papers: tuple[str, ...] = ()
    dpi: int = USUAL_DPI
    transparent: bool = False

    def export_options(self) -> ExportOptions:
        formats, papers = ",".join(self.formats), ",".join(self.papers)
        return ExportOptions.read(formats, str(self.dpi), papers, is_transparent=self.transparent)


class DownloadResult(NamedTuple):
    """It has files, or else says why not."""

    files: tuple[Path, ...] = ()
    pages: int | None = None
    faults: tuple[Fault, ...] = ()
    problem: str = ""  # One that lies in no file.
    read: tuple[Path, ...] = ()


class DownloadBuilder:
    """Lives in a `ChildProcess`, for one request."""

    def __init__(self, progress: Progress, folder: Path, jobs: int) -> None:
        self._folder, self._closing = folder, ExitStack()
        self._workers = self._closing.enter_context(Workers(jobs, progress))

    def make(self, asked: DownloadRequest, chosen: Path) -> DownloadResult:
        try:
            project = Project.around(chosen)
            with self._closing:
                result = WORK[asked.work](asked, project, self._folder, self._workers)
        except ContentError as error:
            return DownloadResult(faults=error.faults)
        except (UsageError, MazeError, MissingLibraryError) as error:
            return DownloadResult(problem=str(error))
        except OSError as error:
            return DownloadResult(
                problem=f"a file could not be used ({error.strerror}); check that the disk has room"
            )
        return result._replace(read=tuple(project.used))

    def close(self) -> None:
        self._closing.close()


def _pdfs(asked: DownloadRequest, project: Project, folder: Path, workers: Workers) -> DownloadResult:
    report = stages.build(project, output := folder / "output", stages.Options("pdf"), workers)
    files = tuple(output / name for name in report.files if name.startswith("pdf/"))
    pages = Manifest.read(output).documents.get(asked.slug, {}).get("pages")
    return DownloadResult(files, pages, tuple(report.warnings))


def _export(asked: DownloadRequest, project: Project, folder: Path, workers: Workers) -> DownloadResult:
    file, report = export_document(project, folder / f"{asked.slug}.zip", asked.export_options(), workers)
    return DownloadResult((file,), faults=tuple(report.warnings))


def _site(asked: DownloadRequest, project: Project, folder: Path, workers: Workers) -> DownloadResult:
    report = stages.build(project, output := folder / "output", stages.Options("site"), workers)
    names = (name for name in report.files if name.startswith("site/"))
    write_export(folder / WEBSITE, ((n.removeprefix("site/"), (output / n).read_bytes()) for n in names))
    return DownloadResult((folder / WEBSITE,), faults=tuple(report.warnings))


WORK: dict[str, Callable[[DownloadRequest, Project, Path, Workers], DownloadResult]] = {
    "pdf": _pdfs,
    "export": _export,
    "site": _site,
}
