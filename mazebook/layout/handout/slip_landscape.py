"""Paints a scene's landscape round the maze with walls on a handout's slip. A trail brings its own.

Only the typesetter knows what room the words leave. So the maze lies in the middle of its landscape, in a
box that is a share of that room, and the two keep their places however the room turns out.
"""

from mazebook.compose.documents import Puzzle
from mazebook.core import TRAIL, Box
from mazebook.draw import Style, frame_of
from mazebook.layout.corridors import has_wide_corridors
from mazebook.layout.decoration.landscape import Setting, landscape_round
from mazebook.layout.display import has_landscape
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import ArtFrame

MARGIN_SHARES = (0.075, 0.04, 0.015)
"""The land that shows round a maze, as a share of its room's shorter side. It narrows for the corridors."""


def place_landscape(
    puzzle: Puzzle, style: Style, room: Box, context: PageContext
) -> dict[str, object] | None:
    """Place the landscape for a room of about this size, and return its `image` and the `maze`'s box.

    That box is in per cent of the room. There is no landscape if it would leave the corridors too narrow.
    """
    spec = context.document.spec
    if not has_landscape(puzzle) or puzzle.maze.recipe.grid == TRAIL:
        return None
    boxes = (room.grown(-share * min(room.width, room.height)) for share in MARGIN_SHARES)
    box = next((box for box in boxes if has_wide_corridors(puzzle, style, box, spec)), None)
    if not box:
        return None

    frame = ArtFrame(frame_of(puzzle.maze, style), is_turned=style.is_turned)
    width, height = (side * frame.scale_to_fit(box.width, box.height) for side in frame.size)
    setting = Setting(room, room, box, room.top)
    return {
        "image": context.place(landscape_round(puzzle, style, setting)),
        "maze": Box.centred((50, 50), 100 * width / room.width, 100 * height / room.height),
    }
