"""Fills a print template, and gathers the art and files that it places into an `HtmlPart`."""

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
from mazebook.core import UNIT
from mazebook.draw import BLACK, WHITE, Style, frame_of, mix_colours, tint
from mazebook.layout import display
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.decoration.page_drawings import draw_level_meter, draw_logo, draw_qr_code
from mazebook.layout.laid_out_pages import PAGE_SCHEME, HtmlPart
from mazebook.layout.page_measures import PageMeasures
from mazebook.layout.placed_art import PHOTO_PIXELS, Art, ArtFrame, MazeArt, Photo
from mazebook.layout.text.fitting import Typeface
from mazebook.layout.text.link_addresses import with_addresses
from mazebook.layout.text.printed_text import printed_credits
from mazebook.layout.text.stand_ins import emoji_drawing, with_stand_ins
from mazebook.layout.worked_example import WorkedExample, example_size
from mazebook.presets.fonts import FALLBACK_FAMILY, FontFace, faces_of
from mazebook.readers.pictures.embedded import EmbeddedPicture
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.prose import Link, Prose, Target

FIGURE_CELL_PT = 26
"""The width of a figure's cells, where the page has room for it."""
WASH_STRENGTH = 0.12
"""How much ink there is in the pale colour that lies behind panels."""


@dataclass
class PageContext:
    """Collects one `HtmlPart`.

    Pages first ask it for their variables, and so place art and photos, each of which gets an address for an
    `<img>`. Then `fill_template` returns the HTML together with all that was placed.
    """

    document: Document
    context: BuildContext
    chapter_pages: Mapping[str, int] = field(default_factory=dict)  # By slug, for links within the document.
    # Whether a book that keeps its first layout prints the addresses of its links.
    has_room_for_addresses: bool = False
    art: dict[str, Art] = field(default_factory=dict)
    files: dict[str, Path | Photo | FontFace] = field(default_factory=dict)

    def __post_init__(self) -> None:
        spec = self.document.spec
        self.heading_type = Typeface(spec.look.heading_font, 700, 1.15, spec.min_font_size_pt)
        self.text_type = Typeface(spec.look.font, 400, 1, spec.min_font_size_pt)
        self.bold_type = Typeface(spec.look.font, 700, 1, spec.min_font_size_pt)
        self.meter_address = cache(self._place_meter)  # The puzzles of one level share a meter.

    @cached_property
    def credits(self) -> list[str]:
        """The lines of credit that the document prints. Finding them means reading all of its words."""
        return printed_credits(self.document.spec)

    def fill_template(
        self,
        template: str,
        measures: PageMeasures | CoverMeasures,
        first_page: int = 1,
        section_lengths: Sequence[int] = (1,),
        **variables: Any,
    ) -> HtmlPart:
        """Render a template with these variables and those that every print template gets."""
        spec = self.document.spec
        grey_wash = tint(max(WASH_STRENGTH, spec.printer.least_tint if spec.printer else 0))
        html = self.context.templates.render(
            template,
            title=spec.title,
            keys=spec.keys,
            look=spec.look,
            labels=spec.look.labels,
            credits=self.credits,
            extra=spec.keys.extra,
            site=self.context.site.keys,
            accent=BLACK if spec.is_black else spec.look.accent,
            wash=grey_wash if spec.is_black else mix_colours(WHITE, spec.look.accent, WASH_STRENGTH),
            faces=list(self._place_fonts()),
            heading_type=self.heading_type,
            measures=measures,
            superscript_size=max(7.1, 0.72 * measures.em),  # KDP takes no type under 7 pt.
            picture_height=0.6 * measures.height,
            first_page=first_page,
            **variables,
        )
        # A cover is in colour even where the pages are black.
        style = replace(
            display.paper_style(spec), is_black=spec.is_black and isinstance(measures, PageMeasures)
        )
        source = with_stand_ins(str(html), cache(lambda emoji: self.place(emoji_drawing(emoji, style))))
        files = {
            name: file
            for name in self.context.templates.names("")
            if (file := self.context.templates.file(name))
        } | self.files
        return HtmlPart(
            source,
            self.art,
            frames={address: ArtFrame.of(art) for address, art in self.art.items()},
            files=files,
            first_page=first_page,
            least_type=measures.least_type,
            section_lengths=section_lengths,
        )

    def place(self, art: Art) -> str:
        """Add a maze or a drawing to the part, and return the address by which an `<img>` shows it."""
        address = f"art/{len(self.art)}"
        self.art[address] = art
        return address

    def place_photo(
        self, file: Path | EmbeddedPicture, *, is_grey: bool, most_pixels: int = PHOTO_PIXELS
    ) -> str:
        """Add a user's picture to the part, and return the address by which an `<img>` shows it."""
        address = f"photos/{len(self.files)}"
        self.files[address] = Photo(file, is_grey, most_pixels)
        return address

    def place_logo(
        self, most_width: float, most_height: float, *, is_in_colour: bool = False
    ) -> dict[str, Any] | None:
        """Place the user's logo, if there is one, and return its `image`, `width` and `height`."""
        spec = self.document.spec
        if not spec.keys.logo:
            return None
        style = replace(display.paper_style(spec), is_black=spec.is_black and not is_in_colour)
        logo = draw_logo(spec.keys.logo, style, most_width, most_height)
        return {"image": self.place(logo), "width": logo.frame.width, "height": logo.frame.height}

    def prose_html(self, prose: Prose) -> Markup:
        """Return the HTML of a Markdown body for print, and place its pictures and figures."""
        # WeasyPrint does not read the number at which a list starts.
        html = re.sub(
            r'<ol start="(\d+)"',
            lambda ol: f'{ol[0]} style="counter-reset: list-item {int(ol[1]) - 1}"',
            prose.fill_gaps(self._address_of, self._figure_html),
        )
        shows_addresses = self.has_room_for_addresses or not self.document.keeps_first_layout
        return Markup(with_addresses(html) if shows_addresses else html)

    def place_puzzle(self, puzzle: Puzzle, style: Style) -> dict[str, Any]:
        """Place a puzzle with its level meter and any QR code, and return what a template knows of it."""
        spec = self.document.spec
        width, height = ArtFrame(frame_of(puzzle.maze, style), is_turned=style.is_turned).size
        folder = self.qr_folders.get(puzzle.number)
        return _facts_of(puzzle) | {
            "image": self.place(
                MazeArt(puzzle.maze, display.puzzle_view(puzzle), style, "Puzzle", puzzle.number)
            ),
            "aspect": height / width,
            "meter": self.meter_address(puzzle.level, style.highlight),
            "story": display.story_of(spec, puzzle),
            "story_ems": display.story_ems(spec, puzzle),
            "prompt": puzzle.look.prompt(spec.look.say),
            "blanks": puzzle.look.blanks,
            "qr": folder and self.place(draw_qr_code(f"{self.context.site.url}{quote(folder)}#solution")),
        }

    def place_example(
        self, puzzle: Puzzle, em: float, most_width: float, most_height: float
    ) -> WorkedExample | None:
        """Place the worked example of a puzzle's kind, if it has one and there is room to read it."""
        example = display.example_of(puzzle, display.paper_style(self.document.spec, puzzle))
        if not example:
            return None
        size = example_size(MazeArt(*example), em, most_width, most_height)
        return size and WorkedExample(self.place(MazeArt(*example)), *size)

    def place_answer(self, puzzle: Puzzle, *, is_turned: bool = False) -> dict[str, Any]:
        """Place a puzzle's answer, and return what a template knows of it."""
        spec = self.document.spec
        style = replace(display.paper_style(spec, puzzle, is_answer=True), is_turned=is_turned)
        return _facts_of(puzzle) | {
            "image": self.place(
                MazeArt(
                    puzzle.maze,
                    display.answer_view(puzzle, spec.keys.answers),
                    style,
                    "Answer",
                    puzzle.number,
                )
            ),
            "outcome": puzzle.look.outcome(spec.look.say),
        }

    @cached_property
    def qr_folders(self) -> dict[int, str]:
        """The site's folder of each maze that has a QR code, by the maze's number."""
        return qr_folders(self.document)

    def _place_meter(self, level: int, colour: str) -> str:
        return self.place(draw_level_meter(level, colour))

    def _place_fonts(self) -> Iterator[dict[str, object]]:
        """Add each face of the document's fonts to the part, and yield what its `@font-face` rule needs."""
        for family, font in (
            ("Text", self.document.spec.look.font),
            ("Heading", self.document.spec.look.heading_font),
            ("Fallback", FALLBACK_FAMILY),
        ):
            for face in faces_of(font):
                # A user's font is named by its content, so that no two share WeasyPrint's set of fonts.
                built_in_name = f"{font}-{face.weight}-{face.style}"
                name = sha256(face.data).hexdigest() if isinstance(font, Path) else built_in_name
                address = f"fonts/{family}/{name}"
                self.files[address] = face
                yield {"family": family, "address": address, "weight": face.weight, "style": face.style}

    def _address_of(self, target: Target) -> str | None:
        """Return the address in print of a picture or a link in the prose, or None if paper has none."""
        if not isinstance(target, Link):
            is_download = target.suffix in (".pdf", ".zip")
            return None if is_download else self.place_photo(target, is_grey=self.document.spec.is_black)
        if target.document == self.document.spec.slug:
            return f"{PAGE_SCHEME}{self.chapter_pages.get(target.chapter, 1)}"
        return None

    def _figure_html(self, figure: MazeGroup) -> str:
        """Place the mazes of a `maze` block in the prose, and return the HTML that shows them."""
        style = display.paper_style(self.document.spec)
        mazes = [
            {
                "image": self.place(MazeArt(puzzle.maze, display.figure_view(figure, puzzle), style)),
                "width": frame_of(puzzle.maze, style).width * FIGURE_CELL_PT / UNIT,
            }
            for puzzle in self.document.figures[figure]
        ]
        return self.context.templates.render(
            "print/figure.html", mazes=mazes, caption=figure.keys.caption or figure.keys.title
        )


def _facts_of(puzzle: Puzzle) -> dict[str, object]:
    return {name: getattr(puzzle, name) for name in ("number", "title", "code", "level", "pupil")}
