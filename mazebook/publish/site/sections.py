"""One document's section of the site: its own page, its chapters' and its mazes'."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup

from mazebook.compose.documents import Chapter, Document, Puzzle
from mazebook.presets.themes import THEMES
from mazebook.publish import presenting
from mazebook.publish.addresses import folder_of, online_mazes
from mazebook.publish.ornaments import ornament
from mazebook.publish.site import covers, offers, previews
from mazebook.publish.site.bodies import Body
from mazebook.publish.site.exhibits import Exhibit, Exhibited, Figure, exhibit
from mazebook.publish.site.frames import Frame
from mazebook.publish.site.listings import Cover, Listing, Tile, WebFont, kinds_of
from mazebook.publish.site.paths import SiteFile
from mazebook.publish.workshop import Workshop
from mazebook.spec.prose import Prose

ORNAMENT_CELLS = 13


class Section:
    def __init__(
        self, document: Document, workshop: Workshop, listings: Mapping[str, Listing], menu: str
    ) -> None:
        """Sets the workers going. `menu` is the text that the site as a whole puts on every page."""
        self.document, self.spec, self.workshop = document, document.spec, workshop
        spec, workers = document.spec, workshop.workers
        self.path = folder_of(spec.slug)
        self.folders = online_mazes(document)
        self.chapters = [chapter for chapter in offers.chapters_of(document) if chapter.spec.slug]
        self.puzzles = [puzzle for puzzle in document.puzzles if puzzle.number in self.folders]
        # With samples, the chapters' words are part of what is for sale.
        prose = {self.path: spec.body} | {
            self._path_of(c): c.spec.body if offers.is_whole(spec) else Prose() for c in self.chapters
        }
        text = menu + self._headings() + "".join(body.html for body in prose.values())
        self.frame = Frame(workshop, spec.look, text, listings, spec.keys.extra, spec.slug)

        style = presenting.screen_style(spec)
        self._bodies = {
            path: Body(body, path, document.figures, style, self.frame) for path, body in prose.items()
        }
        self._exhibited = workers.map(exhibit, map(self._exhibit, self.puzzles), "Making the site", batch=5)
        wanted = self._previews() if workshop.site.url else {}
        self._painted = zip(
            wanted, workers.map(previews.paint_preview, wanted.values(), "Making previews", 5)
        )

    def listing(self, printed: Mapping[str, bytes]) -> Listing:
        spec, keys = self.spec, self.spec.keys
        return Listing(
            path=self.path,
            kind=spec.kind,
            title=spec.title,
            subtitle=keys.subtitle,
            description=keys.description,
            author=keys.author,
            language=spec.look.language,
            chapters=tuple(chapter.spec.slug for chapter in self.chapters),
            mazes=tuple(self._tiles.values()),
            total=len(self.document.puzzles),
            cover=self._cover(printed),
        )

    def files(self, printed: Mapping[str, bytes]) -> Iterator[SiteFile]:
        spec = self.spec
        pictures = {path: png for path, png in self._painted if png}
        downloads = {label: name for label, name in offers.pdfs_of(spec).items() if f"pdf/{name}" in printed}
        beside = {
            **self._cover_files(printed),
            **{path + previews.NAME: png for path, png in pictures.items()},
            **{self.path + name: printed[f"pdf/{name}"] for name in downloads.values()},
        }
        yield from (SiteFile.at(path, data, spec.slug) for path, data in beside.items())

        chapters = {chapter.spec.slug: self._chapter_facts(chapter) for chapter in self.chapters}
        common: dict[str, Any] = {
            "document": self.frame.listings[spec.slug],
            "chapters": list(chapters.values()),
            "downloads": [{"label": label, "path": self.path + name} for label, name in downloads.items()],
            "buy": spec.keys.buy,
            "copyright": spec.keys.copyright,
        }

        def page(template: str, path: str, title: str, description: str, **own: Any) -> Iterator[SiteFile]:
            body, files = self._bodies[path].finish() if path in self._bodies else (Markup(), [])
            preview = next((folder + previews.NAME for folder in (path, self.path) if folder in pictures), "")
            yield from files
            yield self.frame.page(
                template,
                path,
                title=title,
                description=description,
                preview=preview,
                body=body,
                **common | own,
            )

        description = spec.keys.description or spec.keys.subtitle
        yield from page(
            "page.html" if spec.kind == "page" else "book.html", self.path, spec.title, description
        )
        for chapter, neighbours in zip(self.chapters, _neighbours(list(chapters.values()))):
            keys, facts = chapter.spec.keys, chapters[chapter.spec.slug]
            about = keys.description or keys.subtitle or description
            yield from page(
                "chapter.html", self._path_of(chapter), chapter.spec.title, about, chapter=facts, **neighbours
            )
        homes = {p.number: chapters[c.spec.slug] for c in self.chapters for p in c.puzzles}
        for puzzle, drawn, neighbours in zip(
            self.puzzles, self._exhibited, _neighbours(list(self._tiles.values()))
        ):
            tile = self._tiles[puzzle.number]
            yield from (SiteFile.at(tile.path + name, data, spec.slug) for name, data in drawn.files.items())
            own = {"maze": self._maze_facts(puzzle, drawn), "chapter": homes.get(puzzle.number)}
            yield from page("maze.html", tile.path, tile.name, description, **own | neighbours)

    def _path_of(self, chapter: Chapter) -> str:
        return folder_of(self.spec.slug, chapter.spec.slug)

    def _headings(self) -> str:
        spec, chapters = self.spec, [chapter.spec for chapter in self.chapters]
        every_keys = [spec.keys, *(chapter.keys for chapter in chapters)]
        return "".join(
            [
                *(spec.title, spec.keys.author, spec.keys.copyright),
                *(chapter.title for chapter in chapters),
                *(keys.subtitle + keys.description for keys in every_keys),
                *(puzzle.title for puzzle in self.puzzles),
            ]
        )

    @cached_property
    def _tiles(self) -> dict[int, Tile]:
        return {
            puzzle.number: Tile(
                path=self.folders[puzzle.number],
                number=puzzle.number,
                name=presenting.name_of(puzzle, self.spec.look.labels),
                code=puzzle.code,
                level=puzzle.level,
                kinds=kinds_of(puzzle),
                has_pictures=bool(presenting.screen_style(self.spec, puzzle).pictures),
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

    def _maze_facts(self, puzzle: Puzzle, drawn: Exhibited) -> dict[str, object]:
        return dict(self._tiles[puzzle.number]) | {
            "title": puzzle.title,
            "task": puzzle.task,
            "prompt": presenting.prompt_for(puzzle, self.spec.look.labels),
            "blanks": presenting.blanks_for(puzzle),
            "has_answer": offers.shows_answers(self.spec),
            "outcome": self._outcome(puzzle),
            "svg": Markup(drawn.svg),
            "data": Markup(drawn.data),
            "width": drawn.size[0],
            "height": drawn.size[1],
        }

    def _outcome(self, puzzle: Puzzle) -> str:
        return presenting.outcome_of(puzzle, self.spec.look.labels) if offers.shows_answers(self.spec) else ""

    def _exhibit(self, puzzle: Puzzle) -> Exhibit:
        spec, labels = self.spec, self.spec.look.labels
        facts = f"{spec.title} · {labels['level']} {puzzle.level} · {puzzle.code}"
        return Exhibit(
            puzzle.layout,
            puzzle.task,
            name=self._tiles[puzzle.number].name,
            footing=" · ".join(filter(None, (presenting.prompt_for(puzzle, labels), facts))),
            puzzle=presenting.puzzle_view(puzzle),
            answer=presenting.answer_view(puzzle) if offers.shows_answers(spec) else None,
            style=presenting.screen_style(spec, puzzle),
            paper_style=presenting.paper_style(spec, puzzle),
            paper=spec.keys.paper,
        )

    def _previews(self) -> dict[str, previews.Preview]:
        """By the path of the page."""
        spec, site = self.spec, self.workshop.site
        font, ground = self.frame.heading_font, self._ornament.style.wall_colour
        wanted = {
            self.path: previews.Preview(
                self._ornament, spec.title, site.title, spec.keys.author, ground, font
            )
        }
        for puzzle in self.puzzles:
            tile, level = self._tiles[puzzle.number], f"{spec.look.labels['level']} {puzzle.level}"
            style = replace(presenting.screen_style(spec, puzzle), is_black=True, boldness=1.7)
            figure = Figure(puzzle.layout, presenting.puzzle_view(puzzle), style)
            wanted[tile.path] = previews.Preview(figure, tile.name, spec.title, level, ground, font)
        return wanted

    @cached_property
    def _ornament(self) -> Figure:
        spec = self.spec
        palette = spec.keys.cover_palette or THEMES[spec.look.theme].cover_palette
        layout = ornament(self.document.puzzles, spec.slug, ORNAMENT_CELLS, 0.92)
        accent = spec.keys.accent if spec.keys.cover_palette else spec.look.accent
        return covers.in_colours(layout, palette, accent)

    def _cover_art(self, printed: Mapping[str, bytes]) -> tuple[str, bytes | Path | None]:
        """The kind of cover, and the picture on it if it has one of its own."""
        if front := printed.get(f"pdf/{self.spec.slug}-cover.png"):
            return "printed", front
        if self.spec.keys.cover_image:
            return "photo", self.spec.keys.cover_image
        return "sheet" if self.spec.kind == "handout" else "ornament", None

    def _cover(self, printed: Mapping[str, bytes]) -> Cover:
        kind, picture = self._cover_art(printed)
        paper, image = self.spec.keys.paper, self.path + ("cover.jpg" if picture else "cover.svg")
        return Cover(
            image=f"{self.folders[self.puzzles[0].number]}maze.svg" if kind == "sheet" else image,
            kind=kind,
            aspect=round(paper.width / paper.height, 3),
            ground=self._ornament.style.wall_colour,
            fonts=tuple(
                WebFont.of(cut) for cut in self.frame.heading_cuts if cut.face.file == self.frame.heading_font
            ),
        )

    def _cover_files(self, printed: Mapping[str, bytes]) -> dict[str, bytes]:
        kind, picture = self._cover_art(printed)
        if picture:
            return {f"{self.path}cover.jpg": next(self.workshop.workers.map(covers.small_copy, [picture]))}
        return {f"{self.path}cover.svg": covers.paint_ornament(self._ornament)} if kind == "ornament" else {}


def _neighbours(items: list[object]) -> Iterator[dict[str, object]]:
    for before, after in zip([None, *items], [*items[1:], None]):
        yield {"previous": before, "next": after}
