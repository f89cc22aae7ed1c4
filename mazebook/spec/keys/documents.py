"""Declares the keys of a whole document: its paper, look, printer, place on the site, and class."""

from pathlib import Path
from typing import Annotated

from mazebook.presets.bindings import BINDING_NAMES
from mazebook.presets.looks import PALETTES, ROUTE_STYLES, SHAPE_FLOORS, WALL_STYLES
from mazebook.presets.papers import PAPERS, Paper
from mazebook.presets.printers import PRINTERS, STOCKS
from mazebook.presets.themes import COVERS
from mazebook.readers.class_lists.reader import Pupil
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
MAZES_PER_PAGE = (1, 2, 4, 6)
ANSWERS_PER_PAGE = (1, 2, 4, 6, 9)


class DocumentKeys(ChapterKeys, LookKeys):
    """The keys at the top of `book.md`, or of a document in one file."""

    kind: Annotated[
        str | None,
        one_of(DOCUMENT_KINDS),
        About(CONTENT, "What the file makes", "inferred", label="Kind of document"),
    ] = None
    front: Annotated[Matter, About(CONTENT, "A book's pages before the contents", needs="is_bound")] = ()
    back: Annotated[Matter, About(CONTENT, "A book's pages after the answers", needs="is_bound")] = ()

    paper: Annotated[
        Paper,
        read.paper,
        Control(offers=("6x9", "7x10", "8x10", "8.5x8.5")),
        About(PAPER, "The size of a page", "`letter`", first=20),
    ] = PAPERS["letter"]
    per_page: Annotated[
        int,
        number_among(*MAZES_PER_PAGE),
        About(PAPER, "Mazes on a page", label="Mazes on a page", first=14, first_if="is_for_class"),
    ] = 1
    answers_per_page: Annotated[
        int | None,
        number_among(*ANSWERS_PER_PAGE),
        About(
            PAPER,
            "Answers on a page",
            "4, or up to 6 in a key; in large print 1, or 2 in a key",
            label="Answers on a page",
        ),
    ] = None
    answers: Annotated[
        str,
        one_of(("solution", "distances", "none")),
        About(PAPER, "How answers are shown; `distances` is the route over distance colours"),
    ] = "solution"
    ink: Annotated[
        str | None,
        one_of(("colour", "black")),
        About(PAPER, "The ink of the pages", "`black` for handouts and black-ink stock"),
    ] = None
    large_print: Annotated[
        Truth, About(PAPER, "No type under 16 pt on any page, and heavy walls", first=22, first_if="is_bound")
    ] = False
    single_sided: Annotated[
        Truth,
        About(PAPER, "A blank page behind each page of a book's puzzles, for marker pens", needs="is_bound"),
    ] = False
    booklet: Annotated[Truth, About(PAPER, "Also write a PDF to fold and staple")] = False
    qr: Annotated[
        Truth, About(PAPER, "A QR code to each maze's answer on the site; needs `url`", label="QR codes")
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
    wall_style: Annotated[
        str,
        one_of(WALL_STYLES),
        About(LOOK, "How walls are drawn; it changes no maze", label="Walls", first=19),
    ] = "line"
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
        About(LOOK, "A border round each page of a book", "the theme's; on with a scene", needs="is_bound"),
    ] = None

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
    cover_design: Annotated[
        str | None,
        one_of(COVERS),
        About(COVER, "The design of the cover", THEMED, needs="is_bound"),
    ] = None
    badge: Annotated[
        str,
        read.sentence,
        Control("words-or-none"),
        About(COVER, "The words on the cover's badge, or `none`", "the count and the ages", needs="is_bound"),
    ] = ""
    cover_image: Annotated[
        Path | None,
        file_names.path,
        Control(files="picture"),
        About(COVER, "An image for the front", "one of its mazes", label="Cover picture", needs="is_bound"),
    ] = None
    cover_layout: Annotated[
        str,
        one_of(("framed", "front", "wrap")),
        About(COVER, "How much of the cover `cover_image` fills", needs="is_bound"),
    ] = "framed"
    cover_text: Annotated[
        Truth,
        About(
            COVER,
            "Turn off if `cover_image` has its own words",
            label="Words on the cover",
            needs="is_bound",
        ),
    ] = True
    cover_palette: Annotated[
        Palette, About(COVER, "The colours of the cover", THEMED, label="Cover colours", needs="is_bound")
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
            "all of it; but with `buy` only a page for the shop, and with `printer` or `pupils` nothing",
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
