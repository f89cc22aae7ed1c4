"""Makes one document's part of the site: its own page, a page for each chapter, and one for each maze."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from markupsafe import Markup

from mazebook.compose.documents import Document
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
from mazebook.site import bodies, covers, link_previews, maze_assets, maze_pages
from mazebook.site.listings import DocumentListing
from mazebook.site.paths import PREVIEW_FILE, SiteFile
from mazebook.site.site_context import SiteContext
from mazebook.spec.prose import Prose


class DocumentPages:
    """The pages of one document. Its methods take `printed`, the files of the PDF stage by name."""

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
        self._chapters = {
            folder_of(spec.slug, chapter.spec.slug): chapter
            for chapter in online_chapters(document)
            if chapter.spec.slug
        }

        prose_by_path = {self._path: spec.body if spec.public.has_content else Prose()}
        for path, chapter in self._chapters.items():
            # With only samples online, the chapters' words are part of what is for sale.
            prose_by_path[path] = chapter.spec.body if spec.public.is_whole else Prose()
        text = menu_text + self._words() + "".join(prose.html for prose in prose_by_path.values())
        self.site_context = SiteContext(
            build, spec.look, text, listings, spec.keys.extra, credits_of(spec), spec.slug
        )
        self._cover = covers.SiteCover(
            spec, document.puzzles, self.site_context, next((tile.path for tile in self._tiles.values()), "")
        )
        self._bodies = {
            path: bodies.PageBody(
                prose, path, document.figures, display.screen_style(spec), self.site_context
            )
            for path, prose in prose_by_path.items()
        }

        self._pending_assets = build.workers.map(
            maze_assets.make_assets,
            (maze_pages.make_maze_job(spec, puzzle, self.site_context.credits) for puzzle in self._puzzles),
            "Making the site",
            batch=5,
        )
        previews = self._plan_previews() if build.site.url else {}
        self._pending_previews = zip(
            previews, build.workers.map(link_previews.paint_preview, previews.values(), "Making previews", 5)
        )

    def listing(self, printed: Mapping[str, bytes]) -> DocumentListing:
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
            cover=self._cover.listing(printed),
            credits=tuple(self.site_context.credits),
        )

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        """Yield the pages, with their pictures and downloads. This can be done only once."""
        previews = {path: png for path, png in self._pending_previews if png}
        downloads = {
            label: name for label, name in online_pdfs(self.spec).items() if f"pdf/{name}" in printed
        }
        yield from (
            self.site_context.credited_file(path + PREVIEW_FILE, png) for path, png in previews.items()
        )
        yield from (
            self.site_context.credited_file(self._path + name, printed[f"pdf/{name}"])
            for name in downloads.values()
        )
        yield from self._cover.files(printed)

        chapters = list(map(self._chapter_variables, self._chapters))
        shared_variables: dict[str, Any] = {
            "document": self.site_context.listings[self.spec.slug],
            "chapters": chapters,
            "downloads": [{"label": label, "path": self._path + name} for label, name in downloads.items()],
            "buy": self.spec.keys.buy,
            "copyright": self.spec.keys.copyright,
        }

        def page(template: str, path: str, title: str, description: str, **own: Any) -> Iterator[SiteFile]:
            body, body_files = self._bodies[path].render() if path in self._bodies else (Markup(), [])
            yield from body_files
            # A page with no preview of its own has the document's.
            preview = next((folder + PREVIEW_FILE for folder in (path, self._path) if folder in previews), "")
            yield self.site_context.page(
                template, path, title, description, preview, body=body, **shared_variables | own
            )

        description = self.spec.keys.description or self.spec.keys.subtitle
        yield from page(
            "book.html" if self.spec.kind.is_printed else "page.html",
            self._path,
            self.spec.title,
            description,
        )
        for index, (path, chapter) in enumerate(self._chapters.items()):
            yield from page(
                "chapter.html",
                path,
                chapter.spec.title,
                chapter.spec.keys.description or chapter.spec.keys.subtitle or description,
                chapter=chapters[index],
                **_neighbours(chapters, index),
            )
        yield from self._maze_pages(page, chapters, description)
        yield from self._pages_by_code()

    def _maze_pages(
        self, page: Callable[..., Iterator[SiteFile]], chapters: list[dict[str, Any]], description: str
    ) -> Iterator[SiteFile]:
        """Yield each maze's files and its page. `page` renders a template with the document's variables."""
        tiles = list(self._tiles.values())
        chapter_by_number = {tile.number: chapter for chapter in chapters for tile in chapter["mazes"]}
        for index, (puzzle, tile, assets) in enumerate(zip(self._puzzles, tiles, self._pending_assets)):
            yield from (
                self.site_context.credited_file(tile.path + name, data) for name, data in assets.files.items()
            )
            yield from page(
                "maze.html",
                tile.path,
                tile.name,
                description,
                maze=maze_pages.maze_variables(self.spec, puzzle, tile, assets),
                chapter=chapter_by_number.get(puzzle.number),
                **_neighbours(tiles, index),
            )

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

    def _words(self) -> str:
        """Return all that the pages say besides bodies and labels, so that the fonts get the letters."""
        parts: list[Any] = [self.spec, *(chapter.spec for chapter in self._chapters.values())]
        puzzle_words = [puzzle.title + display.story_of(self.spec, puzzle) for puzzle in self._puzzles]
        return "".join(
            [
                *[part.title + part.keys.subtitle + part.keys.description for part in parts],
                *puzzle_words,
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

    def _plan_previews(self) -> dict[str, link_previews.LinkPreview]:
        """Return the pictures for shared links to the document and its mazes, by the path of each page."""
        document_preview = link_previews.LinkPreview(
            self._cover.ornament,
            title=self.spec.title,
            above=self.site_context.build.site.title,
            below=self.spec.keys.author,
            background=self._cover.ornament.style.wall_colour,
            font=self.site_context.heading_font,
        )
        return {self._path: document_preview} | {
            tile.path: document_preview._replace(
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
