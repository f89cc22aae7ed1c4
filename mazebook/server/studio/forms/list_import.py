"""Shows how a class list or a list of questions is read, before it is used."""

import csv
from base64 import b64decode
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, Field
from starlette.routing import BaseRoute

from mazebook.faults import ContentError, Fault, Where
from mazebook.generators.makers.tools.box_sizes import least_questions
from mazebook.readers.class_lists.reader import Pupil, read_class_list
from mazebook.readers.questions.reader import read_questions
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row, letter_of
from mazebook.server.studio.context import Studio, posted
from mazebook.server.studio.forms.puzzle_choices import Typed
from mazebook.server.studio.refusal import Refusal
from mazebook.spec import values
from mazebook.spec.keys import MAX_MAZES
from mazebook.spec.values import file_names
from mazebook.spec.values import questions as question_values

SAMPLE_ROWS, MOST_COLUMNS = 8, 26
LIST_MARKS = "0123456789.)-*• "


def _language_tag(typed: object) -> str:
    with suppress(ValueError):  # The sheet's own checks report one that is not known.
        return values.language(typed)
    return ""


class ListInput(BaseModel):
    """Pasted text, a chosen file, or the value that a key has now."""

    text: str | None = None
    data: str | None = None  # In base 64.
    value: Typed = None
    beside: str = ""  # The file that holds that key.
    name_column: list[str] | str = []
    groups: list[str] = []
    language: Annotated[str, BeforeValidator(_language_tag)] = ""  # It picks the code page of a file.
    headings: list[str] | None = Field(None, max_length=MOST_COLUMNS)  # What the user says each column holds.
    first_line: int = 1  # And where the list begins.


class ParsedList(NamedTuple):
    rows: list[list[str]]
    notes: Sequence[str] = ()
    doubts: Sequence[Fault] = ()


class ListKind(NamedTuple):
    headings: tuple[str, ...]  # What a column may hold, in words that its reader knows.
    read_file: Callable[[Path, ListInput], ParsedList]
    read_value: Callable[[Typed], Path | ParsedList]
    stored: Callable[[list[list[str]]], dict[str, Typed]]
    least: int = 1  # Rows, to be of any use.


def routes(studio: Studio) -> list[BaseRoute]:
    return [
        posted(f"/api/read/{name}", ListInput, partial(_answer, studio, kind))
        for name, kind in LIST_KINDS.items()
    ]


def _answer(studio: Studio, kind: ListKind, source: ListInput) -> dict[str, object]:
    table: list[Row] = []
    parsed, problems = ParsedList([]), list[Fault]()
    with TemporaryDirectory(dir=studio.scratch) as folder:
        try:
            found = _located(studio, kind, source, Path(folder) / "list")
            if isinstance(found, Path):
                table = _shown_rows(found, source.language)
                if source.headings:
                    found = _headed(table, source, Path(folder) / "list")
                found = kind.read_file(found, source)
            parsed = found
        except ContentError as error:
            problems = list(error.faults)
        except ValueError as error:
            raise Refusal(str(error), 422) from error
    return {
        "rows": parsed.rows,
        **kind.stored(parsed.rows),
        "text": _as_text(parsed.rows, kind),
        "problems": list(map(_worded, problems)),
        "doubts": list(map(_worded, parsed.doubts)),
        "notes": [note.removeprefix("list: ") for note in parsed.notes if "the first is" not in note],
        "repeated": _repeated(parsed.rows),
        "least": kind.least,
        "headings": kind.headings,
        **_columns(table, parsed.rows, kind),
    }


def _located(studio: Studio, kind: ListKind, source: ListInput, scratch: Path) -> Path | ParsedList:
    if source.text is None and source.data is None:
        found = kind.read_value(source.value)
        beside = Where(studio.store.path(source.beside))
        return studio.store.fresh_project().find(found, beside) if isinstance(found, Path) else found
    scratch.write_bytes(
        b64decode(source.data) if source.data else (source.text or "").encode(errors="replace")
    )
    return scratch


def _shown_rows(file: Path, language: str) -> list[Row]:
    table = read_table(file, as_typed=True, language=language)
    return [row for row in table.rows if row.line not in table.hidden]


def _headed(table: list[Row], source: ListInput, file: Path) -> Path:
    """The columns that were picked, under their headings, as a teacher would have mended the file."""
    picked = [(at, heading) for at, heading in enumerate(source.headings or ()) if heading]
    with file.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, delimiter="\t")
        writer.writerow(heading for _, heading in picked)
        writer.writerows([row.at(at) for at, _ in picked] for row in table if row.line >= source.first_line)
    return file


def _as_text(rows: list[list[str]], kind: ListKind) -> str:
    """To be edited, and read again as the same rows."""
    width = max((len(row) if row[-1] else len(row) - 1 for row in rows), default=0)
    headings = [kind.headings[min(at, 2)] for at in range(width)]
    writer = csv.writer(text := StringIO(), delimiter="\t", lineterminator="\n")
    writer.writerows([headings, *(row[:width] for row in rows)] if rows else [])
    return text.getvalue()


def _repeated(rows: list[list[str]]) -> list[str]:
    """They are kept, as two pupils may share a name."""
    counts = Counter(row[0].casefold() for row in rows)
    return [row[0] for row in rows if counts.pop(row[0].casefold(), 0) > 1]


def _worded(fault: Fault) -> str:
    """Columns are picked here, so a remedy that names a key would mislead."""
    problem, _, remedy = fault.message.partition("; ")
    return problem if "name_column" in remedy or "head the" in remedy else fault.message


def _columns(table: list[Row], rows: list[list[str]], kind: ListKind) -> dict[str, object]:
    """Each column with a taste of it, and what it was taken for, as far as the first result shows."""
    cells = rows[0] if rows else []
    first = next((row for row in table if any(_heading(cell, cells, kind) for cell in row.cells)), None)
    start = first.line if first else 1
    width = min(MOST_COLUMNS, max((len(row.cells) for row in table), default=0))
    body = [row for row in table if row.line >= start]
    columns = [
        {
            "letter": letter_of(at),
            "sample": [row.at(at) for row in body if row.at(at)][:3],
            "heading": _heading(first.at(at), cells, kind) if first else "",
        }
        for at in range(width)
    ]
    starts = [{"line": row.line, "text": ", ".join(filter(None, row.cells))} for row in table[:SAMPLE_ROWS]]
    return {"columns": columns, "starts": starts, "firstLine": start}


def _heading(cell: str, read: list[str], kind: ListKind) -> str:
    if not cell or not read:
        return ""
    if cell in read[1:]:
        return kind.headings[min(read.index(cell, 1), 2)]
    if _words(read[0]) in (_words(cell), _words(cell.lstrip(LIST_MARKS))):
        return kind.headings[0]
    halves = {"First name": read[0].startswith(f"{cell} "), "Last name": read[0].endswith(f" {cell}")}
    return next((heading for heading, fits in halves.items() if fits and heading in kind.headings), "")


def _words(text: str) -> list[str]:
    return sorted(text.replace(",", "").split())


def _pupil_rows(pupils: Iterable[Pupil]) -> list[list[str]]:
    return [[pupil.name, pupil.group or ""] for pupil in pupils]


def _class_file(file: Path, source: ListInput) -> ParsedList:
    stated = values.several(values.text)(source.name_column) if not source.headings else ()
    pupils, notes, doubts = read_class_list(file, source.groups, stated, source.language)
    return ParsedList(_pupil_rows(pupils), notes, doubts)


def _class_value(value: Typed) -> Path | ParsedList:
    found = file_names.pupils(MAX_MAZES)(value)
    return (
        found if isinstance(found, Path) else ParsedList([] if isinstance(found, int) else _pupil_rows(found))
    )


def _class_keys(rows: list[list[str]]) -> dict[str, Typed]:
    """Only names and groups are kept, so nothing else of a school's export comes into the project."""
    groups = dict.fromkeys(group for _, group in rows if group and not _is_level(group))
    return {"value": [{name: group} if group else name for name, group in rows], "groups": list(groups)}


def _is_level(group: str) -> bool:
    try:
        return bool(values.level(values.name(group).removeprefix("level-")))
    except ValueError:
        return False


def _question_file(file: Path, source: ListInput) -> ParsedList:
    questions, notes, doubts = read_questions(file, source.language)
    return ParsedList([[ask, answer, *wrong] for ask, answer, wrong in questions], notes, doubts)


def _question_value(value: Typed) -> Path | ParsedList:
    found = question_values.questions(value)
    return (
        found
        if isinstance(found, Path)
        else ParsedList([[ask, answer, *wrong] for ask, answer, wrong in found])
    )


def _question_keys(rows: list[list[str]]) -> dict[str, Typed]:
    listed = [
        {"ask": ask, "answer": answer} | ({"wrong": wrong} if wrong else {}) for ask, answer, *wrong in rows
    ]
    return {"value": listed}


LIST_KINDS = {
    "class-list": ListKind(
        ("Name", "Group", "First name", "Last name"), _class_file, _class_value, _class_keys
    ),
    "questions": ListKind(
        ("Question", "Answer", "Wrong answer"),
        _question_file,
        _question_value,
        _question_keys,
        least=least_questions(),
    ),
}
