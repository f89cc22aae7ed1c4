"""The root and the path that a view of a maze is about."""

from mazebook.core.layout import Layout
from mazebook.core.places import FARTHEST, Place, locate


def root_asked_for(layout: Layout, root: Place | None) -> int:
    return layout.start if root is None else _cell(layout, root, layout.start, "root")


def path_asked_for(layout: Layout, view: str, root: Place | None, path_to: Place | None) -> list[int]:
    """The cells that the view draws a line through, if any."""
    origin = root_asked_for(layout, root)
    if path_to is not None:
        return layout.flood(origin).path_to(_cell(layout, path_to, origin, "path_to"))
    if view == "solution":
        return layout.solution if root is None else layout.flood(origin).path_to(layout.finish)
    if view == "longest":
        return layout.longest if root is None else path_asked_for(layout, view, root, FARTHEST)
    return []


def _cell(layout: Layout, place: Place, origin: int, key: str) -> int:
    return layout.flood(origin).order[-1] if place == FARTHEST else locate(layout.grid, place, key)
