"""Starts the downloads of one studio, tells how each is going, and sends its files."""

from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

from starlette.requests import Request
from starlette.responses import FileResponse

from mazebook.server.studio.context import Studio
from mazebook.server.studio.documents.overview import document_file
from mazebook.server.studio.documents.replaced_mazes import keep_downloaded
from mazebook.server.studio.downloads.builder import DownloadRequest
from mazebook.server.studio.downloads.job import DownloadJob
from mazebook.server.studio.refusal import Refusal


class Downloads:
    """The downloads that one studio has started. The id of each is the name of its folder."""

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._lock = Lock()
        self._jobs: dict[str, DownloadJob] = {}

    def start(self, request: DownloadRequest) -> dict[str, object]:
        """Start a download and return its status. If the same one is under way or ready, return that."""
        source = (
            self._studio.project.content
            if request.work == "site"
            else document_file(self._studio.store, request.slug)
        )
        request.export_options()  # This refuses wrong options before any work begins.
        with self._lock:
            for job_id, job in self._jobs.items():
                # The state comes first, as an outdated job deletes its files when it is asked for its state.
                if job.state() in ("working", "ready") and job.request == request:
                    return self.status(job_id)
            folder = Path(mkdtemp(prefix="download-", dir=self._studio.scratch))
            self._jobs[folder.name] = DownloadJob(
                request, self._studio.project, source, folder, self._studio.jobs
            )
        return self.status(folder.name)

    def cancel(self, job_id: str) -> dict[str, object]:
        self._job(job_id).cancel()
        return self.status(job_id)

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
            "faults": [self._studio.preview.status.fault_json(fault) for fault in job.result.faults],
        }

    def send_file(self, request: Request) -> FileResponse:
        """Send one file of a finished download, under the name that the query's `as` asks for."""
        job = self._job(request.path_params["id"])
        if job.state() != "ready":
            raise Refusal("your files have changed since this was made; press its button again", 409)
        for file in job.result.files:
            if file.name == request.path_params["name"]:
                self._keep_mazes_of(job.request)
                return FileResponse(
                    file, filename=Path(request.query_params.get("as", file.name)).stem + file.suffix
                )
        raise Refusal("no file of that name was made; load the page again", 404)

    def _keep_mazes_of(self, request: DownloadRequest) -> None:
        """Note that the user has the mazes of a download, so that the studio asks before it replaces them."""
        listed = self._studio.preview.status.listing.documents.values()
        slugs = [one.slug for one in listed if one.online] if request.work == "site" else [request.slug]
        for slug in slugs:
            pupil_index = request.pupil if request.work == "reprint" else None
            keep_downloaded(self._studio.store, document_file(self._studio.store, slug), pupil_index)

    def _job(self, job_id: str) -> DownloadJob:
        if job_id not in self._jobs:
            raise Refusal("there is no such download; press its button again", 404)
        return self._jobs[job_id]
