"""Times the site's maker in Chromium, from a host on this computer."""

import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from scripts.system_packages import find_chromium
from tests.site.hosting import hosted

READY = "#maker[data-state=ready]"
PATIENCE_MS = 300_000


def seconds_in_maker(keys: dict[str, object], folder: Path, *, from_opening: bool) -> float:
    """Time a sheet and its key, from the choice in a maker that has just started or from opening it."""
    (folder / "content").mkdir()
    (folder / "content/index.md").write_text("---\nmaker: true\n---\n")
    # Not in this process, as each later job would start with its memory, and report that as its own peak.
    subprocess.run(
        [sys.executable, "-m", "mazebook", "build", "--only", "site"],
        cwd=folder,
        capture_output=True,
        check=True,
    )
    with hosted(folder / "output/site") as origin, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        address = f"{origin}/make_your_own/"
        if not from_opening:
            page.goto(address)
            page.wait_for_selector(READY)
        began = time.perf_counter()
        page.goto(f"{address}#{urlencode(keys)}")
        page.wait_for_selector(f"{READY} #which_maze option:nth-child({keys['pupils']})", state="attached")
        return time.perf_counter() - began
