"""Tests regions that have rings but no area, which the library refuses to take."""

from mazebook.draw.geometry.regions import Region

SQUARE = Region([[(0, 0), (200, 0), (200, 200), (0, 200)]])
HAIRLINE = Region([[(0, 100), (100, 100), (200, 100)]])


def test_cutting_away_no_area_leaves_the_whole():
    assert (SQUARE - HAIRLINE).area == SQUARE.area > 0


def test_no_area_stays_no_area():
    assert not HAIRLINE - SQUARE
    assert not SQUARE & HAIRLINE
    assert not Region.union([HAIRLINE])
