"""Holds the keys of the file or the group that a form edits, and makes them go with some fixed keys."""

from collections.abc import Callable
from typing import Final, Literal

from pydantic import BaseModel

from mazebook.forms.changes import Change
from mazebook.forms.compatibility import ALWAYS_COMPATIBLE, MAZE_KEYS, readable, rivals_of
from mazebook.forms.typed_values import Stated, Typed
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, PageKeys, SiteKeys
from mazebook.spec.values.pupil_groups import CLASS_GROUP_KEYS

CLASS_GROUP: Final = "class-group"
KEYS_BY_ROLE = {
    "document": DocumentKeys.declared(),
    "chapter": ChapterKeys.declared(),
    "group": GroupKeys.declared(),
    CLASS_GROUP: {key: MAZE_KEYS[key] for key in ("difficulty", *CLASS_GROUP_KEYS)},
    "site": SiteKeys.declared(),
    "matter": PageKeys.declared(),
}
"""This has the declarations of the keys that each sort of form can set. A `group` is an item of `mazes`."""


class FormScope(BaseModel):
    """What one form edits: a file or a group of mazes, with its keys as typed and those that it inherits."""

    role: Literal["document", "chapter", "group", "class-group", "site", "matter"]
    kind: str = ""  # The name of its document's kind.
    path: str = ""
    keys: Stated = {}
    inherited: Stated = {}
    chapters: dict[str, Stated] = {}  # The keys of each chapter of a book, by its path.
    files: dict[str, list[list[str]]] = {}  # The rows of each list that is in a file, by the file's name.

    @property
    def own(self) -> Stated:
        """The keys that the file or the group states itself, without those that are left empty."""
        return {key: value for key, value in self.keys.items() if value not in ("", None)}

    @property
    def has_mazes(self) -> bool:
        return "difficulty" in KEYS_BY_ROLE[self.role]

    def effective(self, own: Stated | None = None) -> Stated:
        """Return the inherited maze keys with the scope's own keys, or else `own`, laid over them."""
        above = {key: value for key, value in self.inherited.items() if key in MAZE_KEYS and self.has_mazes}
        return cascade(cascade({}, above), self.own if own is None else own)


class FormChoice(FormScope):
    """A scope, and what was just chosen in its form: a key's value, a table's rows, or a kind of puzzle."""

    key: str = ""
    value: Typed = None  # None puts the key back to its default.
    puzzle: str = ""
    rows: list[list[str]] | None = None  # A list's rows, in place of its value.
    class_group: str = ""  # The name of the group of pupils that the choice is for, if any.
    new_name: str | None = None  # That group's new name.
    everywhere: bool = False  # If true, the key stays, and chapters and groups lose their own value.


def sections_in(keys: Stated) -> dict[int, Stated]:
    """Return the own keys of each item of `mazes` that has any, by its index. Forms call one a section."""
    listed = keys["mazes"] if isinstance(keys.get("mazes"), list) else []
    owns = [FormScope(role="group", keys=item).own if isinstance(item, dict) else {} for item in listed]
    return {index: own for index, own in enumerate(owns) if own}


def cascade(above: Stated, own: Stated) -> Stated:
    """Return `above` with `own` laid over it. A key replaces its rivals too, as `age` does `difficulty`."""
    keys = dict(above)
    for key, value in own.items():
        if value != "none":
            keys = {other: keys[other] for other in keys if other not in rivals_of(key)}
        keys[key] = value
    return keys


def keep_compatible(
    scope: FormScope, own: Stated, fixed: Stated, is_valid: Callable[[Stated], bool]
) -> Stated:
    """Return `own`, changed as little as possible so that all the effective keys are valid with `fixed`."""
    own = dict(own)
    accepted = dict(fixed)
    effective = scope.effective(own)
    pending = {
        key: effective[key]
        for key in MAZE_KEYS
        if key in effective and key not in (*fixed, *ALWAYS_COMPATIBLE) and readable({key: effective[key]})
    }
    # Each key is tried twice, as it may need another that comes after it.
    for key in [*pending, *pending]:
        if key in pending and is_valid(accepted | {key: pending[key]}):
            accepted[key] = pending.pop(key)
    # Each key that is still pending conflicts. A list keeps the items that do not; anything else is removed.
    for key, value in pending.items():
        own.pop(key, None)
        items = (
            [item for item in value if is_valid(accepted | {key: item})] if isinstance(value, list) else []
        )
        if items and is_valid(accepted | {key: items}):
            own[key] = accepted[key] = items
        elif key in scope.effective(own):
            # An inherited value cannot be removed. If it conflicts too, it is overruled by a neutral one.
            inherited = scope.effective(own)[key]
            for candidate in (inherited, *_neutral_values(key)):
                if readable({key: candidate}) and is_valid(accepted | {key: candidate}):
                    accepted[key] = candidate
                    own |= {} if candidate is inherited else {key: candidate}
                    break
    return own


def _neutral_values(key: str) -> list[str]:
    """Return the values to try for switching off an inherited key, with the least surprising first."""
    declared = MAZE_KEYS[key]
    choices = declared.reader.choices if declared.reader else ()
    return ["none", str(declared.default), declared.about.otherwise, *map(str, choices)]


def without_size(scope: FormScope, own: Stated) -> Stated:
    """Return `own` without `size`, or with `size: none` if a size would otherwise be inherited."""
    own = {key: value for key, value in own.items() if key != "size"}
    return own if scope.effective(own).get("size", "none") == "none" else own | {"size": "none"}


def changes_between(before: Stated, after: Stated, *at: str | int) -> list[Change]:
    """Return the changes that turn one set of keys into another, at the trail `at` in their file.

    Keys are set before any is removed, so that a group is never left empty.
    """
    return [
        *(
            Change(op="set", at=(*at, key), value=after[key])
            for key in after
            if before.get(key) != after[key]
        ),
        *(Change(op="remove", at=(*at, key)) for key in before if key not in after),
    ]
