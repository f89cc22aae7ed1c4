from itertools import cycle

import numpy
import pytest
import shapely
from scipy import ndimage

from mazebook.art import read_picture
from mazebook.core import flatten_run
from tests.art.painting import as_svg, rendered

PICTURES = [*"🦕🦖🐢🐙🐳🦇🕷🐧🚜🎃🏰🌴💥🧚", "🐈‍⬛", "mouse", "cheese", "stegosaurus", "waterfall"]


def ink_and_cover(picture, **options):
    """Return which pixels are black, and which are painted at all."""
    pixels = numpy.array(rendered(as_svg(read_picture(picture, **options)), 300))
    return (pixels[..., 3] > 60) & (pixels[..., 0] < 200), pixels[..., 3] > 250


def rooms(picture):
    """Return the sizes of the closed white areas."""
    ink, cover = ink_and_cover(picture, line_art=True)
    return numpy.bincount(ndimage.label(cover & ~ink)[0].ravel())[1:]


@pytest.mark.parametrize(("picture", "line_width"), [*zip(PICTURES, cycle([9, 21, 9, 30]))], ids=ascii)
def test_line_art_has_one_even_line_and_a_whole_outline_and_hides_the_ground(picture, line_width):
    paths = read_picture(picture, line_art=True, line_width=line_width)
    assert {path.fill for path in paths} <= {"#000000", "#ffffff", None}
    assert {(path.stroke, path.width) for path in paths if path.stroke} == {("#000000", line_width)}
    ink, cover = ink_and_cover(picture, line_art=True, line_width=line_width)
    areas = ndimage.label(~ink)[0]
    assert (cover & (areas == areas[0, 0])).sum() < 50  # No paint leaks out through a gap.
    assert (ink_and_cover(picture)[1] & ~cover & ~ink).sum() < 0.01 * cover.sum()


@pytest.mark.parametrize("picture", ["🦇", "🕷", "🐈‍⬛", "🦍"], ids=ascii)
def test_a_dark_animal_is_left_white_to_colour_in(picture):
    ink, cover = ink_and_cover(picture, line_art=True)
    assert (ink & cover).sum() < 0.35 * cover.sum()


@pytest.mark.parametrize(
    ("picture", "eyes"), [("🐢", 2), ("🐳", 1), ("😀", 2), ("👸", 2), ("🧸", 2), ("⭐", 0)], ids=ascii
)
def test_eyes_are_solid_black(picture, eyes):
    ink, _ = ink_and_cover(picture, line_art=True)
    spots = ndimage.label(ndimage.binary_erosion(ink, iterations=4))[1]
    assert spots >= eyes and bool(spots) == bool(eyes)


@pytest.mark.parametrize("picture", ["⭐", "💧", "🌙", "🛑"], ids=ascii)
def test_highlights_and_shadows_are_left_out(picture):
    assert len(read_picture(picture)) > 1
    assert (rooms(picture) > 20).sum() == 1


def test_a_small_picture_has_less_detail():
    def length(line_width):
        lines = read_picture("🎄", line_art=True, line_width=line_width)[-1].runs
        return sum(shapely.LineString(flatten_run(run)).length for run in lines)

    assert length(30) < 0.85 * length(9)
