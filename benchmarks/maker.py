"""Times the site's maker in Chromium, from a host on this computer."""

import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import which
from threading import Thread
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

import mazebook

READY = "#maker[data-state=ready]"
PATIENCE_MS = 300_000


class QuietHost(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def seconds_in_maker(keys: dict[str, object], folder: Path, *, from_opening: bool) -> float:
    """Time a sheet and its key, from the choice in a maker that has just started or from opening it."""
    (folder / "content").mkdir()
    (folder / "content/index.md").write_text("---\nmaker: true\n---\n")
    mazebook.build(folder / "content", only="site")
    handler = partial(QuietHost, directory=folder / "output/site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host, sync_playwright() as playwright:
        Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(
            executable_path=which("chromium-headless-shell") or which("chromium")
        )
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        address = f"http://127.0.0.1:{host.server_port}/make_your_own/"
        if not from_opening:
            page.goto(address)
            page.wait_for_selector(READY)
        began = time.perf_counter()
        page.goto(f"{address}#{urlencode(keys)}")
        page.wait_for_selector(f"{READY} #which_maze option:nth-child({keys['pupils']})", state="attached")
        seconds = time.perf_counter() - began
        host.shutdown()
        return seconds
