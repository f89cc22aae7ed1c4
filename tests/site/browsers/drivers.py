"""Firefox and WebKit behind one small interface: open, run a script, perform WebDriver's actions, print."""

import json
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

WIDTH, HEIGHT = 1100, 800
PAPERS_CM = {"letter": (21.59, 27.94), "a4": (21, 29.7)}


def serving(stack, command):
    """Starts the program on a free port, which it returns once that answers."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = stack.enter_context(subprocess.Popen([part.format(port=port) for part in command], **quiet))
    stack.callback(process.terminate)
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return port
        time.sleep(0.1)
    raise AssertionError(f"{command[0]} did not start")


class Firefox(ExitStack):
    """By WebDriver BiDi, which it speaks itself. Debian has no geckodriver."""

    def __init__(self, folder):
        super().__init__()
        program = ["firefox-esr", "--headless", "--profile", str(folder), "--remote-debugging-port={port}"]
        address = f"ws://127.0.0.1:{serving(self, program)}/session"
        self._socket, self._ids = self.enter_context(connect(address, max_size=None, proxy=None)), count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        size = {"width": WIDTH, "height": HEIGHT}
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(timeout=120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def value_of(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        reply = self._send("script.evaluate", target={"context": self._tab}, **script)
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, *sources):
        self._send("input.performActions", context=self._tab, actions=sources)

    def printed(self, address=None, paper="letter"):
        """The page that is open, which is the one at `address`."""
        page = dict(zip(("width", "height"), PAPERS_CM[paper]))
        return b64decode(self._send("browsingContext.print", context=self._tab, page=page)["data"])


class WebKit(ExitStack):
    """By WebKitGTK's WebDriver. It needs a screen, for which `xvfb-run` will do."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._root = f"http://127.0.0.1:{serving(self, ['WebKitWebDriver', '--port={port}'])}/session"
        self._root += "/" + self._send("", capabilities={})["sessionId"]
        self.callback(self._send, "", "DELETE")
        self._send("/window/rect", width=WIDTH, height=HEIGHT)

    def _send(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        try:
            with build_opener(ProxyHandler({})).open(
                Request(self._root + path, data, method=method), timeout=120
            ) as reply:
                return json.load(reply)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def open(self, address):
        self._send("/url", url=address)

    def value_of(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, *sources):
        self._send("/actions", actions=sources)

    def printed(self, address=None, paper="letter"):
        """The driver cannot print, so the library does, under the Python that has its bindings."""
        script, pdf = Path(__file__).with_name("webkit_print.py"), self._folder / "page.pdf"
        pdf.unlink(missing_ok=True)
        address = address or self._send("/url", "GET")
        subprocess.run(["/usr/bin/python3", "-I", script, address, pdf, paper], check=True, timeout=120)
        return pdf.read_bytes()
