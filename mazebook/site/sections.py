"""One document's section of the site: its own page, its chapters' and its mazes'."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from mazebook.compose.documents import Chapter, Document, Puzzle
from mazebook.compose.site_addresses import chapters_of, code_folders, folder_of, online_mazes, pdfs_of
from mazebook.layout import display
from mazebook.layout.build_context import BuildContext
from mazebook.layout.decoration.sample_maze import ornament
from mazebook.layout.text.credits import credited, credits_of
from mazebook.layout.text.fitting import Type
from mazebook.presets.looks import COLOURED_VIEWS
from mazebook.site import covers, link_previews
from mazebook.site.bodies import Body
from mazebook.site.listings import Cover, Listing, Tile, WebFont, kinds_of
from mazebook.site.maze_assets import EXAMPLE, Figure, MazeAssets, MazeJob, make_assets
from mazebook.site.paths import SiteFile
from mazebook.site.play_words import play_words
from mazebook.site.site_context import SiteContext
from mazebook.spec.prose import Prose

ORNAMENT_CELLS = 13
LONG_TITLE = 14  # In ems: about two lines of a cover.
TITLE_WIDTH = 84  # In hundredths of a cover's width: what the margins in site.css leave.


class Section:
    def __init__(
        self, document: Document, context: BuildContext, listings: Mapping[str, Listing], menu: str
    ) -> None:
        """Sets the workers going. `menu` is the text that the site as a whole puts on every page."""
        self.document, self.spec, self.context = document, document.spec, context
        spec, workers = document.spec, context.workers
        self.path = folder_of(spec.slug)
        self._credits = credits_of(spec)
        self.folders = online_mazes(document)
        self.chapters = [chapter for chapter in chapters_of(document) if chapter.spec.slug]
        self.puzzles = [puzzle for puzzle in document.puzzles if puzzle.number in self.folders]
        # With samples, the chapters' words are part of what is for sale.
        prose = {self.path: spec.body if spec.public.has_content else Prose()} | {
            self._path_of(c): c.spec.body if spec.public.is_whole else Prose() for c in self.chapters
        }
        text = menu + self._words() + "".join(body.html for body in prose.values())
        self.site_context = SiteContext(context, spec.look, text, listings, spec.keys.extra, spec.slug)

        style = display.screen_style(spec)
        self._bodies = {
            path: Body(body, path, document.figures, style, self.site_context, self._credits)
            for path, body in prose.items()
        }
        self._assets = workers.map(make_assets, map(self._maze_job, self.puzzles), "Making the site", batch=5)
        wanted = self._previews() if context.site.url else {}
        painted = workers.map(link_previews.paint_preview, wanted.values(), "Making previews", 5)
        self._painted = zip(wanted, painted)

    def listing(self, printed: Mapping[str, bytes]) -> Listing:
        spec, keys = self.spec, self.spec.keys
        return Listing(
            path=self.path,
            kind=spec.kind.name,
            title=spec.title,
            subtitle=keys.subtitle,
            description=keys.description,
            author=keys.author,
            language=spec.look.language,
            chapters=tuple(chapter.spec.slug for chapter in self.chapters),
            mazes=tuple(self._tiles.values()),
            total=len(self.document.puzzles),
            cover=self._cover(printed),
            credits=tuple(self._credits),
        )

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        spec = self.spec
        pictures = {path: png for path, png in self._painted if png}
        downloads = {label: name for label, name in pdfs_of(spec).items() if f"pdf/{name}" in printed}
        beside = {
            **{path + link_previews.NAME: png for path, png in pictures.items()},
            **{self.path + name: printed[f"pdf/{name}"] for name in downloads.values()},
        }
        yield from (self._file(path, data) for path, data in beside.items())
        yield from self._cover_files(printed)

        chapters = {chapter.spec.slug: self._chapter_facts(chapter) for chapter in self.chapters}
        common: dict[str, Any] = {
            "document": self.site_context.listings[spec.slug],
            "chapters": list(chapters.values()),
            "downloads": [{"label": label, "path": self.path + name} for label, name in downloads.items()],
            "buy": spec.keys.buy,
            "copyright": spec.keys.copyright,
        }

        def page(template: str, path: str, title: str, description: str, **own: Any) -> Iterator[SiteFile]:
            body, files = self._bodies[path].finish() if path in self._bodies else (Markup(), [])
            preview = next((at + link_previews.NAME for at in (path, self.path) if at in pictures), "")
            yield from files
            yield self.site_context.page(
                template, path, title, description, preview, body=body, **common | own
            )

        description = spec.keys.description or spec.keys.subtitle
        template = "book.html" if spec.kind.is_printed else "page.html"
        yield from page(template, self.path, spec.title, description)
        for chapter, neighbours in zip(self.chapters, _neighbours(list(chapters.values()))):
            keys, facts = chapter.spec.keys, chapters[chapter.spec.slug]
            about = keys.description or keys.subtitle or description
            yield from page(
                "chapter.html", self._path_of(chapter), chapter.spec.title, about, chapter=facts, **neighbours
            )
        homes = {p.number: chapters[c.spec.slug] for c in self.chapters for p in c.puzzles}
        tile_neighbours = _neighbours(list(self._tiles.values()))
        for puzzle, drawn, neighbours in zip(self.puzzles, self._assets, tile_neighbours):
            tile = self._tiles[puzzle.number]
            yield from (self._file(tile.path + name, data) for name, data in drawn.files.items())
            own = {"maze": self._maze_facts(puzzle, drawn), "chapter": homes.get(puzzle.number)}
            yield from page("maze.html", tile.path, tile.name, description, **own | neighbours)
        yield from self._pages_by_code()

    def _pages_by_code(self) -> Iterator[SiteFile]:
        """Yield the pages that send a visitor on from a maze's code to its place."""
        fragment = "#solution" if self.spec.keys.qr else ""
        for number, path in code_folders(self.document).items():
            tile = self._tiles[number]
            yield self.site_context.page("by-code.html", path, tile.name, target=tile.path, fragment=fragment)

    def _file(self, path: str, data: bytes) -> SiteFile:
        return SiteFile.at(path, credited(path, data, self._credits), self.spec.slug)

    def _path_of(self, chapter: Chapter) -> str:
        return folder_of(self.spec.slug, chapter.spec.slug)

    def _words(self) -> str:
        """What its pages say, beside the bodies and the labels."""
        spec, chapters = self.spec, [chapter.spec for chapter in self.chapters]
        every_keys = [spec.keys, *(chapter.keys for chapter in chapters)]
        titles = [spec.title, *(chapter.title for chapter in chapters), *(p.title for p in self.puzzles)]
        blurbs = [keys.subtitle + keys.description for keys in every_keys]
        stories = [display.story_of(spec, puzzle) for puzzle in self.puzzles]
        return "".join([*titles, *blurbs, *stories, spec.keys.author, spec.keys.copyright])

    @cached_property
    def _tiles(self) -> dict[int, Tile]:
        return {
            puzzle.number: Tile(
                path=self.folders[puzzle.number],
                number=puzzle.number,
                name=display.name_of(puzzle, self.spec.look.labels),
                code=puzzle.code,
                level=puzzle.level,
                kinds=kinds_of(puzzle),
                has_pictures=bool(
                    display.screen_style(self.spec, puzzle).pictures or puzzle.maze.grid.tiling.backdrop
                ),
                task=puzzle.maze.task,
            )
            for puzzle in self.puzzles
        }

    def _chapter_facts(self, chapter: Chapter) -> dict[str, object]:
        return {
            "path": self._path_of(chapter),
            "title": chapter.spec.title,
            "subtitle": chapter.spec.keys.subtitle,
            "extra": chapter.spec.keys.extra,
            "mazes": [self._tiles[p.number] for p in chapter.puzzles if p.number in self._tiles],
        }

    def _maze_facts(self, puzzle: Puzzle, drawn: MazeAssets) -> dict[str, object]:
        has_answer, tile = self.spec.public.has_answers, self._tiles[puzzle.number]
        return dict(tile) | {
            "title": puzzle.title,
            "has_ends": puzzle.look.shows_ends,
            "has_distances": has_answer and puzzle.rules.has_distances,
            "has_walls": puzzle.rules.has_walls,
            "has_finds": bool(puzzle.rules.finds),
            "is_written": bool(puzzle.look.given_distances),
            "is_on_paper": tile.has_pictures or bool(puzzle.maze.additions),  # Signs are drawn for white.
            "example": EXAMPLE if EXAMPLE in drawn.files else "",
            "words": play_words(puzzle.maze, self.spec.look.labels),
            "answer_is_coloured": display.answer_view(puzzle).name in COLOURED_VIEWS,
            "story": display.story_of(self.spec, puzzle),
            "story_ems": display.story_ems(self.spec, puzzle),
            "prompt": puzzle.look.prompt(self.spec.look.say),
            "blanks": puzzle.look.blanks,
            "has_answer": has_answer,
            "outcome": puzzle.look.outcome(self.spec.look.say) if has_answer else "",
            "svg": Markup(drawn.svg),
            "data": Markup(drawn.data),
            "width": drawn.size[0],
            "height": drawn.size[1],
            "aspect": round(drawn.size[0] / drawn.size[1], 4),
        }

    def _maze_job(self, puzzle: Puzzle) -> MazeJob:
        spec, labels = self.spec, self.spec.look.labels
        facts = f"{spec.title} · {labels['level']} {puzzle.level} · {puzzle.code}"
        return MazeJob(
            puzzle.maze,
            name=self._tiles[puzzle.number].name,
            footing=facts,
            puzzle=display.puzzle_view(puzzle),
            answer=display.answer_view(puzzle) if spec.public.has_answers else None,
            style=display.screen_style(spec, puzzle),
            paper_style=display.paper_style(spec, puzzle),
            paper=spec.keys.paper,
            credit=" ".join(self._credits),
            example=display.example_of(puzzle, display.screen_style(spec, puzzle)),
            example_caption=labels["example"],
            story=display.story_of(spec, puzzle),
            story_ems=display.story_ems(spec, puzzle),
            prompt=puzzle.look.prompt(spec.look.say),
        )

    def _previews(self) -> dict[str, link_previews.Preview]:
        """By the path of the page."""
        spec, site = self.spec, self.context.site
        font, ground = self.site_context.heading_font, self._ornament.style.wall_colour
        own = link_previews.Preview(self._ornament, spec.title, site.title, spec.keys.author, ground, font)
        wanted = {self.path: own}
        for puzzle in self.puzzles:
            tile, level = self._tiles[puzzle.number], f"{spec.look.labels['level']} {puzzle.level}"
            style = replace(display.screen_style(spec, puzzle), is_black=True, boldness=1.7)
            figure = Figure(puzzle.maze, display.puzzle_view(puzzle), style)
            wanted[tile.path] = link_previews.Preview(figure, tile.name, spec.title, level, ground, font)
        return wanted

    @cached_property
    def _ornament(self) -> Figure:
        spec = self.spec
        palette = spec.keys.cover_palette or spec.look.preset.cover_palette
        maze = ornament(self.document.puzzles, spec.slug, ORNAMENT_CELLS, 0.92)
        accent = spec.keys.accent if spec.keys.cover_palette else spec.look.accent
        return covers.in_colours(maze, palette, accent)

    def _cover_art(self, printed: Mapping[str, bytes]) -> tuple[str, bytes | Path | None]:
        """The kind of cover, and the picture on it if it has one of its own."""
        if front := printed.get(f"pdf/{self.spec.slug}-cover.png"):
            return "printed", front
        if self.spec.keys.cover_image:
            return "photo", self.spec.keys.cover_image
        return "sheet" if self.puzzles and not self.spec.kind.is_bound else "ornament", None

    def _cover(self, printed: Mapping[str, bytes]) -> Cover:
        kind, picture = self._cover_art(printed)
        paper, image = self.spec.keys.paper, self.path + ("cover.jpg" if picture else "cover.svg")
        return Cover(
            image=f"{self.folders[self.puzzles[0].number]}maze.svg" if kind == "sheet" else image,
            kind=kind,
            aspect=round(paper.width / paper.height, 3),
            has_long_title=Type(self.spec.look.heading_font, 700).width(self.spec.title) > LONG_TITLE,
            title_size=self.site_context.unbroken_size(self.spec.title, TITLE_WIDTH),
            ground=self._ornament.style.wall_colour,
            fonts=tuple(
                WebFont.of(cut)
                for cut in self.site_context.heading_cuts
                if cut.face.file == self.site_context.heading_font
            ),
        )

    def _cover_files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        kind, picture = self._cover_art(printed)
        if picture:
            path = f"{self.path}cover.jpg"
            copy = next(self.context.workers.map(covers.small_copy, [picture]))
            # A photo is the user's alone, and owes no credit.
            yield SiteFile.at(path, copy, self.spec.slug) if kind == "photo" else self._file(path, copy)
        elif kind == "ornament":
            yield SiteFile.at(f"{self.path}cover.svg", covers.paint_ornament(self._ornament), self.spec.slug)


def _neighbours(items: list[object]) -> Iterator[dict[str, object]]:
    for before, after in zip([None, *items], [*items[1:], None]):
        yield {"previous": before, "next": after}
