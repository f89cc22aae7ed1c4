import gc
import logging
import shutil

import pytest
from hypothesis import settings

from mazebook.workers import LAZY_COLLECTION

gc.set_threshold(*LAZY_COLLECTION)  # As the command does; the usual pace costs the tests time.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_complaint_from_weasyprint(caplog):
    """WeasyPrint logs a missing image, font or style, and carries on."""
    yield
    records = caplog.get_records("call")
    complaints = [r.getMessage() for r in records if r.name == "weasyprint" and r.levelno >= logging.WARNING]
    expected = ("not in the project", "notdef", "HarfBuzz")  # Reported by mazebook itself, or harmless.
    assert [line for line in complaints if not any(words in line for words in expected)] == []


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium")
    assert program, "Chromium is not on PATH; `make test` installs it"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
