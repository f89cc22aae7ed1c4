"""Draws miniatures of covers: the front in each design, and the whole sheet in each layout.

A real cover needs a whole book and a typesetter, so these are sketches that copy its composition and its
usual colours. When a design in `layout/cover/designs/` changes, its miniature must be changed by hand.
"""

from mazebook.forms.choice_pictures.covers.designs import draw_cover_design
from mazebook.forms.choice_pictures.covers.layouts import draw_cover_layout

__all__ = ["draw_cover_design", "draw_cover_layout"]
