"""Chapters and groups follow what is chosen above them, unless they ask for a puzzle of their own."""

from collections.abc import Iterator

from mazebook.core.puzzles import KINDS
from mazebook.server.studio.editing.changes import Change
from mazebook.server.studio.forms.compatibility import (
    LEVEL_KEYS,
    MAZE_KEYS,
    Stated,
    puzzles_in,
    rivals_of,
)
from mazebook.server.studio.forms.puzzle_choices import PUZZLES
from mazebook.server.studio.forms.scopes import (
    FormChoice,
    FormScope,
    cascade,
    changes_between,
    keep_compatible,
    without_size,
)

PUZZLE_KEYS = {key for puzzle in PUZZLES.values() for key in (*puzzle.asking, *puzzle.keys)}


def changes_in_groups(choice: FormChoice, keys: Stated, before: Stated, after: Stated) -> Iterator[Change]:
    """`before` and `after` are what comes down to the groups among `keys`."""
    for place, group in _groups(keys):
        own = _adapted(choice, FormScope(role="group", keys=group, inherited=after), before)
        yield from changes_between(group, own or {"count": 1}, "mazes", place)


def changes_in_chapters(choice: FormChoice, before: Stated, after: Stated) -> dict[str, list[Change]]:
    found = {}
    for path, keys in choice.chapters.items():
        chapter = FormScope(role="chapter", keys=keys, inherited=after)
        own = _adapted(choice, chapter, before)
        in_groups = changes_in_groups(choice, own, cascade(before, chapter.own), chapter.effective(own))
        if changes := [*changes_between(chapter.own, own), *in_groups]:
            found[path] = changes
    return found


def overruled(scope: FormScope) -> dict[str, str]:
    """The keys, and `puzzle`, in which those below have their own say, each with a sentence that tells so."""
    noun = "chapter" if scope.chapters else "group"
    chapters = [[keys, *(group for _, group in _groups(keys))] for keys in scope.chapters.values()]
    below = chapters or [[group] for _, group in _groups(scope.own)]
    said = {}
    for name in ("puzzle", *MAZE_KEYS):
        names = _competing_keys(name)
        if count := sum(any(keys.get(key) for keys in parts for key in names) for parts in below):
            said[name] = f"One {noun} has its own." if count == 1 else f"{count} {noun}s have their own."
    return said


def _competing_keys(name: str) -> set[str]:
    return PUZZLE_KEYS if name == "puzzle" else {name, *rivals_of(name), *["size"] * (name in LEVEL_KEYS)}


def _groups(keys: Stated) -> list[tuple[int, Stated]]:
    groups = enumerate(keys["mazes"] if isinstance(keys.get("mazes"), list) else ())
    stated = (
        (at, FormScope(role="group", keys=group).own) for at, group in groups if isinstance(group, dict)
    )
    return [(at, group) for at, group in stated if group]


def _adapted(choice: FormChoice, scope: FormScope, before: Stated) -> Stated:
    given_up = _competing_keys(choice.key) if choice.everywhere else set()
    own = {key: value for key, value in scope.own.items() if key not in given_up}
    if puzzles_in(effective := scope.effective(own)) is None:
        asking = {
            kind.key: effective[kind.key] for kind in KINDS if effective.get(kind.key, "none") != "none"
        }
        fixed = {key: value for key, value in asking.items() if key in own} or asking
        if puzzles_in(fixed) is not None:
            own = keep_compatible(scope, own, fixed, lambda keys: puzzles_in(keys) is not None)
    was = puzzles_in(cascade(before, scope.own))
    return without_size(scope, own) if was and was != puzzles_in(scope.effective(own)) else own
