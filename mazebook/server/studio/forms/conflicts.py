"""Works out every change that a choice in a form brings with it, so that the file still builds afterwards.

No list here says what goes with what. Each key stays if the checks of a build still pass with it.
"""

from contextlib import suppress

from pydantic import BaseModel

from mazebook.core import FITTED, NAMED_LEVELS, level_for_age
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.server.studio.editing.changes import Change
from mazebook.server.studio.forms.compatibility import (
    ALWAYS_COMPATIBLE,
    ANY_SHAPE,
    LEVEL_KEYS,
    MAZE_KEYS,
    Stated,
    least_generator,
    puzzles_in,
    readable,
    rivals_of,
)
from mazebook.server.studio.forms.inheritance import changes_in_chapters, changes_in_groups
from mazebook.server.studio.forms.printer_keys import PRINTER_KEYS, fit_to_printer
from mazebook.server.studio.forms.puzzle_choices import PUZZLES
from mazebook.server.studio.forms.scopes import FormChoice, changes_between, keep_compatible, without_size
from mazebook.server.studio.refusal import Refusal
from mazebook.spec import values
from mazebook.spec.document_kinds import IMPLIED_BY_PUPILS
from mazebook.spec.keys import MazeKeys
from mazebook.spec.keys.combinations import DEPENDENT_KEYS


class Resolution(BaseModel):
    """All the changes that carry out one choice, and the names of the other keys that they touch."""

    changes: list[Change]  # The trails of these changes start at the file or the group that was edited.
    chapters: dict[str, list[Change]]  # The changes to a book's chapters, by the path of each.
    removed: list[str]  # The keys that had to give way to the choice.
    changed: list[str]  # The keys that had to take another value.


def resolve_conflicts(choice: FormChoice) -> Resolution:
    """Return the changes that make a choice, in its own scope and in the groups and chapters below it."""
    if choice.puzzle and choice.puzzle not in PUZZLES:
        raise Refusal("there is no such kind of puzzle; load the page again")
    wanted = _wanted_keys(choice)
    own = choice.own if choice.everywhere else _own_keys_afterwards(choice, wanted)
    changes = changes_between(choice.own, own)
    chapters = {}
    if choice.everywhere or _may_conflict(choice):
        changes += changes_in_groups(choice, own, choice.effective(), choice.effective(own))
        chapters = changes_in_chapters(choice, choice.effective(), choice.effective(own))
    side_effects = {
        str(change.at[-1]): change
        for file_changes in (changes, *chapters.values())
        for change in file_changes
        if change.at[-1] not in (*wanted, "kind", "groups")
    }
    removed = [key for key, change in side_effects.items() if change.op == "remove" or change.value == "none"]
    changed = [key for key in side_effects if key not in removed]
    return Resolution(changes=changes, chapters=chapters, removed=removed, changed=changed)


def _wanted_keys(choice: FormChoice) -> Stated:
    """Return the keys that the choice itself sets. A puzzle that is chosen again keeps its present keys."""
    if choice.everywhere:
        return {}
    if not choice.puzzle:
        return {choice.key: choice.value}
    if puzzles_in(choice.effective()) == [choice.puzzle]:
        return {key: choice.own[key] for key in PUZZLES[choice.puzzle].asking if key in choice.own}
    return PUZZLES[choice.puzzle].asking


def _may_conflict(choice: FormChoice) -> bool:
    """Return whether the choice is one that other keys of a maze might not go with."""
    return choice.has_mazes and bool(choice.puzzle or choice.key in MAZE_KEYS.keys() - ALWAYS_COMPATIBLE)


def _own_keys_afterwards(choice: FormChoice, wanted: Stated) -> Stated:
    """Return the keys that the file or the group must state once the wanted ones are set."""
    displaced = {other for key, value in wanted.items() for other in _displaced_keys(key, value)}
    own = {
        key: value
        for key, value in (choice.own | wanted).items()
        if value is not None and key not in displaced
    }
    if choice.key == "pupils" and choice.value is None and choice.kind == IMPLIED_BY_PUPILS.name:
        own.setdefault("kind", choice.kind)  # Without its pupils, the document would become another kind.
    if choice.key == "scene" and choice.value in SHAPE_SCENES and _has_shapes_of_scene(choice):
        own["shape"] = choice.value
    if choice.key in PRINTER_KEYS and choice.role == "document":
        own = fit_to_printer(own, choice.key)
    if choice.groups is not None:
        own = _with_group_levels(own, choice.groups)
    if choice.has_mazes and _makes_size_wrong(choice):
        own = without_size(choice, own)
    if _may_conflict(choice):
        own = _without_conflicts(choice, own, wanted)
        effective = choice.effective(own)
        generator = readable(effective).get("generator")
        if isinstance(generator, int) and generator < least_generator(effective):
            own["generator"] = least_generator(effective)
    return own


def _displaced_keys(key: str, value: object) -> list[str]:
    """Return the keys that must go: those that need a removed key, or the rivals of a key that is set."""
    if value is None:
        return list(DEPENDENT_KEYS.get(key, ()))
    return [] if value == "none" else rivals_of(key)


def _has_shapes_of_scene(choice: FormChoice) -> bool:
    """Return whether the shapes all come from the old scene. A single shape counts as the user's own."""
    shapes = _shapes_in(choice.effective().get("shape"))
    return len(shapes) > 1 and shapes <= _shapes_in((choice.inherited | choice.own).get("scene"))


def _shapes_in(typed: object) -> set[object]:
    """Return the shapes that a value of `shape` stands for. A scene's name stands for all of its shapes."""
    shapes = readable({"shape": typed}).get("shape") if typed else None
    return set(shapes) if isinstance(shapes, tuple) else set()


def _makes_size_wrong(choice: FormChoice) -> bool:
    """Return whether `size` must go: it means something else in each puzzle, and it overrules any level."""
    if choice.puzzle:
        return puzzles_in(choice.effective()) != [choice.puzzle]
    return choice.key in LEVEL_KEYS and choice.value not in (None, "none")


def _with_group_levels(own: Stated, group_names: list[str]) -> Stated:
    """Return the keys with a level for each group of a new class list: its old one, or the document's."""
    old_groups = own["groups"] if isinstance(own.get("groups"), dict) else {}
    old_levels = {values.standard_name(name): level for name, level in old_groups.items()}
    groups = {name: old_levels.get(values.standard_name(name), _first_level(own)) for name in group_names}
    others = {key: value for key, value in own.items() if key not in ("groups", "name_column")}
    return others | {"groups": groups} if groups else others


def _first_level(own: Stated) -> int:
    """Return the level that the keys give to their first maze, or the medium one if they give none."""
    with suppress(ValueError):
        keys = MazeKeys.model_validate({key: own[key] for key in LEVEL_KEYS if key in own})
        if keys.difficulty:
            return keys.difficulty[0]
        if keys.age:
            return level_for_age(keys.age[0])
    return NAMED_LEVELS["medium"]


def _without_conflicts(choice: FormChoice, own: Stated, wanted: Stated) -> Stated:
    """Return the own keys, less or changed where they do not go with the wanted ones."""

    def is_valid(keys: Stated) -> bool:
        return puzzles_in(keys) == [choice.puzzle] if choice.puzzle else bool(puzzles_in(keys))

    effective = choice.effective(own)
    fixed = {key: effective[key] for key in wanted if key in effective}
    if choice.key == "grid" and FITTED in str(choice.value) and not puzzles_in(fixed):
        # A fitted grid needs an outline. It keeps the one that it has, or is given one.
        if outline_key := next(
            (key for key in ("shape", "text") if effective.get(key, "none") != "none"), None
        ):
            fixed[outline_key] = effective[outline_key]
        else:
            fixed["shape"] = ANY_SHAPE
            own = own | fixed
    # Wanted keys that are not valid by themselves are at fault, or lack a key. Their field will say so.
    if (choice.puzzle and is_valid(effective)) or not is_valid(fixed):
        return own
    return keep_compatible(choice, own, fixed, is_valid)
