"""How a document shows its puzzles and their answers, on paper and on screen alike."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from math import inf
from pathlib import Path

from mazebook.compose.documents import Puzzle
from mazebook.core.maze_data import MazeData
from mazebook.draw.style import Style, View
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.presets.looks import PALETTES
from mazebook.presets.scenes import Pair
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import DocumentSpec

LEAST_LINE, LEAST_TYPE = 0.5, 5
"""What an office printer or copier holds, in points."""
LARGE_PRINT_LINE, LARGE_PRINT_BOLDNESS = 1, 2
SCENE_PICTURES = 1.25
"""The start and the finish are larger in a scene, to stand out from its scenery."""
STORY_EMS, USUAL_AGE = {5: 1.65, 8: 1.45, 12: 1.2}, 8
"""The size of a story's type up to each age; and the age that goes with pictures, where none is given."""


def screen_style(spec: DocumentSpec, puzzle: Puzzle | None = None) -> Style:
    keys, theme = spec.keys, spec.look.preset
    pairs = theme.pictures if keys.pictures is None else tuple(zip(keys.pictures[::2], keys.pictures[1::2]))
    if puzzle and (pair := _scene_pair(spec, puzzle)):
        pairs = ((pair.start, pair.finish),)
    if puzzle and puzzle.pictures is not None:
        pairs = tuple(zip(puzzle.pictures[::2], puzzle.pictures[1::2]))
    has_pictures = puzzle and pairs and puzzle.kind.takes_pictures
    ends = pairs[(puzzle.number - 1) % len(pairs)] if puzzle and has_pictures else None
    return Style(
        accent=spec.look.accent,
        palette=PALETTES[keys.palette],
        route_style=keys.route_style,
        wall_style=keys.wall_style,
        boldness=theme.boldness,
        rounded=theme.rounded,
        font=spec.look.font if isinstance(spec.look.font, Path) else None,
        pictures=ends,
        sign_pictures=tuple(_sign_pictures(puzzle, ends or ())) if puzzle else (),
        text_font=None if spec.look.font == FALLBACK else faces_of(spec.look.font)[0].file,
        picture_size=SCENE_PICTURES if puzzle and puzzle.scene else 1,
    )


def paper_style(spec: DocumentSpec, puzzle: Puzzle | None = None, *, is_answer: bool = False) -> Style:
    style, printer = screen_style(spec, puzzle), spec.printer
    style = replace(
        style,
        is_black=spec.is_black,
        is_answer=is_answer,
        # Heavy walls would cost a handout toner, and leave a small answer no room for its route.
        wall_weight=None if is_answer else spec.keys.wall_weight,
        boldness=1 if is_answer or spec.kind.is_for_class else style.boldness,
        pictures=None if is_answer and not (puzzle and puzzle.scene) else style.pictures,
        least_line=max(
            LEAST_LINE * (1.5 if spec.kind.is_for_class else 1), printer.least_line if printer else 0
        ),
        least_type=max(LEAST_TYPE, printer.least_type if printer else 0),
        least_tint=printer.least_tint if printer else 0,
    )
    if not spec.keys.large_print:
        return style
    boldness = max(style.boldness, LARGE_PRINT_BOLDNESS)
    return replace(style, boldness=boldness, least_line=LARGE_PRINT_LINE, least_type=spec.least_type)


def story_of(spec: DocumentSpec, puzzle: Puzzle) -> str:
    """The user's own words, or else those that go with the scene's pictures."""
    if puzzle.story is not None:
        return puzzle.story
    return pair.story if (pair := _scene_pair(spec, puzzle)) else ""


def story_ems(spec: DocumentSpec, puzzle: Puzzle) -> float:
    """Larger for younger readers, but less so where mazes share a page."""
    age = puzzle.age or (USUAL_AGE if puzzle.scene or spec.look.preset.pictures else inf)
    ems = next((ems for oldest, ems in STORY_EMS.items() if age <= oldest), 1)
    return round(1 + (ems - 1) / spec.keys.per_page, 2)


def _scene_pair(spec: DocumentSpec, puzzle: Puzzle) -> Pair | None:
    """None where the user chose the pictures, or the puzzle takes none."""
    if puzzle.scene and spec.keys.pictures is None and puzzle.pictures is None and puzzle.kind.takes_pictures:
        return puzzle.scene.pairs[(puzzle.number - 1) % len(puzzle.scene.pairs)]
    return None


def _sign_pictures(puzzle: Puzzle, ends: Container[object]) -> Iterator[tuple[str, str]]:
    """The scene's for each sign that the maze has, but never that of the start or the finish."""
    for name, pictures in puzzle.scene.signs.items() if puzzle.scene else ():
        if name in puzzle.maze.signs and (free := [picture for picture in pictures if picture not in ends]):
            # Not by its number, which could keep step with a list of rules.
            yield name, free[puzzle.maze.recipe.seed % len(free)]


def puzzle_view(puzzle: Puzzle) -> View:
    kind, is_woven = puzzle.kind, bool(puzzle.maze.recipe.weave)
    with_cells = kind.shows_cells and not is_woven
    return View(hints=kind.given_distances, with_ends=kind.shows_ends, with_cells=with_cells)


def answer_view(puzzle: Puzzle, answers: str = "solution") -> View:
    view = View(puzzle.kind.answer_view, with_ends=puzzle.kind.shows_ends)
    is_flooded = answers == "distances" and view.name == "solution" and puzzle.kind.has_distances
    return View("distances", with_route=True) if is_flooded else view


def example_of(puzzle: Puzzle, style: Style) -> tuple[MazeData, View, Style] | None:
    """The kind's worked example, to go with a puzzle in this style. It is too small for frills."""
    if not (maze := puzzle.kind.example()):
        return None
    plain = replace(style, pictures=None, picture_size=1, wall_style="line", wall_weight=None, boldness=1)
    return maze, View("solution"), replace(plain, is_turned=False, is_answer=True)


def figure_view(figure: MazeGroup, puzzle: Puzzle) -> View:
    keys = figure.keys
    view = puzzle_view(puzzle) if keys.view == "puzzle" else View(keys.view)
    return replace(view, root=keys.root, path_to=keys.path_to)


def name_of(puzzle: Puzzle, labels: Mapping[str, str]) -> str:
    return puzzle.title or f"{labels['maze']} {puzzle.number}"


def span(numbers: list[int]) -> str:
    low, high = min(numbers), max(numbers)
    return str(low) if low == high else f"{low}–{high}"
