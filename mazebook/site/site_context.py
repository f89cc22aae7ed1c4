"""Renders pages with what they have in common: fonts, colours, words and navigation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from mazebook.compose.site_addresses import folder_of
from mazebook.layout.build_context import BuildContext
from mazebook.layout.text.credits import embed_credits
from mazebook.layout.text.fitting import Typeface
from mazebook.presets.fonts import faces_of
from mazebook.site import accents, descriptions, fonts, hyphens
from mazebook.site.listings import DocumentListing, WebFont
from mazebook.site.paths import (
    ALL_MAZES,
    ASSETS,
    MAKER,
    MAZE_OF_THE_DAY,
    NOT_FOUND,
    SiteFile,
    relative_address,
)
from mazebook.site.structured_data import Step, Subject, json_ld
from mazebook.spec.appearance.look import DocumentLook
from mazebook.spec.prose import Link

ANY_PAGE = Subject({"@type": "WebPage"})


@dataclass(frozen=True)
class SiteContext:
    """What all the pages of one document share, or all the pages that belong to no document."""

    build: BuildContext
    look: DocumentLook
    text: str  # All that its pages say, so that the fonts have the letters.
    listings: Mapping[str, DocumentListing]  # The whole site, in order. It is filled before a page is made.
    extra: Any  # The key `extra`, which is for the user's own templates.
    credits: list[str]  # The lines of credit that its pictures ask for.
    owner: str = ""  # The document's slug, if the pages belong to one.

    @cached_property
    def heading_font(self) -> Path:
        """The file of the face in which titles are set."""
        return max(faces_of(self.look.heading_font), key=lambda face: face.weight).file

    @cached_property
    def heading_type(self) -> Typeface:
        """The bold heading font, with which titles are measured."""
        return Typeface(self.look.heading_font, 700)

    @cached_property
    def font_subsets(self) -> list[fonts.FontSubset]:
        """The font files that the pages need, for both their text and their headings."""
        text = self.text + "".join(self.look.labels.values())
        return [
            subset
            for font in dict.fromkeys([self.look.font, self.look.heading_font])
            for subset in fonts.subsets_of(font, text)
        ]

    def unbroken_size(self, title: str, width: float = 100) -> float:
        """Return the size of type at which a title's longest word fills `width`. Both are in CSS's `cqw`."""
        return round(self.heading_type.unbroken_size(title, width), 2)

    def credited_file(self, path: str, data: bytes) -> SiteFile:
        """Return a file of these pages, with the credit for their pictures written into it."""
        return SiteFile.at(path, embed_credits(path, data, self.credits), self.owner)

    def font_files(self, woffs: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """Yield the fonts that the pages use, with their licences. `woffs` has each font's bytes by its path.

        A shared font has several owners, so that a partial build cannot take it from one of them.
        """
        yield from (SiteFile.at(subset.path, woffs[subset.path], self.owner) for subset in self.font_subsets)
        for font in dict.fromkeys([self.look.font, self.look.heading_font]):
            if licence := fonts.licence_of(font):
                yield SiteFile.at(
                    f"{ASSETS}fonts/{fonts.web_family_name(font)}-licence.txt", licence, self.owner
                )

    def address_of(self, link: Link, page: str) -> str | None:
        """Return the address of a link from a page, or None if what it leads to is not on the site."""
        listing = self.listings.get(link.document)
        if link.document and (not listing or link.chapter not in ("", *listing.chapters)):
            return None
        path = folder_of(link.document, link.chapter)
        return relative_address(page, path) + (link.fragment and f"#{quote(link.fragment)}")

    def page(
        self,
        template: str,
        path: str,
        title: str,
        description: str = "",
        preview: str = "",
        more_fonts: Sequence[WebFont] = (),
        subject: Subject = ANY_PAGE,
        **variables: Any,
    ) -> SiteFile:
        """Render a template as the page at `path`. `preview` is the path of its picture for shared links."""
        url = self.build.site.url
        # A server shows the 404 page at any depth, so its links count from the host's root.
        # Quoted, as they also stand in a style sheet, where an apostrophe or a bracket would end them.
        root = quote(urlsplit(url).path, safe="/%") if path == NOT_FOUND else ""
        is_for_search = not path.endswith(".html")  # The 404 page and an embedded player are not.
        canonical = url + quote(path) if url and is_for_search else ""
        image = url and preview and url + quote(preview)
        facts = {
            "description": description,
            "inLanguage": self.look.language,
            "url": canonical,
            "image": image,
        }
        html = self.build.templates.render(
            f"site/{template}",
            **self._shared_variables,
            path=path,
            title=title,
            title_size=self.unbroken_size(title),
            description=description,
            headline=descriptions.headline(title, subject.summary),
            canonical=canonical,
            preview=image,
            structured_data=is_for_search and json_ld(self.build.site, Step(title, path), subject, facts),
            fonts=list(dict.fromkeys([*map(WebFont.of, self.font_subsets), *more_fonts])),
            link=lambda target: root + relative_address(path, target),
            asset=lambda name: root + relative_address(path, ASSETS + name),
            **variables,
        )
        return SiteFile.at(path, html.encode() + b"\n", self.owner)

    @cached_property
    def _shared_variables(self) -> dict[str, object]:
        """The template variables that are the same on every one of the pages."""
        site = self.build.site
        menu = [
            {"path": page.path, "title": page.title} for page in self.listings.values() if page.is_in_menu
        ]
        if site.keys.maker:
            menu.insert(0, {"path": MAKER, "title": self.look.labels["make_your_own"]})
        if any(listing.daily for listing in self.listings.values()):
            menu.insert(0, {"path": MAZE_OF_THE_DAY, "title": self.look.labels["maze_of_the_day"]})
        if any(listing.mazes for listing in self.listings.values()):
            menu.insert(0, {"path": ALL_MAZES, "title": self.look.labels["all_mazes"]})
        facts = {
            key: getattr(site.keys, key) for key in ("description", "author", "copyright", "maker", "extra")
        }
        # The site's own pages show the mazes and covers of every document.
        all_credits = self.credits + [
            credit for listing in self.listings.values() for credit in listing.credits
        ]
        return {
            "credits": list(dict.fromkeys(self.credits if self.owner else all_credits)),
            "site": facts | {"title": site.title, "url": site.url},
            "menu": menu,
            "look": self.look,
            "labels": self.look.labels,
            "say": self.look.say,
            "hyphenated": lambda text, language=self.look.language: hyphens.hyphenated(text, language),
            "summary_of": lambda tile: descriptions.maze_summary(self.look, tile),
            "age_badge": lambda ages: descriptions.age_badge(self.look, ages),
            "extra": self.extra,
            "accents": {
                "light": accents.on_light(self.look.accent),
                "dark": accents.on_dark(self.look.accent),
            },
            "families": {
                "text": fonts.web_family_name(self.look.font),
                "heading": fonts.web_family_name(self.look.heading_font),
            },
        }
