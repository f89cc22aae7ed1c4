"""Makes chapters and groups follow what is chosen above them, unless they ask for a puzzle of their own."""

from collections.abc import Iterator

from mazebook.core import KINDS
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
    """Yield the changes that groups in `keys` need if what they inherit goes from `before` to `after`."""
    for index, group in _groups_by_index(keys).items():
        own = _follow_choice(choice, FormScope(role="group", keys=group, inherited=after), before)
        yield from changes_between(group, own or {"count": 1}, "mazes", index)


def changes_in_chapters(choice: FormChoice, before: Stated, after: Stated) -> dict[str, list[Change]]:
    """Return, by path, the changes that chapters need if what they inherit goes from `before` to `after`."""
    changes_by_path = {}
    for path, keys in choice.chapters.items():
        chapter = FormScope(role="chapter", keys=keys, inherited=after)
        own = _follow_choice(choice, chapter, before)
        in_groups = changes_in_groups(choice, own, cascade(before, chapter.own), chapter.effective(own))
        if changes := [*changes_between(chapter.own, own), *in_groups]:
            changes_by_path[path] = changes
    return changes_by_path


def overruled_keys(scope: FormScope) -> dict[str, str]:
    """Return a sentence for each key, and for `puzzle`, that chapters or groups below a scope overrule."""
    noun = "chapter" if scope.chapters else "group"
    # A chapter counts as one with its groups, so each of these is a list of sets of keys.
    chapters = [[keys, *_groups_by_index(keys).values()] for keys in scope.chapters.values()]
    children = chapters or [[group] for group in _groups_by_index(scope.own).values()]
    sentences = {}
    for name in ("puzzle", *MAZE_KEYS):
        competing = _competing_keys(name)
        if count := sum(any(keys.get(key) for keys in child for key in competing) for child in children):
            sentences[name] = f"One {noun} has its own." if count == 1 else f"{count} {noun}s have their own."
    return sentences


def _competing_keys(name: str) -> set[str]:
    """Return the keys by which a chapter or a group can overrule one key above it, or the `puzzle`."""
    if name == "puzzle":
        return PUZZLE_KEYS
    return {name, *rivals_of(name), "size"} if name in LEVEL_KEYS else {name, *rivals_of(name)}


def _groups_by_index(keys: Stated) -> dict[int, Stated]:
    """Return the own keys of each group in `mazes` that has any, by the group's index."""
    listed = keys["mazes"] if isinstance(keys.get("mazes"), list) else []
    owns = [FormScope(role="group", keys=group).own if isinstance(group, dict) else {} for group in listed]
    return {index: own for index, own in enumerate(owns) if own}


def _follow_choice(choice: FormChoice, child: FormScope, inherited_before: Stated) -> Stated:
    """Return the own keys of a chapter or a group, changed to go with what it inherits after the choice."""
    given_up = _competing_keys(choice.key) if choice.everywhere else set()
    own = {key: value for key, value in child.own.items() if key not in given_up}
    effective = child.effective(own)
    if not puzzles_in(effective):
        # The keys conflict. A puzzle that the child asks for itself stays, or else the inherited one.
        asking = {
            kind.key: effective[kind.key] for kind in KINDS if effective.get(kind.key, "none") != "none"
        }
        fixed = {key: value for key, value in asking.items() if key in own} or asking
        if puzzles_in(fixed):
            own = keep_compatible(child, own, fixed, lambda keys: bool(puzzles_in(keys)))
    # A size means something else in each kind of puzzle, so it goes if the kind changes.
    old_puzzles = puzzles_in(cascade(inherited_before, child.own))
    return (
        without_size(child, own) if old_puzzles and old_puzzles != puzzles_in(child.effective(own)) else own
    )
