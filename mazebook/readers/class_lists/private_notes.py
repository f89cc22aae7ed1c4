"""Keeps what a teacher has noted beside a name, as in `Ada Li (asthma)`, off the pupil's sheet.

The name with its note still seeds the maze, so what counts as a note here may change without changing a maze.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from mazebook.readers.class_lists.cells import are_group_names, is_name
from mazebook.readers.tables.notes import list_first_few

BRACKETED_NOTE = re.compile(r"[(\[（][^)\]）]*[)\]）]*")
TRAILING_NOTE = re.compile(r"( [-–—]+|[-–—]+ |—|: | ?\*).*")
STARRED_FIRST_NAME = re.compile(r"([^\s*]*)\*+ ?(.+)")
MAX_ABBREVIATION_LETTERS = 4  # As in SEND.
INITIAL = re.compile(r"\w\.?")


def without_note(typed: str) -> str:
    """Return a name without anything in brackets, or after a dash, a colon or a star."""
    unbracketed = " ".join(BRACKETED_NOTE.sub(" ", typed).split()) or typed
    name = TRAILING_NOTE.sub("", _without_inner_star(unbracketed))
    # In `4B - Ada Li` and `Red: Ada Li` the name comes second.
    return name if is_name(name) and not are_group_names([name], set()) else unbracketed


def _without_inner_star(name: str) -> str:
    """Remove a star that the rest of the name follows, as in `Tom* Yarrow`, but not in `Tom* EAL`."""
    starred = STARRED_FIRST_NAME.fullmatch(name)
    if not starred:
        return name
    before, after = starred.groups()
    last_word = TRAILING_NOTE.sub("", after).rpartition(" ")[2]
    is_abbreviation = last_word.isupper() and len(last_word) <= MAX_ABBREVIATION_LETTERS
    return name if last_word.islower() or is_abbreviation else f"{before} {after}".strip()


def printed_names(typed_names: Iterable[str]) -> dict[str, str]:
    """Return the printed name for each typed name. A note stays only as an initial among namesakes."""
    namesakes = defaultdict(list)
    for typed in dict.fromkeys(" ".join(name.split()) for name in typed_names):
        namesakes[without_note(typed)].append(typed)
    printed = {}
    for name, typed_alike in namesakes.items():
        for typed in typed_alike:
            note = typed.removeprefix(name).strip(" ()[]（）-–—:")
            printed[typed] = typed if len(typed_alike) > 1 and INITIAL.fullmatch(note) else name
    return printed


def note_summary(printed: dict[str, str]) -> Iterator[str]:
    """Tell the teacher which notes were left off the sheets, and which were not."""
    if dropped := [f"`{typed}`" for typed, name in printed.items() if name != typed]:
        yield (
            f"printed without the note: {list_first_few(dropped)}. "
            'A nickname is printed if it is in "quotes".'
        )
    if kept := [f"`{name}`" for name in printed.values() if name != without_note(name)]:
        yield f"printed with the note, to tell namesakes apart: {list_first_few(kept)}."


def lookalike_problems(printed: dict[str, str]) -> Iterator[str]:
    """Yield a warning for each pupil whom only a note, which is not printed, tells from an earlier pupil.

    Pupils whose typed names are equal also share a seed, and `compose/class_sets.py` warns of them.
    """
    first_typed: dict[str, str] = {}
    for typed, name in printed.items():
        other = first_typed.setdefault(name, typed)
        if other != typed:
            yield (
                f"the sheets of `{other}` and `{typed}` both say {name}, as notes are not printed; "
                "add an initial to one name"
            )
