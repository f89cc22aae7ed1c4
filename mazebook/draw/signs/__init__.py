"""Draws the signs that kinds of puzzle add to a maze, such as keys, hazards and stairs.

A new sign is a function in this folder, and a line in `SIGNS`.
"""

from collections.abc import Callable, Iterable

from mazebook.draw.drawing import Mark
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.signs.keys import key_and_door_marks
from mazebook.draw.signs.leaps import jump_marks
from mazebook.draw.signs.one_way import arrow_marks
from mazebook.draw.signs.pictures import hazard_and_item_marks
from mazebook.draw.signs.stairs import floor_numbers, stair_marks

SIGNS: tuple[Callable[[Canvas], Iterable[Mark]], ...] = (
    jump_marks,
    key_and_door_marks,
    stair_marks,
    floor_numbers,
    arrow_marks,
    hazard_and_item_marks,
)
"""Each function draws nothing in a maze that lacks its sign."""
