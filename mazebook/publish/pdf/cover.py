"""Sets a book's wrap-around cover, and takes a picture of its front."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import pypdfium2
from pikepdf import Array

from mazebook.compose.documents import Document
from mazebook.core.geometry import Box, Point
from mazebook.draw.colours import mixed
from mazebook.draw.drawing import WHITE
from mazebook.draw.ends import frame_of
from mazebook.draw.images import encoded
from mazebook.draw.style import Style, View
from mazebook.presets.looks import PALETTES
from mazebook.presets.themes import THEMES
from mazebook.publish.ornaments import ornament
from mazebook.publish.pdf import cover_art
from mazebook.publish.pdf.binding import gathered, pressed
from mazebook.publish.pdf.cover_art import centred
from mazebook.publish.pdf.cover_measures import EDGE, CoverMeasures
from mazebook.publish.pdf.cover_type import Block, Type
from mazebook.publish.pdf.forme import Forme
from mazebook.publish.pdf.jobs import Job, MazeArt
from mazebook.publish.pdf.pages import set_pages
from mazebook.publish.presenting import paper_style, span
from mazebook.publish.workshop import Workshop
from mazebook.spec.faults import refusal

PICTURE_HEIGHT = 1800
BADGE = 10.6  # Its width in ems.
LEAST_TYPE = 7.2
"""Just above the strictest printer's minimum, and about the least that reads in white on colour."""


class Cover(NamedTuple):
    pdf: bytes
    png: bytes


class _Text(NamedTuple):
    box: Box
    block: Block


def make_cover(document: Document, measures: CoverMeasures, workshop: Workshop) -> Cover:
    job = _Design(document, measures, Forme(document, workshop)).job()
    (part,) = set_pages([job], 1, document, workshop)
    with gathered([part]) as pdf:
        page, sheet = pdf.pages[0], Box(0, 0, *measures.paper)
        page.BleedBox, page.TrimBox = page.MediaBox, Array(sheet.grown(-EDGE))
        finished = pressed(pdf, measures.printer, document.spec.title, is_black=False)
    # The picture is meant for screens, so it is taken from the colours as they were before the press.
    return Cover(finished, _picture(part.pdf, measures.front))


def _picture(data: bytes, front: Box) -> bytes:
    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[0]
        page.set_cropbox(*front)
        return encoded(page.render((PICTURE_HEIGHT - 0.01) / front.height).to_pil())


@dataclass
class _Design:
    """A theme with pictures gets a whole maze on a card, by day. Any other gets a field of maze, by night."""

    document: Document
    measures: CoverMeasures
    forme: Forme

    def __post_init__(self) -> None:
        self.spec, self.em, self.puzzles = self.document.spec, self.measures.em, self.document.puzzles
        look, self.theme = self.spec.look, THEMES[self.spec.look.theme]
        self.is_playful = bool(self.theme.pictures)
        self.palette = PALETTES[self.spec.keys.cover_palette or self.theme.cover_palette]
        self.colours = (
            cover_art.day_colours(look.accent) if self.is_playful else cover_art.night_colours(self.palette)
        )
        self.display, self.plain = Type(look.heading_font, 700, 1.02), Type(look.font, 400, 1.35)
        self.strong = Type(look.heading_font, 700, 1.2)
        self.title = self.spec.title if self.is_playful else self.spec.title.upper()

    def job(self) -> Job:
        measures, isbn, back = self.measures, self.spec.keys.isbn, self._back()
        clear = [measures.spine, measures.barcode, *(t.box for t in back.values() if isinstance(t, _Text))]
        pale = mixed(self.colours.ground, WHITE, 0.16)
        stars = cover_art.confetti(Box(0, 0, *measures.paper), 3.6 * self.em, pale, clear)
        return self.forme.job(
            "print/cover.html",
            measures=measures,
            colours=self.colours,
            is_playful=self.is_playful,
            confetti=self.forme.place(stars) if self.is_playful else None,
            front=self._front(),
            spine=self._spine(),
            back=back,
            barcode=isbn and self.forme.place(cover_art.barcode(isbn, measures.barcode)),
        )

    def _front(self) -> dict[str, object]:
        em, keys = self.em, self.spec.keys
        room = self.measures.front.grown(-self.measures.margin)
        title = self._text("title", self.title, self.display, _top(room, 0.27 * room.height), 8.4, 1.4)
        below = _top(room._replace(top=title.box.bottom + 0.5 * em), 3.6 * em)
        face, size = (self.strong, 2.1) if self.is_playful else (replace(self.plain, leading=1.2), 1.8)
        subtitle = self._text("subtitle", keys.subtitle, face, below, size)
        foot = room._replace(
            top=room.bottom - 2.1 * em, right=room.right - (0 if self.is_playful else BADGE * em)
        )
        author = self._text("author", keys.author, self.strong, foot, 1.7)
        between = room._replace(
            top=subtitle.box.bottom + 1.5 * em,
            bottom=author.box.top - 1.3 * em if keys.author else room.bottom,
        )
        art = self._card(between) if self.is_playful else self._field(between)
        return {"title": title, "subtitle": subtitle, "author": author} | art

    def _field(self, room: Box) -> dict[str, object]:
        keys, panel, side = self.spec.keys, self.measures.front, BADGE * self.em
        box = Box(
            panel.left, room.top, panel.right + EDGE, room.bottom if keys.author else panel.bottom + EDGE
        )
        if keys.cover_image:
            image = self.forme.photo(keys.cover_image, is_grey=False)
        else:
            style = Style(palette=self.palette, wall_colour=self.colours.ground, least_line=1)
            field = cover_art.field(self.puzzles, f"{self.spec.slug}/cover", box, 1.9 * self.em, style)
            image = self.forme.place(field)
        sunk = 2.6 * self.em if keys.author else 0
        badge = self._badge((room.right - side / 2, room.bottom + sunk - side / 2))
        return {"art": box, "image": image, "badge": badge, "stickers": []}

    def _card(self, room: Box) -> dict[str, object]:
        keys, em, box = self.spec.keys, self.em, room
        if keys.cover_image:
            image = self.forme.photo(keys.cover_image, is_grey=False)
        else:
            room_for_pictures = 0.13 * room.width
            aspect = (room.height - 2 * room_for_pictures) / room.width
            layout = ornament(self.puzzles, f"{self.spec.slug}/cover", 12, max(aspect, 0.5) * 1.08)
            style = replace(self._style(0), wall_colour=self.colours.dark, wall_weight=0.42 * em)
            image, frame = (
                self.forme.place(MazeArt(layout, View("distances"), style)),
                frame_of(layout, style),
            )
            width = min(room.width, room.height * frame.width / frame.height + 4 * em)
            box = centred(room.at(0.5, 0.5), width, room.height)
        # The theme's other pictures: one on a corner of the card, and more where it leaves room.
        aside, side = box.left - room.left, 7 * em
        spots = [(box.right - 0.36 * side, box.top + 0.28 * side)]
        if aside > 1.15 * side:
            left, right = room.left + aside / 2 - em, room.right - aside / 2 + em
            spots = [
                (right, room.top + side / 2),
                (left, room.top + side / 2),
                (right, room.bottom - side / 2),
            ]
        pictures = [] if keys.pictures is not None or keys.cover_image else self.theme.pictures[2:]
        stickers = [
            (centred(spot, side, side), self.forme.place(cover_art.sticker(picture, self.colours)))
            for spot, (picture, _) in zip(spots, pictures)
        ]
        badge = self._badge((room.left + 0.4 * BADGE * em, room.bottom - 0.3 * BADGE * em))
        return {"art": box, "image": image, "badge": badge, "stickers": stickers}

    def _badge(self, centre: Point) -> dict[str, object] | None:
        """How many mazes there are, and how hard."""
        if not self.puzzles:
            return None
        side, labels = BADGE * self.em, self.spec.look.labels
        levels = span([puzzle.level for puzzle in self.puzzles])
        lines = (
            (str(len(self.puzzles)), 0.4, 0.6),
            (labels["mazes" if len(self.puzzles) > 1 else "maze"].upper(), 0.15, 0.72),
            (f"{labels['levels' if '–' in levels else 'level']} {levels}", 0.085, 0.56),
        )
        return {
            "box": centred(centre, side, side),
            "image": self.forme.place(cover_art.badge(self.colours, is_burst=self.is_playful)),
            "lines": [
                (text, max(LEAST_TYPE, side * min(size, width / self.display.width(text))))
                for text, size, width in lines
            ],
        }

    def _spine(self) -> dict[str, object] | None:
        """The title and the author, or the title alone, where they fit at a size that can be read."""
        room, author = self.measures.spine_room, self.spec.keys.author
        # Accents and tails reach beyond a letter's size.
        if not room or (most := min(room.width / 1.25, 1.6 * self.em)) < LEAST_TYPE:
            return None
        length = self.measures.height
        for name in (author, ""):
            size = min(most, length / self.display.width(f"{self.title}    {name}".rstrip()))
            if size >= LEAST_TYPE:
                return {"title": self.title, "author": name, "size": size, "length": length}
        problem = "the title is too long for the spine, which stays blank; move part of it to `subtitle`"
        self.forme.workshop.faults.add(self.spec.where("title"), problem, is_warning=True)
        return None

    def _back(self) -> dict[str, object]:
        em, keys, panel = self.em, self.spec.keys, self.measures.back
        room = panel.grown(-self.measures.margin - 0.6 * em)
        room = room._replace(bottom=self.measures.barcode.top - 1.3 * em)
        heading = self._text("title", self.title, self.display, _top(room, 5.5 * em), 2.6)
        room = room._replace(top=heading.box.bottom + 1.2 * em)
        key = "back_text" if keys.back_text else "description"
        words = keys.back_text or keys.description
        # The samples give way to a long text, but only once it has become small.
        share = _top(room, 0.55 * room.height)
        has_samples = self.puzzles and self.plain.fitted(
            words, share.width, share.height, 0, max(9, 0.8 * em)
        )
        text = self._text(key, words, self.plain, share if has_samples else room, max(1.3, 12 / em), 0)
        foot = self.measures.barcode._replace(left=room.left, right=self.measures.barcode.left - em)
        foot = foot._replace(bottom=panel.bottom - self.measures.margin)
        return {
            "heading": heading,
            "text": text,
            "samples": self._samples(room._replace(top=text.box.bottom + 1.8 * em)) if has_samples else [],
            "facts": self._text("labels", self._facts, self.strong, foot, 1.15, 0),
        }

    def _samples(self, room: Box) -> list[tuple[Box, str]]:
        """One more maze of the book's kind, beside its answer."""
        gap = 1.3 * self.em
        width = (room.width - gap) / 2
        height = min(room.height, 1.3 * width)
        top = room.top + (room.height - height) / 2
        across, aspect = (7, 0.8) if self.is_playful else (15, 0.9)
        layout = ornament(self.puzzles, f"{self.spec.slug}/back", across, aspect * height / width)
        views = (
            View(),
            View("distances", with_route=True) if self.spec.keys.answers == "distances" else View("solution"),
        )
        return [
            (
                Box(left, top, left + width, top + height),
                self.forme.place(MazeArt(layout, view, self._style(1))),
            )
            for left, view in zip((room.left, room.right - width), views)
        ]

    @cached_property
    def _facts(self) -> str:
        labels, count = self.spec.look.labels, len(self.puzzles)
        if not count:
            return ""
        facts = [f"{count} {labels['mazes' if count > 1 else 'maze']}"]
        if self.spec.keys.answers != "none":
            facts.append(labels["with_answers"])
        return " · ".join(facts)

    def _style(self, place: int) -> Style:
        """That of the puzzle at this place, for its pictures; but in colour, whatever the pages are in."""
        puzzle = self.puzzles[place % len(self.puzzles)] if self.puzzles else None
        return replace(paper_style(self.spec, puzzle), is_black=False, palette=self.palette, wall_weight=None)

    def _text(self, key: str, text: str, face: Type, box: Box, most: float, least: float = 0.7) -> _Text:
        """At the top of the box. The sizes are in ems."""
        block = face.fitted(text, box.width, box.height, most * self.em, max(least * self.em, LEAST_TYPE))
        if not block:
            raise refusal(self.spec.where(key), f"`{key}` is too long for the cover; shorten it")
        return _Text(_top(box, block.height), block)


def _top(box: Box, height: float) -> Box:
    return box._replace(bottom=box.top + height)
