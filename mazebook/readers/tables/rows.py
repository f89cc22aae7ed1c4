"""A table's rows, and the tidying of their cells."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from mazebook.faults import ContentError, Where, refusal

MAX_ROWS = 10_000
MAX_COLUMNS = 100
LONGEST_HEADING = 100
BLANK = "___"  # In a question, in the place of its answer.
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]")
INSTRUCTION = re.compile(
    r"\b(required|optional|mandatory|pflichtfeld|obligatoire|facultatif|obligatorio|opcional|characters)\b|"
    r"^\W*((?-i:[eE]\.g\.|z\. ?B\.)|"
    r"(example|beispiel|exemple|ejemplo|enter \w+|please|do not|delete this)\b)",
    re.IGNORECASE,
)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Table(NamedTuple):
    rows: list[Row]  # Those that hold anything, hidden or not.
    is_typed: bool = False  # Its commas are a typist's, each with a space after it.
    code_page: str = ""  # In which it was read, unless it is Unicode.
    hidden: frozenset[int] = frozenset()  # Lines.
    sheet: str = ""  # Its name, if the workbook has others that hold anything.
    lines: Mapping[int, str] = {}  # As typed, by number: each that was parted at all its commas.


def letter_of(column: int) -> str:
    """Return a column's letter, as a spreadsheet shows it."""
    turns, rest = divmod(column, 26)
    return (letter_of(turns - 1) if turns else "") + ascii_uppercase[rest]


def is_instruction(cell: str) -> bool:
    """Return whether a cell tells how to fill in a template, as `Required: any text` does."""
    return bool(INSTRUCTION.search(cell[:LONGEST_HEADING]))


def too_long(path: Path) -> ContentError:
    return refusal(Where(path), f"the table is over the limit of {MAX_ROWS:,} rows; split it")


def row_of(line: int, values: Sequence[object], as_typed: bool) -> Row | None:
    cells = ["" if value is None else tidied(str(value)) for value in values[:MAX_COLUMNS]]
    if not as_typed:  # Spreadsheets may write level 3 as 3.0.
        cells = [cell and re.sub(r"^(\d+)\.0+$", r"\1", cell) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells) if cells else None


def tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())


def folded(text: str) -> str:
    """Without case or accents, to be compared with known headings."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_HEADING].casefold().replace("’", "'"))
    return "".join(character for character in plain if not unicodedata.combining(character))
