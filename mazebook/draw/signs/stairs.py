"""Draws the signs of a maze with floors: the number of each floor, and lettered stairs."""

from collections.abc import Iterator

from mazebook.core import Box, Run, place_run
from mazebook.draw.drawing import BLACK, WHITE, Fill, Label, Mark, Spot, Stroke
from mazebook.draw.layers.canvas import Canvas
from mazebook.draw.signs.spacing import spaced
from mazebook.draw.stations.layout import stations_of

UP: Run = ((0, -0.5), (0.41, -0.12), (0.41, 0.42), (-0.41, 0.42), (-0.41, -0.12), (0, -0.5))
DOWN: Run = tuple((x, -y) for x, y in UP)
LETTER, OFF_CENTRE = 0.68, 0.07
"""The size of a sign's letter, and how far it keeps from the sign's point, in heights of the sign."""
LEAST_ANSWER_PT = 6
"""An answer's signs grow beyond their cells rather than have smaller letters than this."""


def stair_marks(canvas: Canvas) -> Iterator[Mark]:
    """Draw the stairs. Up is a white sign that points up, and down is a black one that points down."""
    letters = canvas.maze.signs.get("stairs")
    if not letters:
        return
    size = min(_largest_sign(canvas, cell) for cell in letters)
    least = max(canvas.style.least_type, LEAST_ANSWER_PT) / canvas.scale / LETTER
    is_enlarged = canvas.style.is_answer and canvas.route and least > size
    if is_enlarged:
        size = least
        letters = {cell: letters[cell] for cell in canvas.route if cell in letters}
    has_text = canvas.view.name == "numbers" or canvas.view.label
    line = max(canvas.least_line, 0.05 * size, min(0.8 * canvas.wall_width, 0.08 * size))
    spots = {cell: Spot(canvas.maze.grid.centre(cell), size) for cell in letters}
    if is_enlarged:
        spots = spaced(canvas, dict.fromkeys(letters, size), 0.5 + 2 * line / size)
    for cell, letter in letters.items():
        is_up = canvas.maze.climbs_from(cell)
        (x, y), size = spots[cell]
        font_size = min(max(LETTER * size, canvas.least_type), 0.85 * size)
        shape = place_run(UP if is_up else DOWN, size, (x, y))
        is_white = is_up or has_text
        if canvas.route and not is_white and canvas.style.is_black:
            yield Stroke([shape], WHITE, 4 * line)  # Parts it from a black route.
        yield Fill([shape], WHITE if is_white else BLACK)
        yield Stroke([shape], BLACK, line)
        is_too_small = is_enlarged and font_size < canvas.least_type
        if not (has_text or is_too_small):
            centre = x, y + size * (OFF_CENTRE if is_up else -OFF_CENTRE)
            yield Label(str(letter), centre, font_size, BLACK if is_white else WHITE)


def _largest_sign(canvas: Canvas, cell: int) -> float:
    """Return the height of the largest sign that keeps clear of the cell's sides."""
    shape = UP if canvas.maze.climbs_from(cell) else DOWN
    x, y = canvas.maze.grid.centre(cell)
    heights = [float(canvas.maze.grid.tiling.room)]
    for _, side in canvas.maze.grid.sides(cell):
        across, down = side.outward
        depth = (side.middle[0] - x) * across + (side.middle[1] - y) * down
        reach = max(corner[0] * across + corner[1] * down for corner in shape)
        heights.append((0.91 * depth - canvas.wall_width / 2) / reach)
    return min(heights)


def floor_numbers(canvas: Canvas) -> Iterator[Mark]:
    """Draw over each floor a little building with that storey filled in, and its number."""
    headings = canvas.maze.grid.tiling.headings
    for floor, heading in enumerate(headings):
        height = 0.56 * heading.height
        left, bottom = _free_corner(canvas, heading, 1.9 * height), heading.bottom - 0.22 * heading.height
        step, right = height / len(headings), left + 0.8 * height
        storeys = [Box(left, bottom - (n + 1) * step, right, bottom - n * step) for n in range(len(headings))]
        line = max(canvas.least_line, 0.04 * height)
        if step > 3 * line:
            yield Stroke([(*box.corners, box.corners[0]) for box in storeys], BLACK, line)
            yield Fill([storeys[floor].corners], BLACK)
            left += 1.05 * height
        size = max(1.35 * height, canvas.least_type)
        yield Label(str(floor + 1), (left + 0.3 * size, bottom - 0.345 * size), size)


def _free_corner(canvas: Canvas, heading: Box, width: float) -> float:
    """Return where a floor's number begins: at the left, unless the start or the finish is in the way."""
    stations = filter(None, stations_of(canvas.maze, canvas.style, canvas.scale))
    taken = [box.grown(0.3 * heading.height) for station in stations for box in station.boxes]
    last = heading.right - width
    places = [heading.left, last, *(box.right for box in taken if heading.left < box.right < last)]

    def covered_width(left: float) -> float:
        beside = (box for box in taken if box.top < heading.at(0, 0.5)[1] < box.bottom)
        return sum(max(0, min(box.right, left + width) - max(box.left, left)) for box in beside)

    return min(places, key=covered_width)
