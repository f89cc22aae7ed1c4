"""How many question boxes a page has at each level, and how many fit on a sheet of paper."""

from collections.abc import Sequence
from math import ceil

from mazebook.core import Question, Size

SIZES = tuple(
    Size(*sides) for sides in ((3, 3), (3, 4), (4, 4), (4, 5), (4, 6), (5, 5), (5, 6), (5, 7), (5, 7), (5, 7))
)
"""The usual sizes for levels 1 to 10."""
NARROW_SIZES = (Size(3, 5), Size(3, 6))
SHEET_CHARACTERS, SHEET_LINES = 88, 42
"""A sheet of office paper holds so many characters across, and so many lines down, in type of 10 pt."""
LEAST_BOX_CHARACTERS = 11
SMALLEST, LARGEST = Size(3, 3), Size(6, 8)


def least_questions(size: Size = SMALLEST) -> int:
    """Return how many questions a page of this size needs: one for every box but the finish."""
    columns, rows = size.sides
    return columns * rows - 1


def sizes_within(boxes: int) -> list[Size]:
    """Return the usual and the narrow sizes that have at most so many boxes, the largest first."""
    sizes = sorted(dict.fromkeys((*SIZES, *NARROW_SIZES)), key=least_questions, reverse=True)
    return [size for size in sizes if least_questions(size) < boxes]


def fits_on_sheet(size: Size, questions: Sequence[Question]) -> bool:
    """Return whether a sheet is likely to hold the questions at this size. Only the drawing can be sure."""
    if not questions:
        return True
    answers = [text for one in questions for text in (one.answer, *one.wrong)]
    word = max(_length(word) for text in answers for word in text.split() or [""])
    answer, ask = max(map(_length, answers)), max(_length(one.ask) for one in questions)
    tab = max(min(word, 20), min(answer, 10))  # The width of the tab that holds an arrow's answer.
    columns, rows = size.sides
    box = (SHEET_CHARACTERS - (columns - 1) * (1.1 * tab + 3)) / columns - 2
    if box < max(tab + 1, LEAST_BOX_CHARACTERS):
        return False
    return rows * (ceil(1.15 * ask / box) + 1) + (rows - 1) * (ceil(answer / tab) + 1) <= SHEET_LINES


def _length(text: str) -> int:
    """Return the width of a text in characters, where East Asian characters count twice."""
    return len(text) + sum(character >= "\u2e80" for character in text)
