"""Chooses the characters for a children's cover."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mazebook.art import read_picture
from mazebook.compose.documents import Puzzle
from mazebook.draw.colours import is_colourful
from mazebook.layout.display import screen_style
from mazebook.spec.specs import DocumentSpec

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


def chief_colour(picture: Picture | None) -> str | None:
    """Return the colour of a built-in picture's largest part, unless that is a grey."""
    if not isinstance(picture, str):
        return None
    areas = {path.area(2): path.fill for path in read_picture(picture) if path.fill}
    return areas[max(areas)] if areas and is_colourful(areas[max(areas)]) else None
