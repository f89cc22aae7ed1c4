"""The inks and fonts that a page calls for. A reader converts and substitutes these, so they are read raw."""

import re
from dataclasses import dataclass, field
from math import inf
from typing import Any

import pikepdf
from PIL import ImageMath

GREY, RGB, CMYK, OTHER = "greyscale", "RGB", "CMYK", "another colour space"
SPACES = {"/DeviceGray": GREY, "/DeviceRGB": RGB, "/DeviceCMYK": CMYK}
OPERATORS = "g G rg RG k K cs CS scn SCN sh gs Do Tf Tj TJ"
PAINTED_LINE = re.compile(rb"\n[-\d. \[\]wJjdmlchre]+ [SfB](?: \[\] 0 d)?(?=\n)")
"""A line with nothing but a path. These are most of a book, and slow to parse."""
COLOUR_LINE = re.compile(rb"\n([\d.]+ [gG]|(?:[\d.]+ ){3}(?:rg|RG)|(?:[\d.]+ ){4}[kK])(?=\n)")
"""A picture sets the same few colours hundreds of times."""


@dataclass
class PageResources:
    spaces: set[str] = field(default_factory=set)
    lightest_tint: float = inf  # Of the greys, white aside.
    most_ink: float = 0  # All four together.
    has_transparency: bool = False
    fonts: dict[str, bool] = field(default_factory=dict)  # Whether each is embedded.
    missing: set[str] = field(default_factory=set)  # Characters that print as boxes.

    @classmethod
    def of(cls, page: pikepdf.Page) -> "PageResources":
        page.contents_coalesce()
        (resources := cls())._follow(page.obj.Contents, page.resources)
        return resources

    def _follow(self, stream: Any, resources: Any) -> None:
        lacking: dict[bytes, str] = {}
        without_paths = PAINTED_LINE.sub(b"", stream.read_bytes())
        for line in set(COLOUR_LINE.findall(without_paths)):
            self._colour([float(ink) for ink in line.split()[:-1]])
        with pikepdf.new() as scratch:
            rest = scratch.make_stream(COLOUR_LINE.sub(b"", without_paths))
            instructions: Any = pikepdf.parse_content_stream(rest, OPERATORS)
        for operands, operator in instructions:
            match str(operator).lower():
                case "g" | "rg" | "k":
                    self._colour([float(operand) for operand in operands])
                case "cs" if operands[0] != "/Pattern":
                    self.spaces.add(_space(operands[0]))
                case "scn" if isinstance(operands[-1], pikepdf.Name):
                    self._thing(resources.Pattern[operands[-1]], resources)
                case "sh":
                    self.spaces.add(_space(resources.Shading[operands[0]].ColorSpace))
                case "gs":
                    self.has_transparency |= _is_see_through(resources.ExtGState[operands[0]])
                case "do":
                    self._thing(resources.XObject[operands[0]], resources)
                case "tf":
                    font = resources.Font[operands[0]]
                    self.fonts[str(font.BaseFont)[1:].rpartition("+")[2]] = _is_embedded(font)
                    lacking = _lacking(font)
                case "tj":
                    pieces = operands[0] if isinstance(operands[0], pikepdf.Array) else operands
                    text = b"".join(bytes(piece) for piece in pieces if isinstance(piece, pikepdf.String))
                    codes = {text[at : at + 2] for at in range(0, len(text), 2)}
                    self.missing.update(lacking[code] for code in codes & lacking.keys())

    def _colour(self, inks: list[float]) -> None:
        self.spaces.add({1: GREY, 3: RGB, 4: CMYK}[len(inks)])
        if len(inks) == 1 and inks[0] < 1:
            self.lightest_tint = min(self.lightest_tint, 1 - inks[0])
        if len(inks) != 3:
            self.most_ink = max(self.most_ink, sum(inks) if len(inks) == 4 else 1 - inks[0])

    def _thing(self, thing: Any, resources: Any) -> None:
        """An image, a form or a pattern."""
        self.has_transparency |= "/SMask" in thing or "/Group" in thing
        if "/Shading" in thing:
            self.spaces.add(_space(thing.Shading.ColorSpace))
        elif thing.get("/Subtype") != "/Image":
            self._follow(thing, thing.get("/Resources", resources))
        else:
            self.spaces.add(space := _space(thing.get("/ColorSpace", "/DeviceGray")))
            if space == CMYK:
                plates = dict(zip("cmyk", pikepdf.PdfImage(thing).as_pil_image().split()))
                total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **plates)
                self.most_ink = max(self.most_ink, total.getextrema()[1] / 255)


def _space(space: Any) -> str:
    return SPACES.get(str(space), OTHER)


def _is_see_through(state: Any) -> bool:
    opacity = min(state.get("/ca", 1), state.get("/CA", 1))
    is_faded = opacity < 1 or state.get("/SMask", "/None") != "/None"
    return bool(is_faded or state.get("/BM", "/Normal") != "/Normal")


def _is_embedded(font: Any) -> bool:
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    return any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))


def _lacking(font: Any) -> dict[bytes, str]:
    """The codes that lead to glyph 0, the empty box, with the characters that they stand for."""
    codes = [b"0000"]
    if isinstance(encoding := font.get("/Encoding"), pikepdf.Stream):
        codes += re.findall(rb"<(\w{4})> 0\b", encoding.read_bytes())
    meanings = font.ToUnicode.read_bytes() if "/ToUnicode" in font else b""
    lacking = {}
    for code in codes:
        found = re.search(rb"<%b> <(?!ffff)(\w+)>" % code, meanings)
        meaning = bytes.fromhex(found[1].decode()).decode("utf-16-be") if found else "?"
        lacking[bytes.fromhex(code.decode())] = meaning
    return lacking
