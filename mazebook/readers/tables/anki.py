"""Reads the notes that Anki exports as plain text, whose first lines say how they are written."""

import re
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.tables.html_text import html_to_text
from mazebook.readers.tables.rows import BLANK, Row, tidy_row

SETTING = re.compile(r"#(separator|html|columns|if matches|(?:guid|notetype|deck|tags)(?: column)?):(.*)\n")
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
CLOZE = re.compile(r"\{\{c(\d+)::([^{}]*?)(?:::[^{}]*)?\}\}")


def split_settings(text: str) -> tuple[dict[str, str], str]:
    """Return the settings at the top of an export, if it is one, and its text with their lines emptied."""
    match = re.match(f"(?:{SETTING.pattern})+", text)
    top = match[0] if match else ""
    settings = {name: value.strip(" ") for name, value in SETTING.findall(top)}
    return settings, "\n" * top.count("\n") + text.removeprefix(top)


def separator_of(settings: dict[str, str]) -> str | None:
    """Return the character between the fields, or None if the settings do not state one."""
    stated = settings.get("separator", "")
    return stated if len(stated) == 1 else SEPARATORS.get(stated.lower())


def card_rows(path: Path, rows: list[Row], settings: dict[str, str]) -> list[Row]:
    """Return the front and back of each note as plain text, under a header."""
    metadata_columns = {number for setting, number in settings.items() if setting.endswith(" column")}
    cards = [Row(1, ["Question", "Answer"])]
    for row in rows:
        fields = [cell for number, cell in enumerate(row.cells, 1) if str(number) not in metadata_columns]
        front, back = [*fields, "", ""][:2]
        if settings.get("html") != "false":
            if "<img" in front.lower():
                raise refusal(
                    Where(path, row.line),
                    "this Anki card asks with a picture, which a box cannot show; remove the line",
                )
            front, back = map(html_to_text, (front, back))
        sides = [re.sub(r"\[sound:[^\[\]]*\]", "", side) for side in _without_cloze(front, back)]
        if card := tidy_row(row.line, sides, keep_number_format=True):
            cards.append(card)
    return cards


def _without_cloze(front: str, back: str) -> tuple[str, str]:
    """Ask for the first deletion of a text such as `{{c1::Lima}} is in Peru`, and fill in the others."""
    first = CLOZE.search(front)
    return (CLOZE.sub(r"\2", front.replace(first[0], BLANK)), first[2]) if first else (front, back)
