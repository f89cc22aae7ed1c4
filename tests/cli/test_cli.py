import json
import re
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest
from PIL import Image

import mazebook
from mazebook.faults import path_in_command
from mazebook.system import libraries
from tests.support import codes, composed, front, graph_of, invoke, page_texts, project, run, snapshot

COMMANDS = ("init", "new", "build", "check", "serve", "maze", "reprint")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example(name):
    assert f"Example: mazebook {name}" in invoke(name, "--help").output


def test_help_imports_no_renderer():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "mazebook", "--help"], capture_output=True, text=True
    )
    imported = {line.split("|")[-1].strip().partition(".")[0] for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {
        "weasyprint",
        "cairosvg",
        "PIL",
        "pikepdf",
        "fontTools",
        "jinja2",
        "pydantic",
    }


def test_version_and_completion():
    assert invoke("--version").output == f"mazebook {mazebook.__version__}\n"
    completion = run(_MAZEBOOK_COMPLETE="complete_bash", COMP_WORDS="mazebook re", COMP_CWORD="1")
    assert completion.stdout.split() == ["reprint"]


def test_maze_prints_text_and_true_statistics():
    maze = mazebook.generate(size="8x6", seed=3, algorithm="binary-tree")
    arguments = ["maze", "--size", "8", "x", "6", "--seed=3", "--algorithm", "Binary Tree", "--root", "2,3"]
    output = invoke(*arguments, "--view", "distances", "--stats").stdout
    graph = graph_of(maze)
    distances = nx.shortest_path_length(graph, (2, 3))
    farthest = sorted(cell for cell in distances if distances[cell] == max(distances.values()))
    assert output.startswith(mazebook.to_text(maze, label=distances.get))
    assert f"greatest distance: {max(distances.values())}," in output
    assert f"farthest cells: {', '.join(map(str, farthest))}\n" in output
    assert f"longest path: {nx.diameter(graph)} steps" in output
    assert f"dead ends: {sum(degree == 1 for _, degree in graph.degree)} " in output


def test_maze_warns_of_a_level_out_of_reach():
    result = invoke("maze", "--size", 3, "--difficulty", 9)
    assert (result.exit_code, result.stderr[:52]) == (
        0,
        "mazebook: warning: size 3 reaches only level 1 with ",
    )


def test_maze_writes_each_kind_of_file(tmp_path):
    maze = mazebook.generate(size=5, count_by=-2)
    for kind in ("svg", "PNG", "pdf", "txt", "json"):
        assert invoke("maze", "--size", 5, "--count-by", -2, "-o", tmp_path / f"m.{kind}").exit_code == 0
    assert (tmp_path / "m.svg").read_text() == mazebook.to_svg(maze)
    assert (tmp_path / "m.txt").read_text() == mazebook.to_text(maze)
    assert len(json.loads((tmp_path / "m.json").read_text())["cells"]) == 25
    assert Image.open(tmp_path / "m.PNG").format == "PNG"
    assert maze.code in page_texts(tmp_path / "m.pdf")[0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("maze --sise 4", "did you mean `size`"),
        ("maze --size", "has no value"),
        ("maze 20x30", "no key before it"),
        ("maze --size 4 --path-to 9,9", "no cell (9, 9)"),
        ("maze --size 2000", "limit"),
        ("maze --shape nowhere.png", "cannot be read"),
        ("maze -o maze.gif", ".svg"),
        ("build nowhere", "mazebook init"),
        ("build --only web", "site"),
    ],
)
def test_a_wrong_call_exits_with_2(arguments, words):
    result = invoke(*arguments.split())
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_check_writes_nothing_and_strict_fails_on_warnings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    project(tmp_path, {"a.md": front("size: 4\nbleed: yes\nanswers: none\nonline: false")})
    lenient, strict = invoke("check", "-j", 1), invoke("check", "-j", 1, "--strict")
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert lenient.stderr == strict.stderr
    assert strict.stderr.startswith("content/a.md:3: warning: ")
    assert [path.name for path in tmp_path.iterdir()] == ["content"]


def test_drafts_are_built_when_asked_for(tmp_path):
    content = project(tmp_path, {"a.md": front("kind: handout\nsize: 4\nanswers: none\ndraft: yes")})
    assert [
        "pdf/a.pdf" in invoke("build", content, "-j", 1, *flag).stdout for flag in ([], ["--drafts"])
    ] == [False, True]


@pytest.mark.parametrize("name", ["mazes", "Ann Lee", "Zoë's (new) mazes & more", "$5 mazes"])
def test_the_command_that_init_suggests_can_be_copied(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    suggested = invoke("init", name).stdout.partition("then run: ")[2]
    words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {suggested}"], encoding="utf-8")
    assert words.splitlines() == ["mazebook", "build", name]


def test_a_suggested_command_has_double_quotes_on_windows(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert path_in_command(Path("Ann Lee")) == '"Ann Lee"'


def test_init_gives_fresh_seeds_and_never_overwrites(tmp_path):
    assert [invoke("init", tmp_path / name).exit_code for name in "ab"] == [0, 0]
    books = [(tmp_path / name / "content/evening-mazes.md").read_text() for name in "ab"]
    books = [book.replace("count: 20", "count: 2").replace("4..8", "4") for book in books]
    assert not set(codes(tmp_path / "1", {"q.md": books[0]})) & set(codes(tmp_path / "2", {"q.md": books[1]}))
    before = snapshot(tmp_path / "a")
    assert [
        invoke("init", tmp_path / "a", *flag).exit_code
        for flag in ([], ["--github-pages"], ["--github-pages"])
    ] == [2, 0, 2]
    assert snapshot(tmp_path / "a").items() - before.items() == {
        (".github/workflows/pages.yml", (tmp_path / "a/.github/workflows/pages.yml").read_bytes())
    }


def test_new_makes_files_that_build_and_never_overwrites(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    calls = [
        ("book", 'Rain: "wet" #1'),
        ("chapter", "Spirals"),
        ("chapter", "rain-wet-1/the-end"),
        ("handout", "Year 4"),
    ]
    assert [invoke("new", *call).exit_code for call in calls] == [0] * 4
    before = snapshot(tmp_path)
    assert [invoke("new", *call).exit_code for call in calls] == [2] * 4
    assert snapshot(tmp_path) == before
    documents, warnings = composed(tmp_path)
    assert (documents["rain-wet-1"].spec.title, documents["year-4"].spec.kind.name, warnings) == (
        'Rain: "wet" #1',
        "handout",
        [],
    )
    assert [chapter.spec.title for chapter in documents["rain-wet-1"].chapters] == [
        "Warm-up",
        "Spirals",
        "The end",
    ]


RUN_COMMANDS = """
import json, sys
from typer.testing import CliRunner
from mazebook.cli.app import app

results = [CliRunner().invoke(app, call, catch_exceptions=False) for call in json.loads(sys.argv[1])]
print(json.dumps([(result.exit_code, result.stdout, result.stderr) for result in results]))
"""


def test_without_pango_and_cairo_the_message_has_the_line_and_the_rest_works(tmp_path):
    for module in ("weasyprint", "cairosvg"):
        (tmp_path / f"{module}.py").write_text("print('advice'); raise OSError('cannot load library')")
    project(tmp_path, {"a.md": front("size: 4")})
    calls = [
        call.split() for call in ("build -j 2", "maze -o m.png", "build -j 1 --only site", "maze -o m.pdf")
    ]
    # Python looks for modules in the working folder first.
    printed = subprocess.check_output([sys.executable, "-c", RUN_COMMANDS, json.dumps(calls)], cwd=tmp_path)
    results = json.loads(printed)
    assert [status for status, _, _ in results] == [1, 1, 0, 0]
    for _, stdout, stderr in results[:2]:
        assert stdout == ""
        assert all(line in stderr for line in libraries.INSTALL_COMMANDS.values())
        assert "DYLD_FALLBACK_LIBRARY_PATH" in stderr and "WEASYPRINT_DLL_DIRECTORIES" in stderr


def test_new_avoids_the_names_that_windows_reserves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind, name in (("book", "Con"), ("handout", "LPT1"), ("chapter", "Aux")):
        assert invoke("new", kind, name).exit_code == 0
    assert {"con-mazes/book.md", "con-mazes/02-aux-mazes.md", "lpt1-mazes.md"} < set(
        snapshot(tmp_path / "content")
    )
    assert 'title: "Con"' in (tmp_path / "content/con-mazes/book.md").read_text()


def test_the_pages_workflow_uses_no_retired_action(tmp_path):
    invoke("init", tmp_path, "--github-pages")
    actions = re.findall(r"uses: actions/(\S+)", (tmp_path / ".github/workflows/pages.yml").read_text())
    assert actions == ["checkout@v6", "setup-python@v6", "upload-pages-artifact@v5", "deploy-pages@v5"]


@pytest.mark.parametrize("keys", [("--sums", "add"), ("--rule", "keys")])
def test_the_stats_of_a_puzzle_leave_out_what_its_rule_makes_untrue(keys):
    printed = invoke("maze", *keys, "--difficulty", 1, "--stats").output
    assert "level: 1 " in printed
    assert "longest path" not in printed
