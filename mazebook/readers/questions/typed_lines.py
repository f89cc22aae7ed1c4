"""Splits typed lines such as `dog = Hund` into columns, and decides which commas separate columns."""

import re
from pathlib import Path

from mazebook.faults import Where, quote_value, refusal
from mazebook.readers.tables.rows import Row, Table, is_majority

NUMBERING = re.compile(r"^(\d{1,3}[.)]|[*•]) ")

# What may stand between a question and its answer, in the order in which they are tried.
BAR = r" *\| *"
EQUALS = r" = (?!.* = )"
SURE_SEPARATORS = (
    BAR,
    r" [-=]> | → ",
    r"(?<=\?) (?:[-–—] )?(?![-–—=])(?!.*\?)",  # The space after the last question mark.
)
WEAK_SEPARATORS = (EQUALS, r" [-–—] (?!.* [-–—] )", r": (?!.*: )")
"""The last equals sign, dash or colon of a line may be part of a sum, so commas usually win over them."""

TIGHT_COMMA = re.compile(r",(?=\S)")
CSV_COMMA = re.compile(r"(?<!\d),\S|,[^\s\d]")  # It has no space after it, and is not part of a number.
NUMBER_LIST = re.compile(r"(\W?\d+([.,/]\d+)*[^\d,]{0,20}(, |$))+")
SUM = re.compile(r"[\d\W]+(x[\d\W]+)*")
EQUATION = re.compile(
    r"[_□☐▢…?]|\.\.|\d[xyn]\b(?! ?\d)|(?<!\d )\b[xyn]\b|\b[xyn] =|= ?,|, ?(true|false|yes|no)$", re.IGNORECASE
)
"""A gap, an unknown, or a verdict such as `true` shows that an equals sign is part of the question."""


def split_into_columns(path: Path, rows: list[Row], table: Table) -> list[Row]:
    """Return the rows with the question in one cell, and each answer in another."""
    texts = [table.unquoted_lines.get(row.line, ", ".join(row.cells)) for row in rows]
    has_no_sign_of_csv = len(table.unquoted_lines) == len(rows) and not any(map(CSV_COMMA.search, texts))
    if not (table.looks_handwritten or has_no_sign_of_csv) and any(len(row.cells) > 1 for row in rows):
        return rows

    lines = [Row(row.line, [NUMBERING.sub("", text)]) for row, text in zip(rows, texts)]
    has_commas = _are_split(rows)
    for separator in SURE_SEPARATORS + WEAK_SEPARATORS:
        split_rows = [Row(line.line, re.split(separator, line.at(0))) for line in lines]
        if _are_split(split_rows) and not has_commas:
            return split_rows
        if _are_split(split_rows) and _outranks_commas(
            path, separator, lines, split_rows, table.looks_handwritten
        ):
            return list(map(_split_off_wrong_answers, split_rows))
    if table.looks_handwritten or not has_commas:
        return list(map(_rejoin_question, rows))
    # The commas without a space may all lie within numbers, as in `4 x 250, 1,000`.
    at_spaces = [Row(row.line, text.split(", ")) for row, text in zip(rows, texts)]
    are_pairs = all(len(new.cells) == 2 for new, row in zip(at_spaces, rows) if len(row.cells) > 1)
    return list(map(_rejoin_question, at_spaces)) if are_pairs else rows


def _outranks_commas(
    path: Path, separator: str, lines: list[Row], split_rows: list[Row], looks_handwritten: bool
) -> bool:
    """Return whether lines with both commas and a separator are split at the separator. Refuse if unsure.

    `lines` have each whole line in one cell, and `split_rows` are those lines split at the separator.
    """
    if separator == BAR or (separator in SURE_SEPARATORS and looks_handwritten):
        return True
    with_commas = [row for row in split_rows if "," in "".join(row.cells)]
    if separator not in (*SURE_SEPARATORS, EQUALS) or any(len(row.cells) == 1 for row in with_commas):
        return False
    if is_majority(" = " in line.at(0) and EQUATION.search(line.at(0)) for line in lines):
        return False
    answered = [row for row in split_rows if len(row.cells) > 1]
    if not looks_handwritten and any("," not in row.at(1) for row in answered):
        return True
    are_questions = separator != EQUALS or all(SUM.fullmatch(row.at(0)) for row in answered)
    if are_questions and all(NUMBER_LIST.fullmatch(row.at(1)) for row in answered):
        return True
    example = lines[split_rows.index(with_commas[0])]
    raise refusal(
        Where(path, example.line),
        f"it is not clear where the question ends in {quote_value(example.at(0))}; "
        "put `|` before each answer, or, if commas part them, a first line `Question,Answer`",
    )


def refuse_split_texts(path: Path, table: Table, header: Row | None, body: list[Row]) -> None:
    """Refuse a row that was split at a comma which seems to belong to a number or to a phrase."""
    csv_cells = {row.line: row.cells for row in table.rows}
    comma_rows = [
        row for row in body if row.line in table.unquoted_lines and row.cells == csv_cells[row.line]
    ]
    has_two_columns = (not header or len(header.cells) == 2) and all(
        len(TIGHT_COMMA.findall(table.unquoted_lines[row.line])) < 2 for row in comma_rows
    )
    for row in comma_rows:
        text = table.unquoted_lines[row.line]
        splits_phrase = has_two_columns and len(row.cells) > 2 and TIGHT_COMMA.search(text)
        if splits_phrase or re.search(r"\d,000\b", text):
            raise refusal(
                Where(path, row.line),
                f"a comma in {quote_value(text)} may be part of the text, or may start another answer; "
                'put a text with commas in "quotes", or part the columns with tabs',
            )


def _are_split(rows: list[Row]) -> bool:
    return is_majority(len(row.cells) > 1 for row in rows)


def _split_off_wrong_answers(row: Row) -> Row:
    """Give each answer its own cell, in a row such as `Capital of Peru?`, `Lima, Quito`."""
    return Row(row.line, [row.at(0), *row.at(1).split(", ")]) if len(row.cells) == 2 else row


def _rejoin_question(row: Row) -> Row:
    """Join the cells up to the first that ends in a question mark, and remove the question's number."""
    end = next((count for count, cell in enumerate(row.cells, 1) if cell.endswith("?")), 1)
    return Row(row.line, [NUMBERING.sub("", ", ".join(row.cells[:end])), *row.cells[end:]])
