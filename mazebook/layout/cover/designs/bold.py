"""Lays out the design `bold`: huge black capitals on a loud ground, and a fat route through a black maze."""

from dataclasses import replace

from mazebook.core import Box
from mazebook.draw import BLACK, WHITE, Drawing, Fill, Stroke, Style, View, channels, luminance
from mazebook.layout.cover.art import Colours
from mazebook.layout.cover.cropped_maze import CroppedMaze
from mazebook.layout.cover.design import BADGE_WIDTH_EMS, CoverDesign, CoverFront


class BoldDesign(CoverDesign):
    has_capitals = True
    sample_cells_across = 11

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
        return self.front_with_band(words, between, self._draw_maze)

    def _draw_maze(self, box: Box) -> Drawing:
        cropped = CroppedMaze.filling(box, self, cell_ems=2.9)
        # The route runs from side to side, as one between corners might keep to the edges that are cut off.
        maze = replace(cropped.maze, start=cropped.cell_at(0, 0.5), finish=cropped.cell_at(1, 0.4))
        frame, layers = cropped._replace(maze=maze).draw_view(
            View("solution", with_ends=False),
            Style(accent=self.colours.bright, wall_colour=WHITE),
            wall_share=0.24,
        )
        width = 0.95 * self.em / cropped.scale
        route = [mark._replace(width=width) if isinstance(mark, Stroke) else mark for mark in layers["route"]]
        return Drawing(frame, {**layers, "cells": [Fill([frame.corners], BLACK)], "route": route})


def _loudness(colour: str) -> tuple[float, float]:
    """Return a sort key that is greatest for a colour that is vivid, and light enough for black words."""
    return (max(channels(colour)) - min(channels(colour))) * luminance(colour), luminance(colour)
