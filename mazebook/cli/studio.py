"""`mazebook studio`: a project in the browser, for this person on this computer alone."""

import secrets
import webbrowser
from collections.abc import Callable
from pathlib import Path
from threading import Thread

from starlette.types import ASGIApp

from mazebook.server.guards import ticket_path
from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.running import run_server
from mazebook.server.studio.application import application
from mazebook.server.studio.context import Studio
from mazebook.server.studio.documents.overview import front_matter_of
from mazebook.server.studio.storage.store import Store
from mazebook.spec.files.folders import is_markdown, list_folder
from mazebook.spec.files.project import Project, UsageError


def open_studio(
    folder: Path, port: int, jobs: int, say: Callable[[str], None], *, with_browser: bool
) -> None:
    """Run the studio until the process is interrupted. `say` prints a line in the terminal."""
    project = project_at(folder)
    secret = secrets.token_hex(16)
    ticket = secrets.token_hex(16) if with_browser else ""

    def make_app(preview: LivePreview, scratch: Path, origin: str) -> ASGIApp:
        studio = Studio(project, preview, jobs, scratch, Store(project, preview.note_change))
        say(f"Your files are in {project.content}")
        say(f"The studio is at {origin}/{secret}/\nKeep this window open while you work. Ctrl-C stops it.")
        if with_browser:  # This takes a thread, as some browsers hold their caller until they are closed.
            Thread(target=webbrowser.open, args=(origin + ticket_path(ticket),), daemon=True).start()
        return application(studio, secret, ticket)

    run_server(project, port, jobs, say, make_app, with_site=False)


def project_at(path: Path) -> Project:
    """Return the whole project round a path. Where there is none, start an empty one."""
    path = path.expanduser()
    if not path.exists() and not is_markdown(path):
        path.mkdir(parents=True)
    if not _has_content(path):
        (path / "content").mkdir()
    found = Project.around(path)
    if found.content.name != "content" and not found.has_many_documents:
        raise UsageError(
            f"{path} is a document on its own; move it into a folder named content, and give that"
        )
    return Project(found.root, found.content, found.content)


def _has_content(path: Path) -> bool:
    """Return whether there is content at a path already.

    A README alone does not make a folder into content, nor do the files far down in a home folder.
    """
    found = Project.around(path)
    if found.content.name == "content" or not found.has_many_documents:
        return True
    return any(is_markdown(file) and front_matter_of(file) for file in list_folder(path))
