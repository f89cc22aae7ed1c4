"""A build names the mazes that it has replaced, and no others."""

import re

import pytest

import mazebook
from tests.support import composed, front, manifest, project


def build(root, files):
    """Return the lines about replacements, and the codes by number."""
    summary = mazebook.build(project(root, files), only="pdf").summary
    codes = {maze["number"]: maze["code"] for maze in manifest(root)["documents"][0]["mazes"]}
    return [line for line in summary if re.search("replaced|renamed", line)], codes


def test_a_higher_count_names_each_maze_that_it_replaces(tmp_path):
    _, old = build(tmp_path, {"a.md": front("generator: 1\nsize: 4..8\ncount: 3")})
    lines, new = build(tmp_path, {"a.md": front("generator: 1\nsize: 4..8\ncount: 4")})
    lost = [(str(number), code) for number, code in old.items() if code not in new.values()]
    assert len(lost) == 2
    assert re.findall(r"maze (\d+) \((\w+)\) is replaced", "".join(lines)) == lost


def test_a_renamed_file_is_told_the_seed_that_brings_its_mazes_back(tmp_path):
    _, old = build(tmp_path, {"owls.md": front("difficulty: 2\ncount: 2")})
    (tmp_path / "content/owls.md").rename(tmp_path / "content/bats.md")
    lines, _ = build(tmp_path, {})
    assert lines[0] == "bats: replaced 2 mazes of the 2 in the last build"
    seed = re.search("`(seed: .*?)`", lines[1])[1]
    assert build(tmp_path, {"bats.md": front(f"difficulty: 2\ncount: 2\n{seed}")})[1] == old


@pytest.mark.parametrize(
    ("pupils", "is_replaced"),
    [("Eve, Jo", True), ("Jo, Eve", False), ("Eve, Jo, Jo", False), ("Jo, Al", False)],
)
def test_a_pupil_who_gets_a_namesakes_maze_is_named(tmp_path, pupils, is_replaced):
    _, old = build(tmp_path, {"a.md": front("size: 5\nanswers: none\npupils: Jo, Eve, Jo")})
    lines, _ = build(tmp_path, {"a.md": front(f"size: 5\nanswers: none\npupils: {pupils}")})
    assert lines[1:] == [f"  maze 3 for Jo ({old[3]}) is replaced by maze 2 ({old[1]})"] * is_replaced


def test_namesakes_get_a_warning_at_the_line_of_the_second(tmp_path):
    files = {
        "a.md": front("size: 6\npupils: c.txt"),
        "c.txt": "Jo\nEve\nJo\n",
        "b.md": front("pupils: 3\nsize: 6"),
    }
    (warning,) = composed(tmp_path, files)[1]
    assert "c.txt:3: warning: two pupils are called Jo" in warning
