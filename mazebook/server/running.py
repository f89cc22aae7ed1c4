"""Runs the web server of `serve` or `studio`: it listens, keeps a live preview, and tidies up at the end."""

import errno
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from mazebook.pipeline.output.leftovers import sweep_leftovers
from mazebook.server.child_process import close_children
from mazebook.server.preview.live_preview import LivePreview
from mazebook.spec.files.project import Project, UsageError
from mazebook.system.scratch_folders import ScratchFolder

LOOPBACK = "127.0.0.1"


def run_server(
    project: Project,
    port: int,
    jobs: int,
    say: Callable[[str], None],
    make_app: Callable[[LivePreview, Path, str], ASGIApp],
    *,
    with_site: bool,
) -> None:
    """Serve the application that `make_app` returns, until the process is interrupted.

    `make_app` is given the preview, a scratch folder and the origin, such as `http://127.0.0.1:8000`.
    The port is open by then, so it can tell the user where to go.
    """
    # A server that is terminated, or whose terminal is closed, tidies up as it does after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    sweep_leftovers(project, project.output)
    with (
        _listen_on(port) as listener,
        ScratchFolder() as scratch,
        ExitStack() as cleanup,
        LivePreview(project, scratch, jobs, say, with_site) as preview,
    ):
        cleanup.callback(close_children)  # A download may still be running in one.
        app = make_app(preview, scratch, f"http://{LOOPBACK}:{listener.getsockname()[1]}")
        _PreviewServer(app, preview).run([listener])


class _PreviewServer(uvicorn.Server):
    """A server that ends the preview's long polls when it shuts down, so as not to wait for them."""

    def __init__(self, app: ASGIApp, preview: LivePreview) -> None:
        super().__init__(uvicorn.Config(app, log_level="error", timeout_graceful_shutdown=1))
        self._preview = preview

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._preview.end_waits()
        await super().shutdown(sockets)


def _listen_on(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        problem = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise UsageError(f"port {port} {problem}; give another with --port, or 0 for any free one") from error
