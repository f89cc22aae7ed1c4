"""Chooses the style, the view and the story with which a document shows a puzzle, on paper or on screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import NamedTuple

from mazebook.compose.documents import Puzzle
from mazebook.core import TRAIL, MazeData
from mazebook.draw import Style, View
from mazebook.layout.page_measures import enlargement_of, usual_maze_aspect
from mazebook.presets.fonts import FALLBACK_FAMILY, faces_of
from mazebook.presets.looks import PALETTES
from mazebook.presets.themes import TRAIL_PAIRS
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import DocumentSpec

# The finest that an office printer or copier holds.
LEAST_LINE_PT = 0.5
LEAST_TYPE_PT = 5

LARGE_PRINT_LINE_PT = 1
LARGE_PRINT_BOLDNESS = 2
LARGE_PICTURE_SIZE = 1.3
"""The `Style.picture_size` in a scene and in a child's book, where the hero must stand out."""
SMALL_PICTURE_SIZE = 0.7
"""The `Style.picture_size` in an answer, and on a page whose maze needs the room."""
MOST_PER_PAGE_WITH_LANDSCAPES = 2

STORY_EMS_UP_TO_AGE = {5: 1.65, 8: 1.45, 12: 1.2}
AGE_WITH_PICTURES = 8
"""The age of the reader of a book with pictures, where none is given."""


class ShownMaze(NamedTuple):
    """A maze with the view and the style in which it is to be drawn."""

    maze: MazeData
    view: View
    style: Style


def screen_style(spec: DocumentSpec, puzzle: Puzzle | None = None) -> Style:
    """Return the style of a document's mazes on the site. Given a puzzle, it has that puzzle's pictures."""
    ends = _end_pictures(spec, puzzle) if puzzle else None
    return Style(
        accent=spec.look.accent,
        palette=PALETTES[spec.keys.palette],
        route_style=spec.keys.route_style,
        wall_style=(puzzle and puzzle.wall_style) or spec.keys.wall_style,
        shape_floor=spec.keys.shape_floor,
        shape_file=puzzle.shape_file if puzzle else None,
        boldness=spec.look.preset.boldness,
        rounded=spec.look.preset.rounded,
        font=spec.look.font if isinstance(spec.look.font, Path) else None,
        pictures=ends,
        room_picture=_room_picture(spec, puzzle) if puzzle else None,
        sign_pictures=tuple(_sign_pictures(puzzle, ends or ())) if puzzle else (),
        landscape=puzzle.landscape if puzzle else None,
        text_font=None if spec.look.font == FALLBACK_FAMILY else faces_of(spec.look.font)[0].file,
        picture_size=LARGE_PICTURE_SIZE if puzzle and _has_large_pictures(spec, puzzle) else 1,
        end_labels=_end_labels(spec, puzzle, has_pictures=bool(ends)) if puzzle else None,
    )


def paper_style(spec: DocumentSpec, puzzle: Puzzle | None = None, *, is_answer: bool = False) -> Style:
    """Return the style of a maze in print: its style on screen, within what ink and the printer allow."""
    style = screen_style(spec, puzzle)
    printer = spec.printer
    style = replace(
        style,
        is_black=spec.is_black,
        spares_ink=spec.kind.is_for_class,
        is_answer=is_answer,
        aspect=usual_maze_aspect(spec, puzzle.per_page, has_prompt=bool(puzzle.look.prompt_label))
        if puzzle
        else None,
        # Heavy walls would cost a handout toner, and leave a small answer no room for its route.
        wall_weight=None if is_answer else spec.keys.wall_weight,
        boldness=1 if is_answer or spec.kind.is_for_class else style.boldness,
        enlargement=enlargement_of(spec),
        pictures=None if is_answer and not (puzzle and puzzle.scene) else style.pictures,
        picture_size=SMALL_PICTURE_SIZE if is_answer else style.picture_size,
        end_labels=None if is_answer else style.end_labels,
        # A handout's finest lines are half as heavy again, as it will be photocopied.
        least_line=max(
            LEAST_LINE_PT * (1.5 if spec.kind.is_for_class else 1), printer.least_line if printer else 0
        ),
        least_type=max(LEAST_TYPE_PT, printer.least_type if printer else 0),
        least_tint=printer.least_tint if printer else 0,
    )
    if not spec.keys.large_print:
        return style
    return replace(
        style,
        boldness=max(style.boldness, LARGE_PRINT_BOLDNESS),
        least_line=LARGE_PRINT_LINE_PT,
        least_type=spec.min_font_size_pt,
    )


def readers_of(puzzles: Sequence[Puzzle], spec: DocumentSpec) -> str:
    """Return whom the book suits: the range of its ages if it has any, or else that of its levels."""
    if ages := [puzzle.age for puzzle in puzzles if puzzle.age]:
        if min(ages) == max(ages):
            return spec.look.say("badge_age", age=ages[0])
        return spec.look.say("badge_ages", ages=format_range(ages))
    levels = format_range([puzzle.level for puzzle in puzzles])
    return f"{spec.look.labels['levels' if '–' in levels else 'level']} {levels}"


def has_landscape(puzzle: Puzzle) -> bool:
    """Return whether a puzzle's page paints a landscape round it."""
    return bool(puzzle.landscape) and puzzle.per_page <= MOST_PER_PAGE_WITH_LANDSCAPES


def story_of(spec: DocumentSpec, puzzle: Puzzle) -> str:
    """Return a puzzle's story: the user's own words, or else the scene's, with a cheer in a gift."""
    if puzzle.story is not None:
        return puzzle.story
    if spec.kind.is_display and (spec.body or (puzzle.maze.recipe.asks_for_room and spec.keys.logo)):
        return ""  # The user's own words or goal take the story's place.
    story = puzzle.pair.story if puzzle.pair else ""
    if not (story and spec.keys.recipient):
        return story
    cheers = spec.look.say("cheers", name=spec.keys.recipient).splitlines() or [""]
    return f"{story} {cheers[(puzzle.number - 1) % len(cheers)]}".strip()


def story_ems(spec: DocumentSpec, puzzle: Puzzle) -> float:
    """Return the size of a story's type: larger for younger readers, but less so where mazes share a page."""
    age = puzzle.age or (AGE_WITH_PICTURES if puzzle.scene or spec.look.preset.pictures else inf)
    ems = next((ems for oldest, ems in STORY_EMS_UP_TO_AGE.items() if age <= oldest), 1)
    return round(1 + (ems - 1) / puzzle.per_page, 2)


def _end_pictures(spec: DocumentSpec, puzzle: Puzzle) -> tuple[str | Path, str | Path] | None:
    """Return the pictures at a puzzle's start and finish: the user's, the scene's, or else the theme's."""
    if puzzle.pair:
        return puzzle.pair.start, puzzle.pair.finish
    chosen = spec.keys.pictures if puzzle.pictures is None else puzzle.pictures
    is_childs_trail = puzzle.age and puzzle.maze.recipe.grid == TRAIL
    usual = spec.look.preset.pictures or (TRAIL_PAIRS if is_childs_trail else ())
    pairs = usual if chosen is None else tuple(zip(chosen[::2], chosen[1::2]))
    return pairs[(puzzle.number - 1) % len(pairs)] if pairs and puzzle.look.takes_pictures else None


def _room_picture(spec: DocumentSpec, puzzle: Puzzle) -> Path | None:
    """Return the logo, to stand in any room, unless the user or a scene's story has chosen the goal."""
    has_storys_goal = puzzle.pair and not spec.kind.is_display
    return None if has_storys_goal or puzzle.pictures or spec.keys.pictures else spec.keys.logo


def _has_large_pictures(spec: DocumentSpec, puzzle: Puzzle) -> bool:
    """Return whether a puzzle is in a scene or a child's book. A handout's pictures cannot give way."""
    return bool(puzzle.scene or (spec.kind.is_bound and (puzzle.age or spec.look.preset.pictures)))


def _end_labels(spec: DocumentSpec, puzzle: Puzzle, *, has_pictures: bool) -> tuple[str, str] | None:
    """Return the words at a puzzle's ends, if its chapter or document asks for them, or it has pictures."""
    is_usual = has_pictures and (bool(puzzle.scene) or not spec.kind.is_display)
    choices = (puzzle.end_labels, spec.keys.end_labels, is_usual)
    is_wanted = next(choice for choice in choices if choice is not None)
    labels = spec.look.labels
    return (labels["start"], labels["finish"]) if is_wanted and puzzle.look.shows_ends else None


def _sign_pictures(puzzle: Puzzle, ends: tuple[object, ...]) -> Iterator[tuple[str, str | Path]]:
    """Yield each sign of a maze with a picture for it from the scene, never that of the start or finish."""
    signs = {"hazard": puzzle.landscape.hazard, "item": puzzle.landscape.item} if puzzle.landscape else {}
    for name, pictures in signs.items():
        free = [picture for picture in pictures if picture not in ends]
        if free and name in puzzle.maze.signs:
            # Chosen by seed and not by number, which could keep step with a list of rules.
            yield name, free[puzzle.maze.recipe.seed % len(free)]


def puzzle_view(puzzle: Puzzle) -> View:
    """Return what is drawn of a puzzle that is yet to be solved."""
    return View(
        hints=puzzle.look.given_distances,
        with_ends=puzzle.look.shows_ends,
        with_cells=puzzle.look.shows_cells and not puzzle.maze.recipe.weave,
    )


def answer_view(puzzle: Puzzle, answers: str = "solution") -> View:
    """Return what is drawn of a puzzle's answer. `answers` is the document's key of that name."""
    view = View(puzzle.look.answer_view, with_ends=puzzle.look.shows_ends)
    shows_distances = answers == "distances" and view.name == "solution" and puzzle.rules.has_distances
    return View("distances", with_route=True) if shows_distances else view


def example_of(puzzle: Puzzle, style: Style) -> ShownMaze | None:
    """Return the worked example of a puzzle's kind, if it has one, in a plain form of the puzzle's style."""
    maze = puzzle.look.example()
    if not maze:
        return None
    return ShownMaze(
        maze,
        View("solution"),
        replace(
            style,
            pictures=None,
            end_labels=None,
            picture_size=1,
            wall_style="line",
            wall_weight=None,
            boldness=1,
            is_turned=False,
            is_answer=True,
        ),
    )


def figure_view(figure: MazeGroup, puzzle: Puzzle) -> View:
    """Return what is drawn of a maze that a `maze` block places in the prose."""
    view = puzzle_view(puzzle) if figure.keys.view == "puzzle" else View(figure.keys.view)
    return replace(view, root=figure.keys.root, path_to=figure.keys.path_to)


def name_of(puzzle: Puzzle, labels: Mapping[str, str]) -> str:
    """Return a puzzle's title, or else words such as "Maze 7"."""
    return puzzle.title or f"{labels['maze']} {puzzle.number}"


def format_range(numbers: list[int]) -> str:
    """Return the range of some numbers as it is printed, such as "3–9", or "3" if they are all the same."""
    low, high = min(numbers), max(numbers)
    return str(low) if low == high else f"{low}–{high}"
