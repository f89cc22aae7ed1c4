"""Chooses the puzzles that a book's cover shows. It reads only what the preview's blanks have too."""

from collections.abc import Sequence
from dataclasses import replace

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import MazeData

PAGES_ON_BACK = 3
MOST_LEVEL_FOR_CHILDREN = 4
"""A harder maze is too fine to be made out in a shop's small picture, beside a large hero."""


def hardest_puzzle(document: Document) -> Puzzle | None:
    """Return the hardest puzzle, if possible one with walls and without a room, which would be a hole."""

    def rank(puzzle: Puzzle) -> tuple[int, ...]:
        return puzzle.rules.has_walls, not puzzle.maze.recipe.asks_for_room, puzzle.effort

    return max(document.puzzles, key=rank, default=None)


def star_puzzle(document: Document) -> Puzzle | None:
    """Return a children's cover's puzzle: the richest that is not too fine, in its scene's top story."""

    def appeal(puzzle: Puzzle) -> tuple[int, ...]:
        is_coarse = puzzle.level <= MOST_LEVEL_FOR_CHILDREN
        has_stars_shape = bool(puzzle.scene and puzzle.shape in puzzle.scene.cover)
        richness = puzzle.effort if is_coarse else -puzzle.effort
        may_be_hidden = not puzzle.is_lettering  # Characters stand in front of it.
        return puzzle.rules.has_walls, may_be_hidden, is_coarse, has_stars_shape, richness

    star = max(document.puzzles, key=appeal, default=None)
    return star and _in_top_story(star)


def _in_top_story(puzzle: Puzzle) -> Puzzle:
    """Return a puzzle with its scene's chief character and landscape, unless the user chose pictures."""
    scene = puzzle.scene
    if not (scene and puzzle.pair):
        return puzzle
    place = scene.landscapes[0]
    pairs = [pair for hero in scene.cover for pair in scene.pairs if pair.start == hero]
    heros_own = [pair for pair in pairs if pair.start == pairs[0].start]
    pair = max(heros_own, key=lambda pair: place.name in pair.landscapes, default=puzzle.pair)
    return replace(puzzle, pair=pair, landscape=place)


def puzzles_on_back(document: Document) -> list[Puzzle]:
    """Return an easy, a middling and a hard puzzle, in that order. They differ in their looks if they can."""
    by_effort = sorted(document.puzzles, key=lambda puzzle: (puzzle.level, puzzle.number))
    count = min(PAGES_ON_BACK, len(by_effort))
    star = star_puzzle(document)
    chosen: list[Puzzle] = []
    for index in range(count):
        third = by_effort[index * len(by_effort) // count : (index + 1) * len(by_effort) // count]
        # The last is sought from the hard end, so that the three span the book.
        candidates = third[::-1] if index == count - 1 else third
        seen = [*chosen, star] if star and star.scene else chosen
        chosen.append(min(candidates, key=lambda puzzle: _likeness(puzzle, seen)))
    return chosen


def numbers_on_cover(document: Document) -> set[int]:
    """Return the number of every puzzle that any design may show of this book."""
    shown = (hardest_puzzle(document), star_puzzle(document), *puzzles_on_back(document))
    return {puzzle.number for puzzle in shown if puzzle}


def is_rectangular(maze: MazeData) -> bool:
    """Return whether a maze's cells fill a box, so that it can be cut off at any edge."""
    recipe = maze.recipe
    is_cut = recipe.cells or recipe.outline or recipe.asks_for_room or (recipe.walls and maze.kept_cells)
    return not (is_cut or recipe.floors) and recipe.grid != "polar"


def _likeness(puzzle: Puzzle, others: Sequence[Puzzle]) -> int:
    """Count the traits that a puzzle shares with the others."""
    return sum(mine == theirs for other in others for mine, theirs in zip(_traits(puzzle), _traits(other)))


def _traits(puzzle: Puzzle) -> tuple[object, ...]:
    hero = puzzle.pair.start if puzzle.pair else None
    return puzzle.kind.name, puzzle.maze.recipe.grid, puzzle.shape, puzzle.landscape, hero
