"""The making of one maze, which is what a worker process does. It imports only the core, to start fast."""

from collections.abc import Hashable
from typing import NamedTuple

from mazebook.core.choosing import Choice, Order, choose
from mazebook.core.errors import MazeError
from mazebook.core.fingerprint import code_of, likeness_of

MOST_COMPARED_CELLS = 400
"""Larger mazes than this are alike only when their recipes are, so they are spared the comparison."""


class Made(NamedTuple):
    choice: Choice
    code: str
    likeness: Hashable


def make(order: Order) -> Made | MazeError:
    try:
        choice = choose(order)
    except MazeError as error:
        return error
    layout = choice.layout
    likeness = likeness_of(layout) if len(layout.grid) <= MOST_COMPARED_CELLS else layout.recipe
    return Made(choice, code_of(layout), likeness)
