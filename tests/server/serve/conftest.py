"""One running `serve` for all of these tests, as its three processes are slow to start."""

import json
import os
import shutil
import signal
import subprocess
import time
import urllib.request
from contextlib import contextmanager

import pytest

from tests.support import command, front, project

HOME = front("url: https://example.org/mazes")
HAS_NO_RELOAD_DUE = """({ build, documents }) => {
  if (document.readyState === "loading") return false;
  const script = document.querySelector("script[data-live]");
  if (!script) return true;
  const shown = JSON.parse(script.dataset.live);
  return shown.build === build || documents.some(({ version }) => version === shown.pdf);
}"""


class Served:
    def __init__(self, root, scratch):
        self.root, self.scratch = root, scratch
        project(root, {"index.md": HOME})
        self.process = subprocess.Popen(
            command("serve", "--port", 0, "--jobs", 1),
            cwd=root,
            env=os.environ | {"TMPDIR": str(scratch)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # A shell that runs the tests in the background has them, and their children, ignore Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.address = next(line for line in self.process.stdout if line.startswith("Serving at")).split()[2]
        self.origin = self.address.removesuffix("mazes/")

    def get(self, path):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(self.origin + path, timeout=120) as answer:
            return answer.read()

    def json(self, path):
        return json.loads(self.get(f"_mazebook/{path}"))

    def until(self, holds):
        state, deadline = self.json("state"), time.monotonic() + 120
        while not holds(state):
            assert time.monotonic() < deadline, state
            state = self.json(f"state?after={state['rev']}")
        return state

    def wait_for_last_reload(self, page):
        """Wait for the page to rest, as the browser's driver can hang on leaving one that is reloading."""
        state = self.until(lambda state: not state["busy"])
        page.wait_for_function(HAS_NO_RELOAD_DUE, arg=state, timeout=60_000)

    @contextmanager
    def changing(self):
        """Afterwards, `state` is that in which all work on the change is done."""
        build = self.until(lambda state: state["build"] and not state["busy"])["build"]
        yield
        self.state = self.until(lambda state: state["build"] != build and not state["busy"])

    def save(self, files):
        with self.changing():
            project(self.root, files)
        return self.state["faults"]

    def start_over(self, files):
        project(fresh := self.scratch / "fresh", files)
        shutil.rmtree(self.root / "templates", ignore_errors=True)
        (self.root / "content").rename(self.scratch / "old")
        (fresh / "content").rename(self.root / "content")
        shutil.rmtree(self.scratch / "old")
        slugs = {name.removesuffix(".md").partition("/")[0] for name in files if name.endswith(".md")} - {
            "index"
        }
        self.until(lambda state: {one["slug"] for one in state["documents"]} == slugs and not state["busy"])


@pytest.fixture(scope="session")
def running():
    """The tests share a server until one stops it."""
    servers = []
    yield servers
    for server in servers:
        server.process.terminate()
        server.process.communicate()


@pytest.fixture
def served(running, tmp_path_factory):
    if not running or running[-1].process.poll() is not None:
        running.append(Served(tmp_path_factory.mktemp("served"), tmp_path_factory.mktemp("scratch")))
    return running[-1]
