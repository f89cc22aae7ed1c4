"""Words for the notes that tell a teacher how a table was read."""

from mazebook.spec.tables.rows import Table

MAX_SHOWN = 8  # Of the items in a note, and of a table's faults.


def sheet_notes(table: Table) -> list[str]:
    if not table.sheet:
        return []
    return [f"read the sheet `{table.sheet}`. For another, save it as a file of its own."]


def first_few(items: list[str]) -> str:
    more = len(items) - MAX_SHOWN
    return ", ".join(items[:MAX_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
