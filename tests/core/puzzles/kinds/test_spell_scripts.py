"""A word is spelled whole, or refused."""

import json

import pytest

import mazebook


@pytest.mark.parametrize("word", ["पानी", "বই ভালো", "அம்மா", "น้ำ"])
def test_a_word_that_would_lose_its_vowel_signs_is_refused(word):
    with pytest.raises(mazebook.MazeError, match=f"`{word.split()[-1]}` has signs that join its letters"):
        mazebook.generate(spell=word, size=8)


@pytest.mark.parametrize(("word", "letters"), [("CAFE\u0301 1\ufe0f\u20e3", "CAFÉ1"), ("ДО\u0301МА", "ДОМА")])
def test_accents_stresses_and_emoji_are_no_reason_to_refuse(word, letters):
    maze = mazebook.generate(spell=word, size=8)
    assert "".join(maze.labels.get(cell, "") for cell in maze.solution) == letters


@pytest.mark.parametrize("paint", [mazebook.to_svg, mazebook.to_png, mazebook.to_pdf])
@pytest.mark.parametrize(
    "keys", [{"spell": "迷路"}, {"questions": [{"ask": f"{n}?", "answer": f"迷{n}"} for n in range(8)]}]
)
def test_letters_that_would_be_drawn_as_boxes_are_refused_where_they_are_drawn(paint, keys):
    maze = mazebook.generate(difficulty=2, **keys)
    assert "迷" in str(json.loads(mazebook.to_json(maze)))
    with pytest.raises(mazebook.MazeError, match="cannot draw `迷"):
        paint(maze)
