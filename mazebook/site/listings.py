"""Defines the *listing* of a document: all that the other pages of the site need to know of it.

The manifest keeps each listing, so a build of one document can still make the home page and the menu.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mazebook.compose.documents import Document
from mazebook.compose.site_addresses import online_chapters, online_mazes
from mazebook.core import ADULT_AGE
from mazebook.site.fonts import FontSubset
from mazebook.site.paths import MAZE_OF_THE_DAY
from mazebook.spec.document_kinds import DOCUMENT_KINDS
from mazebook.spec.prose import Link
from mazebook.spec.specs import Content, DocumentSpec

MENU_KINDS = {name for name, kind in DOCUMENT_KINDS.items() if not kind.is_printed}
CssSafeText = Annotated[str, Field(pattern=r"^[\w#+,-]*$")]
"""Such a text can stand in a style sheet as it is, even if it came from a damaged manifest."""
FolderName = Annotated[str, Field(pattern=r"^[^/\\.:]*$")]
"""Such a text can name a folder of the site, even if it came from a damaged manifest."""
Age = Annotated[int, Field(ge=1, le=ADULT_AGE)]


class _ListingPart(BaseModel):
    """A value that is written to the manifest as JSON, and validated when it is read back."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class WebFont(_ListingPart):
    """One font file of the site, as an `@font-face` rule describes it."""

    family: CssSafeText
    weight: int
    style: CssSafeText
    unicode_range: CssSafeText
    path: str

    @classmethod
    def of(cls, subset: FontSubset) -> "WebFont":
        return cls(
            family=subset.family,
            weight=subset.face.weight,
            style=subset.face.style,
            unicode_range=subset.unicode_range,
            path=subset.path,
        )


class Tile(_ListingPart):
    """A maze as a list of mazes shows it."""

    path: str
    number: int
    name: str
    code: str
    level: int
    kinds: Annotated[tuple[FolderName, ...], Field(min_length=1)]  # Its grid, then its twists.
    has_pictures: bool  # At its ends, or as its shape.
    task: str = ""  # One code may stand for several puzzles, which differ in this.
    ages: tuple[Age, Age] | None = None  # The youngest and the oldest that it suits.
    scene: FolderName = ""


class CoverListing(_ListingPart):
    """A document's cover as the templates show it: a picture, usually with the title set over it."""

    image: str  # Its path.
    kind: CssSafeText  # `ornament`, `photo`, `sheet`, or `printed`, which alone has its own lettering.
    aspect: float  # Width over height.
    ground: CssSafeText  # The background colour.
    fonts: Annotated[tuple[WebFont, ...], Field(min_length=1)]
    has_long_title: bool = False
    title_size: float = 100  # The size at which its longest word fits, in hundredths of the cover's width.


class DocumentListing(_ListingPart):
    """A document as the home page, the lists and the menu show it."""

    path: str
    kind: str
    title: str
    subtitle: str
    description: str
    author: str
    language: str
    chapters: tuple[str, ...]  # The slugs of those that have a page.
    mazes: tuple[Tile, ...]
    total: int  # The number of its mazes, on the site or not.
    cover: CoverListing
    credits: tuple[str, ...] = ()
    ages: tuple[Age, Age] | None = None  # Those that its mazes suit, on the site or not.
    daily: str = ""  # The date of its first maze of the day, if it has one and has mazes on the site.

    @property
    def is_in_menu(self) -> bool:
        """Whether the site's menu links to the document. The others stand on the shelves."""
        return self.kind in MENU_KINDS

    @property
    def paths(self) -> list[str]:
        """The paths of all the document's pages."""
        return [
            self.path,
            *(f"{self.path}{slug}/" for slug in self.chapters),
            *(maze.path for maze in self.mazes),
        ]

    @property
    def text(self) -> str:
        """The words that a list shows of the document, so that the fonts get their letters."""
        return "".join(
            [self.title, self.subtitle, self.description, *(maze.name + maze.scene for maze in self.mazes)]
        )


def first_day_of(document: Document) -> str:
    """Return the date of a document's first maze of the day, or nothing if the site gets none from it."""
    return document.spec.keys.daily if document.spec.kind.is_bound and online_mazes(document) else ""


def restore_listings(kept: Mapping[str, object]) -> dict[str, DocumentListing]:
    """Return the manifest's listings by slug. A damaged one is left out until its document is next built."""
    listings = {}
    for slug, data in kept.items():
        with suppress(ValidationError):
            listings[slug] = DocumentListing.model_validate(data)
    return listings


class Navigation(NamedTuple):
    """What a document's pages can show of the rest of the site. If it changes, they are made again."""

    menu: object  # All that decides the masthead. It is only ever compared.
    targets: set[tuple[str, str]]  # The slugs of each document and chapter that a link can lead to.

    @classmethod
    def of(
        cls, content: Content, kept: Mapping[str, DocumentListing], made: Iterable[Document]
    ) -> "Navigation":
        """Return the navigation of a site with the listings that are kept and the documents that are made."""
        online = {document.spec.slug: document for document in made if document.spec.online}
        items: dict[str, DocumentListing | DocumentSpec] = {
            **kept,
            **{slug: online[slug].spec for slug in online},
        }
        has_mazes = any(listing.mazes for listing in kept.values()) or any(map(online_mazes, online.values()))
        has_daily = any(listing.daily for listing in kept.values()) or any(map(first_day_of, online.values()))
        targets = {(slug, "") for slug in items}
        targets |= {(slug, chapter) for slug in kept for chapter in kept[slug].chapters}
        targets |= {(slug, chapter.spec.slug) for slug in online for chapter in online_chapters(online[slug])}
        return cls(
            [
                content.site.title,
                repr(content.site.keys),
                {
                    slug: items[slug].title
                    for slug in (*content.slugs, *kept)
                    if slug in items and items[slug].is_in_menu
                },
                has_mazes,
                *([MAZE_OF_THE_DAY] if has_daily else []),
            ],
            targets,
        )

    def seen_from(self, spec: DocumentSpec) -> object:
        """Return what one document's pages depend on: the menu, and which of its links lead anywhere."""
        bodies = [spec.body, *(chapter.body for chapter in spec.chapters)]
        links = [link for body in bodies for link in body.references if isinstance(link, Link)]
        return spec.online and [
            self.menu,
            [(link, (link.document, link.chapter) in self.targets) for link in links],
        ]
