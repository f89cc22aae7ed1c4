"""A file as people save or type it means the same as a clean one."""

import re
import unicodedata

import pytest

from tests.support import codes, composed, front

KEYS = "title: Café\ncount: 2\nsize: 6x8\nalgorithm: hunt-and-kill\nbraid: 0.3\nfinish: centre\nseed: 10"
CLEAN = front(KEYS, "Hello\n")
SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no final newline": front(KEYS).rstrip(),
    "blank lines first": "\n \n" + CLEAN,
    "spaces after the fences": CLEAN.replace("---", "--- \t"),
    "indented": front("  " + KEYS.replace("\n", "\n  ")),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "capitals": CLEAN.upper().replace("CAFÉ", "Café"),
    "comments": CLEAN.replace("6x8", "6x8  # small").replace("seed", "# lucky\nseed"),
    "a key with no value": CLEAN.replace("count", "subtitle:\ncount"),
    "TOML": '+++\nTitle = “Café”\ncount = 2\nsize = "6x8"\nalgorithm = "Hunt and kill"\nbraid = 0.3\n'
    'finish = "center"\nseed = 10\n+++\n',
}
TYPED = [
    *(("6x8", size) for size in ("6 x 8", "6X8", "6×8", "6 by 8", "“6x8”", "‘6x8’", "'6x8'")),
    *(("0.3", share) for share in ("30%", "30 %", "0,3", ".3")),
    *(
        ("hunt-and-kill", name)
        for name in ("Hunt and Kill", "hunt_and_kill", "HuntAndKill", "[“hunt-and-kill”]")
    ),
    ("centre", "Center"),
    ("Café", "“Café”"),
    ("10", "010"),
    ("title: ", "title:\t"),
]
VARIANTS = SAVED | {new: CLEAN.replace(old, new) for old, new in TYPED}


def spec_of(tmp_path, keys, body=""):
    return composed(tmp_path, {"a.md": front(keys, body)})[0]["a"].spec


@pytest.fixture(scope="module")
def clean_codes(tmp_path_factory):
    return codes(tmp_path_factory.mktemp("clean"), {"a.md": CLEAN})


@pytest.mark.parametrize("name", VARIANTS)
def test_it_gives_the_same_title_and_mazes(name, tmp_path, clean_codes):
    documents, warnings = composed(tmp_path / "variant", {"a.md": VARIANTS[name]})
    assert (documents["a"].spec.title, warnings) == ("Café", [])
    assert [puzzle.code for puzzle in documents["a"].puzzles] == clean_codes


@pytest.mark.parametrize(
    ("key", "spellings", "value"),
    [
        ("difficulty", ["2..8", "2-8", "2 to 8", "2 – 8", "2…8"], (2, 8)),
        ("difficulty", ["Easy..HARD", "easy to 7"], (3, 7)),
        ("booklet", ["yes", "True", "on", "Y"], True),
        ("online", ["No", "off", "false"], False),
        ("paper", ["8.5 x 11 in", '8.5" x 11"', "8,5x11", "8.5” × 11”", "Letter", "US letter"], (612, 792)),
        ("paper", ["A4", "210x297mm", "21 x 29,7 cm", "210x297"], (595.276, 841.890)),
        ("paper", ["A5 landscape"], (595.276, 419.528)),
        ("ink", ["color", "Colour"], "colour"),
        ("accent", ["#ff0000", '"#F00"', "red", "ff0000", "#ff0000 # loud"], "#ff0000"),
        ("start", ["[1, 2]", "1,2", "(1, 2)"], (1, 2)),
        ("grid", ["hex, polar", "[Hexagon, polar]"], ("hex", "polar")),
        ("language", ["de", "German", "DE"], "de"),
    ],
)
def test_each_spelling_of_a_value(key, spellings, value, tmp_path):
    for spelling in spellings:
        found = getattr(spec_of(tmp_path, f"kind: page\n{key}: {spelling}").keys, key)
        assert found == (pytest.approx(value, abs=0.001) if key == "paper" else value), spelling


@pytest.mark.parametrize("key", ["answers_per_page", "Answers per page", "answers-per-page"])
def test_each_spelling_of_a_key(key, tmp_path):
    assert spec_of(tmp_path, f"{key}: 9").keys.answers_per_page == 9


@pytest.mark.parametrize(
    "title",
    [
        "1984",
        "No",
        "12:30",
        "Maze #1",
        "#1 fan",
        "007",
        "1.10",
        "Null and Void",
        "Tom & “Jerry” <b>",
        "It's 100%",
    ],
)
def test_a_title_stays_as_typed(title, tmp_path):
    assert spec_of(tmp_path, f"title: {title}").title == title


def test_a_colon_is_safe_inside_curly_quotes(tmp_path):
    assert spec_of(tmp_path, "title: “Mazes: Book 1”").title == "Mazes: Book 1"


def test_names_of_files_and_folders(tmp_path):
    maze = front("size: 3x3")
    names = [
        "My Mazes.MD",
        "Été.markdown",
        "迷路.md",
        "Лабиринт/Book.md",
        "Лабиринт/10 б.md",
        "Лабиринт/2_а.md",
    ]
    junk = [
        ".hidden.md",
        "My Mazes.MD~",
        "#draft.md#",
        "~$Mazes.md",
        "._Été.markdown",
        "a.md.bak",
        ".git/x.md",
    ]
    documents, _ = composed(tmp_path, dict.fromkeys(names, maze) | dict.fromkeys(junk, b"\xff\0"))
    assert sorted(documents) == ["ete", "my-mazes", "лабиринт", "迷路"]
    assert [chapter.spec.slug for chapter in documents["лабиринт"].chapters] == ["а", "б"]


@pytest.mark.parametrize("name", ["Été", "한글", "йога"])
def test_a_decomposed_file_name_gives_the_same_mazes(name, tmp_path):
    files = [{f"{unicodedata.normalize(form, name)}.md": front("size: 5")} for form in ("NFC", "NFD")]
    assert codes(tmp_path / "composed", files[0]) == codes(tmp_path / "decomposed", files[1])


def test_a_named_file_is_found_however_the_disk_spells_it(tmp_path):
    files = {"a.md": front("size: 8\nshape: Art\\cœur é.txt"), "art/Cœur e\u0301.TXT": "####\n####\n"}
    assert composed(tmp_path, files)[0]["a"].puzzles[0].recipe["cells"]


def test_a_list_straight_after_a_paragraph_is_a_list(tmp_path):
    body = "Bring:\n- a pencil\n- an eraser\n\nThen:\n1. start\n2. finish\n\n"
    body += "Born in\n1984. Or so.\n\n```\nx\n- y\n```"
    html = spec_of(tmp_path, "title: A", body).body.html
    assert (html.count("<li>"), html.count("<li><p>")) == (4, 0)
    assert "x\n- y" in html


@pytest.mark.parametrize("indent", ["  ", "   ", "    ", "\t"])
def test_lists_nest_at_any_indent(indent, tmp_path):
    html = spec_of(tmp_path, "title: A", f"- a\n{indent}- b\n{indent * 2}- c\n{indent}- d\n- e").body.html
    assert re.sub(r"\s|</?li>", "", html) == "<ul>a<ul>b<ul>c</ul>d</ul>e</ul>"


def test_html_in_a_body_stays_text_and_comments_go(tmp_path):
    html = spec_of(
        tmp_path, "title: A", "<script>x</script> <link rel=attachment>\n\n<!-- note\nto self -->\n"
    ).body.html
    assert html == "<p>&lt;script&gt;x&lt;/script&gt; &lt;link rel=attachment&gt;</p>"


def test_footnotes_do_not_leak_between_files(tmp_path):
    documents, _ = composed(tmp_path, {"a.md": "One[^1]\n\n[^1]: Note", "b.md": "Two"})
    assert ["Note" in documents[slug].spec.body.html for slug in "ab"] == [True, False]
