"""Makes the files of the site."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

from mazebook.compose.documents import Edition
from mazebook.draw.style import Style
from mazebook.presets.themes import THEMES
from mazebook.publish.ornaments import ornament
from mazebook.publish.site import covers, offers, previews
from mazebook.publish.site.bodies import Body
from mazebook.publish.site.fonts import woff
from mazebook.publish.site.frames import NOT_FOUND, Frame
from mazebook.publish.site.listings import Listing, restored
from mazebook.publish.site.paths import ALL_MAZES, ASSETS, SiteFile, name_of
from mazebook.publish.site.sections import Section
from mazebook.publish.workshop import Workshop
from mazebook.spec.specs import DocumentSpec

SITEMAP = "sitemap.xml"
AT_ROOT = "root/"
"""The folder in templates/site/ whose files go to the site's root, such as robots.txt."""


class Website:
    def __init__(self, edition: Edition, workshop: Workshop, others: Mapping[str, object]) -> None:
        """Sets the workers going on the mazes' pages. `others` are the documents that earlier builds left."""
        self._content, self._workshop, self._others = edition.content, workshop, restored(others)
        site, online = workshop.site, [document for document in edition.documents if document.spec.online]
        self._shelf: dict[str, Listing] = {}
        self.listings: dict[str, dict[str, Any]] = {}  # As JSON, once the files have been made.
        self.maze_pages: dict[str, dict[int, str]] = {}
        self._sections: dict[str, Section] = {}
        has_home = site.start.file != edition.content.project.content
        self._is_wanted = bool(has_home or online or self._others)
        if not self._is_wanted:
            return

        known: list[Listing | DocumentSpec] = [
            *self._others.values(),
            *(document.spec for document in online),
        ]
        menu = "".join([site.title, site.keys.author, site.keys.copyright])
        menu += "".join(document.title for document in known if document.kind == "page")
        for document in online:
            self._sections[slug := document.spec.slug] = section = Section(
                document, workshop, self._shelf, menu
            )
            self.maze_pages[slug] = {number: name_of(folder) for number, folder in section.folders.items()}

        # For their words alone, which the home page repeats. Their covers must wait for the PDFs.
        listings = [*self._others.values(), *(section.listing({}) for section in self._sections.values())]
        text = menu + site.keys.description + site.body.html + "".join(listing.text for listing in listings)
        self._frame = Frame(workshop, site.look, text, self._shelf, site.keys.extra)
        style = Style(accent=site.look.accent)
        self._body = Body(site.body, "", edition.home_figures, style, self._frame)
        frames = [self._frame, *(section.frame for section in self._sections.values())]
        cuts = {cut.path: cut for frame in frames for cut in frame.cuts}
        self._woffs = zip(cuts, workshop.workers.map(woff, cuts.values(), "Cutting fonts"))

    def needs_pdfs_of(self, slug: str) -> bool:
        """For its downloads, or for its cover."""
        section = self._sections.get(slug)
        return bool(section and (offers.pdfs_of(section.spec) or section.spec.printer))

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """`printed` has the files of `print_document`, by name."""
        if not self._is_wanted:
            return
        fresh = {slug: section.listing(printed) for slug, section in self._sections.items()}
        self.listings = {slug: listing.model_dump(mode="json") for slug, listing in fresh.items()}
        every = self._others | fresh
        self._shelf.update({slug: every[slug] for slug in (*self._content.slugs, *every) if slug in every})

        static = {file.name: file for file in self._static_files()}
        yield from static.values()
        yield from (file for file in self._made_files(printed) if file.name not in static)

    def _made_files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        woffs = dict(self._woffs)
        for section in self._sections.values():
            yield from section.files(printed)
            yield from section.frame.font_files(woffs)
        yield from self._frame.font_files(woffs)
        yield from self._home()
        labels, shelf = self._frame.look.labels, list(self._shelf.values())
        if with_mazes := [listing for listing in shelf if listing.mazes]:
            yield self._frame.page(
                "all-mazes.html", ALL_MAZES, title=labels["all_mazes"], documents=with_mazes
            )
        if url := self._workshop.site.url:
            yield self._frame.page(NOT_FOUND, NOT_FOUND, title=labels["not_found"])
            paths = [
                "",
                *[ALL_MAZES] * bool(with_mazes),
                *(path for listing in shelf for path in listing.paths),
            ]
            sitemap = self._workshop.templates.render(f"site/{SITEMAP}", urls=[url + quote(p) for p in paths])
            yield SiteFile.at(SITEMAP, sitemap.encode() + b"\n")

    def _home(self) -> Iterator[SiteFile]:
        site, shelf = self._workshop.site, list(self._shelf.values())
        palette = THEMES[site.look.theme].cover_palette
        figure = covers.in_colours(ornament([], site.title, 18, 0.78), palette, site.keys.accent)
        ground = figure.style.wall_colour
        yield SiteFile.at(f"{ASSETS}ornament.svg", covers.paint_ornament(figure))
        preview = ""
        if site.url:
            card = previews.Preview(
                figure, site.title, "", site.keys.author, ground, self._frame.heading_font
            )
            if png := next(self._workshop.workers.map(previews.paint_preview, [card])):
                yield SiteFile.at(preview := previews.NAME, png)
            else:
                problem = "shared links will have no pictures; install Cairo, which paints them"
                self._workshop.faults.add(site.start, problem, is_warning=True)
        body, files = self._body.finish()
        yield from files
        yield self._frame.page(
            "home.html",
            "",
            title=site.title,
            description=site.keys.description,
            preview=preview,
            more_fonts=[font for listing in shelf if listing.kind != "page" for font in listing.cover.fonts],
            body=body,
            documents=shelf,
        )

    def _static_files(self) -> Iterator[SiteFile]:
        templates = self._workshop.templates
        for name in templates.names("site/"):
            path, file = name.removeprefix("site/"), templates.file(name)
            if file and path.startswith(AT_ROOT):
                yield SiteFile.at(path.removeprefix(AT_ROOT), file.read_bytes())
            elif file and not path.endswith(".html") and path != SITEMAP:
                yield SiteFile.at(ASSETS + path, file.read_bytes())
