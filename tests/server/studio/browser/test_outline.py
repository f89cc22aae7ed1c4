"""Arranging a document in a browser. The tests share a studio that makes no pages."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from mazebook.spec.document_kinds import DOCUMENT_KINDS, DocumentKind
from tests.server.studio.browser.browsing import (
    assert_accessible,
    drop,
    has_focus,
    open_only_document,
    part,
    press,
    saved,
    watched,
    with_cached_scripts,
)
from tests.server.studio.conftest import running_studio
from tests.support import codes

TINY = "generator: 2\nseed: 7\nsize: 4"


@pytest.fixture(scope="module")
def studio(server, tmp_path_factory):
    with running_studio(server, tmp_path_factory.mktemp("studio"), makes_pages=False) as client:
        server.app = with_cached_scripts(server.app)
        yield client


@pytest.fixture
def page(window, studio, request):
    with window.new_page() as tab, watched(tab, studio.url, refusals=getattr(request, "param", ())):
        yield tab


@pytest.fixture
def opened(studio, page):
    return partial(open_only_document, studio, page)


@pytest.mark.parametrize("keys", ["count: 3\nreroll: [2]", "kind: handout"])
def test_a_second_group_keeps_the_mazes_of_the_first(page, opened, keys):
    file = opened(f"{TINY}\n{keys}")
    before = codes(file.parent.parent)
    press(page, "Add more mazes")
    part(page, "Section 2").wait_for()
    after = codes(file.parent.parent)
    assert len(after) > len(before) and after[: len(before)] == before


@pytest.mark.parametrize("page", [["409"]], indirect=True)
def test_a_count_that_would_replace_mazes_waits_for_an_answer(page, opened):
    file = opened("generator: 1\nsize: 4..8\ncount: 3")
    count = page.locator('[data-key="count"] input')
    question = page.get_by_role("dialog", name="This also replaces 2 mazes")
    for answer, expected in [("Cancel", "3"), ("Change and replace", "4")]:
        count.fill("4")
        question.get_by_text("Mazes 2 and 3 would give way").wait_for()
        assert "count: 3" in file.read_text()
        press(question, answer)
        saved(page)
        expect(count).to_have_value(expected)
        assert f"count: {expected}" in file.read_text()


def test_the_outline_works_by_keyboard_and_the_address_remembers(page, opened):
    file = opened(f"{TINY}\nmazes:\n  - title: One\n  - title: Two\n    count: 1  # mine\n  - title: Three")
    original = file.read_text()
    part(page, "One").press("ArrowDown")
    page.keyboard.press("Alt+ArrowUp")
    page.wait_for_url("**index=0")
    has_focus(part(page, "Two"))
    assert "1  # mine\n  - title: One" in file.read_text()
    page.keyboard.press("Delete")
    has_focus(part(page, "The whole book"))
    assert "Two" not in file.read_text()
    for _ in range(2):
        page.keyboard.press("Control+z")
    saved(page)
    assert file.read_text() == original

    part(page, "Three").press("Enter")
    page.reload()
    page.get_by_role("heading", name="Three").wait_for()
    assert_accessible(page)
    page.go_back()
    page.get_by_role("heading", name="The whole book").wait_for()


def test_what_was_typed_just_before_a_move_stays_with_its_group(page, opened):
    file = opened(f"{TINY}\nmazes:\n  - title: One\n  - title: Two")
    part(page, "Two").click()
    page.get_by_role("button", name="Number of mazes: one more").evaluate(
        "(more) => [more, document.querySelector('[data-key=up]')].forEach((button) => button.click())"
    )
    page.wait_for_url("**index=0")
    assert "  - title: Two\n    count: 2\n  - title: One\n" in file.read_text()


def test_chapters_move_and_come_back_from_the_trash(page, opened):
    folder = opened(f"{TINY}\ncount: 1").with_suffix("")
    press(page, "Add a chapter")
    has_focus(page.get_by_role("textbox", name="Title", exact=True))
    page.keyboard.insert_text("Last")
    part(page, "Last").wait_for()
    press(page, "Move earlier")
    page.wait_for_url("**chapter=01*")
    assert "title: Last" in min(folder.iterdir()).read_text()
    part(page, "The whole book").click()
    expect(part(page, "Last")).to_have_attribute("href", re.compile("chapter=01-last.md"))
    part(page, "Last").click()
    press(page, "Remove")
    has_focus(page.get_by_role("region", name="Editor"))
    page.get_by_role("heading", level=1).click()
    press(page, "Bring back Last")
    part(page, "Last").wait_for()


def test_a_new_kind_of_document_is_shown_by_what_it_can_do(page, opened, monkeypatch):
    monkeypatch.setitem(DOCUMENT_KINDS, "poster", DocumentKind("poster", "a poster", is_for_class=True))
    opened(f"{TINY}\nkind: poster")
    part(page, "The whole poster").wait_for()
    page.locator(".kf-first [data-key=pupils]").wait_for()
    assert (
        page.get_by_text("Add a chapter").count() == page.locator(".kf-first [data-key=printer]").count() == 0
    )


def test_a_page_of_words_comes_and_goes_with_its_file(page, opened):
    file = opened(f"{TINY}\nback: notes, blank")
    press(page, "Add a back page")
    press(page, "Your own words")
    words = page.get_by_role("textbox", name="Words")
    words.fill("For Mum ")
    words.select_text()
    press(page, "Bold")
    saved(page)
    [own] = set(file.parent.glob("*.md")) - {file}
    assert "**For Mum**" in own.read_text() and own.name in file.read_text()
    press(page, "Remove")
    page.get_by_text("Removed “Thank you”").wait_for()
    assert not own.exists() and own.name not in file.read_text()
    press(page, "Undo")
    part(page, "Thank you").wait_for()
    assert "**For Mum**" in own.read_text()


def test_a_setting_of_the_whole_book_can_replace_those_of_its_groups(page, opened):
    file = opened(f"{TINY}\nmazes:\n  - size: 5\n  - count: 1")
    page.get_by_role("searchbox", name="Find a setting").fill("size")
    page.locator("[data-key=size] input").first.fill("3")
    press(page, "Change there too")
    saved(page)
    assert "size: 3" in file.read_text() and "mazes:\n  - count: 1\n  - count: 1\n" in file.read_text()


def test_a_dropped_picture_becomes_the_shape_of_a_group_alone_or_a_page(page, opened):
    file = opened("generator: 2\nsize: 8\nmazes:\n  - count: 1\n  - text: I")
    part(page, "Section 2").click()
    drop(page, "notes.docx", b"PK")
    page.get_by_text("“notes.docx” cannot be used here").wait_for()
    disc = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
    drop(page, "disc.svg", disc)
    press(page, "The shape of the mazes")
    part(page, "disc.svg").wait_for()
    assert "  - count: 1\n  - shape: disc.svg\n---" in file.read_text()
    assert file.with_name("disc.svg").read_bytes() == disc
    press(page, "Undo")
    part(page, "disc.svg").wait_for(state="detached")
    assert not file.with_name("disc.svg").exists()  # The file and its use were one action.
    drop(page, "disc.svg", disc)
    press(page, "A page at the back")
    page.get_by_text("A page at the back: disc.svg").wait_for()
    assert "back: [disc.svg]" in file.read_text()


def test_of_dropped_lists_only_the_names_are_kept_and_questions_add_up(page, opened):
    file = opened("generator: 2\nseed: 7\nkind: handout")
    before, files = file.read_text(), set(file.parent.rglob("*"))
    export = b"Name\tEmail\nAna Silva\ta@school.example\nBo Li\tb@school.example\nBo Li\tc@school.example"
    for answer in "Cancel", "Use 3 pupils":
        assert file.read_text() == before
        drop(page, "class.tsv", export)
        press(page.get_by_role("dialog", name="is “class.tsv” for"), "The class list")
        page.get_by_role("button", name="Use 3 pupils").wait_for()
        press(page, answer)
    page.get_by_text("The class list: class.tsv").wait_for()
    assert "Ana Silva" in file.read_text() and "@" not in file.read_text()
    assert set(file.parent.rglob("*")) == files

    def drop_squares(count):
        rows = "".join(f"Square of {n}?,{n * n}\n" for n in range(1, count + 1))
        drop(page, "quiz.csv", f"Question,Answer\n{rows}".encode())
        press(page.get_by_role("dialog", name="is “quiz.csv” for"), "Questions and answers")

    drop_squares(2)
    press(page, "Use 2 questions")
    page.get_by_role("button", name="2 questions Square").wait_for()
    drop_squares(8)
    press(page, "Add 6 questions")
    page.get_by_role("button", name="8 questions Square").wait_for()
    page.get_by_text("Questions and answers: quiz.csv").wait_for()
    assert file.read_text().count("Square of") == 8


def test_a_picture_dropped_on_a_field_becomes_its_value_and_another_file_is_refused(page, opened):
    file = opened("generator: 2\nsize: 8")
    field = page.locator("[data-key=shape]")
    drop_on_field = """(field, name) => {
      const dataTransfer = new DataTransfer();
      const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 9 9"><circle r="4"/></svg>';
      dataTransfer.items.add(new File([svg], name));
      field.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    field.evaluate(drop_on_field, "notes.docx")
    expect(field.locator(".fault")).to_contain_text("notes.docx is not a file for this")
    field.evaluate(drop_on_field, "ball.svg")
    field.locator(".kf-row img").wait_for()
    saved(page)
    assert "shape: ball.svg" in file.read_text()


@pytest.mark.parametrize("kind", ["handout", "poster"])
def test_the_outline_of_loose_sheets_fits_its_column(studio, page, kind):
    open_only_document(studio, page, f"{TINY}\nkind: {kind}")
    outline = page.get_by_role("navigation", name="Outline")
    expect(outline.get_by_role("button", name="Add more mazes")).to_be_visible()
    for width in (1024, 1300, 1600):
        page.set_viewport_size({"width": width, "height": 900})
        assert outline.evaluate("list => list.scrollWidth <= list.clientWidth && list.scrollHeight < 120")
