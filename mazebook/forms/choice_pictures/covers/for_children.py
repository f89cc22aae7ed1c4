"""Sketches the fronts of the designs `vista`, `burst` and `banner`, as a book of dinosaurs has them."""

from itertools import accumulate

from mazebook.art import picture_named
from mazebook.core import Box, Point
from mazebook.draw import (
    WHITE,
    Fill,
    Mark,
    Placed,
    Spot,
    Stroke,
    Style,
    mix_colours,
    picture_marks,
    rounded_box,
)
from mazebook.draw.geometry.symbols import ray_runs
from mazebook.forms.choice_pictures.covers.lettering import letter_of, outlines_of, words_mark
from mazebook.forms.choice_pictures.covers.parts import FRONT, TITLE, glowing_maze
from mazebook.forms.choice_pictures.tile import line_of_text, placed_in, sample_maze
from mazebook.layout.cover.art import draw_badge
from mazebook.layout.cover.for_children.grounds import SUNSHINE, dot_runs, ribbon_marks, wave_below
from mazebook.layout.decoration.characters import character_marks

HERO = "🦖"
FRIEND = "triceratops"
FONT_FAMILY = "lilita-one"
DARK_GREEN = "#173a19"
POSTER_BLUE = "#169fe6"
RAY_BLUE = "#55c0f7"
SKY = "#a5defc"
MOUNTAINS = "#7482cf"
GRASS = "#8fd63c"
MAZE_GLOW = ("#fdf9c8", "#cdeb8f", "#8cf0cf")
TITLE_SIZE = 235
ARCH_FLATNESS = 3500
LETTER_TILTS = (-8, -1, -2, 6, 6)
"""Each letter of the title is turned by so many degrees, as it bounces along an arch."""


def vista_marks() -> list[Mark]:
    """Return a maze in a landscape, with the title in the sky."""
    peaks = ((0, 640), (0, 490), (70, 430), (190, 560), (620, 560), (770, 440), (850, 510), (850, 640))
    return [
        Fill([FRONT.corners], SKY),
        Fill([peaks], MOUNTAINS),
        Fill([wave_below(FRONT, 560, 18, waves=1)], GRASS),
        *_scenery("☀️", Spot((745, 365), 75)),
        *_sticker_maze(Box(270, 480, 680, 940), degrees=0),
        *_scenery("🌋", Spot((770, 690), 85)),
        *_foot(),
        *_character(HERO, Spot((220, 570), 205), facing=1),
        *_character(FRIEND, Spot((720, 900), 105), facing=-1),
        _badge((135, 880)),
        *_title(150),
        *_ribbon(335),
    ]


def burst_marks() -> list[Mark]:
    """Return a tilted maze among rays, with its hero in front."""
    return [
        Fill([FRONT.corners], POSTER_BLUE),
        Fill(ray_runs((425, 660), 2 * FRONT.height), RAY_BLUE),
        *_sticker_maze(Box(290, 450, 700, 910), degrees=5),
        *_foot(),
        *_character(HERO, Spot((215, 820), 200), facing=1),
        *_character(FRIEND, Spot((725, 905), 105), facing=-1),
        _badge((145, 490)),
        *_title(150),
        *_ribbon(335),
    ]


def banner_marks() -> list[Mark]:
    """Return a maze on a spotted ground, and its cast on a wavy band that holds the title."""
    waves = ((595, DARK_GREEN), (603, WHITE), (622, POSTER_BLUE))
    return [
        Fill([FRONT.corners], SUNSHINE),
        Fill(dot_runs(FRONT._replace(bottom=600), 125), mix_colours(SUNSHINE, WHITE, 0.55)),
        *_sticker_maze(Box(270, 75, 730, 595), degrees=-5),
        *(Fill([wave_below(FRONT, level, 14, waves=2)], colour) for level, colour in waves),
        *_foot(),
        *_character(HERO, Spot((210, 480), 200), facing=1),
        *_character(FRIEND, Spot((730, 570), 105), facing=-1),
        _badge((140, 150)),
        *_title(765),
        *_ribbon(945),
    ]


def _sticker_maze(box: Box, degrees: float) -> list[Mark]:
    """Return a maze in pale colours, on a white card."""
    style = Style(palette=MAZE_GLOW, wall_colour=DARK_GREEN)
    card = Fill([rounded_box(box.grown(26), 26)], WHITE)
    return [
        placed_in(box, [card], box, degrees),
        glowing_maze(sample_maze(size="7x8"), box, style, 20, degrees),
    ]


def _character(name: str, spot: Spot, facing: int) -> list[Mark]:
    """Return a picture with a white rim, which looks to the left for -1 and to the right for 1."""
    return character_marks(picture_named(name) or name, spot, Style(), facing)


def _scenery(name: str, spot: Spot) -> list[Mark]:
    """Return a picture without a rim."""
    return list(picture_marks(picture_named(name) or name, spot, Style(), 0))


def _title(level: float) -> list[Mark]:
    """Return the title in yellow capitals, with a dark edge and a white rim, arched across the front."""
    letters = TITLE.upper()
    widths = [TITLE_SIZE * (letter_of(letter, FONT_FAMILY).advance + 0.02) for letter in letters]
    rims, edges, faces = [], [], []
    for letter, width, right, tilt in zip(letters, widths, accumulate(widths), LETTER_TILTS):
        from_middle = right - (width + sum(widths)) / 2
        centre = FRONT.width / 2 + from_middle, level + from_middle**2 / ARCH_FLATNESS
        runs = outlines_of(letter, (0, 0), TITLE_SIZE, FONT_FAMILY)
        rims.append(Placed([Stroke(runs, WHITE, 68)], 1, centre, tilt))
        edges.append(Placed([Stroke(runs, DARK_GREEN, 44)], 1, centre, tilt))
        faces.append(Placed([Fill(runs, SUNSHINE)], 1, centre, tilt))
    return [*rims, *edges, *faces]


def _ribbon(level: float) -> list[Mark]:
    """Return the ribbon that holds the subtitle."""
    ribbon = ribbon_marks(Box.centred((425, level), 400, 62), 22, DARK_GREEN, "#2e7d32")
    return [*ribbon, line_of_text((275, level), 300, 18, SUNSHINE)]


def _foot() -> list[Mark]:
    """Return the dark band that holds the author's name."""
    return [
        Fill([wave_below(FRONT, 1005, 7, waves=2)], DARK_GREEN),
        line_of_text((355, 1052), 140, 22, WHITE),
    ]


def _badge(centre: Point) -> Mark:
    """Return the star with many tips that tells the number of mazes."""
    badge = draw_badge(DARK_GREEN, SUNSHINE, is_burst=True)
    number = words_mark("48", (0, 0), 520, DARK_GREEN, FONT_FAMILY)
    return placed_in(Box.centred(centre, 215, 215), [*badge.marks, number], badge.frame, -8)
