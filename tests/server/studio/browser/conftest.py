"""One browser window for each file of tests, in which every test opens a tab of its own."""

import pytest


@pytest.fixture(scope="module")
def window(browser):
    """A new window costs Chromium a second more than a new tab. A blank tab keeps this one open."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.new_page()
        yield context
