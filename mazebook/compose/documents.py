"""What composing yields: frozen documents with their mazes, ready to be laid out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mazebook.core import MazeData, PuzzleKind, code_of, kind_for, level_of, look_of, rules_of
from mazebook.core.puzzles.look import PuzzleLook
from mazebook.core.puzzles.rules import Rules
from mazebook.faults import Fix, Where
from mazebook.generators import GENERATORS
from mazebook.presets.landscapes import Landscape
from mazebook.presets.scenes import Scene, ScenePair
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.names import with_name
from mazebook.spec.specs import ChapterSpec, Content, DocumentSpec


@dataclass(frozen=True)
class Puzzle:
    """A finished maze, with all that is printed beside it: its code, number, title, pupil and story."""

    maze: MazeData
    code: str
    effort: int
    recipe: Mapping[str, object]  # The keys with which `generate` makes the maze again.
    where: Where  # The line of the group that asked for the maze.
    sized_by: Fix | None = None  # The key that decides how many cells it has.
    number: int = 1  # Its number in the document, from 1.
    place: int = 1  # Its number in its chapter, from 1.
    title: str = ""
    age: int | None = None
    pupil: str | None = None
    pictures: tuple[str | Path, ...] | None = None  # Start and finish, or () for none. None: not stated.
    shape: str | Path | None = None  # The name or the file of its shape, as typed.
    shape_file: Path | None = None  # That file as it was found, if its picture can show under the walls.
    is_lettering: bool = False  # Whether its shape is the words of `text`.
    scene: Scene | None = None
    pair: ScenePair | None = None  # The scene's hero, goal and story, unless the user chose the pictures.
    landscape: Landscape | None = None  # Every puzzle with a scene has one.
    end_labels: bool | None = None  # Its chapter's key of that name.
    story: str | None = None  # The user's own sentence, which may be empty. With None, the scene's is used.
    per_page: int = 1  # Its chapter's key of that name, or else the document's.
    wall_style: str | None = None  # Likewise. A figure has none, and takes the document's.
    made_code: str = ""  # If it has any edits, the code that it was made with, by which `reroll` knows it.
    before_edits: MazeData | None = None  # The maze as it would be without its entry in `edits`.

    @property
    def first_code(self) -> str:
        """The code by which `edits` knows the maze, which is not the printed one once it has an entry."""
        return code_of(self.before_edits) if self.before_edits else self.code

    @property
    def kind(self) -> PuzzleKind:
        return kind_for(self.maze.recipe)

    @property
    def rules(self) -> Rules[Any]:
        return rules_of(self.maze)

    @property
    def look(self) -> PuzzleLook[Any]:
        return look_of(self.maze)

    @property
    def level(self) -> int:
        return level_of(self.effort)


Figures = Mapping[MazeGroup, tuple[Puzzle, ...]]
"""The mazes of each `maze` block in the bodies."""


@dataclass(frozen=True)
class Chapter:
    """A chapter's spec together with its puzzles."""

    spec: ChapterSpec
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class Document:
    """A document's spec together with its puzzles, by chapter, and the mazes of its `maze` blocks."""

    spec: DocumentSpec
    chapters: tuple[Chapter, ...]
    figures: Figures

    @property
    def puzzles(self) -> list[Puzzle]:
        """All the puzzles by number: chapter by chapter, or in a class set pupil by pupil."""
        puzzles = (puzzle for chapter in self.chapters for puzzle in chapter.puzzles)
        return sorted(puzzles, key=lambda puzzle: puzzle.number)

    def with_name(self, name: str | None) -> "Document":
        """Return a class set with one name in the place of `{name}`, or with a line to write one on."""
        return replace(self, spec=with_name(self.spec, name))

    @property
    def keeps_first_layout(self) -> bool:
        """Whether the layout must stay as it was for generator 1, whose books may be in print."""
        # A book with pages of its own cannot be that old.
        return not self.spec.own_pages and all(
            GENERATORS[puzzle.maze.recipe.generator].has_first_layout for puzzle in self.puzzles
        )


@dataclass(frozen=True)
class Edition:
    """Everything that one build publishes: the documents, and the figures of the home page."""

    content: Content
    documents: tuple[Document, ...]
    home_figures: Figures
