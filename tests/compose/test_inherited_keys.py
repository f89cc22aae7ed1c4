"""A kind of puzzle ignores an inherited key that it cannot take, and refuses one typed beside it."""

import pytest

from tests.support import codes, composed, faults_of, front

BOOK = "generator: 2\nseed: heirs\ndifficulty: 2\n"


@pytest.mark.parametrize(
    ("inherited", "own"),
    [
        ("shape: heart", "sums: add"),
        ("text: HI\nbraid: 0.5\nstart: top-left", "sums: add"),
        ("shape: heart\ngrid: fitted", "rule: jump"),
        ("grid: hex", "reveal: heart, size: 16"),
        ("rule: keys", "sums: add"),
        ("sums: multiply\ntables: [3]", "rule: one-way"),
        ("task: distances", "count_by: 2"),
        ("spell: cat", "task: cheapest, weights: 0.3, size: 8"),
        ("up_to: 20", "size: 5"),
    ],
)
def test_the_maze_is_the_one_that_it_would_be_without_the_key(tmp_path, inherited, own):
    def made(name, keys):
        return codes(tmp_path / name, {"a.md": front(f"{BOOK}{keys}\nmazes: [{{{own}}}]")})

    assert made("with", inherited) == made("without", "")


def test_each_maze_keeps_the_inherited_keys_that_its_own_kind_can_take(tmp_path):
    files = {
        "a/book.md": front(f"{BOOK}shape: heart\ngrid: fitted\nweights: 0.2"),
        "a/1.md": front("count: 3\nrule: [none, one-way, jump]"),
    }
    recipes = [puzzle.recipe for puzzle in composed(tmp_path, files)[0]["a"].puzzles]
    assert [(recipe.get("shape"), recipe["grid"], recipe.get("weights")) for recipe in recipes] == [
        ("heart", "fitted", 0.2),
        ("heart", "fitted", None),
        (None, "square", None),
    ]


@pytest.mark.parametrize(
    "keys",
    [
        "mazes: [{sums: add, shape: heart}]",
        "sums: add\nshape: heart\nmazes: [{count: 1}]",
        "sums: add\nmazes: [{shape: heart}]",
    ],
)
def test_a_shape_typed_beside_or_below_the_sums_is_refused(tmp_path, keys):
    (fault,) = faults_of(tmp_path, {"a.md": front(BOOK + keys)})
    assert "sums cannot be combined with shape" in fault


def test_the_sums_of_a_class_set_ignore_the_shapes_of_names(tmp_path):
    keys = f"{BOOK}pupils: [Bo, Al]\nname_shapes: true\nmazes: [{{count: 1}}, {{sums: add}}]"
    puzzles = composed(tmp_path, {"a.md": front(keys)})[0]["a"].puzzles
    assert [puzzle.recipe.get("text") for puzzle in puzzles] == ["Bo", None, "Al", None]


def test_a_name_that_has_no_shape_is_refused_with_its_pupil(tmp_path):
    (fault,) = faults_of(tmp_path, {"a.md": front(f"{BOOK}pupils: [Bo, 明 Chen]\nname_shapes: true")})
    assert "明 Chen" in fault and "no letter shape" in fault and "`name_shapes`" in fault
