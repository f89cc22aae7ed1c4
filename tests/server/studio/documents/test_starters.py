"""The start screen's documents."""

from io import BytesIO

import pytest
from PIL import Image

import mazebook
from mazebook.faults import Faults
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from tests.support import composed, front, project


def start(studio, name, **more):
    answer = studio.post("api/start", {"starter": name, **more})
    assert answer.status == 200, answer.text
    return answer.json


def test_every_starter_is_read_without_a_warning_and_has_its_pictures(idle_studio):
    """Printing them all takes too long here. `make pictures` does it, with `strict`."""
    names = [starter["name"] for starter in idle_studio.get("api/starters").json]
    for name in names:
        start(idle_studio, name)
        for number in (1, 2):
            with Image.open(BytesIO(idle_studio.get(f"studio/starters/{name}-{number}.webp").body)) as page:
                assert page.height == 480
    content = read_content(Project.around(idle_studio.root), faults := Faults())
    assert list(faults) == []
    assert {spec.slug: spec.keys.printer or spec.kind.name for spec in content.documents} == {
        "lost-and-found": "kdp",
        "dinosaur-trails": "kdp",
        "maze-of-the-week": "handout",
        "follow-the-answers": "handout",
        "a-book-of-mazes": "book",
        "find-your-way-to-us": "poster",
        "ocean-mazes": "handout",
    }


def test_the_class_sheet_has_no_warning_at_two_to_a_page(idle_studio):
    path = start(idle_studio, "class-sheet")["file"]
    idle_studio.edit(path, *({"op": "set", "at": [key], "value": 2} for key in ("per_page", "pupils")))
    assert mazebook.build(idle_studio.root / "content", only="pdf", jobs=1).warnings == []


def test_a_copy_has_the_same_class_and_other_mazes(idle_studio):
    keys = "title: Day 1\ngenerator: 2\nsize: 6\npupils: [Ana: Red, Ben]\ngroups: {Red: {size: 7}} # mine"
    project(idle_studio.root, {"day-1.md": front(keys)})
    copy = idle_studio.post("api/copy", {"path": "content/day-1.md"}).json
    assert (copy["path"], "# mine" in copy["text"]) == ("content/day-2.md", True)
    first, second = (document.puzzles for document in composed(idle_studio.root)[0].values())
    assert [(one.pupil, len(one.maze.grid)) for one in second] == [("Ana", 49), ("Ben", 36)]
    assert {one.code for one in first}.isdisjoint(one.code for one in second)


def test_each_has_a_free_name_its_paper_and_mazes_of_its_own(idle_studio):
    project(idle_studio.root, {"Follow the Answers 2/notes.txt": "Mine."})
    started = [start(idle_studio, "maths-sheet", paper=paper) for paper in ("a4", "letter")]
    assert [each["file"] for each in started] == [
        "content/follow-the-answers.md",
        "content/follow-the-answers-3.md",
    ]
    documents = composed(idle_studio.root)[0]
    first, second = (documents[each["slug"]] for each in started)
    assert [round(each.spec.keys.paper.width) for each in (first, second)] == [595, 612]
    assert first.spec.title != second.spec.title
    assert first.spec.keys.seed != second.spec.keys.seed


def test_one_undo_takes_a_whole_book_away(idle_studio):
    assert start(idle_studio, "puzzle-book")["file"] == "content/lost-and-found/book.md"
    idle_studio.post("api/undo")
    assert list(idle_studio.root.glob("content/**/*.md")) == []


@pytest.mark.parametrize("asked", [{"starter": "../book"}, {"starter": "class-sheet", "paper": "a4\nx: 1"}])
def test_what_is_not_offered_is_refused(idle_studio, asked):
    assert idle_studio.post("api/start", asked).status in (400, 404)
    assert list(idle_studio.root.glob("content/*")) == []
