"""Shows how a class list or a list of questions is read, before the user decides to use it."""

from base64 import b64decode
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from mazebook.faults import ContentError, Fault, Where
from mazebook.readers.tables.reader import read_table
from mazebook.readers.tables.rows import Row
from mazebook.server.studio.context import Studio
from mazebook.server.studio.forms.list_columns import as_tab_separated, describe_columns, table_with_headings
from mazebook.server.studio.forms.list_kinds import ListKind, ListRequest, ParsedList
from mazebook.server.studio.refusal import Refusal


def read_list(studio: Studio, kind: ListKind, request: ListRequest) -> dict[str, object]:
    """Read a list with the build's own reader, and describe the result. Nothing is saved in the project."""
    table = []
    with TemporaryDirectory(dir=studio.scratch) as folder:
        scratch_file = Path(folder, "list")
        try:
            source = _find_source(studio, kind, request, scratch_file)
            if isinstance(source, Path):
                whole = read_table(source, keep_number_format=True, language=request.language)
                table = [row for row in whole.rows if row.line not in whole.hidden]
                if request.headings:
                    scratch_file.write_bytes(
                        table_with_headings(table, request.headings, request.first_line).encode()
                    )
                source = kind.read_file(scratch_file if request.headings else source, request)
        except ContentError as error:
            problems = list(map(_message_for_dialog, error.faults))
            return _describe_list(ParsedList([]), table, kind) | {"problems": problems}
        except ValueError as error:
            raise Refusal(str(error), 422) from error
    return _describe_list(source, table, kind) | {"problems": []}


def _find_source(
    studio: Studio, kind: ListKind, request: ListRequest, scratch_file: Path
) -> Path | ParsedList:
    """Return the file that holds the list, or the list itself if it is written out in the key's value."""
    if request.text is None and request.data is None:
        source = kind.read_value(request.value)
        beside = Where(studio.store.resolve(request.beside))
        return studio.store.project.untracked().find(source, beside) if isinstance(source, Path) else source
    scratch_file.write_bytes(
        b64decode(request.data) if request.data else (request.text or "").encode(errors="replace")
    )
    return scratch_file


def _describe_list(parsed: ParsedList, table: list[Row], kind: ListKind) -> dict[str, object]:
    """Return a list as the dialog shows it. `table` has the cells that it was read from, if any."""
    return {
        "rows": parsed.rows,
        **kind.to_store(parsed.rows),
        "text": _editable_text(parsed.rows, kind),
        "doubts": list(map(_message_for_dialog, parsed.doubts)),
        "notes": [note.removeprefix("list: ") for note in parsed.notes if "the first is" not in note],
        "repeated": _repeated_names(parsed.rows),
        "least": kind.least_rows,
        "headings": kind.headings,
        **describe_columns(table, parsed.rows[0] if parsed.rows else [], kind),
    }


def _editable_text(rows: list[list[str]], kind: ListKind) -> str:
    """Return the rows under their headings, as text to edit, which is read as the same rows again."""
    width = max((len(row) if row[-1] else len(row) - 1 for row in rows), default=0)
    return (
        as_tab_separated([map(kind.heading_at, range(width)), *(row[:width] for row in rows)]) if rows else ""
    )


def _repeated_names(rows: list[list[str]]) -> list[str]:
    """Return each name or question that is in several rows. Such rows stay, as pupils may share a name."""
    counts = Counter(row[0].casefold() for row in rows)
    return [row[0] for row in rows if counts.pop(row[0].casefold(), 0) > 1]


def _message_for_dialog(fault: Fault) -> str:
    """Return a fault's message without any remedy about columns, as those are picked in the dialog."""
    problem, _, remedy = fault.message.partition("; ")
    return problem if "name_column" in remedy or "head the" in remedy else fault.message
