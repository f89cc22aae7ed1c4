"""Finds the inks and fonts that a page calls for.

A PDF viewer converts colours and substitutes fonts, so they are read from the page's own operators.
"""

import re
from dataclasses import dataclass, field
from math import inf
from typing import Any

import pikepdf
from PIL import ImageMath

GREY = "greyscale"
RGB = "RGB"
CMYK = "CMYK"
SPACES = {"/DeviceGray": GREY, "/DeviceRGB": RGB, "/DeviceCMYK": CMYK}
OPERATORS = "g G rg RG k K cs CS scn SCN sh gs Do Tf Tj TJ"
"""The PDF operators that choose a colour, a transparency, an image or a font, or that show text."""
PATH_LINE = re.compile(rb"\n[-\d. \[\]wJjdmlchre]+ [SfB](?: \[\] 0 d)?(?=\n)")
"""Matches a line of operators with nothing but a path. These are most of a book, and slow to parse."""
COLOUR_LINE = re.compile(rb"\n([\d.]+ [gG]|(?:[\d.]+ ){3}(?:rg|RG)|(?:[\d.]+ ){4}[kK])(?=\n)")
"""Matches a line that only sets a colour. A picture sets the same few colours hundreds of times."""


@dataclass
class PageResources:
    """The colour spaces, amounts of ink, transparency and fonts that one page uses."""

    spaces: set[str] = field(default_factory=set)
    lightest_tint: float = inf  # The share of black in the palest grey that is not white.
    most_ink: float = 0  # The greatest sum of the four inks: 2.4 is 240%.
    has_transparency: bool = False
    fonts: dict[str, bool] = field(default_factory=dict)  # Whether each is embedded.
    missing: set[str] = field(default_factory=set)  # Characters that print as boxes.

    @classmethod
    def of(cls, page: pikepdf.Page, known: "KnownObjects | None" = None) -> "PageResources":
        """Return what a page uses. Pages that are given the same `known` read each picture only once."""
        page.contents_coalesce()
        resources = cls()
        resources._read_stream(page.obj.Contents, page.resources, {} if known is None else known)
        return resources

    def _read_stream(self, stream: Any, resources: Any, known: "KnownObjects") -> None:
        """Record all that the operators of a page, a form or a pattern use."""
        lacking: dict[bytes, str] = {}  # In the current font.
        without_paths = PATH_LINE.sub(b"", stream.read_bytes())
        for line in set(COLOUR_LINE.findall(without_paths)):
            self._record_colour([float(ink) for ink in line.split()[:-1]])
        with pikepdf.new() as scratch:
            rest = scratch.make_stream(COLOUR_LINE.sub(b"", without_paths))
            instructions: Any = pikepdf.parse_content_stream(rest, OPERATORS)
        for operands, operator in instructions:
            match str(operator).lower():
                case "g" | "rg" | "k":
                    self._record_colour([float(operand) for operand in operands])
                case "cs" if operands[0] != "/Pattern":
                    self.spaces.add(_space_name(operands[0]))
                case "scn" if isinstance(operands[-1], pikepdf.Name):
                    self._record_object(resources.Pattern[operands[-1]], resources, known)
                case "sh":
                    self.spaces.add(_space_name(resources.Shading[operands[0]].ColorSpace))
                case "gs":
                    self.has_transparency |= _is_see_through(resources.ExtGState[operands[0]])
                case "do":
                    self._record_object(resources.XObject[operands[0]], resources, known)
                case "tf":
                    font = resources.Font[operands[0]]
                    self.fonts[str(font.BaseFont)[1:].rpartition("+")[2]] = _is_embedded(font)
                    lacking = _codes_without_glyph(font)
                case "tj":
                    pieces = operands[0] if isinstance(operands[0], pikepdf.Array) else operands
                    text = b"".join(bytes(piece) for piece in pieces if isinstance(piece, pikepdf.String))
                    codes = {text[at : at + 2] for at in range(0, len(text), 2)}
                    self.missing.update(lacking[code] for code in codes & lacking.keys())

    def _record_colour(self, inks: list[float]) -> None:
        """Record a colour, which has one number for grey, three for RGB or four for CMYK."""
        self.spaces.add({1: GREY, 3: RGB, 4: CMYK}[len(inks)])
        if len(inks) == 1 and inks[0] < 1:
            self.lightest_tint = min(self.lightest_tint, 1 - inks[0])
        if len(inks) != 3:
            self.most_ink = max(self.most_ink, sum(inks) if len(inks) == 4 else 1 - inks[0])

    def _record_object(self, item: Any, resources: Any, known: "KnownObjects") -> None:
        """Record what an image, a form or a pattern uses, and read it only if it is not yet known."""
        used = known.get(item.objgen) if item.is_indirect else None
        if not used:
            used = known[item.objgen] = PageResources()
            used._read_object(item, resources, known)
        self.spaces |= used.spaces
        self.lightest_tint = min(self.lightest_tint, used.lightest_tint)
        self.most_ink = max(self.most_ink, used.most_ink)
        self.has_transparency |= used.has_transparency
        self.fonts |= used.fonts
        self.missing |= used.missing

    def _read_object(self, item: Any, resources: Any, known: "KnownObjects") -> None:
        self.has_transparency |= "/SMask" in item or "/Group" in item
        if "/Shading" in item:
            self.spaces.add(_space_name(item.Shading.ColorSpace))
        elif item.get("/Subtype") != "/Image":
            self._read_stream(item, item.get("/Resources", resources), known)
        else:
            space = _space_name(item.get("/ColorSpace", "/DeviceGray"))
            self.spaces.add(space)
            if space == CMYK:
                if "/Mask" in item:
                    del item["/Mask"]  # From this copy only. With it, pikepdf would turn the inks into RGB.
                plates = dict(zip("cmyk", pikepdf.PdfImage(item).as_pil_image().split()))
                total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **plates)
                self.most_ink = max(self.most_ink, total.getextrema()[1] / 255)


KnownObjects = dict[tuple[int, int], PageResources]
"""What each image, form and pattern of one file uses, by its object's number."""


def _space_name(space: Any) -> str:
    return SPACES.get(str(space), "another colour space")


def _is_see_through(state: Any) -> bool:
    """Return whether a graphics state has an opacity below 1, a soft mask, or a blend mode."""
    return bool(
        min(state.get("/ca", 1), state.get("/CA", 1)) < 1
        or state.get("/SMask", "/None") != "/None"
        or state.get("/BM", "/Normal") != "/Normal"
    )


def _is_embedded(font: Any) -> bool:
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    return any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))


def _codes_without_glyph(font: Any) -> dict[bytes, str]:
    """Return the font's codes that lead to glyph 0, the empty box, with the characters they stand for."""
    codes = [b"0000"]
    if isinstance(font.get("/Encoding"), pikepdf.Stream):
        codes += re.findall(rb"<(\w{4})> 0\b", font.Encoding.read_bytes())
    meanings = font.ToUnicode.read_bytes() if "/ToUnicode" in font else b""
    lacking = {}
    for code in codes:
        found = re.search(rb"<%b> <(?!ffff)(\w+)>" % code, meanings)
        meaning = bytes.fromhex(found[1].decode()).decode("utf-16-be") if found else "?"
        lacking[bytes.fromhex(code.decode())] = meaning
    return lacking
