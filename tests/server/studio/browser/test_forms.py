"""The form for keys, in the studio's own page, judged by the file that it leaves."""

import re

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mazebook.forms.scopes import KEYS_BY_ROLE
from tests.server.studio.conftest import running_studio

FILE = "content/sheet.md"
KEYS = """title: Monday
kind: handout
grid: Hexagon, polar
difficulty: easy to hard
paper: 7 x 9 in
start: [[0, 1], top]
groups: {Owls: {age: 7}}
wall_style: wobbly
"""
FAULT = {"file": FILE, "line": 6, "message": "paper: `per_page` will not fit; use less", "warning": False}
MOUNT = """async (path) => {
  const { keyForm } = await import("./studio/forms/form.js");
  const { get, post } = await import("./studio/api.js");
  window.file = await get("api/file", { path });
  async function saveChanges(changes, label) {
    window.file = await post("api/edit", { path, version: window.file.version, label, changes });
    window.form.update(window.file, [], {});
  }
  window.form = await keyForm({ file: window.file, saveChanges });
  document.querySelector("main").replaceChildren(window.form.element);
}"""
BARE_PAGE = """<html lang="en"><title>Form</title><link rel="stylesheet" href="serve/base.css">
<link rel="stylesheet" href="studio/forms/forms.css"><main></main>"""


@pytest.fixture(scope="module")
def tab(browser, server, tmp_path_factory):
    with running_studio(server, tmp_path_factory.mktemp("form"), makes_pages=False) as client:
        page = browser.new_page(viewport={"width": 380, "height": 700})
        page.route(client.url, lambda route: route.fulfill(content_type="text/html", body=BARE_PAGE))
        page.goto(client.url)
        page.unroute_all()
        yield page, client.root / FILE
        page.close()


@pytest.fixture
def page(tab):
    page, file = tab
    file.write_text(f"---\n{KEYS}---\n")
    page.evaluate(MOUNT, FILE)
    return page


@pytest.fixture
def saved(tab):
    def keys_once(condition):
        tab[0].wait_for_function(f"() => {{ const {{ keys }} = window.file; return {condition}; }}")
        return yaml.safe_load(tab[1].read_text().split("---")[1])

    return keys_once


def field(page, key):
    return page.locator(f'[data-key="{key}"]')


def violations(page, within):
    found = Axe().run(page, context=within, options={"preload": False, "resultTypes": ["violations"]})
    return [(one["id"], one["nodes"][0]["html"]) for one in found.response["violations"]]


def test_every_declared_key_is_within_reach(page):
    found = page.evaluate(
        """(names) => names.filter((name) => {
          const search = document.querySelector('[aria-label="Find a setting"]');
          search.value = name;
          search.dispatchEvent(new Event("input"));
          const controls = document.querySelectorAll(`[data-key="${name}"] :enabled`);
          return [...controls].some((control) => control.checkVisibility());
        })""",
        names := list(KEYS_BY_ROLE["document"].model_fields),
    )
    assert set(names) - set(found) == {"mazes", "front", "back"}  # The outline has these.
    served = page.evaluate("fetch('api/keys').then((answer) => answer.json())")["forms"]
    controls = page.evaluate(
        "import('./studio/forms/controls.js').then(({CONTROLS}) => Object.keys(CONTROLS))"
    )
    for role, model in KEYS_BY_ROLE.items():
        assert set(model.model_fields) - {key["name"] for key in served[role]} <= {"mazes", "front", "back"}
        assert {key["control"] for key in served[role]} <= set(controls)


def test_what_was_typed_in_the_file_is_shown_and_survives_typing_elsewhere(page, saved):
    for key, words in {"grid": "Hexagons, Rings", "difficulty": "3 .* → 7", "wall_style": "wobbly"}.items():
        expect(field(page, key).locator(".kf-row")).to_contain_text(re.compile(words))
    expect(page.get_by_label("Paper, typed")).to_have_value("7 x 9 in")

    page.get_by_label("Title", exact=True).press("Home")
    page.keyboard.type("Wet ")
    saved("keys.title === 'Wet Monday'")
    page.keyboard.type("old ")
    assert saved("keys.title === 'Wet old Monday'") == yaml.safe_load(KEYS) | {"title": "Wet old Monday"}


def test_kinds_ramps_and_lists_are_picked_from_pictures(page, saved):
    field(page, "difficulty").locator(".kf-row").click()
    field(page, "difficulty").get_by_role("button", name="By age").click()
    field(page, "age").get_by_role("button", name="Getting harder").click()
    for age in (5, 9):
        field(page, "age").locator(f'.kf-tile[value="{age}"]').click()
    assert "difficulty" not in saved("keys.age === '5..9'")

    field(page, "grid").locator(".kf-row").click()
    field(page, "grid").locator('.kf-tile[value="square"]').click()
    assert saved("Array.isArray(keys.grid)")["grid"] == ["hex", "polar", "square"]

    field(page, "puzzle").locator(".kf-row").press("Enter")
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter", "Escape"):
        page.keyboard.press(key)
    keys = saved("keys.sums")
    assert (keys["grid"], "start" in keys) == (["square"], False)
    expect(field(page, "puzzle")).to_contain_text("Taken off to suit this: start")
    expect(page.locator(".kf-first").get_by_role("button", name="Multiply")).to_be_visible()
    expect(field(page, "puzzle").locator(".kf-row")).to_be_focused()


def test_a_fault_opens_its_group_and_the_form_passes_axe(page):
    page.evaluate("(faults) => window.form.update(window.file, faults, {})", [FAULT, FAULT | {"line": 7}])
    expect(field(page, "paper").locator(".fault")).to_have_text("“Mazes on a page” will not fit; use less.")
    expect(field(page, "start").locator(".fault")).to_be_visible()
    field(page, "shape").locator(".kf-row").click()
    assert violations(page, ".kf-first, [data-key=start], [data-key=braid], [data-key=floors]") == []


def test_an_unclear_class_list_is_settled_by_picking_columns(page, saved):
    field(page, "pupils").locator(".kf-row").click()
    page.get_by_label("Your pupils").fill("Silva\tAna\tRed\nOkafor\t<b>Ben\tBlue")
    expect(page.get_by_role("dialog").locator(".fault")).to_be_visible()
    for column, heading in zip("ABC", ("Last name", "First name", "Group")):
        page.get_by_label(f"Column {column}").select_option(heading)
    expect(page.get_by_role("row").last).to_have_text("2<b>Ben OkaforBlue")
    assert violations(page, "dialog") == []
    page.get_by_role("button", name="Use 2 pupils").click()
    keys = saved("keys.pupils")
    assert keys["pupils"] == [{"Ana Silva": "Red"}, {"<b>Ben Okafor": "Blue"}]
    assert list(keys["groups"]) == ["Red", "Blue"]


def test_a_row_that_takes_anothers_name_does_not_replace_it(page, saved):
    page.get_by_label("Find a setting").fill("groups")
    groups = field(page, "groups")
    groups.get_by_role("button", name="Add to").click()
    page.keyboard.type("Owls")
    groups.get_by_role("combobox").last.select_option(index=2)
    expect(groups).to_contain_text("two rows are called Owls")

    groups.get_by_label("Name", exact=True).last.fill("Foxes")
    assert saved("keys.groups.Foxes")["groups"]["Owls"] == {"age": 7}
    expect(groups).not_to_contain_text("two rows")


def test_a_dropped_picture_becomes_the_shape_and_another_file_is_refused(page, saved):
    drop = """(field, name) => {
      const dataTransfer = new DataTransfer();
      const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 9 9"><circle r="4"/></svg>';
      dataTransfer.items.add(new File([svg], name));
      field.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    field(page, "shape").evaluate(drop, "notes.docx")
    expect(field(page, "shape").locator(".fault")).to_contain_text("notes.docx is not a file for this")
    field(page, "shape").evaluate(drop, "ball.svg")
    assert saved("keys.shape")["shape"] == "ball.svg"
    expect(field(page, "shape").locator(".kf-row img")).to_be_visible()
