"""What the pages of one document have in common: fonts, colours, words and navigation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from mazebook.publish.presenting import filled
from mazebook.publish.site import accents
from mazebook.publish.site.fonts import Cut, cuts_of, family_of
from mazebook.publish.site.listings import Listing, WebFont
from mazebook.publish.site.paths import ALL_MAZES, ASSETS, SiteFile, href
from mazebook.publish.workshop import Workshop
from mazebook.spec.prose import Link
from mazebook.spec.specs import Look

NOT_FOUND = "404.html"


@dataclass(frozen=True)
class Frame:
    workshop: Workshop
    look: Look
    text: str  # All that its pages say, so that the fonts have the letters.
    listings: Mapping[str, Listing]  # Of the whole site, in order. Complete by the time a page is made.
    extra: Any
    owner: str = ""

    @cached_property
    def heading_cuts(self) -> list[Cut]:
        return cuts_of(self.look.heading_font, self._all_text)

    @property
    def heading_font(self) -> Path:
        """The file of the face in which titles are set."""
        return max((cut.face for cut in self.heading_cuts), key=lambda face: face.weight).file

    @cached_property
    def cuts(self) -> list[Cut]:
        return list(dict.fromkeys([*cuts_of(self.look.font, self._all_text), *self.heading_cuts]))

    def font_files(self, woffs: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """A shared font has several owners, so that a partial build cannot take it from one of them."""
        return (SiteFile.at(cut.path, woffs[cut.path], self.owner) for cut in self.cuts)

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
        *,
        title: str,
        description: str = "",
        preview: str = "",
        more_fonts: Sequence[WebFont] = (),
        **variables: Any,
    ) -> SiteFile:
        url = self.workshop.site.url
        # A server shows the 404 page at any depth, so its links count from the host's root.
        root = urlsplit(url).path if path == NOT_FOUND else ""
        html = self.workshop.templates.render(
            f"site/{template}",
            **self._variables,
            path=path,
            title=title,
            description=description,
            canonical=url and path != NOT_FOUND and url + quote(path),
            preview=url and preview and url + quote(preview),
            fonts=list(dict.fromkeys([*self._fonts, *more_fonts])),
            link=lambda target: root + href(path, target),
            asset=lambda name: root + href(path, ASSETS + name),
            **variables,
        )
        return SiteFile.at(path, html.encode() + b"\n", self.owner)

    @property
    def _all_text(self) -> str:
        return self.text + "".join(self.look.labels.values())

    @cached_property
    def _fonts(self) -> list[WebFont]:
        return list(map(WebFont.of, self.cuts))

    @cached_property
    def _variables(self) -> dict[str, object]:
        site, look, listings = self.workshop.site, self.look, self.listings.values()
        menu = [{"path": page.path, "title": page.title} for page in listings if page.kind == "page"]
        if any(listing.mazes for listing in listings):
            menu.insert(0, {"path": ALL_MAZES, "title": look.labels["all_mazes"]})
        facts = {key: getattr(site.keys, key) for key in ("description", "author", "copyright", "extra")}
        return {
            "site": facts | {"title": site.title, "url": site.url},
            "menu": menu,
            "look": look,
            "labels": look.labels,
            "say": partial(_say, look.labels),
            "extra": self.extra,
            "accents": {"light": accents.on_light(look.accent), "dark": accents.on_dark(look.accent)},
            "families": {"text": family_of(look.font), "heading": family_of(look.heading_font)},
        }


def _say(labels: Mapping[str, str], label: str, /, **values: object) -> str:
    return filled(labels[label], **values)
