"""The studio asks before a change replaces mazes as a side effect, and at no other time."""

import subprocess
import sys

import pytest

from mazebook.compose.requests import request_for
from mazebook.server.studio.documents.kept_mazes import digest_of_request
from mazebook.spec.keys import GroupKeys
from tests.support import codes, front, project, snapshot

RAMP = "generator: 1\nsize: 4..8\ncount: 3"
CLASS = "generator: 2\nsize: 5\npupils: [Jo, Eve, Jo]"


def setting(studio, keys, key, value):
    project(studio.root, {"a.md": front(keys)})
    version = studio.get("api/file", path="content/a.md").json["version"]
    return {
        "path": "content/a.md",
        "version": version,
        "changes": [{"op": "set", "at": [key], "value": value}],
    }


@pytest.mark.parametrize("keys", [RAMP, "generator: 2\ndifficulty: 1..3\ngrid: [square, hex]\ncount: 4"])
def test_it_names_the_mazes_that_a_higher_count_replaces_and_waits(idle_studio, keys):
    studio, edit = idle_studio, setting(idle_studio, keys, "count", int(keys[-1]) + 1)
    old, files = codes(studio.root), snapshot(studio.root)
    asked = studio.post("api/edit", edit)
    assert (asked.status, snapshot(studio.root)) == (409, files)
    studio.post("api/agree-to-replace", {"question": asked.json["question"]})
    assert studio.post("api/edit", edit).status == 200
    new = codes(studio.root)
    lost = [number for number, code in enumerate(old, 1) if code not in new]
    assert [maze["number"] for maze in asked.json["replaced"]] == lost
    assert studio.post("api/undo").status == 200
    assert studio.post("api/edit", edit).status == 409


def test_a_count_that_is_typed_digit_by_digit_is_asked_about_too(idle_studio):
    assert idle_studio.post("api/edit", setting(idle_studio, RAMP, "count", 1)).status == 200
    asked = idle_studio.post("api/edit", setting(idle_studio, RAMP.replace("3", "1"), "count", 12))
    assert [maze["number"] for maze in asked.json["replaced"]] == [2, 3]


def test_it_asks_before_a_pupil_gets_a_namesakes_maze(idle_studio):
    asked = idle_studio.post("api/edit", setting(idle_studio, CLASS, "pupils", ["Eve", "Jo"]))
    assert asked.json["replaced"] == [{"number": 3, "pupil": "Jo", "kept": None}]


def test_it_asks_before_chapters_trade_their_mazes(idle_studio):
    chapters = {f"b/{name}.md": front("count: 2") for name in ("1-one", "2-two")}
    project(idle_studio.root, chapters | {"b/book.md": front("generator: 2\nsize: 5")})
    order = {"document": "content/b/book.md", "chapters": ["content/b/2-two.md", "content/b/1-one.md"]}
    assert len(idle_studio.post("api/reorder", order).json["replaced"]) == 4


@pytest.mark.parametrize(
    ("keys", "key", "value"),
    [
        (RAMP, "size", "5..9"),
        (RAMP, "seed", 5),
        (RAMP, "generator", 2),
        (RAMP, "reroll", [1]),
        (RAMP, "count", "many"),
        (RAMP, "count", 1),
        (RAMP, "pupils", ["Jo"]),
        (RAMP.replace("1", "2"), "count", 4),
        (CLASS, "pupils", ["Jo", "Eve", "Al"]),
        (CLASS, "pupils", ["Jo", {"Eve": 3}, "Jo"]),
        (CLASS, "name_shapes", True),
    ],
)
def test_it_does_not_ask_where_none_is_replaced_or_that_is_the_purpose(idle_studio, keys, key, value):
    assert idle_studio.post("api/edit", setting(idle_studio, keys, key, value)).status == 200


def test_a_slip_in_the_text_asks_nothing_and_hides_nothing(idle_studio):
    edit = setting(idle_studio, RAMP, "count", 3)
    for keys, status in ((RAMP.replace("size", "sise"), 200), (RAMP.replace("3", "4"), 409)):
        version = idle_studio.get("api/file", path=edit["path"]).json["version"]
        typed = {"version": version, "changes": [{"op": "text", "value": front(keys)}]}
        assert idle_studio.post("api/edit", edit | typed).status == status


@pytest.mark.parametrize(
    ("key", "value", "asked_about"),
    [
        ("size", 6, ["Eve"]),
        ("seed", 6, ["Eve"]),
        ("pupils", ["Jo", "Eva"], ["Eve"]),
        ("pupils", ["Jon", "Eve"], []),
        ("pupils", ["Al", "Jo", "Eve"], []),
        ("pupils", ["Jo"], []),
        ("count", 2, []),
    ],
)
def test_it_asks_before_any_change_replaces_a_maze_that_was_picked(idle_studio, key, value, asked_about):
    edit = setting(idle_studio, CLASS.replace(", Jo]", "]"), key, value)
    idle_studio.post("api/keep-picked", {"slug": "a", "number": 2})
    replaced = idle_studio.post("api/edit", edit).json.get("replaced", [])
    assert [(maze["pupil"], maze["kept"]) for maze in replaced] == [(name, "picked") for name in asked_about]
    assert b"Eve" not in b"".join(snapshot(idle_studio.root / ".mazebook-studio").values())


def test_a_maze_is_known_again_after_a_restart():
    program = (
        "from mazebook.compose.requests import request_for; from mazebook.spec.keys import GroupKeys;"
        "from mazebook.server.studio.documents.kept_mazes import digest_of_request;"
        "print(digest_of_request(request_for(GroupKeys(shape='cat', rule='keys'), 0, 7, None)))"
    )
    here = digest_of_request(request_for(GroupKeys(shape="cat", rule="keys"), 0, 7, None))
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == here
