"""Reads what describes a publication: lengths, paper, ISBN, date, address and language."""

import re
from contextlib import suppress
from datetime import date

from mazebook.faults import quote_value, suggestion
from mazebook.presets.papers import LARGEST_SIDE_PT, PAPERS, SMALLEST_SIDE_PT, UNITS, Paper
from mazebook.spec.declarations import ValueReader, reads
from mazebook.spec.values.numbers import NUMBER, TIMES
from mazebook.spec.values.words import any_spelling, markdown_list, match_name, standard_name, text

UNIT = r"""(in|inch|inches|"|”|″|''|mm|cm|pt)?"""
LANGUAGES = {
    "english": "en",
    "german": "de",
    "deutsch": "de",
    "french": "fr",
    "français": "fr",
    "spanish": "es",
    "español": "es",
}


def _points(number: str, unit: str) -> float:
    """Return a typed length in points. Any unit that `UNITS` lacks is a way to write inches."""
    return float(number.replace(",", ".")) * UNITS.get(unit, UNITS["in"])


def length(usual_unit: str, least: float, most: float) -> ValueReader[float]:
    """Return a reader of a length, which it gives in points. The limits are in `usual_unit`."""

    def read(value: object) -> float:
        match = re.fullmatch(rf"{NUMBER}\s*{UNIT}", text(value).lower())
        points = _points(match[1], match[2] or usual_unit) if match else -1
        if not least <= points / UNITS[usual_unit] <= most:
            raise ValueError(
                f"{quote_value(value)} is not a length that will do; "
                f"give one from {least}{usual_unit} to {most}{usual_unit}, with its unit (in, mm or pt)"
            )
        return points

    return ValueReader(
        read,
        f"{least} to {most} {usual_unit}, or a length with its unit: `in`, `mm`, `cm`, `pt`",
        rf"{NUMBER}\s*\D*",
        ({"type": "number", "minimum": least, "maximum": most},),
    )


@reads(
    f"{markdown_list(PAPERS)}, or sides of 4 to 48 inches, such as `6x9in` or `210x210mm`; "
    "any with `landscape`",
    rf"({any_spelling(PAPERS)}|{NUMBER}\D+{NUMBER}\D*)([ ,-]*{any_spelling(['landscape'])})?",
    choices=tuple(PAPERS),
)
def paper(value: object) -> Paper:
    """Read a size of paper, as a name or as two sides, and perhaps followed by `landscape`."""
    typed = text(value).lower()
    if typed.endswith("landscape"):
        return Paper(*sorted(paper(typed.partition("landscape")[0].rstrip(" ,-")), reverse=True))
    match = re.fullmatch(rf"{NUMBER}\s*{UNIT}{TIMES}{NUMBER}\s*{UNIT}", typed)
    if not match:
        if named := match_name(typed, PAPERS):
            return PAPERS[named]
        remedy = suggestion(typed, [*PAPERS, "6x9in", "210x210mm"])
        raise ValueError(f"{quote_value(value)} is not a size of paper; {remedy}")
    # Without any unit, numbers that are too large for inches are millimetres.
    unit = match[4] or match[2] or ("mm" if _points(match[1], "in") > LARGEST_SIDE_PT else "in")
    sides = Paper(_points(match[1], match[2] or unit), _points(match[3], unit))
    if not SMALLEST_SIDE_PT <= min(sides) <= max(sides) <= LARGEST_SIDE_PT:
        raise ValueError(
            f"{quote_value(value)} is outside the limits; give sides of 4 to 48 in (102 to 1219 mm)"
        )
    return sides


@reads("13 digits", r"(\D*13)?\D*9\D*7\D*[89](\D*\d){10}", {"type": "integer", "minimum": 978 * 10**10})
def isbn(value: object) -> str:
    """Read an ISBN, and test its check digit. The groups of digits stay as typed, joined by hyphens."""
    groups = re.findall(r"[^\s‐‑–-]+", re.sub(r"^isbn(-13)?:?", "", text(value).lower()))
    digits = "".join(groups)
    if not re.fullmatch("97[89][0-9]{10}", digits):
        raise ValueError(
            f"{quote_value(value)} is not an ISBN; give all 13 digits, which begin with 978 or 979"
        )
    if sum(int(digit) * (3 if index % 2 else 1) for index, digit in enumerate(digits)) % 10:
        raise ValueError(
            f"the last digit of {quote_value(value)} does not match the others; look for a typing slip"
        )
    return "-".join(groups)


@reads("a date such as `2027-01-31`", r"\d{4}[-/.]\d\d?[-/.]\d\d?")
def calendar_date(value: object) -> str:
    """Read a date that begins with its year, as no other order means the same everywhere."""
    typed = value.isoformat() if isinstance(value, date) else text(value)
    if match := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", typed):
        with suppress(ValueError):
            return date(*map(int, match.groups())).isoformat()
    raise ValueError(f"{quote_value(typed)} is not a date; give the year, month and day, such as 2027-01-31")


@reads("a web address", r"[hH][tT][tT][pP][sS]?://\S+")
def web_address(value: object) -> str:
    if not re.fullmatch(r"https?://[\w.:-]+([/?#]\S*)?", text(value), re.IGNORECASE):
        raise ValueError(
            f"{quote_value(value)} is not a web address; give all of it, such as https://example.org/mazes"
        )
    return text(value)


@reads(
    "a language code",
    f"{any_spelling(LANGUAGES)}|[a-zA-Z]{{2,3}}([ _-][a-zA-Z0-9]+)*",
    choices=tuple(dict.fromkeys(LANGUAGES.values())),
)
def language(value: object) -> str:
    """Read a language's code or name, and return its code in lower case."""
    typed = standard_name(text(value))
    tag = LANGUAGES.get(typed, typed)
    if not re.fullmatch("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", tag):
        raise ValueError(f"{quote_value(value)} is not a language code; give one such as en, de, fr or es")
    return tag
