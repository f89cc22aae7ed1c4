"""Finds and reads the right sheet of an .xlsx workbook."""

import warnings
from collections.abc import Callable, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from mazebook.faults import ContentError, Where, refusal
from mazebook.readers.tables.cell_formats import as_shown
from mazebook.readers.tables.rows import MAX_COLUMNS, MAX_ROWS, Row, Table, row_of, too_long

MAX_SHEETS = 10
MAX_UNPACKED_BYTES = 10_000_000


def best_sheet(path: Path, data: bytes, is_wanted: Callable[[list[Row]], bool], as_typed: bool) -> Table:
    """The sheet that was open when the workbook was saved, unless another looks more like the one wanted."""
    from openpyxl import load_workbook

    sheets = []
    try:
        if sum(entry.file_size for entry in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise refusal(Where(path), "the workbook is too large; copy the table into a new one")
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which are not read.
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active)[:MAX_SHEETS]:
                # Our own bounds, since those in the file may be wrong or vast.
                table = sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=not as_typed)
                lines = enumerate(map(_as_shown, table) if as_typed else table, 1)
                if rows := [row for line, values in lines if (row := row_of(line, values, as_typed))]:
                    sheets.append(Table(rows, hidden=_hidden_lines(sheet), sheet=sheet.title))
    except ContentError:
        raise
    except Exception as error:  # Zip, XML and openpyxl each fail in several ways.
        problem = "the workbook is damaged"
        raise refusal(Where(path), f"{problem}; save it again as .xlsx or as CSV UTF-8") from error
    best = max(sheets, key=lambda sheet: (is_wanted(sheet.rows), min(len(sheet.rows), 4)), default=Table([]))
    if best.rows and best.rows[-1].line > MAX_ROWS:
        raise too_long(path)
    return best if len(sheets) > 1 else best._replace(sheet="")


def _as_shown(cells: Sequence[Any]) -> list[str | None]:
    return [None if cell.value is None else as_shown(cell.value, cell.number_format) for cell in cells]


def _hidden_lines(sheet: Any) -> frozenset[int]:
    """openpyxl tells these only of a sheet loaded whole, which one vast merged range makes too costly."""
    from defusedxml.ElementTree import iterparse

    hidden, line = set(), 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}row"):
                line = int(element.get("r", line + 1))
                if element.get("hidden") in ("1", "true"):
                    hidden.add(line)
                element.clear()
    return frozenset(hidden)
