"""Reads each kind of value as people type it. A refusal is a ValueError: `what is wrong; how to mend it`."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from mazebook.core.difficulty import LEVELS, NAMED_LEVELS
from mazebook.core.errors import MazeError
from mazebook.core.grids.tiling import Size
from mazebook.core.places import COMPASS, FARTHEST, Place
from mazebook.presets.papers import LARGEST_SIDE, PAPERS, SMALLEST_SIDE, UNITS, Paper
from mazebook.spec.faults import suggestion

T = TypeVar("T")
Reader = Callable[[object], T]

NUMBER = r"(\d{1,9}(?:[.,]\d{1,20})?|[.,]\d{1,20})"
UNIT = r"""(in|inch|inches|"|”|″|''|mm|cm|pt)?"""
TIMES = r"\s*(?:x|×|\*|by)\s*"
RANGE = re.compile(r"\s*(?:\.{2,3}|…|[-–—]|\bto\b)\s*", re.IGNORECASE)
SPELLINGS = {"color": "colour", "center": "centre", "gray": "grey"}
SYNONYMS = {
    "middle": "centre",
    "furthest": FARTHEST,
    "hexagon": "hex",
    "hexagonal": "hex",
    "circular": "polar",
    "recursive-backtracker": "backtracker",
    "ingramspark": "ingram",
    "us-letter": "letter",
}
TRUTHS = dict.fromkeys(("true", "yes", "y", "on"), True) | dict.fromkeys(("false", "no", "n", "off"), False)


def name(typed: str) -> str:
    """A key or a named value in its one spelling: lower case, British, with hyphens."""
    words = re.sub(r"[\s_‐‑–-]+", "-", typed.strip().lower())
    return re.sub("|".join(SPELLINGS), lambda match: SPELLINGS[match[0]], words)


def text(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        raise ValueError("one value is expected, not a list or more keys; if this is text, put it in quotes")
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]", "", str(value)).strip()


def shown(value: object) -> str:
    typed = " ".join(str(value).split())
    return f"`{typed[:40]}…`" if len(typed) > 40 else f"`{typed}`"


def known(value: object, names: Collection[str]) -> str | None:
    """The name that was meant, however its words were parted."""
    typed = name(text(value))
    squeezed = {option.replace("-", ""): option for option in names}
    return squeezed.get(typed.replace("-", "")) or squeezed.get(SYNONYMS.get(typed, "").replace("-", ""))


def one_of(names: Collection[str]) -> Reader[str]:
    def read(value: object) -> str:
        if (found := known(value, names)) is None:
            raise ValueError(f"{shown(value)} is not known; {suggestion(name(text(value)), names)}")
        return found

    return read


def several(read: Reader[T]) -> Reader[tuple[T, ...]]:
    """A list, or values parted by commas, or just one."""

    def read_all(value: object) -> tuple[T, ...]:
        items = value if isinstance(value, list | tuple) else text(value).split(",")
        return tuple(read(item) for item in items if item != "")

    return read_all


def ramp(read: Reader[T]) -> Reader[tuple[T, T]]:
    """`first..last`, or one value for both."""

    def read_ends(value: object) -> tuple[T, T]:
        if isinstance(value, list):
            raise ValueError("a list does not cycle here; give one value, or a ramp as in `first..last`")
        ends = RANGE.split(text(value))
        if len(ends) != 2 or "" in ends:
            return read(value), read(value)
        return read(ends[0]), read(ends[1])

    return read_ends


def whole(least: int, most: int) -> Reader[int]:
    def read(value: object) -> int:
        digits = re.sub(r"(?<=\d)[,_ ](?=\d{3}\b)", "", text(value)).replace("−", "-")
        if not re.fullmatch(r"[-+]?\d{1,30}", digits):
            raise ValueError(f"{shown(value)} is not a whole number; give one from {least:,} to {most:,}")
        if not least <= int(digits) <= most:
            raise ValueError(f"{digits} is outside the limits; give a number from {least:,} to {most:,}")
        return int(digits)

    return read


def number_among(*numbers: int) -> Reader[int]:
    return lambda value: int(one_of([str(number) for number in numbers])(value))


def truth(value: object) -> bool:
    typed = {"1": "yes", "0": "no"}.get(text(value), name(text(value)))
    if typed not in TRUTHS:
        raise ValueError(f"{shown(value)} is neither yes nor no; write `true` or `false`")
    return TRUTHS[typed]


def share(value: object) -> float:
    if isinstance(value, float) and 0 <= value <= 1:
        return value
    match = re.fullmatch(rf"{NUMBER}\s*(%?)", text(value))
    amount = float(match[1].replace(",", ".") + ("e-2" if match[2] else "")) if match else -1
    if not 0 <= amount <= 1:
        raise ValueError(f"{shown(value)} is not a share; give one from 0 to 1, such as 0.3 or 30%")
    return amount


def seed(value: object) -> int | str:
    typed = text(value)
    return int(typed) if re.fullmatch("[0-9]{1,100}", typed) else typed


def size(value: object) -> Size:
    match = re.fullmatch(rf"(\d{{1,30}})(?:{TIMES}(\d{{1,30}}))?", text(value).lower())
    if not match or 0 in (sides := [int(side) for side in match.groups() if side]):
        raise ValueError(f"{shown(value)} is not a size; give columns x rows, such as 20x30")
    return Size(*sides)


def sizes(value: object) -> tuple[Size, Size]:
    return ramp(size)("x".join(map(str, value)) if isinstance(value, tuple) else value)


def level(value: object) -> int:
    if re.fullmatch(r"-?\d+", text(value)):
        return whole(LEVELS[0], LEVELS[-1])(value)
    if (named := known(value, NAMED_LEVELS)) is None:
        remedy = suggestion(text(value), NAMED_LEVELS)
        raise ValueError(f"{shown(value)} is neither a level from 1 to 10 nor the name of one; {remedy}")
    return NAMED_LEVELS[named]


def place(value: object) -> Place:
    typed = ",".join(map(text, value)) if isinstance(value, list | tuple) else text(value)
    if match := re.fullmatch(r"[(\[]?\s*(-?\d{1,9})\s*[,; ]\s*(-?\d{1,9})\s*[)\]]?", typed):
        return int(match[1]), int(match[2])
    if re.search(r"\d", typed):
        raise ValueError(f"{shown(typed)} is not a cell; give a row and a column from 0, such as [2, 5]")
    return one_of([*COMPASS, FARTHEST])(typed)


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * UNITS.get(unit, UNITS["in"])


def length(usual_unit: str, least: float, most: float) -> Reader[float]:
    """A length in points. The limits are in the usual unit."""

    def read(value: object) -> float:
        match = re.fullmatch(rf"{NUMBER}\s*{UNIT}", text(value).lower())
        points = _points(match[1], match[2] or usual_unit) if match else -1
        if not least <= points / UNITS[usual_unit] <= most:
            remedy = f"give one from {least}{usual_unit} to {most}{usual_unit}, with its unit (in, mm or pt)"
            raise ValueError(f"{shown(value)} is not a length that will do; {remedy}")
        return points

    return read


def paper(value: object) -> Paper:
    typed = text(value).lower()
    if typed.endswith("landscape"):
        return Paper(*sorted(paper(typed.partition("landscape")[0].rstrip(" ,-")), reverse=True))
    match = re.fullmatch(rf"{NUMBER}\s*{UNIT}{TIMES}{NUMBER}\s*{UNIT}", typed)
    if not match:
        if (named := known(typed, PAPERS)) is None:
            remedy = suggestion(typed, [*PAPERS, "6x9in", "210x210mm"])
            raise ValueError(f"{shown(value)} is not a size of paper; {remedy}")
        return PAPERS[named]
    unit = match[4] or match[2] or ("mm" if _points(match[1], "in") > LARGEST_SIDE else "in")
    sides = Paper(_points(match[1], match[2] or unit), _points(match[3], unit))
    if not SMALLEST_SIDE <= min(sides) <= max(sides) <= LARGEST_SIDE:
        raise ValueError(f"{shown(value)} is outside the limits; give sides of 4 to 48 in (102 to 1219 mm)")
    return sides


def colour(value: object) -> str:
    from PIL import ImageColor

    typed = text(value).replace(" ", "")
    try:
        red, green, blue = ImageColor.getrgb(f"#{typed}" if re.fullmatch("[0-9a-fA-F]{6}", typed) else typed)[
            :3
        ]
        return "#" + bytes((red, green, blue)).hex()
    except ValueError:
        raise ValueError(f"{shown(value)} is not a colour; give one such as #b4381f or teal") from None


def isbn(value: object) -> str:
    digits = re.sub(r"^isbn(-13)?:?|[\s‐‑–-]", "", text(value).lower())
    if not re.fullmatch("97[89][0-9]{10}", digits):
        raise ValueError(f"{shown(value)} is not an ISBN; give all 13 digits, which begin with 978 or 979")
    if sum(int(digit) * (3 if index % 2 else 1) for index, digit in enumerate(digits)) % 10:
        raise ValueError(
            f"the last digit of {shown(value)} does not match the others; look for a typing slip"
        )
    return digits


def web_address(value: object) -> str:
    if not re.fullmatch(r"https?://[\w.:-]+([/?#]\S*)?", text(value), re.IGNORECASE):
        raise ValueError(
            f"{shown(value)} is not a web address; give all of it, such as https://example.org/mazes"
        )
    return text(value)


def language(value: object) -> str:
    names = {"english": "en", "german": "de", "deutsch": "de", "french": "fr", "français": "fr"}
    typed = name(text(value))
    tag = (names | {"spanish": "es", "español": "es"}).get(typed, typed)
    if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", tag):
        raise ValueError(f"{shown(value)} is not a language code; give one such as en, de, fr or es")
    return tag


def argument(key: str, read: Reader[T], value: object) -> T:
    """A value that a program passes, which has no file and line to be blamed on."""
    try:
        return read(value)
    except ValueError as error:
        raise MazeError(f"{key}: {error}", key) from None
