"""In generator 3, a higher `count` adds a maze and replaces none, and its ramps rise evenly."""

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazebook.compose.slots import puzzle_slots
from mazebook.faults import Faults
from mazebook.generators.generator import Ramp
from mazebook.generators.v3.ramps import steps
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from tests.support import codes, composed, front, project

PLACES = ["top", "left", "right", "bottom", "top-left", "top-right", "bottom-left"]
LISTS = {
    "grid": ["square", "hex", "triangle", "voronoi"],
    "algorithm": ["designed", "wilson", "prim", "kruskal", "backtracker"],
    "start": PLACES,
    "finish": PLACES[::-1],
    "shape": ["heart", "none", "star"],
    "reveal": ["heart", "star"],
    "rule": ["none", "avoid", "collect"],
    "floors": [1, 2, 3],
}


def ramp_of(least, most):
    return st.tuples(st.integers(least, most), st.integers(least, most)).map("{0[0]}..{0[1]}".format)


def list_of(key):
    items = st.lists(st.sampled_from(LISTS[key]), min_size=2, max_size=13)
    return items.map(lambda items: {key: items})


RAMPS = st.one_of(
    st.fixed_dictionaries(level, optional={"size": ramp_of(6, 30), "floors": ramp_of(1, 4)})
    for level in ({"age": ramp_of(2, 20)}, {"difficulty": ramp_of(1, 10)}, {})
)
SOME_LISTS = st.lists(st.sampled_from(list(LISTS)).flatmap(list_of), max_size=3)


def slots_of(root, keys):
    text = "\n".join(f"{key}: {json.dumps(value)}" for key, value in {"generator": 3, **keys}.items())
    faults = Faults()
    content = read_content(Project.around(project(root, {"a.md": front(text)})), faults)
    slots = puzzle_slots(content.documents[0], content, faults)
    faults.stop_if_any()
    return slots


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(RAMPS, SOME_LISTS, st.integers(1, 30), st.booleans())
def test_one_more_maze_leaves_every_request_as_it_was(tmp_path_factory, ramps, lists, count, is_for_class):
    keys = ramps | {key: items for one in lists for key, items in one.items()}
    if "reveal" in keys:
        keys.pop("shape", None)
    # The rule stands below the other keys, so that a maze may do without those that it cannot take.
    group = {key: keys.pop(key) for key in ("rule",) if key in keys}
    keys |= {"pupils": ["Ada", "Ben"]} if is_for_class else {}
    root = tmp_path_factory.mktemp("book")
    before, after = (
        {
            (slot.request, slot.seeding)
            for slot in slots_of(root, keys | {"mazes": [group | {"count": length}]})
        }
        for length in (count, count + 1)
    )
    assert before < after
    assert len(after - before) == (2 if is_for_class else 1)


def ramp_steps(count, *, ages=None, levels=(1, 10), lists=()):
    return steps(Ramp(levels, None, ages, count, 1, lists))


@pytest.mark.parametrize("length", [3, 4, 5, 12, 14])
def test_at_every_count_the_ramp_rises_and_neighbours_differ_and_items_have_fair_shares(length):
    for count in range(2, 61):
        found = ramp_steps(count, ages=(4, 8), lists=(length,))
        items = [step.turn % length for step in found]
        assert all(a.difficulty < b.difficulty for a, b in pairwise(found))
        assert all(a != b for a, b in pairwise(items))
        assert all(abs(items.count(item) - count / length) <= 2 for item in range(length))
        assert count != length or items == list(range(length))


def test_a_list_of_two_mostly_alternates():
    for count in range(2, 61):
        items = [step.turn % 2 for step in ramp_steps(count, ages=(4, 8), lists=(2,))]
        assert sum(a == b for a, b in pairwise(items)) <= 3


def test_ages_have_equal_shares_and_the_levels_of_the_manual():
    found = ramp_steps(30, ages=(4, 8))
    levels = Counter((step.age, round(step.difficulty)) for step in found)
    assert levels == {(4, 2): 6, (5, 2): 6, (6, 3): 6, (7, 3): 6, (8, 4): 6}
    assert [step.age for step in ramp_steps(5, ages=(8, 4))] == [8, 7, 6, 5, 4]


def test_the_youngest_climb_below_level_one_and_then_pass_through_it():
    assert [round(step.difficulty) for step in ramp_steps(6, ages=(2, 6))] == [-1, 0, 1, 2, 2, 3]
    positions = [step.difficulty for step in ramp_steps(5, ages=(2, 2))]
    assert positions == pytest.approx([-1.4, -1.2, -1, -0.8, -0.6])


@pytest.mark.parametrize(
    "keys",
    [
        "seed: x\ndifficulty: 2..5\ngrid: [square, hex, polar]",
        "size: 3\nalgorithm: [wilson, wilson, prim]",  # So small that mazes come out alike, and give way.
        "age: 3..5\ngrid: [square, hex]\npupils: 2",
    ],
)
def test_a_real_book_keeps_its_mazes_and_its_rerolls(keys, tmp_path):
    def book(count, reroll=""):
        return codes(tmp_path, {"a.md": front(f"generator: 3\n{keys}\ncount: {count}\nreroll: [{reroll}]")})

    unwanted = book(7)[2]
    books = [set(book(count, unwanted)) for count in (7, 8, 9)]
    assert books[0] < books[1] < books[2]
    assert unwanted not in books[2]


def test_a_pair_of_pictures_for_each_shape_stays_with_its_shape(tmp_path):
    keys = (
        "shape: [heart, star, circle]\npictures: [mouse-cheese, bee-flower, dog-bone]\nsize: 9..12\ncount: 7"
    )
    documents, _ = composed(tmp_path, {"a.md": front(f"generator: 3\n{keys}")})
    found = {(puzzle.recipe["shape"], puzzle.pictures[0]) for puzzle in documents["a"].puzzles}
    assert found == {("heart", "mouse"), ("star", "bee"), ("circle", "dog")}
