"""A project that holds a copy of any one released template still builds, and its pages look the same."""

import re
from pathlib import Path

import pytest

from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.cover import cover_pdf
from tests.preflight import kit
from tests.support import REPOSITORY, built, front

pytestmark = pytest.mark.usefixtures("each_task_runs_once")

RELEASED = Path(__file__).parent / "templates-1"
COPIES = {
    file.relative_to(RELEASED).as_posix(): file.read_bytes()
    for file in sorted(RELEASED.rglob("*"))
    if file.is_file()
}


def without_comments(template):
    return re.sub(rb"(?s)\{#.*?#\}\n?|/\*.*?\*/\n?", b"", template)


# A copy that is the same as today's template is tried by every other test.
CHANGED = [
    name
    for name, data in COPIES.items()
    if not (today := REPOSITORY / "templates" / name).exists()
    or without_comments(today.read_bytes()) != without_comments(data)
]
MAZES = "size: 5\nmazes:\n- {title: One, spell: Sun}\n- {title: Two}"
BOOK = {
    "a/book.md": front("title: Tour\npaper: a5\ncopyright: 2026", "Hello.\n\n```maze\nsize: 3\n```"),
    "a/1.md": front(f"title: Start\n{MAZES}", "Go."),
}


def book(root, copies, theme="classic"):
    files = BOOK | {"a/book.md": BOOK["a/book.md"].replace("paper:", f"theme: {theme}\npaper:")}
    built(root, files | copies, only="pdf")
    return [(root / "output/pdf/a.pdf").read_bytes()]


def kids_book(root, copies):
    return book(root, copies, "kids")


def handout(root, copies):
    built(root, {"a.md": front(f"kind: handout\ntitle: Friday\nper_page: 2\n{MAZES}")} | copies, only="pdf")
    return [(root / f"output/pdf/{name}.pdf").read_bytes() for name in ("a", "a-key")]


def cover(root, copies):
    kit.write(root, {name.removeprefix("../"): data for name, data in copies.items()})
    document, context = kit.prepared(root, "title: Tour\nsize: 4\nprinter: kdp\npaper: 6x9in")
    return [cover_pdf(document, CoverMeasures.of(document.spec, document.spec.printer, 200), context)]


USERS = {
    "print/book": [book],
    "print/handout": [handout],
    "print/key": [handout],
    "print/cover": [cover],
    "themes/kids": [kids_book],
    "": [book, handout, cover],
}
"""What is printed with the templates whose names begin so."""


@pytest.fixture(scope="module")
def usual_words():
    return {}


@pytest.mark.parametrize("name", [name for name in CHANGED if not name.startswith("site/")])
def test_a_copy_of_a_print_template_puts_the_words_where_they_belong(name, tmp_path, usual_words):
    def words(make, folder, copies):
        return [word for pdf in make(tmp_path / folder / make.__name__, copies) for word in kit.words(pdf)]

    for make in next(users for start, users in USERS.items() if name.startswith(start)):
        if make not in usual_words:
            usual_words[make] = words(make, "usual", {})
        found = words(make, "copy", {f"../templates/{name}": COPIES[name]})
        assert [word for word, _ in found] == [word for word, _ in usual_words[make]] != []
        for (word, box), (_, usual) in zip(found, usual_words[make]):
            assert box == pytest.approx(usual, abs=2 / 72), word


# Styles and pictures are only copied, so they cannot stop a build.
SITE_TEMPLATES = [name for name in CHANGED if name.startswith("site/") and name.endswith((".html", ".xml"))]


@pytest.mark.parametrize("names", [*([name] for name in SITE_TEMPLATES), COPIES], ids=min)
def test_a_site_builds_with_one_copy_or_with_all(names, tmp_path):
    # With only samples online, the site needs no PDF of the book.
    samples = (
        {"a/book.md": BOOK["a/book.md"].replace("paper:", "online: 2\npaper:")} if len(names) == 1 else {}
    )
    files = BOOK | samples | {"about.md": "Words."} | {f"../templates/{name}": COPIES[name] for name in names}
    (maze, _) = built(tmp_path, files, only=None if len(names) > 1 else "site")["a"]["mazes"]
    assert "Tour" in (tmp_path / "output/site/index.html").read_text("utf-8")
    assert maze["code"] in (tmp_path / "output" / maze["html"]).read_text("utf-8")
