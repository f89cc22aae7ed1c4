"""Reads a font file of any kind as one plain font of a fixed weight, which every library can use."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

REGULAR, BOLD = 400, 700


def static_font(file: Path, weight: int) -> bytes:
    """A collection's first face, a web font unpacked, or a variable font as near this weight as it goes."""
    return _static_font(file, weight, file.stat().st_mtime_ns)


def has_weights(file: Path) -> bool:
    """Whether it is a variable font that has both a regular and a bolder weight."""
    return static_font(file, REGULAR) != static_font(file, BOLD)


def opened(data: bytes) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(BytesIO(data), fontNumber=0, lazy=True, recalcTimestamp=False, recalcBBoxes=False)


@lru_cache(maxsize=16)
def _static_font(file: Path, weight: int, changed: int) -> bytes:
    data = _unpacked(file, changed)
    return _instance(data, weight) if "fvar" in opened(data) else data


@lru_cache(maxsize=16)
def _unpacked(file: Path, changed: int) -> bytes:
    font = opened(data := file.read_bytes())
    return _saved(font) if font.flavor or data.startswith(b"ttcf") else data


def _instance(data: bytes, weight: int) -> bytes:
    """By HarfBuzz, as fontTools takes seconds over it."""
    import uharfbuzz
    from fontTools.cffLib.CFF2ToCFF import convertCFF2ToCFF

    face, plan = uharfbuzz.Face(data), uharfbuzz.SubsetInput()
    plan.keep_everything()
    plan.pin_all_axes_to_default(face)
    plan.pin_axis_location(face, "wght", weight)
    font = opened(data := uharfbuzz.subset(face, plan).blob.data)
    if "CFF2" not in font:
        return data
    convertCFF2ToCFF(font)  # PDF has no place for CFF2.
    return _saved(font)


def _saved(font: Any) -> bytes:
    font.flavor = None
    font.save(data := BytesIO())
    return data.getvalue()
