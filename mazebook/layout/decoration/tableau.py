"""Draws the picture on the title page of a book with a scene: its chief characters in their landscape."""

from dataclasses import replace
from math import sqrt

from mazebook.core import Box
from mazebook.draw import Drawing, Mark, Style
from mazebook.draw.landscape import Stage, framed, landscape_marks
from mazebook.layout.decoration.characters import character_marks, standing
from mazebook.presets.scenes import Scene

HORIZON_SHARE = 0.32
SKYLINE_SHARE = 0.16
"""These are shares of the height, from the top."""
PLACES = ((0.5, 0.95, 0.5), (0.17, 0.52, 0.25), (0.83, 0.5, 0.25))
"""For the hero and two friends: the shares of the width and the height at which it stands, and its size."""


def draw_tableau(scene: Scene, style: Style, width: float, height: float) -> Drawing:
    """Draw a scene's hero large between two friends, in its first landscape. Lengths are in points."""
    frame = Box(0, 0, width, height)
    cast = (scene.cover or (scene.pairs[0].start, scene.pairs[0].finish))[: len(PLACES)]
    # A stage plants none of its style's pictures.
    style = replace(style, sign_pictures=tuple(("cast", picture) for picture in cast))
    horizon, skyline = HORIZON_SHARE * height, SKYLINE_SHARE * height
    stage = Stage(scene.landscapes[0], style, 1, frame, sqrt(width * height), horizon, skyline, seed=0)
    figures: list[Mark] = []
    for picture, (across, down, share) in reversed(list(zip(cast, PLACES))):
        spot = standing(picture, frame.at(across, down), share * min(0.92 * width, 1.3 * height))
        stage.room.take(stage.room.patch_round([spot.centre], 1.05 * spot.radius))
        figures += character_marks(picture, spot, style, facing=-1 if across > 0.5 else 1)
    land, pictures = landscape_marks(stage)
    return Drawing(frame, {"scenery": [*framed(stage, land), *pictures, *figures]})
