"""From an empty folder to the PDFs, by mouse alone."""

import pytest
from playwright.sync_api import expect

from mazebook.server.preview import live_preview
from mazebook.server.studio.documents import starters
from mazebook.starters import starter_file
from tests.server.studio.browser.browsing import (
    assert_accessible,
    downloaded,
    drop,
    part,
    press,
    saved,
    watched,
    with_cached_scripts,
)
from tests.server.studio.conftest import running_studio
from tests.support import page_texts


@pytest.fixture(scope="module")
def studio(server, tmp_path_factory):
    with running_studio(server, tmp_path_factory.mktemp("journeys"), makes_pages=True) as client:
        server.app = with_cached_scripts(server.app)
        yield client


@pytest.fixture
def page(window, studio, monkeypatch):
    def smaller_skeleton(*arguments):
        """The preview would search for every maze of a starter, though each journey soon has fewer."""
        return (
            starter_file(*arguments).replace(b"count: 30", b"count: 4").replace(b"pupils: 24", b"pupils: 1")
        )

    monkeypatch.setattr(starters, "starter_file", smaller_skeleton)
    # Or the preview would begin to print the whole document between any two clicks, only to be interrupted.
    monkeypatch.setattr(live_preview, "IDLE_SECONDS", 2)
    for file in (studio.root / "content").iterdir():
        file.unlink()
    with window.new_page() as tab, watched(tab, studio.url, refusals=["status of 409"]):
        tab.goto(studio.url)
        yield tab


def test_from_an_empty_folder_to_a_book(page):
    page.get_by_role("button", name="A children’s book").wait_for()
    assert_accessible(page)
    press(page, "A children’s book")
    page.get_by_role("combobox", name="Printer").select_option(index=0)  # To print at home.
    page.get_by_role("button", name="Number of mazes: one less").click(click_count=2)
    press(page, "Add a front page")
    press(page, "Progress chart")
    part(page, "Progress chart").drag_to(part(page, "This book belongs to"))
    page.wait_for_url("**list=front&index=0")
    part(page, "Certificate").click()
    press(page, "Remove")
    part(page, "Certificate").wait_for(state="detached")
    page.get_by_role("status").get_by_role("button", name="Undo").click()
    part(page, "Certificate").click()
    page.get_by_role("img", name="Certificate").wait_for()

    press(page, "Download")
    pages = [text.lower() for text in page_texts(downloaded(page, "The book", "dinosaur-trails.pdf"))]
    assert_accessible(page)

    def first(words):
        return next(number for number, text in enumerate(pages) if words in text)

    assert first("dinosaur trails") < first("progress") < first("belongs to") < first("maze 2")
    assert not any("maze 3" in text for text in pages)
    assert any("certificate" in text for text in pages[-2:])


def test_from_an_empty_folder_to_a_class_set_with_its_key(page, studio):
    names = ["Zoë", "Ben", "Amara"]
    press(page, "A class sheet")
    part(page, "The whole handout").wait_for()
    drop(page, "Year 4.csv", "\r\n".join(["Name", *names]).encode("utf-8-sig"))
    press(page.get_by_role("dialog", name="What is “Year 4.csv” for?"), "The class list")
    press(page, "Use 3 pupils")
    page.get_by_role("img", name="Zoë").wait_for()
    page.get_by_role("button", name="Checks passed").wait_for()
    before = codes_of(studio)
    page.locator(".leaf-maze").hover()
    press(page, "Replace")
    page.get_by_text("Replaced maze 1.").wait_for()
    assert_accessible(page)

    press(page, "Download")
    sheets, key = (
        page_texts(downloaded(page, "Sheets for the class", "maze-of-the-week.pdf")),
        page_texts(downloaded(page, "Answer key", "maze-of-the-week-key.pdf")),
    )
    after = codes_of(studio)
    assert after[0] != before[0] and after[1:] == before[1:]
    assert len(sheets) == len(names)
    for name, code, sheet in zip(names, after, sheets):
        assert name in sheet and code in sheet
        assert name in "".join(key) and code in "".join(key)

    press(page, "Close")
    press(page, "Copy for another day")
    page.get_by_role("heading", level=1, name="Maze of the Week 2").wait_for()
    press(page, "Class list")
    page.get_by_label("Name of a new pupil").fill("Sam Late")
    press(page, "Done")
    press(page.get_by_role("region", name="Faults"), "Change there too")
    page.get_by_role("button", name="Undo Change the class in other sheets").wait_for()
    saved(page)
    page.go_back()
    page.get_by_role("heading", level=1, name="Maze of the Week", exact=True).wait_for()
    press(page, "Class list 4 pupils")
    with page.expect_download() as download:
        press(page.get_by_role("row").filter(has=page.get_by_label("Name of pupil 2")), "Reprint")
    assert download.value.suggested_filename == "maze-of-the-week-ben.pdf"
    assert page_texts(download.value.path()) == [sheets[1]]

    name = page.get_by_label("Name of pupil 2")
    name.fill("Benjamin")
    name.press("Enter")
    press(page.get_by_role("dialog", name="This replaces a maze that you have downloaded"), "Cancel")
    expect(name).to_have_value("Ben")


def codes_of(studio):
    [document] = studio.get("state").json["documents"]
    sheets = studio.get(f"documents/{document['slug']}").json["parts"][0]["pages"]
    return [maze["code"] for sheet in sheets for maze in sheet["mazes"]]
