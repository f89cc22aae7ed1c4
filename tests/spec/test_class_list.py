import unicodedata
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from mazebook.spec.class_list import Pupil, read_class_list
from mazebook.spec.faults import ContentError

NAMES = ["Ada Lovelace", "Zoë Müller"]


@pytest.fixture
def read(tmp_path):
    def read(content, name="class.csv", groups=()):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_class_list(path, groups)

    return read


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
        ("class.csv", "Ada Lovelace,Owls\nZoë Müller,Foxes", ":1: it is not clear which columns"),
        ("class.csv", "Nome,Email\nAda,ada@example.org", ":1: no column is marked"),
        ("class.csv", 'Ada\n"Zoë\nBen', ":2: .* quotation mark"),
        ("class.txt", "Ada\nzoe@example.org", ":2: .* does not look like a name"),
        ("class.csv", "Ada\nZoë".encode("cp1252"), ":2: .* UTF-8"),
        ("class.xls", b"\xd0\xcf\x11\xe0", ":1: .* save it as a plain .xlsx"),
        ("class.xlsx", b"PK\x03\x04 and no more", ":1: the workbook is damaged"),
        pytest.param("class.txt", "Ada\n" * 10_001, ":1: .* over the limit", id="long"),
    ],
)
def test_faults_name_the_line_and_the_cause(read, name, content, message):
    with pytest.raises(ContentError, match=name + message):
        read(content, name)


PIECES = [*',;\t\n\n\n"# :', "Name", "Vorname", "Level", "ID", "Ada", "Zoë", "easy", "3", "sep=", "Class 4B"]
SOUND = workbook([["Name", "Level"], ["Ada", 3]])


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join).map(str.encode)
    | st.text().map(str.encode)
    | st.binary()
    | st.integers(0, len(SOUND)).map(lambda at: SOUND[:at] + b"?" + SOUND[at + 1 :])
)
def test_any_input_gives_pupils_or_a_located_message(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(data)
    try:
        pupils = read_class_list(path)
    except ContentError as error:
        ((where, message, _),) = error.faults
        assert where.file == path and where.line >= 1 and "; " in message
    else:
        assert pupils and all(pupil.name.strip() and pupil.line >= 1 for pupil in pupils)
