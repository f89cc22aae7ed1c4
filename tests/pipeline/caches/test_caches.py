"""A build with the cache makes what has changed, and gives what a cold build gives."""

import os
import random
import shutil
import sys

import pytest

import mazebook
from mazebook.pipeline import edition_files, planner, stages
from mazebook.pipeline.caches import build_cache
from mazebook.spec import reader
from tests.support import front, project, snapshot

BOOK = front("size: 4\ncount: 2", "See [about](about.md) and [the other](paid/2-b.md).")
SITE = {
    "index.md": front("title: Home", "Welcome."),
    "about.md": front("title: About", "Words."),
    "free.md": BOOK,
    "paid/book.md": front("title: Paid\nonline: 1"),
    "paid/1-a.md": front("size: 6\ncount: 2\nshape: art.txt", "Secret words."),
    "paid/2-b.md": front("size: 4\ncount: 1"),
    "../art.txt": "##\n##",
}


def published(output):
    return {name: data for name, data in snapshot(output).items() if not name.startswith(".mazebook")}


def assert_as_cold(root, report=None):
    shutil.rmtree(root / "cold", ignore_errors=True)
    cold = mazebook.build(root / "content", root / "cold")
    ours, theirs = published(root / "output"), published(root / "cold")
    assert [name for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)] == []
    if report:
        assert (report.files, report.warnings) == (cold.files, cold.warnings)
        assert [line for line in report.summary if "replaced" not in line] == cold.summary


@pytest.fixture
def work(monkeypatch):
    """Builds, and gives the documents whose mazes were made, and those that were printed."""
    composed, printed = [], []
    compose, print_document = stages.compose, edition_files.print_document

    def composing(content, *rest):
        composed.extend(spec.slug for spec in content.documents)
        return compose(content, *rest)

    def counting(document, context):
        printed.append(document.spec.slug)
        return print_document(document, context)

    def build(path, **options):
        del composed[:], printed[:]
        mazebook.build(path, **options)
        return sorted(composed), sorted(printed)

    monkeypatch.setattr(stages, "compose", composing)
    monkeypatch.setattr(planner, "compose", composing)
    monkeypatch.setattr(edition_files, "print_document", counting)
    return build


def test_only_what_has_changed_is_made(tmp_path, work):
    everything = (["about", "free", "paid"], ["free", "paid"])
    assert work(project(tmp_path, SITE)) == everything
    for change, made in [
        ({"about.md": front("title: About", "Other words.")}, (["about"], [])),
        ({"index.md": front("title: Home", "Come in.")}, ([], [])),
        ({"../art.txt": "##\n#"}, (["paid"], ["paid"])),
        ({"paid/ART.txt": "#\n##"}, (["paid"], ["paid"])),
        ({"../output/site/free/1/maze.svg": ""}, (["free"], ["free"])),
        ({"about.md": front("title: Über Ω")}, (["about", "free", "paid"], [])),
        ({"paid/book.md": front("title: Paid\nonline: true")}, (["free", "paid"], ["paid"])),
        ({"../templates/print/custom.css": ""}, everything),
    ]:
        assert work(project(tmp_path, change)) == made, change


def test_any_sequence_of_edits_and_builds_ends_as_a_cold_build(tmp_path):
    choices = {
        "index.md": [SITE["index.md"], front("title: Дом\nlanguage: de"), None],
        "about.md": [SITE["about.md"], front("title: Ω"), front("online: false")],
        "news.md": ["News.", front("draft: true"), None],
        "free.md": [BOOK, front("size: 4\ncount: 3\nbleed: yes"), front("pupils: [Ana, Bo]\nsize: 4")],
        "paid/book.md": [SITE["paid/book.md"], front("online: true"), front("online: false")],
        "paid/3-c.md": [front("size: 5"), front("size: 5\ndraft: true"), None],
        "paid/art.txt": ["#\n##", None],
        "../templates/site/custom.css": ["p { color: red }", None],
    }
    chance, content = random.Random(11), project(tmp_path, SITE)
    for step in range(int(os.environ.get("MAZEBOOK_EDITS", 12))):
        name = chance.choice(list(choices))
        if (text := chance.choice(choices[name])) is None:
            (content / name).unlink(missing_ok=True)
        else:
            project(tmp_path, {name: text})
        path = chance.choice([content, content, content / "about.md", content / "paid"])
        mazebook.build(path, only=chance.choice([None, None, "site", "pdf"]), drafts=chance.random() < 0.2)
        if step % 3 == 2:
            assert_as_cold(tmp_path, mazebook.build(content))


@pytest.mark.parametrize("is_undone", [False, True])
@pytest.mark.parametrize(
    ("name", "text"),
    [("a.md", front("size: 7")), ("art.txt", "##\n#"), ("../templates/site/custom.css", "b {}")],
)
def test_a_save_during_a_build_is_not_missed(name, text, is_undone, tmp_path, monkeypatch):
    files = {
        "a.md": front("size: 6\nshape: art.txt"),
        "art.txt": "##\n##",
        "../templates/site/custom.css": "",
    }
    content, read, print_document = project(tmp_path, files), reader.read_text, edition_files.print_document

    def saving_early(path):
        project(tmp_path, {name: text} if is_undone else {})
        return read(path)

    def saving_late(*arguments):
        project(tmp_path, {name: files[name] if is_undone else text})
        return print_document(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(reader, "read_text", saving_early)
        patch.setattr(edition_files, "print_document", saving_late)
        mazebook.build(content)
    report = mazebook.build(content)
    assert report.is_fresh
    assert_as_cold(tmp_path, report)


def test_a_document_that_is_added_during_a_build_is_not_missed(tmp_path, monkeypatch):
    content, read = project(tmp_path, {"a.md": "Words."}), reader.read_text
    monkeypatch.setattr(reader, "read_text", lambda path: project(tmp_path, {"b.md": "New."}) and read(path))
    assert ["site/b/index.html" in mazebook.build(content).files for _ in range(2)] == [False, True]


def test_a_new_version_of_a_library_makes_everything_again(tmp_path, work, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path / "lib")])
    (library := tmp_path / "lib/paint-1.0.dist-info").mkdir(parents=True)
    content = project(tmp_path, {"a.md": "Words."})
    assert [work(content)[0], work(content)[0]] == [["a"], []]
    library.rename(library.with_name("paint-1.1.dist-info"))
    assert work(content)[0] == ["a"]


@pytest.mark.parametrize("name", ["starters/maker/maze.md", "browser/credits.txt", "art/noto-licence.txt"])
def test_a_new_text_for_the_maker_makes_everything_again(name, tmp_path, work, monkeypatch):
    monkeypatch.setattr(build_cache, "PACKAGE", tmp_path / "package")
    monkeypatch.setattr(build_cache, "_package_stamps", build_cache._package_stamps.__wrapped__)
    (text := tmp_path / "package" / name).parent.mkdir(parents=True)
    text.write_text("Old.")
    content = project(tmp_path, {"a.md": "Words."})
    assert [work(content)[0], work(content)[0]] == [["a"], []]
    text.write_text("Newer.")
    assert work(content)[0] == ["a"]


def test_an_unchanged_document_still_warns_and_fails_a_strict_build(tmp_path, work):
    content = project(tmp_path, {"a.md": front("size: 4\ndifficulty: 10"), "b.md": "Words."})
    first = mazebook.build(content)
    assert first.warnings
    assert work(project(tmp_path, {"b.md": "Other words."})) == (["b"], [])
    assert mazebook.build(content).warnings == first.warnings
    with pytest.raises(mazebook.ContentError, match=r"a\.md:\d: warning"):
        mazebook.build(content, strict=True)


def test_a_document_that_needs_this_computers_fonts_is_printed_every_time(tmp_path, work):
    content = project(tmp_path, {"a.md": front("kind: handout\nsize: 4", "A maze of さくら.")})
    assert [work(content, only="pdf")[1] for _ in range(2)] == [["a"], ["a"]]


def test_replaced_mazes_are_counted_once(tmp_path):
    def said(files):
        summary = mazebook.build(project(tmp_path, files), only="pdf").summary
        return [line for line in summary if ": replaced" in line]

    assert said({"b/book.md": "", "b/2-x.md": front("size: 5\ncount: 3")}) == []
    assert said({"b/1-w.md": front("size: 5\ncount: 2")}) == []
    assert said({"b/2-x.md": front("size: 5\ncount: 4\nreroll: [1, 3]")}) == [
        "b: replaced 2 mazes of the 5 in the last build"
    ]
    assert said({}) == []
    assert said({"b/1-w.md": front("size: 5\ncount: 1")}) == []


def test_a_partial_build_keeps_every_menu_true(tmp_path, work):
    mazebook.build(content := project(tmp_path, SITE))
    assert work(project(tmp_path, {"news.md": front("title: Новости")}) / "news.md")[1] == []
    assert "Новости" in (tmp_path / "output/site/paid/a/1/index.html").read_text("utf-8")
    assert_as_cold(tmp_path)
    mazebook.build((content / "news.md").rename(content / "a-blog.md"))
    assert_as_cold(tmp_path)
    (content / "a-blog.md").unlink()
    mazebook.build(content / "about.md", only="site")
    assert_as_cold(tmp_path)


@pytest.mark.parametrize(
    "edit",
    [
        {"paid/book.md": front("title: Paid\nonline: true")},
        {"paid/0-draft.md": front("size: 4\ndraft: true")},
        {"paid/1-a.md": "---\nbroken"},
    ],
)
def test_a_new_menu_publishes_nothing_that_was_not_asked_for(edit, tmp_path):
    files = {name: text for name, text in SITE.items() if name != "free.md"}
    mazebook.build(content := project(tmp_path, files), only="site")
    before = snapshot(tmp_path / "output/site/paid")
    project(tmp_path, edit | {"about.md": front("title: Us")})
    if "paid/book.md" in edit:
        mazebook.build(content / "paid", only="pdf")
    report = mazebook.build(content / "about.md", drafts=True)
    assert snapshot(tmp_path / "output/site/paid") == before
    assert (
        "site/paid/: has the old menu or links, which may lead nowhere, until it is built too"
        in report.summary
    )
