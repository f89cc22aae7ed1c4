"""A real studio on a project in a temporary folder."""

import http.client
import json
import multiprocessing
import socket
import sys
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode, urljoin, urlsplit

import pytest
import uvicorn

from mazebook.cli.studio import project_at
from mazebook.server import child_process
from mazebook.server.preview.live_preview import LivePreview
from mazebook.server.serve import application as serve_application
from mazebook.server.studio.application import application
from mazebook.server.studio.context import Studio
from mazebook.server.studio.storage.store import Store

SECRET = "0123456789abcdef"


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Client:
    """Paths are relative to `url`, the studio's page."""

    url: str
    root: Path
    preview: LivePreview | None = None
    studio: Studio | None = None

    def request(self, method, path, body=None, headers=None):
        address = urlsplit(urljoin(self.url, path))
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=120)
        try:
            connection.request(method, f"{address.path}?{address.query}", body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, /, **query):
        return self.request("GET", f"{path}?{urlencode(query)}" if query else path)

    def post(self, path, body=None, headers=None):
        headers = {"Content-Type": "application/json", **(headers or {})}
        return self.request("POST", path, json.dumps(body or {}).encode(), headers)

    def upload(self, beside, name, data):
        path = f"api/upload?{urlencode({'beside': beside, 'name': name})}"
        return self.request("POST", path, data, {"Content-Type": "application/octet-stream"})

    def edit(self, path, *changes, label="Edit"):
        """Gives the file as it is afterwards, having agreed to any mazes that it replaces."""
        version = self.get("api/file", path=path).json["version"]
        edit = {"path": path, "version": version, "label": label, "changes": changes}
        answer = self.post("api/edit", edit)
        if answer.status == 409 and "question" in answer.json:
            self.post("api/agree-to-replace", answer.json)
            answer = self.post("api/edit", edit)
        assert answer.status == 200, answer.text
        return answer.json


@dataclass
class Server:
    """A web server whose application can be swapped, as it takes longer to stop than most tests to run."""

    url: str
    app: object = None

    async def __call__(self, scope, receive, send):
        await self.app(scope, receive, send)


@pytest.fixture(scope="module", autouse=True)
def children_forked_after_their_imports():
    """Save each child process a second of imports, where forking is safe.

    The tests that run `mazebook serve` or `mazebook studio` as a command still spawn theirs as usual.
    """
    with pytest.MonkeyPatch.context() as patch:
        if sys.platform == "linux":
            context = multiprocessing.get_context("forkserver")
            context.set_forkserver_preload(["tests.server.studio.child_imports"])
            patch.setattr(child_process, "get_context", lambda _: context)
        yield


@pytest.fixture(scope="module")
def server():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        running = Server(f"http://127.0.0.1:{listener.getsockname()[1]}/{SECRET}/")
        config = uvicorn.Config(running, log_config=None, lifespan="off", timeout_graceful_shutdown=1)
        uvicorn_server = uvicorn.Server(config)
        thread = Thread(target=uvicorn_server.run, args=([listener],), daemon=True)
        thread.start()
        yield running
        uvicorn_server.should_exit = True
        thread.join()


@contextmanager
def running_studio(server, folder, *, makes_pages, as_serve=False):
    """Put a studio for a new project on the server. One that makes no pages is much cheaper."""
    project = project_at(folder / "project")
    scratch = folder / "scratch"
    scratch.mkdir()
    preview = LivePreview(project, scratch, 1, lambda _: None, with_site=False)
    studio = Studio(project, preview, 1, scratch, Store(project, preview.note_change))
    server.app = serve_application.application(preview) if as_serve else application(studio, SECRET)
    with preview if makes_pages else nullcontext():
        try:
            yield Client(server.url, project.root, preview, studio)
        finally:
            preview.end_waits()


@pytest.fixture
def idle_studio(server, tmp_path):
    """A studio that reads and prints no document by itself."""
    with running_studio(server, tmp_path, makes_pages=False) as client:
        yield client


@pytest.fixture
def idle_serve(server, tmp_path):
    """The application of `mazebook serve`, which here reads and prints no document."""
    with running_studio(server, tmp_path, makes_pages=False, as_serve=True) as client:
        yield client
