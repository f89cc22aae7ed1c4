"""Sums and their wrong answers, judged by Python's own arithmetic on the printed text."""

import json
import re
from collections import Counter

import pytest

import mazebook
from mazebook.core.grids.tiling import Size
from mazebook.core.puzzles.kinds.questions import SUMS
from mazebook.core.recipe import Recipe
from mazebook.core.rng import Rng
from mazebook.core.school_questions.arithmetic import Sum
from mazebook.core.school_questions.wrong_answers import wrong_answers
from mazebook.generators.makers.sums import SumsMaker

ALL = ("add", "subtract", "multiply", "divide")
WISHES = [
    *({"sums": (one,), "up_to": most} for one in ALL for most in (10, 20, 100, 145, 1000, 10**6)),
    *({"sums": ALL[2:], "tables": tables} for tables in [(1,), (7,), (2, 5, 10), (25,), (100,)]),
    {"sums": ALL[:2], "up_to": 5},
    {"sums": ALL, "tables": (7, 8), "up_to": 70},
]


def worked_out(ask):
    assert re.fullmatch(r"\d+ [+−×÷] \d+", ask)
    return eval(ask.translate(str.maketrans("−×÷", "-*/")))


def numbers_in(text):
    return list(map(int, re.findall(r"\d+", text)))


def sheet(seed=0, count=19, **keys):
    return SumsMaker(SUMS).questions_for(Recipe(Size(1), **keys), count, Rng(seed))


def boxes_of(**keys):
    return json.loads(mazebook.to_json(mazebook.generate(**keys)))["questions"]


@pytest.mark.parametrize("keys", WISHES, ids=str)
def test_answers_are_right_and_wrong_ones_are_wrong(keys):
    for seed in range(5):
        questions = sheet(seed, 47, **keys)
        assert len(questions) == 47
        for ask, answer, wrong in questions:
            assert worked_out(ask) == int(answer) >= 0
            assert len({answer, *wrong}) == 3
            assert all(map(str.isdecimal, wrong))
            assert max(numbers_in(" ".join((ask, answer, *wrong)))) <= keys.get("up_to", 1400)
            if "tables" in keys and re.search("[×÷]", ask):
                assert set(numbers_in(ask)) & set(keys["tables"])


@pytest.mark.parametrize(
    ("keys", "different"),
    [
        ({"sums": ("add",), "up_to": 10}, 45),
        ({"sums": ("subtract",), "up_to": 100}, 47),
        ({"sums": ("multiply",), "tables": (7,)}, 23),
        ({"sums": ("divide",), "tables": (7,)}, 12),
    ],
)
def test_no_sum_comes_again_until_all_have_come(keys, different):
    for count in (8, 19, 47):
        assert len({question.ask for question in sheet(3, count, **keys)}) == min(count, different)


def test_trivial_sums_come_last_and_operations_take_turns():
    asks = [question.ask for seed in range(20) for question in sheet(seed, 20, sums=ALL, up_to=100)]
    assert not [ask for ask in asks if min(numbers_in(ask)) < 2]
    assert set(Counter(ask.split()[1] for ask in asks).values()) == {100}


@pytest.mark.parametrize(
    ("asked", "usual"),
    [
        (Sum(7, "multiply", 8, 56), {48, 49, 63, 64}),  # The next rows.
        (Sum(47, "add", 38, 85), {75}),  # The carry dropped.
        (Sum(62, "subtract", 27, 35), {45}),  # 7 − 2 in the units.
        (Sum(47, "multiply", 6, 282), {242}),  # The 4 of 42 dropped.
        (Sum(56, "divide", 7, 8), {6, 7, 9, 10}),
    ],
)
def test_the_commonest_wrong_answers_are_childrens(asked, usual):
    firsts = Counter(wrong_answers(asked, 2, None, Rng(seed))[0] for seed in range(400))
    assert {number for number, _ in firsts.most_common(len(usual))} == usual


def shared_digits(a, b):
    return sum(x == y for x, y in zip(str(a)[::-1], str(b)[::-1]))


GUESSES = {
    "smallest": lambda n, offered: -n,
    "largest": lambda n, offered: n,
    "middle": lambda n, offered: min(offered) < n < max(offered),
    "even": lambda n, offered: n % 2 == 0,
    "odd one out": lambda n, offered: -sum(other % 2 == n % 2 for other in offered),
    "round": lambda n, offered: n % 5 == 0,
    "most like the others": lambda n, offered: sum(shared_digits(n, other) for other in offered),
}


@pytest.mark.parametrize("operation", ALL)
@pytest.mark.parametrize("up_to", [20, 100, 1000])
def test_no_way_of_guessing_does_much_better_than_chance(operation, up_to):
    questions = [one for seed in range(25) for one in sheet(seed, sums=(operation,), up_to=up_to)]
    for choices in (2, 3):
        offers = [list(map(int, (one.answer, *one.wrong)))[:choices] for one in questions]
        for name, liking in GUESSES.items():
            likings = ([liking(n, offered) for n in offered] for offered in offers)
            wins = sum((each[0] == max(each)) / each.count(max(each)) for each in likings)
            assert wins / len(offers) < 1 / choices + 0.13, (name, choices)


@pytest.mark.parametrize(("age", "level", "most"), [(5, 1, 10), (6, 2, 20), (8, 4, 100), (11, 7, 1000)])
def test_an_age_or_a_level_sets_the_numbers(age, level, most):
    for keys in ({"age": age}, {"difficulty": level}):
        assert most / 2 < max(worked_out(box["ask"]) for box in boxes_of(sums="add", **keys)) <= most


@pytest.mark.parametrize(
    "spellings",
    [
        [{"tables": 7}, {"sums": "times", "tables": [7]}, {"sums": "×", "tables": "7, 7"}],
        [{"tables": "2..5"}, {"tables": "5, 2-4"}, {"tables": "2 3 4 and 5"}, {"tables": range(2, 6)}],
        [{"sums": "mixed"}, {"sums": "Division, plus, minus and multiply"}],
    ],
)
def test_one_wish_gives_one_maze_which_its_recipe_gives_again(spellings):
    mazes = [mazebook.generate(age=7, **keys) for keys in spellings]
    again = mazebook.generate(**json.loads(json.dumps(mazes[0].recipe)))
    assert {maze.code for maze in mazes} == {again.code}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"sums": "add", "tables": 7}, "write `sums: [add, multiply]`"),
        ({"tables": 7, "up_to": 10}, "raise `up_to` to 21"),
        ({"sums": "add", "up_to": 2}, "raise `up_to` to 5"),
        ({"sums": 20}, "`up_to: 20`"),
        ({"up_to": 20}, "add `sums: add`"),
        ({"count_by": 7, "up_to": 14}, "raise `up_to` to 28"),
        ({"count_by": 1, "up_to": 1000}, "use `up_to: 120`"),
        ({"count_by": 7, "up_to": 84, "size": 3}, "use `size: 4x5`"),
        ({"count_by": 7, "up_to": 84, "start": "top", "finish": "bottom"}, "not both"),
    ],
)
def test_what_cannot_work_is_refused_with_what_can(keys, words):
    with pytest.raises(mazebook.MazeError, match=re.escape(words)):
        mazebook.generate(**keys)


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({"count_by": 7, "up_to": 84}, range(7, 85, 7)),
        ({"count_by": 7, "up_to": 90, "finish": "centre"}, range(7, 85, 7)),
        ({"count_by": 1, "up_to": 50}, range(1, 51)),
        ({"count_by": 2, "count_from": 1, "up_to": 20, "start": "top-left"}, range(1, 20, 2)),
        ({"count_by": -3, "up_to": 31}, range(30, -1, -3)),
        ({"count_by": -5, "count_from": 100, "up_to": 50}, range(100, 49, -5)),
    ],
)
def test_up_to_ends_a_count_that_has_one_way(keys, count):
    for seed in range(3):
        maze = mazebook.generate(seed=seed, **keys)
        numbers = {cell: int(label) for cell, label in maze.labels.items()}
        walks = [[maze.start]]
        for number in count[1:]:
            near = ((walk, cell) for walk in walks for cell in numbers if numbers[cell] == number)
            walks = [[*w, (r, c)] for w, (r, c) in near if abs(r - w[-1][0]) + abs(c - w[-1][1]) == 1]
        assert numbers[maze.start] == count[0]
        assert walks == [list(maze.solution)]
        assert max(numbers.values()) == max(count)
        assert 1.6 * len(count) < len(numbers) < 4 * len(count)
