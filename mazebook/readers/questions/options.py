"""Finds the right options of a multiple-choice question.

A row's *key* is the cell that says which options are right. It may give their labels, as in `B` or `2, 4`,
or their text, as in `Dog`.
"""

import re
from collections.abc import Sequence
from enum import Enum
from math import inf
from string import ascii_lowercase

from mazebook.faults import quote_value
from mazebook.readers.questions.headings import ANSWER_WORD, CHOICE, WORDS_BY_KIND
from mazebook.readers.tables.rows import fold_text, is_majority

WORD_AROUND_LABELS = re.compile(
    rf"\b({ANSWER_WORD.pattern}|{WORDS_BY_KIND[CHOICE]}|and|or|und|et|y)(?![a-z]{{2}})"
)
Options = dict[int, str]
"""The text of each option of a question, by its number. Option A has the number 1."""


class KeyStyle(Enum):
    """The way in which the keys of a list name the right options."""

    LABEL = "by letter or number"
    TEXT = "by their text"
    EITHER = "in a way that can be read as both"
    NONE = "not at all: the key is the answer, and the options are the wrong ones"


def option_numbers_in(key: str) -> list[int]:
    """Return the option numbers in a key such as `b)`, `Option 2`, `1;3` or `AC`, or [] for any other key."""
    words = re.findall(
        r"[^\s,;|&]+",
        WORD_AROUND_LABELS.sub(" ", fold_text(" ".join(key) if re.fullmatch("[A-F]{2,4}", key) else key)),
    )
    labels = [word.removesuffix(".0").strip("().#") for word in words]
    if not all(re.fullmatch("[0-9a-h]", label) for label in labels):
        return []
    return [int(label) if label.isdigit() else ascii_lowercase.index(label) + 1 for label in labels]


def _match_labels(key: str, options: Options) -> list[str]:
    """Return the options whose letters or numbers a key gives, or [] if it does not fit them."""
    numbers = option_numbers_in(key)
    return [options[number] for number in numbers] if all(map(options.get, numbers)) else []


def _match_texts(key: str, options: Options) -> list[str]:
    """Return the options whose text a key gives, or [] if it does not fit them.

    Capitals count only where they tell options apart. A key such as `B. Dog` must be right in both parts.
    """
    if key in options.values():
        return [key]
    label, _, rest = key.partition(" ")
    if rest and label.endswith((".", ")")) and _match_labels(label, options) == [rest]:
        return [rest]
    # The key is tried as one answer, and then as a list of answers.
    for parts in [key], re.split(" *[;|] *|, ", key):
        matches = [
            [text for text in options.values() if text.casefold() == part.casefold()] for part in parts
        ]
        if all(len(set(texts)) == 1 and texts[0] for texts in matches):
            return [texts[0] for texts in matches]
    return []


def detect_key_style(
    rows: Sequence[tuple[str, Options]], *, are_positions: bool, follow_options: bool
) -> KeyStyle:
    """Return how the keys name the options, given each row's key and options.

    The whole list decides, since one key of `2` could be the second option or the option `2`.
    `are_positions` says that the keys' heading promises the former, and `follow_options` that their column
    stands to the right of the first option.
    """
    rows = [(key, options) for key, options in rows if key and any(options.values())]
    # A row that was mended with a letter says nothing about the numbers in the others.
    rows = [(key, options) for key, options in rows if key[0].isdigit() or not option_numbers_in(key)] or rows
    # A label just beyond the last option still counts, as it is more likely a slip than a text.
    label_count = sum(max(option_numbers_in(key), default=inf) <= len(options) + 1 for key, options in rows)
    text_count = sum(bool(_match_texts(key, options)) for key, options in rows)
    if 2 * max(label_count, text_count) < len(rows) and not follow_options:
        return KeyStyle.NONE
    if 0 <= label_count - text_count <= len(rows) // 8:  # A slip or two settle nothing.
        return KeyStyle.LABEL if are_positions else KeyStyle.EITHER
    return KeyStyle.LABEL if label_count > text_count else KeyStyle.TEXT


def split_options(key: str, options: Options, style: KeyStyle) -> tuple[str, list[str]]:
    """Return the first right option and the wrong ones. Further right ones are not offered at all."""
    offered = list(filter(None, options.values()))
    is_open_question = not offered and style is not KeyStyle.LABEL
    if not key or is_open_question or style is KeyStyle.NONE:
        return key, [text for text in offered if text != key]
    right = _find_right_options(key, options, style)
    wrong = [text for text in offered if text not in right]
    if len(right) > 1 and not wrong:
        raise ValueError(
            f"{quote_value(key)} makes every option right; add a wrong one, or remove the question"
        )
    return right[0], wrong


def _find_right_options(key: str, options: Options, style: KeyStyle) -> list[str]:
    by_label = _match_labels(key, options)
    by_text = _match_texts(key, options)
    if style is KeyStyle.EITHER and by_label and by_text and by_label != by_text:
        raise ValueError(
            f"{quote_value(key)} may be the answer itself, or may point at {quote_value(by_label[0])}; "
            "give each right option's letter, such as `B`, and head that column `Correct letter`"
        )
    right = by_text if style is KeyStyle.TEXT else by_label
    # A list may mix letters with words, but a number that is read the other way is more likely a slip.
    if not right and (style is KeyStyle.EITHER or any(map(str.isalpha, key))):
        right = by_label or by_text
    if not right:
        raise ValueError(
            f"{quote_value(key)} names none of the options in its row; "
            "give the right one's letter, such as `B`, or its text, in the same way in every row"
        )
    return right


def look_like_keys(keys: Sequence[str], options_by_row: Sequence[Sequence[str]]) -> bool:
    """Return whether a column's cells all seem to be the label of one of the other cells in their rows."""
    all_point_at_options = all(
        len(options) > 1 and 0 < max(option_numbers_in(key), default=0) <= len(options)
        for key, options in zip(keys, options_by_row)
    )
    # Among answers that are single digits, or single letters, one more is just another answer.
    are_like_options = is_majority(
        len(option) == 1 and option.isdigit() == keys[0].isdigit()
        for options in options_by_row
        for option in options
    )
    return len(keys) > 3 and len(set(keys)) > 1 and all_point_at_options and not are_like_options
