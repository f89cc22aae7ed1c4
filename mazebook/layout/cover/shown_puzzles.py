"""Chooses the puzzles that a book's cover shows. It reads only what the preview's blanks have too."""

from collections.abc import Sequence

from mazebook.compose.documents import Document, Puzzle
from mazebook.core import MazeData
from mazebook.layout.display import screen_style

PAGES_ON_BACK = 3
MOST_LEVEL_FOR_CHILDREN = 5
"""A harder maze is too fine to be made out in a shop's small picture, beside a large hero."""


def hardest_puzzle(document: Document) -> Puzzle | None:
    """Return the hardest puzzle of those that have walls, or failing that of all."""
    return max(document.puzzles, key=lambda puzzle: (puzzle.rules.has_walls, puzzle.effort), default=None)


def star_puzzle(document: Document) -> Puzzle | None:
    """Return the puzzle for a children's cover: a rich one, whose hero is first among the scene's `cover`."""
    spec = document.spec
    themes_heroes = [start for start, _ in spec.look.preset.pictures]
    stars = list(spec.scene.cover if spec.scene else themes_heroes)

    best_level = min(MOST_LEVEL_FOR_CHILDREN, max((puzzle.level for puzzle in document.puzzles), default=1))

    def appeal(puzzle: Puzzle) -> tuple[int, ...]:
        hero, _ = screen_style(spec, puzzle).pictures or (None, None)
        return (
            puzzle.rules.has_walls,
            hero in stars,
            -max(1, abs(puzzle.level - best_level)),  # One level off is as good.
            -stars.index(hero) if hero in stars else 0,
            spec.scene is not None and puzzle.landscape == spec.scene.landscapes[0],
            puzzle.effort,
        )

    return max(document.puzzles, key=appeal, default=None)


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
    return not (recipe.cells or recipe.outline or recipe.floors) and recipe.grid != "polar"


def _likeness(puzzle: Puzzle, others: Sequence[Puzzle]) -> int:
    """Count the traits that a puzzle shares with the others."""
    return sum(mine == theirs for other in others for mine, theirs in zip(_traits(puzzle), _traits(other)))


def _traits(puzzle: Puzzle) -> tuple[object, ...]:
    hero = puzzle.pair.start if puzzle.pair else None
    return puzzle.kind.name, puzzle.maze.recipe.grid, puzzle.shape, puzzle.landscape, hero
