"""Only pupils get sheets, under their own names, and their groups are neither printed nor lost."""

import pytest

from mazebook.readers.class_lists.reader import read_class_list

NAMES = ["Ivy Tan", "Omar Diaz", "Lena Roth", "Kofi Addo"]
FIRST_NAMES = [name.split()[0] for name in NAMES]


@pytest.fixture
def read(tmp_path):
    def read(*lines, groups=()):
        file = tmp_path / "class.csv"
        file.write_text("\n".join(lines), "utf-8")
        return read_class_list(file, groups)

    return read


def sure(found):
    assert found.warnings == ()
    return [(pupil.name, pupil.group) for pupil in found.pupils]


@pytest.mark.parametrize(
    ("head", "form", "other"),
    [
        ("Name,Role", "{} {},Student", "Jo Park,Teacher"),
        ("Name,Role", "{} {},", "Jo Park,Teaching Assistant"),
        ("Name,Enrolled as", "{} {},StudentEnrollment", "Jo Park,TaEnrollment"),
        ("Name,Roles", "{} {},Student", 'Jo Park,"Manager, Non-editing teacher"'),
        ("Vorname;Name;Rolle", "{};{};Schüler", "Jo;Park;Lehrkraft"),
        ("Name,Status", "{} {},Active", "Jo Park,Withdrawn"),
        ("", "{} {},student", "Jo Park,teacher"),
        ("Name", "{} {}", "Mrs Park"),
        ("Name", "{} {}", "Jo Park (teacher)"),
        ("First name,Last name,Born", "{},{},2018", "Required: text,Required: text,DD/MM/YYYY"),
        ("First name,Last name", "{},{}", "e.g. Jo,e.g. Park"),
        ("First name,Last name", "{},{}", "given_name,family_name"),
        ("Name", "{} {}", "Enter one pupil in each row"),
        ("", "{} {}", "Badgers"),
    ],
)
def test_staff_instructions_and_titles_get_no_sheet_and_are_named(read, head, form, other):
    found = read(head, other, *(form.format(*name.split()) for name in NAMES))
    assert sure(found) == [(name, None) for name in NAMES]
    assert "left out as no pupil: row 2 " in found.notes[0]


def test_pupils_who_only_sound_like_staff_keep_their_sheets(read):
    assert len(read("Name,Contact", "Ivy Tan,Parent", "Linh Ta,Guardian", "Drew Herr,").pupils) == 3
    assert len(read("Name", "Miss Tan", "Mr Diaz", "Lena Roth").pupils) == 3
    assert len(read("Name", "E.G. Tan", "Bo Li").pupils) == 2
    assert len(read("Owls", "Foxes", "Herons").pupils) == 3


@pytest.mark.parametrize(
    ("head", "form"),
    [
        ("番号,氏名,フリガナ", "1,{0} {1},{2} {3}"),
        ("氏名（ふりがな）,氏名", "{2} {3},{0} {1}"),
        ("姓,名,せい,めい", "{0},{1},{2},{3}"),
        ("姓,名", "{0},{1}"),
        ("", "{0} {1},{2}{3}"),
    ],
)
def test_japanese_names_keep_their_order_and_lose_their_readings(read, head, form):
    rows = [form.format("山田", "太郎", "やまだ", "たろう"), form.format("林", "さくら", "はやし", "さくら")]
    assert sure(read(head, *rows)) == [("山田 太郎", None), ("林 さくら", None)]


@pytest.mark.parametrize("form", ["{}, {}", "{},{}", '"{}, {}"', "{} - {}", "{} ({})", "{}: {}", "{}\t{}"])
@pytest.mark.parametrize("groups", [["Red", "Blue", "Green", "Gold"], ["Mars", "Venus", "Mars", "Venus"]])
@pytest.mark.parametrize("names", [NAMES, FIRST_NAMES])
def test_what_recurs_after_the_names_is_groups(read, form, groups, names):
    assert sure(read(*map(form.format, names, groups))) == list(zip(names, groups))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Name", "Ivy Tan, hard", "Bo Li, easy"], [("Ivy Tan", "hard"), ("Bo Li", "easy")]),
        (["Ivy Tan", "Bo Li", "Al Ray, Red"], [("Ivy Tan", None), ("Bo Li", None), ("Al Ray", "Red")]),
        (["Red,Ivy Tan", "Blue,Bo Li"], [("Ivy Tan", "Red"), ("Bo Li", "Blue")]),
        (["Ivy Tan, F", "Bo Li, M"], [("Ivy Tan", None), ("Bo Li", None)]),
        (
            ["Green, Ivy", "Green, Bo", "Tan, Ivy"],
            [("Ivy Green", None), ("Bo Green", None), ("Ivy Tan", None)],
        ),
        (["Name", "Gil Paz, Ana", "Sol Rey, Luz"], [("Ana Gil Paz", None), ("Luz Sol Rey", None)]),
        (["Ivy Tan, Red", "Bo Li, Red", "Ray, Al"], [("Ivy Tan", "Red"), ("Bo Li", "Red"), ("Al Ray", None)]),
        (["Tan, J", "Li, J", "Ho, S", "Ng, S"], [(name, None) for name in ("J Tan", "J Li", "S Ho", "S Ng")]),
        (["Ivy, 9", "Bo, 9", "Al, 11"], [("Ivy", None), ("Bo", None), ("Al", None)]),
        (["Bo (A)", "Bo (B)", "Ivy"], [("Bo (A)", None), ("Bo (B)", None), ("Ivy", None)]),
    ],
)
def test_a_comma_parts_a_group_or_a_surname(read, lines, expected):
    assert sure(read(*lines)) == expected


@pytest.mark.parametrize("head", ["", "Name, Group"])
@pytest.mark.parametrize("comma", [",", ", "])
@pytest.mark.parametrize("groups", [(), ("Red", "Blue")])
def test_one_surname_first_spoils_no_other_line(read, head, comma, groups):
    rows = [("Ivy Tan", "Red"), ("Ray", "Al", "Blue"), ("Bo Li", "Red")]
    found = read(head, *map(comma.join, rows), groups=groups)
    assert sure(found) == [("Ivy Tan", "Red"), ("Al Ray", "Blue"), ("Bo Li", "Red")]


def test_groups_need_not_recur_under_their_heading(read):
    found = read("Name,Attainment", "Ivy,WTS", "Bo,", "Al,GDS")
    assert sure(found) == [("Ivy", "WTS"), ("Bo", None), ("Al", "GDS")]


def test_too_few_lines_to_tell_a_group_from_a_first_name_are_warned_of(read):
    (warning,) = read("Ivy Tan, Mars", "Bo Li, Venus").warnings
    assert "`Name, Group`" in warning.message


@pytest.mark.parametrize(
    ("heading", "cells", "groups", "expected"),
    [
        ("Ability", "HA LA HA MA", (), ["HA", "LA", "HA", "MA"]),
        ("Reading group", "easy hard medium expert", (), ["easy", "hard", "medium", "expert"]),
        ("Table", "1 2 1 2", (), ["Table 1", "Table 2", "Table 1", "Table 2"]),
        ("Table", "1 2 1 3", ("1", "2"), ["1", "2", "1", "3"]),
        ("Table", "1 2 1 2", ("table 1", "Table 2"), ["Table 1", "Table 2", "Table 1", "Table 2"]),
        ("Team", "Red Rde Red Blue", ("Red", "Blue"), ["Red", "Rde", "Red", "Blue"]),
    ],
)
def test_a_column_such_as_table_holds_groups_whose_numbers_are_no_levels(
    read, heading, cells, groups, expected
):
    found = read(f"Name,{heading}", *map("{},{}".format, NAMES, cells.split()), groups=groups)
    assert sure(found) == list(zip(NAMES, expected))


@pytest.mark.parametrize(
    ("head", "group"), [("Imię;Nazwisko;Poziom", "5"), ("Voornaam;Achternaam;Groep", None)]
)
def test_a_level_is_obeyed_in_any_language_and_a_school_year_is_none(read, head, group):
    assert sure(read(head, "Ivy;Green;5", "Bo;Gold;5")) == [("Ivy Green", group), ("Bo Gold", group)]


def test_a_column_that_is_left_out_is_named(read):
    found = read("Name,Year group,Lunch", *(f"{name},4,hot" for name in NAMES))
    assert sure(found) == [(name, None) for name in NAMES]
    assert "left out the columns B `Year group`, C `Lunch`. If one holds groups" in found.notes[0]


def test_names_under_the_titles_of_their_groups(read):
    found = read("Mars:", "Ivy", "Omar", "", "Group 2", "Lena", groups=["Mars", "Group 2"])
    assert sure(found) == [("Ivy", "Mars"), ("Omar", "Mars"), ("Lena", "Group 2")]


@pytest.mark.parametrize(
    ("lines", "names"), [(["Willow"], NAMES), (["Willow", ""], FIRST_NAMES), (["Willow class"], FIRST_NAMES)]
)
def test_a_first_line_unlike_the_others_gets_no_sheet_unless_a_heading_is_above_it(read, lines, names):
    found = read(*lines, *names)
    assert [pupil.name for pupil in found.pupils] == names
    assert f"`{lines[0]}` gets no sheet" in found.warnings[0].message
    assert read("Name", *lines, *names).pupils[0].name == lines[0]


def test_a_note_in_brackets_casts_no_doubt_on_a_pupil(read):
    assert len(sure(read(*NAMES, "Di Fox (nut allergy)"))) == 5
    (warning,) = read(*NAMES, "Highest mark (so far)").warnings
    assert "may be no pupil" in str(warning)
