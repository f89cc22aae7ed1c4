"""Chooses the characters for a children's cover, and draws each like a sticker, with a white rim."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mazebook.art import PICTURE_SIDE, box_of, facing_of, read_picture
from mazebook.compose.documents import Puzzle
from mazebook.core import Box, Point, Run, flatten_run, signed_area
from mazebook.draw import WHITE, Mark, Placed, Spot, Stroke, Style, picture_marks
from mazebook.layout.cover.for_children.grounds import is_colourful
from mazebook.layout.display import screen_style
from mazebook.spec.specs import DocumentSpec

RIM_SHARE = 0.022
"""The width of a character's white rim, as a share of its side."""
LEAST_LINE_PT = 0.8

Picture = str | Path


class Cast(NamedTuple):
    """The pictures on a cover. A book without pictures has none of them."""

    hero: Picture | None
    goal: Picture | None
    friends: Sequence[Picture]  # They are neither of those, and the best come first.

    @classmethod
    def of(cls, spec: DocumentSpec, puzzle: Puzzle | None) -> "Cast":
        """Return the two ends of the puzzle on the front, and the book's other characters."""
        if spec.scene:
            others = list(spec.scene.cover or (pair.start for pair in spec.scene.pairs))
        elif spec.keys.pictures is None:
            others = [start for start, _ in spec.look.preset.pictures]
        else:
            others = list(spec.keys.pictures[::2])
        hero, goal = screen_style(spec, puzzle).pictures or (next(iter(others), None), None)
        return cls(hero, goal, [other for other in dict.fromkeys(others) if other not in (hero, goal)])


def character_marks(picture: Picture, spot: Spot, style: Style, facing: int = 0) -> list[Mark]:
    """Return a picture in a spot. If it can turn, it looks to the left for -1 and to the right for 1."""
    is_mirrored = facing * facing_of(picture) < 0
    marks = list(picture_marks(picture, spot, style, LEAST_LINE_PT, is_mirrored=is_mirrored))
    if isinstance(picture, Path):
        return marks
    scale = spot.box.width / PICTURE_SIDE
    width = max(2 * RIM_SHARE * PICTURE_SIDE, LEAST_LINE_PT / scale)
    rim = Stroke(_outlines(picture, is_mirrored), WHITE, width)
    return [Placed([rim], scale, spot.box.at(0, 0)), *marks]


def standing(picture: Picture, foot: Point, size: float) -> Spot:
    """Return the spot in which a picture stands on a point. A slim or flat one grows, to weigh as much."""
    whole = Box(0, 0, PICTURE_SIDE, PICTURE_SIDE)
    box = whole if isinstance(picture, Path) else box_of(picture)
    size *= min(1.15, (whole.width * whole.height / (box.width * box.height)) ** 0.25)
    x, y = foot
    return Spot((x, y - size * box.height / whole.height / 2), size / 2)


def chief_colour(picture: Picture | None) -> str | None:
    """Return the colour of a built-in picture's largest part, unless that is a grey."""
    if not isinstance(picture, str):
        return None
    areas = {
        abs(sum(signed_area(list(flatten_run(run, 2))) for run in path.runs)): path.fill
        for path in read_picture(picture)
        if path.fill
    }
    return areas[max(areas)] if areas and is_colourful(areas[max(areas)]) else None


@lru_cache(maxsize=16)
def _outlines(picture: str, is_mirrored: bool) -> list[Run]:
    runs = [run for path in read_picture(picture) for run in path.runs]
    if not is_mirrored:
        return runs
    return [
        tuple(
            tuple(value if at % 2 else PICTURE_SIDE - value for at, value in enumerate(step)) for step in run
        )
        for run in runs
    ]
