"""Draws a small picture of what each choice in a form gives, as a page would draw it.

A key and one of its values go in, and an SVG comes out. `table.py` names the function that draws each key,
and is the place to start reading. All of it is vector code in pure Python, so that a browser can run it too.
"""

from mazebook.forms.choice_pictures.own_templates import is_own_choice, own_choices
from mazebook.forms.choice_pictures.painting import choice_picture
from mazebook.forms.choice_pictures.table import DRAW_CHOICE

__all__ = ["DRAW_CHOICE", "choice_picture", "is_own_choice", "own_choices"]
