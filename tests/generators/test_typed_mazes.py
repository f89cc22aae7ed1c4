"""A maze that is typed in `+---+` characters."""

import json

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazebook
from tests.support import codes, composed, faults_of, front, graph_of, invoke

TYPED = """\
+   +---+---+
|       |   |
+---+   +   +
|           |
+---+---+   +
"""
PASSAGES = [((0, 0), (0, 1)), ((0, 1), (1, 1)), ((0, 2), (1, 2)), ((1, 0), (1, 1)), ((1, 1), (1, 2))]

AS_PEOPLE_TYPE_IT = {
    "windows": TYPED.replace("\n", "\r\n"),
    "indented": "".join(f"    {line}\n" for line in TYPED.splitlines()),
    "tabbed": "".join(f"\t{line}\n" for line in TYPED.splitlines()),
    "with words": f"My maze\n\n{TYPED}\nby Sam, aged 9",
    "fenced": f"```\n{TYPED}```",
    "two hyphens": "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +",
    "one hyphen": "+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +",
    "long dashes": TYPED.replace("---", "—"),
    "hard spaces": TYPED.replace(" ", "\xa0"),
    "box characters": "┌   ┬───┬───┐\n│       │   │\n├───┼   ┼   ┤\n│           │\n└───┴───┴   ┘",
    "letters": "+---+---+---+\n| S     |   |\n+---+   +   +\n|         E |\n+---+---+---+",
    "letters in gaps": "+ s +---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+ f +",
    "solved": "+ v +---+---+\n| * * * |   |\n+---+ * +   +\n|     * * * |\n+---+---+ v +",
    "fewer posts": "+   +---+---+\n|       |   |\n+---+   +   +\n|           |\n+-------+   +",
    "tall": "+   +---+---+\n|       |   |\n|       |   |\n+---+   +   +\n|           |\n+---+---+   +",
}


def with_file(text, keys=""):
    return {"a.md": front(f"walls: maze.txt\n{keys}"), "maze.txt": text}


@pytest.mark.parametrize("style", AS_PEOPLE_TYPE_IT)
def test_every_way_of_typing_it_gives_the_same_maze(style):
    maze = mazebook.generate(walls=AS_PEOPLE_TYPE_IT[style])
    assert (sorted(maze.passages), maze.start, maze.finish) == (PASSAGES, (0, 0), (1, 2))
    assert maze.code == mazebook.generate(walls=TYPED).code


@settings(max_examples=60)
@given(st.integers(2, 9), st.integers(2, 9), st.integers(0, 99))
def test_what_to_text_writes_is_read_back(columns, rows, seed):
    made = mazebook.generate(generator=3, size=f"{columns}x{rows}", seed=seed, finish="farthest")
    typed = mazebook.generate(walls=mazebook.to_text(made))
    assert nx.utils.graphs_equal(graph_of(typed), graph_of(made))
    assert (typed.solution, typed.level) == (made.solution, made.level)
    assert mazebook.generate(**json.loads(json.dumps(typed.recipe))).code == typed.code


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (f"FINISH\n{TYPED}        start", (1, 2)),
        (f" out\n  ^\n{TYPED}", (1, 2)),
        (f"The End\n{TYPED}", (0, 0)),
        ("       +--+--+\n       |       -> Exit\n       +  +--+\nSTART:       |\n       +--+--+", (1, 0)),
    ],
    ids=["above and below", "one of them", "a title", "beside"],
)
def test_words_beside_the_gaps_say_which_is_the_start(text, start):
    assert mazebook.generate(walls=text).start == start


def test_a_maze_that_is_not_indented_in_the_front_matter_is_told_so(tmp_path):
    [line] = faults_of(tmp_path, {"a.md": front(f"walls: |\n{TYPED}")})
    assert line.startswith("a.md:3: the maze is not indented")


def test_a_shape_is_read_back():
    made = mazebook.generate(generator=3, size=12, shape="heart", grid="square")
    typed = mazebook.generate(walls=mazebook.to_text(made))
    assert (len(typed.cells), len(typed.solution)) == (len(made.cells), len(made.solution))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (TYPED.replace("|       |", "|      | "), "maze.txt:2: column 8: this | is not below a +"),
        (TYPED.replace("+---+   +   +", "+---+  +    +"), "maze.txt:3: column 8: this + is out of line"),
        (
            TYPED.replace("+---+   +", "+- -+   +"),
            "maze.txt:3: column 2: `+- -+` is neither a wall nor a gap",
        ),
        (TYPED.replace("|       |", "|   l   |"), "maze.txt:2: column 5: `l` is neither a wall nor a gap"),
        (TYPED.replace("|       |", "|     Q |"), "maze.txt:2: column 7: `Q` cannot be printed in a cell"),
        (TYPED.replace("|       |", "| S   S |"), "maze.txt:2: column 7: this is a second start"),
        (TYPED.replace("+---+---+   +", "+---+---+---+"), "maze.txt:1: column 1: the maze has no finish"),
        (TYPED.replace("|           |", "|       |   |"), "a.md:2: the maze has no way through"),
        (TYPED.replace("|   |", "|"), "maze.txt:2: column 13: the outer wall has a gap here"),
        ("Dear Sam,", "maze.txt:1: column 1: there is no maze here"),
        ("+-" * 300 + "+\n" + ("|\n" + "+-" * 300 + "+\n") * 300, "maze.txt:1: column 1: the maze is over"),
    ],
    ids=range(11),
)
def test_a_fault_has_its_line_and_column(tmp_path, text, fault):
    [line] = faults_of(tmp_path, with_file(text))
    assert line.startswith(fault)


def test_a_fault_in_the_front_matter_has_the_line_of_the_file(tmp_path):
    lines = "".join(f"  {line}\n" for line in TYPED.replace("|       |", "|      | ").splitlines())
    [line] = faults_of(tmp_path, {"a.md": front(f"title: Mine\nwalls: |\n{lines}")})
    assert line.startswith("a.md:5: column")


def test_a_missing_file_is_named(tmp_path):
    [line] = faults_of(tmp_path, {"a.md": front("walls: mase.txt"), "maze.txt": TYPED})
    assert line.startswith("a.md:2:") and "maze.txt" in line


def test_a_second_route_is_said_unless_it_is_meant(tmp_path):
    looped = TYPED.replace("|       |   |", "|           |")
    [warning] = composed(tmp_path, with_file(looped))[1]
    assert "more than one route" in warning
    assert composed(tmp_path, with_file(looped, "as_meant: true"))[1] == []


def test_a_typed_maze_ignores_the_keys_that_its_book_gives_to_made_ones(tmp_path):
    keys = "generator: 3\ngrid: hex\nage: 6\nmazes:\n  - count: 1\n  - walls: maze.txt"
    _, typed = codes(tmp_path, {"a.md": front(keys), "maze.txt": TYPED})
    assert typed == mazebook.generate(walls=TYPED).code


def test_the_command_solves_a_typed_maze(tmp_path, monkeypatch):
    (tmp_path / "maze.txt").write_text(TYPED)
    monkeypatch.chdir(tmp_path)
    shown = invoke("maze", "--walls", "maze.txt", "--view", "solution").stdout
    assert mazebook.to_text(mazebook.generate(walls=TYPED), "solution").strip() in shown
