"""Words the badge on the front of a cover, as the key `badge` asks, and sizes its lines to fit a disc."""

from mazebook.compose.documents import Document
from mazebook.faults import refusal
from mazebook.layout import display
from mazebook.layout.text.fitting import Typeface, to_capitals
from mazebook.spec.specs import DocumentSpec

NO_BADGE = ("none", "false")
BOXES_IN_DISC = ((0.74, 0.3), (0.68, 0.44), (0.56, 0.58))
"""The widths and heights of some boxes that fit within a badge's rim, as shares of its width."""


def badge_lines(document: Document, face: Typeface, side: float, least: float) -> list[tuple[str, float]]:
    """Return each line of a badge of this width with its size of type, or nothing if there is no badge."""
    spec = document.spec
    if spec.keys.badge.casefold() in NO_BADGE:
        return []
    if spec.keys.badge:
        return _own_lines(spec, face, side, least)
    if not document.puzzles:
        return []
    # Each line has the shares of the badge's height and width that it may take.
    lines = (
        (str(len(document.puzzles)), 0.36, 0.56),
        (to_capitals(count_noun(document)), 0.15, 0.72),
        (display.readers_of(document.puzzles, spec), 0.135, 0.6),
    )
    return [(text, face.line_size(text, width * side, height * side, least)) for text, height, width in lines]


def count_noun(document: Document) -> str:
    """Return the word that follows the number of a book's mazes."""
    return document.spec.look.labels["maze" if len(document.puzzles) == 1 else "mazes"]


def _own_lines(spec: DocumentSpec, face: Typeface, side: float, least: float) -> list[tuple[str, float]]:
    """Break the user's words for whichever box in the disc lets them be largest."""
    blocks = (
        face.fit_block(spec.keys.badge, width * side, height * side, 0.3 * side, least)
        for width, height in BOXES_IN_DISC
    )
    largest = max(filter(None, blocks), key=lambda block: block.size, default=None)
    if not largest:
        raise refusal(spec.where("badge"), "`badge` is too long for the cover; shorten it")
    return [(line, largest.size) for line in largest.lines]
