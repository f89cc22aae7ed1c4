"""Reads a class list as a school's system exports it, or as a teacher types it."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Collection, Sequence
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from mazebook.core.difficulty import LEVELS, NAMED_LEVELS
from mazebook.spec.faults import ContentError, Where, refusal
from mazebook.spec.files import read_source, read_text

MAX_ROWS = 10_000
MAX_COLUMNS = 100
MAX_SHEETS = 10
MAX_UNPACKED_BYTES = 10_000_000
MAX_NAME = 100
HEADER_WITHIN = 30  # Rows.

# Headings, without accents, case, spaces or the words below. Within a kind, the earlier is the better.
HEADINGS = {
    "first": "first firstname firstnames forename forenames givenname givennames christianname vorname "
    "vornamen rufname prenom prenoms nombrepila primernombre fname",
    "last": "last lastname surname familyname nachname familienname zuname nomfamille apellidos apellido "
    "primerapellido apellido1 apellidopaterno lname",
    "second last": "segundoapellido apellido2 apellidomaterno",
    "name": "name names namen nom noms nombre nombres displayname schulername",
    "group": "level difficulty schwierigkeit schwierigkeitsgrad difficulte dificultad niveau nivel "
    "group groupname gruppe groupe grupo set stufe",
    "other": "id no nr number email mail dob datebirth class klasse classe clase gender geburtsdatum",
}
NAMING = {"first", "last", "name"}
KINDS = {heading: kind for kind, headings in HEADINGS.items() for heading in headings.split()}
PUPIL = re.compile(
    r"(pupil|student|learner|eleve|enfant|etudiant|alumn[oa]|estudiante)s?|child|children|"
    r"schuler(in|innen|s)?|kind(er|es)?"
)
FILLER = re.compile(
    r"of|the|and|s|full|legal|preferred|maze|maths?|ability|des|der|und|in|innen|de|du|l|et|"
    r"complet|del|y|a|completo"
)
TITLE = re.compile(
    r"^[\d\W]+$|^#|^\d\d?[a-z]\b|\b20\d\d\b|^\d+ (pupils|students)|"
    r"'s? class\b|\b(class ?list|roster|register)\b|"
    r"^(class|year|grade|room|group|total|klasse|gruppe|classe|groupe|clase|curso|grupo)\b(?!,)|"
    r"^(teacher|school|date|lehrer(in)?|enseignante?|profesora?) ?:|"
    r"^(list of|liste de|lista de|listado|klassenliste|schulerliste)"
)
BULLET = re.compile(r"^(\d+[.)]|[-*•]) ")
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]")
SEXES = {"m", "f", "w", "d", "x", "h", "male", "female", "boy", "girl"}
ADD_HEADER = "head the columns `Name`, or `First name` and `Last name`, and `Level` if there is one"


class Pupil(NamedTuple):
    name: str
    group: str | None = None  # A level or a group's name, as typed.
    line: int = 1


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Columns(NamedTuple):
    name: list[int]  # In the order in which they are said.
    group: int | None


def read_class_list(path: Path, groups: Collection[str] = ()) -> list[Pupil]:
    """The pupils in the file's order. `groups` helps to find their column where no heading marks it."""
    rows, is_typed = _read_rows(path)
    header = _header(rows)
    rows = _body(rows, header)
    known = {group.casefold() for group in groups}
    if is_typed and (len(header.cells) == 1 if header else all(len(row.cells) <= 2 for row in rows)):
        rows = [_rejoined(row, known) for row in rows]
    pupils = []
    if rows:
        columns = _headed(path, header, rows, known) if header else _guessed(path, rows, known)
        for row in rows:
            name = _full_name([row.at(column) for column in columns.name])
            if len(name) > MAX_NAME or "@" in name:
                problem = f"`{name[:40]}` does not look like a name"
                raise refusal(Where(path, row.line), f"{problem}; put one pupil's name on each line")
            if name:
                pupils.append(Pupil(name, row.at(columns.group) or None, row.line))
    if not pupils:
        raise refusal(Where(path), "the class list has no names; put one pupil on each line")
    return pupils


def _read_rows(path: Path) -> tuple[list[Row], bool]:
    """The rows that hold anything, and whether their commas are a typist's, each with a space after it."""
    data, suffix = read_source(path), path.suffix.lower()
    if data.startswith(b"\xd0\xcf\x11\xe0") or suffix in (".xls", ".ods", ".numbers"):
        problem = (
            "this kind of workbook (an old .xls, another program's, or one with a password) cannot be read"
        )
        raise refusal(Where(path), f"{problem}; save it as a plain .xlsx or as CSV UTF-8")
    if suffix == ".xlsx" or data.startswith(b"PK\x03\x04"):
        return _workbook_rows(path, data), False
    text = read_text(path).replace("\xa0", " ")
    if stated := re.match(r'"?sep=(.)"?[,;\t]*$', text, re.IGNORECASE | re.MULTILINE):
        delimiter, text = stated[1], text[stated.end() :]
    else:
        delimiter = _delimiter(text)
    return _text_rows(path, text, delimiter), delimiter == "," and not re.search(r",\S", text)


def _delimiter(text: str) -> str:
    """Commas come last, as they also occur in names and titles. `csv.Sniffer` is misled by both."""
    lines = [line.strip(" ") for line in re.sub(r'"[^"]*"', "x", text).split("\n", 200)[:200] if line.strip()]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    return next((mark for mark in "\t;" if 2 * counts[mark] > counts[","]), ",")


def _text_rows(path: Path, text: str, delimiter: str) -> list[Row]:
    rows, line = [], 1
    # Strict, or else a stray quotation mark would swallow the pupils below it. That forbids `"Ada" ,`.
    text = re.sub(r'" +(?=[,;\t\n]|$)', '"', text)
    try:
        reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for values in reader:
            if row := _row(line, values):
                rows.append(row)
            if len(rows) > MAX_ROWS:
                raise _too_long(path)
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        problem = "this line cannot be parted into columns"
        raise refusal(Where(path, line), f"{problem}; look for a stray quotation mark") from error
    return rows


def _workbook_rows(path: Path, data: bytes) -> list[Row]:
    """The sheet that was open when the workbook was saved, unless another looks more like a class list."""
    from openpyxl import load_workbook

    sheets = []
    try:
        if sum(entry.file_size for entry in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise refusal(Where(path), "the workbook is too large; copy the class into a new one")
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which are not read.
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active)[:MAX_SHEETS]:
                # Our own bounds, since those in the file may be wrong or vast.
                table = sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)
                sheets.append([row for line, values in enumerate(table, 1) if (row := _row(line, values))])
    except ContentError:
        raise
    except Exception as error:  # Zip, XML and openpyxl each fail in several ways.
        problem = "the workbook is damaged"
        raise refusal(Where(path), f"{problem}; save it again as .xlsx or as CSV UTF-8") from error
    rows = max(
        sheets, key=lambda rows: (len(rows) > 1 and bool(_header(rows)), min(len(rows), 4)), default=[]
    )
    if rows and rows[-1].line > MAX_ROWS:
        raise _too_long(path)
    return rows


def _too_long(path: Path) -> ContentError:
    return refusal(Where(path), f"the class list is over the limit of {MAX_ROWS:,} rows; split it")


def _row(line: int, values: Sequence[object]) -> Row | None:
    cells = ["" if value is None else _tidied(value) for value in values[:MAX_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    return Row(line, cells) if cells else None


def _tidied(value: object) -> str:
    text = " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", str(value))).split())
    return re.sub(r"^(\d+)\.0+$", r"\1", text)  # Spreadsheets may write level 3 as 3.0.


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text[:MAX_NAME].casefold().replace("’", "'"))
    return "".join(character for character in plain if not unicodedata.combining(character))


def _heading(cell: str) -> str:
    """The cell as a key of `KINDS`, or nothing if it is no known heading."""
    words = [word for word in re.findall(r"[^\W_]+", _folded(cell)) if not FILLER.fullmatch(word)]
    key = "".join(word for word in words if not PUPIL.fullmatch(word))
    if words and not key:
        return "name"
    key = re.sub(rf"^({PUPIL.pattern}|full)(?=.*name)", "", key) if key not in KINDS else key
    if key in KINDS:
        return key
    # One column for both, such as "Surname, Forename" or "Nom et prénom".
    return "name" if len(words) > 1 and all(KINDS.get(word) in NAMING for word in words) else ""


def _header(rows: list[Row]) -> Row | None:
    """The row with the most headings. A title such as "Pupils" may pass for one, but has fewer."""

    def score(row: Row) -> tuple[bool, int]:
        kinds = [KINDS[key] for key in map(_heading, row.cells) if key]
        has_names = not NAMING.isdisjoint(kinds)
        return has_names, 0 if _is_title(row) and not has_names else len(kinds)

    best = max(rows[:HEADER_WITHIN], key=score, default=None)
    if best is None or not score(best)[1]:
        return None
    # Child and Kind are surnames too, so one heading among other words may be a pupil.
    if score(best)[1] == 1 and len(best.cells) > 1:
        above = (row for row in rows if row.line < best.line and not _is_title(row))
        is_surname = _folded(best.at(1)) in ("child", "kind") and _is_name(best.at(0))
        if is_surname or any(len(row.cells) == len(best.cells) for row in above):
            return None
    return best


def _is_title(row: Row) -> bool:
    """Whether this is a title, a note or a total, such as "Class 4B" or "Teacher:, Ms Lee"."""
    first, *others = filter(None, row.cells)
    return (
        first.endswith(":") or first.startswith("# ") or (not others and bool(TITLE.search(_folded(first))))
    )


def _body(rows: list[Row], header: Row | None) -> list[Row]:
    if header:
        rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    elif len(rows) > 2 and [len(row.cells) > 1 for row in rows] == [False] + [True] * (len(rows) - 1):
        rows = rows[1:] if rows[1].line > rows[0].line + 1 else rows  # Any words set apart above a table.
    kept = [row for row in rows if not _is_title(row)]
    # If nothing else is there, several such rows are the pupils: "Group 1", "Group 2".
    return kept if kept or len(rows) < 2 else rows


def _rejoined(row: Row, groups: set[str]) -> Row:
    """`Lovelace, Ada` without quotation marks is one name, where `Ada, easy` is not."""
    first, second = row.at(0), row.at(1)
    if _is_name(first) and _is_name(second) and not _is_group(second, groups):
        return Row(row.line, [f"{first}, {second}", *row.cells[2:]])
    return row


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def _is_group(cell: str, groups: set[str]) -> bool:
    return cell.casefold() in {*groups, *NAMED_LEVELS, *map(str, LEVELS)}


def _values(rows: list[Row], column: int) -> list[str]:
    return [value for row in rows if (value := row.at(column))]


def _holds_names(values: list[str]) -> bool:
    return 2 * sum(map(_is_name, values)) > len(values)


def _headed(path: Path, header: Row, rows: list[Row], groups: set[str]) -> Columns:
    keys = [_heading(cell) for cell in header.cells]

    def best(kind: str) -> int | None:
        found = [
            column for key in HEADINGS[kind].split() for column, other in enumerate(keys) if other == key
        ]
        found = [column for column in found if _values(rows, column)]
        # "Student" may head a column of numbers.
        return min(
            found, key=lambda at: kind != "group" and not _holds_names(_values(rows, at)), default=None
        )

    first, last, name = best("first"), best("last"), best("name")
    # Beside "Vorname", "Name" is the surname; beside "Apellidos", "Nombre" is the first name.
    parts = [name if first is None else first, name if last is None else last, best("second last")]
    columns = list(dict.fromkeys(column for column in parts if column is not None))
    if not columns:
        raise refusal(Where(path, header.line), f"no column is marked as holding the names; {ADD_HEADER}")
    if name in columns and all(_repeats(row, name, columns) for row in rows):
        columns = [name]
    group = best("group")
    if group is None:
        others = (column for column in range(len(keys)) if column not in columns and _values(rows, column))
        group = next((at for at in others if {v.casefold() for v in _values(rows, at)} <= groups), None)
    return Columns(columns, group)


def _repeats(row: Row, name: int, columns: list[int]) -> bool:
    """Whether the name column already holds what the others say."""
    return all(row.at(column) in row.at(name) for column in columns)


def _guessed(path: Path, rows: list[Row], groups: set[str]) -> Columns:
    """With no header, go by what the columns hold, and stop rather than print a wrong name."""
    width = max(len(row.cells) for row in rows)
    table = {column: values for column in range(width) if (values := _values(rows, column))}
    group = None
    if len(table) > 1 and all(_is_group(value, groups) for value in table[width - 1]):
        group = width - 1
    elif len(table) > 1:
        # Elsewhere only words count, since 1, 2, 3 may just number the rows.
        worded = (at for at in table if all(_is_group(cell, groups) and _is_name(cell) for cell in table[at]))
        # One misspelt group must not make names of them all.
        known = (at for at in reversed(table) if groups.intersection(map(str.casefold, table[at])))
        group = next(worded, next(known, None))
    table = {column: values for column, values in table.items() if column != group}
    if len(table) == 1 and any(map(str.isalpha, "".join(*table.values()))):
        return Columns(list(table), group)

    names = []
    for column, values in table.items():
        different = {value.casefold() for value in values}
        is_class = len(values) > 3 and len(different) == 1
        if _holds_names(values) and not is_class and not different <= SEXES:
            names.append(column)
    if len(names) == 1:
        return Columns(names, group)
    if len(names) == 2 and names[1] == names[0] + 1:
        first, last = table[names[0]], table[names[1]]
        is_whole = len(first) > 1 and all(" " in value for value in first)
        # Surnames vary; the names of groups and classes repeat.
        is_varied = len(rows) < 6 or 2 * min(len(set(first)), len(set(last))) > len(rows)
        if is_varied and not is_whole:
            return Columns(names, group)
    raise refusal(Where(path, rows[0].line), f"it is not clear which columns hold the names; {ADD_HEADER}")


def _full_name(parts: list[str]) -> str:
    name = BULLET.sub("", " ".join(filter(None, parts)))
    surname, _, first = (part.strip() for part in name.partition(","))
    if len(parts) == 1 and "," not in first and not re.fullmatch(r"[JS]n?r\.?|I{2,3}|IV", first):
        return f"{first} {surname}".strip()
    return name
