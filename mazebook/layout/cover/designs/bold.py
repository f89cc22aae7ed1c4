"""Lays out the design `bold`: huge black capitals on a loud ground, and a fat line in a black maze."""

from mazebook.draw import BLACK, WHITE, Drawing, Fill, Mark, Stroke, Style, channels, luminance, walls_of
from mazebook.layout.cover.art import Colours
from mazebook.layout.cover.cropped_maze import CroppedMaze, draw_hardest
from mazebook.layout.cover.design import BADGE_WIDTH_EMS, CoverDesign, CoverFront


class BoldDesign(CoverDesign):
    has_capitals = True

    def choose_colours(self) -> Colours:
        return Colours(
            ground=max(self.palette, key=_loudness), text=BLACK, bright=self.spec.look.accent, dark=BLACK
        )

    def lay_out_front(self) -> CoverFront:
        words, between = self.place_words(
            self.measures.front_room,
            self.bold_type,
            subtitle_ems=1.8,
            title_share=0.36,
            beside_author=BADGE_WIDTH_EMS * self.em + self.em,
        )
        return self.front_with_band(words, between, lambda box: draw_hardest(self, box, self._draw_maze))

    def _draw_maze(self, cropped: CroppedMaze) -> Drawing:
        """Draw the maze in white on black, with a wrong turn as if someone had tried it."""
        style = Style(wall_colour=WHITE)
        frame, layers = cropped.draw_walls(style, wall_share=0.24)
        walls = walls_of(cropped.maze, style)
        path = cropped.wrong_turn()
        runs = walls.route(path, 0.3 * walls.corridor) if len(path) > 1 else []
        route: list[Mark] = [Stroke(runs, self.colours.bright, 0.45 * walls.corridor)] if runs else []
        return Drawing(
            frame, {"cells": [Fill([frame.corners], BLACK)], "route": route, "walls": layers["walls"]}
        )


def _loudness(colour: str) -> tuple[float, float]:
    """Return a sort key that is greatest for a colour that is vivid, and light enough for black words."""
    return (max(channels(colour)) - min(channels(colour))) * luminance(colour), luminance(colour)
