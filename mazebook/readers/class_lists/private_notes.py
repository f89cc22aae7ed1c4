"""Keeps what a teacher has noted beside a name, as in `Ada Li (asthma)`, off the pupil's sheet.

The name as it was typed still seeds the maze.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from mazebook.readers.class_lists.group_columns import are_group_names
from mazebook.readers.class_lists.headings import is_name
from mazebook.readers.tables.notes import first_few

BRACKETED = re.compile(r"[(\[（][^)\]）]*[)\]）]*")
TRAILING = re.compile(r"( [-–—]+|[-–—]+ |—|: | ?\*).*")
STARRED_FIRST_NAME = re.compile(r"([^\s*]*)\*+ ?(.+)")
LONGEST_ABBREVIATION = 4  # As in SEND.
INITIAL = re.compile(r"\w\.?")


def without_note(typed: str) -> str:
    """Return a name less anything in brackets, or after a dash, a colon or a star."""
    unbracketed = " ".join(BRACKETED.sub(" ", typed).split()) or typed
    name = TRAILING.sub("", _without_inner_star(unbracketed))
    # In `4B - Ada Li` and `Red: Ada Li` the name comes second.
    return name if is_name(name) and not are_group_names([name], set()) else unbracketed


def _without_inner_star(name: str) -> str:
    """Return a name less a star that the rest of it follows, as in `Tom* Yarrow` but not `Tom* EAL`."""
    starred = STARRED_FIRST_NAME.fullmatch(name)
    if not starred:
        return name
    before, after = starred.groups()
    last_word = TRAILING.sub("", after).rpartition(" ")[2]
    is_abbreviation = last_word.isupper() and len(last_word) <= LONGEST_ABBREVIATION
    return name if last_word.islower() or is_abbreviation else f"{before} {after}".strip()


def printed_names(typed_names: Iterable[str]) -> dict[str, str]:
    """Return what is printed for each name. Of notes, only an initial that tells namesakes apart stays."""
    namesakes = defaultdict(list)
    for typed in dict.fromkeys(" ".join(name.split()) for name in typed_names):
        namesakes[without_note(typed)].append(typed)
    printed = {}
    for name, alike in namesakes.items():
        for typed in alike:
            note = typed.removeprefix(name).strip(" ()[]（）-–—:")
            printed[typed] = typed if len(alike) > 1 and INITIAL.fullmatch(note) else name
    return printed


def note_summary(printed: dict[str, str]) -> Iterator[str]:
    """Tell the teacher which notes were left off the sheets, and which were not."""
    if dropped := [f"`{typed}`" for typed, name in printed.items() if name != typed]:
        yield f'printed without the note: {first_few(dropped)}. A nickname is printed if it is in "quotes".'
    if kept := [f"`{name}`" for name in printed.values() if name != without_note(name)]:
        yield f"printed with the note, to tell namesakes apart: {first_few(kept)}."


def lookalike_problems(printed: dict[str, str]) -> Iterator[str]:
    """Find pupils whom nothing tells apart once their notes are left off."""
    first_typed: dict[str, str] = {}
    for typed, name in printed.items():
        if (other := first_typed.setdefault(name, typed)) != typed:
            problem = f"the sheets of `{other}` and `{typed}` both say {name}, as notes are not printed"
            yield f"{problem}; add an initial to one name"
