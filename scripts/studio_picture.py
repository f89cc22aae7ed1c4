"""Makes the manual's pictures of the studio, from a real one on a copy of one of the examples."""

import shutil
import signal
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from scripts.pictures import ROOT, save
from scripts.system_packages import find_chromium

EXAMPLE = "dinosaur-mazes.md"
CLASS = "Name\tGroup\nAna\tOwls\nBen\tFoxes\nChloe\tOtters\nDev\tOwls\nEve\tFoxes"
SPREADS_TURNED = 4
PATIENCE_MS = 90_000


def screenshots(address: str) -> dict[str, bytes]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        tab = browser.new_page(viewport={"width": 1600, "height": 860})
        tab.set_default_timeout(PATIENCE_MS)
        tab.goto(address)
        tab.get_by_role("button", name="Checks passed").wait_for()
        for _ in range(SPREADS_TURNED):
            tab.get_by_role("button", name="Next page").click()
        tab.locator("[data-key=scene] [aria-expanded]").first.click()
        tab.wait_for_timeout(1_000)  # The open picker scrolls the form.
        tab.locator("[data-key=title]").first.evaluate("field => field.scrollIntoView({block: 'end'})")
        tab.mouse.move(0, 0)
        tab.wait_for_timeout(10_000)  # For the thumbnails, which come last.
        at_work = tab.screenshot()
        tab.get_by_text("New", exact=True).first.click()
        tab.get_by_text("A maths sheet").wait_for()
        tab.set_viewport_size({"width": 1280, "height": 1010})
        tab.mouse.move(0, 0)
        tab.wait_for_timeout(2_000)  # For the starters' pictures.
        return {
            "studio.png": at_work,
            "studio-start.png": tab.screenshot(),
            "studio-class.png": class_sheet(tab),
        }


def class_sheet(tab: Page) -> bytes:
    """Paste a class into a new maths sheet, and give one group its own tables."""
    tab.set_viewport_size({"width": 1400, "height": 900})
    tab.get_by_text("A maths sheet").click()
    tab.get_by_role("button", name="Class list").click()
    tab.get_by_label("Your pupils").fill(CLASS)
    tab.get_by_role("button", name="Use 5 pupils").click()
    tab.get_by_role("button", name="Owls gets").click()
    for table in ("2", "5"):
        tab.get_by_role("group", name="What Owls gets").get_by_role("button", name=table, exact=True).click()
    tab.get_by_role("button", name="Owls gets: Times tables: 2, 5").wait_for()
    tab.locator("[data-key=pupils]").evaluate("field => field.scrollIntoView()")
    tab.mouse.move(0, 0)
    tab.wait_for_timeout(10_000)
    return tab.screenshot()


def main() -> None:
    with TemporaryDirectory() as folder:
        project = Path(folder, "my-mazes")
        (content := project / "content").mkdir(parents=True)
        shutil.copy(ROOT / "content" / EXAMPLE, content)
        command = [sys.executable, "-u", "-m", "mazebook", "studio", str(project), "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
            try:
                address = next(line for line in studio.stdout or () if "http://" in line).split()[-1]
                shots = screenshots(address)
            finally:
                studio.send_signal(signal.SIGINT)
    for name, shot in shots.items():
        save(Image.open(BytesIO(shot)), name)


if __name__ == "__main__":
    main()
