"""Declares the keys of a whole document: its paper, look, printer, place on the site, and class."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import create_model

from mazebook.presets.bindings import BINDING_NAMES
from mazebook.presets.looks import INKS, PALETTES, ROUTE_STYLES, SHAPE_FLOORS
from mazebook.presets.papers import PAPERS, Paper
from mazebook.presets.printers import PRINTERS, STOCKS
from mazebook.presets.themes import COVERS
from mazebook.readers.class_lists.pupils import Pupil
from mazebook.spec import values as read
from mazebook.spec.declarations import About, Control
from mazebook.spec.document_kinds import DOCUMENT_KINDS
from mazebook.spec.keys.base import (
    CLASS,
    CONTENT,
    COVER,
    LOOK,
    MAX_MAZES,
    PAPER,
    PRINTER,
    SITE,
    THEMED,
    Address,
    KeyModel,
    Palette,
    Paragraph,
    Truth,
)
from mazebook.spec.keys.files import ChapterKeys, LookKeys
from mazebook.spec.keys.mazes import MazeKeys
from mazebook.spec.values import file_names, number_among, one_of, several, whole_number
from mazebook.spec.values.pupil_groups import CLASS_GROUP_KEYS, ClassGroup, class_group

Matter = Annotated[tuple[str | Path, ...], file_names.pages]


_class_group = class_group(
    {name: key.reader for name, key in MazeKeys.declared().items() if key.reader and name in CLASS_GROUP_KEYS}
)
ANSWERS_PER_PAGE = (1, 2, 4, 6, 9)


Recipient = Annotated[
    str,
    read.person,
    About(
        CONTENT,
        "The child or friend whom it is for. The name fills `{name}`, the bookplate and the certificate",
        label="Made for",
        first=2,
        first_if="is_display",
        needs="is_printed",
    ),
]

if TYPE_CHECKING:
    GiftKeys = KeyModel
else:  # `for` is a word of Python's own, so no class statement can declare it.
    GiftKeys = create_model("GiftKeys", __base__=KeyModel, **{"for": (Recipient, "")})


class DocumentKeys(ChapterKeys, LookKeys, GiftKeys):
    """The keys at the top of `book.md`, or of a document in one file."""

    kind: Annotated[
        str | None,
        one_of(DOCUMENT_KINDS),
        About(CONTENT, "What the file makes", "inferred", label="Kind of document"),
    ] = None
    front: Annotated[
        Matter, About(CONTENT, "The pages before the contents, or before the sheets", needs="has_pages")
    ] = ()
    back: Annotated[
        Matter, About(CONTENT, "The pages after the answers, or after the sheets", needs="has_pages")
    ] = ()

    paper: Annotated[
        Paper,
        read.paper,
        Control(offers=("5x7", "6x9", "7x10", "8x10", "8.5x8.5")),
        About(PAPER, "The size of a page", "`letter`", first=20),
    ] = PAPERS["letter"]
    answers_per_page: Annotated[
        int | None,
        number_among(*ANSWERS_PER_PAGE),
        About(
            PAPER,
            "Answers on a page",
            "4, or up to 6 in a key; in large print 1, or 2 in a key",
            label="Answers on a page",
            needs="has_pages",
        ),
    ] = None
    answers: Annotated[
        str,
        one_of(("solution", "distances", "none")),
        About(PAPER, "How answers are shown; `distances` is the route over distance colours"),
    ] = "solution"
    ink: Annotated[
        str | None,
        one_of(INKS),
        About(PAPER, "The ink of the pages", "`black` for handouts and black-ink stock"),
    ] = None
    large_print: Annotated[
        Truth, About(PAPER, "No type under 16 pt on any page, and heavy walls", first=22, first_if="is_bound")
    ] = False
    single_sided: Annotated[
        Truth,
        About(PAPER, "A blank page behind each page of a book's puzzles, for marker pens", needs="is_bound"),
    ] = False
    booklet: Annotated[Truth, About(PAPER, "Also write a PDF to fold and staple", needs="has_pages")] = False
    qr: Annotated[
        Truth,
        About(
            PAPER,
            "A QR code to each maze's answer on the site; needs `url`",
            label="QR codes",
            needs="has_pages",
        ),
    ] = False

    wall_weight: Annotated[
        float | None,
        read.length("pt", 0.1, 12),
        About(
            LOOK,
            "The puzzles' line; never more than 30% of a corridor",
            "to suit the cells",
            label="Thickness of walls",
        ),
    ] = None
    shape_floor: Annotated[
        str | None,
        one_of(SHAPE_FLOORS),
        About(
            LOOK,
            "What shows under a shape's walls; it changes no maze",
            "`picture`; in generator 2, `tint`",
            label="Floor of a shape",
        ),
    ] = None
    route_style: Annotated[
        str, one_of(ROUTE_STYLES), About(LOOK, "The line of an answer", label="Line of the answer")
    ] = "solid"
    palette: Annotated[
        str, one_of(PALETTES), About(LOOK, "The colours of distances", label="Colours of distances")
    ] = "green"
    border: Annotated[
        bool | None,
        read.truth,
        About(
            LOOK,
            "A border round each page",
            "off, but in a book the theme's, and on with a scene",
            needs="is_printed",
        ),
    ] = None
    logo: Annotated[
        Path | None,
        file_names.path,
        Control(files="picture"),
        About(
            LOOK,
            "Your own mark, for the title page, each sheet, the terms and a maze's room",
            first=4,
            first_if="is_display",
            needs="is_printed",
        ),
    ] = None
    footer: Annotated[
        str,
        read.sentence,
        About(
            CONTENT,
            "A line at the foot of every page of puzzles, sheet and downloaded maze",
            needs="is_printed",
        ),
    ] = ""

    printer: Annotated[
        str | None, one_of(PRINTERS), About(PRINTER, "Who prints the book", first=21, needs="is_bound")
    ] = None
    binding: Annotated[
        str, one_of(BINDING_NAMES), About(PRINTER, "How the printer binds it", needs="is_bound")
    ] = "paperback"
    stock: Annotated[
        str,
        one_of(STOCKS),
        About(PRINTER, "The printer's paper and ink", label="Paper and ink", needs="is_bound"),
    ] = "white"
    bleed: Annotated[Truth, About(PRINTER, "Borders and scenes run off the page", needs="is_bound")] = False
    spine: Annotated[
        float | None,
        read.length("in", 0.01, 4),
        About(
            PRINTER,
            "Its width, such as `0.3in` or `8mm`",
            "the printer's formula",
            label="Width of the spine",
            needs="is_bound",
        ),
    ] = None
    isbn: Annotated[
        str,
        read.isbn,
        About(PRINTER, "For the barcode and the copyright page", label="ISBN", needs="is_bound"),
    ] = ""
    cover: Annotated[
        bool | None,
        read.truth,
        About(
            COVER,
            "Begin the PDF with the front cover. A `printer` has a file of its own for that",
            "on for a handout with `cover_design`",
            label="Cover as the first page",
            needs="has_pages",
        ),
    ] = None
    cover_design: Annotated[
        str | None,
        one_of(COVERS),
        About(COVER, "The design of the cover", THEMED, needs="has_pages"),
    ] = None
    badge: Annotated[
        str,
        read.sentence,
        Control("words-or-none"),
        About(
            COVER, "The words on the cover's badge, or `none`", "the count and the ages", needs="has_pages"
        ),
    ] = ""
    cover_image: Annotated[
        Path | None,
        file_names.path,
        Control(files="picture"),
        About(COVER, "An image for the front", "one of its mazes", label="Cover picture", needs="has_pages"),
    ] = None
    cover_layout: Annotated[
        str,
        one_of(("framed", "front", "wrap")),
        About(COVER, "How much of the cover `cover_image` fills", needs="has_pages"),
    ] = "framed"
    cover_text: Annotated[
        Truth,
        About(
            COVER,
            "Turn off if `cover_image` has its own words",
            label="Words on the cover",
            needs="has_pages",
        ),
    ] = True
    cover_palette: Annotated[
        Palette, About(COVER, "The colours of the cover", THEMED, label="Cover colours", needs="has_pages")
    ] = None
    back_text: Annotated[
        Paragraph,
        About(COVER, "Text for the back cover", "`description`", label="Back cover text", needs="is_bound"),
    ] = ""

    online: Annotated[
        bool | int | None,
        read.truth_or(whole_number(0, MAX_MAZES)),
        About(
            SITE,
            "Whether the site shows it, or how many samples, spread over the book",
            "all; but with `buy` only a page for the shop, and with `printer`, `pupils` or `for` nothing",
            label="On the website",
        ),
    ] = None
    online_key: Annotated[
        bool | None,
        read.truth,
        About(
            SITE,
            "Whether the site shows the answers",
            "`false` in a handout, or with `answers: none` and no `qr`",
            label="Answers on the website",
        ),
    ] = None
    buy: Annotated[
        Address,
        About(SITE, "Where it is sold; the site then shows only what `online` names", label="Link to buy it"),
    ] = ""
    daily: Annotated[
        str,
        read.calendar_date,
        About(
            SITE,
            "The day on which its first maze is the site's maze of the day. The others follow in turn",
            label="Maze of the day, from",
            needs="is_bound",
        ),
    ] = ""

    pupils: Annotated[
        int | Path | tuple[Pupil, ...] | None,
        file_names.pupils(MAX_MAZES),
        Control("class-list", "table"),
        About(
            CLASS,
            "Who gets a sheet. In a list, `- Ana: easy` gives a level or group",
            label="Class list",
            first=4,
            needs="is_for_class",
        ),
    ] = None
    name_column: Annotated[
        tuple[str, ...],
        several(read.text),
        About(
            CLASS,
            "The heading or letter of the names in a class list; several are joined",
            "inferred",
            label="Column of names",
            needs="is_for_class",
        ),
    ] = ()
    groups: Annotated[
        dict[str, Annotated[ClassGroup, _class_group]],
        Control("class-groups"),
        About(
            CLASS,
            "Each group's level, as in `{Owls: 3}`, or keys of its own. With `{}` it follows the sheet",
            label="Groups",
            first=5,
            needs="is_for_class",
        ),
    ] = {}
    name_shapes: Annotated[
        Truth,
        About(
            CLASS,
            "Shape each maze from its pupil's first name",
            label="Names as shapes",
            needs="is_for_class",
        ),
    ] = False

    @property
    def recipient(self) -> str:
        """The value of the key `for`."""
        return str(getattr(self, "for"))
