"""A question without wrong answers borrows some, and none of them may be right too."""

import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazebook
from mazebook.core.school_questions.same_answers import are_same

FRUIT = {
    f"Fruit {n}?": name for n, name in enumerate(["Fig", "Plum", "Lime", "Date", "Pear", "Kiwi", "Yuzu"])
}


def offers(answers, seeds=6):
    """Everything that is ever offered for each question."""
    questions = [{"ask": ask, "answer": answer} for ask, answer in answers.items()]
    offered = {ask: set() for ask in answers}
    for seed in range(seeds):
        maze = mazebook.generate(questions=questions, seed=seed, size="3x3")
        for box in json.loads(mazebook.to_json(maze))["questions"]:
            offered[box["ask"]].update(box["exits"].values())
    return offered


def test_no_other_spelling_of_the_right_number_is_offered_as_wrong():
    quarters = ["3/4", "0.75", "0,750", "¾", "75%", "6/8"]
    offered = offers({f"Sum {n}": answer for n, answer in enumerate([*quarters, "2", "5"])})
    for n, answer in enumerate(quarters):
        assert offered[f"Sum {n}"] == {answer, "2", "5"}


@pytest.mark.parametrize(
    ("ask", "answer", "opposite"),
    [
        ("Do bees sting?", "Yes", "No"),
        ("Do cows fly?", "no", "yes"),
        ("Ice is hot", "FALSE", "TRUE"),
        ("¿Vuelan las vacas?", "No", "Sí"),
        ("Ist Eis kalt?", "Ja", "Nein"),
    ],
)
def test_a_lone_yes_or_no_gets_its_opposite_and_is_lent_to_nobody(ask, answer, opposite):
    offered = offers(FRUIT | {ask: answer}, seeds=2)
    assert offered.pop(ask) == {answer, opposite}
    assert set().union(*offered.values()) == set(FRUIT.values())


@pytest.mark.parametrize(
    "pair",
    [
        "1 1/2|1.5",
        "1½|3/2",
        ".5|1/2",
        "−0.5|-1/2",
        "1,500|1500",
        "1,500|1.5",
        "1.234,5|1,234.50",
        "1/2 kg|0.5kg",
        "£2.50|£2.5",
        "Eight|8",
        "zwölf|12.0",
        "The Nile|nile.",
    ],
)
def test_answers_that_are_the_same(pair):
    assert are_same(*pair.split("|"))


@pytest.mark.parametrize(
    "pair",
    ["1/2|12", "1 1/2|1/2", "5%|5", "-3|3", "2 m|2 cm", "£2|$2", "1/0|0", "1.2.3|123", "der See|die See"],
)
def test_answers_that_differ(pair):
    assert not are_same(*pair.split("|"))


@given(st.integers(-99, 99), st.integers(1, 40), st.integers(-999, 999))
def test_a_fraction_and_a_decimal_are_the_same_just_when_they_are_equal(top, bottom, hundredths):
    for cents in (hundredths, round(100 * top / bottom)):
        assert are_same(f"{top}/{bottom}", f"{cents / 100:.2f}") == (Fraction(top, bottom) * 100 == cents)
