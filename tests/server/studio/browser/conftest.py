"""One browser window for each file of tests, in which every test opens a tab of its own."""

import pytest


@pytest.fixture(scope="module")
def window(browser):
    """A new window costs Chromium a second more than a new tab. A blank tab keeps this one open.

    Motion is reduced, or the spinner would have the page drawn again for as long as the preview is busy.
    """
    with browser.new_context(viewport={"width": 1280, "height": 720}, reduced_motion="reduce") as context:
        context.new_page()
        yield context
