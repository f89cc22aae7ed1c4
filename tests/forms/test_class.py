"""The class and its groups as a teacher changes them. The judge is what each pupil's maze then asks for."""

import pytest
import yaml

from mazebook.compose.document_slots import plan_slots
from mazebook.faults import Faults
from mazebook.forms.errors import FormError
from mazebook.forms.field_values import field_values
from mazebook.forms.scopes import FormScope
from mazebook.forms.tables import with_list_files
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from tests.forms.choosing import after
from tests.support import composed, faults_of, front, project

SUMS = {"kind": "handout", "generator": "3", "age": "11", "sums": "multiply"}
ROWS = [["Ana", "1"], ["Ben", "2"], ["Cy", "3"]]
QUESTIONS = [[f"Square of {n}?", str(n * n)] for n in range(1, 21)]


@pytest.fixture
def work(tmp_path):
    def requests_by_pupil(keys):
        folder = project(tmp_path, {"a.md": front(yaml.safe_dump(keys))})
        content = read_content(Project.around(folder), faults := Faults())
        slots = plan_slots(content.documents[0], content, faults).puzzles
        assert list(faults) == []
        return {slot.position.seat.name: slot.request.settled() for slot in slots}

    return requests_by_pupil


@pytest.fixture
def sheet():
    return after(SUMS, key="pupils", rows=ROWS)


def test_pasted_groups_follow_the_sheet_even_if_they_are_numbers(sheet, work):
    assert work(sheet) == work(SUMS | {"pupils": ["Ana", "Ben", "Cy"]})
    assert {request.age for request in work(after(sheet, key="age", value="7")).values()} == {7}


def test_a_group_gets_its_own_tables_and_keeps_them_through_every_other_edit(sheet, work):
    plain = work(sheet)
    sheet = after(sheet, class_group="1", key="tables", value=["2", "5"])
    own = work(sheet)
    assert (own["Ana"].recipe.tables, own["Ben"]) == ((2, 5), plain["Ben"])

    sheet = after(sheet, key="pupils", rows=[*ROWS, ["Sam Newman, 1", ""]])
    sheet = after(sheet, class_group="1", new_name="Red")
    sheet = after(
        after(sheet, key="pupils", rows=[]), key="pupils", rows=[["Ana", "red"], ["Sam Newman", "Red"]]
    )
    assert (work(sheet)["Ana"], work(sheet)["Sam Newman"].recipe.tables) == (own["Ana"], (2, 5))

    spelling = after(sheet, puzzle="spell")
    assert {request.recipe.spell for request in work(spelling).values()} == {"WELL DONE"}
    assert after(spelling, puzzle="sums") == sheet


def test_a_group_keeps_its_tables_when_the_rest_only_add_small_numbers(sheet, work):
    sheet = after(sheet, class_group="1", key="tables", value="12")
    got = work(after(after(sheet, key="sums", value="add"), key="up_to", value="20"))
    assert (got["Ana"].recipe.sums, got["Ana"].recipe.tables) == (("multiply",), (12,))
    assert (got["Ben"].recipe.sums, got["Ben"].recipe.up_to) == (("add",), 20)


@pytest.mark.parametrize(
    ("puzzle", "choice", "field", "expected"),
    [
        ("spell", {"key": "spell", "value": "CAT"}, "spell", "CAT"),
        ("count", {"key": "count_by", "value": "5"}, "count_by", 5),
        ("questions", {"key": "questions", "rows": QUESTIONS[:8]}, "questions", None),
    ],
)
def test_a_group_can_have_its_own_word_count_or_questions(sheet, work, puzzle, choice, field, expected):
    got = work(after(after(sheet, puzzle=puzzle), class_group="2", **choice))
    ana, ben = (getattr(got[name].recipe, field) for name in ("Ana", "Ben"))
    assert ana != ben and (ben == expected or [[one.ask, one.answer] for one in ben] == QUESTIONS[:8])


def test_levels_that_a_file_gives_by_name_survive_an_edit(work):
    sheet = SUMS | {"pupils": [{"Ana": "easy"}, {"Ben": "7"}]}
    edited = after(sheet, key="pupils", rows=[["Ana", "easy"], ["Ben", "7"], ["Cy", "Owls"]])
    assert work(sheet).items() < work(edited).items()


def test_change_there_too_makes_the_groups_follow_again(sheet, work):
    own = after(sheet, class_group="1", key="difficulty", value="2")
    assert field_values(FormScope(role="document", keys=own))["overruled"]["age"] == "One group has its own."
    assert after(own, key="age", everywhere=True) == sheet


def test_a_group_that_a_new_list_calls_otherwise_keeps_its_work(sheet, work):
    sheet = after(sheet, class_group="1", key="tables", value="2")
    renamed = after(sheet, key="pupils", rows=[["Al", "Red"], ["Di", "Red"], ["Ana", "Red"], *ROWS[1:]])
    assert (set(renamed["groups"]), work(renamed)["Ana"]) == ({"Red", "2", "3"}, work(sheet)["Ana"])
    split = after(renamed, key="pupils", rows=[["Al", "Red"], ["Ana", "Pink"], ["Ben", "2"]])
    assert work(split).items() < work(renamed).items()


def test_a_fault_of_one_group_is_at_that_groups_field(sheet):
    sheet = after(
        after(sheet, class_group="2", key="tables", value="9"), class_group="2", key="up_to", value="5"
    )
    groups = field_values(FormScope(role="document", keys=sheet))["classGroups"]
    assert [group["problem"] and group["problem"]["key"] for group in groups] == [None, "up_to", None]


def test_groups_merge_unless_work_would_be_lost_and_pupils_outlast_their_group(sheet):
    own = after(sheet, class_group="1", key="age", value="6")
    merged = after(own, class_group="1", new_name="2")
    assert (merged["groups"], merged["pupils"][0]) == ({"2": {"age": "6"}, "3": {}}, {"Ana": "2"})
    with pytest.raises(FormError, match="called 2 already"):
        after(after(own, class_group="2", key="age", value="9"), class_group="1", new_name="2")
    assert after(sheet, class_group="1", new_name="")["pupils"] == ["Ana", {"Ben": "2"}, {"Cy": "3"}]


def test_a_list_in_a_file_stays_there_until_a_pupil_changes(tmp_path):
    folder = project(tmp_path, {"class.csv": "Name,Group\nAna,Red\nBen,Blue\n"})
    sheet = SUMS | {"pupils": "class.csv", "name_column": "A"}
    files = with_list_files(
        FormScope(role="document", keys=sheet), Project.around(folder), folder / "a.md"
    ).files
    kept = after(sheet, files=files, class_group="Red", key="age", value="6")
    assert (kept["pupils"], kept["groups"]) == ("class.csv", {"Red": {"age": "6"}, "Blue": {}})
    copied = after(kept, files=files, class_group="Red", new_name="Owls")
    assert (copied["pupils"], "name_column" in copied) == ([{"Ana": "Owls"}, {"Ben": "Blue"}], False)


def test_levels_are_labelled_with_the_ages_of_the_kind_of_puzzle(work):
    assert field_values(FormScope(role="document", keys={}))["levels"]["4"] == "4 · age 8–11"
    assert field_values(FormScope(role="document", keys=SUMS))["levels"]["7"] == "7 · age 11"
    by_level = SUMS | {"age": None, "difficulty": 7, "pupils": ["A", "B"]}
    assert work(by_level)["A"].recipe.tables == work(SUMS | {"pupils": ["A", "B"]})["A"].recipe.tables


def test_a_half_typed_question_is_kept_and_shown_with_its_problem():
    sheet = after(after(SUMS, puzzle="questions"), key="questions", rows=[*QUESTIONS[:8], ["Why?", "", "No"]])
    read = field_values(FormScope(role="document", keys=sheet))
    table = read["tables"]["questions"]
    assert (read["puzzles"], table["rows"][-1]) == (["questions"], ["Why?", "", "No"])
    assert [bool(problem) for problem in table["problems"]] == [False] * 8 + [True]
    assert after(after(sheet, puzzle="sums"), puzzle="questions") == sheet


@pytest.mark.parametrize("age", ["5", "8", "14"])
def test_it_says_how_many_questions_a_sheet_has_room_for(tmp_path, age):
    sheet = after({"kind": "handout", "generator": "3", "age": age}, key="questions", rows=QUESTIONS)
    (puzzle,) = composed(tmp_path, {"a.md": front(yaml.safe_dump(sheet))})[0]["a"].puzzles
    asked = len(puzzle.maze.questions)
    note = field_values(FormScope(role="document", keys=sheet))["tables"]["questions"]["note"]
    assert f"room for {asked} of these 20" in note if asked < 20 else note == ""
    assert note.endswith("Age 8 has room for 19.") or asked == 19


@pytest.mark.parametrize("groups", ["{Owls: {tabels: 2}, Bats: 2}", "{Owsl: 2, Bats: 2}"])
def test_a_slip_under_groups_is_blamed_on_that_line_alone(tmp_path, groups):
    keys = f"pupils:\n  - Ana: Owls\n  - Ben: Bats\ngroups: {groups}"
    assert [line.split(":")[1] for line in faults_of(tmp_path, {"a.md": front(keys)})] == ["5"]
