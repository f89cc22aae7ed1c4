"""The two kinds of list that a user can import, a class list and questions, each as plain rows of text."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, Field

from mazebook.faults import Fault
from mazebook.generators.makers.tools.box_sizes import least_questions
from mazebook.readers.class_lists.reader import Pupil, read_class_list
from mazebook.readers.questions.reader import read_questions
from mazebook.spec import values
from mazebook.spec.keys import MAX_MAZES
from mazebook.spec.values import file_names
from mazebook.spec.values import questions as question_values

MAX_COLUMNS = 26


def _language_tag(typed: object) -> str:
    """Return the tag of a language, or "" for an unknown one, which the document's own checks report."""
    with suppress(ValueError):
        return values.language(typed)
    return ""


class ListRequest(BaseModel):
    """A list to read, and how to read it. The list is in one of `text`, `data` and `value`."""

    text: str | None = None  # Pasted text.
    data: str | None = None  # A chosen file, in base 64.
    value: Any = None  # The value that the key has now, which may name a file.
    beside: str = ""  # The path of the Markdown file that holds the key.
    name_column: list[str] | str = []
    groups: list[str] = []
    language: Annotated[str, BeforeValidator(_language_tag)] = ""  # This picks the code page of a file.
    headings: list[str] | None = Field(None, max_length=MAX_COLUMNS)  # What the user says each column holds.
    first_line: int = 1  # The line at which the user says the list begins.


class ParsedList(NamedTuple):
    """A list as its reader understood it, with a row for each pupil or question, and the reader's remarks."""

    rows: list[list[str]]
    notes: Sequence[str] = ()
    doubts: Sequence[Fault] = ()


class ListKind(NamedTuple):
    """How one kind of list is read, from a file or a key's value, and how it is stored in front matter."""

    headings: tuple[str, ...]  # What a column may hold, in words that the reader knows.
    read_file: Callable[[Path, ListRequest], ParsedList]
    read_value: Callable[[object], Path | ParsedList]  # It returns a path if the value names a file.
    to_store: Callable[[list[list[str]]], dict[str, object]]
    least_rows: int = 1

    def heading_at(self, index: int) -> str:
        """Return the heading of a cell in a parsed row. Every cell after the second has the third heading."""
        return self.headings[min(index, 2)]


def _pupil_rows(pupils: Iterable[Pupil]) -> list[list[str]]:
    return [[pupil.name, pupil.group or ""] for pupil in pupils]


def _read_class_file(file: Path, request: ListRequest) -> ParsedList:
    name_columns = () if request.headings else values.several(values.text)(request.name_column)
    pupils, notes, doubts = read_class_list(file, request.groups, name_columns, request.language)
    return ParsedList(_pupil_rows(pupils), notes, doubts)


def _read_class_value(value: object) -> Path | ParsedList:
    pupils = file_names.pupils(MAX_MAZES)(value)
    if isinstance(pupils, int):  # A number of sheets has no names.
        return ParsedList([])
    return pupils if isinstance(pupils, Path) else ParsedList(_pupil_rows(pupils))


def _class_to_store(rows: list[list[str]]) -> dict[str, object]:
    """Return the value for `pupils`, and the groups that need a level. Nothing else of a file is kept."""
    return {
        "value": [{name: group} if group else name for name, group in rows],
        "groups": list(dict.fromkeys(group for _, group in rows if group and not _is_level(group))),
    }


def _is_level(group: str) -> bool:
    with suppress(ValueError):
        return bool(values.level(values.standard_name(group).removeprefix("level-")))
    return False


def _read_question_file(file: Path, request: ListRequest) -> ParsedList:
    questions, notes, doubts = read_questions(file, request.language)
    return ParsedList([[ask, answer, *wrong] for ask, answer, wrong in questions], notes, doubts)


def _read_question_value(value: object) -> Path | ParsedList:
    questions = question_values.questions(value)
    if isinstance(questions, Path):
        return questions
    return ParsedList([[ask, answer, *wrong] for ask, answer, wrong in questions])


def _questions_to_store(rows: list[list[str]]) -> dict[str, object]:
    """Return the value for `questions`."""
    return {
        "value": [
            {"ask": ask, "answer": answer} | ({"wrong": wrong} if wrong else {})
            for ask, answer, *wrong in rows
        ]
    }


LIST_KINDS = {
    "class-list": ListKind(
        ("Name", "Group", "First name", "Last name"), _read_class_file, _read_class_value, _class_to_store
    ),
    "questions": ListKind(
        ("Question", "Answer", "Wrong answer"),
        _read_question_file,
        _read_question_value,
        _questions_to_store,
        least_rows=least_questions(),
    ),
}
