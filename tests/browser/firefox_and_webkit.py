"""The maker in the two other engines. `make test-browsers` runs it; `make test` does not."""

import json
import time
from urllib.parse import urlencode

import pypdfium2
import pytest

from tests.browser import samples
from tests.site.browsers.drivers import Firefox, WebKit
from tests.site.hosting import hosted
from tests.support import built

PATIENCE_SECONDS = 90
OPEN_LINK = """(() => {
  const editing = import(new URL("scripts/maker/editing.js", location));
  window.isMade = null;
  const wait = async () => (window.isMade = await (await editing).pagesMade());
  addEventListener("hashchange", wait, { once: true });
  location.hash = %s;
})()"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    root = tmp_path_factory.mktemp("maker")
    built(root, samples.SITE, only="site")
    with hosted(root / "output/site") as origin:
        yield f"{origin}/make_your_own/"


@pytest.fixture(scope="module", params=[Firefox, WebKit], ids=lambda browser: browser.__name__)
def driver(request, tmp_path_factory, address):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        driver.open(address)
        wait_for(driver, "document.querySelector('[data-state=ready], [data-state=stopped]') && true")
        yield driver


def wait_for(driver, expression):
    """Return the value of an expression, once it is not null."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (value := driver.value_of(expression)) is None:
        assert time.monotonic() < deadline, driver.value_of("document.querySelector('#standing').textContent")
        time.sleep(0.1)
    return value


def codes_for(driver, fragment):
    driver.value_of(OPEN_LINK % json.dumps(fragment))
    assert wait_for(driver, "window.isMade"), driver.value_of(
        "document.querySelector('#standing').textContent"
    )
    return driver.value_of("[...document.querySelector('#which_maze').options].map((o) => o.text.slice(-6))")


def test_a_link_shows_the_maze_that_generate_gives(driver):
    for keys in samples.sample_keys(len(samples.FORMS), seed=2):
        assert codes_for(driver, urlencode(keys)) == [samples.code_of(keys)], keys


@pytest.mark.parametrize(
    "keys", samples.CLASS_SETS, ids=lambda keys: f"{keys['per_page']} on {keys['paper']}"
)
def test_a_class_set_prints_on_the_right_pages_with_all_its_words(driver, address, keys):
    fragment = samples.class_fragment(keys)
    codes = codes_for(driver, fragment)
    sheets = pypdfium2.PdfDocument(driver.printed(f"{address}#{fragment}", keys["paper"]))
    texts = [page.get_textpage().get_text_bounded() for page in sheets]
    samples.check_class_set(texts, keys)
    assert all(code in "".join("".join(texts).split()) for code in codes)
    shades = sheets[0].render(scale=2, grayscale=True).to_pil().histogram()
    assert sum(shades[:30]) > 0.012 * sum(shades), "the mazes are missing, or grey"


def test_slow_work_is_dropped_and_a_maze_is_played(driver):
    driver.value_of("location.hash = 'shape=cat&difficulty=10&wall_style=road&count=100'")
    time.sleep(2)
    assert codes_for(driver, "size=5&seed=1") == [samples.code_of({"size": 5, "seed": 1})]
    driver.value_of("document.querySelector('[data-do=play]').click()")
    player = "document.querySelector('#play_dialog iframe')?.contentDocument"
    assert wait_for(driver, f"{player}?.querySelector('.head')?.getAttribute('d')")
