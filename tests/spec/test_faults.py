"""Bad input gets file, line and remedy."""

import re
import struct
import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import mazebook
from mazebook.faults import Faults
from mazebook.spec.appearance.theme import find_theme
from mazebook.spec.files.project import Project
from mazebook.spec.keys import DocumentKeys
from mazebook.spec.reader import read_content
from tests.shortcuts import ANY_CHARACTER
from tests.support import composed, faults_of, front, project

LAUGHS = "extra:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)
)


def png_header(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"") + chunk(b"IEND", b"")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (front("count: 1\ntitle: Mazes: Book 1"), 3, "holds a colon"),
        (front("mazes:\n\t- count: 1"), 3, "indented with a tab"),
        (front("count: 1\nsize: 5\nCount: 2"), 4, "also on line 2"),
        (front("title:Mazes\ncount: 1"), 2, "space after the colon"),
        (front("count: 1\ntitle:Mazes\nsize: 4"), 3, "space after the colon"),
        (front("title: Maze # 1"), 2, "would be lost"),
        (front("title: !Wow now"), 2, "cannot start with"),
        (front("title: &Co mazes"), 2, "cannot start with"),
        (front("title: *Stars*"), 2, "quotes"),
        (front("title: {{ name }}"), 2, "quotes"),
        (front("title: [Draft] Mazes"), 2, "quotes"),
        (front('title: "Open\ncount: 1'), 2, "not closed"),
        (front("title: a\x07b"), 2, "control character"),
        ("\n---\ntitle: A\n", 2, "never closed"),
        ("—\ntitle: A\n—\n", 1, "three hyphens"),
        (front("count: 1").encode() + b"\x81\x8d", 1, "not text in UTF-8"),
        (front("count: 1").encode("utf-16-le"), 1, "UTF-16"),
        ('+++\ntitle = "A"\ncount = \n+++', 3, "not TOML"),
        ('+++\n[[mazes]]\nsize = "4"\n[[mazes]]\ngird = "hex"\n+++', 5, "did you mean `grid`"),
        (front("algoritm: wilson"), 2, "did you mean `algorithm`"),
        (front("mazes:\n  - count: 1\n  - algorithm: wilsen"), 4, "did you mean `wilson`"),
        (front("mazes:\n  - paper: a4"), 3, "belongs at the top"),
        (front("mazes: 12"), 2, "list of groups"),
        (front("url: https://example.org"), 2, "belongs in index.md"),
        (front("size: big"), 2, "such as 20x30"),
        (front("difficulty: 11"), 2, "from 1 to 10"),
        (front("braid: 30"), 2, "0.3 or 30%"),
        (front("per_page: 3"), 2, "1, 2, 4, 6"),
        (front("isbn: 978-0-306-40615-8"), 2, "last digit"),
        (front("labels:\n  anwsers: X"), 3, "did you mean `answers`"),
        (front("age: 6\ndifficulty: 3"), 2, "keep one"),
        (front("size: 4\nstart: [9, 9]"), 3, r"no cell \(9, 9\)"),
        (front("grid: hex\nalgorithm: eller"), 3, "use one of: backtracker"),
        (front("count: 3\nreroll: [4]"), 3, "no maze 4"),
        (front("size: 2x2\ncount: 3"), 2, "too few different mazes"),
        (front("mazes:\n- {size: 5, seed: 1}\n- {size: 5, seed: 1}"), 4, "same maze as"),
        (front("shape: hart"), 2, "did you mean `heart`"),
        (front("shape: cat.png"), 2, "no file `cat.png`"),
        (front("shape: cat\nsize: 5"), 3, r"use `size: \d+x\d+`"),
        (front("count: 1\nqr: true"), 3, "`url` in index.md"),
        (front("count: 1\nprinter: ingram"), 3, "`spine: 0.3in`"),
        (front("title: A", "One\n\n![Cat](cat.png)"), 6, "no file `cat.png`"),
        (front("title: A", "![Cat](https://example.org/cat.png)"), 4, "not in the project"),
        (front("title: A", "[Run](javascript:alert(1))"), 4, "not in the project"),
        (front("title: A", "One\n[Two](b.md)"), 5, "leads to no page"),
        (front("title: A", "\n```maze\nsize: 4\nveiw: solution\n```"), 7, "did you mean `view`"),
        (front("title: A", "```maze\nsize: 4\nroot: [7, 7]\n```"), 6, r"no cell \(7, 7\)"),
        (front("title: A", "```maze\nsize: 4\n"), 4, "never closed"),
        (front("title: 'Tis the season\ncount: 1"), 2, '"double quotes"'),
        (front('title: "Fun" mazes'), 2, "'single quotes'"),
        (front("pupils:\n-Ana\n-Ben"), 3, "space after the colon or the dash"),
        (front("level: 3"), 2, "did you mean `difficulty`"),
        (front("mood: sunny"), 2, "under `extra`"),
        (front("difficulty: [1, 2, 3]"), 2, "a ramp"),
        (front("mazes: []"), 2, "is empty"),
        (front("pupils: 3\nname_shapes: yes\nsize: 5"), 3, "no names to shape"),
        (front("title: A", "[x](www.example.org)"), 4, "https://"),
        # The limits.
        (front("size: 1001x1000"), 2, "1,000,000 cells"),
        (front(f"size: {10**25}\ngrid: polar"), 2, "1,000,000 cells"),
        (front("count: 5001"), 2, "5,000"),
        (front("mazes:\n- count: 3000\n- count: 3000"), 2, "limit of 5,000"),
        (front("pupils: 3000\ncount: 2"), 2, "limit of 5,000"),
        (front("count: 21\nsize: 1000"), 2, "20,000,000 cells"),
        (front("mazes:\n- {count: 19, size: 1000}\n- {count: 1100, difficulty: 10}"), 2, "20,000,000 cells"),
        (front("title: A", "x" * 5_000_001), 1, "limit of 5 MB"),
        (front("extra: " + "[" * 100_000), 2, "nest more than"),
        ("+++\nextra = " + "[" * 100_000 + "\n+++", 1, "nest more than"),
        (front(LAUGHS), 8, "100,000 values"),
        (front("title: A", "![Big](big.png)"), 4, "100 megapixels"),
        (front("shape: big.png"), 2, "100 megapixels"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_the_message_names_the_cause_and_the_line(text, line, words, tmp_path):
    (fault,) = faults_of(tmp_path, {"a.md": text, "big.png": png_header(10_001, 10_000)})
    assert re.match(rf"a\.md:{line}: .+; .+", fault)
    assert re.search(words, fault)


def test_every_fault_of_a_run_is_reported(tmp_path):
    files = {
        "a.md": front("sise: 4\nbraid: 7", "[x](nowhere.md)"),
        "b/book.md": front("title: B: C"),
        "b/one.md": front("mazes:\n- grid: hx\n- shape: gone.png\n- {grid: hex, weave: 1, size: 4}"),
        "c.md": front("count: 0"),
    }
    places = [fault.split(": ")[0] for fault in faults_of(tmp_path, files)]
    assert places == [
        "a.md:2",
        "a.md:3",
        "a.md:5",
        "b/book.md:2",
        "b/one.md:3",
        "b/one.md:4",
        "b/one.md:5",
        "c.md:2",
    ]


@pytest.mark.parametrize(
    "names", [("My Book.md", "my-book.md"), ("b/01-x.md", "b/02-x.md"), ("a.md", "a-key.md")]
)
def test_two_files_cannot_share_an_address(names, tmp_path):
    (fault,) = faults_of(tmp_path, dict.fromkeys((*names, "b/book.md"), "Text"))
    assert all(name.rpartition("/")[2] in fault for name in names)


def test_a_key_with_no_effect_is_warned_of(tmp_path):
    _, warnings = composed(tmp_path, {"a.md": front("count: 9\nbleed: yes\nmazes:\n- size: 3")})
    assert [warning.split("`")[1] for warning in warnings] == ["count", "bleed"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.md": front("pupils: 28 pupils\nsize: 4")}, "one pupil, called `28 pupils`"),
        ({"a.md": front("title: A\npaper: a4")}, "for a book add `count: 10`"),
        ({"a.md": "Words", "b.md.txt": "Words"}, "ends in .txt"),
        (
            {"a/book.md": front("kind: handout"), "a/1.md": front("size: 4"), "a/2.md": "Words"},
            "move the text",
        ),
    ],
)
def test_a_likely_misunderstanding_is_warned_of(files, words, tmp_path):
    (warning,) = composed(tmp_path, files)[1]
    assert words in warning


def test_a_program_gets_the_same_help():
    with pytest.raises(mazebook.MazeError, match="did you mean `algorithm`"):
        mazebook.generate(algoritm="wilson")


AWKWARD = st.sampled_from(
    [*"-:#[]{}&*!|>'\"%@`,\t\n\\“’=.x0", "..", ": ", "- ", "\n  ", "1e9", "9" * 5000, "a.png", "<<"]
)
VALUES = st.lists(AWKWARD | st.text(ANY_CHARACTER, max_size=4), max_size=5).map("".join)
LINES = st.tuples(
    st.sampled_from(sorted(DocumentKeys.model_fields)), st.sampled_from([": ", " = ", ":\n- "]), VALUES
)


@pytest.fixture
def default_theme_read_once(monkeypatch):
    """Parsing its style sheet again for every example would take half of the time."""
    found = {}

    def find(typed, *others):
        if typed != "classic" or typed not in found:
            found[typed] = find_theme(typed, *others)
        return found[typed]

    monkeypatch.setattr("mazebook.spec.appearance.look.find_theme", find)


@pytest.mark.usefixtures("default_theme_read_once")
@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["---", "---", "+++"]), st.lists(LINES, max_size=3), VALUES | st.binary(max_size=8))
def test_any_file_gives_specs_or_located_faults(tmp_path, fence, lines, body):
    text = "\n".join([fence, *map("".join, lines), fence, ""]).encode()
    data = text + (body if isinstance(body, bytes) else f"[a]({body})\n```maze\n{body}\n```".encode())
    content = read_content(Project.around(project(tmp_path, {"a.md": data})), faults := Faults())
    assert content.chosen_slugs == ("a",)
    for fault in faults:
        assert 1 <= fault.where.line <= data.count(b"\n") + data.count(b"\r") + 1
        assert "; " in fault.message


@pytest.mark.parametrize(
    ("typed", "meant"), [("hardback", "hardcover"), ("Soft cover", "paperback"), ("paperbak", "paperback")]
)
def test_a_binding_is_suggested_by_its_meaning(tmp_path, typed, meant):
    faults = faults_of(tmp_path, {"a.md": front(f"size: 4\nprinter: kdp\nbinding: {typed}")})
    assert faults == [f"a.md:4: binding: `{typed}` is not known; did you mean `{meant}`?"]
