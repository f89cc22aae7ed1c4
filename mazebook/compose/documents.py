"""Documents with their mazes, ready to be published."""

from collections.abc import Mapping
from dataclasses import dataclass

from mazebook.core.difficulty import level_of
from mazebook.core.layout import Layout
from mazebook.spec.faults import Where
from mazebook.spec.series import Series
from mazebook.spec.specs import ChapterSpec, Content, DocumentSpec


@dataclass(frozen=True)
class Puzzle:
    layout: Layout
    code: str
    effort: int
    recipe: Mapping[str, object]  # The keys with which `generate` makes it again.
    where: Where
    number: int = 1  # In the document.
    place: int = 1  # In its chapter.
    title: str = ""
    task: str = "solve"
    age: int | None = None
    pupil: str | None = None

    @property
    def level(self) -> int:
        return level_of(self.effort)


Figures = Mapping[Series, tuple[Puzzle, ...]]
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
        return sorted(
            (p for chapter in self.chapters for p in chapter.puzzles), key=lambda puzzle: puzzle.number
        )


@dataclass(frozen=True)
class Edition:
    """All that one build publishes."""

    content: Content
    documents: tuple[Document, ...]
    home_figures: Figures
