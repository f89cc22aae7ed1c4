"""Reads a table from a CSV, text or .xlsx file, as spreadsheets save it and as people type it."""

import csv
import re
from collections.abc import Callable
from io import StringIO
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.files import UNICODE_ENCODINGS, WESTERN, code_page_of, decode_text, read_limited_bytes
from mazebook.readers.tables import anki, moodle, workbooks
from mazebook.readers.tables.rows import MAX_ROWS, TOO_MANY_ROWS, Row, Table, tidy_row, tidy_text

OTHER_FILE_TYPES = {
    "a Word document": rb"PK\x03\x04.*word/document",
    "an Anki deck": rb"PK\x03\x04.*collection\.anki2",
    "rich text": rb"\{\\rtf",
    "a PDF": rb"%PDF-",
    "XML or a web page": rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)",
    "JSON": rb'\s*(\[\s*)?(\{\s*"|\[\s*")',
}
"""These files are mistaken for lists. Each pattern says how their bytes begin."""


def read_table(
    path: Path,
    is_wanted: Callable[[list[Row]], bool] = bool,
    *,
    keep_number_format: bool = False,
    language: str = "",
) -> Table:
    """Return the rows of a file.

    `is_wanted` recognises the right sheet of a workbook by its rows.
    `keep_number_format` keeps each number as it was typed or displayed, so that 3.0 does not become 3.
    `language` picks the code page of text that is not Unicode.
    """
    data = read_limited_bytes(path)
    _refuse_other_file_types(path, data)
    if path.suffix.lower() == ".xlsx" or data.startswith(b"PK\x03\x04"):  # A workbook is a ZIP file.
        return workbooks.read_best_sheet(path, data, is_wanted, keep_number_format)
    text, encoding = decode_text(data, path, code_page_of(language) or WESTERN)
    return _parse_text(path, text.replace("\xa0", " "), keep_number_format)._replace(
        code_page="" if encoding in UNICODE_ENCODINGS else encoding
    )


def _refuse_other_file_types(path: Path, data: bytes) -> None:
    suffix = path.suffix.lower()
    # An old workbook, or one with a password, begins with these bytes.
    if data.startswith(b"\xd0\xcf\x11\xe0") or suffix in (".xls", ".ods", ".numbers"):
        raise refusal(
            Where(path),
            "this kind of workbook (an old .xls, another program's, or one with a password) cannot be read; "
            "save it as a plain .xlsx or as CSV UTF-8",
        )
    for kind, start in OTHER_FILE_TYPES.items():
        if suffix != ".xlsx" and re.match(start, data, re.IGNORECASE | re.DOTALL):
            raise refusal(
                Where(path),
                f"this is {kind}, which cannot be read as a list; "
                "export or copy its list as plain text, or into a spreadsheet",
            )


def _parse_text(path: Path, text: str, keep_number_format: bool) -> Table:
    """Return the table in an export from Anki or Moodle, or else in CSV."""
    settings, text = anki.split_settings(text)
    if settings:
        rows = _parse_csv(
            path, text, anki.separator_of(settings) or _guess_delimiter(text), keep_number_format
        )
        return Table(anki.card_rows(path, rows, settings))
    if questions := moodle.read_rows(path, text):
        return Table(questions)
    # Excel takes a first line such as `sep=;` for the delimiter.
    if stated := re.match(r'"?sep=(.)"?[,;\t]*$', text, re.IGNORECASE | re.MULTILINE):
        delimiter = stated[1]
        text = text[stated.end() :]
    else:
        delimiter = _guess_delimiter(text)
    rows = _parse_csv(path, text, delimiter, keep_number_format)
    if delimiter != ",":
        return Table(rows)
    return Table(
        rows, looks_handwritten=not re.search(r",\S", text), unquoted_lines=_unquoted_lines(text, rows)
    )


def _unquoted_lines(text: str, rows: list[Row]) -> dict[int, str]:
    """Return the text of each row's line that has no quoted cell, by its number."""
    lines = text.split("\n")
    texts = {row.line: tidy_text(lines[row.line - 1]).rstrip(", ") for row in rows}
    return {number: line for number, line in texts.items() if not re.search(r'(^|,) ?"', line)}


def _guess_delimiter(text: str) -> str:
    """Return a tab, a semicolon or a comma, by how many of the first lines have each.

    Commas come last, as they also occur in names and titles. `csv.Sniffer` is misled by both.
    """
    lines = [line.strip(" ") for line in re.sub(r'"[^"]*"', "x", text).split("\n", 200)[:200] if line.strip()]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    return next((mark for mark in "\t;" if 2 * counts[mark] > counts[","]), ",")


def _parse_csv(path: Path, text: str, delimiter: str, keep_number_format: bool) -> list[Row]:
    rows = []
    line = 1
    # The reader is strict, or else a stray quotation mark would swallow the pupils below it.
    # A strict reader forbids the space in `"Ada" ,`, so that goes first.
    text = re.sub(r'" +(?=[,;\t\n]|$)', '"', text)
    try:
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for values in reader:
            if row := tidy_row(line, values, keep_number_format):
                rows.append(row)
            if len(rows) > MAX_ROWS:
                raise refusal(Where(path), TOO_MANY_ROWS)
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise refusal(
            Where(path, line), "this line cannot be parted into columns; look for a stray quotation mark"
        ) from error
    return rows
