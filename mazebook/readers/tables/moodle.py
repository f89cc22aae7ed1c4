"""Reads Moodle's two formats of plain text, GIFT and Aiken, as rows of a question and its answers."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from mazebook.faults import ContentError, Where, refusal
from mazebook.readers.tables.html_text import without_html
from mazebook.readers.tables.rows import BLANK, MAX_COLUMNS, MAX_ROWS, Row, tidied, too_long

HEADER = Row(0, ["Question", "Answer", "Wrong", "Wrong"])
AIKEN_OPTION = re.compile(r"^ *\(?([A-Za-z])[.)]\s(.+)", re.MULTILINE)
AIKEN_KEY = re.compile(r"^ *answer *: *([A-Z])[.)]?[ \t]*$", re.IGNORECASE | re.MULTILINE)
GIFT_START = re.compile(r"\{\s*([=~]|#\s*[-=\d]|(T|F|TRUE|FALSE)\s*[#}])")
GIFT_QUESTION = re.compile(
    r"\s*(?>::.*?::)?\s*(?:\[(html|moodle|plain|markdown)\])?([^{}]*)\{([^{}]*)\}([^{}]*)"
)
GIFT_TRUTHS = {"T": ["True", "False"], "F": ["False", "True"]}
GIFT_TRUTHS |= {"TRUE": GIFT_TRUTHS["T"], "FALSE": GIFT_TRUTHS["F"]}
GIFT_SIGNS = "~=#{}:\\n"
STAND_INS = "".join(chr(0xFDD0 + at) for at in range(len(GIFT_SIGNS)))
"""Unicode keeps these for a program's own use. They stand for escaped signs while a question is parted."""


def moodle_rows(path: Path, text: str) -> list[Row] | None:
    """Return the questions under a header, or None if the text is in neither format."""
    if AIKEN_KEY.search(text) and AIKEN_OPTION.search(text):
        questions = _aiken_rows(path, text)
    elif len(GIFT_START.findall(text)) > 1:
        questions = (_gift_row(Where(path, line), block) for line, block in _gift_blocks(text))
    else:
        return None
    rows = [HEADER, *islice(questions, MAX_ROWS)]
    if len(rows) > MAX_ROWS:
        raise too_long(path)
    return [row for row in rows if any(row.cells)]


def _aiken_rows(path: Path, text: str) -> Iterator[Row]:
    """Each question has its lettered options below it, and then a line such as `ANSWER: B`."""
    lines: list[Row] = []
    for number, line in enumerate(map(tidied, text.split("\n")), 1):
        if key := AIKEN_KEY.match(line):
            yield _aiken_row(Where(path, number), lines, key[1].upper())
            lines = []
        elif line:
            lines.append(Row(number, [line]))
    if lines:
        raise _without_key(path, lines[0])


def _aiken_row(where: Where, lines: list[Row], key: str) -> Row:
    start = next((at for at, row in enumerate(lines) if at and AIKEN_OPTION.match(row.at(0))), len(lines))
    options = {}
    for row in lines[start:]:
        option = AIKEN_OPTION.match(row.at(0))
        if not option or option[1].upper() in options:
            raise _without_key(where.file, lines[0])
        options[option[1].upper()] = option[2]
    if key not in options:
        raise refusal(where, f"this Aiken question has no option {key}; give the letter of one that it has")
    # A title is set apart from the question by an empty line.
    asking = [
        row for at, row in enumerate(lines[:start]) if lines[start - 1].line - row.line == start - 1 - at
    ]
    ask = re.sub(r"^\d{1,3}[.)] ", "", " ".join(row.at(0) for row in asking))
    return Row(asking[0].line, [ask, options.pop(key), *options.values()])


def _without_key(path: Path, first: Row) -> ContentError:
    remedy = "put each option on one line, and below them a line such as `ANSWER: B`"
    return refusal(Where(path, first.line), f"this Aiken question does not end in its answer; {remedy}")


def _gift_blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yield each question on one line, with the number of its first. Empty lines part them."""
    block: list[tuple[int, str]] = []
    for number, line in enumerate([*map(tidied, text.split("\n")), ""], 1):
        if line and not line.startswith(("//", "$CATEGORY:")):
            block.append((number, line))
        elif block and not line:
            yield block[0][0], " ".join(words for _, words in block)
            block = []


def _gift_row(where: Where, block: str) -> Row:
    hidden = re.sub(r"\\([~=#{}:\\n])", lambda match: STAND_INS[GIFT_SIGNS.index(match[1])], block)
    question = GIFT_QUESTION.fullmatch(hidden)
    if not question:
        remedy = "give it one pair of braces, as in `{=right ~wrong}`, and an empty line after it"
        raise refusal(where, f"this is not one GIFT question; {remedy}")
    markup, before, braced, after = question.groups()
    answers = _gift_answers(braced.strip())
    if not answers or "<img" in before.lower():
        problem = "this GIFT question has a picture, pairs to match, a range or no right answer"
        raise refusal(where, f"{problem}; remove it, or write its answers as in `{{=right ~wrong}}`")
    ask = f"{before}{BLANK}{after}" if after.strip() else before
    cells = [
        cell.translate(str.maketrans(STAND_INS, GIFT_SIGNS[:-1] + " "))
        for cell in (ask, *answers[:MAX_COLUMNS])
    ]
    return Row(where.line, [tidied(without_html(cell) if markup == "html" else cell) for cell in cells])


def _gift_answers(braced: str) -> list[str]:
    """Return the best answer and then the wrong ones, or nothing if there is no one answer to print."""
    if truth := GIFT_TRUTHS.get(braced.partition("#")[0].strip()):
        return truth
    if braced.startswith("#"):
        number = re.match(r"#\s*=?(?:%100%)?(-?\d+(?:\.\d+)?)\s*($|[:#=~])", braced)
        return [number[1]] if number else []
    weighted = []
    for sign, weight, answer in re.findall(r"([=~])\s*(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*)", braced):
        weighted.append((float(weight) if weight else 100 * (sign == "="), answer))
    best, right = max(weighted, key=lambda pair: pair[0], default=(0, ""))
    if best <= 0 or "->" in right:
        return []
    return [right, *(answer for weight, answer in weighted if weight <= 0)]
