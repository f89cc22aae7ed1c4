"""Chooses the key that gives a maze more room, for the faults that arise when pages are laid out."""

from mazebook.faults import Fix
from mazebook.spec.specs import DocumentSpec

FEWER_PER_PAGE = {2: 1, 4: 2, 6: 4}


def more_room_on_page(spec: DocumentSpec) -> Fix:
    """Return the fix that puts fewer mazes on a page or, where there is only one, that leads to the paper."""
    if fewer := FEWER_PER_PAGE.get(spec.keys.per_page):
        return spec.fix("per_page", fewer)
    return spec.fix("paper")
