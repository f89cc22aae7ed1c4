"""Makes the manual's picture of the maker, from the site of the examples."""

import json
from io import BytesIO
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.pictures import OUTPUT, shelves
from scripts.system_packages import find_chromium
from tests.site.hosting import hosted

PUPILS = ["Ana", "Ben", "Chloe", "Dev", "Eve"]
SUMS = {"title": "Times tables", "theme": "kids", "sums": "multiply", "age": 8, "pupils": json.dumps(PUPILS)}
PICTURE = {
    "title": "Picture maze",
    "theme": "kids",
    "grid": "trail",
    "scene": "farm",
    "age": 6,
    "ink": "colour",
}
VIEWS = ((SUMS, 1280, 800), (PICTURE, 390, 800))
PATIENCE_MS = 90_000


def main() -> None:
    images = []
    with hosted(OUTPUT / "site") as origin, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for keys, width, height in VIEWS:
            tab = browser.new_page(viewport={"width": width, "height": height})
            tab.goto(f"{origin}/make_your_own/#{urlencode(keys)}")
            tab.wait_for_selector("#maker[data-state=ready]", timeout=PATIENCE_MS)
            tab.wait_for_timeout(2_000)  # For the small pictures in the form, which come last.
            images.append(Image.open(BytesIO(tab.screenshot())).convert("RGB"))
    shelves("maker.png", images)


if __name__ == "__main__":
    main()
