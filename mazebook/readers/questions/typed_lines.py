"""Parts typed lines such as `dog = Hund` into columns, and tells a comma in a text from one between two."""

import re
from pathlib import Path

from mazebook.faults import Where, refusal, shown
from mazebook.readers.tables.rows import Row, Table

NUMBERING = re.compile(r"^(\d{1,3}[.)]|[*•]) ")
BAR, ARROW = r" *\| *", r" [-=]> | → "
QUESTION_MARK = r"(?<=\?) (?:[-–—] )?(?![-–—=])(?!.*\?)"
EQUALS = r" = (?!.* = )"
SURE_PARTINGS = (BAR, ARROW, QUESTION_MARK)
LAST_PARTINGS = (EQUALS, r" [-–—] (?!.* [-–—] )", r": (?!.*: )")
"""Between a question and its answer on a typed line. The last may be part of a sum, so commas come first."""

TIGHT_COMMA = re.compile(r",(?=\S)")
SAVED_COMMA = re.compile(r"(?<!\d),\S|,[^\s\d]")  # Neither a typist's nor part of a number.
NUMBERS = re.compile(r"(\W?\d+([.,/]\d+)*[^\d,]{0,20}(, |$))+")
SUM = re.compile(r"[\d\W]+(x[\d\W]+)*")
EQUATION = re.compile(
    r"[_□☐▢…?]|\.\.|\d[xyn]\b(?! ?\d)|(?<!\d )\b[xyn]\b|\b[xyn] =|= ?,|, ?(true|false|yes|no)$", re.IGNORECASE
)
"""What shows that an equals sign is part of the question: a gap, an unknown, or a verdict after it."""


def in_columns(path: Path, rows: list[Row], table: Table) -> list[Row]:
    """Return the rows with the question in one cell, and each answer in another."""
    texts = [table.lines.get(row.line, ", ".join(row.cells)) for row in rows]
    lines = [Row(row.line, [NUMBERING.sub("", text)]) for row, text in zip(rows, texts)]
    may_be_typed = table.is_typed or (
        len(table.lines) == len(rows) and not any(map(SAVED_COMMA.search, texts))
    )
    if not may_be_typed and any(len(row.cells) > 1 for row in rows):
        return rows
    has_commas = _are_parted(rows)
    for parting in SURE_PARTINGS + LAST_PARTINGS:
        parts = [Row(row.line, re.split(parting, row.at(0))) for row in lines]
        if _are_parted(parts) and not has_commas:
            return parts
        if _are_parted(parts) and _outranks_commas(path, parting, lines, table.is_typed):
            return list(map(_with_wrong, parts))
    if table.is_typed or not has_commas:
        return list(map(_rejoined, rows))
    spaced = [Row(row.line, text.split(", ")) for row, text in zip(rows, texts)]
    are_spaced = all(len(new.cells) == 2 for new, row in zip(spaced, rows) if len(row.cells) > 1)
    return list(map(_rejoined, spaced)) if are_spaced else rows


def _outranks_commas(path: Path, parting: str, lines: list[Row], is_typed: bool) -> bool:
    """Return whether lines that have both commas and this mark are parted at the mark. Refuse if unsure."""
    if parting == BAR or (parting in SURE_PARTINGS and is_typed):
        return True
    parts = [Row(row.line, re.split(parting, row.at(0))) for row in lines]
    with_commas = [row for row in parts if "," in "".join(row.cells)]
    if parting not in (*SURE_PARTINGS, EQUALS) or any(len(row.cells) == 1 for row in with_commas):
        return False
    equations = [row for row in lines if " = " in row.at(0) and EQUATION.search(row.at(0))]
    if 2 * len(equations) > len(lines):
        return False
    parted = [row for row in parts if len(row.cells) > 1]
    if any("," not in row.at(1) for row in parted) and not is_typed:
        return True
    are_asked = parting != EQUALS or all(SUM.fullmatch(row.at(0)) for row in parted)
    if are_asked and all(NUMBERS.fullmatch(row.at(1)) for row in parted):
        return True
    row = next(row for row in lines if row.line == with_commas[0].line)
    problem = f"it is not clear where the question ends in {shown(row.at(0))}"
    remedy = "put `|` before each answer, or, if commas part them, a first line `Question,Answer`"
    raise refusal(Where(path, row.line), f"{problem}; {remedy}")


def refuse_split_texts(path: Path, table: Table, header: Row | None, body: list[Row]) -> None:
    """Refuse a row that was parted at a comma which seems to belong to a number or to a phrase."""
    saved = {row.line: row.cells for row in table.rows}
    split = [row for row in body if row.line in table.lines and row.cells == saved[row.line]]
    is_two_columns = not header or len(header.cells) == 2
    is_two_columns &= all(len(TIGHT_COMMA.findall(table.lines[row.line])) < 2 for row in split)
    for row in split:
        text = table.lines[row.line]
        splits_phrase = is_two_columns and len(row.cells) > 2 and TIGHT_COMMA.search(text)
        if splits_phrase or re.search(r"\d,000\b", text):
            problem = f"a comma in {shown(text)} may be part of the text, or may start another answer"
            remedy = 'put a text with commas in "quotes", or part the columns with tabs'
            raise refusal(Where(path, row.line), f"{problem}; {remedy}")


def _are_parted(rows: list[Row]) -> bool:
    return 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)


def _with_wrong(row: Row) -> Row:
    """`Capital of Peru? Lima, Quito` has a wrong answer after the right one."""
    return Row(row.line, [row.at(0), *row.at(1).split(", ")]) if len(row.cells) == 2 else row


def _rejoined(row: Row) -> Row:
    end = next((place for place, cell in enumerate(row.cells, 1) if cell.endswith("?")), 1)
    return Row(row.line, [NUMBERING.sub("", ", ".join(row.cells[:end])), *row.cells[end:]])
