"""Whatever is in the trash comes back to its own place, and files are named for their titles."""

import json
from pathlib import Path

import pytest

from tests.support import codes, composed, front, project, snapshot

SMALL = "generator: 2\nseed: 1\nsize: 6\nalgorithm: backtracker"
BOOK = {
    "tale/book.md": front(f"title: Tale\n{SMALL}"),
    "tale/01-one.md": front("title: One\ncount: 1"),
    "tale/02-new-chapter.md": front("title: New chapter\ncount: 1\ngrid: hex", "Dragons"),
}


@pytest.fixture
def studio(idle_studio):
    return idle_studio


def trash(studio):
    return studio.get("api/project").json["trash"]


def test_a_chapter_comes_back_before_the_one_that_took_its_name(studio):
    before = codes(studio.root, BOOK)
    studio.post("api/remove", {"path": "content/tale/02-new-chapter.md"})
    studio.post("api/add", {"document": "content/tale/book.md"})
    (entry,) = trash(studio)
    assert (entry["name"], entry["what"], entry["origin"]) == ("New chapter", "chapter", "Tale")
    (book,) = studio.post("api/restore", entry).json["documents"]
    names = [Path(chapter["file"]).name for chapter in book["chapters"]]
    assert names == ["01-one.md", "02-new-chapter-2.md", "03-new-chapter.md"]
    assert codes(studio.root)[:2] == before


@pytest.mark.parametrize("removed", ["bc", "cb", "ca", "dab"])
@pytest.mark.parametrize("order", [list, reversed])
def test_chapters_come_back_in_their_order_whichever_comes_first(studio, removed, order):
    chapters = {f"t/{number}-{name}.md": name for number, name in enumerate("abcd", 1)}
    project(studio.root, chapters | {"t/book.md": front(SMALL)})
    for name in removed:
        studio.post("api/remove", {"path": f"content/t/{'abcd'.index(name) + 1}-{name}.md"})
    studio.post("api/add", {"document": "content/t/book.md", "title": "E"})
    for entry in order(trash(studio)):
        (book,) = studio.post("api/restore", entry).json["documents"]
    assert "".join(chapter["title"] for chapter in book["chapters"]) == "ABCDE"


def test_a_chapter_brings_its_book_along_and_joins_no_other_of_that_name(studio):
    content = project(studio.root, BOOK)
    studio.post("api/remove", {"path": "content/tale/02-new-chapter.md"})
    studio.post("api/remove", {"path": "content/tale/book.md"})
    project(studio.root, {"tale/book.md": front(f"title: Other\n{SMALL}"), "tale/01-a.md": front("count: 1")})
    without = snapshot(content)
    documents = studio.post("api/restore", trash(studio)[1]).json["documents"]
    assert [(one["title"], len(one["chapters"])) for one in documents] == [("Other", 1), ("Tale", 2)]
    studio.post("api/undo")
    assert snapshot(content) == without


def test_a_book_whose_name_was_its_seed_keeps_its_mazes_and_its_page_under_other_names(studio):
    keys = "generator: 2\nsize: 6\ncount: 2\nback: end.md"
    before = codes(studio.root, {"a.md": front(keys), "end.md": "Old words"})
    studio.post("api/remove", {"path": "content/a.md"})
    project(studio.root, {"a.md": front(f"{keys}\nseed: 9"), "end.md": "New words"})
    studio.post("api/restore", trash(studio)[0])
    documents = composed(studio.root)[0]
    assert [puzzle.code for puzzle in documents["a-2"].puzzles] == before
    assert ["Old" in documents[slug].spec.back[0].body.html for slug in ("a", "a-2")] == [False, True]


def test_what_an_earlier_release_put_in_the_trash_comes_back(studio):
    note = json.dumps({"book": "tale", "key": "back", "place": 0, "name": "end.md"})
    entries = {"1/name.txt": "Two", "1/content/tale/03-two.md": front("count: 1\ngrid: polar")}
    entries |= {"2/name.txt": "End", "2/note.txt": note, "2/content/tale/end.md": "Bye"}
    project(studio.root, BOOK | {f"../.mazebook-trash/{name}": text for name, text in entries.items()})
    for entry in trash(studio):
        studio.post("api/restore", entry)
    (book,) = composed(studio.root)[0].values()
    assert [chapter.slug for chapter in book.spec.chapters] == ["one", "new-chapter", "two"]
    assert "Bye" in book.spec.back[0].body.html


def test_a_part_whose_book_has_gone_for_good_comes_back_as_a_draft(studio):
    content = project(studio.root, BOOK)
    studio.post("api/remove", {"path": "content/tale/02-new-chapter.md"})
    for file in (content / "tale").iterdir():
        file.unlink()
    studio.post("api/restore", trash(studio)[0])
    assert all(words in (content / "new-chapter.md").read_text() for words in ("Dragons", "draft: true"))


@pytest.mark.parametrize(
    ("name", "old_title", "others", "expected"),
    [
        ("tale/02-new-chapter.md", "New chapter", {}, "tale/02-sea-caves.md"),
        ("tale/book.md", "Tale", {}, "sea-caves/book.md"),
        ("tale/book.md", "Named otherwise", {}, "tale/book.md"),
        ("tale/book.md", "Tale", {"index.md": front("url: https://example.org")}, "tale/book.md"),
        ("tale/book.md", "Tale", {"tale/book.md": front("generator: 2\nsize: 6")}, "tale/book.md"),
        ("tale/01-one.md", "One", {"tale/book.md": front("seed: 1\nsize: 6")}, "tale/01-one.md"),
    ],
)
def test_a_file_follows_its_title_unless_an_address_or_a_maze_would_change(
    studio, name, old_title, others, expected
):
    mazes = codes(studio.root, BOOK | others)
    before = snapshot(studio.root / "content")
    studio.edit(f"content/{name}", {"op": "set", "at": ["title"], "value": "Sea Caves"})
    studio.post("api/name-for-title", {"path": f"content/{name}", "old_title": old_title})
    assert "Sea Caves" in (studio.root / "content" / expected).read_text()
    assert codes(studio.root) == mazes
    studio.post("api/undo")
    assert snapshot(studio.root / "content") == before
