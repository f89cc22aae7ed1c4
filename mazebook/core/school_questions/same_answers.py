"""Decides whether a pupil would take two answers for the same, such as `Paris` and `paris`, or ½ and 0.5."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

NUMBER = re.compile(r"[-−]?\d+([.,]\d+)?")
THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. ]\d{3})+")
VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
QUANTITY = re.compile(
    r"(?P<before>[$€£]?)\s*(?P<sign>[-−–+]?)\s*"
    r"(?:(?:(?P<whole>\d+)\s+)?(?P<top>\d+)\s*[/⁄]\s*(?P<bottom>0*[1-9]\d*)|(?P<decimal>[\d., ]*\d))"
    r"\s*(?P<unit>\D*)"
)
NUMBER_WORDS = {
    word: number
    for words in (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
        "zéro un deux trois quatre cinq six sept huit neuf dix onze douze",
        "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
    )
    for number, word in enumerate(words.split())
}


def are_same(first: str, second: str) -> bool:
    """Return whether two answers can stand for the same words or the same amount."""
    return not _meanings(first).isdisjoint(_meanings(second))


@lru_cache(maxsize=2048)
def plain_form(text: str) -> str:
    """Return the text without what differs from typist to typist: capitals, spaces, stops and idle zeros."""
    if THOUSANDS.fullmatch(text):
        text = re.sub(r"\D", "", text)
    if NUMBER.fullmatch(text):
        whole, _, part = text.replace("−", "-").replace(",", ".").partition(".")
        return f"{whole.lstrip('0')}.{part.rstrip('0')}"
    return "".join(text.casefold().split()).rstrip(".!?")


@lru_cache(maxsize=2048)
def _meanings(answer: str) -> frozenset[str | tuple[Fraction, str]]:
    """Return all that the answer may stand for: its words, and each amount with its unit."""
    words = plain_form(re.sub(r"(?i)^the\s+", "", answer))
    return frozenset([words, *_amounts(str(NUMBER_WORDS.get(words, answer)))])


def _amounts(text: str) -> list[tuple[Fraction, str]]:
    """Return each value that the text may stand for, with its unit, or [] if the text is no amount."""
    text = VULGAR_FRACTION.sub(lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    if not (found := QUANTITY.fullmatch(" ".join(text.split()))):
        return []
    if found["top"]:
        values = [int(found["whole"] or 0) + Fraction(int(found["top"]), int(found["bottom"]))]
    else:
        values = list(_decimal_values(found["decimal"]))
    if found["sign"] not in "+":
        values = [-value for value in values]
    unit = found["before"] + plain_form(found["unit"])
    return [(value / 100, "") if unit == "%" else (value, unit) for value in values]


def _decimal_values(digits: str) -> Iterator[Fraction]:
    """Yield the number as read with a decimal point and with a decimal comma: 1,500 may be either."""
    for point, separator in (".,", ",."):
        whole, _, part = digits.partition(point)
        if THOUSANDS.fullmatch(whole):
            whole = whole.replace(separator, "").replace(" ", "")
        if (whole + part).isdecimal():
            yield Fraction(int(whole + part), 10 ** len(part))
