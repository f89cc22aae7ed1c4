"""Adds eyes to OpenMoji's animals that have none. Generator 2 cuts round them, so they must not move."""

from collections.abc import Iterator

from mazebook.art.picture_path import BLACK, WHITE, PicturePath
from mazebook.core.geometry import Run, place_run

EYES = {
    "🦖": [(790, 150, 50)],
    "🦕": [(900, 168, 32)],
    "🐢": [(110, 258, 34)],
    "🐳": [(310, 530, 38)],
    "🐖": [(130, 560, 30)],
    "🦣": [(275, 315, 28)],
    "🐄": [(125, 345, 22)],
    "🐓": [(200, 190, 26)],
    "🦆": [(315, 110, 34)],
    "🐇": [(150, 375, 30)],
    "🐘": [(205, 320, 28)],
    "🐅": [(95, 348, 20)],
    "🐬": [(285, 240, 30)],
    "🐠": [(780, 465, 34)],
    "🐙": [(425, 300, 48), (575, 300, 48)],
    "🦢": [(290, 85, 26)],
    "🦇": [(468, 425, 24), (532, 425, 24)],
    "🐋": [(365, 220, 34)],
    "🐟": [(800, 445, 42)],
    "🐡": [(210, 415, 44)],
    "🦈": [(825, 510, 18)],
    "🐑": [(125, 220, 24)],
    "🐎": [(125, 200, 20)],
    "🐊": [(790, 575, 18)],
    "🦏": [(185, 485, 20)],
    "🦛": [(865, 530, 20)],
    "🐈": [(82, 403, 20)],
    "🐕": [(150, 208, 24)],
    "🦜": [(430, 115, 24)],
    "🐁": [(213, 372, 30)],
    "🐿": [(190, 328, 30)],
    "🦔": [(140, 598, 20)],
    "🐪": [(130, 270, 18)],
    "🦒": [(220, 120, 18)],
    "🐧": [(595, 85, 26)],
    "🐐": [(120, 178, 20)],
    "🐂": [(150, 355, 20)],
    "🦭": [(420, 100, 28)],
}
"""The x, the y and the radius of each eye, in the square of `SIDE`."""
PUPIL_SHARE = 0.7
CIRCLE: Run = (
    (1, 0),
    (1, 0.55, 0.55, 1, 0, 1),
    (-0.55, 1, -1, 0.55, -1, 0),
    (-1, -0.55, -0.55, -1, 0, -1),
    (0.55, -1, 1, -0.55, 1, 0),
)


def eyes_for(emoji: str) -> Iterator[PicturePath]:
    """Yield the paths of the emoji's eyes, if it needs any: a pupil on white, which shows on a dark coat."""
    for x, y, radius in EYES.get(emoji.removesuffix("\N{VARIATION SELECTOR-16}"), ()):
        for colour, size in ((WHITE, radius), (BLACK, PUPIL_SHARE * radius)):
            disc = tuple(tuple(map(round, step)) for step in place_run(CIRCLE, size, (x, y)))
            yield PicturePath((disc,), colour, None, 0)
