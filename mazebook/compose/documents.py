"""Documents with their mazes, ready to be published."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazebook.core.difficulty import level_of
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles import kind_of
from mazebook.core.puzzles.kind import PuzzleKind
from mazebook.faults import Where
from mazebook.presets.scenes import Scene
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import ChapterSpec, Content, DocumentSpec


@dataclass(frozen=True)
class Puzzle:
    maze: MazeData
    code: str
    effort: int
    recipe: Mapping[str, object]  # The keys with which `generate` makes it again.
    where: Where
    number: int = 1  # In the document.
    place: int = 1  # In its chapter.
    title: str = ""
    age: int | None = None
    pupil: str | None = None
    pictures: tuple[str | Path, ...] | None = None  # Its group's or its chapter's: a pair, or none at all.
    scene: Scene | None = None
    story: str | None = None  # The user's own, which may be empty. None leaves the word to the scene.

    @property
    def kind(self) -> PuzzleKind[Any]:
        return kind_of(self.maze)

    @property
    def level(self) -> int:
        return level_of(self.effort)


Figures = Mapping[MazeGroup, tuple[Puzzle, ...]]
"""The mazes of each `maze` block in the bodies."""


@dataclass(frozen=True)
class Chapter:
    spec: ChapterSpec
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class Document:
    spec: DocumentSpec
    chapters: tuple[Chapter, ...]
    figures: Figures

    @property
    def puzzles(self) -> list[Puzzle]:
        """By number: chapter by chapter, or in a class set pupil by pupil."""
        every = (p for chapter in self.chapters for p in chapter.puzzles)
        return sorted(every, key=lambda puzzle: puzzle.number)

    @property
    def keeps_first_layout(self) -> bool:
        """One of generator 1 may be in print, so no later gain in layout may move its pages."""
        if self.spec.own_pages:  # These came later too.
            return False
        return all(puzzle.recipe.get("generator", 1) == 1 for puzzle in self.puzzles)


@dataclass(frozen=True)
class Edition:
    """All that one build publishes."""

    content: Content
    documents: tuple[Document, ...]
    home_figures: Figures
