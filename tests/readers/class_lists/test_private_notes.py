"""What a teacher notes beside a name reaches no sheet, unless it is there to tell namesakes apart."""

import pytest

from mazebook.readers.class_lists.private_notes import note_summary, printed_names
from mazebook.readers.class_lists.reader import read_class_list
from tests.support import composed, front


@pytest.mark.parametrize(
    "line",
    [
        "Al Ray (asthma)",
        "Al Ray(nuts, eggs)",
        "Al [SEN] Ray",
        "Al Ray - EAL",
        "Al Ray – shy, sits at the front",
        "Al Ray: hearing aid",
        "Al Ray*",
        "Al Ray* Asthma",
        "Al* Ray",
        "Al** Ray - shy",
        "*Al Ray",
        "Ray, Al*",
        "Al Ray, EAL",
        "Al Ray, needs glasses",
        "Ray, Al - EAL",
        "Ray, Al (EAL)",
    ],
)
def test_a_note_is_not_printed(tmp_path, line):
    (file := tmp_path / "class.txt").write_text(f"Ivy Tan-Li\nBo Ho\n{line}\nJo O'Dea", "utf-8")
    printed = printed_names(pupil.name for pupil in read_class_list(file).pupils)
    assert list(printed.values()) == ["Ivy Tan-Li", "Bo Ho", "Al Ray", "Jo O'Dea"]


@pytest.mark.parametrize(
    "names",
    [["Bo (T)", "Bo - S."], ["Bo", "Bo (K)"], ['Robert "Bob" Ray'], ["4B - Al Ray", "Red: Bo Li"]],
)
def test_what_is_part_of_a_name_is_printed(names):
    assert list(printed_names(names).values()) == names


def test_a_star_in_the_column_of_first_names_takes_no_surname_with_it(tmp_path):
    rows = "First name,Last name\nTom*,Yarrow\nEva*,van Dijk\nLuc*,MARTIN\nBo* EAL,\nJo* needs glasses,"
    (file := tmp_path / "class.csv").write_text(rows, "utf-8")
    printed = printed_names(pupil.name for pupil in read_class_list(file).pupils)
    assert list(printed.values()) == ["Tom Yarrow", "Eva van Dijk", "Luc MARTIN", "Bo", "Jo"]


def test_a_word_is_not_printed_even_to_tell_namesakes_apart():
    assert list(printed_names(["Bo (asthma)", "Bo (tall)"]).values()) == ["Bo", "Bo"]


def test_the_summary_names_notes_of_both_kinds():
    dropped, kept = note_summary(printed_names(["Bo (EAL)", "Bo (K)", "Al"]))
    assert "without the note: `Bo (EAL)`." in dropped
    assert "apart: `Bo (K)`." in kept


def test_a_note_still_seeds_the_maze_and_namesakes_are_warned_of(tmp_path):
    sheet = front("generator: 2\nseed: 1\ndifficulty: 1\npupils: [Bo, Bo (asthma)]")
    documents, (warning,) = composed(tmp_path, {"sheet.md": sheet})
    puzzles = documents["sheet"].puzzles
    assert [puzzle.pupil for puzzle in puzzles] == ["Bo", "Bo"]
    assert puzzles[1].code == "GQZVMB"  # As stored sheets have it.
    assert "both say Bo" in warning
