"""How a document shows its puzzles and their answers, on paper and on screen alike."""

import re
from collections.abc import Mapping
from dataclasses import replace

from mazebook.compose.documents import Puzzle
from mazebook.core.twists import HEAVY
from mazebook.draw.style import Style, View
from mazebook.presets.looks import PALETTES
from mazebook.presets.themes import THEMES
from mazebook.spec.series import Series
from mazebook.spec.specs import DocumentSpec

Labels = Mapping[str, str]

HINTS = 4
"""How many distances are already written in when a pupil is to number the cells."""
LEAST_LINE, LEAST_TYPE = 0.5, 5
"""What an office printer or copier holds, in points."""


def screen_style(spec: DocumentSpec, puzzle: Puzzle | None = None) -> Style:
    keys, theme = spec.keys, THEMES[spec.look.theme]
    pairs = theme.pictures if keys.pictures is None else tuple(zip(keys.pictures[::2], keys.pictures[1::2]))
    has_pictures = puzzle and pairs and puzzle.task in ("solve", "cheapest")
    return Style(
        accent=spec.look.accent,
        palette=PALETTES[keys.palette],
        route_style=keys.route_style,
        boldness=theme.boldness,
        rounded=theme.rounded,
        pictures=pairs[(puzzle.number - 1) % len(pairs)] if puzzle and has_pictures else None,
    )


def paper_style(spec: DocumentSpec, puzzle: Puzzle | None = None, *, is_answer: bool = False) -> Style:
    style, printer = screen_style(spec, puzzle), spec.printer
    is_handout = spec.kind == "handout"
    return replace(
        style,
        is_black=spec.is_black,
        # Heavy walls would cost a handout toner, and leave a small answer no room for its route.
        wall_weight=None if is_answer else spec.keys.wall_weight,
        boldness=1 if is_answer or is_handout else style.boldness,
        pictures=None if is_answer else style.pictures,
        least_line=max(LEAST_LINE * (1.5 if is_handout else 1), printer.least_line if printer else 0),
        least_type=max(LEAST_TYPE, printer.least_type if printer else 0),
        least_tint=printer.least_tint if printer else 0,
    )


def puzzle_view(puzzle: Puzzle) -> View:
    return View(
        hints=HINTS if puzzle.task == "distances" else 0,
        with_ends=puzzle.task != "longest",  # To mark them would be to give the longest path away.
        with_cells=puzzle.task != "solve" and not puzzle.layout.recipe.weave,
    )


def answer_view(puzzle: Puzzle, answers: str = "solution") -> View:
    if puzzle.task == "distances":
        return View("numbers")
    if puzzle.task == "longest":
        return View("longest", with_ends=False)
    return View("distances", with_route=True) if answers == "distances" else View("solution")


def figure_view(figure: Series, puzzle: Puzzle) -> View:
    keys = figure.keys
    return replace(
        puzzle_view(puzzle) if keys.view == "puzzle" else View(keys.view),
        root=keys.root,
        path_to=keys.path_to,
    )


def name_of(puzzle: Puzzle, labels: Labels, number: int | None = None) -> str:
    return puzzle.title or f"{labels['maze']} {number or puzzle.number}"


def prompt_for(puzzle: Puzzle, labels: Labels) -> str:
    """What to do, where it is more than to find the way."""
    layout = puzzle.layout
    recipe = layout.recipe
    if recipe.count_by:
        first, last = layout.labels[layout.start], layout.labels[layout.finish]
        label = "prompt_count" if recipe.count_by > 0 else "prompt_count_back"
        return filled(labels[label], step=abs(recipe.count_by), first=first, last=last)
    if puzzle.task != "solve" or layout.costs:
        return filled(labels[f"prompt_{'cheapest' if puzzle.task == 'solve' else puzzle.task}"], cost=HEAVY)
    return labels["prompt_spell"] if recipe.spell else labels["prompt_reveal"] if recipe.reveal_cells else ""


def blanks_for(puzzle: Puzzle) -> list[int]:
    """The number of letters in each word that is to be written down."""
    lengths = (sum(map(str.isalnum, word)) for word in (puzzle.layout.recipe.spell or "").split())
    return [length for length in lengths if length]


def outcome_of(puzzle: Puzzle, labels: Labels) -> str:
    """The part of the answer that is not a line."""
    layout = puzzle.layout
    if puzzle.task == "longest":
        return filled(labels["outcome_longest"], steps=layout.cost(layout.longest))
    if layout.costs and puzzle.task != "distances":
        cheapest, shortest = layout.solution, layout.fewest_steps
        totals = {"cost": layout.cost(cheapest), "steps": len(cheapest) - 1}
        return filled(
            labels["outcome_cheapest"],
            **totals,
            other_cost=layout.cost(shortest),
            other_steps=len(shortest) - 1,
        )
    return layout.recipe.spell or ""


def span(numbers: list[int]) -> str:
    low, high = min(numbers), max(numbers)
    return str(low) if low == high else f"{low}–{high}"


def filled(label: str, **values: object) -> str:
    """Only known `{names}` are replaced, so any other brace in a user's label stays as typed."""
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), label)
