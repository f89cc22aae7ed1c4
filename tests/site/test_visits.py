"""What a visitor meets on a German site with long words, wide tables and an apostrophe in its address."""

import json
import re
from html import unescape
from io import BytesIO
from urllib.parse import unquote, urlsplit

import pytest
from markupsafe import Markup
from PIL import Image
from playwright.sync_api import expect

from mazebook.site.hyphens import hyphenated
from tests.support import built, front

HOME = "https://example.org/oma's(r)&tsel/"
TITLE = "Weihnachtsgeschichten für Grundschulkinder"
ENDLESS = "Donaudampfschifffahrtsgesellschaftskapitän"
CHAPTERS = ["Wald", "Sonnenblumenfelder", "Am großen Fluss entlang", "Berge", "Meer"]
TABLE = (
    "| Schwierigkeitsgrad | Bearbeitungsdauer | Altersempfehlung | Lösungshinweise |\n" + "| - " * 4 + "|\n"
)
PROSE = f"## {ENDLESS}\n\nDer *{ENDLESS}* winkt.\n\n- [{ENDLESS}](viele.md)"
DRAWING = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="25"/></svg>'
)
CONTENT = {
    "index.md": front(
        f"title: Rätselheftsammlung\nlanguage: de\nurl: {HOME}\ncopyright: {ENDLESS}", TABLE + "\n" + PROSE
    ),
    "tipps.md": front(f"title: {ENDLESS}", f"{TABLE}| a | b | c | d |\n\n![Punkt](punkt.svg)\n\n{PROSE}"),
    "punkt.svg": DRAWING,
    "proben/book.md": front(
        f"title: {TITLE}\nonline: 5\nsize: 4\ndescription: {ENDLESS}\nauthor: {ENDLESS}", TABLE + "\n" + PROSE
    ),
    **{
        f"proben/{n}-k{n}.md": front(f"title: {title}\ncount: 2\nstory: {ENDLESS}")
        for n, title in enumerate(CHAPTERS, 1)
    },
    "blatt.md": front(f"kind: handout\ntitle: {TITLE}\nsize: 3\nbuy: https://example.org/blatt"),
    "viele.md": front(
        f"title: {ENDLESS}\nmazes:\n- {{count: 12, size: 3}}\n- {{count: 14, size: 3, grid: hex}}\n"
        f"- {{size: 14, grid: triangle, title: {ENDLESS}}}"
    ),
}
PAGES = [
    "",
    "tipps/",
    "all_mazes/",
    "proben/",
    "proben/k2/",
    "proben/k1/1/",
    "viele/",
    "viele/26/",
    "viele/27/",
]
PAUSE_MS = 300  # Longer than a list waits before it writes its place into the address.
BREAKS = """() => {
    const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        for (const word of text.data.matchAll(/\\p{L}{2,}/gu)) {
            const range = new Range();
            // From its second letter: the box of the first may include the hyphen before it.
            range.setStart(text, word.index + 1);
            range.setEnd(text, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) found.push(word[0]);
        }
    }
    return found;
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    built(root := tmp_path_factory.mktemp("visits"), CONTENT, only="site")
    return root / "output/site"


@pytest.fixture(scope="module")
def shared_page(browser, folder):
    """It gets the site's files at the site's public address, with no server."""

    def answer(route):
        path = unquote(urlsplit(route.request.url).path).removeprefix(urlsplit(HOME).path)
        file = folder / re.sub(r"(^|/)$", r"\1index.html", path).lstrip("/")
        route.fulfill(path=file) if file.is_file() else route.fulfill(path=folder / "404.html", status=404)

    with browser.new_context() as context:
        context.route("**/*", answer)
        yield context.new_page()


@pytest.fixture
def visit(shared_page):
    def opened(path, width=360, scheme="light"):
        if shared_page.url.startswith(HOME + path.partition("#")[0]) and "#" in shared_page.url:
            shared_page.goto("about:blank")  # Or the page would not be loaded afresh.
        shared_page.set_viewport_size({"width": width, "height": 700})
        shared_page.emulate_media(color_scheme=scheme)
        shared_page.goto(HOME + path)
        shared_page.evaluate("document.fonts.ready")
        return shared_page

    errors = []
    shared_page.on("pageerror", note := lambda error: errors.append(str(error)))
    yield opened
    shared_page.remove_listener("pageerror", note)
    assert errors == []


def boxes(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(e => e.getBoundingClientRect().toJSON())")


def test_a_filter_and_a_place_outlast_a_reload_and_back_and_go_with_the_address(visit):
    def tops():
        return [box["top"] for box in boxes(page, ".tiles li:visible")]

    page = visit("all_mazes/")
    page.select_option("[name=kind]", "hex")
    page.evaluate("scrollTo(0, 1200)")
    page.wait_for_url(re.compile(r"\?kind=hex#at=viele/\d+$"))
    address, before = page.url, tops()
    assert len(before) == 14 and before[0] < -300
    page.reload()
    page.evaluate("document.fonts.ready")
    assert tops() == pytest.approx(before, abs=2)

    maze = f"a[href$='{address.partition('#at=')[2]}/index.html']"
    page.click(maze)
    page.wait_for_selector(".player")
    page.go_back()
    page.evaluate("document.fonts.ready")
    assert tops() == pytest.approx(before, abs=2)
    assert page.input_value("[name=kind]") == "hex"

    page = visit(address.removeprefix(HOME), width=400)
    page.evaluate("document.fonts.ready")
    assert len(tops()) == 14 and 0 <= boxes(page, maze)[0]["top"] < 50


def test_a_place_holds_while_the_fonts_arrive_one_by_one(visit):
    page, fonts = visit("", width=400), []
    page.route("**/*.woff", lambda route: fonts.append(route))
    page.goto(address := HOME + "all_mazes/?kind=hex#at=viele/19", wait_until="domcontentloaded")
    page.wait_for_timeout(PAUSE_MS)
    for route in sorted(fonts, key=lambda route: "-700-" not in route.request.url):
        route.fallback()
        page.wait_for_timeout(PAUSE_MS)
    page.unroute("**/*.woff")
    page.evaluate("document.fonts.ready")
    assert page.url == address
    assert boxes(page, "a[href$='viele/19/index.html']")[0]["top"] == pytest.approx(16, abs=1)


def test_a_filter_works_from_a_disk_and_ignores_what_it_does_not_offer(phone, folder):
    phone.goto((folder / "viele/index.html").as_uri() + "?kind=hex&level=99#at=nowhere")
    assert phone.locator(".tiles li:visible").count() == 14
    phone.select_option("[name=kind]", "square")
    assert phone.url.endswith("index.html?kind=square")


def test_a_filter_that_matches_nothing_says_so_and_offers_the_way_out(visit):
    page = visit("viele/")
    message = page.get_by_text("Hier gibt es kein Labyrinth")
    expect(message).to_be_hidden()
    page.select_option("[name=level]", page.get_attribute("[data-kind=triangle]", "data-level"))
    page.select_option("[name=kind]", "hex")
    expect(message).to_be_visible()
    page.get_by_role("button", name="Alle zeigen").click()
    expect(message).to_be_hidden()
    assert (page.locator(".tiles li:visible").count(), page.url) == (27, f"{HOME}viele/")


@pytest.mark.parametrize("path", PAGES)
def test_no_word_is_chopped_and_no_page_is_wider_than_the_screen(visit, path):
    page = visit(path, width=320)
    for width in (320, 390, 768, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate(BREAKS) == [], width
        assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(("path", "selectors"), [("", ["h1"]), ("blatt/", ["h1", ".cover b"])])
def test_titles_and_covers_are_sized_to_keep_their_longest_word_whole(visit, path, selectors):
    page = visit(path, width=1280)
    for selector in selectors:
        lines = page.eval_on_selector_all(
            f"{selector} long-word",
            "all => all.map(e => e.offsetHeight / parseFloat(getComputedStyle(e).lineHeight))",
        )
        assert {round(count) for count in lines} == {1}, selector


def test_hyphens_follow_the_language_and_text_stays_text():
    marked = hyphenated("<b> Sonnenblumenfelder & Co", "de-CH").replace("\N{SOFT HYPHEN}", "-")
    assert marked == "&lt;b&gt; <long-word>Son-nen-blu-men-fel-der</long-word> &amp; Co"
    assert hyphenated("<Sonnenblumenfelder>", "tlh") == "&lt;Sonnenblumenfelder&gt;"


def test_a_body_keeps_its_tags_its_addresses_and_its_code():
    body = '<a href="Sonnenblumenfelder">{}</a> &amp; <code>Sonnenblumenfelder</code>'
    marked = hyphenated(Markup(body.format("Sonnenblumenfelder")), "de").replace("\N{SOFT HYPHEN}", "-")
    assert marked == body.format("<long-word>Son-nen-blu-men-fel-der</long-word>")


def test_a_wide_table_scrolls_by_itself_with_the_keyboard_too(visit):
    page = visit("tipps/")
    assert boxes(page, "table")[0]["width"] > 500
    page.locator(":has(> table)").press("ArrowRight")
    page.wait_for_function("document.querySelector('table').getBoundingClientRect().left < 0")
    assert page.evaluate("scrollX") == 0


def test_a_black_drawing_with_no_background_shows_in_the_dark(visit):
    shot = visit("tipps/", scheme="dark").get_by_alt_text("Punkt").screenshot()
    grey = Image.open(BytesIO(shot)).convert("L")
    assert grey.getpixel((45, 45)) < 20 and grey.getpixel((10, 45)) > 200


def test_samples_form_a_grid_under_links_that_look_like_links(visit):
    page = visit("proben/", width=320)
    for width, columns in (320, 2), (1280, 5):
        page.set_viewport_size({"width": width, "height": 700})
        tiles = boxes(page, ".tiles li")
        assert len(tiles) == 5 and len({tile["left"] for tile in tiles}) == columns
        assert [tile["top"] for tile in tiles[:columns]] == pytest.approx([tiles[0]["top"]] * columns, abs=1)
    link = page.get_by_role("link", name="Wald")
    expect(link).to_have_css("text-decoration-line", "underline")
    expect(link).not_to_have_css("color", page.eval_on_selector("h1", "e => getComputedStyle(e).color"))


def test_breadcrumbs_are_parted_in_a_browser_that_knows_no_alternative_text_for_content(visit, folder):
    page = visit("proben/k1/1/")
    older = (folder / "site_assets/site.css").read_text("utf-8").replace('" / "', '" unknown "')
    page.eval_on_selector("link[href$='site.css']", "e => e.remove()")
    page.add_style_tag(content=older)
    assert (
        page.eval_on_selector(".breadcrumbs a + a", "e => getComputedStyle(e, '::before').content") == '"/"'
    )


def test_the_list_of_all_mazes_has_a_picture_for_shared_links(folder):
    html = (folder / "all_mazes/index.html").read_text("utf-8")
    assert unescape(re.search('property="og:image" content="(.*?)"', html)[1]) == f"{HOME}preview.png"
    assert Image.open(folder / "preview.png").size == (1200, 630)


def test_the_404_page_has_its_fonts_whatever_the_address_holds(visit):
    page = visit("nicht/da/")
    states = page.evaluate("Promise.allSettled([...document.fonts].map(font => font.load()))")
    assert {state["status"] for state in states} == {"fulfilled"}


def test_a_book_without_its_answers_can_be_played_but_gives_no_hint(phone, tmp_path):
    built(tmp_path, {"a.md": front("size: 4\nonline_key: false")}, only="site")
    phone.goto((tmp_path / "output/site/a/1/index.html").as_uri() + "#solution")
    expect(phone.get_by_role("button", name="Undo")).to_be_visible()
    assert phone.get_by_text(re.compile("Hint|Answer|Distances")).count() == 0
    assert json.loads(phone.text_content("#maze_data"))["hasAnswer"] is False
