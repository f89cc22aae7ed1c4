"""The routes of the finish panel: what a document offers, and the jobs that make it."""

from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from mazebook.faults import Fault, Faults
from mazebook.server.responses import json_response
from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.documents.overview import outline_of
from mazebook.server.studio.downloads.builder import DownloadRequest
from mazebook.server.studio.downloads.buttons import buttons_for, drafts_in, saved_as
from mazebook.server.studio.downloads.job import DownloadJob
from mazebook.server.studio.downloads.print_settings import print_settings
from mazebook.server.studio.refusal import Refusal
from mazebook.spec.outline import Entry
from mazebook.spec.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import DocumentSpec

OUTDATED = "your files have changed since this was made; press its button again"


class FinishQuery(BaseModel):
    slug: str
    pages: int | None = None  # The browser has it from the preview, or from a download.


class JobId(BaseModel):
    id: str


def routes(studio: Studio) -> list[BaseRoute]:
    downloads = Downloads(studio)
    return [
        Route("/api/finish", downloads.choices),
        posted("/api/downloads", DownloadRequest, downloads.start),
        posted("/api/downloads/cancel", JobId, downloads.cancel),
        Route(
            "/api/downloads/{id}", lambda request: json_response(downloads.status(request.path_params["id"]))
        ),
        Route("/api/downloads/{id}/{name}", downloads.file),
    ]


class Downloads:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._lock = studio, Lock()
        self._jobs: dict[str, DownloadJob] = {}

    def choices(self, request: Request) -> Response:
        asked = FinishQuery.model_validate(dict(request.query_params))
        project, faults = Project.around(self._entry(asked.slug).file), Faults()
        spec = _spec(project, asked.slug, faults, drafts=False)
        shown = _spec(project, asked.slug, Faults(), drafts=True)
        if not spec or not shown:
            return json_response({"is_draft": True, "offers": [], "drafts": [], "settings": None})
        # With a fault, a key may have fallen back to its default, and be wrong to tell a printer.
        settings = None if faults.any_errors else print_settings(spec, asked.pages)
        buttons = [button._asdict() | {"saved_as": saved_as(spec, button)} for button in buttons_for(spec)]
        answer = {"is_draft": False, "offers": buttons, "drafts": drafts_in(shown, spec)}
        return json_response(answer | {"settings": settings and settings._asdict()})

    def start(self, asked: DownloadRequest) -> dict[str, object]:
        """Or join the same request, if it is under way or still good."""
        studio = self._studio
        chosen = studio.project.content if asked.work == "site" else self._entry(asked.slug).file
        asked.export_options()  # Refuses wrong ones at once.
        with self._lock:
            for name, job in self._jobs.items():
                # Every job is asked, as that is when an outdated one gives up its files.
                if job.state() in ("working", "ready") and job.asked == asked:
                    return self.status(name)
            folder = Path(mkdtemp(prefix="download-", dir=studio.scratch))
            self._jobs[folder.name] = DownloadJob(asked, studio.project, chosen, folder, studio.jobs)
        return self.status(folder.name)

    def cancel(self, job: JobId) -> dict[str, object]:
        self._job(job.id).cancel()
        return self.status(job.id)

    def status(self, name: str) -> dict[str, object]:
        job = self._job(name)
        state, result = job.state(), job.result
        faults = [self._fault(fault) for fault in result.faults]
        outcome = {
            "files": [file.name for file in result.files],
            "pages": result.pages,
            "problem": result.problem,
        }
        return {"id": name, "state": state, **job.step, **outcome, "faults": faults}

    def file(self, request: Request) -> Response:
        job, name = self._job(request.path_params["id"]), request.path_params["name"]
        if job.state() != "ready":
            raise Refusal(OUTDATED, 409)
        if not (file := next((file for file in job.result.files if file.name == name), None)):
            raise Refusal("no file of that name was made; load the page again", 404)
        return FileResponse(file, filename=Path(request.query_params.get("as", name)).stem + file.suffix)

    def _job(self, name: str) -> DownloadJob:
        if name not in self._jobs:
            raise Refusal("there is no such download; press its button again", 404)
        return self._jobs[name]

    def _entry(self, slug: str) -> Entry:
        if not (entry := next((e for e in outline_of(self._studio.store).entries if e.slug == slug), None)):
            raise Refusal("this document is no longer there; choose another", 404)
        return entry

    def _fault(self, fault: Fault) -> dict[str, object]:
        (file, line), message, is_warning = fault
        path = self._studio.preview.status.relative(file)
        return {"file": path, "line": line, "message": message, "warning": is_warning}


def _spec(project: Project, slug: str, faults: Faults, *, drafts: bool) -> DocumentSpec | None:
    return next((s for s in read_content(project, faults, drafts=drafts).documents if s.slug == slug), None)
