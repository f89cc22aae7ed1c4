import json
import re
from html.parser import HTMLParser
from urllib.parse import quote, unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.site.player import Player
from tests.site.sample import ODD, PLACES

HOME = "https://example.org/mazes/"
EACH_SORT = [
    "",
    "about/",
    "all_mazes/",
    "all_mazes/hex/",
    "maze_of_the_day/",
    "play/",
    "play/kinds/",
    PLACES["spell"],
    "paid/first/1/",
    "paid/first/1/embed.html",
    "missing/a/b/",
]


class Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = re.findall(r"src: url\((.*?)\)", html)
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.found += [named[key] for key in ("href", "src") if key in named]
        self.found += [named["content"]] if named.get("property") == "og:image" else []


def test_the_fonts_have_the_letters_of_a_story(site):
    assert f"U+{ord('Ж'):X}" in (site / "play/лес/1/index.html").read_text("utf-8")


def test_every_link_stays_under_the_sub_path_and_finds_a_file(site):
    outside = set()
    for page in site.rglob("*.html"):
        here = HOME + quote(page.relative_to(site).as_posix())
        for address in Addresses(page.read_text("utf-8")).found:
            if not (target := urljoin(here, address)).startswith(HOME):
                outside.add(target)
                continue
            file = site / unquote(urlsplit(target).path).removeprefix("/mazes/")
            assert (file / "index.html" if address == target and target.endswith("/") else file).is_file(), (
                here
            )
            assert page.name == "404.html" or not address.startswith("/")
    assert outside == {"https://example.org/shop"}


@pytest.mark.parametrize("path", EACH_SORT)
def test_a_page_is_whole_and_accessible_on_a_phone(phone, url, path):
    requests = []
    phone.on("request", note := lambda request: requests.append(request.url))
    phone.goto(url + path)
    phone.remove_listener("request", note)
    assert [request for request in requests if not request.startswith(url)] == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 375
    assert phone.eval_on_selector("h1", "e => getComputedStyle(e).letterSpacing") == "3px"  # From custom.css.
    small = phone.eval_on_selector_all(
        "a[href]:not(.prose a), button, select",
        """all => all.filter(e => e.offsetParent && Math.min(e.offsetWidth, e.offsetHeight) < 24)
            .map(e => e.outerHTML)""",
    )
    assert small == []
    findings = (
        Axe().run(phone, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    )
    phone.emulate_media(color_scheme="dark", reduced_motion="reduce")
    findings += phone.evaluate(
        "axe.run({runOnly: ['color-contrast'], preload: false, resultTypes: ['violations']})"
        ".then(found => found.violations)"
    )
    assert [
        (f["id"], f["nodes"][0]["html"]) for f in findings if f["impact"] in ("serious", "critical")
    ] == []


@pytest.mark.parametrize(("kind", "paper"), [("large", "A4"), ("large", "Letter"), ("spell", "Letter")])
def test_a_maze_prints_on_one_page_with_no_navigation_and_no_answer(phone, site, kind, paper):
    def printed():
        (page,) = pypdfium2.PdfDocument(phone.pdf(format=paper))
        return page.get_textpage().get_text_range(), page.render(scale=0.6).to_pil().convert("L")

    player = Player(phone, site, kind)
    text, clean = printed()
    assert "Level" in text and not re.search("All mazes|Next|Answer|Undo|By age|your site", text)
    assert "Shelf · example.org/mazes" in text
    _, top, _, bottom = clean.point(lambda value: value < 200).getbbox()
    assert bottom - top > 0.75 * clean.height

    player.drag_mouse(player.route[:6])
    player.click("Zoom in")
    phone.get_by_role("link", name="Answer").click()
    phone.emulate_media(color_scheme="dark")
    assert printed()[1].tobytes() == clean.tobytes()


@pytest.mark.parametrize("kind", ["large", "pebbles"])
def test_a_page_of_30_by_40_weighs_under_200_kb(browser, url, kind):
    with browser.new_page() as page:
        page.goto(url + PLACES[kind])
        page.evaluate("document.fonts.ready")
        sizes = page.evaluate(
            "performance.getEntries().filter(e => e.decodedBodySize).map(e => [e.name, e.decodedBodySize])"
        )
    assert any(name.endswith(".woff") for name, _ in sizes)
    assert sum(size for _, size in sizes) < 200_000


def test_mazes_are_filtered_by_level_and_kind(phone, url, site):
    documents = json.loads((site.parent / "manifest.json").read_text("utf-8"))["documents"]
    mazes = [maze for document in documents for maze in document["mazes"] if maze["html"]]
    pebbles = [maze for maze in mazes if maze["recipe"].get("grid") == "voronoi"]

    def shown():
        return sorted(phone.eval_on_selector_all(".tiles li:visible", "all => all.map(e => e.dataset.code)"))

    phone.goto(f"{url}all_mazes/")
    assert len(shown()) == len(mazes) == phone.locator(".tiles img[loading=lazy]").count()
    phone.get_by_label("Kind").select_option(label="Pebbles")
    assert shown() == sorted(maze["code"] for maze in pebbles)
    phone.get_by_label("Level").select_option(str(pebbles[1]["level"]))
    assert shown() == [pebbles[1]["code"]]


def test_next_leads_into_the_next_chapter_and_text_stays_text(phone, site):
    phone.goto((site / PLACES["pebbles"] / "index.html").as_uri())
    phone.locator("[rel=next]").click()
    expect(phone.get_by_role("application")).to_have_attribute("aria-label", ODD)
    assert unquote(phone.url).endswith("play/лес/1/index.html")
    assert phone.locator("h1").text_content().strip() == ODD
    assert phone.title() == f"{ODD} – Square maze for 3-year-olds · Play"
    assert ElementTree.parse(site / "play/лес/1/maze.svg").findtext("{*}title") == ODD


def test_the_sitemap_has_each_page_by_its_canonical_address(site):
    canonical = [
        re.search('rel="canonical" href="(.*?)"', page.read_text("utf-8"))[1]
        for page in site.rglob("index.html")
        if "by_code" not in page.parts
    ]
    listed = [entry.text for entry in ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")]
    assert sorted(listed) == sorted(canonical)
    assert f"{HOME}play/%D0%BB%D0%B5%D1%81/1/" in listed


def test_books_and_mazes_have_previews(site):
    for folder in (site, site / "play", *(maze.parent for maze in site.rglob("maze.svg"))):
        assert Image.open(folder / "preview.png").size == (1200, 630)


def test_the_projects_own_files_are_published(site):
    assert (site / "site_assets/art/logo.png").is_file() and (site / "robots.txt").is_file()
    assert list((site / "site_assets").rglob("*.html")) == []
