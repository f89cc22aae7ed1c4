"""Rewrites the colours of a PDF for the inks that will print it."""

import re
from collections.abc import Callable
from functools import partial
from typing import cast

import pikepdf
from PIL import ImageFilter

from mazebook.pdf.painter_resources import distinct_resources

# These patterns begin with the line break, which is far quicker to search for than `^`.
RGB_OPERATOR = re.compile(rb"\n([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)(?=\n|$)")
FULL_OPACITY_OPERATOR = re.compile(rb"\n/[aA]1(?:\.0)? gs(?=\n)")
"""WeasyPrint sets an opacity of 1 before everything, which some checkers take for transparency."""
MOST_INK = 2.3
"""The most of all four inks together: a little under the 240% that a press takes, to allow for rounding."""

ColourConversion = Callable[[float, float, float], tuple[float, ...] | None]
"""Turns red, green and blue into one grey or four inks, or into None to leave the colour as it is."""


def keep_greys_black(red: float, green: float, blue: float) -> tuple[float, ...] | None:
    """Put a grey in black ink alone, as in RGB it would print in four inks and blur. Leave other colours."""
    return (red,) if red == green == blue else None


def to_grey(red: float, green: float, blue: float) -> tuple[float, ...]:
    """Return the grey that looks as bright as a colour, by the weights of ITU-R BT.601."""
    return (0.299 * red + 0.587 * green + 0.114 * blue,)


def to_process_inks(red: float, green: float, blue: float) -> tuple[float, ...]:
    """Put a grey in black ink alone, and any other colour in cyan, magenta, yellow and black."""
    return keep_greys_black(red, green, blue) or _to_cmyk(red, green, blue)


def convert_colours(pdf: pikepdf.Pdf, convert: ColourConversion) -> None:
    """Convert every RGB colour and image in a PDF, and remove what only looks like transparency."""
    rewrite = partial(RGB_OPERATOR.sub, partial(_convert_operator, convert))
    for page in pdf.pages:
        page.Contents.write(rewrite(FULL_OPACITY_OPERATOR.sub(b"", page.Contents.read_bytes())))
    # The parts share their pictures, and each is converted once.
    things: dict[tuple[int, int], pikepdf.Object] = {}
    for resources in distinct_resources(pdf):
        for name in resources.ExtGState.keys() & {"/a1", "/A1", "/a1.0", "/A1.0"}:
            del resources.ExtGState[name]
        things |= {thing.objgen: thing for _, thing in resources.XObject.items()}
        if "/ColorSpace" in resources:
            del resources["/ColorSpace"]  # WeasyPrint's Lab spaces, which are not used.
    for thing in things.values():
        if thing.Subtype == "/Form":
            thing.write(rewrite(b"\n" + thing.read_bytes()))
        elif thing.get("/ColorSpace") == "/DeviceRGB" and convert is not keep_greys_black:
            _convert_image(thing, is_grey=convert is to_grey)


def _to_cmyk(red: float, green: float, blue: float) -> tuple[float, ...]:
    """Let black replace all that the three inks have in common. The deepest colours lose some of the rest."""
    lightest = max(red, green, blue)
    black = 1 - lightest
    inks = [1 - channel / lightest if lightest else 0 for channel in (red, green, blue)]
    excess = max(1, sum(inks) / (MOST_INK - black))
    return *(ink / excess for ink in inks), black


def _convert_operator(convert: ColourConversion, match: re.Match[bytes]) -> bytes:
    inks = convert(*map(float, match.groups()[:3]))
    if not inks:
        return match[0]
    amounts = " ".join(f"{round(ink, 4):g}" for ink in inks)
    operator = f"\n{amounts} {'g' if len(inks) == 1 else 'k'}".encode()
    return operator.upper() if match[4].isupper() else operator  # Capitals set the colour of strokes.


def _convert_image(stream: pikepdf.Object, *, is_grey: bool) -> None:
    image = pikepdf.PdfImage(cast(pikepdf.Stream, stream)).as_pil_image().convert("RGB")
    if is_grey:
        image = image.convert("L")
    else:  # The inks are worked out for 33 steps of each channel, and interpolated between those.
        image = image.filter(ImageFilter.Color3DLUT.generate(33, _to_cmyk, 4, "CMYK"))
    stream.write(image.tobytes())
    stream.ColorSpace = pikepdf.Name.DeviceGray if is_grey else pikepdf.Name.DeviceCMYK
