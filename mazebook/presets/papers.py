"""Lists the sizes of paper, and the units of length. Every length on a page is in points."""

from typing import NamedTuple

INCH = 72
MM = INCH / 25.4
UNITS = {"in": INCH, "mm": MM, "cm": 10 * MM, "pt": 1}
"""The points in each unit that an author can type."""
SMALLEST_SIDE_PT = 4 * INCH
LARGEST_SIDE_PT = 48 * INCH


class Paper(NamedTuple):
    """The size of a page, in points."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width / INCH, 3):g} x {round(self.height / INCH, 3):g} in"


PAPERS = {
    "letter": Paper(8.5 * INCH, 11 * INCH),
    "legal": Paper(8.5 * INCH, 14 * INCH),
    "half-letter": Paper(5.5 * INCH, 8.5 * INCH),
    "a2": Paper(420 * MM, 594 * MM),
    "a3": Paper(297 * MM, 420 * MM),
    "a4": Paper(210 * MM, 297 * MM),
    "a5": Paper(148 * MM, 210 * MM),
    "a6": Paper(105 * MM, 148 * MM),
    "b5": Paper(176 * MM, 250 * MM),
}
