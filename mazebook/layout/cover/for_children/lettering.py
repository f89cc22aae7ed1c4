"""Letters a children's title: arched lines that fill the width, in bouncing letters with thick edges."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import atan, degrees
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional

from mazebook.core import Box, Point, Run, flatten_run, place_run
from mazebook.draw import WHITE, Clipped, Drawing, Fill, Mark, Placed, Spot, Stroke, Style, mix_colours
from mazebook.draw.typography.line_breaking import WORD, wrap_words_evenly
from mazebook.layout.cover.letter_outlines import Letter, letters_of_line
from mazebook.layout.decoration.characters import character_marks
from mazebook.layout.text.fitting import has_glyphs
from mazebook.layout.text.printed_text import letters_of, split_at_emoji
from mazebook.presets.fonts import HYPHEN_STAND_INS, faces_of
from mazebook.system.resources import font_file

UNITS_PER_EM = 1000
"""Each letter is drawn at this size and then scaled, as the painters round their numbers."""
EDGE_EMS = 0.085
RIM_EMS = 0.125  # How far the white rim round the dark edge reaches from the letter.
DEPTH_EMS = 0.055  # How far the edge is drawn out below the letter.
TRACKING_EMS = 0.025
LINE_GAP_EMS = 0.16
ARCH_SHARE = 0.04
"""How far the ends of a full line drop, as a share of its width."""
MOST_SIZE_RATIO = 1.6
"""The most by which one line's letters may be larger than another's."""
MOST_LINES = 6
BOUNCES = ((-3, 0.012), (2.5, -0.014), (-1.5, 0.016), (3, -0.006), (-2.5, -0.016), (1.5, 0.012), (2, -0.01))
"""The tilt in degrees and the rise in ems of each letter in turn."""
SHADE: Run = ((-500, -250), (100, -420, 500, -200, 2500, -420), (2500, 600), (-500, 600))
"""The part of every letter that is in a deeper colour."""
SHADE_COLOUR = "#ff5a00"
EMOJI_EMS = 0.95


class Line(NamedTuple):
    """A line of a title, measured in ems."""

    letters: Sequence[Letter | str]  # A string names a picture.
    is_joined: bool  # Its script joins or stacks letters, which must therefore stay in line.

    @property
    def advances(self) -> list[float]:
        tracking = 0 if self.is_joined else TRACKING_EMS
        return [
            EMOJI_EMS if isinstance(one, str) else one.advance + (tracking if one.runs else EDGE_EMS)
            for one in self.letters
        ]

    @property
    def width(self) -> float:
        return sum(self.advances) + 2 * RIM_EMS

    @property
    def rise_and_fall(self) -> tuple[float, float]:
        """How far the letters reach above the baseline, and below it."""
        runs = (run for one in self.letters if isinstance(one, Letter) for run in one.runs)
        heights = [y for run in runs for _, y in flatten_run(run, 2)]
        return -min([*heights, -0.68]), max([*heights, 0])


def lettering_font(title: str, heading_font: str | Path) -> Path | None:
    """Return a font that has all of a title's letters, or None if only a typesetter can set the title."""
    text = letters_of(title).replace("\N{WORD JOINER}", "")
    directions = set(map(bidirectional, text))
    if directions & {"R", "AL"} and (directions & {"L", "EN", "AN"} or text != title):
        return None
    upright = [face.file for face in faces_of(heading_font) if face.style == "normal"]
    fonts = (upright[-1], font_file("fira_sans", "FiraSans-Black"))
    return next((font for font in fonts if has_glyphs(font, text)), None)


def draw_title(
    title: str, font: Path, room: Box, most_size: float, colours: Sequence[Sequence[str]], edge_colour: str
) -> Drawing:
    """Draw a title at the top of the room. `colours` has those of each line in turn, letter by letter."""
    lines, sizes = _largest_setting(title, font, room, most_size)
    middle, _ = room.at(0.5, 0)
    curvature = 0 if any(line.is_joined for line in lines) else 4 * ARCH_SHARE / room.width
    layers: dict[str, list[Mark]] = {"rims": [], "edges": [], "letters": []}
    bottom = room.top + (RIM_EMS - LINE_GAP_EMS) * sizes[0]
    for line, size, line_colours in zip(lines, sizes, cycle(colours)):
        rise, fall = line.rise_and_fall
        baseline = bottom + (LINE_GAP_EMS + rise) * size
        bottom = baseline + fall * size
        inks = cycle(line_colours[:1] if line.is_joined else line_colours)
        for letter, (x, y), tilt in _along_arch(line, size, curvature):
            for name, marks in zip(layers, _letter_marks(letter, next(inks), edge_colour)):
                layers[name].append(Placed(marks, size / UNITS_PER_EM, (middle + x, baseline + y), tilt))
    drop = curvature * (lines[-1].width * sizes[-1] / 2) ** 2
    return Drawing(room._replace(bottom=bottom + drop + (RIM_EMS + DEPTH_EMS) * sizes[-1]), layers)


def _largest_setting(title: str, font: Path, room: Box, most_size: float) -> tuple[list[Line], list[float]]:
    """Return the lines, and the size of each, with which the title's smallest letters are largest."""
    space = _line_of(" ", font).advances[0]
    words = [
        (word, inked := sum(_line_of(word.rstrip(), font).advances), inked + space * word.endswith(" "))
        for word in WORD.findall(" ".join(title.split()))
    ]
    whole = sum(spaced for _, _, spaced in words)
    widest = max(inked for _, inked, _ in words)
    widths = (max(widest, whole / (1 + half / 2)) + 0.01 for half in range(2 * MOST_LINES))
    settings = []
    for texts in dict.fromkeys(tuple(wrap_words_evenly(words, width)) for width in widths):
        lines = [_line_of(text, font) for text in texts]
        sizes = [min(room.width / line.width, most_size) for line in lines]
        sizes = [min(size, MOST_SIZE_RATIO * min(sizes)) for size in sizes]
        height = sum((sum(line.rise_and_fall) + LINE_GAP_EMS) * size for line, size in zip(lines, sizes))
        height += (2 * RIM_EMS + DEPTH_EMS - LINE_GAP_EMS) * max(sizes)
        shrink = min(1, (room.height - ARCH_SHARE * room.width) / height)
        settings.append((lines, [shrink * size for size in sizes]))
    return max(settings, key=lambda setting: min(setting[1]) * sum(setting[1]) / len(setting[1]))


def _line_of(text: str, font: Path) -> Line:
    letters: list[Letter | str] = []
    for piece, picture in split_at_emoji(text.translate(HYPHEN_STAND_INS)):
        letters += [picture] if picture else letters_of_line(piece, font)
    # From Hebrew to the scripts of India and South-East Asia, and the accents that stand alone.
    is_joined = any("\u0590" <= letter < "\u1e00" or "\u0300" <= letter < "\u0370" for letter in text)
    return Line(letters, is_joined)


def _along_arch(line: Line, size: float, curvature: float) -> Iterator[tuple[Letter | str, Point, float]]:
    """Yield each letter but the spaces, with its place from the middle of the baseline and its tilt."""
    left = -sum(line.advances) / 2
    for letter, advance, bounce in zip(line.letters, line.advances, cycle(BOUNCES)):
        x = (left + advance / 2) * size
        left += advance
        tilt, rise = (0, 0) if line.is_joined else bounce
        if isinstance(letter, str) or letter.runs:
            yield letter, (x, curvature * x * x - rise * size), tilt + degrees(atan(2 * curvature * x))


def _letter_marks(letter: Letter | str, colour: str, edge_colour: str) -> tuple[list[Mark], ...]:
    """Return a letter's rim, its edge and its face, with the middle of its baseline at (0, 0)."""
    if isinstance(letter, str):
        spot = Spot((0, -0.35 * UNITS_PER_EM), 0.45 * EMOJI_EMS * UNITS_PER_EM)
        return [], [], character_marks(letter, spot, Style())
    left = -letter.advance * UNITS_PER_EM / 2
    runs, sunk = (
        [place_run(run, UNITS_PER_EM, (left, depth * UNITS_PER_EM)) for run in letter.runs]
        for depth in (0, DEPTH_EMS)
    )
    shade = (
        mix_colours(colour, edge_colour, 0.13) if colour == WHITE else mix_colours(colour, SHADE_COLOUR, 0.2)
    )
    return (
        [Stroke(runs + sunk, WHITE, 2 * RIM_EMS * UNITS_PER_EM)],
        [Stroke(runs + sunk, edge_colour, 2 * EDGE_EMS * UNITS_PER_EM)],
        [Fill(runs, colour), Clipped(runs, [Fill([SHADE], shade)])],
    )
