"""Declares the keys of a chapter, a page and the site, and those that a document shares with them."""

from typing import Annotated

from mazebook.presets.looks import WALL_STYLES
from mazebook.spec import values as read
from mazebook.spec.declarations import About
from mazebook.spec.keys.base import (
    CONTENT,
    LOOK,
    PAPER,
    SITE,
    THEMED,
    Address,
    Colour,
    Extra,
    Font,
    GeneratorNumber,
    KeyModel,
    Paragraph,
    Text,
    Truth,
)
from mazebook.spec.keys.mazes import GroupKeys
from mazebook.spec.values import file_names

MAZES_PER_PAGE = (1, 2, 4, 6)

PACE_KEYS = ("per_page", "wall_style")
"""A chapter that does not state one of these keys has the document's value."""

Draft = Annotated[Truth, About(CONTENT, "Left out unless `--drafts` is given")]


class ChapterKeys(GroupKeys):
    """The keys of a chapter's file. A whole document has them too."""

    mazes: Annotated[tuple[GroupKeys, ...], About(CONTENT, "A list of groups")] = ()
    subtitle: Annotated[Text, About(CONTENT, "A line below the title", first=2, first_if="is_bound")] = ""
    description: Annotated[
        Paragraph, About(CONTENT, "For the site, and a back cover without `back_text`")
    ] = ""
    scene: Annotated[
        str, file_names.scene, About(LOOK, "Pictures, stories, scenery and a border", first=17)
    ] = ""
    per_page: Annotated[
        int,
        read.number_among(*MAZES_PER_PAGE),
        About(
            PAPER,
            "Mazes on a page",
            label="Mazes on a page",
            first=14,
            first_if="is_for_class",
            needs="has_pages",
        ),
    ] = 1
    wall_style: Annotated[
        str,
        read.one_of(WALL_STYLES),
        About(LOOK, "How walls are drawn; it changes no maze", label="Walls", first=19),
    ] = "line"
    end_labels: Annotated[
        bool | None,
        read.truth,
        About(
            LOOK,
            "An arrow, and the words for start and finish",
            "on with pictures",
            label="Start and finish tags",
        ),
    ] = None
    draft: Draft = False
    extra: Extra = {}


class PageKeys(KeyModel):
    """The keys of a Markdown file that a book names in `front` or `back`."""

    title: Annotated[Text, About(CONTENT, "Its heading", first=1)] = ""
    draft: Draft = False
    extra: Extra = {}


class LookKeys(KeyModel):
    """The keys that both a document and the site can state: author, language, theme and fonts."""

    author: Annotated[Text, About(CONTENT, "Who made it", first=3, first_if="is_bound")] = ""
    copyright: Annotated[Text, About(CONTENT, "A year, or the whole notice. It adds a copyright page")] = ""
    language: Annotated[
        str,
        read.language,
        About(CONTENT, "The fixed words come in `en`, `de`, `fr` and `es`", "the site's, or `en`"),
    ] = "en"
    labels: Annotated[
        dict[str, Text],
        About(CONTENT, "Your own fixed words, as in `labels: {answers: Solutions}`", label="Fixed words"),
    ] = {}
    theme: Annotated[str, file_names.theme, About(LOOK, "Fonts, colours and ornament", first=18)] = "classic"
    accent: Annotated[
        Colour, About(LOOK, "The colour of routes and highlights", THEMED, label="Accent colour")
    ] = None
    font: Annotated[Font, About(LOOK, "The font of the text; a variable one brings its bold", THEMED)] = None
    heading_font: Annotated[Font, About(LOOK, "The font of the headings", THEMED)] = None


class SiteKeys(LookKeys):
    """The keys of `index.md`, which describe the site."""

    title: Annotated[Text, About(CONTENT, "The site's name", first=1)] = ""
    description: Annotated[Paragraph, About(CONTENT, "A sentence about the site")] = ""
    generator: GeneratorNumber = None
    url: Annotated[Address, About(SITE, "Where the site is published", label="Web address", first=3)] = ""
    maker: Annotated[
        Truth,
        About(SITE, "A page on which visitors make mazes of their own", label="Make your own", first=4),
    ] = False
    extra: Extra = {}
