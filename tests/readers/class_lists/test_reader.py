import unicodedata
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from mazebook.faults import ContentError
from mazebook.readers.class_lists.pupils import Pupil
from mazebook.readers.class_lists.reader import read_class_list
from mazebook.readers.files import read_text
from tests.shortcuts import ANY_CHARACTER
from tests.support import front, invoke, project

NAMES = ["Ada Lovelace", "Zoë Müller"]


@pytest.fixture
def read_all(tmp_path):
    def read_all(content, name="class.csv", groups=(), name_column=()):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_class_list(path, groups, name_column)

    return read_all


@pytest.fixture
def read(read_all):
    return lambda *arguments, **options: list(read_all(*arguments, **options).pupils)


def names_in(found):
    return [pupil.name for pupil in found.pupils]


def workbook(*sheets):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nZoë Müller",
        "\ufeff\r\nAda\xa0Lovelace \r\n\r\n Zoë  Müller\u200b\r\n",
        unicodedata.normalize("NFD", "Ada Lovelace\nZoë Müller"),
        "Name\nAda Lovelace\nZoë Müller".encode("utf-16"),
        "1. Ada Lovelace\n2. Zoë Müller",
        "Class 4B\nAda Lovelace\nZoë Müller\nTotal: 2",
        "Hedgehogs\n\nAda,Lovelace\nZoë,Müller",
        "Ada\tLovelace\nZoë\tMüller",
        "1,Ada,Lovelace,F,4B,ada@example.org\n2,Zoë,Müller,F,4B,zoe@example.org",
        '"Lovelace, Ada"\n"Müller, Zoë"',
        "Lovelace, Ada\nMüller, Zoë",
        "Name\nLovelace, Ada\nMüller, Zoë",
        "Lovelace, Ada;4B\nMüller, Zoë;4B",
        '"Surname, Forename",Reg\n"Lovelace, Ada" ,Oak\n"Müller, Zoë",Elm',
        "Pupils\nLast Name,First Name\nLovelace,Ada\n,\nMüller,Zoë",
        "Oak School, spring term\nTeacher:;Ms Lee\n\nSURNAME;first_name\nLovelace;Ada\nMüller;Zoë",
        "First name, Last name\nAda, Lovelace\nZoë, Müller",
        "sep=;\nName;Vorname;Klasse\nLovelace;Ada;Igel\nMüller;Zoë;Igel",
        "Nom de l’élève;Prénom;Né(e) le\nLovelace;Ada;10/12/2016\nMüller;Zoë;02/01/2017",
        "Apellidos,Nombre\nLovelace,Ada\nMüller,Zoë",
        "Student,Student Name,Parent name,Year group\n17,Ada Lovelace,Anne,4\n18,Zoë Müller,Jo Müller,4",
        "First name,Full name\nAda,Ada Lovelace\nZoë,Zoë Müller",
        "Name,Class\nAda Lovelace,Oak\nName,Class\nZoë Müller,Oak",
    ],
)
def test_names_as_schools_export_them(read, text):
    assert [pupil[:2] for pupil in read(text)] == [(name, None) for name in NAMES]


@pytest.mark.parametrize(
    "names",
    [
        ["Nguyễn Thị Hương", "Σοφία", "Дарья", "Seán O’Neil", "<b>Bo</b> & {{ x }}"],
        ["Ben", "Ben", "Ben 2", "Anna List", "Ada 4B"],
        ["Pupil 1", "Pupil 2"],
        ["Martin King, Jr."],
    ],
)
def test_names_stay_as_typed(read, names):
    assert [pupil.name for pupil in read("\n".join(f'"{name}"' for name in names))] == names


@pytest.mark.parametrize("text", ["Julia,Child\nAda,Lovelace", "Ada,Lovelace\nJulia,Child"])
def test_a_surname_is_not_a_heading(read, text):
    assert {pupil.name for pupil in read(text)} == {"Julia Child", "Ada Lovelace"}


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("Level,Name\n3,Ada Lovelace\n,Zoë Müller", ["3", None]),
        ("Name;Gruppe\nAda Lovelace;Füchse\nZoë Müller;Igel", ["Füchse", "Igel"]),
        ("Name,Group,Level\nAda Lovelace,Owls,3.0\nZoë Müller,Owls,5.0", ["3", "5"]),
        ("Ada,Lovelace,3\nZoë,Müller,10", ["3", "10"]),
        ("Ada Lovelace, Easy\nZoë Müller, hard", ["Easy", "hard"]),
        ("Ada, Lovelace, easy\nZoë, Müller, hard", ["easy", "hard"]),
        ("easy,Ada,Lovelace\nhard,Zoë,Müller", ["easy", "hard"]),
        ("Ada Lovelace,RED\nZoë Müller,blue", ["RED", "blue"]),
        ("Name,Table\nAda Lovelace,red\nZoë Müller,blue", ["red", "blue"]),
    ],
)
def test_levels_and_groups(read, text, groups):
    assert [pupil[:2] for pupil in read(text, groups=["Red", "Blue"])] == list(zip(NAMES, groups))


def test_lines_are_those_of_the_file(read):
    assert [pupil.line for pupil in read('sep=,\nName,Note\nAda,"two\nlines"\n\nZoë,')] == [3, 6]


def test_a_workbook_with_a_cover_sheet(read):
    table = [
        ["Class 4B"],
        [],
        [None, "ID", "Surname", "Forename", "Date of birth", "Level"],
        [None, 17, "Lovelace", "Ada", date(2016, 12, 10), 3],
        [None, 18, "Müller", "Zoë", date(2017, 1, 2), "hard"],
    ]
    pupils = read(workbook([["Exported on Monday"]], table), "Class.XLSX")
    assert pupils == [Pupil(NAMES[0], "3", 4), Pupil(NAMES[1], "hard", 5)]


def test_a_stray_cell_in_the_far_corner_costs_nothing(read):
    book, saved = Workbook(), BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "Ada", " "
    book.save(saved)
    assert read(saved.getvalue(), "class.xlsx") == [Pupil("Ada")]


def test_a_workbook_that_unpacks_too_far_is_refused(read):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(11_000_000))
    with pytest.raises(ContentError, match="too large"):
        read(packed.getvalue(), "class.xlsx")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("class.txt", " \n\n", ":1: the class list has no names"),
        ("class.csv", "Name,Level\n", ":1: the class list has no names"),
        ("class.csv", "\nAda,Lovelace,Oak\nZoë,Müller,Elm", ":2: it is not clear which columns"),
        ("class.csv", "Ada Lovelace,Oak\nZoë Müller,Elm", ":1: it is not clear which columns"),
        ("class.csv", "Jina,Email\nAda,ada@example.org", ":1: no column is marked"),
        ("class.csv", 'Ada\n"Zoë\nBen', ":2: .* quotation mark"),
        ("class.txt", "Ada\nzoe@example.org", ":2: .* does not look like a name"),
        pytest.param("class.txt", "Ada\n" + "Wolf" * 26, ":2: .*…` has 104 .* 100; shorten", id="long name"),
        ("class.csv", b"Ada\nZo\x81", ":1: .* UTF-8"),
        ("class.csv", "Class 4B\nName,Level\n,3\n,4", ":2: the column `Name` is empty"),
        ("class.csv", "1,Ada Lovelace,,3,Bo Li\n2,Zoë Müller,,4,Al Ray", ":1: it is not clear .*name_column"),
        ("class.xls", b"\xd0\xcf\x11\xe0", ":1: .* save it as a plain .xlsx"),
        ("class.xlsx", b"PK\x03\x04 and no more", ":1: the workbook is damaged"),
        pytest.param("class.txt", "Ada\n" * 10_001, ":1: .* over the limit", id="long"),
    ],
)
def test_faults_name_the_line_and_the_cause(read, name, content, message):
    with pytest.raises(ContentError, match=name + message):
        read(content, name)


@pytest.mark.parametrize(
    "text",
    [
        "Surname,Forename,Email,Spelling\nDue date,,,4 May\nPoints,,,20\nLovelace,Ada,a@example.org,9\n"
        "Müller,Zoë,z@example.org,8\nClass average,,,8.5",
        'Student,ID,Quiz\n  Points Possible,,5\n"Lovelace, Ada",1,4\n"Müller, Zoë",2,5\n"Student, Test",3,',
        "Given name (required),Family name (required)\nAda,Lovelace\nZoë,Müller",
        "Groep 5\nVoornaam;Achternaam\nAda;Lovelace\nZoë;Müller",
        "Cognome;Nome;Classe\nLovelace;Ada;4B\nMüller;Zoë;4B",
        "Imię i nazwisko\nAda Lovelace\nZoë Müller",
        "Фамилия,Имя,Email\nLovelace,Ada,a@example.org\nMüller,Zoë,z@example.org",
        "氏名\nAda Lovelace\nZoë Müller",
        "Mrs Okafor’s Otters\nAda Lovelace\nZoë Müller",
        "Naam,Naam\nAda Lovelace,Zoë Müller",
        "Period 3\nAda Lovelace\nZoë Müller",
        "#;Name;;#;Name\n1;Ada Lovelace;;2;Zoë Müller",
        ",First name,Last name,First name,Last name\n,Ada,Lovelace,,\n,,,Zoë,Müller",
    ],
)
def test_only_pupils_get_sheets_and_nothing_is_unsure(read_all, text):
    found = read_all(text)
    assert (names_in(found), found.warnings) == (NAMES, ())


def test_lists_side_by_side_keep_their_levels(read):
    pupils = read("Name,Level,,Name,Level\nAda,1,,Cy,3\nBo,2,,Di,4\nEd,5")
    assert [pupil[:2] for pupil in pupils] == list(zip(["Ada", "Bo", "Ed", "Cy", "Di"], "12534"))


@pytest.mark.parametrize(
    "names", [["Nimi", "Ime", "Ad"], ["Ada", "Bo", "Nama"], ["Ime Kind", "Date Ren", "Mark Points"]]
)
def test_names_like_headings_are_pupils(read_all, names):
    assert names_in(read_all("\n".join(names))) == names


@pytest.mark.parametrize(
    ("text", "line", "shown", "name_column", "settled"),
    [
        ("Jina\nAda Lovelace\nZoë Müller", 1, "`Jina` gets", ["jina"], NAMES),
        ("Willow\n\nAda\nZoë", 1, "`Willow` gets", ["Willow"], ["Ada", "Zoë"]),
        ("Jina,Umri\nAda,9\nZoë,8", 1, "`Jina` gets", ["Jina"], ["Ada", "Zoë"]),
        ("Ada,Lovelace\nZoë,Müller", 1, "`Ada Lovelace` is read as one", ["A", "B"], NAMES),
        ("Ada,Bo\nZoë,Cy", 1, "two lists", ["2"], ["Bo", "Cy"]),
        ("Ada Lovelace, Bo Li\nZoë Müller, Al Ray", 1, "two lists", ["B"], ["Bo Li", "Al Ray"]),
        ("Name,,\nAda Lovelace,,\nZoë Müller,,Bo Li", 3, "column C, with `Bo Li`", ["A"], NAMES),
        ("Name,ID,Name\nAda Lovelace,1,Bo\nZoë Müller,2,Cy", 2, "column C, with `Bo`", ["A"], NAMES),
        ("Name,ID\nAda Lovelace,1\nZoë Müller,2\nSukarno,", 4, "`Sukarno`", ["Name"], [*NAMES, "Sukarno"]),
        ("Forename,Surname [1]\nAda,Lovelace\nZoë,Müller", 2, "say `Ada Lovelace`", ["A", "B"], NAMES),
        ("Forename,Surname\n,Li\n,Ray", 1, "no first names", ["Surname"], ["Li", "Ray"]),
    ],
)
def test_what_is_unsure_is_named_and_can_be_settled(read_all, text, line, shown, name_column, settled):
    (warning,) = read_all(text).warnings
    assert warning.is_warning and warning.where.line == line and shown in warning.message
    found = read_all(text, name_column=name_column)
    assert (names_in(found), found.warnings) == (settled, ())


@pytest.mark.parametrize("head", ["Achternaam,Voornaam", "Nazwisko,Imię", "Efternamn,Förnamn"])
def test_a_further_header_puts_the_first_name_first(read_all, head):
    found = read_all(f"{head}\nLovelace,Ada\nMüller,Zoë")
    assert (names_in(found), found.warnings) == (NAMES, ())


def test_a_wrong_name_column_is_told_the_columns(read_all):
    with pytest.raises(ContentError, match=r":1: .*`Pupl`.* A \(`ID`\), B \(`Pupil`\)"):
        read_all("ID,Pupil\n1,Ada", name_column=["Pupl"])


def test_hidden_rows_and_titles_are_left_out_and_named(read_all):
    book, saved = Workbook(), BytesIO()
    for name in "Class 4B", "Name", NAMES[0], "Bo Li", NAMES[1]:
        book.active.append([name])
    book.active.row_dimensions[4].hidden = True
    book.save(saved)
    found = read_all(saved.getvalue(), "class.xlsx")
    assert names_in(found) == NAMES
    assert found.notes == (
        "class.xlsx: left out as no pupil: row 1 `Class 4B`.",
        "class.xlsx: left out as hidden: row 4 `Bo Li`.",
    )


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(
    st.lists(st.sampled_from(["Zoë", "ÉÉÉ", "½ Bo", "— «»", "coding: latin1", "O’Neil"]), min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_text_that_looks_odd_keeps_its_encoding(tmp_path_factory, lines, encoding):
    path = tmp_path_factory.getbasetemp() / "odd.txt"
    path.write_bytes("\r\n".join(lines).encode(encoding))
    assert read_text(path) == "\n".join(lines)


def test_the_summary_shows_how_the_list_was_read_in_a_cached_build_too(tmp_path, monkeypatch):
    roster = "Nr;Wer\r\n1;Ada Lovelace\r\n2;Jürgen Weiß\r\n3;Bo Li".encode("cp1252")
    project(
        tmp_path,
        {"a.md": front("size: 5\npupils: class.csv\nname_column: Wer\nlanguage: de"), "class.csv": roster},
    )
    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        result = invoke("build", "--strict", "-j", 1)
        said = " ".join(result.output.split())
        assert result.exit_code == 0 and "3 pupils, from Ada Lovelace to Bo Li" in said
        assert "cp1252, for `language: de`: Jürgen Weiß. If these look wrong, save" in said


PIECES = [*',;\t\n\n\n"# :', "Name", "Vorname", "Level", "ID", "Ada", "Zoë", "easy", "3", "sep=", "Class 4B"]
SOUND = workbook([["Name", "Level"], ["Ada", 3]])


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join).map(str.encode)
    | st.text(ANY_CHARACTER).map(str.encode)
    | st.binary()
    | st.integers(0, len(SOUND)).map(lambda at: SOUND[:at] + b"?" + SOUND[at + 1 :])
)
def test_any_input_gives_pupils_or_a_located_message(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(data)
    try:
        pupils = read_class_list(path).pupils
    except ContentError as error:
        (fault,) = error.faults
        assert fault.where.file == path and fault.where.line >= 1 and "; " in fault.message
    else:
        assert pupils and all(pupil.name.strip() and pupil.line >= 1 for pupil in pupils)


def test_a_second_list_under_another_heading_is_named(read_all):
    found = read_all("No,Name,,No,Pupil name\n1,Tom Lee,,1,Ana Ruiz\n2,Ben Ho,,2,Eva Ng\n")
    assert "column E, with `Ana Ruiz`, is not read" in found.warnings[0].message


def test_footers_and_statistics_are_left_out_or_named(read_all):
    rows = "Tom Lee,2\nPage 1 of 2,\nBen Ho,3\nAna Ruiz,4\nStd Dev,1\nHighest score,4\nPass rate,3\n"
    found = read_all("Name,Mark\n" + rows)
    assert names_in(found) == ["Tom Lee", "Ben Ho", "Ana Ruiz", "Pass rate"]
    assert ["`Pass rate` gets a sheet" in warning.message for warning in found.warnings] == [True]


@pytest.mark.parametrize("name", ["Bo Li (Absent)", "Bo Li - ABSENT", "Bo (left) Li", "Bo Li [Krank]"])
def test_a_pupil_who_is_marked_as_away_is_named_but_a_nickname_is_not(read_all, name):
    found = read_all(f"Name\nRobert (Bob) Ray\n{name}\nAnn Smith-Away\nSam (B)")
    assert [(warning.where.line, name in warning.message) for warning in found.warnings] == [(3, True)]
