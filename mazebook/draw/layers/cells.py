"""Draws the layer of cells: their colours, the faint lines between them, and the waves on weighted cells."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping

from mazebook.core import Flood, Run, look_of, place_run
from mazebook.draw.colours import DARKEST_TINT, gradient, mix_colours, tint
from mazebook.draw.drawing import BLACK, WHITE, Fill, Mark, Stroke
from mazebook.draw.geometry.symbols import WAVES
from mazebook.draw.layers.canvas import Canvas

WATER_COLOUR = "#cfe8fa"
WAVE_COLOUR = "#1d63a8"
BARRED_COLOUR = "#f2a79b"


def cell_colours(canvas: Canvas, flood: Flood | None) -> Mapping[int, str]:
    """Return the colour of each cell that has one: the caller's own, its distance's, or the puzzle's."""
    style = canvas.style
    if canvas.view.colour:
        chosen = enumerate(map(canvas.view.colour, range(len(canvas.maze.grid))))
        return {cell: colour for cell, colour in chosen if colour}
    if flood and canvas.view.shows_distances:
        stops = (tint(style.least_tint), tint(DARKEST_TINT)) if style.is_black else style.palette
        shades = gradient(stops, flood.distance[flood.order[-1]])
        return {cell: shades[flood.distance[cell]] for cell in flood.order}
    colours = dict.fromkeys(canvas.maze.costs, style.pale_tint if style.is_black else WATER_COLOUR)
    colours |= dict.fromkeys(
        canvas.maze.signs.get(look_of(canvas.maze).barring_sign, ()),
        tint(0.3) if style.is_black else BARRED_COLOUR,
    )
    if look_of(canvas.maze).shades_route:
        colours |= dict.fromkeys(
            canvas.route, tint(DARKEST_TINT) if style.is_black else mix_colours(WHITE, style.accent, 0.6)
        )
    return colours


def cell_marks(
    canvas: Canvas, colours: Mapping[int, str], labelled: Container[int], fine_line: float
) -> Iterator[Mark]:
    """Yield one fill for each colour, then any lines between the cells, then any waves."""
    cells_of_colour = defaultdict(list)
    for cell, colour in colours.items():
        cells_of_colour[colour].append(cell)
    for colour, cells in cells_of_colour.items():
        if canvas.view.shows_distances or canvas.view.colour:  # Neighbouring cells have colours too.
            yield Fill([run for cell in cells for run in canvas.walls.floor(cell)], colour, fine_line)
        else:
            yield Fill(canvas.walls.patches(cells), colour, fine_line)
    if canvas.view.with_cells:
        yield Stroke(canvas.walls.cell_lines(), tint(0.3), max(canvas.least_line, 0.3 * canvas.wall_width))
    if waves := [run for cell in canvas.maze.costs for run in _waves(canvas, cell, cell in labelled)]:
        yield Stroke(
            waves, BLACK if canvas.style.is_black or canvas.view.shows_distances else WAVE_COLOUR, fine_line
        )


def _waves(canvas: Canvas, cell: int, has_label: bool) -> list[Run]:
    """Return two waves in the middle of a weighted cell, or one small wave under its label."""
    x, y = canvas.walls.centres[cell]
    if has_label:
        return [place_run(WAVES[0], 0.2 * canvas.walls.corridor, (x, y + 0.42 * canvas.walls.corridor))]
    return [place_run(wave, 0.27 * canvas.walls.corridor, (x, y)) for wave in WAVES]
