"""Makes one document's part of the site: its own page, a page for each chapter, and one for each maze."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from markupsafe import Markup

from mazebook.compose.documents import Document, Puzzle
from mazebook.compose.site_addresses import (
    code_folders,
    folder_of,
    online_chapters,
    online_mazes,
    online_pdfs,
)
from mazebook.layout import display
from mazebook.layout.build_context import BuildContext
from mazebook.layout.text.credits import credits_of
from mazebook.site import (
    bodies,
    covers,
    descriptions,
    link_previews,
    maze_downloads,
    maze_pages,
    structured_data,
)
from mazebook.site.ages import ages_of, span_of
from mazebook.site.listings import DocumentListing, first_day_of
from mazebook.site.maze_assets import MazeAssets
from mazebook.site.paths import EMBED_FILE, PREVIEW_FILE, SiteFile
from mazebook.site.pdf_copies import copy_for_site
from mazebook.site.site_context import SiteContext
from mazebook.site.source_line import source_line
from mazebook.site.structured_data import Step, Subject
from mazebook.site.topics import topic_links, topics_of
from mazebook.spec.names import fill_name
from mazebook.spec.prose import Prose


class DocumentPages:
    """The pages of one document."""

    def __init__(
        self, document: Document, build: BuildContext, listings: Mapping[str, DocumentListing], menu_text: str
    ) -> None:
        """Start the workers on the drawings. `menu_text` is what the whole site says on every page."""
        self._document = document
        self.spec = spec = document.spec
        self._path = folder_of(spec.slug)
        self.maze_paths = online_mazes(document)  # By the puzzle's number.
        self._puzzles = [puzzle for puzzle in document.puzzles if puzzle.number in self.maze_paths]
        self._tiles = {
            puzzle.number: maze_pages.make_tile(spec, puzzle, self.maze_paths[puzzle.number])
            for puzzle in self._puzzles
        }
        self._ages = span_of(map(ages_of, document.puzzles))
        self._source = source_line(build.site, spec)
        self._chapters = {
            folder_of(spec.slug, chapter.spec.slug): chapter
            for chapter in online_chapters(document)
            if chapter.spec.slug
        }
        self.site_context = SiteContext(
            build,
            spec.look,
            menu_text + self._words(),
            listings,
            spec.keys.extra,
            credits_of(spec),
            spec.slug,
        )
        self.cover = covers.SiteCover(
            document, self.site_context, next((tile.path for tile in self._tiles.values()), "")
        )
        self._bodies = {
            path: bodies.PageBody(
                prose, path, document.figures, display.screen_style(spec), self.site_context
            )
            for path, prose in self._public_prose().items()
        }
        jobs = (
            maze_pages.make_maze_job(spec, puzzle, self.site_context.credits, build.site)
            for puzzle in self._puzzles
        )
        self._pending_assets = build.workers.map(
            maze_downloads.make_assets_with_downloads, jobs, "Making the site", batch=5
        )
        previews = self._plan_maze_previews() if build.site.url else {}
        self._pending_previews = zip(
            previews,
            build.workers.map(link_previews.paint_preview, previews.values(), "Making previews", batch=5),
        )

    def listing(self) -> DocumentListing:
        """Return what other pages need to know of the document."""
        return DocumentListing(
            path=self._path,
            kind=self.spec.kind.name,
            title=self.spec.title,
            subtitle=self.spec.keys.subtitle,
            description=self.spec.keys.description,
            author=self.spec.keys.author,
            language=self.spec.look.language,
            chapters=tuple(chapter.spec.slug for chapter in self._chapters.values()),
            mazes=tuple(self._tiles.values()),
            total=len(self._document.puzzles),
            cover=self.cover.listing(),
            credits=tuple(self.site_context.credits),
            ages=self._ages,
            daily=first_day_of(self._document),
        )

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """Yield the pages, with their pictures and the downloads in `printed`. Do this only once."""
        downloads = {
            label: name for label, name in online_pdfs(self.spec).items() if f"pdf/{name}" in printed
        }
        for path, png in self._previews.items():
            yield self.site_context.credited_file(path + PREVIEW_FILE, png)
        for label, name in downloads.items():
            data = copy_for_site(printed[f"pdf/{name}"], label, self.spec, self._source)
            yield self.site_context.credited_file(self._path + name, data)
        yield from self.cover.files()

        shared = {
            "document": self.site_context.listings[self.spec.slug],
            "chapters": list(map(self._chapter_variables, self._chapters)),
            "downloads": [{"label": label, "path": self._path + name} for label, name in downloads.items()],
            "source": self._source,
            "footer": fill_name(self.spec.keys.footer, None),
            "buy": self.spec.keys.buy,
            "copyright": self.spec.keys.copyright,
        }
        yield from self._own_page(shared)
        yield from self._chapter_pages(shared)
        yield from self._maze_pages(shared)
        yield from self._pages_by_code()

    @cached_property
    def _previews(self) -> dict[str, bytes]:
        """The pictures for shared links that could be painted, by the path of each page."""
        pngs = dict(self._pending_previews)
        if self.site_context.build.site.url:
            # The document's own has to wait for its cover.
            preview = self._preview._replace(figure=self.cover.front or self.cover.ornament)
            (pngs[self._path],) = self.site_context.build.workers.map(link_previews.paint_preview, [preview])
        return {path: png for path, png in pngs.items() if png}

    def _page(self, template: str, path: str, title: str, variables: dict[str, Any]) -> Iterator[SiteFile]:
        """Yield the files that a page's body names, and then the page."""
        body, body_files = self._bodies[path].render() if path in self._bodies else (Markup(), [])
        yield from body_files
        # A page with no preview of its own has the document's.
        preview = next(
            (folder + PREVIEW_FILE for folder in (path, self._path) if folder in self._previews), ""
        )
        yield self.site_context.page(template, path, title, preview=preview, body=body, **variables)

    def _own_page(self, shared: dict[str, Any]) -> Iterator[SiteFile]:
        """Yield the document's own page. `shared` has the template variables of the whole document."""
        spec = self.spec
        summary = descriptions.list_summary(spec.look, len(self._document.puzzles), self._ages)
        usual = summary and f"{descriptions.headline(spec.title, summary)}."
        own = {
            "description": spec.keys.description or spec.keys.subtitle or usual,
            "subject": Subject(structured_data.document(spec, self._ages), summary=summary),
        }
        template = "book.html" if spec.kind.is_printed else "page.html"
        yield from self._page(template, self._path, spec.title, shared | own)

    def _chapter_pages(self, shared: dict[str, Any]) -> Iterator[SiteFile]:
        """Yield each chapter's page. `shared` has the template variables of the whole document."""
        look = self.spec.look
        for index, (path, chapter) in enumerate(self._chapters.items()):
            tiles = shared["chapters"][index]["mazes"]
            ages = span_of(tile.ages for tile in tiles)
            summary = descriptions.list_summary(look, len(tiles), ages)
            title = chapter.spec.title
            headline = descriptions.headline(title, summary)
            own = {
                "description": chapter.spec.keys.description
                or chapter.spec.keys.subtitle
                or look.say("part_description", summary=headline, title=self.spec.title),
                "subject": Subject(structured_data.collection(ages), self._steps_to(None), summary),
                "chapter": shared["chapters"][index],
                **_neighbours(shared["chapters"], index),
            }
            yield from self._page("chapter.html", path, title, shared | own)

    def _maze_pages(self, shared: dict[str, Any]) -> Iterator[SiteFile]:
        """Yield each maze's files and pages. `shared` has the template variables of the whole document."""
        tiles = list(self._tiles.values())
        chapter_by_number = {
            tile.number: chapter for chapter in shared["chapters"] for tile in chapter["mazes"]
        }
        for index, (puzzle, tile, assets) in enumerate(zip(self._puzzles, tiles, self._pending_assets)):
            yield from (
                self.site_context.credited_file(tile.path + name, data) for name, data in assets.files.items()
            )
            player = shared | self._player_variables(puzzle, assets, chapter_by_number.get(puzzle.number))
            onward = {
                "topics": topic_links(self.spec.look, topics_of(tile)),
                "has_embed": True,
                **_neighbours(tiles, index),
            }
            yield from self._page("maze.html", tile.path, tile.name, player | onward)
            yield self.site_context.page(
                EMBED_FILE,
                tile.path + EMBED_FILE,
                tile.name,
                body=Markup(),
                previous=None,
                next=None,
                **player,
            )

    def _player_variables(
        self, puzzle: Puzzle, assets: MazeAssets, chapter: dict[str, Any] | None
    ) -> dict[str, Any]:
        """Return the template variables that a maze's page shares with its embedded player."""
        spec = self.spec
        tile = self._tiles[puzzle.number]
        teaser = display.story_of(spec, puzzle) or puzzle.look.prompt(spec.look.say)
        summary = descriptions.maze_summary(spec.look, tile)
        return {
            "maze": maze_pages.maze_variables(spec, puzzle, tile, assets),
            "chapter": chapter,
            "description": descriptions.maze_description(spec.look, tile, spec.title, teaser),
            "subject": Subject(structured_data.maze(spec, tile), self._steps_to(chapter), summary),
        }

    def _steps_to(self, chapter: dict[str, Any] | None) -> list[Step]:
        """Return the document's page, and then that of the chapter if there is one."""
        steps = [Step(self.spec.title, self._path)]
        return [*steps, Step(chapter["title"], chapter["path"])] if chapter else steps

    def _pages_by_code(self) -> Iterator[SiteFile]:
        """Yield the pages that send a visitor on from a maze's code to its place."""
        for number, path in code_folders(self._document).items():
            tile = self._tiles[number]
            yield self.site_context.page(
                "by-code.html",
                path,
                tile.name,
                target=tile.path,
                fragment="#solution" if self.spec.keys.qr else "",
            )

    def _public_prose(self) -> dict[str, Prose]:
        """Return the body that the site may show of the document and of each chapter, by their paths."""
        # With only samples online, the chapters' words are part of what is for sale.
        return {self._path: self.spec.body if self.spec.public.has_content else Prose()} | {
            path: chapter.spec.body if self.spec.public.is_whole else Prose()
            for path, chapter in self._chapters.items()
        }

    def _words(self) -> str:
        """Return all that the pages say besides menu and labels, so that the fonts get the letters."""
        parts: list[Any] = [self.spec, *(chapter.spec for chapter in self._chapters.values())]
        return "".join(
            [
                *(part.title + part.keys.subtitle + part.keys.description for part in parts),
                *(puzzle.title + display.story_of(self.spec, puzzle) for puzzle in self._puzzles),
                *(prose.html for prose in self._public_prose().values()),
                *(tile.scene for tile in self._tiles.values()),
                self.spec.keys.author,
                self.spec.keys.copyright,
            ]
        )

    def _chapter_variables(self, path: str) -> dict[str, Any]:
        """Return what the templates know of the chapter whose page has this path."""
        chapter = self._chapters[path]
        return {
            "path": path,
            "title": chapter.spec.title,
            "subtitle": chapter.spec.keys.subtitle,
            "extra": chapter.spec.keys.extra,
            "mazes": [
                self._tiles[puzzle.number] for puzzle in chapter.puzzles if puzzle.number in self._tiles
            ],
        }

    @cached_property
    def _preview(self) -> link_previews.LinkPreview:
        """What the picture for a shared link to the document shows, if it has no printed front."""
        return link_previews.LinkPreview(
            self.cover.ornament,
            title=self.spec.title,
            above=self.site_context.build.site.title,
            below=self.spec.keys.author,
            background=self.cover.ornament.style.wall_colour,
            font=self.site_context.heading_font,
        )

    def _plan_maze_previews(self) -> dict[str, link_previews.LinkPreview]:
        """Return the pictures for shared links to the mazes, by the path of each page."""
        return {
            tile.path: self._preview._replace(
                figure=maze_pages.preview_figure(self.spec, puzzle),
                title=tile.name,
                above=self.spec.title,
                below=f"{self.spec.look.labels['level']} {puzzle.level}",
            )
            for puzzle, tile in zip(self._puzzles, self._tiles.values())
        }


def _neighbours(items: Sequence[object], index: int) -> dict[str, object]:
    """Return the template variables `previous` and `next` for one of some items. Each is None at an end."""
    return {
        "previous": items[index - 1] if index > 0 else None,
        "next": items[index + 1] if index + 1 < len(items) else None,
    }
