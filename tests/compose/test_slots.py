"""Which maze goes where, and what may change it."""

import json
from statistics import median

import pytest

import mazebook
from tests.support import codes, composed, faults_of, front


def recipes(root, files, key):
    documents, _ = composed(root, files)
    return [puzzle.recipe.get(key) for document in documents.values() for puzzle in document.puzzles]


def test_keys_cascade_but_count_and_title_do_not(tmp_path):
    files = {
        "b/book.md": front("title: Book\nsize: 4x5\ngrid: hex\nalgorithm: prim"),
        "b/01-words.md": "Only text.",
        "b/2-one.md": front("title: One\ngrid: triangle\nmazes:\n- count: 2\n- {title: Big, size: 9x9}"),
        "b/10-two.md": front("title: Two\ncount: 1"),
    }
    book = composed(tmp_path, files)[0]["b"]
    assert [(c.spec.slug, len(c.puzzles)) for c in book.chapters] == [("words", 0), ("one", 3), ("two", 1)]
    assert [(p.number, p.place, p.title, p.recipe["grid"], p.recipe["size"]) for p in book.puzzles] == [
        (1, 1, "", "triangle", "4x5"),
        (2, 2, "", "triangle", "4x5"),
        (3, 3, "Big", "triangle", "9x9"),
        (4, 1, "", "hex", "4x5"),
    ]
    assert {puzzle.recipe["algorithm"] for puzzle in book.puzzles} == {"prim"}


def test_a_nearer_key_replaces_its_rival_and_none_takes_one_back(tmp_path):
    keys = "shape: heart\nsize: 30x20\nmazes:\n- count: 1\n- text: Hi\n- shape: none"
    found = [puzzle.recipe for puzzle in composed(tmp_path, {"a.md": front(keys)})[0]["a"].puzzles]
    assert [(recipe.get("shape"), recipe.get("text")) for recipe in found] == [
        ("heart", None),
        (None, "Hi"),
        (None, None),
    ]


def test_sizes_ramp_and_lists_cycle(tmp_path):
    files = {"a.md": front("count: 5\nsize: 4x6..12x10\ngrid: [hex, triangle]")}
    assert recipes(tmp_path, files, "size") == ["4x6", "6x7", "8x8", "10x9", "12x10"]
    assert recipes(tmp_path, files, "grid") == ["hex", "triangle"] * 2 + ["hex"]


@pytest.mark.parametrize(
    ("keys", "kind"), [("title: A", "page"), ("size: 3", "book"), ("pupils: 2\nsize: 5", "handout")]
)
def test_the_kind_is_inferred(keys, kind, tmp_path):
    assert composed(tmp_path, {"a.md": front(keys)})[0]["a"].spec.kind.name == kind


def test_title_and_count_alone_give_medium_mazes(tmp_path):
    assert [p.level for p in composed(tmp_path, {"a.md": front("title: A\ncount: 4")})[0]["a"].puzzles] == [
        5
    ] * 4


def test_drafts_are_left_out(tmp_path):
    draft = front("size: 3\ndraft: true")
    documents, _ = composed(
        tmp_path, {"a.md": draft, "b/book.md": "", "b/1-x.md": draft, "b/2-y.md": front("size: 3")}
    )
    assert {slug: [c.spec.slug for c in d.chapters] for slug, d in documents.items()} == {"b": ["y"]}


@pytest.mark.parametrize("seed", [7, "rainy day"])
def test_a_seed_on_a_group_of_one_is_the_mazes_own(seed, tmp_path):
    assert codes(tmp_path, {"a.md": front(f"size: 6\nseed: {seed}")}) == [
        mazebook.generate(size=6, seed=seed).code
    ]


def test_only_maze_keys_change_a_maze(tmp_path):
    chapter = "count: 3\ndifficulty: 2..4"
    before = codes(tmp_path / "1", {"b/book.md": front("title: B"), "b/1-x.md": front(chapter)})
    changed = {
        "a.md": front("size: 4"),
        "b/book.md": front("title: New\npaper: a5\ntheme: kids\nprinter: lulu", "```maze\nsize: 3\n```"),
        "b/1-new.md": front("size: 4"),
        "b/2-x.md": front(f"title: X\n{chapter}", "More prose."),
    }
    assert codes(tmp_path / "2", changed)[2:] == before


def test_a_figure_keeps_its_maze_when_another_comes_before_it(tmp_path):
    def figure_codes(body):
        figures = composed(tmp_path, {"a.md": body})[0]["a"].figures
        return [puzzles[0].code for puzzles in figures.values()]

    block = "```maze\nsize: 5\n```\n"
    assert figure_codes("```maze\nsize: 6\n```\n" + block)[1:] == figure_codes(block)


@pytest.mark.parametrize("keys", ["size: 6x6", "difficulty: 3", "size: 3x3"])
def test_reroll_changes_that_maze_alone_and_again_when_repeated(keys, tmp_path):
    books = [
        codes(tmp_path, {"a.md": front(f"count: 8\n{keys}\nreroll: {places}")})
        for places in ([], [7], [7, 7])
    ]
    assert [len(set(versions)) for versions in zip(*books)] == [1, 1, 1, 1, 1, 1, 3, 1]


def test_no_two_mazes_are_alike_even_in_a_mirror(tmp_path):
    def shapes(maze):
        for flips in range(8):

            def moved(cell, flips=flips):
                row, column = cell[::-1] if flips & 4 else cell
                return (2 - row if flips & 1 else row, 2 - column if flips & 2 else column)

            yield frozenset(frozenset(map(moved, passage)) for passage in maze.passages)

    puzzles = composed(tmp_path, {"a.md": front("count: 20\nsize: 3x3\nalgorithm: wilson")})[0]["a"].puzzles
    assert len({frozenset(shapes(mazebook.generate(**puzzle.recipe))) for puzzle in puzzles}) == 20


def test_a_hundred_mazes_rise_steadily(tmp_path):
    puzzles = composed(tmp_path, {"a.md": front("count: 100\ndifficulty: 1..10")})[0]["a"].puzzles
    assert [puzzle.level for puzzle in puzzles] == [level for level in range(1, 11) for _ in range(10)]
    assert all(earlier.effort < later.effort for earlier, later in zip(puzzles, puzzles[3:]))


def test_a_size_that_cannot_reach_the_level_warns_once(tmp_path):
    _, warnings = composed(tmp_path, {"a.md": front("count: 3\nsize: 6x6\ndifficulty: expert")})
    assert len(warnings) == 1
    assert "a.md:4: warning: size 6x6 reaches only level" in warnings[0]


def test_every_recipe_gives_its_maze_again_with_no_file(tmp_path):
    groups = [
        "difficulty: 4, grid: voronoi",
        "shape: heart, difficulty: 4, grid: hex",
        "shape: art.txt, size: 9",
        "text: Al, size: 30x20",
        "reveal: heart, size: 24",
        "reveal: art.txt, size: 20",
        "task: cheapest",
        "task: longest, braid: 40%",
        "spell: Hello there",
        "count_by: -4, count_from: 90",
        "weave: 1, size: 9, start: [2, 2], finish: farthest",
    ]
    files = {
        "a.md": front("mazes:\n" + "".join(f"- {{{group}}}\n" for group in groups)),
        "art.txt": "###\n#\n###",
    }
    for puzzle in composed(tmp_path, files)[0]["a"].puzzles:
        maze = mazebook.generate(**json.loads(json.dumps(puzzle.recipe)))
        assert (maze.code, maze.effort) == (puzzle.code, puzzle.effort)
        assert mazebook.generate(**maze.recipe) == maze


def class_set(root, pupils, keys="difficulty: 4"):
    return composed(root, {"a.md": front(f"{keys}\npupils: {pupils}")})[0]["a"].puzzles


@pytest.mark.parametrize("keys", ["difficulty: 3", "size: 12x16", "age: 10\ngrid: hex"])
def test_a_class_gets_different_mazes_of_one_difficulty(keys, tmp_path):
    puzzles = class_set(tmp_path, 28, keys)
    usual = median(puzzle.effort for puzzle in puzzles)
    assert len({puzzle.code for puzzle in puzzles}) == 28
    assert all(abs(puzzle.effort - usual) <= 0.1 * usual for puzzle in puzzles)


def test_changing_the_list_changes_no_one_elses_maze(tmp_path):
    before = {(p.pupil, p.code) for p in class_set(tmp_path, "[Ana, Ben, Sam, Sam]")}
    after = {(p.pupil, p.code) for p in class_set(tmp_path, "[Sam, Zoë, Sam, Ana]")}
    assert len(before) == 4
    assert [name for name, _ in before - after] == ["Ben"]


def test_a_pupil_may_have_a_level_or_a_group(tmp_path):
    pupils = "\n- Ana: easy\n- {name: Ben, group: red team}\n- {name: Cy, level: 6}\n- Di"
    assert [p.level for p in class_set(tmp_path, pupils, "difficulty: 4\ngroups: {Red Team: 2}")] == [
        3,
        2,
        6,
        4,
    ]


@pytest.mark.parametrize("header", ["Name,Group", "Cy,Owls"])
def test_a_group_without_a_level_is_reported_at_its_row(header, tmp_path):
    files = {"a.md": front("pupils: a.csv\ngroups: {Owls: 3}"), "a.csv": f"{header}\nAna,Owls\nBen,Owl\n"}
    with pytest.raises(mazebook.ContentError, match=r"a\.csv:3: `groups` has no `Owl`; did you mean"):
        composed(tmp_path, files)


def test_a_group_that_the_sheet_lacks_is_reported_once_with_what_to_add(tmp_path):
    pupils = "Name,Group\nAna,Owls\nBen,Badgers\nCy,Badgers\n"
    faults = faults_of(tmp_path, {"a.md": front("pupils: a.csv\ngroups: {Owls: 3}"), "a.csv": pupils})
    assert faults == ["a.csv:3: `groups` has no `Badgers`; add it to `groups`, as in `Badgers: {}`"]


def test_each_maze_can_take_the_shape_of_its_pupils_first_name(tmp_path):
    assert [p.recipe["text"] for p in class_set(tmp_path, "[Leo Marsh, Zoë]", "name_shapes: yes")] == [
        "Leo",
        "Zoë",
    ]
