"""Fills a print template, and gathers what it places into a job for the typesetter."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from mazebook.compose.documents import Document, Puzzle
from mazebook.core.geometry import UNIT
from mazebook.draw.colours import mixed, tint
from mazebook.draw.drawing import BLACK, WHITE, Drawing
from mazebook.draw.ends import frame_of
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.publish import presenting
from mazebook.publish.addresses import online_mazes
from mazebook.publish.pdf.devices import level_meter, qr_code
from mazebook.publish.pdf.jobs import PAGE_SCHEME, Job, MazeArt, Photo
from mazebook.publish.workshop import Workshop
from mazebook.spec.prose import Link, Prose
from mazebook.spec.series import Series

FIGURE_CELL = 26
"""The width in points of a figure's cells, where the page has room for it."""


@dataclass
class Forme:
    document: Document
    workshop: Workshop
    chapter_pages: Mapping[str, int] = field(default_factory=dict)
    art: dict[str, MazeArt | Drawing] = field(default_factory=dict)
    files: dict[str, Path | Photo] = field(default_factory=dict)

    def job(self, template: str, first_page: int = 1, **variables: Any) -> Job:
        spec, templates = self.document.spec, self.workshop.templates
        least_tint = max(0.12, spec.printer.least_tint if spec.printer else 0)
        html = templates.render(
            template,
            title=spec.title,
            keys=spec.keys,
            look=spec.look,
            labels=spec.look.labels,
            extra=spec.keys.extra,
            site=self.workshop.site.keys,
            accent=BLACK if spec.is_black else spec.look.accent,
            wash=tint(least_tint) if spec.is_black else mixed(WHITE, spec.look.accent, 0.12),
            faces=self._faces(),
            first_page=first_page,
            **variables,
        )
        served = {name: file for name in templates.names("") if (file := templates.file(name))}
        return Job(str(html), self.art, served | self.files, first_page)

    def place(self, art: MazeArt | Drawing) -> str:
        """The address for an `<img>`."""
        self.art[address := f"art/{len(self.art)}"] = art
        return address

    def photo(self, file: Path, *, is_grey: bool) -> str:
        self.files[address := f"photos/{len(self.files)}"] = Photo(file, is_grey)
        return address

    def prose(self, prose: Prose) -> Markup:
        return Markup(prose.filled(self._address, self._figure))

    def puzzle(self, puzzle: Puzzle) -> dict[str, object]:
        spec = self.document.spec
        style = presenting.paper_style(spec, puzzle)
        frame = frame_of(puzzle.layout, style)
        folder = self._qr_folders.get(puzzle.number)
        return self._facts(puzzle) | {
            "image": self.place(
                MazeArt(puzzle.layout, presenting.puzzle_view(puzzle), style, "Puzzle", puzzle.number)
            ),
            "aspect": frame.height / frame.width,
            "meter": self.place(level_meter(puzzle.level, style)),
            "prompt": presenting.prompt_for(puzzle, spec.look.labels),
            "blanks": presenting.blanks_for(puzzle),
            "qr": folder and self.place(qr_code(f"{self.workshop.site.url}{quote(folder)}#solution")),
        }

    def answer(self, puzzle: Puzzle) -> dict[str, object]:
        spec = self.document.spec
        view, style = (
            presenting.answer_view(puzzle, spec.keys.answers),
            presenting.paper_style(spec, is_answer=True),
        )
        return self._facts(puzzle) | {
            "image": self.place(MazeArt(puzzle.layout, view, style, "Answer", puzzle.number)),
            "outcome": presenting.outcome_of(puzzle, spec.look.labels),
        }

    @cached_property
    def _qr_folders(self) -> dict[int, str]:
        return online_mazes(self.document) if self.document.spec.keys.qr else {}

    def _facts(self, puzzle: Puzzle) -> dict[str, object]:
        return {key: getattr(puzzle, key) for key in ("number", "title", "code", "level", "pupil")}

    def _faces(self) -> list[dict[str, object]]:
        look, faces = self.document.spec.look, []
        for family, font in (("Text", look.font), ("Heading", look.heading_font), ("Fallback", FALLBACK)):
            for face in faces_of(font):
                # Named by content, so that a font configuration is shared by no two different fonts.
                name = (
                    sha256(face.file.read_bytes()).hexdigest() if isinstance(font, Path) else face.file.stem
                )
                self.files[address := f"fonts/{family}/{name}"] = face.file
                faces.append(
                    {"family": family, "address": address, "weight": face.weight, "style": face.style}
                )
        return faces

    def _address(self, target: Path | Link) -> str | None:
        if isinstance(target, Path):
            return (
                None
                if target.suffix in (".pdf", ".zip")
                else self.photo(target, is_grey=self.document.spec.is_black)
            )
        if target.document == self.document.spec.slug:
            return f"{PAGE_SCHEME}{self.chapter_pages.get(target.chapter, 1)}"
        return None

    def _figure(self, figure: Series) -> str:
        style, mazes = presenting.paper_style(self.document.spec), []
        for puzzle in self.document.figures[figure]:
            frame = frame_of(puzzle.layout, style)
            image = self.place(MazeArt(puzzle.layout, presenting.figure_view(figure, puzzle), style))
            mazes.append({"image": image, "width": frame.width * FIGURE_CELL / UNIT})
        caption = figure.keys.caption or figure.keys.title
        return self.workshop.templates.render("print/figure.html", mazes=mazes, caption=caption)
