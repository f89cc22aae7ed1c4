"""The two keys that a form shows as tables, the class list and the questions, each as plain rows of text.

A row may be half filled in, or wrong. It is shown and stored all the same, so that nothing typed is lost.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazebook.faults import Fault
from mazebook.forms.typed_values import Typed, read_key
from mazebook.readers.class_lists.pupils import Pupil
from mazebook.readers.class_lists.reader import name_problem, read_class_list
from mazebook.readers.questions.checks import make_question
from mazebook.readers.questions.reader import read_questions
from mazebook.spec import values

Row = list[str]
"""A pupil's name and group, or a question, its answer and any wrong answers."""


class ListHints(NamedTuple):
    """What the other keys of a document tell about how its list is to be read."""

    language: str = ""  # This picks the code page of a file.
    groups: Collection[str] = ()
    name_column: Sequence[str] = ()


class ParsedList(NamedTuple):
    """A list as its reader understood it, with a row for each pupil or question, and the reader's remarks."""

    rows: list[Row]
    notes: Sequence[str] = ()
    doubts: Sequence[Fault] = ()


class ListKind(NamedTuple):
    """How the rows of one key are read from a file, read from front matter, checked and stored."""

    headings: tuple[str, ...]  # What a column may hold, in words that the reader knows.
    read_file: Callable[[Path, ListHints], ParsedList]
    row_of: Callable[[Typed], Row]  # It takes one item of the list in front matter.
    item_of: Callable[[Row], Typed]
    problem_of: Callable[[Row], str]  # It returns "" for a good row.

    def heading_at(self, index: int) -> str:
        """Return the heading of a cell in a parsed row. Every cell after the second has the third heading."""
        return self.headings[min(index, 2)]


def _pupil_rows(pupils: Iterable[Pupil]) -> list[Row]:
    return [[pupil.name, pupil.group or ""] for pupil in pupils]


def _read_class_file(file: Path, hints: ListHints) -> ParsedList:
    pupils, notes, doubts = read_class_list(file, hints.groups, hints.name_column, hints.language)
    return ParsedList(_pupil_rows(pupils), notes, doubts)


def _pupil_row(item: Typed) -> Row:
    with suppress(ValueError):
        return _pupil_rows(read_key("pupils", [item]))[0]
    return [_as_words(item), ""]


def _pupil_item(row: Row) -> Typed:
    name, group = row
    if values.standard_name(name) == "name":  # `name: Red` would be a pupil called Red.
        return {"name": name, "group": group}
    return {name: group} if group else name


def _read_question_file(file: Path, hints: ListHints) -> ParsedList:
    questions, notes, doubts = read_questions(file, hints.language)
    return ParsedList([[ask, answer, *wrong] for ask, answer, wrong in questions], notes, doubts)


def _question_row(item: Typed) -> Row:
    with suppress(ValueError):
        ask, answer, wrong = read_key("questions", [item])[0]
        return [ask, answer, *wrong]
    if isinstance(item, dict) and item.keys() <= {"ask", "answer", "wrong"}:
        wrong = item.get("wrong", [])
        cells = [
            item.get("ask", ""),
            item.get("answer", ""),
            *(wrong if isinstance(wrong, list) else [wrong]),
        ]
        return list(map(_as_words, cells))
    return [_as_words(item), ""]


def _question_item(row: Row) -> Typed:
    ask, answer, *others = row
    wrong = list(filter(None, others))
    return {"ask": ask, "answer": answer} | ({"wrong": wrong} if wrong else {})


def _question_problem(row: Row) -> str:
    try:
        make_question(row[0], row[1], row[2:])
    except ValueError as error:
        return str(error)
    return ""


def _as_words(typed: Typed) -> str:
    """Return any value as one line, so that an item which cannot be read can still be seen and mended."""
    if isinstance(typed, dict):
        return ", ".join(f"{key}: {_as_words(value)}" for key, value in typed.items())
    return ", ".join(map(_as_words, typed)) if isinstance(typed, list) else str(typed)


LIST_KINDS = {
    "pupils": ListKind(
        ("Name", "Group", "First name", "Last name"),
        _read_class_file,
        _pupil_row,
        _pupil_item,
        lambda row: name_problem(row[0]),
    ),
    "questions": ListKind(
        ("Question", "Answer", "Wrong answer"),
        _read_question_file,
        _question_row,
        _question_item,
        _question_problem,
    ),
}
"""This has each kind of list by the name of its key."""
