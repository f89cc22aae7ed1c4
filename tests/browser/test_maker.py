"""The site's maker on a phone in Chromium, from a plain host under a sub-path. Python starts only once."""

import gzip
import json
import re
from pathlib import Path
from urllib.parse import unquote, urlencode

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops, ImageFilter, ImageStat
from playwright.sync_api import expect

from tests.browser import samples
from tests.site.hosting import QuietHost, hosted
from tests.support import built, composed, front, page_image, page_texts, snapshot

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True, "locale": "en-GB"}
PATIENCE_MS = 120_000
OPEN_LINK = """fragment => new Promise((resolve) => {
  addEventListener("hashchange", async () => {
    resolve(await (await import("./scripts/maker/editing.js")).pagesMade());
  }, { once: true });
  location.hash = fragment;
})"""


class Maker:
    """The page, with all that its host has been asked for."""

    def __init__(self, page, asked):
        self.page = page
        self.asked = asked

    def open(self, fragment):
        return self.page.evaluate(OPEN_LINK, fragment if isinstance(fragment, str) else urlencode(fragment))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()

    def settle(self):
        return self.page.evaluate(
            "import('./scripts/maker/editing.js').then((editing) => editing.pagesMade())"
        )

    def codes(self):
        return [text.split()[-1] for text in self.page.locator("#which_maze option").all_text_contents()]

    def printed(self, button, file):
        """Press a button that prints, and return the PDF that the browser's dialog would give."""
        self.page.evaluate("() => { window.printed = new Promise((resolve) => (window.print = resolve)) }")
        self.press(button)
        self.page.evaluate("window.printed")
        self.page.pdf(path=file, prefer_css_page_size=True)
        return file

    def downloaded(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return Path(download.value.path())


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("maker")
    built(root, samples.SITE, only="site")
    return root / "output/site"


@pytest.fixture(scope="session")
def host(site):
    """The maker's address, the paths that have been asked for, and endings of those to refuse."""
    asked, refused = [], []

    class Host(QuietHost):
        def translate_path(self, path):
            asked.append(unquote(path))
            is_served = path.startswith("/mazes/") and not path.endswith(tuple(refused))
            return super().translate_path(path.removeprefix("/mazes") if is_served else "/none")

        def guess_type(self, path):
            """As on an old host, which knows neither WebAssembly nor modules."""
            return "text/plain" if path.endswith((".wasm", ".mjs")) else super().guess_type(path)

    with hosted(site, Host) as origin:
        yield f"{origin}/mazes/make_your_own/", asked, refused


@pytest.fixture(scope="session")
def first_visit(browser, host):
    """The maker once its first maze is there, the paths that this took, and what has gone wrong in it."""
    address, asked, _ = host
    context = browser.new_context(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    page, errors = context.new_page(), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on(
        "request",
        lambda sent: re.match(r"blob:|data:|http://127\.0\.0\.1:", sent.url) or errors.append(sent.url),
    )
    asked.clear()
    page.goto(address)
    page.wait_for_selector("#maker[data-state=ready]")
    yield Maker(page, asked), list(asked), errors
    context.close()


@pytest.fixture
def maker(first_visit):
    maker, _, errors = first_visit
    yield maker
    assert errors == []


@pytest.fixture
def other_tab(browser, host):
    page = browser.new_page(**PHONE)
    yield page
    page.close()
    host[2].clear()


def test_the_first_maze_needs_at_most_12_mb_and_few_of_the_pictures(first_visit, site):
    files = {site / path.removeprefix("/mazes/") for path in first_visit[1]}
    sizes = [len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file()]
    assert 6_000_000 < sum(sizes) <= 12_000_000
    assert 0 < sum(file.parent.name == "noto" for file in files) < 30


def test_a_link_shows_the_maze_that_generate_gives(maker):
    for keys in samples.sample_keys(8, seed=1):
        assert maker.open(keys), keys
        assert maker.codes() == [samples.code_of(keys)], keys


@pytest.mark.parametrize(
    "keys", samples.CLASS_SETS, ids=lambda keys: f"{keys['per_page']} on {keys['paper']}"
)
def test_a_class_set_prints_on_the_right_pages_with_all_its_words(maker, keys, tmp_path):
    assert maker.open(samples.class_fragment(keys))
    sheets = pypdfium2.PdfDocument(maker.printed("Print", tmp_path / "sheets.pdf"))
    samples.check_class_set([page.get_textpage().get_text_bounded() for page in sheets], keys)
    assert sheets[0].get_size() == pytest.approx(samples.PAPER_SIZES[keys["paper"]], abs=1)


def test_a_teacher_pastes_a_class_and_gets_sheets_a_key_and_a_file_that_agree(maker, tmp_path):
    page = maker.page
    maker.open("seed=4")
    maker.press("Sums")
    page.get_by_role("button", name="Class list").tap()
    page.get_by_label("Your pupils").fill("Name\tGroup\nQuilla Xu\tOwls\nYann Roux\tFoxes\nWim Oz\tOwls")
    maker.press("Use 3 pupils")
    page.get_by_role("button", name="Owls gets").tap()
    page.get_by_role("group", name="What Owls gets").get_by_role("button", name="7", exact=True).tap()
    page.get_by_label("Instructions on the sheet").fill("No calculators.")  # Print waits for this.

    sheets = page_texts(maker.printed("Print", tmp_path / "sheets.pdf"))
    (key,) = page_texts(maker.printed("Print the key", tmp_path / "key.pdf"))
    documents, _ = composed(tmp_path, {"tomorrow.md": maker.downloaded("Save the file").read_bytes()})
    puzzles = documents["tomorrow"].puzzles
    assert [puzzle.maze.recipe.tables == (7,) for puzzle in puzzles] == [True, False, True]
    for text, puzzle in zip(sheets, puzzles, strict=True):
        assert all(words in text for words in (puzzle.pupil, puzzle.code, "No calculators."))
        assert f"{puzzle.pupil} {puzzle.code}" in key

    page.get_by_role("row").filter(has=page.get_by_label("Name of pupil 2")).get_by_text("Reprint").tap()
    maker.settle()
    page.pdf(path=tmp_path / "one.pdf", prefer_css_page_size=True)
    assert page_texts(tmp_path / "one.pdf") == sheets[1:2]

    assert page.evaluate("localStorage.getItem('mazebook.maker')") is None
    page.get_by_label("Keep my class").check()
    kept = "import('./scripts/maker/memory.js').then((memory) => (sessionStorage.clear(), memory.recalled()))"
    assert len(page.evaluate(kept)["sheet"]["keys"]["pupils"]) == 3
    page.get_by_label("Keep my class").uncheck()
    assert page.evaluate(kept) is None

    maker.press("Copy a link")
    expect(page.locator("#kept")).to_contain_text("but not your class")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "generator=3" in link
    assert not re.search("Quilla|Yann|Wim|Owls", " ".join([link, page.url, *maker.asked]))

    before = maker.codes()
    maker.press("New maze")
    maker.settle()
    assert set(maker.codes()).isdisjoint(before)
    page.locator("#file_chooser").set_input_files(tmp_path / "content/tomorrow.md")
    expect(page.locator("#which_maze option").first).to_contain_text(before[0], timeout=PATIENCE_MS)


def test_a_sheet_looks_like_the_commands_even_with_a_road_in_a_shape(maker, tmp_path):
    """The road is cut by Clipper's port here, and by the native library there."""
    maker.open("shape=heart&wall_style=road&size=7&braid=0.5&weights=0.2&ink=colour")
    ours = page_image(maker.printed("Print", tmp_path / "ours.pdf"), dpi=40)
    markdown = maker.downloaded("Save the file").read_text().replace("---\n", "---\nauthor: The Shelf\n", 1)
    built(tmp_path, {"road.md": markdown}, only="pdf")
    theirs = page_image(tmp_path / "output/pdf/road.pdf", dpi=40)

    def difference(other):
        blurred = (image.resize(theirs.size).filter(ImageFilter.GaussianBlur(2)) for image in (other, theirs))
        return ImageStat.Stat(ImageChops.difference(*blurred).convert("L")).mean[0]

    assert difference(ours) < difference(Image.new("RGB", theirs.size, "white")) / 6


def test_a_landscape_shows_round_the_maze_as_on_the_commands_sheet(maker, tmp_path):
    keys = {"generator": 3, "seed": 1, "scene": "ocean", "grid": "square", "age": 6, "ink": "colour"}
    assert maker.open(keys)
    typed = "".join(f"{key}: {value}\n" for key, value in keys.items())
    built(tmp_path, {"a.md": front(f"{typed}kind: handout\npaper: a4\nfooter: Shelf")}, only="pdf")
    ours, commands = (
        ImageStat.Stat(page_image(file, dpi=20).convert("HSV")).mean[1]
        for file in (maker.printed("Print", tmp_path / "ours.pdf"), tmp_path / "output/pdf/a.pdf")
    )
    assert ours == pytest.approx(commands, rel=0.1)


def test_words_that_leave_no_room_are_refused_and_nothing_stale_is_printed(maker, tmp_path):
    maker.open("size=4&title=Stale")
    assert not maker.open({"per_page": 6, "instructions": "word " * 400})
    expect(maker.page.locator("#standing")).to_contain_text("leave no room for the maze")
    maker.page.pdf(path=tmp_path / "page.pdf")
    assert page_texts(tmp_path / "page.pdf") == ["The pages are not ready to print."]
    maker.press("Show me")
    expect(maker.page.locator("[data-key=per_page] :focus")).to_have_count(1)
    maker.press("Undo")
    assert maker.settle()


def test_slow_work_is_dropped_for_the_next_choice(maker):
    """The first sheet would take many minutes."""
    maker.page.evaluate("location.hash = 'shape=cat&difficulty=10&wall_style=road&count=100'")
    maker.page.wait_for_selector("#maker[data-state=working]")
    maker.page.wait_for_timeout(700)
    assert maker.open({"size": 5, "seed": 1})
    assert maker.codes() == [samples.code_of({"size": 5, "seed": 1})]


def test_a_maze_is_played_and_downloaded(maker):
    maker.open("size=2x2&start=[0,0]&finish=[0,1]&braid=1&story=Home again.&title=<i>Ours")
    svg = maker.downloaded("Download: SVG").read_text()
    assert all(
        f'data-text="{words}' in svg for words in ("&lt;i&gt;Ours", "Home again.", "The Shelf · example.org")
    )
    png = Image.open(maker.downloaded("Download: PNG")).convert("L")
    assert (png.width, png.getextrema()) == (2550, (0, 255))

    maker.press("Play")
    player = maker.page.frame_locator("#play_dialog iframe")
    expect(player.locator(".board")).to_be_focused(timeout=PATIENCE_MS)
    maker.page.keyboard.press("ArrowRight")
    expect(player.locator(".verdict")).to_contain_text("Solved")
    maker.page.keyboard.press("Escape")
    expect(maker.page.get_by_role("button", name="Play", exact=True)).to_be_focused()


def test_the_page_fits_a_phone_takes_the_keyboard_and_passes_axe(maker):
    page = maker.page
    maker.open(
        {"pupils": json.dumps([{"Ann": "Owls"}]), "difficulty": 8, "per_page": 6}
    )  # It gives a warning.
    page.get_by_role("button", name=re.compile("^Grid")).press("Enter")
    page.locator("[data-key=grid] .kf-tile[tabindex='0']").press("ArrowRight")
    page.keyboard.press("Enter")
    maker.settle()
    assert "grid=square" in page.url
    expect(page.locator("[data-key=grid] .kf-tile[value=square] img")).to_be_visible(timeout=PATIENCE_MS)

    options = {"preload": False, "resultTypes": ["violations"]}
    findings = Axe().run(page, options=options).response["violations"]
    page.emulate_media(color_scheme="dark")
    findings += page.evaluate(
        "axe.run({runOnly: ['color-contrast'], preload: false}).then((found) => found.violations)"
    )
    page.emulate_media(color_scheme="light")
    assert [(finding["id"], finding["nodes"][0]["html"]) for finding in findings] == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_picture_that_cannot_be_downloaded_gets_a_plain_message_and_comes_the_next_time(maker, host):
    host[2].append(".zip")
    try:
        assert not maker.open("size=4&pictures=🧯,🪣")
    finally:
        host[2].clear()
    expect(maker.page.locator("#standing")).to_contain_text("could not be downloaded")
    assert maker.open("size=5&pictures=🧯,🪣")


def test_the_example_shows_at_once_and_a_failed_download_gets_a_plain_message(other_tab, host):
    host[2].append("python_stdlib.zip")
    other_tab.goto(host[0])
    assert other_tab.get_by_alt_text("An example").evaluate("image => image.naturalWidth") > 0
    expect(other_tab.locator("#standing")).to_contain_text("could not be downloaded", timeout=PATIENCE_MS)
    expect(other_tab.get_by_role("button", name="Try again")).to_be_visible()


def test_a_disk_and_an_old_browser_get_plain_messages(other_tab, host, site):
    other_tab.goto((site / "make_your_own/index.html").as_uri())
    expect(other_tab.locator("#standing")).to_contain_text("does not work from a disk")
    other_tab.add_init_script("delete Map.groupBy")
    other_tab.goto(host[0])
    expect(other_tab.locator("#standing")).to_contain_text("too old")


def test_a_site_without_the_maker_has_none_of_it(site, tmp_path):
    built(tmp_path, {"index.md": front("title: The Shelf\nurl: https://example.org/mazes")}, only="site")
    without = snapshot(tmp_path / "output/site")
    assert {name.partition("/")[0] for name in snapshot(site).keys() - without.keys()} == {"make_your_own"}
    assert not any(b"make_your_own" in data for data in without.values())
    assert "/make_your_own/" in (site / "sitemap.xml").read_text()
