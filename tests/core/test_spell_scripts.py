"""A word is spelled whole, or refused."""

import pytest

import mazebook


@pytest.mark.parametrize("word", ["पानी", "বই ভালো", "அம்மா", "น้ำ"])
def test_a_word_that_would_lose_its_vowel_signs_is_refused(word):
    with pytest.raises(mazebook.MazeError, match=f"`{word.split()[-1]}` has signs that join its letters"):
        mazebook.generate(spell=word, size=8)


@pytest.mark.filterwarnings("ignore:.* drawn as a box")
@pytest.mark.parametrize(("word", "letters"), [("CAFE\u0301 1\ufe0f\u20e3", "CAFÉ1"), ("ДО\u0301МА", "ДОМА")])
def test_accents_stresses_and_emoji_are_no_reason_to_refuse(word, letters):
    maze = mazebook.generate(spell=word, size=8)
    assert "".join(maze.labels.get(cell, "") for cell in maze.solution) == letters
