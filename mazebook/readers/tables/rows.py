"""Defines a table and its rows, and tidies and compares their cells."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

MAX_ROWS = 10_000
TOO_MANY_ROWS = f"the table is over the limit of {MAX_ROWS:,} rows; split it"
MAX_COLUMNS = 100
MAX_HEADING_CHARACTERS = 100
BLANK = "___"  # It stands in a question in the place of the answer.
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]")
INSTRUCTION = re.compile(
    r"\b(required|optional|mandatory|pflichtfeld|obligatoire|facultatif|obligatorio|opcional|characters)\b|"
    r"^\W*((?-i:[eE]\.g\.|z\. ?B\.)|"
    r"(example|beispiel|exemple|ejemplo|enter \w+|please|do not|delete this)\b)",
    re.IGNORECASE,
)


class Row(NamedTuple):
    """One row of a table, with the number of its line in the file."""

    line: int
    cells: list[str]

    @property
    def filled_cells(self) -> list[str]:
        return list(filter(None, self.cells))

    def at(self, column: int | None) -> str:
        """Return the cell in a column, counted from 0, or "" if the row has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    """The rows of a file, with what is known of how the file was written."""

    rows: list[Row]  # Every row that holds anything, hidden or not.
    looks_handwritten: bool = False  # Whether every comma has a space after it, as a person types it.
    code_page: str = ""  # Empty if the file is Unicode.
    hidden: frozenset[int] = frozenset()  # The line numbers of a workbook's hidden rows.
    sheet: str = ""  # The sheet's name, if the workbook has others that hold anything.
    unquoted_lines: Mapping[int, str] = {}  # The text of each line that was split at all its commas.


def width_of(rows: list[Row]) -> int:
    """Return the number of cells in the longest row."""
    return max((len(row.cells) for row in rows), default=0)


def values_in(rows: list[Row], column: int) -> list[str]:
    """Return the cells of a column that are not empty."""
    return [row.at(column) for row in rows if row.at(column)]


def is_majority(tests: Iterable[object]) -> bool:
    """Return whether more than half of some results are true."""
    truths = list(map(bool, tests))
    return 2 * sum(truths) > len(truths)


def column_letter(column: int) -> str:
    """Return a column's letter, as a spreadsheet shows it."""
    turns, rest = divmod(column, 26)
    return (column_letter(turns - 1) if turns else "") + ascii_uppercase[rest]


def is_instruction(cell: str) -> bool:
    """Return whether a cell tells how to fill in a template, as `Required: any text` does."""
    return bool(INSTRUCTION.search(cell[:MAX_HEADING_CHARACTERS]))


def tidy_row(line: int, values: Sequence[object], keep_number_format: bool) -> Row | None:
    """Return a row of tidy text with no empty cells at its end, or None if it is all empty.

    Unless `keep_number_format` is set, a number such as 3.0 becomes 3.
    """
    cells = ["" if value is None else tidy_text(str(value)) for value in values[:MAX_COLUMNS]]
    if not keep_number_format:  # Spreadsheets may write level 3 as 3.0.
        cells = [cell and re.sub(r"^(\d+)\.0+$", r"\1", cell) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells) if cells else None


def tidy_text(text: str) -> str:
    """Return a text with composed accents, single spaces, and no invisible characters."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())


def fold_text(text: str) -> str:
    """Return the start of a text without case or accents, to be compared with known words."""
    plain = unicodedata.normalize("NFKD", text[:MAX_HEADING_CHARACTERS].casefold().replace("’", "'"))
    return "".join(character for character in plain if not unicodedata.combining(character))
