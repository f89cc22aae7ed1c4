"""Draws a cover's back, spine and front, with the part that the user's picture fills in each layout."""

from mazebook.core import Box, place_run
from mazebook.draw import DISC, WHITE, Clipped, Drawing, Fill, Mark, Stroke
from mazebook.forms.choice_pictures.covers.for_adults import NIGHT_GROUND
from mazebook.forms.choice_pictures.covers.lettering import words_mark
from mazebook.forms.choice_pictures.covers.parts import TITLE
from mazebook.forms.choice_pictures.tile import line_of_text
from mazebook.spec.files.project import Project

SHEET = Box(0, 0, 1000, 720)
"""The sheet is that of a tall book, which leaves the least of a square tile empty."""
SPINE = Box(465, 0, 535, 720)
FRONT_PANEL = SHEET._replace(left=SPINE.right)
BARCODE = Box(290, 590, 425, 675)
PICTURE_BOX_OF_LAYOUT = {
    "framed": FRONT_PANEL._replace(top=215, bottom=610),
    "front": FRONT_PANEL,
    "wrap": SHEET,
}
TITLE_PLATE = Box(580, 50, 955, 180)
"""A title that lies on the picture has this box behind it, in the colour of the ground."""
LINES_ON_BACK = (((65, 110), 330), ((65, 175), 330), ((65, 240), 210))
"""These are the start and the length of each line of the back's text."""
PALE_TEXT = "#a79cba"


def draw_cover_layout(name: str, _: Project) -> Drawing:
    """Draw the whole sheet of a cover, on which a sunny landscape stands for the user's picture."""
    marks = [Fill([SHEET.corners], NIGHT_GROUND), _landscape(PICTURE_BOX_OF_LAYOUT[name])]
    if name != "wrap":
        marks += [line_of_text(start, length, 22, PALE_TEXT) for start, length in LINES_ON_BACK]
    if name == "framed":
        marks.append(line_of_text((600, 665), 140, 22, PALE_TEXT))
    else:
        marks.append(Fill([TITLE_PLATE.corners], NIGHT_GROUND))
    folds = [((x, SHEET.top), (x, SHEET.bottom)) for x in (SPINE.left, SPINE.right)]
    marks += [
        Fill([SPINE.corners], NIGHT_GROUND),
        Stroke(folds, WHITE, 9, rounded=False),
        Stroke([(SPINE.at(0.5, 0.25), SPINE.at(0.5, 0.75))], PALE_TEXT, 18),
        words_mark(TITLE.upper(), TITLE_PLATE.at(0.5, 0.5), 105, WHITE, "fira-sans"),
        *_barcode(),
    ]
    return Drawing(SHEET, {"cover": marks})


def _landscape(box: Box) -> Mark:
    """Return hills under a sun, which fill a box of any shape."""
    far_hills = ((0, 0.72), (0.3, 0.42), (0.58, 0.75), (0.78, 0.6), (1, 0.78), (1, 1), (0, 1))
    near_hill = (box.at(0, 0.85), (*box.at(0.35, 0.95), *box.at(0.6, 0.68), *box.at(1, 0.8)))
    sun = place_run(DISC, 62, box.at(0.8, 0.41))
    marks = [
        Fill([box.corners], "#7fd0fa"),
        Fill([sun], "#ffd93b"),
        Fill([tuple(box.at(*shares) for shares in far_hills)], "#2f9455"),
        Fill([(*near_hill, box.at(1, 1), box.at(0, 1))], "#8fd63c"),
    ]
    return Clipped([box.corners], marks)


def _barcode() -> list[Mark]:
    """Return the barcode, by which the back is known."""
    bars = [(BARCODE.at(share, 0.25), BARCODE.at(share, 0.75)) for share in (0.18, 0.32, 0.53, 0.67, 0.82)]
    return [Fill([BARCODE.corners], WHITE), Stroke(bars, NIGHT_GROUND, 10, rounded=False)]
