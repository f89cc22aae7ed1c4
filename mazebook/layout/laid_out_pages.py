"""Defines what layout hands to a typesetter. These are plain values, as they pass between processes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mazebook.layout.placed_art import Art, ArtFrame, Photo
from mazebook.presets.fonts import FontFace
from mazebook.presets.scenes import Scene

if TYPE_CHECKING:  # It loads all the keys, which a worker that sets or paints pages does not need.
    from mazebook.layout.page_measures import PageMeasures

PAGE_SCHEME = "page:"
"""A link to `page:12` leads to that page of the finished file, which may lie in another part."""

MazeScales = Mapping[tuple[str, int], float]
"""The scale at which a typesetter has set each maze, by the maze's role and number."""


@dataclass(frozen=True)
class HtmlPart:
    """A run of pages as one HTML document, with all that the HTML asks for, each thing by its address."""

    html: str
    art: Mapping[str, Art]
    frames: Mapping[str, ArtFrame]  # One for each piece of art.
    files: Mapping[str, Path | Photo | FontFace]
    first_page: int = 1
    least_type: float = 0  # In points. The typesetter raises smaller type to this size.
    section_lengths: Sequence[int] = ()  # The number of pages that is planned for each `<section>`.


class Bookmark(NamedTuple):
    """An entry in the outline that a PDF reader shows beside the pages."""

    title: str
    page: int
    children: list["Bookmark"]


@dataclass(frozen=True)
class LaidOutPages:
    """The pages of one printed file, or a run of them, ready to be typeset."""

    parts: Sequence[HtmlPart]  # A long file has several, which can be typeset side by side.
    measures: "PageMeasures"
    puzzle_pages: Mapping[int, int] = field(default_factory=dict)  # By the maze's number.
    answer_pages: Mapping[int, int] = field(default_factory=dict)  # By the maze's number.
    borderless: frozenset[int] = frozenset()  # The pages that go without the book's border.
    bleeding: frozenset[int] = frozenset()  # The pages that are meant to have no margins.
    scenes: Mapping[int, Scene] = field(default_factory=dict)  # By page, where its chapter has a scene.
    bookmarks: Sequence[Bookmark] = ()

    @property
    def first_page(self) -> int:
        return self.parts[0].first_page

    @property
    def count(self) -> int:
        """The number of pages."""
        return sum(sum(part.section_lengths) for part in self.parts)
