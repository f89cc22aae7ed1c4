"""Groups of a class with keys of their own."""

import re
from collections import Counter

import pytest

import mazebook
from tests.support import REPOSITORY, built, composed, faults_of, front, invoke, page_texts, project

KEYS = """tables: 7
difficulty: 2
groups:
  Owls: {tables: [2, 5]}
  Foxes: {sums: add, up to: 20, level: 3}
  Otters: 1
pupils: """


def sheets(root, pupils):
    documents, warnings = composed(root, {"sums.md": front(KEYS + pupils)})
    assert warnings == []
    return documents["sums"].puzzles


def asks(puzzle):
    return [box.ask.split() for box in puzzle.maze.questions]


def test_each_group_gets_its_own_sums_and_each_pupil_a_sheet(tmp_path):
    puzzles = ana, ben, cy, di, ed = sheets(tmp_path, "[Ana: Owls, Ben: owls, Cy: Foxes, Di: Otters, Ed]")
    assert len({puzzle.code for puzzle in puzzles}) == 5
    assert all(sign == "×" and {a, b} & {"2", "5"} for a, sign, b in asks(ana) + asks(ben))
    assert all(sign == "+" and int(a) + int(b) <= 20 for a, sign, b in asks(cy))
    assert all("7" in ask for ask in asks(di) + asks(ed))
    assert len(asks(di)) < len(asks(ed)) < len(asks(cy))
    assert [mazebook.generate(**puzzle.recipe).code for puzzle in puzzles] == [p.code for p in puzzles]


def test_a_new_pupil_changes_no_sheet_even_of_a_namesake(tmp_path):
    before = sheets(tmp_path, "[Ana: Owls, Ed]")
    after = sheets(tmp_path, "[Ana, Flo: Owls, Ed, Ana: Owls]")
    assert {puzzle.code for puzzle in before} == {puzzle.code for puzzle in after[2:]}


def test_a_groups_key_goes_to_the_mazes_that_can_use_it(tmp_path):
    keys = "groups: {Owls: {tables: 3, up_to: 30}}\npupils: [Ana: Owls, Ben: Owls]\ndifficulty: 1\n"
    keys += "mazes: [{sums: add}, {sums: divide}, {count_by: 3}, {spell: OWL}]"
    puzzles = composed(tmp_path, {"sums.md": front(keys)})[0]["sums"].puzzles[:4]
    found = [(puzzle.recipe.get("tables"), puzzle.recipe.get("up_to")) for puzzle in puzzles]
    assert found == [(None, 30), ([3], 30), (None, 30), (None, None)]


@pytest.mark.parametrize(
    ("group", "words"),
    [
        ("{tabels: 2}", "did you mean `tables`?"),
        ("{tables: 2, 5}", "in brackets"),
        ("{tables: 200}", "from 1 to 100"),
        ("{up_to: 9}", "raise `up_to` to 21"),
    ],
)
def test_a_groups_fault_points_at_the_groups(tmp_path, group, words):
    keys = f"tables: 7\npupils: [Ana: Owls, Ben]\ngroups: {{Owls: {group}}}"
    [fault] = [line for line in faults_of(tmp_path, {"sums.md": front(keys)}) if "warning" not in line]
    assert fault.startswith("sums.md:4: ")
    assert words in fault


def test_a_lost_sheet_comes_again_with_its_sums(tmp_path):
    puzzle = sheets(tmp_path, "[Ana: Owls, Cy: Foxes]")[1]
    invoke("reprint", "Cy", project(tmp_path, {}), "-o", tmp_path / "cy.pdf")
    [text] = page_texts(tmp_path / "cy.pdf")
    assert puzzle.code in text
    assert Counter(re.findall(r"\d+|\+", text)) >= Counter(word for ask in asks(puzzle) for word in ask)


def test_german_signs_are_printed_on_the_same_maze(tmp_path):
    keys = "kind: handout\nsums: [multiply, divide]\ndifficulty: 1\nseed: 1\nlanguage: "
    found = built(tmp_path, {f"{code}.md": front(keys + code) for code in ("de", "en")}, only="pdf")
    assert found["de"]["mazes"][0]["code"] == found["en"]["mazes"][0]["code"]
    german, english = (page_texts(tmp_path / f"output/pdf/{code}.pdf")[0] for code in ("de", "en"))
    assert [english.count(sign) for sign in "×÷"] == [4, 4]
    assert [german.count(sign) for sign in "×÷:"] == [0, 0, 4]
    assert german.count("·") >= 4


def test_the_guides_table_of_ages_is_true():
    guide = (REPOSITORY / "docs/teachers.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \| (\d+) \| ([\d,]+) \| (.*) \|$", guide, re.MULTILINE)
    assert len(rows) == 7
    for age, level, most, tables in rows:
        for keys in ({"age": age}, {"difficulty": level}):
            stated = mazebook.generate(sums="mixed", up_to=most, tables=tables, **keys)
            assert mazebook.generate(sums="mixed", **keys).code == stated.code
