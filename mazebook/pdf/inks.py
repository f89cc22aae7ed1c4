"""Rewrites the colours of a PDF for the inks that will print it."""

import re
from collections.abc import Callable
from typing import cast

import pikepdf
from PIL import ImageFilter

# These begin with the line break, which is far quicker to search for than `^`.
RGB_OPERATOR = re.compile(rb"\n([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)(?=\n|$)")
NO_TRANSPARENCY = re.compile(rb"\n/[aA]1(?:\.0)? gs(?=\n)")
"""WeasyPrint sets an opacity of 1 before everything, which some checkers take for transparency."""
MOST_INK = 2.3
"""All four inks together. A little under the 240% that a press takes, to allow for rounding."""

Separation = Callable[[float, float, float], tuple[float, ...] | None]
"""From red, green and blue to one grey or four inks; or None to leave a colour as it is."""


def true_greys(red: float, green: float, blue: float) -> tuple[float, ...] | None:
    """Black as RGB would be printed in four inks, and blur."""
    return (red,) if red == green == blue else None


def all_grey(red: float, green: float, blue: float) -> tuple[float, ...]:
    return (0.299 * red + 0.587 * green + 0.114 * blue,)


def process_colours(red: float, green: float, blue: float) -> tuple[float, ...]:
    return true_greys(red, green, blue) or _four_inks(red, green, blue)


def _four_inks(red: float, green: float, blue: float) -> tuple[float, ...]:
    """Black takes over all that the three inks have in common. The deepest colours lose some of the rest."""
    lightest = max(red, green, blue)
    inks, black = [1 - channel / lightest if lightest else 0 for channel in (red, green, blue)], 1 - lightest
    excess = max(1, sum(inks) / (MOST_INK - black))
    return *(ink / excess for ink in inks), black


def separate(pdf: pikepdf.Pdf, separation: Separation) -> None:
    def rewritten(match: re.Match[bytes]) -> bytes:
        if not (inks := separation(*map(float, match.groups()[:3]))):
            return match[0]
        operator = " ".join(
            [*(f"{round(ink, 4):g}" for ink in inks), "g" if len(inks) == 1 else "k"]
        ).encode()
        return b"\n" + (operator.upper() if match[4].isupper() else operator)

    seen = set()
    for page in pdf.pages:
        page.Contents.write(RGB_OPERATOR.sub(rewritten, NO_TRANSPARENCY.sub(b"", page.Contents.read_bytes())))
        resources = page.Resources
        if resources.objgen in seen:
            continue
        seen.add(resources.objgen)
        for name in ("/a1", "/A1", "/a1.0", "/A1.0"):
            if name in resources.ExtGState:
                del resources.ExtGState[name]
        for _, thing in resources.XObject.items():
            if thing.Subtype == "/Form":
                thing.write(RGB_OPERATOR.sub(rewritten, b"\n" + thing.read_bytes()))
            elif thing.get("/ColorSpace") == "/DeviceRGB" and separation is not true_greys:
                _separate_image(thing, is_grey=separation is all_grey)
        if "/ColorSpace" in resources:
            del resources["/ColorSpace"]  # WeasyPrint's Lab spaces, which are not used.


def _separate_image(stream: pikepdf.Object, *, is_grey: bool) -> None:
    image = pikepdf.PdfImage(cast(pikepdf.Stream, stream)).as_pil_image().convert("RGB")
    if is_grey:
        image = image.convert("L")
    else:
        image = image.filter(ImageFilter.Color3DLUT.generate(33, _four_inks, 4, "CMYK"))
    stream.write(image.tobytes())
    stream.ColorSpace = pikepdf.Name.DeviceGray if is_grey else pikepdf.Name.DeviceCMYK
