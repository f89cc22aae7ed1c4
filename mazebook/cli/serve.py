"""`mazebook serve`: the site and the printed pages on this computer alone, kept up to date."""

from collections.abc import Callable
from pathlib import Path

from starlette.types import ASGIApp

from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.running import run_server
from mazebook.server.serve.application import OWN_PATH, application
from mazebook.spec.files.project import Project


def serve_site(project: Project, port: int, jobs: int, say: Callable[[str], None]) -> None:
    """Serve a project until the process is interrupted. `say` prints a line in the terminal."""

    def make_app(preview: LivePreview, _: Path, origin: str) -> ASGIApp:
        while not preview.ready.wait(0.1):  # The waits are short, so that Ctrl-C can end them on Windows.
            pass
        mount = preview.status.listing.mount
        say(f"Serving at {origin}{mount} (Ctrl-C stops it)\nThe printed pages are at {origin}{OWN_PATH}")
        return application(preview)

    run_server(project, port, jobs, say, make_app, with_site=True)
