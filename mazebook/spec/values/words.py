"""Reads text, and names however they are spelt."""

import re
from collections.abc import Collection, Iterable

from mazebook.core import FARTHEST
from mazebook.faults import quote_value, suggestion
from mazebook.spec.declarations import Schema, ValueReader, reads

BRITISH_SPELLINGS = {"color": "colour", "center": "centre", "gray": "grey"}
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
SUGGESTIONS = dict.fromkeys(("hardback", "hardbound", "casebound"), "hardcover") | {
    "softcover": "paperback",
    "spiral": "coil",
    "card": "poster",
    "placemat": "poster",
}
"""What to suggest for words whose nearest spelling would mislead."""
MAX_SENTENCE_CHARACTERS = 300
MAX_NAME_CHARACTERS = 60
ANY_TEXT = r"[\s\S]*"
SCALAR: Schema = {"type": ["number", "boolean"]}


def standard_name(typed: str) -> str:
    """Return a name in its standard spelling: lower case, British, with hyphens."""
    words = re.sub(r"[\s_‐‑–-]+", "-", typed.strip().lower())
    return re.sub("|".join(BRITISH_SPELLINGS), lambda match: BRITISH_SPELLINGS[match[0]], words)


def standard_key(typed: str) -> str:
    """Return the name of a key in its standard spelling, which has underscores between the words."""
    return standard_name(typed).replace("-", "_")


def any_spelling(names: Collection[str], synonyms: dict[str, str] = SYNONYMS) -> str:
    """Return a pattern for these names however they are typed. JSON Schema has no flag to ignore case."""
    forms = [*names, *(other for other, meant in synonyms.items() if meant in names)]
    forms += [
        form.replace(british, american)
        for american, british in BRITISH_SPELLINGS.items()
        for form in forms
        if british in form
    ]
    spelt = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in form) for form in forms)
    return re.sub("[-_]", "[ _‐‑–-]*", "|".join(spelt))


def markdown_list(names: Iterable[object]) -> str:
    """Return the names as a list in Markdown, each in backticks."""
    return ", ".join(f"`{each}`" for each in names)


@reads("text", ANY_TEXT, SCALAR, is_prose=True)
def text(value: object) -> str:
    """Read one value as text, without control characters and without spaces at its ends."""
    if isinstance(value, list | tuple | dict):
        raise ValueError("one value is expected, not a list or more keys; if this is text, put it in quotes")
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]", "", str(value)).strip()


@reads("text", ANY_TEXT, SCALAR, is_prose=True)
def sentence(value: object) -> str:
    """Read a short text, and put it on one line."""
    return _no_longer_than(MAX_SENTENCE_CHARACTERS, re.sub(r"[ \t\n]+", " ", text(value)))


@reads("a name", ANY_TEXT, SCALAR, is_prose=True)
def person(value: object) -> str:
    """Read the name of a person, or of a few, and put it on one line."""
    return _no_longer_than(MAX_NAME_CHARACTERS, " ".join(text(value).split()))


def _no_longer_than(limit: int, typed: str) -> str:
    if len(typed) > limit:
        raise ValueError(f"{quote_value(typed)} is over the limit of {limit} characters; shorten it")
    return typed


@reads("text; or a list", ANY_TEXT, SCALAR, {"type": "array", "items": sentence.schema}, is_prose=True)
def sentences(value: object) -> tuple[str, ...]:
    """Read one sentence or a list of them. Commas do not part them, and `none` is an empty sentence."""
    items = value if isinstance(value, list | tuple) else [value]
    return tuple("" if item in ("none", None) else sentence(item) for item in items)


def match_name(value: object, names: Collection[str]) -> str | None:
    """Return the one of `names` that a value means, however it is spelt or parted, or else None."""
    typed = standard_name(text(value))
    squeezed = {option.replace("-", ""): option for option in names}
    return squeezed.get(typed.replace("-", "")) or squeezed.get(SYNONYMS.get(typed, "").replace("-", ""))


def one_of(names: Collection[str]) -> ValueReader[str]:
    """Return a reader that takes one of these names in any spelling, and otherwise suggests the nearest."""

    def read(value: object) -> str:
        if found := match_name(value, names):
            return found
        typed = standard_name(text(value))
        meant = match_name(SUGGESTIONS.get(typed.replace("-", ""), ""), names) or typed
        raise ValueError(f"{quote_value(value)} is not known; {suggestion(meant, names)}")

    return ValueReader(read, markdown_list(names), any_spelling(names), choices=tuple(names))
