"""Reads a font file of any kind as one plain font of a fixed weight, which every library can use."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

REGULAR = 400
BOLD = 700


def static_font(file: Path, weight: int) -> bytes:
    """Return the bytes of a plain font for a font file of any kind.

    That is a collection's first face, a web font unpacked, or a variable font as near the weight as it goes.
    """
    # The file's time is passed only so that the cache notices a change.
    return _static_font(file, weight, file.stat().st_mtime_ns)


def open_font(data: bytes) -> Any:
    """Return the fontTools `TTFont` for a font's bytes."""
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(data), fontNumber=0, lazy=True, recalcTimestamp=False, recalcBBoxes=False)


@lru_cache(maxsize=16)
def _static_font(file: Path, weight: int, modified_ns: int) -> bytes:
    data = file.read_bytes()
    if open_font(data).flavor or data.startswith(b"ttcf"):  # It is a web font or a collection.
        data = _serialise(open_font(data))
    return _instantiate(data, weight) if "fvar" in open_font(data) else data


def _instantiate(data: bytes, weight: int) -> bytes:
    """Return a variable font fixed at one weight. HarfBuzz does it, as fontTools takes seconds."""
    import uharfbuzz

    face = uharfbuzz.Face(data)
    plan = uharfbuzz.SubsetInput()
    plan.keep_everything()
    plan.pin_all_axes_to_default(face)
    plan.pin_axis_location(face, "wght", weight)
    data = uharfbuzz.subset(face, plan).blob.data
    font = open_font(data)
    if "CFF2" not in font:
        return data
    from fontTools.cffLib.CFF2ToCFF import convertCFF2ToCFF  # A browser has not all that this imports.

    convertCFF2ToCFF(font)  # PDF has no place for CFF2.
    return _serialise(font)


def _serialise(font: Any) -> bytes:
    font.flavor = None
    buffer = BytesIO()
    font.save(buffer)
    return buffer.getvalue()
