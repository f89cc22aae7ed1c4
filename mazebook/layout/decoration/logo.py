"""Draws the user's logo for a page's own words, where it does not stand in a maze."""

from mazebook.core import Box
from mazebook.draw import Drawing
from mazebook.draw.pictures import aspect_of, figure_marks
from mazebook.layout.display import paper_style
from mazebook.spec.specs import DocumentSpec


def draw_logo(spec: DocumentSpec, width: float, height: float) -> Drawing | None:
    """Return the document's logo, if it has one, as large as fits a space of so many points."""
    if not spec.keys.logo:
        return None
    aspect = aspect_of(spec.keys.logo)
    height = min(height, width / aspect)
    box = Box(0, 0, aspect * height, height)
    style = paper_style(spec)
    return Drawing(box, {"logo": list(figure_marks(spec.keys.logo, box, 0, style, style.least_line))})
