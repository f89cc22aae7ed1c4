"""The view of printed pages, and what `serve` lays over the site, in a real browser."""

import io
import re
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.support import front, project

PATIENTLY = {"timeout": 60_000}
CLASS = "title: Year 4\nkind: handout\npupils: [Ada, Ben]\nsize: 4x4\nper_page: 1"
OPEN_PAGES = ".leaf img:not(.stand-in)"


@pytest.fixture(scope="module")
def tab(browser):
    """Motion is reduced, or the spinner would have the page drawn again for as long as the server is busy."""
    viewport = {"width": 600, "height": 600}
    with browser.new_page(viewport=viewport, device_scale_factor=2, reduced_motion="reduce") as page:
        yield page


@pytest.fixture
def page(tab):
    errors = []
    tab.on("pageerror", lambda error: errors.append(error))
    yield tab
    tab.goto("about:blank")
    tab.unroute_all(behavior="ignoreErrors")
    assert errors == []


class Book:
    """Stands in for the server's answers about a book, and can keep its pictures waiting."""

    def __init__(self, page, address, length):
        self.length = length
        self.rev, self.version, self.first_maze = 0, "a", 3
        self.facts, self.checks = {"busy": None, "faults": []}, []
        self.polls, self.asked, self.held, self.aborted, self.is_holding = [], [], [], [], False
        Image.new("L", (3, 4), 200).save(png := io.BytesIO(), "PNG")
        self.png = png.getvalue()
        page.route("**/_mazebook/state*", self._poll)
        page.route("**/_mazebook/documents/*", lambda route: route.fulfill(json=self._description()))
        page.route("**/_mazebook/pages/**", self._picture)
        page.on("requestfailed", lambda request: self.aborted.append(request.url))
        page.goto(f"{address}_mazebook/")

    def change(self, version=None, **facts):
        self.rev, self.version, self.facts = self.rev + 1, version or self.version, self.facts | facts
        while self.polls:
            self._poll(self.polls.pop())

    def release(self):
        self.is_holding = False
        while self.held:
            self.held.pop().fulfill(body=self.png, content_type="image/png")

    def _poll(self, route):
        if route.request.url.endswith(f"after={self.rev}"):
            self.polls.append(route)
            return
        book = {
            "slug": "long",
            "title": "Long",
            "kind_label": "Book",
            "printed": True,
            "version": self.version,
            "settled": not self.facts["busy"],
        }
        route.fulfill(json={"rev": self.rev, "build": self.version, "documents": [book], **self.facts})

    def _description(self):
        def leaf(number):
            maze = {
                "number": number - self.first_maze + 1,
                "code": f"C{number}",
                "file": "long.md",
                "group": 0,
            }
            mazes = [maze | {"box": [0.1, 0.1, 0.8, 0.8]}] if number >= self.first_maze else []
            return {"kind": "maze", "label": f"Maze {maze['number']}" if mazes else "", "mazes": mazes}

        cover = {"name": "cover", "title": "Cover", "width": 900, "height": 600, "pages": [leaf(0)]}
        pages = {"name": "pages", "title": "Pages", "width": 450, "height": 600, "spreads": True}
        parts = [cover, pages | {"pages": [leaf(number) for number in range(1, self.length + 1)]}]
        return {"version": self.version, "settled": True, "parts": parts, "checks": self.checks}

    def _picture(self, route):
        url = urlsplit(route.request.url)
        query = {key: value for key, (value,) in parse_qs(url.query, keep_blank_values=True).items()}
        self.asked.append({"place": url.path.split("/long/")[1].removesuffix(".png"), **query})
        self.held.append(route)
        if not self.is_holding:
            self.release()


@pytest.fixture
def book(page, served):
    book = Book(page, served.origin, 9)
    expect(page.locator(OPEN_PAGES)).to_have_attribute("alt", "Cover")
    return book


def expect_open(page, *names):
    for index, name in enumerate(names):
        expect(page.locator(OPEN_PAGES).nth(index)).to_have_attribute("alt", name, **PATIENTLY)
    expect(page.locator(OPEN_PAGES)).to_have_count(len(names))


def until(page, is_so):
    for _ in range(600):
        if is_so():
            return
        page.wait_for_timeout(100)
    pytest.fail("it never happened")


def text_of(pdf):
    return subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode()


def turn_to(page, number):
    page.get_by_label("Page number").fill(str(number))
    page.keyboard.press("Enter")


def test_a_long_book_opens_as_it_is_bound_and_loads_only_what_is_in_sight(page, served):
    book = Book(page, served.origin, 400)
    expect_open(page, "Cover")
    page.keyboard.press("ArrowRight")
    expect_open(page, "Page 1")
    desk, first = page.locator(".page-stage").bounding_box(), page.locator(".leaf").bounding_box()
    assert first["x"] == pytest.approx(desk["x"] + desk["width"] / 2, abs=1)
    assert {"place": "pages/1", "width": str(round(2 * first["width"])), "v": "a"} in [
        {key: asked[key] for key in ("place", "width", "v")} for asked in book.asked
    ]

    page.keyboard.press("End")
    expect_open(page, "Page 400: Maze 398")
    turn_to(page, 201)
    expect_open(page, "Page 200: Maze 198", "Page 201: Maze 199")
    current = page.get_by_role("toolbar").locator("[aria-current]")
    expect(current).to_have_text("Pages 200–201")
    expect(current).to_be_in_viewport()
    expect(current.locator("img")).to_have_count(2)
    assert len(book.asked) < 100

    page.get_by_role("button", name="Zoom in").click()
    larger = page.locator(".leaf").first.bounding_box()["width"]
    assert larger == pytest.approx(1.5 * first["width"], abs=2)
    until(page, lambda: {"place": "pages/200", "width": str(round(2 * larger)), "v": "a"} in book.asked)


def test_a_change_asks_for_the_open_pages_first_and_never_blanks_them(page, book):
    turn_to(page, 4)
    expect_open(page, "Page 4: Maze 2", "Page 5: Maze 3")
    book.is_holding = True
    book.change("b", busy={"doing": "Making mazes", "done": 1, "total": 4})
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "1")
    expect(page.locator(".leaf .outdated img[data-version=a]")).to_have_count(2)
    until(page, lambda: sum(asked["v"] == "b" for asked in book.asked) >= 2)

    book.first_maze += 2  # Two pages are put in at the front.
    book.change("c", busy=None)
    until(page, lambda: sum("v=b" in url for url in book.aborted) == 2)
    assert sorted(asked["place"] for asked in book.asked if asked["v"] == "b") == ["pages/4", "pages/5"]
    expect(page.get_by_label("Page number")).to_have_value("6")
    book.release()
    expect(page.locator(".leaf img[data-version=c]")).to_have_count(2)
    expect_open(page, "Page 6: Maze 2", "Page 7: Maze 3")

    until(page, lambda: book.polls)
    book.version, book.rev = "d", 0  # The server is stopped, and another is started.
    book.polls.pop().abort()
    expect(page.locator(".leaf img[data-version=d]")).to_have_count(2, **PATIENTLY)


def test_a_finding_leads_to_its_page_in_a_narrow_window_that_passes_axe(page, book):
    book.checks = [{"name": "Fonts", "state": "pass", "text": "all embedded"}]
    fault = {"file": "long.md", "line": 3, "message": "`<b>` is cut", "part": "pages", "page": 9}
    book.change("b", faults=[fault])
    expect(page.locator(".findings li").first).to_contain_text("<b> is cut")
    page.locator(".findings").get_by_role("button", name="Page 9").press("Enter")
    expect_open(page, "Page 8: Maze 6", "Page 9: Maze 7")
    assert page.evaluate("document.documentElement.scrollWidth") == 600
    assert Axe().run(page).response["violations"] == []


def test_a_maze_is_replaced_by_its_code_but_not_while_its_page_is_outdated(page, book):
    page.evaluate("""async () => {
        const { pageViewer } = await import("/_mazebook/serve/pages.js");
        window.replaced = [];
        const run = (maze) => replaced.push(maze.code);
        const viewer = pageViewer({ mazeActions: [{ label: "Replace this maze", suits: () => true, run }] });
        document.querySelector("main").replaceChildren(viewer.element);
        viewer.show("long");
        viewer.goToSource("long.md", 0);
    }""")
    button = page.get_by_role("button", name="Replace this maze (1)")
    button.click()
    page.route("**/_mazebook/documents/*", lambda _: None)
    book.change("b")
    expect(button).to_be_disabled()
    page.keyboard.press("Enter")
    assert page.evaluate("replaced") == ["C3"]


def test_a_class_set_with_no_site_is_shown_with_its_key_and_follows_its_file(page, served):
    root = served.root
    served.start_over({"class.md": front(CLASS)})
    page.goto(served.origin)
    expect_open(page, "Page 1: Ada")
    ink = Image.open(io.BytesIO(page.locator(".leaf-paper").screenshot())).convert("L").getextrema()
    assert ink[0] < 60 and ink[1] == 255
    expect(page.locator("body")).not_to_contain_text("online: true")
    expect(page.get_by_role("link", name="Website", exact=True)).to_have_count(0)

    page.get_by_role("button", name="Answer key").click()
    page.reload()
    expect_open(page, "Key, page 1: Ada, Ben")

    project(root, {"class.md": front(f"{CLASS}\ngrid: hexx")})
    expect(page.locator(".findings")).to_contain_text("class.md, line 7", **PATIENTLY)
    expect(page.locator(".page-status")).to_contain_text("last good pages")
    expect_open(page, "Key, page 1: Ada, Ben")


def story_book(words, keys=""):
    return {"story/book.md": front(f"title: Story\nsize: 4x4\nanswers: none\n{keys}", words)}


def write_story(root, words, keys=""):
    project(root, story_book(words, keys))


@pytest.fixture
def story(page, served):
    """Opens a book on the site. It stays as the test before left it."""
    if not (served.root / "content/story").exists():
        chapter = {"story/1-old.md": front("title: Caves\ncount: 1\ndraft: true")}
        served.start_over(story_book("First words.") | chapter)
    page.goto(f"{served.origin}story/")
    expect(page.locator("h1")).to_have_text("Story", **PATIENTLY)
    yield
    served.wait_for_last_reload(page)


def test_a_draft_chapter_is_marked_and_the_printed_pages_are_a_click_away(page, story):
    corner = page.get_by_role("complementary", name="mazebook")
    expect(corner.get_by_role("link", name="Printed pages")).to_be_visible()
    expect(corner.get_by_text("Draft")).to_have_count(0)
    page.get_by_role("link", name="Caves draft").click()
    expect(corner.get_by_text("Draft")).to_be_visible()
    corner.get_by_role("link", name="Printed pages").click()
    expect(page.locator("nav [aria-current]")).to_contain_text("Story")
    expect(page.get_by_role("link", name="Website", exact=True)).to_have_attribute("href", "/story/")


def test_an_open_pdf_is_refreshed(page, served, story):
    sent = []
    page.route(
        "**/story.pdf?bare", lambda route: (sent.append(route.fetch(**PATIENTLY).body()), route.abort())
    )
    page.get_by_role("link", name="PDF").click()
    until(page, lambda: sent)
    write_story(served.root, "Second words.")
    until(page, lambda: "Second words." in text_of(sent[-1]))
    assert "Story" in text_of(sent[0]) and "Second words." not in text_of(sent[0])


def test_a_renamed_chapter_leaves_a_way_home(page, served, story):
    page.get_by_role("link", name="Caves").click()
    expect(page.locator("h1")).to_have_text("Caves", **PATIENTLY)
    chapter = served.root / "content/story/1-old.md"
    chapter.rename(chapter.with_name("1-new.md"))
    corner = page.get_by_role("complementary", name="mazebook")
    expect(corner.get_by_role("link", name="Home")).to_have_attribute("href", "/", **PATIENTLY)
    corner.get_by_role("link", name="Story").click()
    expect(page.get_by_role("link", name="Caves")).to_have_attribute("href", re.compile("new/"))


def test_a_warning_stays_closed_until_there_is_another(page, served, story):
    alert, folded = page.get_by_role("alert"), page.get_by_role("button", name="1 warning")
    write_story(served.root, "Other words.", keys="bleed: true")
    expect(alert).to_contain_text("warning", **PATIENTLY)
    expect(page.locator(".prose")).to_have_text("Other words.", **PATIENTLY)
    expect(alert).to_be_visible()
    assert Axe().run(page, "aside").response["violations"] == []
    page.get_by_role("button", name="Close").press("Enter")
    expect(folded).to_be_focused()
    page.reload()
    expect(folded).to_be_visible()
    expect(alert).to_have_count(0)
    write_story(served.root, "Other words.", keys="grid: hexx")
    expect(alert).to_contain_text("hexx", **PATIENTLY)
