"""Reads Moodle's two formats of plain text, GIFT and Aiken, as rows of a question and its answers."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path

from mazebook.faults import Where, refusal
from mazebook.readers.tables.html_text import html_to_text
from mazebook.readers.tables.rows import BLANK, MAX_COLUMNS, MAX_ROWS, TOO_MANY_ROWS, Row, tidy_text

HEADER = Row(0, ["Question", "Answer", "Wrong", "Wrong"])
AIKEN_OPTION = re.compile(r"^ *\(?([A-Za-z])[.)]\s(.+)", re.MULTILINE)
AIKEN_KEY = re.compile(r"^ *answer *: *([A-Z])[.)]?[ \t]*$", re.IGNORECASE | re.MULTILINE)
AIKEN_KEY_MISSING = (
    "this Aiken question does not end in its answer; "
    "put each option on one line, and below them a line such as `ANSWER: B`"
)
GIFT_START = re.compile(r"\{\s*([=~]|#\s*[-=\d]|(T|F|TRUE|FALSE)\s*[#}])")
GIFT_QUESTION = re.compile(
    r"\s*(?>::.*?::)?\s*(?:\[(html|moodle|plain|markdown)\])?([^{}]*)\{([^{}]*)\}([^{}]*)"
)
GIFT_TRUE_OR_FALSE = {
    "T": ["True", "False"],
    "TRUE": ["True", "False"],
    "F": ["False", "True"],
    "FALSE": ["False", "True"],
}
GIFT_WEIGHTS = {"=": 100, "~": 0}  # In per cent, for an answer that states none.
GIFT_SIGNS = "~=#{}:\\n"
STAND_INS = "".join(chr(0xFDD0 + index) for index in range(len(GIFT_SIGNS)))
"""Unicode keeps these for a program's own use. They stand for escaped signs while a question is split."""


def read_rows(path: Path, text: str) -> list[Row] | None:
    """Return the questions under a header, or None if the text is in neither format."""
    if AIKEN_KEY.search(text) and AIKEN_OPTION.search(text):
        questions = _aiken_rows(path, text)
    elif len(GIFT_START.findall(text)) > 1:
        questions = (_gift_row(Where(path, line), block) for line, block in _gift_blocks(text))
    else:
        return None
    rows = [HEADER, *islice(questions, MAX_ROWS)]
    if len(rows) > MAX_ROWS:
        raise refusal(Where(path), TOO_MANY_ROWS)
    return [row for row in rows if any(row.cells)]


def _aiken_rows(path: Path, text: str) -> Iterator[Row]:
    """Yield a row for each Aiken question, which has lettered options and then a line such as `ANSWER: B`."""
    lines: list[Row] = []
    for number, line in enumerate(map(tidy_text, text.split("\n")), 1):
        if key := AIKEN_KEY.match(line):
            yield _aiken_row(Where(path, number), lines, key[1].upper())
            lines = []
        elif line:
            lines.append(Row(number, [line]))
    if lines:
        raise refusal(Where(path, lines[0].line), AIKEN_KEY_MISSING)


def _aiken_row(where: Where, lines: list[Row], key: str) -> Row:
    """Return the question, the right option and the wrong ones, from the lines above one `ANSWER:` line."""
    start = next(
        (index for index in range(1, len(lines)) if AIKEN_OPTION.match(lines[index].at(0))), len(lines)
    )
    options = {}
    for row in lines[start:]:
        option = AIKEN_OPTION.match(row.at(0))
        if not option or option[1].upper() in options:
            raise refusal(Where(where.file, lines[0].line), AIKEN_KEY_MISSING)
        options[option[1].upper()] = option[2]
    if key not in options:
        raise refusal(where, f"this Aiken question has no option {key}; give the letter of one that it has")
    # A title is set apart from the question by an empty line.
    first = max(
        (index for index in range(1, start) if lines[index].line > lines[index - 1].line + 1), default=0
    )
    ask = re.sub(r"^\d{1,3}[.)] ", "", " ".join(row.at(0) for row in lines[first:start]))
    return Row(lines[first].line, [ask, options.pop(key), *options.values()])


def _gift_blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yield each GIFT question's line number, and its text on one line. Empty lines separate questions."""
    lines = enumerate(map(tidy_text, text.split("\n")), 1)
    uncommented = [(number, line) for number, line in lines if not line.startswith(("//", "$CATEGORY:"))]
    for is_empty, block in groupby(uncommented, key=lambda numbered: not numbered[1]):
        if not is_empty:
            numbers, texts = zip(*block)
            yield numbers[0], " ".join(texts)


def _gift_row(where: Where, block: str) -> Row:
    """Return the question, the right answer and the wrong ones, from the text of one GIFT question."""
    escaped = re.sub(r"\\([~=#{}:\\n])", lambda match: STAND_INS[GIFT_SIGNS.index(match[1])], block)
    question = GIFT_QUESTION.fullmatch(escaped)
    if not question:
        raise refusal(
            where,
            "this is not one GIFT question; "
            "give it one pair of braces, as in `{=right ~wrong}`, and an empty line after it",
        )
    markup, before, braced, after = question.groups()
    answers = _gift_answers(braced.strip())
    if not answers or "<img" in before.lower():
        raise refusal(
            where,
            "this GIFT question has a picture, pairs to match, a range or no right answer; "
            "remove it, or write its answers as in `{=right ~wrong}`",
        )
    ask = f"{before}{BLANK}{after}" if after.strip() else before
    cells = [
        cell.translate(str.maketrans(STAND_INS, GIFT_SIGNS[:-1] + " "))
        for cell in (ask, *answers[:MAX_COLUMNS])
    ]
    return Row(where.line, [tidy_text(html_to_text(cell) if markup == "html" else cell) for cell in cells])


def _gift_answers(braced: str) -> list[str]:
    """Return the best answer and then the wrong ones, or nothing if there is no one answer to print."""
    if truth := GIFT_TRUE_OR_FALSE.get(braced.partition("#")[0].strip()):
        return truth
    if braced.startswith("#"):
        number = re.match(r"#\s*=?(?:%100%)?(-?\d+(?:\.\d+)?)\s*($|[:#=~])", braced)
        return [number[1]] if number else []
    weighted = [
        (float(weight or GIFT_WEIGHTS[sign]), answer)
        for sign, weight, answer in re.findall(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*)", braced)
    ]
    best, right = max(weighted, key=lambda pair: pair[0], default=(0, ""))
    if best <= 0 or "->" in right:
        return []
    return [right, *(answer for weight, answer in weighted if weight <= 0)]
