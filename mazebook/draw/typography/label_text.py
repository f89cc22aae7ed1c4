"""Decides which words a drawing's labels can show, as they are set letter by letter and from the left."""

import re
from pathlib import Path
from unicodedata import category, normalize

from mazebook.draw.typography.label_fonts import font_for_text

NEEDS_SHAPING = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")
"""Matches a letter of a script that runs from right to left, or whose letters join or change places."""


def text_for_label(text: str, font: Path | None) -> str:
    """Return the text without the emoji that the font lacks, or nothing if its words would be garbled."""

    def can_show(characters: str) -> bool:
        return font_for_text(characters, font).has_letters(characters)

    text = " ".join(normalize("NFC", text).replace("\N{NON-BREAKING HYPHEN}", "-").split())
    visible = (character for character in text if category(character) != "Cf")  # A soft hyphen is not.
    kept = "".join(
        character for character in visible if can_show(character) or not _is_part_of_emoji(character)
    )
    return " ".join(kept.split()) if can_show(kept) and not NEEDS_SHAPING.search(kept) else ""


def _is_part_of_emoji(character: str) -> bool:
    return category(character) in ("So", "Sk", "Me") or character == "\N{VARIATION SELECTOR-16}"
