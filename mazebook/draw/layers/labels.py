"""Draws the layer of labels: the letters and numbers that are written in cells."""

from collections.abc import Mapping

from mazebook.core import UNREACHED, Flood
from mazebook.draw.colours import legible_on
from mazebook.draw.drawing import WHITE, Label
from mazebook.draw.geometry.symbols import DIGIT_WIDTH_EM
from mazebook.draw.layers.canvas import Canvas


def cell_labels(canvas: Canvas, flood: Flood | None, colours: Mapping[int, str]) -> dict[int, Label]:
    """Return the label of each cell that has one. An answer that is too small for them has none."""
    texts = _cell_texts(canvas, flood)
    size = _font_size(canvas, max(map(len, texts.values()))) if texts else 0
    # A label on the route stands on a white disc.
    grounds = {**colours, **dict.fromkeys(canvas.route, WHITE)}
    return {
        cell: Label(
            text,
            canvas.walls.centres[cell],
            size,
            legible_on(grounds.get(cell, WHITE)),
            # Numbers are sized by the width of the built-in digits, so they keep that font.
            font=None if text.isascii() and text.isdigit() else canvas.style.font,
        )
        for cell, text in texts.items()
        if size
    }


def _cell_texts(canvas: Canvas, flood: Flood | None) -> Mapping[int, str]:
    """Return what the view writes in cells: the caller's own labels, distances, or the maze's letters."""
    if canvas.view.label:
        texts = enumerate(map(canvas.view.label, range(len(canvas.maze.grid))))
        return {cell: text for cell, text in texts if text}
    if flood and (canvas.view.name == "numbers" or canvas.view.hints):
        return {
            cell: str(steps)
            for cell, steps in enumerate(flood.distance)
            if steps != UNREACHED and (canvas.view.name == "numbers" or steps < canvas.view.hints)
        }
    return canvas.maze.labels


def _font_size(canvas: Canvas, most_characters: int) -> float:
    """Return the font size of the labels, or 0 if an answer has no room for the least size that prints."""
    width_em = DIGIT_WIDTH_EM * most_characters
    size = canvas.walls.corridor * canvas.walls.letter_corridors * min(1, 1.27 / width_em)
    if size >= canvas.least_type or max(1, width_em) * canvas.least_type <= 0.85 * canvas.walls.corridor:
        return max(size, canvas.least_type)
    return size if canvas.view.name in ("puzzle", "numbers") else 0
