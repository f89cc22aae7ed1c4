"""Compares a document before and after a change, and finds the mazes that others have replaced."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple


class NumberedMaze(NamedTuple):
    """What the comparison needs to know of one maze in a document."""

    number: int
    maze: Hashable  # Anything that tells the maze from other mazes, such as its code.
    pupil: str | None
    owner: Hashable  # A maze can be replaced only by one of the same owner, such as a pupil.


Run = list[NumberedMaze]
"""Consecutive mazes that have one owner."""


def replaced_mazes(
    before: Sequence[NumberedMaze], after: Sequence[NumberedMaze]
) -> list[tuple[NumberedMaze, NumberedMaze]]:
    """Return each replaced maze with its successor. A maze that only moves or goes does not count."""
    runs = _matching_runs(_runs(before), _runs(after))
    pairs = (pair for old, new in runs for pair in zip(_missing_from(new, old), _missing_from(old, new)))
    return sorted(pairs, key=lambda pair: pair[0].number)


def _runs(mazes: Sequence[NumberedMaze]) -> list[Run]:
    return [list(run) for _, run in groupby(mazes, lambda maze: maze.owner)]


def _matching_runs(before: list[Run], after: list[Run]) -> Iterator[tuple[Run, Run]]:
    """Pair runs by their neighbours first, which tells pupils of one name apart, and the rest by owner."""
    matcher = SequenceMatcher(None, [run[0].owner for run in before], [run[0].owner for run in after])
    moved = defaultdict[Hashable, tuple[Run, Run]](lambda: ([], []))
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag == "equal":
            yield from zip(before[start:end], after[new_start:new_end])
        else:
            for run in before[start:end]:
                moved[run[0].owner][0].extend(run)
            for run in after[new_start:new_end]:
                moved[run[0].owner][1].extend(run)
    yield from moved.values()


def _missing_from(others: Run, mazes: Run) -> Run:
    """Return those of `mazes` that are not among `others`."""
    present = {other.maze for other in others}
    return [maze for maze in mazes if maze.maze not in present]
