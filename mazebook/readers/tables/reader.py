"""Reads a table from a CSV, text or .xlsx file, as spreadsheets save it and as people type it."""

import csv
import re
from collections.abc import Callable
from io import StringIO
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.code_pages import WESTERN, code_page_of
from mazebook.readers.files import UNICODE, decoded, read_source
from mazebook.readers.tables import anki
from mazebook.readers.tables.moodle import moodle_rows
from mazebook.readers.tables.rows import MAX_ROWS, Row, Table, row_of, tidied, too_long
from mazebook.readers.tables.workbooks import best_sheet

DOCUMENTS = {
    "a Word document": rb"PK\x03\x04.*word/document",
    "an Anki deck": rb"PK\x03\x04.*collection\.anki2",
    "rich text": rb"\{\\rtf",
    "a PDF": rb"%PDF-",
    "XML or a web page": rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)",
    "JSON": rb'\s*(\[\s*)?(\{\s*"|\[\s*")',
}
"""Files that are mistaken for lists, and how their bytes begin."""


def read_table(
    path: Path, is_wanted: Callable[[list[Row]], bool] = bool, *, as_typed: bool = False, language: str = ""
) -> Table:
    """Return the rows of a file.

    `is_wanted` tells the right sheet of a workbook by its rows. `as_typed` keeps 3.0 apart from 3.
    `language` picks the code page of text that is not Unicode.
    """
    data, suffix = read_source(path), path.suffix.lower()
    if data.startswith(b"\xd0\xcf\x11\xe0") or suffix in (".xls", ".ods", ".numbers"):
        problem = (
            "this kind of workbook (an old .xls, another program's, or one with a password) cannot be read"
        )
        raise refusal(Where(path), f"{problem}; save it as a plain .xlsx or as CSV UTF-8")
    for kind, start in DOCUMENTS.items():
        if suffix != ".xlsx" and re.match(start, data, re.IGNORECASE | re.DOTALL):
            remedy = "export or copy its list as plain text, or into a spreadsheet"
            raise refusal(Where(path), f"this is {kind}, which cannot be read as a list; {remedy}")
    if suffix == ".xlsx" or data.startswith(b"PK\x03\x04"):
        return best_sheet(path, data, is_wanted, as_typed)
    text, encoding = decoded(data, path, code_page_of(language) or WESTERN)
    table = _text_table(path, text.replace("\xa0", " "), as_typed)
    return table._replace(code_page="" if encoding in UNICODE else encoding)


def _text_table(path: Path, text: str, as_typed: bool) -> Table:
    settings, text = anki.split_settings(text)
    if settings:
        rows = _text_rows(path, text, anki.separator_of(settings) or _delimiter(text), as_typed)
        return Table(anki.card_rows(path, rows, settings))
    if questions := moodle_rows(path, text):
        return Table(questions)
    if stated := re.match(r'"?sep=(.)"?[,;\t]*$', text, re.IGNORECASE | re.MULTILINE):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = _delimiter(text)
    is_typed = delimiter == "," and not re.search(r",\S", text)
    rows = _text_rows(path, text, delimiter, as_typed)
    return Table(rows, is_typed, lines=_unquoted_lines(text, rows) if delimiter == "," else {})


def _unquoted_lines(text: str, rows: list[Row]) -> dict[int, str]:
    lines = text.split("\n")
    typed = {row.line: tidied(lines[row.line - 1]).rstrip(", ") for row in rows}
    return {number: line for number, line in typed.items() if not re.search(r'(^|,) ?"', line)}


def _delimiter(text: str) -> str:
    """Commas come last, as they also occur in names and titles. `csv.Sniffer` is misled by both."""
    lines = [line.strip(" ") for line in re.sub(r'"[^"]*"', "x", text).split("\n", 200)[:200] if line.strip()]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    return next((mark for mark in "\t;" if 2 * counts[mark] > counts[","]), ",")


def _text_rows(path: Path, text: str, delimiter: str, as_typed: bool) -> list[Row]:
    rows, line = [], 1
    # Strict, or else a stray quotation mark would swallow the pupils below it. That forbids `"Ada" ,`.
    text = re.sub(r'" +(?=[,;\t\n]|$)', '"', text)
    try:
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for values in reader:
            if row := row_of(line, values, as_typed):
                rows.append(row)
            if len(rows) > MAX_ROWS:
                raise too_long(path)
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        problem = "this line cannot be parted into columns"
        raise refusal(Where(path, line), f"{problem}; look for a stray quotation mark") from error
    return rows
