"""Faults, other programs and a stopped server, as a browser shows them. The tests share a studio."""

from functools import partial

import pytest
from playwright.sync_api import Error, expect

from tests.server.studio.browser.browsing import (
    PATIENCE_MS,
    assert_accessible,
    has_focus,
    open_only_document,
    press,
    saved,
    watched,
    with_cached_scripts,
)
from tests.server.studio.conftest import running_studio


@pytest.fixture(scope="module")
def studio(server, tmp_path_factory):
    with running_studio(server, tmp_path_factory.mktemp("studio"), makes_pages=True) as client:
        server.app = with_cached_scripts(server.app)
        yield client


@pytest.fixture
def page(window, studio):
    with (
        window.new_page() as tab,
        watched(tab, studio.url, refusals=["status of 404", "status of 409", "status of 422"]),
    ):
        yield tab


@pytest.fixture
def opened(studio, page):
    return partial(open_only_document, studio, page)


def test_an_editors_change_is_shown_and_never_overwritten_unseen(page, opened):
    file = opened("kind: page", "First.\n")
    words = page.get_by_role("textbox", name="Words")

    def save_in_editor(old, new):
        file.write_text(file.read_text().replace(old, new))

    def type_just_after(old, new, typed):
        """The editor saves while the studio's own edit is on its way."""
        page.route("**/api/edit", lambda route: (save_in_editor(old, new), route.continue_()), times=1)
        words.fill(typed)

    save_in_editor("First", "Second")
    expect(words).to_have_value("Second.\n", timeout=PATIENCE_MS)
    type_just_after("kind: page", "kind: page  # theirs", "Third.")
    saved(page)
    assert "# theirs" in file.read_text() and "Third." in file.read_text()

    type_just_after("Third", "Theirs", "Mine.")
    assert page.get_by_label("In the file now").input_value().strip() == "Theirs."
    assert page.get_by_label("Yours").input_value() == "Mine."
    assert "Mine" not in file.read_text()
    assert_accessible(page)
    press(page, "Keep both")
    saved(page)
    assert "Theirs.\n\nMine." in file.read_text()
    assert words.input_value().strip() == "Theirs.\n\nMine."


def test_an_unreadable_file_opens_as_text_at_its_fault(page, opened):
    file = opened("kind: page\ndescription: One")
    good = file.read_text()
    file.write_text(good.replace("One", "One\ndescription: Two"))
    press(page.get_by_role("region", name="Faults").filter(has_text="line 5"), "Show me")
    text = page.get_by_role("textbox", name=f"The text of {file.name}")
    has_focus(text)
    assert_accessible(page)
    page.keyboard.press("Backspace")
    page.get_by_role("button", name="Show me").wait_for(state="detached")
    has_focus(text)
    assert file.read_text() == good.replace("One", "One\n")


def test_a_fault_in_another_file_leads_to_its_field(page, opened):
    file = opened("kind: page\ndescription: One")
    page.get_by_role("heading", level=1).click()
    press(page, "Set up and preview the website")
    site = page.frame_locator("iframe")
    page.get_by_role("textbox", name="Title", exact=True).fill("Maze Corner")
    site.get_by_role("heading", name="Maze Corner").wait_for()
    with pytest.raises(Error, match="cross-origin"):
        site.locator("body").evaluate("() => parent.location.href")
    press(page, "Download")
    page.get_by_role("dialog", name="Download").get_by_role("button", name="Website").wait_for()
    press(page, "Close")
    page.go_back()
    home = file.with_name("index.md")
    home.write_text(home.read_text().replace("title:", "url: nowhere\ntitle:"))
    press(page.get_by_role("region", name="Faults").filter(has_text="The website › Web address"), "Show me")
    has_focus(page.locator("[data-key=url] input"))
    page.get_by_role("heading", level=1).click()
    assert_accessible(page)
    page.get_by_role("link", name=file.stem).click()


def test_typing_goes_on_while_an_editor_has_the_file_broken_and_is_saved_once_it_is_mended(page, opened):
    file = opened("kind: page\ndescription: One")
    good = file.read_text()
    press(page, "Settings")
    title = page.get_by_role("textbox", name="Title", exact=True)
    title.fill("Before")
    saved(page)
    file.write_text(good.replace("One", "[One").replace(file.stem, "Before"))
    page.get_by_role("button", name="Show me").wait_for()
    page.keyboard.type(" and after")
    page.get_by_text("Not saved: Change title").wait_for()
    expect(page.locator(".saved")).to_have_text("Not saved")
    file.write_text(good.replace("One", "Mended").replace(file.stem, "Before"))
    saved(page)
    assert "title: Before and after" in file.read_text() and "Mended" in file.read_text()


def test_a_warning_is_at_the_field_that_mends_it_with_a_button(page, opened):
    file = opened("kind: handout\ngenerator: 2\nsize: 9x60\nper_page: 2")
    warning = page.locator("[data-key=per_page] .warning")
    expect(warning).to_contain_text("lower “Mazes on a page”", timeout=PATIENCE_MS)
    press(page, "Checks: 1 warning")
    press(page.get_by_role("region", name="Checks"), "Set “Mazes on a page” to 1")
    page.get_by_role("button", name="Checks passed").wait_for()
    assert "per_page: 1" in file.read_text()


def test_a_replaced_maze_that_is_gone_can_be_forgotten(page, opened):
    file = opened("kind: handout\nsize: 4\nreroll: K7QM2X")
    press(page, "Forget that maze")
    page.get_by_role("button", name="Forget that maze").wait_for(state="detached")
    assert "reroll" not in file.read_text()


@pytest.mark.parametrize(("tab", "box"), [("Words", "Words"), ("Settings", "Title")])
def test_a_stopped_server_is_said_and_typing_waits_for_it(window, studio, tab, box):
    with window.new_page() as page:  # Unwatched, as its requests are meant to fail.
        file = open_only_document(studio, page, "kind: page", "Before.\n")
        press(page, tab)
        words = page.get_by_role("textbox", name=box, exact=True)
        words.wait_for()
        page.route("**/*", lambda route: route.abort())
        studio.preview.note_change()  # Ends the long poll.
        words.fill("After.")
        page.get_by_role("alert").get_by_text("The studio has stopped").wait_for()
        page.get_by_text("Not saved").wait_for()
        page.unroute("**/*")
        saved(page)
        assert "After." in file.read_text()
