"""What the maker's Python does without a browser: links, files, starters and refusals."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazebook.browser.links import fragment_of, sheet_from
from mazebook.browser.sheets import Sheet
from mazebook.starters.maker import MAKER_STARTERS
from mazebook.system.resources import STATIC_FILES
from tests.browser.stand_in_page import StandInPage, answer
from tests.support import composed

CLASS = {
    "pupils": [{"Quilla Xu": "Quilla alone"}, {"Yann": "Owls"}],
    "groups": {"Owls": {"age": "6", "sums": "add"}},
}
texts = st.text(st.sampled_from(list("aé😊 &=#%+[]{}\"',:-\\")), min_size=1, max_size=12).filter(
    lambda text: text == text.strip()
)


def call(method, *arguments, page=None):
    return answer(method, *arguments, page=page)["result"]


@settings(max_examples=60)
@given(title=texts, words=texts, questions=st.dictionaries(texts, texts, min_size=1, max_size=2))
def test_any_words_come_back_from_a_link_and_from_a_file(title, words, questions):
    sheet = Sheet(keys={"title": title, "grid": ["hex", "polar"], "questions": questions}, instructions=words)
    assert sheet_from(fragment_of(sheet, {})) == sheet
    assert Sheet.from_file(sheet.markdown.encode(), Path("a.md")) == sheet


def test_a_link_names_its_generator_and_seed_but_leaves_the_paper_to_its_reader():
    assert call("open_link", "grid=hex")["fragment"] == "generator=3&seed=0&grid=hex"
    assert "paper=letter" in call("open_link", "Paper=letter")["fragment"]


def test_no_pupil_is_named_in_a_link():
    keys = CLASS | {"title": "Well done, YANN!", "spell": "quilla", "subtitle": "Week 2", "sums": "add"}
    sheet = call("describe", {"keys": keys, "instructions": "Xu hands these out."})
    assert unquote(sheet["fragment"]) == "generator=3&seed=0&subtitle=Week 2&sums=add"
    assert sheet["hasClassList"]
    without_class = call("choose", {"keys": CLASS}, {"key": "pupils", "value": None})
    assert "Quilla" not in without_class["fragment"]
    assert "pupils=24" in call("open_link", "pupils=24")["fragment"]


@pytest.mark.parametrize("starter", MAKER_STARTERS)
def test_a_starter_keeps_the_class_and_gives_a_file_that_builds_without_a_warning(starter, tmp_path):
    earlier = {"keys": CLASS | {"title": "Sums", "seed": "5", "paper": "letter", "sums": "multiply"}}
    sheet = call("start_from", earlier, starter)
    documents, warnings = composed(tmp_path, {"any name.md": sheet["markdown"]})
    (document,) = documents.values()
    assert warnings == []
    assert [(puzzle.pupil, puzzle.age == 6) for puzzle in document.puzzles][1] == ("Yann", True)
    assert (document.spec.title == "Sums") == (starter == "sums")
    assert (document.spec.keys.seed, sheet["keys"]["paper"]) == (5, "letter")


def test_a_starter_comes_back_as_it_was_left_but_with_the_newest_class():
    sums = call("start_from", {"keys": {}}, "sums")
    sums["keys"] |= CLASS | {"title": "Tables"}
    spelling = call("start_from", sums | {"instructions": "Add up."}, "spelling")
    assert (spelling["keys"]["title"], spelling["instructions"]) == ("Spelling", "")
    spelling["keys"]["pupils"].append({"Zed": "Owls"})
    spelling["keys"]["seed"] = "99"
    back = call("start_from", spelling, "sums", sums)["keys"]
    assert back["seed"] == sums["keys"]["seed"]
    assert (back["title"], back["groups"]["Owls"], len(back["pupils"])) == (
        "Tables",
        CLASS["groups"]["Owls"],
        3,
    )


def test_a_name_stays_out_of_the_address_and_a_class_gets_its_own_names():
    sheet = call("start_from", {"keys": {}}, "name")
    assert (sheet["addressFragment"], "text=SAM" in sheet["fragment"]) == ("", True)
    keys = call("choose", sheet, {"key": "pupils", "rows": [["Ann", ""], ["Bo", ""]]})["keys"]
    assert (keys["name_shapes"], "text" in keys) == ("true", False)


def test_the_example_in_the_box_for_questions_is_read_as_it_is_meant():
    script = (STATIC_FILES / "forms/list_kinds.js").read_text("utf-8")
    text = json.loads(re.search(r'"Capital of Peru.*"', script)[0])
    reading = call("read_list", {"role": "document", "key": "questions", "text": text})
    assert reading["rows"] == [["Capital of Peru?", "Lima", "Quito"], ["Largest planet?", "Jupiter"]]


@pytest.mark.parametrize(
    ("fragment", "key", "words"),
    [
        ("pupils=51&count=2", "count", "102 mazes are over the maker's limit of 100"),
        ("pupils=99999", "pupils", "limit of 100; ask for fewer, or use mazebook on a computer"),
        ("size=71", "size", "limit of 5000 cells"),
        ("size=40&floors=4", "size", "limit of 5000 cells"),
        ("shape=logo.png", "shape", "cannot open `logo.png`; remove it, or use mazebook on a computer"),
        ("font=../../etc/a.ttf", "font", "cannot open"),
        ("printer=kdp", "printer", "no setting `printer`"),
        ("kind=book", "kind", "no setting `kind`"),
        ("draft=true", "draft", "no setting `draft`"),
        ("generator=2&shape=cat", "generator", "only the newest generator's shapes"),
        ("dificulty=3", "dificulty", "did you mean `difficulty`?"),
        ("age=6&grid=hax", "grid", "did you mean `hex`?"),
        ("instructions=[a](b.md)", "instructions", "b.md"),
    ],
)
def test_what_the_maker_cannot_do_is_refused_at_its_field_before_any_maze_is_made(fragment, key, words):
    page = StandInPage()
    outcome = call("make", call("open_link", fragment), "ticket", page=page)
    (fault,) = outcome["faults"]
    assert (fault["key"], fault["warning"], outcome["mazes"], page.calls) == (key, False, None, [])
    assert words in fault["message"]


def test_a_file_that_cannot_be_read_is_refused_with_its_cause():
    assert "never closed" in answer("open_file", "a.md", "LS0tCnNpemU6IDQK")["refusal"]


def test_work_ends_when_its_ticket_is_revoked():
    page = StandInPage(valid_for=2)
    assert call("make", call("open_link", "pupils=30&size=4"), "ticket", page=page) is None
    assert page.calls == ["report", "report"]
