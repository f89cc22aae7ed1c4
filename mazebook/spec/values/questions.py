"""Reads the value of `questions`, and checks each question wherever it came from."""

import re
from pathlib import Path
from typing import Any

from mazebook.core.question import Question
from mazebook.faults import shown
from mazebook.readers.questions.checks import MAX_QUESTIONS, checked_question, split_wrong_answers
from mazebook.readers.questions.headings import ANSWER, ASK, WRONG, heading_of
from mazebook.readers.tables.rows import tidied
from mazebook.spec.declarations import Reader
from mazebook.spec.values import text
from mazebook.spec.values.file_names import FILE, path


def _question(value: object) -> Question:
    """`{ask, answer, wrong}`, `question: answer`, or a row as in a file."""
    if isinstance(value, list | tuple) and len(value) > 1 and any(value):
        ask, answer, *others = map(_words, value)
        return checked_question(ask, answer, others)
    if not isinstance(value, dict) or not any(value.values()):
        remedy = "write `- ask: Capital of Peru?`, and below it, indented, `answer: Lima`"
        raise ValueError(f"{shown(value)} is not a question with its answer; {remedy}")
    parts = {heading_of(str(key)): item for key, item in value.items()}
    if len(value) == 1 and ASK not in parts:
        return _question(_row(*next(iter(value.items()))))
    for key in (key for key in value if heading_of(str(key)) not in (ASK, ANSWER, WRONG)):
        remedy = 'use ask, answer and wrong, and put a text with commas in "quotes"'
        raise ValueError(f"{shown(key)} is no part of a question; {remedy}")
    answer, wrong = _words(parts.get(ANSWER)), list[str]()
    for item in (item for key, item in value.items() if heading_of(str(key)) == WRONG):
        wrong += (
            map(_words, item) if isinstance(item, list | tuple) else split_wrong_answers(_words(item), answer)
        )
    return checked_question(_words(parts.get(ASK)), answer, wrong)


def _row(ask: object, answers: object) -> list[object]:
    return [ask, *answers] if isinstance(answers, list | tuple) else [ask, answers]


def _words(value: object) -> str:
    return "" if value is None else tidied(text(value))


def _file_or_items(value: object) -> Path | list[object]:
    if isinstance(value, str | Path):
        if value in ("none", "None", "NONE"):
            return []
        if re.fullmatch(FILE, text(value)):
            return path(value)
    if isinstance(value, dict):
        value = [value] if ASK in map(heading_of, map(str, value)) else [_row(*it) for it in value.items()]
    if not isinstance(value, list | tuple):
        remedy = "give a file's whole name, such as quiz.csv, or a list of `ask` and `answer`"
        raise ValueError(f"{shown(value)} is neither a file nor a list of questions; {remedy}")
    if not 0 < len(value) <= MAX_QUESTIONS:
        raise ValueError(
            f"the list has {len(value):,} questions; give some, but no more than {MAX_QUESTIONS}"
        )
    return list(value)


class _Questions(Reader[Path | tuple[Question, ...]]):
    """Has pydantic read a list item by item, so that each fault comes with its place, and so its line."""

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> Any:
        from pydantic_core import core_schema

        def read(value: object, read_items: Any) -> object:
            return found if isinstance(found := _file_or_items(value), Path) else read_items(found)

        each = core_schema.tuple_variable_schema(core_schema.no_info_plain_validator_function(_question))
        return core_schema.no_info_wrap_validator_function(read, each)


def _read_questions(value: object) -> Path | tuple[Question, ...]:
    return found if isinstance(found := _file_or_items(value), Path) else tuple(map(_question, found))


questions = _Questions(
    _read_questions,
    "a `.csv`, `.txt` or `.xlsx` file, or a list of `{ask, answer, wrong}`",
    f"{FILE}|none|None|NONE",
    ({"type": "object"}, {"type": "array", "items": {"type": ["object", "array"]}}),
)
