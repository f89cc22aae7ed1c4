"""Words the notes and warnings that tell a teacher how a table was read."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from mazebook.faults import Fault, Where
from mazebook.readers.files import code_page_of
from mazebook.readers.tables.rows import Table

MAX_LISTED = 8  # A note lists no more items than this, and a table reports no more faults.
SAVE_AS_UNICODE = "save the list as CSV UTF-8 or .xlsx"
LOST_LETTER = re.compile(r"\ufffd|[^\W\d]\?+[a-z]|Ã[\xa1-\xbf]")
"""This matches what an earlier save has left of an accent: a replacement sign, `Ay?e` or `ZoÃ«`."""

Doubt = tuple[int, str]
"""A doubt is a warning about a table: a line number, and a message in the form `problem; remedy`."""


def warnings_of(path: Path, doubts: Iterable[Doubt]) -> list[Fault]:
    """Return the doubts about the table in a file as warnings."""
    return [Fault(Where(path, line), message, is_warning=True) for line, message in doubts]


def sheet_notes(table: Table) -> Iterator[str]:
    """Say which sheet was read, if the workbook has several."""
    if table.sheet:
        yield f"read the sheet `{table.sheet}`. For another, save it as a file of its own."


def code_page_notes(table: Table, language: str, texts: Sequence[tuple[int, str]]) -> Iterator[str]:
    """Show the accents as they were read in the language's code page. Each text has its line."""
    accented = [text for _, text in texts if not text.isascii()]
    if table.code_page and accented and code_page_of(language):
        yield (
            f"read as {table.code_page}, for `language: {language}`: {list_first_few(accented)}. "
            f"If these look wrong, {SAVE_AS_UNICODE}."
        )


def accent_doubts(table: Table, language: str, texts: Sequence[tuple[int, str]]) -> Iterator[Doubt]:
    """Warn of accents whose code page is unknown, or that were lost in saving. Each text has its line."""
    accented = [(line, text) for line, text in texts if not text.isascii()]
    if table.code_page and accented and not code_page_of(language):
        line, text = accented[0]
        yield (
            line,
            f"`{text[:40]}` may be misread, as the file does not say which alphabet it is in; "
            f"{SAVE_AS_UNICODE}, or give its language if that is not English, as in `language: pl`",
        )
    for line, text in texts:
        if LOST_LETTER.search(text):
            yield line, f"`{text[:40]}` seems to have lost a letter; type it again, and {SAVE_AS_UNICODE}"
            return


def list_first_few(items: list[str]) -> str:
    """Join the first few items with commas, and say how many more there are."""
    more = len(items) - MAX_LISTED
    return ", ".join(items[:MAX_LISTED]) + (f" and {more:,} more" if more > 0 else "")
