"""Finds and reads the right sheet of an .xlsx workbook."""

import warnings
from collections.abc import Callable, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from mazebook.faults import ContentError, Where, refusal
from mazebook.readers.tables.cell_formats import format_cell
from mazebook.readers.tables.rows import MAX_COLUMNS, MAX_ROWS, TOO_MANY_ROWS, Row, Table, tidy_row

MAX_SHEETS = 10
MAX_UNPACKED_BYTES = 10_000_000


def read_best_sheet(
    path: Path, data: bytes, is_wanted: Callable[[list[Row]], bool], keep_number_format: bool
) -> Table:
    """Return the sheet that was open when the workbook was saved, unless another fits better."""
    from openpyxl import load_workbook  # It is slow to load, and brings Pillow with it.

    try:
        if sum(entry.file_size for entry in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise refusal(Where(path), "the workbook is too large; copy the table into a new one")
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which are not read.
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = sorted(
                (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"),
                key=lambda sheet: sheet is not book.active,
            )
            tables = list(
                filter(None, (_read_sheet(sheet, keep_number_format) for sheet in sheets[:MAX_SHEETS]))
            )
    except ContentError:
        raise
    except Exception as error:  # Zip, XML and openpyxl each fail in several ways.
        raise refusal(
            Where(path), "the workbook is damaged; save it again as .xlsx or as CSV UTF-8"
        ) from error
    # A sheet of under four rows may be only a cover or a note, and gives way to a longer one.
    best = max(tables, key=lambda table: (is_wanted(table.rows), min(len(table.rows), 4)), default=Table([]))
    if best.rows and best.rows[-1].line > MAX_ROWS:
        raise refusal(Where(path), TOO_MANY_ROWS)
    return best if len(tables) > 1 else best._replace(sheet="")


def _read_sheet(sheet: Any, keep_number_format: bool) -> Table | None:
    """Return the table on a sheet, or None if the sheet is empty."""
    # The bounds are our own, since those in the file may be wrong or vast.
    cells = sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=not keep_number_format)
    lines = map(_format_cells, cells) if keep_number_format else cells
    rows = list(
        filter(None, (tidy_row(line, values, keep_number_format) for line, values in enumerate(lines, 1)))
    )
    return Table(rows, hidden=_hidden_lines(sheet), sheet=sheet.title) if rows else None


def _format_cells(cells: Sequence[Any]) -> list[str | None]:
    return [None if cell.value is None else format_cell(cell.value, cell.number_format) for cell in cells]


def _hidden_lines(sheet: Any) -> frozenset[int]:
    """Return the numbers of a sheet's hidden rows, from its XML.

    openpyxl tells them only of a sheet that is loaded whole, which one vast merged range makes too costly.
    """
    from defusedxml.ElementTree import iterparse

    hidden = set()
    line = 0
    with sheet._get_source() as source:
        for _, element in iterparse(source):
            if element.tag.endswith("}row"):
                line = int(element.get("r", line + 1))
                if element.get("hidden") in ("1", "true"):
                    hidden.add(line)
                element.clear()
    return frozenset(hidden)
