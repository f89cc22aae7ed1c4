import pytest

from tests.site.hosting import QuietHost, hosted
from tests.site.sample import CONTENT, EVERY_KIND
from tests.support import built


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("sample")
    built(root, CONTENT, only="site")
    return root / "output/site"


@pytest.fixture(scope="session")
def every_kind(tmp_path_factory):
    root = tmp_path_factory.mktemp("kinds")
    built(root, EVERY_KIND, only="site")
    return root / "output/site"


@pytest.fixture(scope="session")
def url(site):
    """Of the site on a plain host, under the sub-path that its index.md names."""

    class Host(QuietHost):
        def translate_path(self, path):
            return super().translate_path(
                path.removeprefix("/mazes") if path.startswith("/mazes/") else "/none"
            )

        def send_error(self, code, *_):
            self.send_response(code)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write((site / "404.html").read_bytes())

    with hosted(site, Host) as origin:
        yield f"{origin}/mazes/"


@pytest.fixture(scope="session")
def shared_phone(browser):
    """One page for many tests, as each new one costs a process."""
    return browser.new_page(viewport={"width": 375, "height": 700}, has_touch=True, is_mobile=True)


@pytest.fixture
def phone(shared_phone):
    """It fails the test on any error in a script, or any request that finds nothing."""
    page, errors = shared_phone, []
    listeners = {
        "pageerror": lambda error: errors.append(str(error)),
        "console": lambda message: (
            message.type in ("error", "warning")
            and "/missing/" not in message.location["url"]
            and errors.append(f"{message.text} {message.location['url']}")
        ),
    }
    page.emulate_media(color_scheme="light")
    for event, listener in listeners.items():
        page.on(event, listener)
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert errors == []
