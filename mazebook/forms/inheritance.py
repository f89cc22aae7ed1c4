"""Makes chapters, sections and groups of pupils follow a choice above them, but keep what is their own."""

from collections.abc import Iterator

from mazebook.core import KINDS
from mazebook.forms.changes import Change
from mazebook.forms.class_groups import groups_of, scope_of_group, with_groups
from mazebook.forms.compatibility import LEVEL_KEYS, MAZE_KEYS, puzzles_in, rivals_of
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import (
    CLASS_GROUP,
    FormChoice,
    FormScope,
    cascade,
    changes_between,
    keep_compatible,
    sections_in,
    without_size,
)
from mazebook.forms.set_aside import with_maze_keys_kept
from mazebook.forms.typed_values import Stated
from mazebook.spec.reader import ASKS_FOR_MAZES

PUZZLE_KEYS = {key for puzzle in PUZZLES.values() for key in (*puzzle.asking, *puzzle.keys)}


def changes_in_sections(choice: FormChoice, keys: Stated, before: Stated, after: Stated) -> Iterator[Change]:
    """Yield the changes that sections in `keys` need if what they inherit goes from `before` to `after`."""
    for index, section in sections_in(keys).items():
        own = _follow_choice(choice, FormScope(role="group", keys=section, inherited=after), before)
        yield from changes_between(section, own or {"count": 1}, "mazes", index)


def changes_in_chapters(choice: FormChoice, before: Stated, after: Stated) -> dict[str, list[Change]]:
    """Return, by path, the changes that chapters need if what they inherit goes from `before` to `after`."""
    changes_by_path = {}
    for path, keys in choice.chapters.items():
        chapter = FormScope(role="chapter", keys=keys, inherited=after)
        own = _follow_choice(choice, chapter, before)
        if ASKS_FOR_MAZES.isdisjoint(own) and not ASKS_FOR_MAZES.isdisjoint(chapter.own):
            own["count"] = 1  # A chapter that says nothing of mazes would have none.
        in_sections = changes_in_sections(choice, own, cascade(before, chapter.own), chapter.effective(own))
        if changes := [*changes_between(chapter.own, own), *in_sections]:
            changes_by_path[path] = changes
    return changes_by_path


def with_class_groups_following(choice: FormChoice, own: Stated) -> Stated:
    """Return a sheet's new keys, in which each group of pupils goes with the rest."""
    groups = groups_of(choice)
    following = {
        name: _follow_choice(
            choice, scope_of_group(choice, keys, own), scope_of_group(choice, keys).inherited
        )
        for name, keys in groups.items()
    }
    return own if following == groups else with_groups(choice, own, following)


def overruled_keys(scope: FormScope) -> dict[str, str]:
    """Return a sentence for each key, and for `puzzle`, that chapters, sections or groups overrule."""
    # A chapter counts as one with its sections, so each child is a list of sets of keys.
    children_by_noun = {
        "chapter": [[keys, *sections_in(keys).values()] for keys in scope.chapters.values()],
        "section": [[section] for section in sections_in(scope.own).values()],
        "group": [[keys] for keys in groups_of(scope).values()],
    }
    sentences: dict[str, str] = {}
    for noun, children in children_by_noun.items():
        # A group of pupils always has the sheet's kind of puzzle.
        for name in MAZE_KEYS if noun == "group" else ("puzzle", *MAZE_KEYS):
            competing = _competing_keys(name)
            if count := sum(any(keys.get(key) for keys in child for key in competing) for child in children):
                sentence = f"One {noun} has its own." if count == 1 else f"{count} {noun}s have their own."
                sentences[name] = f"{sentences.get(name, '')} {sentence}".strip()
    return sentences


def _competing_keys(name: str) -> set[str]:
    """Return the keys by which a chapter or a group can overrule one key above it, or the `puzzle`."""
    if name == "puzzle":
        return PUZZLE_KEYS
    return {name, *rivals_of(name), "size"} if name in LEVEL_KEYS else {name, *rivals_of(name)}


def _follow_choice(choice: FormChoice, child: FormScope, inherited_before: Stated) -> Stated:
    """Return the own keys of a chapter or a group, changed to go with what it inherits after the choice."""
    given_up = _competing_keys(choice.key) if choice.everywhere else set()
    own = {key: value for key, value in child.own.items() if key not in given_up}
    if child.role == CLASS_GROUP and puzzles_in(inherited_before) != puzzles_in(child.inherited):
        own = {key: value for key, value in own.items() if key not in PUZZLE_KEYS}
    if not puzzles_in(child.effective(own)) and puzzles_in(fixed := _keys_that_stay(child, own)):
        own = keep_compatible(child, own, fixed, lambda keys: bool(puzzles_in(keys)))
    # A size means something else in each kind of puzzle, so it goes if the kind changes.
    old_puzzles = puzzles_in(cascade(inherited_before, child.own))
    if old_puzzles and old_puzzles != puzzles_in(child.effective(own)):
        own = without_size(child, own)
    return with_maze_keys_kept(child, own, old_puzzles, given_up)


def _keys_that_stay(child: FormScope, own: Stated) -> Stated:
    """Return the keys that win a conflict: all that a group of pupils has, or else those of a puzzle.

    A puzzle that a chapter or a section asks for itself comes before an inherited one.
    """
    if child.role == CLASS_GROUP:
        return {key: value for key, value in own.items() if key in MAZE_KEYS}
    effective = child.effective(own)
    asking = {kind.key: effective[kind.key] for kind in KINDS if effective.get(kind.key, "none") != "none"}
    return {key: value for key, value in asking.items() if key in own} or asking
