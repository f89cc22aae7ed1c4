"""Turns the value of `pupils` or `questions` into the rows of a table, and edited rows back into a value."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from mazebook.compose.requests import request_for
from mazebook.core import ADULT_AGE, LEVELS, effort_at, level_for_age
from mazebook.faults import ContentError, Where
from mazebook.forms.changes import mapping_at
from mazebook.forms.compatibility import LEVEL_KEYS, readable
from mazebook.forms.list_kinds import LIST_KINDS, ListHints, Row
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import FormScope
from mazebook.forms.typed_values import Typed, read_key
from mazebook.generators.makers.tools.box_sizes import least_questions
from mazebook.spec.files.project import Project
from mazebook.spec.keys import DECLARED_KEYS, GroupKeys

AnyScope = TypeVar("AnyScope", bound=FormScope)


def with_list_files(scope: AnyScope, project: Project, beside: Path) -> AnyScope:
    """Return the scope with the rows of each list that it names as a file. A faulty file has none."""
    files = {}
    for key, typed in _lists_in(scope):
        if file := _file_in(key, typed):
            with suppress(ContentError):  # The build reports it, at the key's field.
                found = project.untracked().find(file, Where(beside))
                files[typed] = LIST_KINDS[key].read_file(found, list_hints(scope)).rows
    return scope.model_copy(update={"files": files})


def list_hints(scope: FormScope) -> ListHints:
    """Return what a scope's keys tell about how to read a list. A faulty key tells nothing."""
    keys = scope.inherited | scope.own
    hints: dict[str, Any] = {"groups": list(mapping_at(keys, ("groups",)))}
    for key in keys.keys() & {"language", "name_column"}:
        with suppress(ValueError):
            hints[key] = read_key(key, keys[key])
    return ListHints(**hints)


def rows_of(scope: FormScope, key: str) -> list[Row]:
    """Return the rows of a list that the scope states or inherits."""
    typed = scope.effective().get(key)
    if _file_in(key, typed):
        return scope.files.get(str(typed), [])
    return [LIST_KINDS[key].row_of(item) for item in _items_in(key, typed)]


def value_for_rows(scope: FormScope, key: str, rows: list[Row]) -> list[Typed]:
    """Return the list to store for these rows. An item whose row has not changed stays as it was typed."""
    kind = LIST_KINDS[key]
    items = _items_in(key, scope.own.get(key))
    as_typed = {_filled_cells(kind.row_of(item)): item for item in items}
    return [as_typed.get(_filled_cells(row)) or kind.item_of(row) for row in rows]


def tidy_rows(rows: list[Row]) -> list[Row]:
    """Return rows of at least two cells, with single spaces in them. An empty row is left out."""
    tidy = ([" ".join(cell.split()) for cell in row] for row in rows)
    return [row + [""] * (2 - len(row)) for row in tidy if any(row)]


def describe_table(scope: FormScope, key: str) -> dict[str, object]:
    """Return a list as its table shows it: the rows, the problem of each, its file if any, and a note."""
    rows = rows_of(scope, key)
    typed = scope.effective().get(key)
    seen: set[str] = set()
    repeats = []
    for first_cell, *_ in rows:
        repeats.append(first_cell.casefold() in seen)
        seen.add(first_cell.casefold())
    return {
        "rows": rows,
        "problems": list(map(LIST_KINDS[key].problem_of, rows)),
        "repeats": repeats,
        "file": typed if _file_in(key, typed) else "",
        "isSample": typed == PUZZLES["questions"].asking.get(key, ()),
        "note": _note_on_room(scope, rows) if key == "questions" else "",
    }


def _note_on_room(scope: FormScope, rows: list[Row]) -> str:
    """Return the sentences that say how many of the questions a sheet asks, unless that is all of them."""
    questions = readable({"questions": list(map(LIST_KINDS["questions"].item_of, rows))})
    stated = readable(
        {key: value for key, value in scope.effective().items() if key in ("size", *LEVEL_KEYS)}
    )
    room = _questions_asked(questions | stated) if questions else len(rows)
    if room >= len(rows):
        return ""
    room_at_level = {level: _questions_asked(questions | {"difficulty": (level, level)}) for level in LEVELS}
    best = max(room_at_level, key=room_at_level.__getitem__)
    if room_at_level[best] <= room:
        advice = "Only shorter questions and answers would make room for more."
    else:
        ages = (age for age in range(1, ADULT_AGE + 1) if level_for_age(age) >= best)
        setting = f"Age {age}" if "age" in stated and (age := next(ages, None)) else f"Level {best}"
        advice = f"{setting} has room for {min(room_at_level[best], len(rows))}."
    return f"A sheet has room for {room} of these {len(rows)} questions, and picks its own. {advice}"


def _questions_asked(keys: dict[str, object]) -> int:
    """Return how many questions the first maze of some keys has boxes for. The keys have been read."""
    request = request_for(GroupKeys().with_values(**keys), 0, 0, lambda file, _: file)
    size = request.size or request.maker.size_for(request.recipe, round(effort_at(request.difficulty or 1)))
    return least_questions(size) if size else 0


def _filled_cells(row: Row) -> tuple[str, ...]:
    return (*row[:2], *filter(None, row[2:]))


def _lists_in(scope: FormScope) -> Iterator[tuple[str, Typed]]:
    """Yield the key and the value of each list in a scope, and in its groups of pupils."""
    for keys in (scope.effective(), *mapping_at(scope.own, ("groups",)).values()):
        if isinstance(keys, dict):
            yield from ((key, keys[key]) for key in LIST_KINDS if key in keys)


def _file_in(key: str, typed: Typed) -> Path | None:
    """Return the file that a list's value names, if it names one."""
    files = DECLARED_KEYS[key].files_in(typed) if isinstance(typed, str) else []
    return files[0] if files else None


def _items_in(key: str, typed: Typed) -> list[Typed]:
    """Return the items of a list that is written out in front matter, in any of the ways to write one."""
    if isinstance(typed, list):
        return typed
    if isinstance(typed, dict):
        return [typed] if "ask" in typed else [{name: value} for name, value in typed.items()]
    if not isinstance(typed, str) or typed.isdigit() or typed == "none" or _file_in(key, typed):
        return []
    return [item.strip() for item in typed.split(",")]
