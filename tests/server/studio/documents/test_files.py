"""The files stay the user's: through the routes of a real server."""

import codecs
import errno
import os
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from mazebook.presets.fonts import FAMILIES, faces_of
from mazebook.server.studio.documents.restoring import restore
from mazebook.server.studio.storage.store import Store
from mazebook.server.studio.storage.trash import trash_entries
from mazebook.spec.files.project import Project
from tests.support import built, codes, front, project, snapshot

AGE = {"op": "set", "at": ["age"], "value": 5}
# A new chapter gets a random seed, and in a smaller size one of its mazes could repeat an earlier one.
SMALL = "generator: 2\nsize: 6\nalgorithm: backtracker"
BOOK = {
    "b/book.md": front(SMALL, "See [two](20-two.md#top) and [one](one.md)."),
    "b/10-one.md": front("count: 2"),
    "b/20-two.md": front("count: 2\ngrid: hex"),
}


@pytest.fixture
def studio(idle_studio):
    return idle_studio


def chapters_in(answer):
    return [Path(chapter["file"]).name for chapter in answer.json["documents"][0]["chapters"]]


def test_a_broken_file_is_listed_and_can_be_mended_as_text(studio):
    project(
        studio.root, BOOK | {"b/book.md": front("title: [oops"), "c.md": front("Students: 3\nTitle: Owls")}
    )
    documents = studio.get("api/project").json["documents"]
    assert [(d["title"], d["kind"]["name"], len(d["chapters"])) for d in documents] == [
        ("B", "book", 2),
        ("Owls", "handout", 0),
    ]
    assert studio.get("api/file", path="content/b/book.md").json["unreadable"].startswith("line 2: ")
    mended = studio.edit("content/b/book.md", {"op": "text", "value": front("Lang: de", "Hallo")})
    assert (mended["keys"], mended["prose"], mended["unreadable"]) == ({"language": "de"}, "Hallo", None)


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Thé", b"---\r\n# Caf\xe9\rtitle: Th\xe9\n---\r\n"),
        ("🦖", codecs.BOM_UTF8 + "---\r\n# Café\rtitle: 🦖\n---\r\n".encode()),
    ],
)
def test_mode_and_mixed_endings_stay_and_so_does_an_encoding_that_can_hold_the_text(studio, title, expected):
    file = project(studio.root, {"a.md": b"---\r\n# Caf\xe9\rtitle: A\n---\r\n"}) / "a.md"
    file.chmod(0o640)
    studio.edit("content/a.md", {"op": "set", "at": ["title"], "value": title})
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (expected, 0o640)


def test_a_change_made_in_an_editor_is_never_overwritten(studio):
    file = project(studio.root, {"a.md": front("age: 4"), "b.md": ""}) / "a.md"
    studio.edit("content/b.md", AGE, label="Other")
    seen = studio.edit("content/a.md", AGE)
    file.write_text(front("age: 9"))
    stale = studio.post("api/edit", {"path": "content/a.md", "version": seen["version"], "changes": [AGE]})
    assert (stale.status, stale.json["file"]["keys"]) == (409, {"age": "9"})
    assert studio.post("api/undo").status == 409
    assert studio.post("api/undo").json["redo"] == "Other"
    file.with_name("b.md").write_text("Mine")
    assert studio.post("api/redo").status == 409
    assert snapshot(file.parent) == {"a.md": front("age: 9").encode(), "b.md": b"Mine"}


@pytest.mark.parametrize(
    ("route", "asked", "name"),
    [
        ("edit", {"changes": [AGE]}, "b/book.md"),
        (
            "keys/apply-to-book",
            {
                "role": "document",
                "puzzle": "sums",
                "label": "Sums",
                "keys": {"size": "6", "generator": "2", "algorithm": "backtracker"},
            },
            "b/20-two.md",
        ),
        ("reorder", {"chapters": ["content/b/20-two.md", "content/b/10-one.md"]}, "b/10-one.md"),
        ("remove", {}, "b/10-one.md"),
        ("add", {"title": "New"}, "b/21-new.md"),
        ("pages/add", {"at": ["back", 0], "title": "End"}, "b/book.md"),
        ("start", {"starter": "class-sheet"}, "maze-of-the-week.md"),
    ],
)
def test_an_editor_that_saves_in_the_middle_of_a_write_loses_nothing(studio, monkeypatch, route, asked, name):
    content, path = project(studio.root, BOOK), "content/b/book.md"
    expected = snapshot(content) | {name: b"Mine"}
    book = {"path": path, "document": path, "version": studio.get("api/file", path=path).json["version"]}
    monkeypatch.setattr(os, "fsync", lambda _: (content / name).write_text("Mine"))
    answer = studio.post(f"api/{route}", book | asked)
    assert (answer.status, snapshot(content)) == (409, expected)
    assert ("file" in answer.json, studio.get("api/project").json["undo"]) == (route == "edit", None)


def test_a_page_is_not_added_to_a_book_that_cannot_list_it(studio):
    content = project(studio.root, BOOK | {"b/book.md": front("back: [oops")})
    before, book = snapshot(content), studio.get("api/file", path="content/b/book.md").json
    answer = studio.post("api/pages/add", book | {"at": ["back", 0], "title": "End"})
    assert (answer.status, snapshot(content)) == (422, before)


def test_only_a_books_own_page_goes_to_the_trash_with_its_line(studio):
    pages = {"end.md": "Bye", "index.md": "Home", "../shared.md": "Ours"}
    content = project(studio.root, pages | {"a.md": front(f"{SMALL}\nback: [end.md, index.md, shared.md]")})
    before, book = snapshot(content), studio.get("api/file", path="content/a.md").json
    answer = studio.post("api/remove-listed", book | {"changes": [{"op": "remove", "at": ["back"]}]})
    assert (answer.status, set(snapshot(content))) == (200, {"a.md", "index.md"})
    studio.post("api/undo")
    assert snapshot(content) == before


@pytest.mark.parametrize(("pages", "at"), [("[notes, end.md, blank]", ["back", 1]), ("[end.md]", ["back"])])
def test_a_page_comes_back_from_the_trash_to_its_place(studio, pages, at):
    content = project(studio.root, {"end.md": "Bye", "a.md": front(f"{SMALL}\nback: {pages}")})
    book = studio.get("api/file", path="content/a.md").json
    studio.post("api/remove-listed", book | {"changes": [{"op": "remove", "at": at}]})
    without, (entry,) = snapshot(content), studio.get("api/project").json["trash"]
    assert len(studio.post("api/restore", entry).json["documents"]) == 1
    assert studio.get("api/file", path="content/a.md").json["keys"] == book["keys"]
    studio.post("api/undo")
    assert snapshot(content) == without


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_name_that_is_not_utf_8_does_not_hide_the_other_documents(studio):
    project(studio.root, {"a.md": "", os.fsdecode(b"caf\xe9.md"): ""})
    assert len(studio.get("api/project").json["documents"]) == 2


def test_the_writes_of_one_action_are_one_step_of_undo(studio):
    file = project(studio.root, {"a.md": "Old"}) / "a.md"
    for action, words in (("first", "N"), ("first", "New"), ("second", "Newer")):
        edit = studio.get("api/file", path="content/a.md").json | {
            "changes": [{"op": "prose", "value": words}]
        }
        studio.post("api/edit", edit, headers={"X-Action": action})
    walked = [
        (studio.post(f"api/{way}").status, file.read_text())[1] for way in ("undo", "undo", "redo", "redo")
    ]
    assert walked == ["New", "Old", "New", "Newer"]


def test_a_write_that_fails_half_way_changes_nothing(studio, monkeypatch):
    content, replace = project(studio.root, BOOK), Path.replace
    before = snapshot(content)

    def failing(staged, place):
        if place.name == "20-one.md":
            raise OSError(errno.ENOSPC, "No space left on device")
        return replace(staged, place)

    monkeypatch.setattr(Path, "replace", failing)
    order = ["content/b/20-two.md", "content/b/10-one.md"]
    answer = studio.post("api/reorder", {"document": "content/b/book.md", "chapters": order})
    assert (answer.status, "No space" in answer.json["message"], snapshot(content)) == (409, True, before)


def test_adding_ordering_and_removing_chapters_keeps_the_other_mazes_and_the_links(studio):
    one, two, three, four = codes(studio.root, BOOK)
    book, before = {"document": "content/b/book.md"}, snapshot(studio.root / "content")
    new = studio.post("api/add", book | {"title": "One"}).json["path"]
    studio.edit(new, {"op": "set", "at": ["count"], "value": 1})
    *old, fifth = codes(studio.root)
    assert old == [one, two, three, four]
    order = ["content/b/20-two.md", new, "content/b/10-one.md"]
    assert chapters_in(studio.post("api/reorder", book | {"chapters": order})) == [
        "10-two.md",
        "20-one-2.md",
        "21-one.md",
    ]
    assert codes(studio.root) == [three, four, fifth, one, two]
    assert "[two](10-two.md#top) and [one](one.md)" in (studio.root / book["document"]).read_text()
    studio.post("api/remove", {"path": "content/b/20-one-2.md"})
    assert codes(studio.root) == [three, four, one, two]
    while studio.post("api/undo").json["undo"]:
        pass
    assert snapshot(studio.root / "content") == before


@pytest.mark.parametrize(
    "keys", ["seed: 7 # mine", "count: 3 # mine\nreroll: 2", "mazes: # mine\n- count: 2\n- grid: hex"]
)
def test_a_book_of_one_file_gets_a_folder_and_keeps_its_mazes(studio, keys):
    mazes = codes(studio.root, {"b.md": front(f"{SMALL}\n{keys}\nback: end.md"), "end.md": "Bye"})
    studio.post("api/add", {"document": "content/b.md", "title": "More"})
    files = snapshot(studio.root / "content")
    assert list(files) == ["b/01-mazes.md", "b/02-more.md", "b/book.md", "end.md"]
    assert keys.encode() in b"".join(files.values())
    assert codes(studio.root)[:-6] == mazes


def test_chapters_that_would_change_the_mazes_of_generator_1_are_refused(studio):
    project(studio.root, {"b.md": front("count: 2")})
    answer = studio.post("api/add", {"document": "content/b.md"})
    assert (answer.status, "would change every maze" in answer.json["message"]) == (422, True)


def test_a_removed_book_is_out_of_sight_and_comes_back_after_a_restart(studio):
    files = {
        "b/book.md": front(f"{SMALL}\nback: end.md"),
        "b/class.csv": "Ana",
        "end.md": "Bye",
        "index.md": "Hi",
    }
    content = project(studio.root, BOOK | files)
    (content / "b/class.csv").chmod(0o600)
    before = snapshot(content)
    (entry,) = studio.post("api/remove", {"path": "content/b/book.md"}).json["trash"]
    assert [path.name for path in content.iterdir()] == ["index.md"]
    assert built(studio.root, only="site") == {}
    assert (studio.root / ".mazebook-trash/.gitignore").read_text() == "*\n"

    restore(restarted := Store(Project.around(content), lambda: None), entry["id"])
    assert (snapshot(content), trash_entries(restarted)) == (before, {})
    assert (content / "b/class.csv").stat().st_mode & 0o777 == 0o600


def test_an_upload_overwrites_nothing_and_is_shown_only_as_pixels(studio):
    def svg(colour):
        shapes = f'<script>alert(1)</script><rect width="9" height="9" fill="{colour}"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shapes}</svg>'.encode()

    project(studio.root, {"a.md": ""})
    names = [
        studio.upload("content/a.md", "../My cat.SVG", svg(c)).json["name"] for c in ("red", "blue", "red")
    ]
    assert names == ["My-cat.svg", "My-cat-2.svg", "My-cat.svg"]
    shown = studio.get("api/picture", beside="content/a.md", name=names[1])
    assert shown.headers["content-type"] == "image/png"
    assert Image.open(BytesIO(shown.body)).getpixel((9, 9)) == (0, 0, 255, 255)
    font = studio.upload(
        "content/a.md", "Mine.ttf", faces_of(next(iter(FAMILIES)))[0].file.read_bytes()
    ).json["name"]
    specimen = studio.get("api/picture", beside="content/a.md", name=font).body
    assert Image.open(BytesIO(specimen)).getextrema() == (0, 255)
    refused = {"a.html": 415, "a.md": 415, "a.js": 415, "a.png": 422}
    assert {name: studio.upload("content/a.md", name, b"<p>").status for name in refused} == refused
