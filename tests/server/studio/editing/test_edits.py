"""An edit changes its own lines, and reads back as it was meant."""

import codecs
import re
from copy import deepcopy
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from mazebook.forms.changes import Change
from mazebook.forms.errors import FormError
from mazebook.server.studio.documents.markdown_files import plan_edit
from mazebook.server.studio.editing.edits import apply_changes, line_spans
from mazebook.server.studio.refusal import Refusal
from mazebook.server.studio.storage.text_file import TextFile


def after(text, op, at=(), value=None, to=0):
    return apply_changes(text, [Change(op=op, at=at, value=value, to=to)], Path("a.md"))


def keys_after(keys, *change, **more):
    return (
        after(f"---\n{keys}\n---\nWords", *change, **more).removeprefix("---\n").removesuffix("\n---\nWords")
    )


@pytest.mark.parametrize(
    ("value", "written"),
    [
        ("yes", "yes"),
        ("007", "007"),
        ("4..8", "4..8"),
        (12, "12"),
        (True, "true"),
        ("Ana's 🦖, too", "Ana's 🦖, too"),
        ("a: b", '"a: b"'),
        ("#1", '"#1"'),
        ("Maze #1", '"Maze #1"'),
        ('"Run", he said', "'\"Run\", he said'"),
        ("“Curly”", '"“Curly”"'),
        ("Oui\xa0!", r'"Oui\u00a0!"'),
        ("One\r\n\r\nTwo", "|-\n  One\n\n  Two"),
        (["hex", "polar"], "[hex, polar]"),
        (["Ana Diaz", {"ben": "easy"}], "\n  - Ana Diaz\n  - ben: easy"),
        ([{"count": 3, "grid": ["hex"]}], "\n  - count: 3\n    grid: [hex]"),
    ],
)
def test_a_value_looks_as_a_person_would_write_it(value, written):
    assert keys_after("story: old", "set", ["story"], value) == f"story: {written}".replace(" \n", "\n")


GROUPS = "mazes:\n  # Easy\n  - count: 1  # few\n    grid: hex\n    # age: 4\n\n  - count: 2\npaper: a4"


@pytest.mark.parametrize(
    ("before", "change", "expected"),
    [
        ("Per Page :   2   # two", ("set", ["per_page"], 4), "Per Page :   4   # two"),
        ("Students: 3", ("set", ["pupils"], 4), "Students: 4"),
        ("title: 'A' # old", ("set", ["title"], "It's"), "title: 'It''s' # old"),
        ("title: “A” \nage: 4", ("set", ["title"], "B"), 'title: "B" \nage: 4'),
        ("\u200btitle:\xa0A\u200b\nage: 4", ("set", ["title"], "B"), "\u200btitle:\xa0B\nage: 4"),
        ("title: Maze #1", ("set", ["title"], "B"), "title: B"),
        ("accent: #ff0000 # red", ("set", ["accent"], "#00f"), 'accent: "#00f" # red'),
        ("author:  # you", ("set", ["author"], "Ana"), 'author: "Ana"  # you'),
        ("author:\nage: 4", ("set", ["author"], "Ana"), "author: Ana\nage: 4"),
        ("story: >- # tale\n  a\n  b\n\nage: 4", ("set", ["story"], "c"), "story: >- # tale\n  c\n\nage: 4"),
        ("groups: {Owls:, Bats: 1}", ("set", ["groups", "Bats"], 2), "groups: {Owls:, Bats: 2}"),
        ("story: a\n  b", ("set", ["story"], "c"), "story: c"),
        (
            "grid: # forms\n  # a\n  - hex\nage: 4",
            ("set", ["grid"], "polar"),
            "grid: polar # forms\n  # a\nage: 4",
        ),
        ("a:\n-   b\n- c", ("set", ["a", 1], {"d": 1, "e": 2}), "a:\n-   b\n-   d: 1\n    e: 2"),
        ("back_text: |\n  a", ("set", ["age"], 4), "back_text: |\n  a\nage: 4"),
        ("# None yet", ("set", ["age"], 4), "# None yet\nage: 4"),
        ("  age: 4", ("set", ["grid"], "hex"), "  age: 4\n  grid: hex"),
        ("age: 4\nmazes:\n- count: 1", ("set", ["grid"], "hex"), "age: 4\ngrid: hex\nmazes:\n- count: 1"),
        ("back:\n- notes", ("insert", ["mazes", 0], {"age": 4}), "back:\n- notes\nmazes:\n- age: 4"),
        ("back: notes, blank", ("move", ["back", 0], None, 1), "back: [blank, notes]"),
        ("back: [a,b] # c", ("insert", ["back", 2], "x, y"), 'back: [a,b, "x, y"] # c'),
        ("back: [a, b, c]", ("remove", ["back", 2]), "back: [a, b]"),
        (
            "back: [\n  a, # 1\n  b # 2\n]",
            ("insert", ["back", 2], "c"),
            "back: [\n  a, # 1\n  b, # 2\n  c\n]",
        ),
        ("back: [\n  a, # 1\n  b\n]", ("remove", ["back", 1]), "back: [\n  a # 1\n]"),
        ("groups: {Owls: 3}", ("set", ["groups", "Red Kites"], 4), "groups: {Owls: 3, Red Kites: 4}"),
        ("back: # last\n  - notes", ("remove", ["back", 0]), "back: [] # last"),
        (
            "pupils:\n- 'Ana' # new\n- Ben\n- Cy",
            ("set", ["pupils"], ["Al", "Ana", "Cy"]),
            "pupils:\n- Al\n- 'Ana' # new\n- Cy",
        ),
        (
            GROUPS,
            ("remove", ["mazes", 0, "count"]),
            GROUPS.replace("  - count: 1  # few\n    ", "    # few\n  - "),
        ),
        ("age: 4  # ask Jo\npaper: a4", ("remove", ["age"]), "# ask Jo\npaper: a4"),
        ("title: 'No # 1' # a\nage: 4", ("remove", ["title"]), "# a\nage: 4"),
        ("story: | # a\n  # Text\nage: 4", ("remove", ["story"]), "# a\nage: 4"),
        ("grid: # a\n  # b\n  - hex # c\nage: 4", ("remove", ["grid"]), "# a\n# b\n# c\nage: 4"),
        ("grid: [hex, # a\n  polar] # b\nage: 4", ("remove", ["grid"]), "# a\n# b\nage: 4"),
        (GROUPS, ("set", ["mazes", 1, "age"], 5), GROUPS.replace("count: 2", "count: 2\n    age: 5")),
        (
            GROUPS,
            ("move", ["mazes", 1], None, 0),
            "mazes:\n  - count: 2\n\n  # Easy\n  - count: 1  # few\n    grid: hex\n    # age: 4\npaper: a4",
        ),
        ("mazes:\n- &a {age: 4}\n- *a", ("set", ["mazes", 1, "age"], 5), "mazes:\n- &a {age: 4}\n- age: 5"),
        (
            "mazes:\n- &a {age: 4}\n- <<: *a",
            ("set", ["mazes", 1, "age"], 5),
            "mazes:\n- &a {age: 4}\n- <<: *a\n  age: 5",
        ),
    ],
)
def test_the_rest_stays_as_it_was_typed(before, change, expected):
    assert keys_after(before, *change) == expected


@pytest.mark.parametrize(
    ("before", "change", "expected"),
    [
        ("Words", ("set", ["age"], 4), "---\nage: 4\n---\nWords"),
        ("\n----\n...", ("set", ["age"], 4), "\n----\nage: 4\n..."),
        ("---\nage: 4\n---", ("prose", [], "Words"), "---\nage: 4\n---\nWords"),
        ("+++\nage = 4\n+++\nOld", ("prose", [], "New"), "+++\nage = 4\n+++\nNew"),
        ("---\n? age\n---\n", ("remove", ["age"]), "---\n---\n"),
        ("Old", ("prose", [], "Title: mine"), "---\n---\nTitle: mine"),
    ],
)
def test_front_matter_may_be_empty_or_absent(before, change, expected):
    assert after(before, *change) == expected


TOML = """+++
# Mine
Per_Page = 2  # two
back = ["notes"]

[[mazes]]
count = 1 # few

[[mazes]]
grid = "hex"
+++
"""


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (("set", ["per_page"], "4"), "= 2", "= 4"),
        (("set", ["qr"], True), '"notes"]\n', '"notes"]\nqr = true\n'),
        (("insert", ["back", 1], "007"), '"notes"', '"notes", "007"'),
        (("set", ["mazes", 0, "count"], 3), "= 1", "= 3"),
        (("remove", ["per_page"]), "Per_Page = 2  # two", "# two"),
        (("remove", ["mazes", 0]), "[[mazes]]\ncount = 1 # few\n\n", ""),
    ],
)
def test_toml_keeps_its_other_lines_too(change, old, new):
    assert after(TOML, *change) == TOML.replace(old, new)


def test_a_value_that_others_refer_to_is_refused():
    with pytest.raises(Refusal, match=r"`age` is shared with another place by & and \*"):
        keys_after("mazes:\n- &a {age: 4}\n- *a", "set", ["mazes", 0, "age"], 5)


def test_a_file_cannot_become_a_list():
    with pytest.raises(FormError, match="no such place"):
        after("Words", "set", [0], "a")


def test_each_value_has_its_lines():
    lines = {span["at"]: (span["first"], span["last"]) for span in line_spans(f"---\n{GROUPS}\n---", Path())}
    assert (lines["mazes",], lines["mazes", 0], lines["mazes", 0, "grid"]) == ((2, 8), (4, 5), (5, 5))


PIECES = [
    "title: 'Rainy days'   # working title",
    "Per Page:  2",
    "author:",
    'subtitle: "Caf\xe9: two"',
    "grid: [hex,polar , square] # three",
    "shape: [\n  star,  # first\n  heart,\n]",
    "groups: {Owls: 3, Larks: {age: 5}}",
    "back:\n- notes # lined\n# - blank\n- certificate",
    "back_text: |  # blurb\n    One\n\n    # Two",
    "description: >-\n  Long\n  line",
    "story:\n  On a line\n  below",
    "labels:\n    answers: Key\n    mazes: Fun",
    "mazes:   # groups\n  # Easy\n  -   count: 3\n      size: 4..8\n\n"
    "  - {count: 1}\n  -\n    rule:\n      - avoid",
]
GAPS = ["", "\n", "# A note\n", "#age: 3\n \n"]
AWKWARD = [
    "yes",
    "007",
    "4..8",
    "a: b",
    "#1",
    "🦖",
    "a\n\nb\n",
    " a",
    "- a",
    "'",
    '"',
    "\\",
    "---",
    "a\n---\nb: “c”",
    "[",
    "",
]
TEXTS = st.sampled_from(AWKWARD) | st.text("ab :#-'\"\\\n\t,[]{}&*!|>%?é“”\xa0\u2028\x07😀", max_size=8)
VALUES = (
    TEXTS
    | st.lists(TEXTS, max_size=3)
    | st.dictionaries(st.sampled_from("xyz"), TEXTS | st.lists(TEXTS, max_size=2))
)
SAVINGS = [("utf-8", b""), ("utf-8", codecs.BOM_UTF8), ("utf-16-be", codecs.BOM_UTF16_BE)]


def read(keys):
    """By PyYAML's own parser, which the product does not use."""
    return {
        key.lower().replace(" ", "_"): value
        for key, value in (yaml.load(keys, yaml.BaseLoader) or {}).items()
    }


def places(holder, at=()):
    for step, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield (*at, step), holder
        yield from places(value, (*at, step)) if not isinstance(value, str) else ()


def drawn_change(draw, values):
    """A change, which it also makes to the values."""
    at, holder = draw(st.sampled_from(list(places(values))))
    is_list, value = isinstance(holder, list), draw(VALUES)
    op = draw(st.sampled_from(["set", "remove", *(["insert", "move"] if is_list else ["new"])]))
    to = draw(st.integers(0, len(holder) - (op == "move")))
    at = (*at[:-1], {"new": "fresh", "insert": to}.get(op, at[-1]))
    if op in ("set", "new"):
        holder[at[-1]] = value
    elif op == "remove":
        del holder[at[-1]]
    else:
        holder.insert(to, value if op == "insert" else holder.pop(at[-1]))
    return {"op": op.replace("new", "set"), "at": at, "value": deepcopy(value), "to": to}


def test_an_edit_of_a_file_leaves_the_other_lines_alone(tmp_path):
    file = tmp_path / "a.md"

    @settings(max_examples=60)
    @given(st.data())
    def check(data):
        pieces = data.draw(st.lists(st.sampled_from(PIECES), min_size=1, max_size=5, unique=True))
        gaps = [data.draw(st.sampled_from(GAPS)) for _ in pieces]
        ending, (encoding, mark) = (
            data.draw(st.sampled_from(["\n", "\r\n"])),
            data.draw(st.sampled_from(SAVINGS)),
        )
        keys, tail = (
            "".join(f"{piece}\n{gap}" for piece, gap in zip(pieces, gaps)),
            "---\nCafe\u0301  \n\nEnd",
        )
        file.write_bytes(mark + f"---\n{keys}{tail}".replace("\n", ending).encode(encoding))
        values = read(keys)
        change = drawn_change(data.draw, values)

        saved = plan_edit(file, TextFile.read(file).version, [Change(**change)]).after[file].data

        assert saved.startswith(mark)
        lines = saved.removeprefix(mark).decode(encoding).split(ending)
        assert not any("\n" in line or "\r" in line for line in lines)
        assert (lines[0], lines[-4:]) == ("---", tail.split("\n"))
        written = "".join(f"{line}\n" for line in lines[1:-4])
        assert read(written) == values
        own = next((piece for piece in pieces if change["at"][0] in read(piece)), None)
        if own and change["op"] == "remove" and len(change["at"]) == 1:
            assert all(note in written for note in re.findall("# [a-z]+$", own, re.M))
        if own:
            above, below = keys.split(f"{own}\n")
            assert written.startswith(above) and written.endswith(below)
        else:
            remaining = iter(written.split("\n"))
            assert all(line in remaining for line in keys.split("\n"))
        if change["op"] in ("insert", "move") or (change["op"] == "set" and "\n" not in (own or "")):
            notes = [line[line.index("# ") :] for line in keys.split("\n") if "# " in line]
            assert [note for note in notes if note not in written] == []

    check()
