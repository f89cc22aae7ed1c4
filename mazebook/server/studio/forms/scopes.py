"""A file or a group with its keys as typed, and the least change that lets them go with some others."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from mazebook.server.studio.editing.changes import Change
from mazebook.server.studio.forms.compatibility import (
    ALWAYS_COMPATIBLE,
    MAZE_KEYS,
    Stated,
    readable,
    rivals_of,
)
from mazebook.server.studio.forms.puzzle_choices import Typed
from mazebook.spec.keys import ChapterKeys, DocumentKeys, GroupKeys, Keys, MazeKeys, PageKeys, SiteKeys

Test = Callable[[Stated], bool]

MODELS: dict[str, type[Keys]] = {
    "document": DocumentKeys,
    "chapter": ChapterKeys,
    "group": GroupKeys,
    "site": SiteKeys,
    "matter": PageKeys,
}


class Scope(BaseModel):
    """A file or a group, and what comes down to it from above."""

    role: Literal["document", "chapter", "group", "site", "matter"]
    kind: str | None = None
    path: str = ""
    keys: Stated = {}
    inherited: Stated = {}
    chapters: dict[str, Stated] = {}  # The keys of each, by its file.

    @property
    def own(self) -> Stated:
        return {key: value for key, value in self.keys.items() if value not in ("", None)}

    @property
    def has_mazes(self) -> bool:
        return issubclass(MODELS[self.role], MazeKeys)

    def effective(self, own: Stated | None = None) -> Stated:
        above = {key: value for key, value in self.inherited.items() if key in MAZE_KEYS and self.has_mazes}
        return cascaded(cascaded({}, above), self.own if own is None else own)


class Choice(Scope):
    """A value for one key, or a kind of puzzle, that was just chosen in a form."""

    key: str = ""
    value: Typed = None  # None puts the key back to its default.
    puzzle: str = ""
    groups: list[str] | None = None  # Those that a new class list has.
    everywhere: bool = False  # Whether chapters and groups give up their own say in it.


def cascaded(above: Stated, own: Stated) -> Stated:
    held = dict(above)
    for key, value in own.items():
        if value != "none":
            held = {other: its for other, its in held.items() if other not in rivals_of(key)}
        held[key] = value
    return held


def keep_compatible(scope: Scope, own: Stated, fixed: Stated, is_valid: Test) -> Stated:
    """`own`, changed as little as may be for everything to go with `fixed`."""
    own, kept = dict(own), dict(fixed)
    effective = scope.effective(own)
    others = {
        key: effective[key]
        for key in MAZE_KEYS
        if key in effective and key not in (*fixed, *ALWAYS_COMPATIBLE)
    }
    waiting = {key: value for key, value in others.items() if readable({key: value})}
    for _ in range(2):  # One key may need another that comes after it.
        for key, value in list(waiting.items()):
            if is_valid(kept | {key: value}):
                kept[key] = waiting.pop(key)
    for key, value in waiting.items():
        items = value if isinstance(value, list) else []
        fitting = [item for item in items if is_valid(kept | {key: item})]
        own.pop(key, None)
        if fitting and is_valid(kept | {key: fitting}):
            own[key] = kept[key] = fitting
        elif key in (above := scope.effective(own)):
            # What comes from above can only be overruled.
            for other in (above[key], *_neutral_values(key)):
                if readable({key: other}) and is_valid(kept | {key: other}):
                    kept[key] = other
                    own |= {} if other is above[key] else {key: other}
                    break
    return own


def _neutral_values(key: str) -> list[str]:
    declared = MAZE_KEYS[key]
    choices = declared.reader.choices if declared.reader else ()
    return ["none", str(declared.default), declared.about.otherwise, *map(str, choices)]


def without_size(scope: Scope, own: Stated) -> Stated:
    own = {key: value for key, value in own.items() if key != "size"}
    return own | ({"size": "none"} if scope.effective(own).get("size", "none") != "none" else {})


def changes_between(before: Stated, after: Stated, *at: str | int) -> list[Change]:
    """Keys are set before any is removed, so that a group is never left empty."""
    changed = {key: value for key, value in after.items() if before.get(key) != value}
    return [
        *(Change(op="set", at=(*at, key), value=value) for key, value in changed.items()),
        *(Change(op="remove", at=(*at, key)) for key in before if key not in after),
    ]
