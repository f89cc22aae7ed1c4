"""One click gives a working result. The judge is the build's own reading of the file that results."""

from itertools import permutations

import pytest
import yaml

import mazebook
from mazebook.compose.requests import request_for
from mazebook.faults import Faults
from mazebook.forms.changes import scalars_as_text
from mazebook.forms.field_values import field_values
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import FormScope
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from tests.forms.choosing import after


def in_use(keys):
    return {key: value for key, value in keys.items() if key != "set_aside"}


@pytest.fixture
def kinds_built(tmp_path):
    def read(keys):
        (file := tmp_path / "book.md").write_text(f"---\n{yaml.safe_dump(keys)}---\n")
        content = read_content(Project.around(file.rename(tmp_path / "one.md")), faults := Faults())
        faults.stop_if_any()
        groups = [group.keys for group in content.documents[0].chapters[0].groups]
        requests = [request_for(keys, at, 0, None).settled() for keys in groups for at in range(keys.count)]
        return [request.maker.kind.name for request in requests]

    return read


BUSY = {"count": 2, "grid": ["hex", "polar"], "shape": "cat", "braid": "30%", "size": 40, "task": "longest"}


@pytest.mark.parametrize("name", PUZZLES)
def test_any_kind_can_follow_a_busy_maze_in_an_old_generator(name, kinds_built):
    keys = after(BUSY | {"generator": 1, "start": "left"}, puzzle=name)
    if keys.get("task"):
        assert kinds_built(keys)
        del keys["task"]
    assert kinds_built(keys) == [name] * 2


def test_any_kind_can_follow_any_other():
    one_for_each_key = {puzzle.kind.key: name for name, puzzle in PUZZLES.items()}.values()
    for first, second in permutations(one_for_each_key, 2):
        assert after(PUZZLES[first].asking, puzzle=second) == scalars_as_text(PUZZLES[second].asking)


@pytest.mark.parametrize("name", ["sums", "questions", "spell", "count"])
def test_what_a_kind_begins_with_makes_a_maze(name):
    assert mazebook.generate(**after({"generator": 2, "age": 7}, puzzle=name)).code


@pytest.mark.parametrize("name", ["plain", "spell", "floors", "keys"])
def test_a_group_overrules_the_kind_that_it_inherits(name, kinds_built):
    above = {"sums": "multiply", "tables": [7], "up_to": 70, "size": "3x4"}
    group = after({"count": 1}, role="group", inherited=above, puzzle=name)
    assert kinds_built(above | {"mazes": [group]}) == [name]


def test_groups_follow_their_book_unless_they_have_a_kind_of_their_own(kinds_built):
    book = {
        "mazes": [{"count": 1, "grid": "hex", "shape": "cat", "size": 30}, {"rule": "keys"}, {"count": 1}]
    }
    keys = after(book, puzzle="sums")
    assert kinds_built(keys) == ["sums", "keys", "sums"]
    assert in_use(keys["mazes"][0]) == {"count": "1"}
    assert after(keys, puzzle="plain")["mazes"][0] == scalars_as_text(book["mazes"][0])


@pytest.mark.parametrize(
    ("keys", "key", "value", "expected"),
    [
        ({"difficulty": 3, "size": 9, "grid": "hex"}, "age", "4..7", {"grid": "hex"}),
        ({"text": "Hi", "braid": 0.5}, "shape", "cat", {"braid": 0.5}),
        ({"grid": ["hex", "square", "polar"]}, "weave", "50%", {"grid": ["square"]}),
        ({"algorithm": "eller", "seed": 4}, "grid", "hex", {"seed": 4}),
        ({}, "grid", "fitted", {"shape": "heart"}),
        ({"grid": "fitted", "shape": "cat"}, "shape", None, {}),
        ({"generator": 1}, "shape", "🐳", {"generator": 2}),
        ({"generator": 1}, "shape", "cat", {"generator": 1}),
        ({"sums": "multiply", "tables": 7, "up_to": 70}, "sums", "add", {"up_to": 70}),
        ({"sums": "multiply", "tables": 7}, "up_to", "1", {"sums": "multiply", "tables": 7}),
        ({"sums": "add"}, "tables", ["7"], {}),
        ({"sums": "add", "up_to": 20}, "braid", "lots", {"sums": "add", "up_to": 20}),
        ({"count_by": 2}, "count_from", "10", {"count_by": 2}),
        ({"printer": "kdp", "bleed": True, "isbn": "x"}, "printer", None, {"isbn": "x"}),
        ({"scene": "farm", "shape": "farm"}, "scene", "space", {"shape": "space"}),
        ({"scene": "ocean", "shape": ["🐠", "turtle"]}, "scene", "farm", {"shape": "farm"}),
        ({"scene": "ocean", "shape": ["🐠", "cat"]}, "scene", "farm", {"shape": ["🐠", "cat"]}),
        ({"scene": "ocean", "shape": "star"}, "scene", "space", {"shape": "star"}),
    ],
)
def test_only_what_cannot_go_with_a_choice_gives_way(keys, key, value, expected):
    expected = scalars_as_text(expected | ({key: value} if value else {}))
    assert in_use(after(keys, key=key, value=value)) == expected


@pytest.mark.parametrize(
    ("keys", "key", "value", "changes"),
    [
        ({"paper": "6x9in", "stock": "cream"}, "printer", "kdp", {}),
        ({"paper": "a3"}, "printer", "kdp", {"paper": "8.5x11.69in"}),
        ({"ink": "colour"}, "printer", "lulu", {"stock": "standard-colour"}),
        ({"printer": "lulu", "binding": "coil"}, "printer", "kdp", {"binding": "paperback"}),
        ({"stock": "cream", "spine": "0.3in"}, "printer", "ingram", {"stock": "white"}),
        ({"printer": "kdp", "spine": "0.3in"}, "binding", "coil", {"printer": "lulu", "spine": None}),
        ({"printer": "kdp"}, "binding", "hardcover", {"paper": "8.25x11in"}),
        ({"printer": "kdp", "stock": "standard-colour"}, "paper", "a4", {"stock": "premium-colour"}),
        ({"printer": "kdp", "stock": "premium-colour", "ink": "colour"}, "stock", "white", {"ink": None}),
    ],
)
def test_a_printer_brings_what_it_can_print(keys, key, value, changes, kinds_built):
    result = after(keys | {"count": 1}, key=key, value=value)
    assert kinds_built(result)
    assert result == {name: its for name, its in (keys | changes | {key: value, "count": "1"}).items() if its}


def test_choosing_the_same_kind_again_changes_nothing():
    keys = {"sums": "divide", "tables": ["3"], "size": "3x4"}
    assert after(keys, puzzle="sums") == keys


@pytest.mark.parametrize("name", sorted(PUZZLES.keys() - {"plain"}))
def test_what_gave_way_to_another_kind_comes_back_with_its_own(name):
    mine = scalars_as_text(BUSY | {"generator": 3, "task": "solve", "start": "left"})
    assert after(after(mine, puzzle=name), puzzle="plain") == mine


@pytest.mark.parametrize(
    ("keys", "key", "other"),
    [
        ({"sums": "multiply", "tables": "7"}, "sums", "add"),
        ({"grid": "square", "algorithm": "eller"}, "grid", "hex"),
        ({"printer": "kdp", "bleed": "true", "stock": "cream"}, "printer", None),
    ],
)
def test_what_gave_way_to_a_value_comes_back_when_that_is_changed_back(keys, key, other):
    away = after(keys, key=key, value=other)
    assert len(in_use(away)) < len(keys)
    assert after(away, key=key, value=keys[key]) == keys


def test_a_handout_stays_one_without_its_pupils():
    assert after({"pupils": 3}, kind="handout", key="pupils") == {"kind": "handout"}


def test_the_form_hears_of_values_in_one_spelling():
    keys = {"grid": "Hexagon, circular", "difficulty": "easy to hard", "paper": "8.5x11in", "braid": "lots"}
    read = field_values(FormScope(role="document", keys=keys | {"floors": "2", "start": ["1", "2"]}))
    assert read["values"]["grid"]["items"] == ["hex", "polar"]
    assert read["values"]["difficulty"] == {"items": ["3", "7"], "isRamp": True}
    assert read["values"]["paper"]["items"] == ["letter"]
    assert read["values"]["braid"] is None
    assert read["puzzles"] == ["floors"]
    assert "fitted" not in read["grids"]
