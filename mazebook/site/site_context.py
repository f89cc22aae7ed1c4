"""What the pages of one document have in common: fonts, colours, words and navigation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from mazebook.layout.build_context import BuildContext
from mazebook.layout.text.credits import credits_of
from mazebook.layout.text.fitting import Type
from mazebook.site import accents
from mazebook.site.fonts import Cut, cuts_of, family_of, licence_of, licence_path
from mazebook.site.hyphens import hyphenated
from mazebook.site.listings import Listing, WebFont
from mazebook.site.paths import ALL_MAZES, ASSETS, SiteFile, href
from mazebook.spec.look import Look
from mazebook.spec.prose import Link

NOT_FOUND = "404.html"


@dataclass(frozen=True)
class SiteContext:
    context: BuildContext
    look: Look
    text: str  # All that its pages say, so that the fonts have the letters.
    listings: Mapping[str, Listing]  # Of the whole site, in order. Complete by the time a page is made.
    extra: Any
    owner: str = ""

    @cached_property
    def heading_cuts(self) -> list[Cut]:
        return self._cuts_of(self.look.heading_font)

    @property
    def heading_font(self) -> Path:
        """The file of the face in which titles are set."""
        return max((cut.face for cut in self.heading_cuts), key=lambda face: face.weight).file

    @cached_property
    def cuts(self) -> list[Cut]:
        return list(dict.fromkeys([*self._cuts_of(self.look.font), *self.heading_cuts]))

    def unbroken_size(self, title: str, width: float = 100) -> float:
        """The size of type at which its longest word fills `width`. Both are in CSS's `cqw`."""
        return round(self._heading_type.unbroken_size(title, width), 2)

    def font_files(self, woffs: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """A shared font has several owners, so that a partial build cannot take it from one of them."""
        yield from (SiteFile.at(cut.path, woffs[cut.path], self.owner) for cut in self.cuts)
        for font in dict.fromkeys([self.look.font, self.look.heading_font]):
            if licence := licence_of(font):
                yield SiteFile.at(licence_path(font), licence, self.owner)

    def address_of(self, link: Link, page: str) -> str | None:
        """None for what is not on the site."""
        listing = self.listings.get(link.document)
        if link.document and not (listing and (not link.chapter or link.chapter in listing.chapters)):
            return None
        path = "".join(f"{slug}/" for slug in (link.document, link.chapter) if slug)
        return href(page, path) + (link.fragment and f"#{quote(link.fragment)}")

    def page(
        self,
        template: str,
        path: str,
        title: str,
        description: str = "",
        preview: str = "",
        more_fonts: Sequence[WebFont] = (),
        **variables: Any,
    ) -> SiteFile:
        url = self.context.site.url
        # A server shows the 404 page at any depth, so its links count from the host's root.
        # Quoted, as they also stand in a style sheet, where an apostrophe or a bracket would end them.
        root = quote(urlsplit(url).path, safe="/%") if path == NOT_FOUND else ""
        html = self.context.templates.render(
            f"site/{template}",
            **self._variables,
            path=path,
            title=title,
            title_size=self.unbroken_size(title),
            description=description,
            canonical=url and path != NOT_FOUND and url + quote(path),
            preview=url and preview and url + quote(preview),
            fonts=list(dict.fromkeys([*self._fonts, *more_fonts])),
            link=lambda target: root + href(path, target),
            asset=lambda name: root + href(path, ASSETS + name),
            **variables,
        )
        return SiteFile.at(path, html.encode() + b"\n", self.owner)

    def _cuts_of(self, font: str | Path) -> list[Cut]:
        return cuts_of(font, self.text + "".join(self.look.labels.values()))

    @cached_property
    def _heading_type(self) -> Type:
        return Type(self.look.heading_font, 700)

    @cached_property
    def _fonts(self) -> list[WebFont]:
        return list(map(WebFont.of, self.cuts))

    @cached_property
    def _variables(self) -> dict[str, object]:
        site, look, listings = self.context.site, self.look, self.listings.values()
        menu = [{"path": page.path, "title": page.title} for page in listings if page.is_in_menu]
        if any(listing.mazes for listing in listings):
            menu.insert(0, {"path": ALL_MAZES, "title": look.labels["all_mazes"]})
        facts = {key: getattr(site.keys, key) for key in ("description", "author", "copyright", "extra")}
        # The site's own pages show the mazes and covers of every document.
        shown = [self.listings[self.owner]] if self.owner else listings
        credits = [credit for listing in shown for credit in listing.credits]
        return {
            "credits": list(dict.fromkeys(credits if self.owner else credits_of(site) + credits)),
            "site": facts | {"title": site.title, "url": site.url},
            "menu": menu,
            "look": look,
            "labels": look.labels,
            "say": look.say,
            "hyphenated": lambda text, language=look.language: hyphenated(text, language),
            "extra": self.extra,
            "accents": {"light": accents.on_light(look.accent), "dark": accents.on_dark(look.accent)},
            "families": {"text": family_of(look.font), "heading": family_of(look.heading_font)},
        }
