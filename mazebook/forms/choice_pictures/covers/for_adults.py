"""Sketches the fronts of the designs `night`, `elegant` and `bold`, in the colours of their own themes."""

from mazebook.core import Box, Point, Run, place_run
from mazebook.draw import BLACK, DISC, WHITE, Clipped, Fill, Mark, Stroke, Style, rounded_box
from mazebook.forms.choice_pictures.covers.lettering import words_mark
from mazebook.forms.choice_pictures.covers.parts import FRONT, TITLE, glowing_maze
from mazebook.forms.choice_pictures.tile import line_of_text, placed_in, sample_maze
from mazebook.presets.looks import PALETTES

NIGHT_GROUND = "#231437"
NIGHT_BRIGHT = "#ffbf5d"
ELEGANT_GROUND = "#16403a"
ELEGANT_GLOW = ("#4a7046", "#275e44", "#12403c")
GOLD = "#dcbb73"
IVORY = "#fbf4e2"
BOLD_GROUND = "#ffe14d"
BOLD_ROUTE = "#e02424"
BOLD_ROUTE_ENDS = (1, 2), (5, 1)
"""The path between these two cells stays clear of the badge and of the edges of the band."""
BAND = Box(0, 330, 850, 970)
"""The maze of `night` and of `bold` runs from edge to edge in this box."""
BAND_MAZE_SIZE = "9x7"
BAND_MAZE_BOX = BAND.grown(45)
"""The maze is larger than its band, which cuts off its outer walls."""


def night_marks() -> list[Mark]:
    """Return a maze that glows on a dark ground, under a title in white capitals."""
    style = Style(palette=PALETTES["sunset"], wall_colour=NIGHT_GROUND)
    maze = glowing_maze(sample_maze(size=BAND_MAZE_SIZE), BAND_MAZE_BOX, style, wall_width=30)
    return [
        Fill([FRONT.corners], NIGHT_GROUND),
        Clipped([BAND.corners], [maze]),
        words_mark(TITLE.upper(), (375, 140), 205, WHITE, "fira-sans"),
        *_small_print(NIGHT_BRIGHT, WHITE),
        *_round_badge((685, 915), WHITE, NIGHT_GROUND, "fira-sans"),
    ]


def bold_marks() -> list[Mark]:
    """Return black capitals on yellow, over a black maze with a fat red line in it."""
    maze = sample_maze(size=BAND_MAZE_SIZE)
    style = Style(palette=(BLACK, BLACK), wall_colour=WHITE)
    first, last = map(maze.grid.cell_at, BOLD_ROUTE_ENDS)
    path = maze.flood(first).path_to(last)
    route = Stroke([tuple(maze.grid.centres[cell] for cell in path)], BOLD_ROUTE, 48)
    band = [
        Fill([BAND.corners], BLACK),
        glowing_maze(maze, BAND_MAZE_BOX, style, wall_width=20),
        placed_in(BAND_MAZE_BOX, [route], maze.grid.box),
    ]
    return [
        Fill([FRONT.corners], BOLD_GROUND),
        Clipped([BAND.corners], band),
        words_mark(TITLE.upper(), (425, 140), 190, BLACK, "archivo-black"),
        *_small_print(BLACK, BLACK),
        *_round_badge((685, 915), WHITE, BLACK, "archivo-black"),
    ]


def elegant_marks() -> list[Mark]:
    """Return gold rules on deep green, round a gold maze that is seen in an arch."""
    window = Box(150, 390, 700, 890)
    style = Style(palette=ELEGANT_GLOW, wall_colour=GOLD)
    maze = glowing_maze(sample_maze(size="9x8"), window.grown(30), style, wall_width=17)
    return [
        Fill([FRONT.corners], ELEGANT_GROUND),
        Stroke([rounded_box(FRONT.grown(-40), 1)], GOLD, 12),
        Stroke([rounded_box(FRONT.grown(-62), 1)], GOLD, 5),
        words_mark(TITLE, (425, 190), 200, IVORY, "playfair-display"),
        line_of_text((270, 320), 310, 16, GOLD),
        Clipped([_arch(window)], [maze]),
        Stroke([_arch(window)], GOLD, 14),
        *_round_badge((425, 860), GOLD, ELEGANT_GROUND, "playfair-display"),
        line_of_text((355, 997), 140, 18, GOLD),
    ]


def _arch(box: Box) -> Run:
    """Return the outline of a box whose top is half a circle."""
    return rounded_box(box, box.width / 2, box.width / 2, 0, 0)


def _small_print(subtitle_colour: str, author_colour: str) -> list[Mark]:
    """Return the subtitle above the band, and the author's name below it."""
    return [
        line_of_text((75, 272), 400, 24, subtitle_colour),
        line_of_text((75, 1035), 170, 24, author_colour),
    ]


def _round_badge(centre: Point, face_colour: str, ink_colour: str, family: str) -> list[Mark]:
    """Return the disc that tells the number of mazes."""
    return [
        Fill([place_run(DISC, 110, centre)], ink_colour),
        Fill([place_run(DISC, 96, centre)], face_colour),
        words_mark("48", centre, 105, ink_colour, family),
    ]
