"""A browser's tab on the studio, and the things that a user does in it."""

import re
from contextlib import contextmanager
from itertools import count
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from starlette.datastructures import MutableHeaders

from tests.support import front

NUMBERS = count(100)
PATIENCE_MS = 30_000  # Only ever spent on a failure, or on a very busy machine.


@contextmanager
def watched(page, url, *, refusals=()):
    """Fails on any error in the console but these refusals, and on any request to another origin."""
    errors, origins = [], set()
    listeners = {
        "pageerror": lambda error: errors.append(error.stack),
        "console": lambda message: (
            message.type == "error" and errors.append(f"{message.text} {message.location}")
        ),
        "request": lambda request: origins.add(urlsplit(request.url.removeprefix("blob:")).netloc),
    }
    page.set_default_timeout(PATIENCE_MS)
    for event, listener in listeners.items():
        page.on(event, listener)
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    unexpected = [error for error in errors if not any(words in error for words in refusals)]
    assert not unexpected, unexpected
    own = urlsplit(url).netloc
    assert origins <= {own, own.replace("127.0.0.1", "localhost")}, origins  # The second has the website.


def with_cached_scripts(app):
    """Let the browser keep the page's sixty scripts and styles from one tab to the next."""

    async def caching(scope, receive, send):
        async def send_cacheable(message):
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=3600"
            await send(message)

        await app(scope, receive, send_cacheable if scope["path"].endswith((".js", ".css")) else send)

    return caching


def open_only_document(studio, page, keys, prose=""):
    """Make this the project's only document, and open it in a tab that has not been to the studio yet.

    A tab that is already there may still be asking for the files that this removes.
    """
    for earlier in list((studio.root / "content").rglob("*.*")):
        earlier.unlink()
    file = studio.root / f"content/document{next(NUMBERS)}.md"
    file.write_text(front(f"title: {file.stem}\n{keys}", prose))
    page.goto(studio.url)
    page.get_by_role("heading", level=1, name=file.stem).wait_for()
    return file


def has_focus(locator):
    expect(locator).to_be_focused(timeout=PATIENCE_MS)


def press(within, name):
    within.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()


def part(page, name):
    return page.get_by_role("navigation", name="Outline").get_by_role("link", name=name)


def saved(page):
    page.get_by_text("Saved", exact=True).wait_for()


def downloaded(page, name, saved_as):
    with page.expect_download() as download:
        press(page.get_by_role("dialog", name="Download"), name)
    assert download.value.suggested_filename == saved_as
    return download.value.path()


def drop(page, name, data):
    transfer = page.evaluate_handle(
        """([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }""",
        [name, list(data)],
    )
    page.dispatch_event("main", "drop", {"dataTransfer": transfer})


def assert_accessible(page):
    options = {"preload": False, "resultTypes": ["violations"]}
    violations = Axe().run(page, options=options).response["violations"]
    assert not violations, [(found["id"], [node["html"] for node in found["nodes"]]) for found in violations]
