"""Files that come from a blog, a notebook or a word processor."""

import pytest

from tests.support import composed, faults_of, front

POSTS = {
    "Hugo": "+++\ntitle = 'Hi'\ndate = 2026-02-03T10:00:00Z\npublishDate = 2026-02-04\n[params]\n+++\n",
    "Jekyll": front(
        "layout: post\ntitle: Hi\ndate: 2026-02-03 10:00:00 +0100\ncategories: a b\npublished: true"
    ),
    "Obsidian": front("title: Hi\ntags:\n  - mazes\naliases: []\ncssclasses:\n  - wide"),
}


@pytest.mark.parametrize("program", POSTS)
def test_the_usual_keys_of_other_programs_pass(program, tmp_path):
    documents, warnings = composed(tmp_path, {"a.md": POSTS[program], "index.md": POSTS[program]})
    assert (documents["a"].spec.title, documents["a"].spec.kind.name, warnings) == ("Hi", "page", [])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (front("published: false"), "a.md:2: `published` hides nothing here"),
        (front("zzz: 1"), "a.md:2: `zzz` is not a known key; remove it"),
        (front("answer: none"), "did you mean `answers`"),
        (front("cont: 3"), "did you mean `count`"),
        ("{\\rtf1\\ansi Hello}", "a.md:1: the file is rich text; save it as plain text"),
    ],
)
def test_a_short_message_names_the_cause(text, words, tmp_path):
    (fault,) = faults_of(tmp_path, {"a.md": text})
    assert words in str(fault)
    assert str(fault).partition(";")[2].count("`") <= 6


@pytest.mark.parametrize("name", ["b.docx", "b.RTF", "b.md.txt", "tour/2.md.txt", "tour/2.odt"])
def test_a_file_that_is_not_read_is_named(name, tmp_path):
    files = {"a.md": "Words", "a.docx": "PK", "tour/book.md": "Words", "tour/1.md": front("size: 4")}
    (warning,) = composed(tmp_path, files | {name: "PK"})[1]
    assert name in warning
    assert "save it as plain text" in warning
