"""A printed QR code is scanned, the book is edited, and a browser follows the code."""

import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.site.hosting import hosted
from tests.support import built, front, page_image

HOME = "https://example.org/site/"
KEYS = "qr: true\npaper: a6\nanswers: none\nsize: 4\nmazes:\n"
OWL = "- {title: Owl, seed: 1}\n"
FOX = "- {title: Fox, seed: 2}\n"


def book(root, mazes, **options):
    return built(root, {"index.md": front(f"url: {HOME}"), "b.md": front(KEYS + mazes)}, **options)["b"]


def scanned(root, maze):
    (found,) = zxingcpp.read_barcodes(page_image(root / "output/pdf/b.pdf", maze["page"], dpi=200))
    return found.text


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """The owl's printed address, on a host that has the book with the owl in another place."""
    root = tmp_path_factory.mktemp("qr")
    owl = book(root, OWL + FOX, only="pdf")["mazes"][0]
    address = scanned(root, owl)
    assert address == f"{HOME}b/by_code/{owl['code']}/#solution"
    book(root, FOX + OWL + "online: 2", only="site")
    with hosted(root / "output") as origin:
        yield address.replace("https://example.org", origin)


@pytest.mark.parametrize("has_script", [True, False])
def test_a_printed_code_leads_to_its_own_answer_after_the_maze_has_moved(browser, moved, has_script):
    with browser.new_context(java_script_enabled=has_script) as context:
        page = context.new_page()
        page.goto(moved)
        page.wait_for_url("**/site/b/2/index.html#solution")
        expect(page.locator("h1")).to_have_text("Owl")
        expect(page.locator("img.in-solution")).to_be_visible()
        if has_script:
            page.goto(moved.removesuffix("#solution"))
            page.wait_for_url("**/site/b/2/index.html")
