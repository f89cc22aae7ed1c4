"""Makes the files of the site."""

from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

from mazebook.compose.documents import Edition
from mazebook.compose.site_addresses import pdfs_of
from mazebook.draw.style import Style
from mazebook.layout.build_context import BuildContext
from mazebook.layout.decoration.sample_maze import ornament
from mazebook.layout.text.credits import credits_of
from mazebook.site import covers, link_previews
from mazebook.site.bodies import Body
from mazebook.site.fonts import woff
from mazebook.site.listings import Listing, restored
from mazebook.site.paths import ALL_MAZES, ASSETS, SiteFile, name_of
from mazebook.site.sections import Section
from mazebook.site.site_context import NOT_FOUND, SiteContext

SITEMAP = "sitemap.xml"
AT_ROOT = "root/"
"""The folder in templates/site/ whose files go to the site's root, such as robots.txt."""


class Website:
    def __init__(self, edition: Edition, context: BuildContext, others: Mapping[str, object]) -> None:
        """Sets the workers going on the mazes' pages. `others` are the documents that earlier builds left."""
        self._content, self._context, self._others = edition.content, context, restored(others)
        site, online = context.site, [document for document in edition.documents if document.spec.online]
        self._shelf: dict[str, Listing] = {}
        self.listings: dict[str, dict[str, Any]] = {}  # As JSON, once the files have been made.
        self.maze_pages: dict[str, dict[int, str]] = {}
        self._sections: dict[str, Section] = {}
        has_home = site.start.file != edition.content.project.content
        self._is_wanted = bool(has_home or online or self._others)
        if not self._is_wanted:
            return

        menu = "".join([site.title, site.keys.author, site.keys.copyright])
        menu += "".join(other.title for other in self._others.values() if other.is_in_menu)
        menu += "".join(document.spec.title for document in online if document.spec.is_in_menu)
        for document in online:
            slug, section = document.spec.slug, Section(document, context, self._shelf, menu)
            self._sections[slug] = section
            self.maze_pages[slug] = {number: name_of(folder) for number, folder in section.folders.items()}

        # For their words alone, which the home page repeats. Their covers must wait for the PDFs.
        listings = [*self._others.values(), *(section.listing({}) for section in self._sections.values())]
        text = menu + site.keys.description + site.body.html + "".join(listing.text for listing in listings)
        self._site_context = SiteContext(context, site.look, text, self._shelf, site.keys.extra)
        style = Style(accent=site.look.accent)
        self._body = Body(site.body, "", edition.home_figures, style, self._site_context, credits_of(site))
        contexts = [self._site_context, *(section.site_context for section in self._sections.values())]
        cuts = {cut.path: cut for each in contexts for cut in each.cuts}
        self._woffs = zip(cuts, context.workers.map(woff, cuts.values(), "Cutting fonts"))

    def needs_pdfs_of(self, slug: str) -> bool:
        """For its downloads, or for its cover."""
        section = self._sections.get(slug)
        return bool(section and (pdfs_of(section.spec) or section.spec.printer))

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
            yield from section.site_context.font_files(woffs)
        yield from self._site_context.font_files(woffs)
        art = self._art()
        yield from (SiteFile.at(path, data) for path, data in art.items())
        preview = link_previews.NAME if link_previews.NAME in art else ""
        yield from self._home(preview)
        labels, shelf = self._site_context.look.labels, list(self._shelf.values())
        if with_mazes := [listing for listing in shelf if listing.mazes]:
            yield self._site_context.page(
                "all-mazes.html", ALL_MAZES, title=labels["all_mazes"], preview=preview, documents=with_mazes
            )
        if url := self._context.site.url:
            yield self._site_context.page(NOT_FOUND, NOT_FOUND, title=labels["not_found"])
            paths = ["", ALL_MAZES] if with_mazes else [""]
            paths += [path for listing in shelf for path in listing.paths]
            sitemap = self._context.templates.render(f"site/{SITEMAP}", urls=[url + quote(p) for p in paths])
            yield SiteFile.at(SITEMAP, sitemap.encode() + b"\n")

    def _art(self) -> dict[str, bytes]:
        """The pictures that stand for the whole site, by their paths."""
        site = self._context.site
        palette = site.look.preset.cover_palette
        figure = covers.in_colours(ornament([], site.title, 18, 0.78), palette, site.keys.accent)
        ground = figure.style.wall_colour
        art = {f"{ASSETS}ornament.svg": covers.paint_ornament(figure)}
        if site.url:
            font = self._site_context.heading_font
            card = link_previews.Preview(figure, site.title, "", site.keys.author, ground, font)
            if png := next(self._context.workers.map(link_previews.paint_preview, [card])):
                art[link_previews.NAME] = png
            else:
                problem = "shared links will have no pictures; install Cairo, which paints them"
                self._context.faults.warn(site.start, problem)
        return art

    def _home(self, preview: str) -> Iterator[SiteFile]:
        site, shelf = self._context.site, list(self._shelf.values())
        body, files = self._body.finish()
        yield from files
        yield self._site_context.page(
            "home.html",
            "",
            title=site.title,
            description=site.keys.description,
            preview=preview,
            more_fonts=[font for listing in shelf if not listing.is_in_menu for font in listing.cover.fonts],
            body=body,
            documents=shelf,
        )

    def _static_files(self) -> Iterator[SiteFile]:
        templates = self._context.templates
        for name in templates.names("site/"):
            path, file = name.removeprefix("site/"), templates.file(name)
            if file and path.startswith(AT_ROOT):
                yield SiteFile.at(path.removeprefix(AT_ROOT), file.read_bytes())
            elif file and not path.endswith(".html") and path != SITEMAP:
                yield SiteFile.at(ASSETS + path, file.read_bytes())
