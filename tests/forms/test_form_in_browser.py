"""The form for keys in a browser, with no server: its host calls the package `mazebook.forms` directly."""

import json
import re
import subprocess
import sys
from base64 import b64encode
from urllib.parse import urlsplit

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mazebook.forms.changes import scalars_as_text
from mazebook.forms.choice_pictures import choice_picture
from mazebook.forms.conflicts import resolve_conflicts
from mazebook.forms.field_values import field_values
from mazebook.forms.fields import KEYS_WITHOUT_FIELD, describe_keys
from mazebook.forms.list_import import ListRequest, read_list
from mazebook.forms.scopes import KEYS_BY_ROLE, FormChoice, FormScope
from mazebook.spec.document_kinds import HANDOUT
from mazebook.spec.files.project import Project
from mazebook.system.resources import STATIC_FILES
from tests.forms.choosing import after

KEYS = """title: Monday
kind: handout
grid: Hexagon, polar
difficulty: easy to hard
paper: 7 x 9 in
start: [[0, 1], top]
labels: {maze: Puzzle}
wall_style: wobbly
"""
FAULT = {"message": "paper: `per_page` will not fit; use `per_page: 2`", "warning": False}
MOUNT = """async ([keys, kind]) => {
  const { keyForm } = await import("./forms/form.js");
  const python = async (...call) => JSON.parse(await window.python(...call));
  const scope = () => ({ role: "document", kind: kind.name, keys: window.keys, inherited: {} });
  let lastChoice = Promise.resolve();
  async function carryOut(choice) {
    const [resolution, newKeys] = await python("choose", { ...scope(), ...choice });
    window.keys = newKeys;
    window.form.update(scope());
    return resolution;
  }
  const host = {
    declarations: await python("declarations"),
    read: (asked) => python("read", asked),
    choose: (choice) => (lastChoice = lastChoice.then(() => carryOut(choice))),
    readList: (request) => python("readList", request),
    pictureUrl: (key, value) => python("pictureUrl", key, value),
    searchPictures: async () => [],
  };
  window.keys = keys;
  window.showFaults = (faults) => window.form.update(scope(), new Map(Object.entries(faults)));
  window.form = await keyForm({ host, scope: scope(), kind });
  document.querySelector("main").replaceChildren(window.form.element);
}"""
BARE_PAGE = """<html lang="en"><title>Form</title><link rel="stylesheet" href="serve/base.css">
<link rel="stylesheet" href="forms/forms.css"><main></main>"""

# Excel ends each row with CR LF, the last too, and puts a cell with a line break or a quote in quotes.
# Google Sheets ends rows with LF, but not the last. Both add a table in HTML, and Excel a picture as well.
EXCEL = 'Surname\tFirst name\tGroup\r\nO’Neil\tZoë\t1\r\nOkafor\t"Ben\nJames"\t2\r\n\t\t\r\nLi \tAda\t3\r\n'
SHEETS = "Name\tTable\nZoë O’Neil\t1\nBen James Okafor\t2\nAda\xa0Li\t3"
COPY = """async ([text, withPicture]) => {
  const html = `<table><tr><td>${text.replaceAll("\\t", "<td>").replaceAll("\\n", "<tr><td>")}</table>`;
  const item = { "text/plain": new Blob([text], { type: "text/plain" }) };
  item["text/html"] = new Blob([html], { type: "text/html" });
  const canvas = new OffscreenCanvas(2, 2);
  if (withPicture && canvas.getContext("2d")) item["image/png"] = await canvas.convertToBlob();
  await navigator.clipboard.write([new ClipboardItem(item)]);
}"""


@pytest.fixture(scope="module")
def tab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("form")
    project = Project.around(folder)

    def choose(choice):
        resolution = resolve_conflicts(FormChoice(**choice)).model_dump()
        return resolution, after(**choice)

    def picture_url(key, value):
        svg = choice_picture(project, key, value) if value != "wobbly" else ""
        return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"

    calls = {
        "declarations": lambda: describe_keys(project),
        "read": lambda scope: field_values(FormScope(**scope)),
        "choose": choose,
        "readList": lambda request: read_list(ListRequest(**request), folder),
        "pictureUrl": picture_url,
    }

    def answer(route):
        """Only the forms' own files are there to be had."""
        path = urlsplit(route.request.url).path
        if re.fullmatch(r"/(forms/\w+\.\w+|serve/(dom.js|redraw.js|base.css))", path):
            return route.fulfill(path=STATIC_FILES / path[1:])
        return route.fulfill(content_type="text/html", body=BARE_PAGE) if path == "/" else route.abort()

    with browser.new_context(
        viewport={"width": 560, "height": 700}, permissions=["clipboard-write", "clipboard-read"]
    ) as window:
        page = window.new_page()
        page.expose_function("python", lambda name, *arguments: json.dumps(calls[name](*arguments)))
        page.route("**/*", answer)
        page.goto("http://localhost/")
        yield page


def mount(page, keys):
    page.evaluate(MOUNT, [scalars_as_text(yaml.safe_load(keys)), vars(HANDOUT)])
    return page


@pytest.fixture
def page(tab):
    return mount(tab, KEYS)


@pytest.fixture
def sums(tab):
    return mount(tab, "kind: handout\ngenerator: 3\nage: 11\nsums: multiply")


@pytest.fixture
def saved(tab):
    def keys_once(condition):
        tab.wait_for_function(f"() => {{ const {{ keys }} = window; return {condition}; }}")
        return tab.evaluate("window.keys")

    return keys_once


def paste(box, text):
    box.page.evaluate(COPY, [text, "\r" in text])
    box.click()
    box.page.keyboard.press("ControlOrMeta+v")


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def field(page, key):
    return page.locator(f'[data-key="{key}"]:not(.kf-group-fields *)')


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
        names := list(KEYS_BY_ROLE["document"]),
    )
    assert set(names) - set(found) == set(KEYS_WITHOUT_FIELD)
    controls = page.evaluate("import('./forms/controls.js').then(({CONTROLS}) => Object.keys(CONTROLS))")
    for fields in json.loads(page.evaluate("python('declarations')"))["forms"].values():
        assert {key["control"] for key in fields} <= set(controls)


def test_the_forms_need_no_server_and_no_typesetter():
    program = (
        "import sys, mazebook.forms.conflicts, mazebook.forms.fields, mazebook.forms.list_import;"
        "print(*{'starlette', 'weasyprint', 'pikepdf', 'pypdfium2', 'mazebook.server'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


def test_what_was_typed_in_the_file_is_shown_and_survives_typing_elsewhere(page, saved):
    for key, words in {"grid": "Hexagons, Rings", "difficulty": "3 .* → 7", "wall_style": "wobbly"}.items():
        expect(field(page, key).locator(".kf-row")).to_contain_text(re.compile(words))
    expect(page.get_by_label("Paper, typed")).to_have_value("7 x 9 in")

    page.get_by_label("Title", exact=True).press("Home")
    page.keyboard.type("Wet ")
    saved("keys.title === 'Wet Monday'")
    page.keyboard.type("old ")
    assert saved("keys.title === 'Wet old Monday'") == scalars_as_text(yaml.safe_load(KEYS)) | {
        "title": "Wet old Monday"
    }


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
    expect(field(page, "puzzle")).to_contain_text("Set aside to suit this: start")
    expect(page.locator(".kf-first").get_by_role("button", name="Multiply")).to_be_visible()
    expect(field(page, "puzzle").locator(".kf-row")).to_be_focused()


def test_a_fault_opens_its_group_and_the_form_passes_axe(page):
    page.evaluate("window.showFaults", {"paper": [FAULT], "start": [FAULT]})
    words = "“Mazes on a page” will not fit; set “Mazes on a page” to “2”."
    expect(field(page, "paper").locator(".fault")).to_have_text(words)
    expect(field(page, "start").locator(".fault")).to_be_visible()
    field(page, "shape").locator(".kf-row").click()
    assert violations(page, ".kf-first, [data-key=start], [data-key=braid], [data-key=floors]") == []


def test_an_unclear_class_list_is_settled_by_picking_columns(page, saved):
    field(page, "pupils").locator(".kf-row").click()
    page.get_by_label("Your pupils").fill("Silva\tAna\tRed\nOkafor\t<b>Ben\tBlue")
    expect(page.get_by_role("dialog").locator(".fault")).to_be_visible()
    for column, heading in zip("ABC", ("Last name", "First name", "Group")):
        page.get_by_label(f"Column {column}").select_option(heading)
    expect(page.get_by_role("dialog").get_by_role("row").last).to_have_text("2<b>Ben OkaforBlue")
    assert violations(page, "dialog") == []
    page.get_by_label("Your pupils").fill("Silva\tAna\tRed\nOkafor\t<b>Ben\tBlue\nLi\tAda\tRed")
    press(page, "Use 3 pupils")
    keys = saved("keys.pupils")
    assert keys["pupils"] == [{"Ana Silva": "Red"}, {"<b>Ben Okafor": "Blue"}, {"Ada Li": "Red"}]
    assert list(keys["groups"]) == ["Red", "Blue"]


@pytest.mark.parametrize(("clipboard", "first"), [(EXCEL, "1"), (SHEETS, "Table 1")], ids=["excel", "sheets"])
def test_a_pasted_class_keeps_what_its_groups_get_when_it_is_pasted_again(sums, saved, clipboard, first):
    field(sums, "pupils").locator(".kf-list").click()
    paste(sums.get_by_label("Your pupils"), clipboard)
    press(sums, "Use 3 pupils")
    keys = saved("keys.pupils")
    assert [next(iter(pupil)) for pupil in keys["pupils"]] == ["Zoë O’Neil", "Ben James Okafor", "Ada Li"]
    assert list(keys["groups"].values()) == [{}] * 3

    press(sums, f"{first} gets: The same as the whole sheet")
    group = sums.get_by_role("group", name=f"What {first} gets")
    expect(group.get_by_role("button", name="Age 11 years")).to_be_visible()
    press(group, "7")
    expect(sums.get_by_role("button", name=f"{first} gets: Times tables: 7")).to_be_visible()
    assert violations(sums, "[data-key=pupils], [data-key=groups]") == []

    longer = clipboard + ("Newman\tSam\t1\r\n" if "\r" in clipboard else "\nSam Newman\t1")
    paste(sums.get_by_label("Name of pupil 2"), longer)
    press(sums, "Add 1 pupil")
    again = saved("keys.pupils.length === 4")
    assert again["pupils"] == [*keys["pupils"], {"Sam Newman": first}]
    assert again["groups"] == keys["groups"] | {first: {"tables": "7"}}


def test_pupils_and_groups_are_edited_in_place(tab, saved):
    page = mount(tab, "kind: handout\npupils: [Ana: Red, Ben: Blue, Cy]\ngroups: {Red: 2, Blue: 6}")
    field(page, "pupils").locator(".kf-list").click()
    paste(page.get_by_label("Name of a new pupil"), "Ana\r\n")  # One cell.
    page.get_by_label("Group of pupil 4").select_option("Blue")
    expect(page.get_by_role("table")).to_contain_text("in the list twice")
    press(page, "Remove pupil 1")
    page.get_by_label("Group of pupil 2").select_option("Red")
    assert saved("keys.pupils[1].Cy")["pupils"] == [{"Ben": "Blue"}, {"Cy": "Red"}, {"Ana": "Blue"}]

    page.get_by_label("Name of the group Red").fill("Owls")
    page.keyboard.press("Enter")
    assert saved("keys.groups.Owls")["groups"] == {"Owls": "2", "Blue": "6"}
    expect(page.get_by_label("Group of pupil 2")).to_have_value("Owls")


def test_questions_are_pasted_and_typed_and_a_half_done_one_is_kept(tab, saved):
    page = mount(tab, "kind: handout\nage: 5\nquestions: {Half of 4: 2}")
    field(page, "questions").locator(".kf-list").click()
    rows = "".join(f"Square of {n}?\t{n * n}\t{2 * n + 50}\r\n" for n in range(1, 9))
    paste(page.get_by_label("Question of a new question"), rows + '"Say ""hi"", in French"\tSalut\t\r\n')
    press(page, "Add 9 questions")
    expect(field(page, "questions")).to_contain_text("room for 8 of these 10")

    page.get_by_label("Question of a new question").fill("Why?")
    page.get_by_label("Title", exact=True).click()
    expect(page.get_by_role("table")).to_contain_text("has no answer")
    page.get_by_label("Right answer of question 11").fill("Because")
    press(page, "Done")
    *_, quoted, typed = saved("keys.questions.at(-1).answer")["questions"]
    assert (quoted["ask"], typed) == ('Say "hi", in French', {"ask": "Why?", "answer": "Because"})


def test_a_row_that_takes_anothers_name_does_not_replace_it(page, saved):
    page.get_by_label("Find a setting").fill("fixed words")
    labels = field(page, "labels")
    labels.get_by_role("button", name="Add to").click()
    page.keyboard.type("maze")
    labels.get_by_label("Value of this").fill("Labyrinth")
    expect(labels).to_contain_text("two rows are called maze")

    labels.get_by_label("Name", exact=True).last.fill("mazes")
    assert saved("keys.labels.mazes")["labels"] == {"maze": "Puzzle", "mazes": "Labyrinth"}
    expect(labels).not_to_contain_text("two rows")


def test_the_changes_to_a_class_carry_over_to_a_sheet_that_groups_it_otherwise(tab):
    before = [["Tomas", "Red"], ["Ana", "Red"], ["Jo", "Blue"], ["Li", "Blue"], ["Cy", "Red"]]
    after_changes = [["Tomáš", "Red"], ["Ana", "Blue"], ["Jo", "Red"], ["Cy", "Red"], ["Ben", "Blue"]]
    other = [["Ana", "Red"], ["Jo", "Green"], ["Tomas", "Red"], ["Li", "Blue"], ["Cy", "Red"], ["Di", "Red"]]
    carry = "(lists) => import('./forms/list_kinds.js').then((kinds) => kinds.withSameChanges(...lists))"
    assert tab.evaluate(carry, [other, before, after_changes]) == [
        ["Ana", "Blue"],
        ["Jo", "Green"],
        ["Tomáš", "Red"],
        ["Cy", "Red"],
        ["Di", "Red"],
        ["Ben", "Blue"],
    ]
