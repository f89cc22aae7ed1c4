"""Chooses the key that gives a maze more room, for the faults that arise when pages are laid out."""

from mazebook.faults import Fix
from mazebook.spec.keys.documents import MAZES_PER_PAGE
from mazebook.spec.specs import DocumentSpec


def more_room_on_page(spec: DocumentSpec) -> Fix:
    """Return the fix that puts fewer mazes on a page or, where there is only one, that leads to the paper."""
    fewer = [count for count in MAZES_PER_PAGE if count < spec.keys.per_page]
    return spec.fix("per_page", fewer[-1]) if fewer else spec.fix("paper")
