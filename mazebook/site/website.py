"""Makes the files of the whole site: those of each document, and the pages and assets that they share."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import quote

from mazebook.compose.documents import Edition
from mazebook.compose.site_addresses import online_pdfs
from mazebook.draw import Style
from mazebook.layout.build_context import BuildContext
from mazebook.layout.decoration.sample_maze import make_sample_maze
from mazebook.layout.templates import BUILT_IN_PREFIX, Templates
from mazebook.layout.text.credits import credits_of
from mazebook.site import bodies, covers, fonts, link_previews, structured_data
from mazebook.site.daily_page import daily_page
from mazebook.site.document_pages import DocumentPages
from mazebook.site.list_pages import ListPages
from mazebook.site.listings import DocumentListing, restore_listings
from mazebook.site.maker_page import maker_files
from mazebook.site.paths import ASSETS, MAKER, MAZE_OF_THE_DAY, NOT_FOUND, PREVIEW_FILE, SiteFile, output_name
from mazebook.site.site_context import SiteContext

SITEMAP = "sitemap.xml"
ROOT_FOLDER = "root/"
"""The files in this folder of templates/site/ go to the site's root, as robots.txt must."""
REPLACEABLE_SCRIPTS = {
    "lists.js",
    "maze.js",
    "game.js",
    "numbers.js",
    "finds.js",
    "memory.js",
    "board.js",
    "gestures.js",
    "flood.js",
    "player.js",
}
"""A project may replace only these built-in scripts. The manual lists them, and the list is not to grow."""
COMMENT_LINE = re.compile(rb"^ *(//|/\*\*|\*).*\n", re.MULTILINE)
"""The built-in scripts are published without such lines, so that the page of a large maze stays light."""


class Website:
    """The site of one build. The constructor starts the workers, and `files` collects what they made."""

    def __init__(self, edition: Edition, build: BuildContext, kept_listings: Mapping[str, object]) -> None:
        """Start the workers. `kept_listings` has the JSON of the documents that earlier builds left."""
        self._content = edition.content
        self._build = build
        self._kept_listings = restore_listings(kept_listings)
        # Every `SiteContext` shares this one dictionary, which `files` fills once the covers are known.
        self._all_listings: dict[str, DocumentListing] = {}
        self.listings: dict[str, dict[str, Any]] = {}  # This build's, as JSON, once the files are made.

        self._site = build.site  # The settings in index.md.
        online = [document for document in edition.documents if document.spec.online]
        menu_text = "".join(
            [self._site.title, self._site.keys.author, self._site.keys.copyright]
            + [listing.title for listing in self._kept_listings.values() if listing.is_in_menu]
            + [document.spec.title for document in online if document.spec.is_in_menu]
        )
        self._documents = {
            document.spec.slug: DocumentPages(document, build, self._all_listings, menu_text)
            for document in online
        }
        # The name in the output folder of each maze's page, by the document's slug and the maze's number.
        self.maze_pages = {
            slug: {number: output_name(path) for number, path in pages.maze_paths.items()}
            for slug, pages in self._documents.items()
        }
        has_home_file = self._site.start.file != edition.content.project.content
        self._is_wanted = bool(has_home_file or online or self._kept_listings)
        if self._is_wanted:
            self._start_shared_work(edition, menu_text)

    def _start_shared_work(self, edition: Edition, menu_text: str) -> None:
        """Start the workers on the home page's figures, and on the fonts of all pages."""
        # These listings serve only for their words, which the home page repeats. Covers wait for the PDFs.
        listings = [*self._kept_listings.values(), *(pages.listing() for pages in self._documents.values())]
        text = (
            menu_text
            + self._site.keys.description
            + self._site.body.html
            + "".join(listing.text for listing in listings)
        )
        self._site_context = SiteContext(
            self._build,
            self._site.look,
            text,
            self._all_listings,
            self._site.keys.extra,
            credits_of(self._site),
        )
        self._home_body = bodies.PageBody(
            self._site.body,
            "",
            edition.home_figures,
            Style(accent=self._site.look.accent),
            self._site_context,
        )
        subsets = {
            subset.path: subset
            for context in [self._site_context, *(pages.site_context for pages in self._documents.values())]
            for subset in context.font_subsets
        }
        self._pending_woffs = zip(
            subsets, self._build.workers.map(fonts.make_woff, subsets.values(), "Cutting fonts")
        )

    def needs_pdfs_of(self, slug: str) -> bool:
        """Return whether the site offers a document's PDFs for download, or shows its printed cover."""
        pages = self._documents.get(slug)
        return bool(pages and (online_pdfs(pages.spec) or pages.spec.printer))

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """Yield every file of the site. `printed` has the files of the PDF stage, by name."""
        if not self._is_wanted:
            return
        for pages in self._documents.values():
            pages.cover.find_front(printed)
        fresh = {slug: pages.listing() for slug, pages in self._documents.items()}
        self.listings = {slug: listing.model_dump(mode="json") for slug, listing in fresh.items()}
        unordered = self._kept_listings | fresh
        self._all_listings.update(
            {slug: unordered[slug] for slug in (*self._content.slugs, *unordered) if slug in unordered}
        )

        # A project's own file takes the place of a generated one of the same name.
        static = {file.name: file for file in _static_files(self._build.templates)}
        yield from static.values()
        yield from (file for file in self._generated_files(printed) if file.name not in static)

    def _generated_files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """Yield the files of each document, and then the fonts, art and pages of the site as a whole."""
        woffs = dict(self._pending_woffs)
        for pages in self._documents.values():
            yield from pages.files(printed)
            yield from pages.site_context.font_files(woffs)
        yield from self._site_context.font_files(woffs)
        art = self._paint_art()
        yield from (SiteFile.at(path, data) for path, data in art.items())
        yield from self._shared_pages(preview=PREVIEW_FILE if PREVIEW_FILE in art else "")

    def _paint_art(self) -> dict[str, bytes]:
        """Return the pictures that stand for the whole site, by their paths."""
        figure = covers.colour_ornament(
            make_sample_maze([], self._site.title, cells_across=18, aspect=0.78),
            self._site.look.preset.cover_palette,
            self._site.keys.accent,
        )
        art = {f"{ASSETS}ornament.svg": covers.paint_ornament(figure)}
        if self._site.url:
            preview = link_previews.LinkPreview(
                figure,
                title=self._site.title,
                above="",
                below=self._site.keys.author,
                background=figure.style.wall_colour,
                font=self._site_context.heading_font,
            )
            if png := next(self._build.workers.map(link_previews.paint_preview, [preview])):
                art[PREVIEW_FILE] = png
            else:
                self._build.faults.warn(
                    self._site.start, "shared links will have no pictures; install Cairo, which paints them"
                )
        return art

    def _shared_pages(self, preview: str) -> Iterator[SiteFile]:
        """Yield the home page, the lists, the maze of the day and, given a URL, the 404 page and sitemap."""
        listings = list(self._all_listings.values())
        lists = ListPages(self._site_context)
        has_daily = any(listing.daily for listing in listings)
        body, body_files = self._home_body.render()
        yield from body_files
        yield self._site_context.page(
            "home.html",
            "",
            title=self._site.title,
            description=self._site.keys.description,
            preview=preview,
            more_fonts=[
                font for listing in listings if not listing.is_in_menu for font in listing.cover.fonts
            ],
            subject=structured_data.Subject(structured_data.website(self._site)),
            body=body,
            documents=listings,
            topics=lists.topics,
        )
        yield from lists.files(preview)
        if has_daily:
            yield daily_page(self._site_context, preview)
        if self._site.keys.maker:
            yield from maker_files(self._site_context, preview)
        if self._site.url:
            yield self._site_context.page(NOT_FOUND, NOT_FOUND, title=self._site.look.labels["not_found"])
            paths = ["", *lists.paths]
            paths += [MAZE_OF_THE_DAY] if has_daily else []
            paths += [MAKER] if self._site.keys.maker else []
            paths += [path for listing in listings for path in listing.paths]
            urls = [self._site.url + quote(path) for path in paths]
            sitemap = self._build.templates.render(f"site/{SITEMAP}", urls=urls)
            yield SiteFile.at(SITEMAP, f"{sitemap}\n".encode())


def _static_files(templates: Templates) -> Iterator[SiteFile]:
    """Yield the files of templates/site/ that are published: all but the templates themselves."""
    for name in templates.names("site/"):
        path = name.removeprefix("site/")
        file = templates.file(name)
        built_in = templates.file(BUILT_IN_PREFIX + name)
        if built_in and path.endswith(".js") and (file == built_in or path not in REPLACEABLE_SCRIPTS):
            yield SiteFile.at(ASSETS + path, COMMENT_LINE.sub(b"", built_in.read_bytes()))
        elif file and path.startswith(ROOT_FOLDER):
            yield SiteFile.at(path.removeprefix(ROOT_FOLDER), file.read_bytes())
        elif file and not path.endswith(".html") and path != SITEMAP:
            yield SiteFile.at(ASSETS + path, file.read_bytes())
