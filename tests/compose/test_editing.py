"""Generator 2's mazes survive edits; `reroll` takes codes; a build names the newer generator."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazebook
from mazebook.core.grids.tiling import Size
from mazebook.generators.generator import Ramp
from mazebook.generators.v2.seeds import steps
from tests.support import codes, composed, faults_of, front, invoke, project

KINDS = [
    {"size": 6},
    {"size": 6, "seed": 5},
    {"size": 6, "task": "distances"},
    {"size": "6..9"},
    {"size": 6, "grid": ["square", "hex"]},
    {"difficulty": "2..3", "algorithm": "wilson"},
    {"age": "4..7"},
]
GROUPS = st.builds(lambda keys, count: keys | {"count": count}, st.sampled_from(KINDS), st.integers(1, 3))


def sheet(keys, generator=2):
    return {"a.md": front(f"generator: {generator}\n{keys}")}


def book(*chapters, top="generator: 2"):
    files = {
        f"b/{n}-part{n}.md": front(f"mazes: {json.dumps(c)}" if c else "") for n, c in enumerate(chapters)
    }
    return files | {"b/book.md": front(top)}


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        GROUPS,
        min_size=1,
        max_size=4,
    ).filter(lambda gs: sum("seed" in g for g in gs) < 2),
    GROUPS,
    st.data(),
)
def test_inserting_moving_and_raising_replace_no_maze(tmp_path_factory, groups, new, data):
    before = codes(tmp_path_factory.mktemp("before"), book(groups))
    raised = [group | {"count": group["count"] + data.draw(st.integers(0, 2))} for group in groups]
    edited = data.draw(st.permutations([*raised, new | {"count": new["count"] + 1}]))
    cut = data.draw(st.integers(0, len(edited)))
    after = codes(tmp_path_factory.mktemp("after"), book(edited[:cut], edited[cut:]))
    assert set(before) < set(after)
    assert len(set(after)) == len(after)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.integers(1, 10), st.integers(1, 10), st.integers(2, 60), st.integers(1, 4))
def test_ramps_are_steady_fair_and_nested(first, last, count, period):
    ramp = Ramp((first, last), (Size(5), Size(30)), None, count, period)
    found, span = steps(ramp), abs(last - first) + 1
    positions = [step.difficulty for step in found]
    assert positions == sorted(positions, reverse=last < first)
    assert [step.size.columns for step in found] == sorted(step.size.columns for step in found)
    assert (round(positions[0]), round(positions[-1])) == (first, last)
    assert (found[0].size, found[-1].size) == ramp.sizes
    assert all(abs(position - round(position)) < 0.44 for position in positions)
    shares = Counter(map(round, positions))
    assert len(shares) == min(span, count)
    assert max(shares.values()) - min(shares.values()) <= period
    assert period > 1 or set(found) < set(steps(ramp._replace(length=count + 1)))


@pytest.mark.parametrize(
    "keys",
    ["difficulty: 1..4", "age: 4..8", "size: 5..12", "difficulty: 4..2\ngrid: [square, hex, triangle]"],
)
def test_a_ramp_that_grows_keeps_its_mazes(keys, tmp_path):
    before, after = (codes(tmp_path, sheet(f"{keys}\ncount: {count}")) for count in (8, 9))
    assert set(before) < set(after)


@pytest.mark.parametrize("keys", [{"size": 6}, {"difficulty": "2..4"}])
def test_a_seed_is_the_mazes_own_and_stays_when_the_count_rises(keys, tmp_path):
    own, top = mazebook.generate(generator=2, seed=7, **keys).code, "generator: 2\nseed: 7"
    assert codes(tmp_path, book([keys, keys | {"seed": 7}], top=top))[1] == own
    assert own in codes(tmp_path, book([keys | {"seed": 7, "count": 4}]))


def test_figures_follow_their_files_generator_and_give_no_puzzle_away(tmp_path):
    body = "```maze\nsize: 6\n```\n```maze\nsize: 6\nview: solution\n```\n"
    files = {"a.md": front("generator: 2\nsize: 6", body), "page.md": front("generator: 2", body)}
    documents, _ = composed(tmp_path, files)
    (one,), (other,) = documents["a"].figures.values()
    assert one.code == other.code != documents["a"].puzzles[0].code
    assert (one.recipe["generator"], documents["page"].spec.kind.name) == (2, "page")


def test_a_new_pupil_changes_nothing_even_where_mazes_run_out(tmp_path):
    names = [f"Pupil {letter}" for letter in "BCDEFGHI"]
    before = codes(tmp_path, sheet(f"size: 2\npupils: {names}"))
    documents, (warning,) = composed(tmp_path, sheet(f"size: 2\npupils: {['Ana', *names]}"))
    assert [puzzle.code for puzzle in documents["a"].puzzles[1:]] == before
    assert "get the same maze" in warning


@pytest.mark.parametrize("generator", [1, 2])
@pytest.mark.parametrize("keys", ["count: 4", "pupils: 4", "mazes: [{count: 2}, {count: 2}]"])
def test_a_code_replaces_its_maze_alone_and_so_does_the_replacements(keys, generator, tmp_path):
    named, books = [], []
    for _ in range(3):
        documents, warnings = composed(tmp_path, sheet(f"size: 6\n{keys}\nreroll: {named}", generator))
        books.append([puzzle.code for puzzle in documents["a"].puzzles])
        named.append(books[-1][2].lower())
        assert warnings == []
    assert [len(set(versions)) for versions in zip(*books)] == [1, 1, 3, 1]


def test_a_code_does_the_same_wherever_it_stands(tmp_path):
    def rerolled(top="", chapter="", group=""):
        keys = f"size: 6\nreroll: [{chapter}]\nmazes: [{{count: 3, reroll: [{group}]}}]"
        return codes(tmp_path, {"b/book.md": front(f"reroll: [{top}]"), "b/1-x.md": front(keys)})

    code = rerolled()[1]
    assert rerolled(top=code) == rerolled(chapter=code) == rerolled(group=code) == rerolled(group=2)


@pytest.mark.parametrize("code", ["k7qm2x", "234567"])
def test_a_code_that_no_maze_has_is_a_warning_and_changes_nothing(code, tmp_path):
    files = sheet(f"size: 5\nreroll: {code}")
    _, (warning,) = composed(tmp_path, files)
    assert f"a.md:4: warning: no maze here has the code `{code.upper()}`" in str(warning)
    assert codes(tmp_path, files) == codes(tmp_path, sheet("size: 5"))


def test_what_cannot_be_a_code_is_refused_at_its_line(tmp_path):
    (fault,) = faults_of(tmp_path, sheet("size: 5\nreroll: K7QM2O"))
    assert fault.startswith("a.md:4: ")
    assert "never 0, 1, I" in fault


@pytest.mark.parametrize(
    ("home", "keys", "notes"),
    [("", "size: 5", 1), ("generator: 1", "size: 5", 0), ("", "size: 5\nstart: random", 0), ("", "", 0)],
)
def test_a_build_says_once_that_there_is_a_newer_generator(home, keys, notes, tmp_path):
    document = front(keys and f"{keys}\nkind: handout\nanswers: none")
    content = project(tmp_path, {"index.md": front(home), "a.md": document, "b.md": document})
    for _ in ("fresh", "cached"):
        summary = mazebook.build(content, only="pdf", strict=True).summary
        assert sum("`generator: 3`" in line for line in summary) == notes


def test_new_files_use_generator_3_and_a_new_chapter_follows_its_book(tmp_path, monkeypatch):
    monkeypatch.chdir(project(tmp_path, {"old/book.md": front("size: 12")}))
    for call in (("chapter", "old/More"), ("book", "Fresh"), ("handout", "Sheet")):
        assert invoke("new", *call).exit_code == 0
    used = {slug: d.puzzles[0].maze.recipe.generator for slug, d in composed(tmp_path)[0].items()}
    assert used == {"old": 1, "fresh": 3, "sheet": 3}
