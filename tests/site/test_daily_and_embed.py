import json
import shutil
from datetime import datetime
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import mazebook
from tests.site.hosting import hosted
from tests.site.sample import ODD, PLACES
from tests.support import built, composed, faults_of, front, project

SHOWN = "all => all.map(link => link.getAttribute('href').slice(3, -'index.html'.length))"


def test_each_book_shows_the_maze_of_the_visitors_own_date(browser, site):
    """`play` begins on 13 March 2027, the day before New York's clocks go forward, and `paid` on the 15th."""
    days = {
        "2027-03-12T23:59-05:00": [],
        "2027-03-13T00:01-05:00": [PLACES["square"]],
        "2027-03-14T23:59-04:00": [PLACES["hex"]],
        "2027-03-15T00:01-04:00": ["paid/first/1/", PLACES["triangle"]],
        "2027-03-16T12:00-04:00": ["paid/first/4/", PLACES["polar"]],
        "2027-03-28T12:00-04:00": ["paid/first/4/", PLACES["square"]],
        "2027-03-27T12:00-04:00": ["paid/first/1/", "play/лес/1/"],
    }
    with browser.new_page(timezone_id="America/New_York") as page:
        page.clock.set_fixed_time(datetime.fromisoformat("2027-03-01T12:00Z"))
        page.goto((site / "maze_of_the_day/index.html").as_uri())
        expect(page.locator(".not-yet").last).to_contain_text("Saturday, March 13, 2027")
        for moment, paths in days.items():
            page.clock.set_fixed_time(datetime.fromisoformat(moment))
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            assert list(map(unquote, page.eval_on_selector_all(".today .primary:visible", SHOWN))) == paths
        assert page.locator(".today h2").last.text_content().strip() == ODD
        assert page.eval_on_selector_all(".daily:last-child .tiles a", SHOWN)[0] == PLACES["pebbles"]


def test_without_javascript_each_daily_book_shows_its_first_maze(browser, site):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((site / "maze_of_the_day/index.html").as_uri())
        page.get_by_role("link", name="Start playing").last.click()
        assert page.url.endswith(PLACES["square"] + "index.html")


def test_a_partial_build_brings_the_menu_up_to_date_and_reads_an_older_manifest(tmp_path):
    book = "size: 3\ncount: 2\nonline: 2"
    built(tmp_path, {"a.md": front(book), "b.md": "Words."}, only="site")
    site = tmp_path / "output/site"
    content = project(tmp_path, {"a.md": front(f"{book}\ndaily: 2027-1-1")})
    mazebook.build(content / "a.md", only="site")
    assert "maze_of_the_day" in (site / "b/index.html").read_text("utf-8")
    mazebook.build(content / "b.md", only="site", cache=False)
    assert 'data-first-day="2027-01-01"' in (site / "maze_of_the_day/index.html").read_text("utf-8")

    file = tmp_path / "output/manifest.json"
    manifest = json.loads(file.read_text("utf-8"))
    listing = manifest["documents"][0]["listing"]
    del listing["daily"], listing["ages"]
    for tile in listing["mazes"]:
        del tile["ages"], tile["scene"]
    file.write_text(json.dumps(manifest))
    shutil.rmtree(tmp_path / "output/.mazebook")
    mazebook.build(content / "b.md", only="site")
    assert "a/2/index.html" in (site / "all_mazes/square/index.html").read_text("utf-8")


@pytest.mark.parametrize("typed", ["2027-02-30", "1/2/2027", "true"])
def test_daily_must_be_a_date(tmp_path, typed):
    (fault,) = faults_of(tmp_path, {"a.md": front(f"size: 3\ndaily: {typed}")})
    assert "a.md:3:" in fault and "such as 2027-01-31" in fault


def test_a_daily_book_that_is_not_online_gets_a_warning_and_toml_has_dates_of_its_own(tmp_path):
    documents, (warning,) = composed(
        tmp_path, {"a.md": "+++\nsize = 3\ndaily = 2027-01-31\nonline = 0\n+++\n"}
    )
    assert documents["a"].spec.keys.daily == "2027-01-31"
    assert "a.md:3:" in warning and "no maze of this book is online" in warning


def test_the_snippet_of_a_site_with_no_url_embeds_a_player_that_fits_and_links_back(browser, every_kind):
    with hosted(every_kind) as origin, browser.new_page() as page:
        home = f"{origin}/{PLACES['one step']}"
        page.goto(home)
        page.get_by_text("Put this maze on your site").click()
        page.set_content(page.get_by_label("Paste this").input_value())
        frame = page.frame_locator("iframe")
        frame.get_by_role("application").press("ArrowRight")
        expect(frame.get_by_role("status")).to_contain_text("Solved")
        assert frame.locator("html").evaluate("html => html.scrollHeight") == 720
        with page.expect_popup() as opened:
            frame.get_by_role("link", name="More mazes at Every kind").click()
        assert opened.value.url == f"{home}index.html"


def test_the_snippet_has_the_sites_address_and_keeps_text_as_text(phone, site):
    phone.goto((site / "play/лес/1/index.html").as_uri())
    address, title = phone.evaluate(
        """() => {
            const pasted = new DOMParser().parseFromString(embed_code.value, "text/html");
            return ["src", "title"].map(name => pasted.querySelector("iframe").getAttribute(name));
        }"""
    )
    assert unquote(address) == "https://example.org/mazes/play/лес/1/embed.html"
    assert title.startswith(ODD)
