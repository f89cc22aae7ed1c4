"""`mazebook serve`: the site on this computer alone, made again whenever its files change."""

import errno
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from mazebook.commands.serving.rehearsal import Rehearsal
from mazebook.commands.serving.routes import application
from mazebook.commands.serving.watching import watching
from mazebook.spec.project import Project, UsageError

LOOPBACK = "127.0.0.1"


def serve_site(project: Project, port: int, jobs: int, say: Callable[[str], None]) -> None:
    """Runs until it is interrupted."""
    with _listening(port) as listener, TemporaryDirectory(prefix="mazebook-serve-") as scratch:
        # Stopped from outside, it tidies up as it does after Ctrl-C.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        rehearsal = Rehearsal(project, Path(scratch), jobs, say)
        with watching(rehearsal):
            address = f"http://{LOOPBACK}:{listener.getsockname()[1]}{rehearsal.state.mount}"
            say(f"Serving at {address} (Ctrl-C stops it)")
            config = uvicorn.Config(application(rehearsal), log_level="error", timeout_graceful_shutdown=1)
            uvicorn.Server(config).run([listener])


def _listening(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        problem = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
        raise UsageError(f"port {port} {problem}; give another with --port, or 0 for any free one") from error
