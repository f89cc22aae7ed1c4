"""The catalogues in `static/forms/phrases/` are complete, and make a form speak their language."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from mazebook.browser import offer
from mazebook.browser.host import NO_PROJECT
from mazebook.forms.fields import CHOICE_LABELS
from mazebook.presets.fonts import FAMILIES
from mazebook.system.resources import STATIC_FILES
from tests.browser.stand_in_page import answer
from tests.forms.wrong_inputs import CLASS, messages_by_input

FORMS = STATIC_FILES / "forms"
CATALOGUES = {
    name: json.loads((FORMS / "phrases" / f"{name}.json").read_bytes()) for name in ("de", "fr", "es")
}
GERMAN = CATALOGUES["de"]

START = """async (catalogue) => {
  (await import("./forms/phrases.js")).usePhrases(catalogue);
  window.python = async (...call) => (await window.answer(...call)).result;
  window.declarations = await python("declarations");
  window.keys = new Map(declarations.forms.document.map((key) => [key.name, key]));
}"""
UNKNOWN_CLAUSES = """async (messages) => {
  const { translateClauses } = await import("./forms/finished_text.js");
  const clauses = messages.flatMap((message) => translateClauses(message, (name) => keys.get(name)?.label));
  return clauses.filter((clause) => !clause.translation).map((clause) => clause.english);
}"""
SENTENCE = """async (message) =>
  (await import("./forms/fault_words.js")).plainSentence(message, keys).textContent"""
MOUNT = """async (keys) => {
  const { keyForm } = await import("./forms/form.js");
  const host = {
    declarations,
    read: (scope) => python("read", scope),
    readList: (request) => python("read_list", request),
    pictureUrl: () => "",
  };
  const scope = { role: "document", kind: "handout", keys, inherited: {} };
  document.body.append((await keyForm({ host, scope, kind: declarations.kind })).element);
}"""


@pytest.fixture(scope="module")
def german_page(browser):
    def serve(route):
        path = urlsplit(route.request.url).path
        if path == "/":
            return route.fulfill(content_type="text/html", body='<html lang="de"><body>')
        return route.fulfill(path=STATIC_FILES / path[1:]) if path.endswith(".js") else route.abort()

    with browser.new_context() as window:
        page = window.new_page()
        page.expose_function("answer", answer)
        page.route("**/*", serve)
        page.goto("http://localhost/")
        page.evaluate(START, GERMAN)
        yield page


def blanks_in(phrase):
    return sorted(re.findall(r"\{(\w+)(?::\w+)?\}", phrase))


def texts_shown_for(key):
    """Return the texts of a key's declaration that its field shows."""
    shows_words = key["control"] in ("text", "range") and not key["accept"]
    choices = [choice["label"] for choice in key["choices"]]
    return [key["label"], key["help"], key["group"], key["otherwise"], shows_words and key["words"], *choices]


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_language_has_every_phrase_with_the_same_blanks(language):
    catalogue = CATALOGUES[language]
    assert catalogue.keys() == GERMAN.keys()
    assert [english for english, said in catalogue.items() if blanks_in(english) != blanks_in(said)] == []


def test_every_phrase_of_the_scripts_is_translated():
    scripts = "".join(script.read_text("utf-8") for script in FORMS.glob("*.js"))
    phrases = set(map(json.loads, re.findall(r'\bsay\(\s*("(?:[^"\\]|\\.)*")', scripts)))
    assert "More settings" in phrases
    assert phrases - GERMAN.keys() == set()


def test_every_offered_declaration_is_translated(german_page):
    declarations = offer.declarations(NO_PROJECT, {})
    keys = [*declarations["forms"]["document"], *declarations["forms"]["class-group"]]
    texts = {text for key in keys for text in texts_shown_for(key) if text and not text.isdigit()}
    texts |= {puzzle["label"] for puzzle in declarations["puzzles"]}
    texts -= {CHOICE_LABELS[font] for font in FAMILIES}
    assert german_page.evaluate(UNKNOWN_CLAUSES, sorted(texts)) == []


def test_the_messages_for_wrong_inputs_are_translated(german_page):
    messages = messages_by_input()
    assert [typed for typed, found in messages.items() if not any(found)] == []
    assert german_page.evaluate(UNKNOWN_CLAUSES, [one for found in messages.values() for one in found]) == []


@pytest.mark.parametrize(
    ("message", "sentence"),
    [
        (
            "count: `size` is not a whole number; give one from 1 to 5,000",
            "size ist keine ganze Zahl; gib eine von 1 bis 5000 an.",
        ),
        (
            "`Cat; {question} true` has no answer; add it, or remove the question",
            "Cat; {question} true hat keine Antwort; ergänze sie, oder entferne die Frage.",
        ),
        (
            "corridors: 2.4 mm on page 1, but should be 3 mm for a pencil; "
            "for maze 2 (Cat), lower `per_page`",
            "Die Gänge auf Seite 1 sind 2,4 mm breit, ein Stift braucht aber 3 mm; "
            "für Labyrinth 2 (Cat): verringere „Labyrinthe pro Seite“.",
        ),
        (
            "there is no room for rule: jump at size 2; use `grid: hex`, or sing",
            "Für „Springen“ ist bei der Größe 2 kein Platz; set „Raster“ to “Sechsecke”, or sing.",
        ),
    ],
)
def test_a_message_keeps_typed_text_and_unknown_clauses_and_names_labels(german_page, message, sentence):
    assert german_page.evaluate(SENTENCE, message) == sentence


def test_a_german_form_has_german_labels_choices_groups_and_notes(german_page):
    page = german_page
    page.evaluate(MOUNT, {"generator": "3", "grid": "hex", **CLASS})
    expect(page.locator("[data-key=grid] .kf-row")).to_have_accessible_name("Raster Sechsecke")
    expect(page.locator(".kf-group summary").filter(has_text="Aussehen")).to_have_count(1)
    red = page.locator(".kf-class-group").first
    expect(red.locator(".kf-group-name")).to_have_text("1 Kind")
    expect(red.locator(".kf-now").first).to_have_text(re.compile(r"Stufe: 2 · [\d–]+ Jahre"))

    page.locator("[data-key=pupils] .kf-list").click()
    page.get_by_role("button", name="Liste einfügen oder wählen").click()
    page.get_by_label("Deine Klasse").fill("Name\tGeboren\nCat\t2019\nYes\t2018")
    expect(page.get_by_role("button", name="2 Kinder hinzufügen")).to_be_visible()
    expect(page.locator("dialog")).to_contain_text("Weggelassene Spalten: B Geboren.")
    expect(page.locator("dialog")).to_contain_text("Neu: Cat · Yes.")
