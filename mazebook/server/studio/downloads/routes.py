"""The routes of the Download panel, which list what a document offers, and start, watch and send downloads."""

from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import FileResponse
from starlette.routing import Route

from mazebook.faults import Fault, Faults
from mazebook.server.studio.context import Studio
from mazebook.server.studio.documents.overview import read_outline
from mazebook.server.studio.downloads.builder import DownloadRequest
from mazebook.server.studio.downloads.buttons import download_buttons, name_to_save_as
from mazebook.server.studio.downloads.job import DownloadJob
from mazebook.server.studio.downloads.print_settings import print_settings
from mazebook.server.studio.json_routes import get_route, post_route
from mazebook.server.studio.refusal import Refusal
from mazebook.spec.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import ChapterSpec, DocumentSpec, MatterSpec


class OffersQuery(BaseModel):
    """The browser's question about what one document offers."""

    slug: str
    pages: int | None = None  # The browser knows the page count from the preview, or from a download.


class CancelRequest(BaseModel):
    id: str


def routes(studio: Studio) -> list[Route]:
    downloads = Downloads(studio)
    return [
        get_route("/api/finish", lambda query: _describe_offers(studio, OffersQuery.model_validate(query))),
        post_route("/api/downloads", DownloadRequest, downloads.start),
        post_route("/api/downloads/cancel", CancelRequest, downloads.cancel),
        get_route("/api/downloads/{id}", lambda query: downloads.status(query["id"])),
        Route("/api/downloads/{id}/{name}", downloads.send_file),
    ]


def _describe_offers(studio: Studio, query: OffersQuery) -> dict[str, object]:
    """Return a document's buttons, the names of its drafts, which downloads lack, and its print settings."""
    project = Project.around(_document_file(studio, query.slug))
    faults = Faults()
    spec = _read_spec(project, query.slug, faults, drafts=False)
    with_drafts = _read_spec(project, query.slug, Faults(), drafts=True)
    if not spec or not with_drafts:
        return {"is_draft": True, "offers": [], "drafts": [], "settings": None}
    # With a fault, a key may have fallen back to its default, and be wrong to tell a printer.
    settings = None if faults.any_errors else print_settings(spec, query.pages)
    parts: list[ChapterSpec | MatterSpec] = [*with_drafts.chapters, *with_drafts.own_pages]
    return {
        "is_draft": False,
        "offers": [
            button._asdict() | {"saved_as": name_to_save_as(spec, button)} for button in download_buttons(spec)
        ],
        "drafts": [part.title or part.start.file.name for part in parts if part.start.file not in spec.files],
        "settings": settings._asdict() if settings else None,
    }


def _document_file(studio: Studio, slug: str) -> Path:
    for entry in read_outline(studio.store).entries:
        if entry.slug == slug:
            return entry.file
    raise Refusal("this document is no longer there; choose another", 404)


def _read_spec(project: Project, slug: str, faults: Faults, *, drafts: bool) -> DocumentSpec | None:
    specs = read_content(project, faults, drafts=drafts).documents
    return next((spec for spec in specs if spec.slug == slug), None)


class Downloads:
    """The downloads that one studio has started. The id of each is the name of its folder."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._lock = Lock()
        self._jobs: dict[str, DownloadJob] = {}

    def start(self, request: DownloadRequest) -> dict[str, object]:
        """Start a download and return its status. If the same one is under way or ready, return that."""
        studio = self._studio
        source = studio.project.content if request.work == "site" else _document_file(studio, request.slug)
        request.export_options()  # This refuses wrong options before any work begins.
        with self._lock:
            for job_id, job in self._jobs.items():
                # The state comes first, as an outdated job deletes its files when it is asked for its state.
                if job.state() in ("working", "ready") and job.asked == request:
                    return self.status(job_id)
            folder = Path(mkdtemp(prefix="download-", dir=studio.scratch))
            self._jobs[folder.name] = DownloadJob(request, studio.project, source, folder, studio.jobs)
        return self.status(folder.name)

    def cancel(self, request: CancelRequest) -> dict[str, object]:
        self._job(request.id).cancel()
        return self.status(request.id)

    def status(self, job_id: str) -> dict[str, object]:
        """Return the state of a download, its progress, and its files or its faults once it has ended."""
        job = self._job(job_id)
        return {
            "id": job_id,
            "state": job.state(),
            **job.step,
            "files": [file.name for file in job.result.files],
            "pages": job.result.pages,
            "problem": job.result.problem,
            "faults": [self._describe_fault(fault) for fault in job.result.faults],
        }

    def send_file(self, request: Request) -> FileResponse:
        """Send one file of a finished download, under the name that the query's `as` asks for."""
        job = self._job(request.path_params["id"])
        if job.state() != "ready":
            raise Refusal("your files have changed since this was made; press its button again", 409)
        for file in job.result.files:
            if file.name == request.path_params["name"]:
                return FileResponse(file, filename=Path(request.query_params.get("as", file.name)).stem + file.suffix)
        raise Refusal("no file of that name was made; load the page again", 404)

    def _job(self, job_id: str) -> DownloadJob:
        if job_id not in self._jobs:
            raise Refusal("there is no such download; press its button again", 404)
        return self._jobs[job_id]

    def _describe_fault(self, fault: Fault) -> dict[str, object]:
        return {
            "file": self._studio.preview.status.relative(fault.where.file),
            "line": fault.where.line,
            "message": fault.message,
            "warning": fault.is_warning,
        }
