"""Fills a print template, and gathers what it places into a job for the typesetter."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from mazebook.compose.documents import Document, Puzzle
from mazebook.compose.site_addresses import qr_folders
from mazebook.core.geometry import UNIT
from mazebook.draw.colours import mixed, tint
from mazebook.draw.drawing import BLACK, WHITE
from mazebook.draw.ends import frame_of
from mazebook.draw.style import Style
from mazebook.layout import display
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.decoration.page_drawings import level_meter, qr_code
from mazebook.layout.laid_out_pages import PAGE_SCHEME, HtmlPart
from mazebook.layout.page_measures import Measures
from mazebook.layout.placed_art import PHOTO_PIXELS, Art, ArtFrame, MazeArt, Photo
from mazebook.layout.text.fitting import Type
from mazebook.layout.text.link_addresses import with_addresses
from mazebook.layout.text.missing_characters import emoji_drawing, with_stand_ins
from mazebook.layout.text.printed_text import printed_credits
from mazebook.layout.worked_example import WorkedExample, example_size
from mazebook.presets.fonts import FALLBACK, Face, faces_of
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.prose import EmbeddedPicture, Link, Prose, Target

FIGURE_CELL = 26
"""The width in points of a figure's cells, where the page has room for it."""


@dataclass
class PageContext:
    document: Document
    context: BuildContext
    chapter_pages: Mapping[str, int] = field(default_factory=dict)
    has_room_for_addresses: bool = False
    art: dict[str, Art] = field(default_factory=dict)
    files: dict[str, Path | Photo | Face] = field(default_factory=dict)

    def __post_init__(self) -> None:
        look, least = self.document.spec.look, self.document.spec.least_type
        self.heading_type = Type(look.heading_font, 700, 1.15, least)
        self.text_type, self.bold_type = Type(look.font, 400, 1, least), Type(look.font, 700, 1, least)
        self._meters: dict[tuple[int, str], str] = {}

    def fill_template(
        self,
        template: str,
        measures: Measures | CoverMeasures,
        first_page: int = 1,
        section_lengths: Sequence[int] = (1,),
        **variables: Any,
    ) -> HtmlPart:
        """`lengths` has the planned pages of each section."""
        spec, templates = self.document.spec, self.context.templates
        least_tint = max(0.12, spec.printer.least_tint if spec.printer else 0)
        html = templates.render(
            template,
            title=spec.title,
            keys=spec.keys,
            look=spec.look,
            labels=spec.look.labels,
            credits=printed_credits(spec),
            extra=spec.keys.extra,
            site=self.context.site.keys,
            accent=BLACK if spec.is_black else spec.look.accent,
            wash=tint(least_tint) if spec.is_black else mixed(WHITE, spec.look.accent, 0.12),
            faces=list(self._faces()),
            heading_type=self.heading_type,
            measures=measures,
            superscript_size=max(7.1, 0.72 * measures.em),  # KDP takes no type under 7 pt.
            picture_height=0.6 * measures.height,
            first_page=first_page,
            **variables,
        )
        style = replace(display.paper_style(spec), is_black=spec.is_black and isinstance(measures, Measures))
        source = with_stand_ins(str(html), cache(lambda emoji: self.place(emoji_drawing(emoji, style))))
        served = {name: file for name in templates.names("") if (file := templates.file(name))}
        frames = {address: ArtFrame.of(art) for address, art in self.art.items()}
        return HtmlPart(
            source, self.art, frames, served | self.files, first_page, measures.least_type, section_lengths
        )

    def place(self, art: Art) -> str:
        """The address for an `<img>`."""
        self.art[address := f"art/{len(self.art)}"] = art
        return address

    def photo(self, file: Path | EmbeddedPicture, *, is_grey: bool, most_pixels: int = PHOTO_PIXELS) -> str:
        self.files[address := f"photos/{len(self.files)}"] = Photo(file, is_grey, most_pixels)
        return address

    def prose(self, prose: Prose) -> Markup:
        html = prose.filled(self._address, self._figure)
        # WeasyPrint does not read the number at which a list starts.
        html = re.sub(
            r'<ol start="(\d+)"',
            lambda ol: f'{ol[0]} style="counter-reset: list-item {int(ol[1]) - 1}"',
            html,
        )
        shows_addresses = self.has_room_for_addresses or not self.document.keeps_first_layout
        return Markup(with_addresses(html) if shows_addresses else html)

    def puzzle(self, puzzle: Puzzle, style: Style | None = None) -> dict[str, Any]:
        spec = self.document.spec
        style = style or display.paper_style(spec, puzzle)
        frame = frame_of(puzzle.maze, style)
        folder = self._qr_folders.get(puzzle.number)
        return self._facts(puzzle) | {
            "image": self.place(
                MazeArt(puzzle.maze, display.puzzle_view(puzzle), style, "Puzzle", puzzle.number)
            ),
            "aspect": frame.height / frame.width,
            "meter": self._meter(puzzle.level, style),
            "story": display.story_of(spec, puzzle),
            "story_ems": display.story_ems(spec, puzzle),
            "prompt": puzzle.kind.prompt(spec.look.say),
            "blanks": puzzle.kind.blanks,
            "qr": folder and self.place(qr_code(f"{self.context.site.url}{quote(folder)}#solution")),
        }

    def example(
        self, puzzle: Puzzle, em: float, most_width: float, most_height: float
    ) -> WorkedExample | None:
        if not (example := display.example_of(puzzle, display.paper_style(self.document.spec, puzzle))):
            return None
        size = example_size(art := MazeArt(*example), em, most_width, most_height)
        return size and WorkedExample(self.place(art), *size)

    def answer(self, puzzle: Puzzle, *, is_turned: bool = False) -> dict[str, Any]:
        spec = self.document.spec
        view = display.answer_view(puzzle, spec.keys.answers)
        style = replace(display.paper_style(spec, puzzle, is_answer=True), is_turned=is_turned)
        return self._facts(puzzle) | {
            "image": self.place(MazeArt(puzzle.maze, view, style, "Answer", puzzle.number)),
            "outcome": puzzle.kind.outcome(spec.look.say),
        }

    def has_qr(self, puzzle: Puzzle) -> bool:
        return puzzle.number in self._qr_folders

    @cached_property
    def _qr_folders(self) -> dict[int, str]:
        return qr_folders(self.document)

    def _meter(self, level: int, style: Style) -> str:
        if (key := (level, style.highlight)) not in self._meters:
            self._meters[key] = self.place(level_meter(level, style))
        return self._meters[key]

    def _facts(self, puzzle: Puzzle) -> dict[str, object]:
        return {key: getattr(puzzle, key) for key in ("number", "title", "code", "level", "pupil")}

    def _faces(self) -> Iterator[dict[str, object]]:
        look = self.document.spec.look
        for family, font in (("Text", look.font), ("Heading", look.heading_font), ("Fallback", FALLBACK)):
            for face in faces_of(font):
                _, weight, style = face
                # Named by content, so that a font configuration is shared by no two different fonts.
                name = sha256(face.data).hexdigest() if isinstance(font, Path) else f"{font}-{weight}-{style}"
                self.files[address := f"fonts/{family}/{name}"] = face
                yield {"family": family, "address": address, "weight": weight, "style": style}

    def _address(self, target: Target) -> str | None:
        if not isinstance(target, Link):
            is_download = target.suffix in (".pdf", ".zip")
            return None if is_download else self.photo(target, is_grey=self.document.spec.is_black)
        if target.document == self.document.spec.slug:
            return f"{PAGE_SCHEME}{self.chapter_pages.get(target.chapter, 1)}"
        return None

    def _figure(self, figure: MazeGroup) -> str:
        style, mazes = display.paper_style(self.document.spec), []
        for puzzle in self.document.figures[figure]:
            frame = frame_of(puzzle.maze, style)
            image = self.place(MazeArt(puzzle.maze, display.figure_view(figure, puzzle), style))
            mazes.append({"image": image, "width": frame.width * FIGURE_CELL / UNIT})
        caption = figure.keys.caption or figure.keys.title
        return self.context.templates.render("print/figure.html", mazes=mazes, caption=caption)
