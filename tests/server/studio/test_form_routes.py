"""What the server tells the forms: keys, pictures, and how lists are read."""

from base64 import b64encode
from io import BytesIO

import pytest
from openpyxl import Workbook
from PIL import Image

from mazebook.draw.painters.png import paint_png
from mazebook.faults import Faults
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from tests.server.studio.conftest import running_studio

FILE = "content/sheet.md"


@pytest.fixture(scope="module")
def client(server, tmp_path_factory):
    with running_studio(server, tmp_path_factory.mktemp("forms"), makes_pages=False) as running:
        yield running


def read_list(client, key, **source):
    return client.post("api/read-list", {"role": "document", "key": key, **source}).json


def use_rows(client, key, rows):
    (client.root / FILE).write_text("---\nkind: handout\n---\n")
    choice = {"role": "document", "path": FILE, "key": key, "rows": rows}
    return client.edit(FILE, *client.post("api/keys/resolve", choice).json["changes"])


def built(client, name):
    faults = Faults()
    document = read_content(Project.around(client.root / "content" / name), faults).documents[0]
    assert list(faults) == []
    return document


@pytest.mark.parametrize("key", ["grid", "theme", "scene", "wall_style", "puzzle"])
def test_each_choice_has_a_picture_of_its_own(client, key):
    keys = client.get("api/keys").json
    fields = {field["name"]: field["choices"] for field in keys["forms"]["document"]}
    values = [one["value"] for one in fields.get(key, keys["puzzles"]) if one["value"] != "none"]
    answers = [client.get(f"api/choices/{key}", value=value) for value in values]
    assert {answer.status for answer in answers} == {200}
    assert len({answer.body for answer in answers}) == len(values) > 2
    darkest, lightest = Image.open(BytesIO(paint_png(answers[0].text, 0.2))).convert("L").getextrema()
    assert lightest - darkest > 100


@pytest.mark.parametrize(
    ("key", "value"),
    [("shape", "cat.png"), ("grid", "x"), ("theme", "x"), ("scene", "x"), ("age", ""), ("x", "1")],
)
def test_what_is_no_choice_has_no_picture(client, key, value):
    assert client.get(f"api/choices/{key}", value=value).status == 404


@pytest.mark.parametrize(
    ("words", "first", "also"),
    [("Whales", "🐋", "🐳"), ("cat", "cat", "🐈"), ("dino", "dinosaur", "🦕"), ("🏰", "🏰", "🏰")],
)
def test_pictures_are_found_by_name(client, words, first, also):
    found = [one["value"] for one in client.get("api/pictures", q=words, **{"for": "shapes"}).json]
    assert found[0] == first
    assert also in found
    assert client.get("api/choices/shape", value=also).status == 200


def test_a_workbook_is_stored_as_names_and_groups_only(client):
    book = Workbook()
    for row in [
        ["Class 4"],
        ["Last name", "First name", "Email", "Level"],
        ["Null", "No", "n@example.org", "easy"],
    ]:
        book.active.append(row)
    book.active.append(["O'Neil", "Zoë", "z@example.org", None])
    book.save(data := BytesIO())
    reading = read_list(client, "pupils", data=b64encode(data.getvalue()).decode())
    assert [column["heading"] for column in reading["columns"]] == ["Last name", "First name", "", "Group"]
    assert reading["firstLine"] == 3

    assert "@" not in use_rows(client, "pupils", reading["rows"])["text"]
    assert [pupil[:2] for pupil in built(client, "sheet.md").pupils] == [
        ("No Null", "easy"),
        ("Zoë O'Neil", None),
    ]


def test_picked_columns_settle_how_questions_are_read(client):
    text = "Lima\tQuito\tCapital of Peru?\n1,5\t3.0\tHalf of 3: what is it?\n"
    picks = {"headings": ["Answer", "Wrong answer", "Question"]}
    use_rows(client, "questions", read_list(client, "questions", text=text, **picks)["rows"])
    expected = (("Capital of Peru?", "Lima", ("Quito",)), ("Half of 3: what is it?", "1,5", ("3.0",)))
    assert built(client, "sheet.md").chapters[0].groups[0].keys.questions == expected


def test_a_list_is_read_from_the_project_and_from_nowhere_else(client):
    (client.root / "content" / "class.txt").write_text("Ana\nBen\nANA\n")
    (client.root.parent / "outside.txt").write_text("Cleo\nDev\n")
    inside, outside = (
        client.post("api/keys/read", {"role": "document", "path": FILE, "keys": {"pupils": name}}).json
        for name in ("class.txt", "../../outside.txt")
    )
    table = inside["tables"]["pupils"]
    assert (table["rows"][:2], table["repeats"]) == ([["Ana", ""], ["Ben", ""]], [False, False, True])
    assert "Cleo" not in str(outside)


def test_chapters_follow_their_book_in_one_step_of_undo(client):
    (folder := client.root / "content" / "big").mkdir()
    texts = {"book.md": "age: 7", "a.md": "grid: [square, hex]\ndifficulty: 4 # mine", "b.md": "rule: keys"}
    for name, keys in texts.items():
        (folder / name).write_text(f"---\n{keys}\n---\n")
    book = {"role": "document", "path": "content/big/book.md", "keys": {"age": "7"}, "label": "Sums"}

    def groups():
        return [chapter.groups[0].keys for chapter in built(client, "big").chapters]

    assert client.post("api/keys/read", book).json["overruled"]["age"] == "One chapter has its own."
    client.post("api/keys/apply-to-book", book | {"puzzle": "sums"})
    assert [(keys.sums, keys.grid, keys.rule) for keys in groups()] == [
        (("add",), ("square",), ()),
        ((), (), ("keys",)),
    ]
    client.post("api/undo")
    assert {name: (folder / name).read_text()[4:-5] for name in texts} == texts
    client.post("api/keys/apply-to-book", book | {"key": "age", "everywhere": True})
    assert [(keys.age, keys.difficulty) for keys in groups()] == [((7, 7), None)] * 2

    (folder / "book.md").write_text(mine := "---\nage: 9\n---\n")  # In an editor, while the form shows 7.
    assert client.post("api/keys/apply-to-book", book | {"key": "age", "value": "5"}).status == 409
    assert (folder / "book.md").read_text() == mine
