"""What other pages need to know of a document, and its pages of the rest of the site."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mazebook.compose.documents import Document, Puzzle
from mazebook.compose.site_addresses import chapters_of, online_mazes
from mazebook.site.fonts import Cut
from mazebook.spec.document_kinds import DOCUMENT_KINDS
from mazebook.spec.prose import Link
from mazebook.spec.specs import Content, DocumentSpec

MENU_KINDS = {name for name, kind in DOCUMENT_KINDS.items() if not kind.is_printed}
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
        _, weight, style = cut.face
        family, letters = cut.family, cut.unicode_range
        return cls(family=family, weight=weight, style=style, unicode_range=letters, path=cut.path)


class Tile(Record):
    """A maze in a list."""

    path: str
    number: int
    name: str
    code: str
    level: int
    kinds: tuple[str, ...]  # Its grid, then its twists. Each has a label, `kind_` and this.
    has_pictures: bool  # At its ends, or as its shape.
    task: str = ""  # One code may stand for several puzzles, which differ in this.


class Cover(Record):
    image: str
    kind: Plain  # `ornament`, `photo`, `sheet`, or `printed`, which alone has its own lettering.
    aspect: float  # Width over height.
    ground: Plain
    fonts: Annotated[tuple[WebFont, ...], Field(min_length=1)]
    has_long_title: bool = False
    title_size: float = 100  # At which its longest word fits, in hundredths of the cover's width.


class Listing(Record):
    """The manifest keeps it as JSON, for partial builds."""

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
    credits: tuple[str, ...] = ()

    @property
    def is_in_menu(self) -> bool:
        """Whether the site's menu links to the document. The others stand on the home page's shelves."""
        return self.kind in MENU_KINDS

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
    recipe = puzzle.maze.recipe
    twists = {
        "shape": recipe.uses("shape"),
        "weave": recipe.weave,
        "braid": recipe.braid and not recipe.weights,
        "weights": recipe.weights,
        puzzle.kind.name: puzzle.kind.key,  # No key asks for a plain maze.
    }
    return recipe.grid, *(name for name, is_used in twists.items() if is_used)


class Navigation(NamedTuple):
    """When what a document's pages show of this changes, they must be made again."""

    menu: object
    targets: set[tuple[str, str]]  # The slugs of each document and chapter that a link can lead to.

    @classmethod
    def of(cls, content: Content, kept: Mapping[str, Listing], made: Iterable[Document]) -> "Navigation":
        online = {document.spec.slug: document for document in made if document.spec.online}
        every: dict[str, Listing | DocumentSpec] = {**kept, **{s: d.spec for s, d in online.items()}}
        pages = [(s, every[s].title) for s in (*content.slugs, *kept) if s in every and every[s].is_in_menu]
        has_mazes = any(item.mazes for item in kept.values()) or any(map(online_mazes, online.values()))
        targets = {(slug, chapter) for slug, item in kept.items() for chapter in item.chapters}
        targets |= {(s, c.spec.slug) for s, d in online.items() for c in chapters_of(d)}
        menu = [content.site.title, repr(content.site.keys), dict(pages), has_mazes]
        return cls(menu, targets | {(slug, "") for slug in every})

    def seen_from(self, spec: DocumentSpec) -> object:
        bodies = [spec.body, *(chapter.body for chapter in spec.chapters)]
        links = [link for body in bodies for link in body.references if isinstance(link, Link)]
        return spec.online and [self.menu, [(link, link[:2] in self.targets) for link in links]]
