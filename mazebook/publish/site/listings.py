"""What other pages need to know of a document. The manifest keeps it as JSON, for partial builds."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mazebook.compose.documents import Puzzle
from mazebook.publish.site.fonts import Cut

Plain = Annotated[str, Field(pattern=r"^[\w#+,-]*$")]
"""Fit to stand in a style sheet as it is."""


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class WebFont(Record):
    family: Plain
    weight: int
    style: Plain
    unicode_range: Plain
    path: str

    @classmethod
    def of(cls, cut: Cut) -> "WebFont":
        return cls(
            family=cut.family,
            weight=cut.face.weight,
            style=cut.face.style,
            unicode_range=cut.unicode_range,
            path=cut.path,
        )


class Tile(Record):
    """A maze in a list."""

    path: str
    number: int
    name: str
    code: str
    level: int
    kinds: tuple[str, ...]  # Its grid, then its twists. Each has a label, `kind_` and this.
    has_pictures: bool


class Cover(Record):
    image: str
    kind: Plain  # `ornament`, `photo`, `sheet`, or `printed`, which alone has its own lettering.
    aspect: float  # Width over height.
    ground: Plain
    fonts: Annotated[tuple[WebFont, ...], Field(min_length=1)]


class Listing(Record):
    path: str
    kind: str
    title: str
    subtitle: str
    description: str
    author: str
    language: str
    chapters: tuple[str, ...]  # The slugs of those that have a page.
    mazes: tuple[Tile, ...]
    total: int  # Of its mazes, on the site or not.
    cover: Cover

    @property
    def paths(self) -> list[str]:
        """Of all its pages."""
        chapters = (f"{self.path}{slug}/" for slug in self.chapters)
        return [self.path, *chapters, *(maze.path for maze in self.mazes)]

    @property
    def text(self) -> str:
        return "".join([self.title, self.subtitle, self.description, *(maze.name for maze in self.mazes)])


def restored(kept: Mapping[str, object]) -> dict[str, Listing]:
    """Without those that are damaged: they come back when their documents are next built."""
    listings = {}
    for slug, data in kept.items():
        with suppress(ValidationError):
            listings[slug] = Listing.model_validate(data)
    return listings


def kinds_of(puzzle: Puzzle) -> tuple[str, ...]:
    recipe = puzzle.layout.recipe
    twists = {
        "shape": recipe.cells,
        "weave": recipe.weave,
        "braid": recipe.braid and not recipe.weights,
        "weights": recipe.weights,
        "reveal": recipe.reveal_cells,
        "spell": recipe.spell,
        "count": recipe.count_by,
    }
    return recipe.grid, *(name for name, is_used in twists.items() if is_used)
