"""Multiple choice: finds the options that a row's key names, by letter, by number or by their text.

The key is the cell that says which options are right, such as `B`, `2, 4` or `Dog`.
"""

import re
from collections.abc import Sequence
from enum import Enum
from string import ascii_lowercase

from mazebook.faults import shown
from mazebook.readers.questions.headings import CHOICE, REPLY, WORDS
from mazebook.readers.tables.rows import folded

Options = dict[int, str]  # The text of each, by its number. A is 1.


class Naming(Enum):
    """How the keys of a list name the right options."""

    LABEL = "by letter or number"
    TEXT = "by their text"
    EITHER = "in a way that can be read as both"
    NONE = "not at all: the key is the answer, and the options are the wrong ones"


def numbers_in(key: str) -> list[int]:
    """Return the numbers of the options in a key such as `b)`, `Option 2`, `1;3` or `AC`, if it is one."""
    spaced = " ".join(key) if re.fullmatch("[A-F]{2,4}", key) else key
    plain = re.sub(rf"\b({REPLY.pattern}|{WORDS[CHOICE]}|and|or|und|et|y)(?![a-z]{{2}})", " ", folded(spaced))
    labels = [label.removesuffix(".0").strip("().#") for label in re.findall(r"[^\s,;|&]+", plain)]
    if not all(re.fullmatch("[0-9a-h]", label) for label in labels):
        return []
    return [int(label) if label.isdigit() else ascii_lowercase.index(label) + 1 for label in labels]


def _by_label(key: str, options: Options) -> list[str]:
    numbers = numbers_in(key)
    return [options[number] for number in numbers] if all(map(options.get, numbers)) else []


def _by_text(key: str, options: Options) -> list[str]:
    """Capitals count only where they tell options apart. `B. Dog` must be right in both its parts."""
    if key in options.values():
        return [key]
    label, _, rest = key.partition(" ")
    if rest and label.endswith((".", ")")) and _by_label(label, options) == [rest]:
        return [rest]
    for parts in [key], re.split(" *[;|] *|, ", key):
        found = [[text for text in options.values() if text.casefold() == part.casefold()] for part in parts]
        if all(len({*texts}) == 1 and texts[0] for texts in found):
            return [texts[0] for texts in found]
    return []


def naming_of(rows: Sequence[tuple[str, Options]], counts_options: bool, follows_options: bool) -> Naming:
    """Decide for the whole list, since one key of `2` could be the second option or the option `2`."""
    rows = [(key, options) for key, options in rows if key and any(options.values())]
    # A row that is mended with a letter says nothing about the numbers in the others.
    rows = [(key, options) for key, options in rows if key[0].isdigit() or not numbers_in(key)] or rows
    labels = sum(max(numbers_in(key), default=len(options) + 2) <= len(options) + 1 for key, options in rows)
    texts = sum(bool(_by_text(key, options)) for key, options in rows)
    if 2 * max(labels, texts) < len(rows) and not follows_options:
        return Naming.NONE
    if 0 <= labels - texts <= len(rows) // 8:  # A slip or two settle nothing.
        return Naming.LABEL if counts_options else Naming.EITHER
    return Naming.LABEL if labels > texts else Naming.TEXT


def answer_and_wrong(key: str, options: Options, naming: Naming) -> tuple[str, list[str]]:
    """Return the first right option and the wrong ones. Further right ones are not offered at all."""
    offered = list(filter(None, options.values()))
    is_open_question = not offered and naming is not Naming.LABEL
    if not key or is_open_question or naming is Naming.NONE:
        return key, [text for text in offered if text != key]
    right = _right_options(key, options, naming)
    wrong = [text for text in offered if text not in right]
    if len(right) > 1 and not wrong:
        raise ValueError(f"{shown(key)} makes every option right; add a wrong one, or remove the question")
    return right[0], wrong


def _right_options(key: str, options: Options, naming: Naming) -> list[str]:
    by_label = _by_label(key, options)
    by_text = _by_text(key, options)
    if naming is Naming.EITHER and by_label and by_text and by_label != by_text:
        problem = f"{shown(key)} may be the answer itself, or may point at {shown(by_label[0])}"
        remedy = "give each right option's letter, such as `B`, and head that column `Correct letter`"
        raise ValueError(f"{problem}; {remedy}")
    first, second = (by_text, by_label) if naming is Naming.TEXT else (by_label, by_text)
    # A list may mix letters with words, but a number that is read the other way is more likely a slip.
    is_number = not any(map(str.isalpha, key)) and naming is not Naming.EITHER
    if right := first or (not is_number and second):
        return right
    remedy = "give the right one's letter, such as `B`, or its text, in the same way in every row"
    raise ValueError(f"{shown(key)} names none of the options in its row; {remedy}")


def looks_like_keys(keys: Sequence[str], others: Sequence[Sequence[str]]) -> bool:
    """Return whether a column's cells all seem to point at one of the other cells in their rows."""
    pointing = [0 < max(numbers_in(key), default=0) <= len(cells) > 1 for key, cells in zip(keys, others)]
    cells = [cell for row in others for cell in row]
    are_alike = 2 * sum(len(cell) == 1 and cell.isdigit() == keys[0].isdigit() for cell in cells) > len(cells)
    return len(keys) > 3 and len({*keys}) > 1 and all(pointing) and not are_alike
