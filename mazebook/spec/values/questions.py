"""Reads the value of `questions`, which is a file's name or the questions themselves."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mazebook.core import Question
from mazebook.faults import quote_value
from mazebook.readers.questions.checks import MAX_QUESTIONS, make_question, split_wrong_answers
from mazebook.readers.questions.headings import ANSWER, ASK, WRONG, column_kind
from mazebook.readers.tables.rows import tidy_text
from mazebook.spec.declarations import ValueReader
from mazebook.spec.values import text
from mazebook.spec.values.file_names import FILE, path
from mazebook.spec.values.lists import SPELLINGS_OF_NONE


def _question(value: object) -> Question:
    """Read one question, typed as `{ask, answer, wrong}`, as `question: answer`, or as a list."""
    if isinstance(value, list | tuple) and len(value) > 1 and any(value):
        ask, answer, *others = map(_words, value)
        return make_question(ask, answer, others)
    if not isinstance(value, dict) or not any(value.values()):
        raise ValueError(
            f"{quote_value(value)} is not a question with its answer; "
            "write `- ask: Capital of Peru?`, and below it, indented, `answer: Lima`"
        )
    parts = {column_kind(str(key)): item for key, item in value.items()}
    if len(value) == 1 and ASK not in parts:
        return _question(_row(*next(iter(value.items()))))
    for key in value:
        if column_kind(str(key)) not in (ASK, ANSWER, WRONG):
            raise ValueError(
                f"{quote_value(key)} is no part of a question; "
                'use ask, answer and wrong, and put a text with commas in "quotes"'
            )
    answer = _words(parts.get(ANSWER))
    wrong: list[str] = []
    for key, item in value.items():
        if column_kind(str(key)) == WRONG:  # Several keys may mean this, as several columns of a file may.
            wrong += (
                map(_words, item)
                if isinstance(item, list | tuple)
                else split_wrong_answers(_words(item), answer)
            )
    return make_question(_words(parts.get(ASK)), answer, wrong)


def _row(ask: object, answers: object) -> list[object]:
    """Return a question and its answers as one list, like a row of a file."""
    return [ask, *answers] if isinstance(answers, list | tuple) else [ask, answers]


def _words(value: object) -> str:
    return "" if value is None else tidy_text(text(value))


def _read_questions(value: object, read_items: Callable[[list[object]], Any]) -> Any:
    """Return the file that the value names, or else the questions that `read_items` makes of its items."""
    if isinstance(value, str | Path):
        if value in SPELLINGS_OF_NONE:
            return ()
        if re.fullmatch(FILE, text(value)):
            return path(value)
    if isinstance(value, dict):
        value = [value] if ASK in map(column_kind, map(str, value)) else [_row(*it) for it in value.items()]
    if not isinstance(value, list | tuple):
        raise ValueError(
            f"{quote_value(value)} is neither a file nor a list of questions; "
            "give a file's whole name, such as quiz.csv, or a list of `ask` and `answer`"
        )
    if not 0 < len(value) <= MAX_QUESTIONS:
        raise ValueError(
            f"the list has {len(value):,} questions; give some, but no more than {MAX_QUESTIONS}"
        )
    return read_items(list(value))


class _QuestionsReader(ValueReader[Path | tuple[Question, ...]]):
    """A reader that has pydantic read the list item by item, so that each fault has its item's line."""

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> Any:
        from pydantic_core import core_schema

        each = core_schema.tuple_variable_schema(core_schema.no_info_plain_validator_function(_question))
        return core_schema.no_info_wrap_validator_function(_read_questions, each)


questions = _QuestionsReader(
    lambda value: _read_questions(value, lambda items: tuple(map(_question, items))),
    "a `.csv`, `.txt` or `.xlsx` file, or a list of `{ask, answer, wrong}`",
    "|".join((FILE, *SPELLINGS_OF_NONE)),
    ({"type": "object"}, {"type": "array", "items": {"type": ["object", "array"]}}),
)
