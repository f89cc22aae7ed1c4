"""Makes the files of a download, by the very functions behind `mazebook build` and `mazebook export`."""

from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, NonNegativeInt

from mazebook.core import MazeError
from mazebook.export.destination import write_export
from mazebook.export.options import FORMATS, USUAL_DPI, ExportOptions
from mazebook.faults import ContentError, Fault
from mazebook.pipeline.export import export_document
from mazebook.pipeline.incremental import build_if_changed
from mazebook.pipeline.output.manifest import Manifest
from mazebook.pipeline.reprint import reprint_for_pupil
from mazebook.spec.files.inputs import Inputs
from mazebook.spec.files.project import Project, UsageError
from mazebook.spec.files.slugs import slug_of
from mazebook.system.libraries import MissingLibraryError
from mazebook.system.workers import Progress, Workers

MAX_NAME_CHARACTERS = 50


def name_from_title(title: str) -> str:
    """Return what the names of a document's downloads begin with. Its user never chose its slug."""
    name = slug_of(title)
    return name[:MAX_NAME_CHARACTERS].rsplit("-", 1)[0] if len(name) > MAX_NAME_CHARACTERS else name


class DownloadRequest(BaseModel, frozen=True):
    """What the browser asks to download: all the PDFs of a document, one pupil's, its export, or the site."""

    work: Literal["pdf", "reprint", "export", "site"]
    slug: str = ""
    title: str = ""  # An export's PDFs are named for this.
    pupil: NonNegativeInt = 0  # A reprint is for the pupil at this index of the class.
    formats: tuple[str, ...] = FORMATS
    papers: tuple[str, ...] = ()
    inks: tuple[str, ...] = ()
    dpi: int = USUAL_DPI
    transparent: bool = False

    def export_options(self) -> ExportOptions:
        """Return the options for an export, checked as those on the command line are."""
        options = ExportOptions.read(
            ",".join(self.formats),
            str(self.dpi),
            ",".join(self.papers),
            ",".join(self.inks),
            is_transparent=self.transparent,
        )
        return replace(options, name=name_from_title(self.title or self.slug))


class DownloadResult(NamedTuple):
    """The files that were made for a download, or else the reasons why there are none."""

    files: tuple[Path, ...] = ()
    pages: int | None = None
    faults: tuple[Fault, ...] = ()
    problem: str = ""  # A problem that lies in none of the user's files.
    inputs: Inputs = Inputs()  # What was read to make the files.


class DownloadBuilder:
    """The service that makes one download in a `ChildProcess`, and writes it into `folder`."""

    def __init__(self, progress: Progress, folder: Path, jobs: int) -> None:
        self._folder = folder
        self._output = folder / "output"
        self.workers = Workers(jobs, progress)

    def make(self, asked: DownloadRequest, chosen: Path) -> DownloadResult:
        """Make a download of the document or the content folder at `chosen`."""
        makers = {
            "pdf": self._make_pdfs,
            "reprint": self._make_reprint,
            "export": self._make_export,
            "site": self._make_site,
        }
        try:
            project = Project.around(chosen)
            with self.workers:
                return makers[asked.work](asked, project)._replace(inputs=project.inputs)
        except ContentError as error:
            return DownloadResult(faults=error.faults)
        except (UsageError, MazeError, MissingLibraryError) as error:
            return DownloadResult(problem=str(error))
        except OSError as error:
            return DownloadResult(
                problem=f"a file could not be used ({error.strerror}); check that the disk has room"
            )

    def _make_pdfs(self, asked: DownloadRequest, project: Project) -> DownloadResult:
        report = build_if_changed(project, self._output, self.workers, only="pdf")
        files = tuple(self._output / name for name in report.files if name.startswith("pdf/"))
        pages = Manifest.read(self._output).documents.get(asked.slug, {}).get("pages")
        return DownloadResult(files, pages, tuple(report.warnings))

    def _make_reprint(self, asked: DownloadRequest, project: Project) -> DownloadResult:
        file = self._folder / "reprint.pdf"
        file.write_bytes(reprint_for_pupil(asked.pupil, project, self.workers))
        return DownloadResult((file,))

    def _make_export(self, asked: DownloadRequest, project: Project) -> DownloadResult:
        archive = self._folder / f"{asked.slug}.zip"
        _, report = export_document(project, archive, asked.export_options(), self.workers)
        return DownloadResult((archive,), faults=tuple(report.warnings))

    def _make_site(self, asked: DownloadRequest, project: Project) -> DownloadResult:
        report = build_if_changed(project, self._output, self.workers, only="site")
        names = (name for name in report.files if name.startswith("site/"))
        archive = self._folder / "website.zip"
        write_export(archive, ((n.removeprefix("site/"), (self._output / n).read_bytes()) for n in names))
        return DownloadResult((archive,), faults=tuple(report.warnings))
