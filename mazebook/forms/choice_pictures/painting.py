"""Paints the picture of a choice as SVG, and keeps it for the next time that it is asked for."""

from functools import lru_cache
from threading import Lock

from mazebook.core import MazeError
from mazebook.draw.painters.svg import paint_svg
from mazebook.forms.choice_pictures.own_templates import is_own_choice
from mazebook.forms.choice_pictures.table import DRAW_CHOICE
from mazebook.forms.errors import FormError
from mazebook.spec.files.project import Project

_drawing_lock = Lock()  # Pictures are drawn one at a time, to leave the processor to the preview's pages.


def choice_picture(project: Project, key: str, value: str) -> str:
    """Return, as SVG, the picture of one value of a key."""
    value = value[:80]  # The value becomes part of a key of the cache.
    draw_svg = _choice_as_svg if is_own_choice(project, key, value) else _cached_svg
    try:
        return draw_svg(key, value, project)
    except (KeyError, ValueError, MazeError) as error:
        raise FormError("there is no picture of this choice; check its name") from error


def _choice_as_svg(key: str, value: str, project: Project) -> str:
    with _drawing_lock:
        return paint_svg(DRAW_CHOICE[key](value, project))


_cached_svg = lru_cache(maxsize=1024)(_choice_as_svg)
