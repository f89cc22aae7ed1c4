"""Reads a colour as CSS writes it: by name, in hexadecimal digits, or as `rgb()`, `hsl()` or `hsv()`."""

import colorsys
import re
from collections.abc import Sequence

from mazebook.faults import quote_value
from mazebook.spec.declarations import reads
from mazebook.spec.values.words import text

MAX_CHARACTERS = 100
DECIMAL = r"(\d+\.?\d*)"


@reads("a colour, such as `#b4381f` or `teal`", ".+", {"type": "number"})
def colour(value: object) -> str:
    """Return the colour as `#rrggbb`. Any opacity is dropped."""
    typed = re.sub("^(?=[0-9a-f]{6}$)", "#", text(value).replace(" ", "").lower())
    channels = _channels(typed) if len(typed) <= MAX_CHARACTERS else None
    if channels is None or not all(0 <= channel <= 255 for channel in channels):
        raise ValueError(f"{quote_value(value)} is not a colour; give one such as #b4381f or teal")
    return "#" + bytes(channels).hex()


def _channels(typed: str) -> list[int] | None:
    """Return the red, green and blue of a colour on a scale of 255, or None if the text is no colour."""
    from tinycss2.color4 import parse_color  # Only now, as `import mazebook` loads no library.

    if re.fullmatch("#[0-9a-f]+|[a-z]+", typed) and typed not in ("transparent", "currentcolor"):
        parsed = parse_color(typed)
        return _scaled_to_255(parsed.coordinates) if parsed else None
    if match := re.fullmatch(r"rgb\((\d+),(\d+),(\d+)\)|rgba\((\d+),(\d+),(\d+),[\d.]+%?\)", typed):
        return [int(number) for number in match.groups() if number]
    if match := re.fullmatch(r"rgb\((\d+)%,(\d+)%,(\d+)%\)", typed):
        return [int(int(percent) * 255 / 100 + 0.5) for percent in match.groups()]
    if match := re.fullmatch(rf"hs([lbv])\({DECIMAL},{DECIMAL}%,{DECIMAL}%\)", typed):
        hue = float(match[2]) / 360
        saturation, brightness = float(match[3]) / 100, float(match[4]) / 100
        if match[1] == "l":
            return _scaled_to_255(colorsys.hls_to_rgb(hue, brightness, saturation))
        return _scaled_to_255(colorsys.hsv_to_rgb(hue, saturation, brightness))
    return None


def _scaled_to_255(shares: Sequence[float]) -> list[int]:
    return [int(share * 255 + 0.5) for share in shares]
