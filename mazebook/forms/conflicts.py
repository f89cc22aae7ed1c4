"""Works out every change that a choice in a form brings with it, so that the file still builds afterwards.

No list here says what goes with what. Each key stays if the checks of a build still pass with it.
"""

from itertools import chain

from pydantic import BaseModel

from mazebook.core import FITTED
from mazebook.forms.changes import Change
from mazebook.forms.class_groups import groups_of, scope_of_group, with_class, with_group_renamed, with_groups
from mazebook.forms.compatibility import (
    ALWAYS_COMPATIBLE,
    ANY_SHAPE,
    LEVEL_KEYS,
    MAZE_KEYS,
    least_generator,
    puzzles_in,
    readable,
    rivals_of,
)
from mazebook.forms.errors import FormError
from mazebook.forms.inheritance import changes_in_chapters, changes_in_sections, with_class_groups_following
from mazebook.forms.list_kinds import LIST_KINDS
from mazebook.forms.printer_keys import PRINTER_KEYS, fit_to_printer
from mazebook.forms.puzzle_choices import PUZZLES
from mazebook.forms.scopes import FormChoice, changes_between, keep_compatible, without_size
from mazebook.forms.set_aside import keys_set_aside, with_dependent_keys_kept, with_maze_keys_kept
from mazebook.forms.tables import tidy_rows, value_for_rows
from mazebook.forms.typed_values import Stated
from mazebook.presets.scenes import SHAPE_SCENES
from mazebook.spec.document_kinds import IMPLIED_BY_PUPILS
from mazebook.spec.values.pupil_groups import SET_ASIDE


class Resolution(BaseModel):
    """All the changes that carry out one choice, and the names of the other keys that they touch."""

    changes: list[Change]  # The trails of these changes start at the file or the group that was edited.
    chapters: dict[str, list[Change]]  # The changes to a book's chapters, by the path of each.
    removed: list[str]  # The keys that had to give way to the choice.
    changed: list[str]  # The keys that had to take another value.
    restored: list[str]  # The keys that had given way to an earlier choice, and are back.


def resolve_conflicts(choice: FormChoice) -> Resolution:
    """Return the changes that make a choice, in its own scope and in the groups and chapters below it."""
    if choice.puzzle and choice.puzzle not in PUZZLES:
        raise FormError("there is no such kind of puzzle; load the page again")
    is_new_class_list = choice.key == "pupils" and choice.rows is not None
    if is_new_class_list or choice.class_group or choice.new_name is not None:
        return _resolve_in_class(choice)
    wanted = _wanted_keys(choice)
    own = choice.own if choice.everywhere else _own_keys_afterwards(choice, wanted)
    in_sections: list[Change] = []
    chapters = {}
    if choice.everywhere or _may_conflict(choice):
        own = with_class_groups_following(choice, own)
        in_sections = list(changes_in_sections(choice, own, choice.effective(), choice.effective(own)))
        chapters = changes_in_chapters(choice, choice.effective(), choice.effective(own))
    changes = [*changes_between(choice.own, own), *in_sections]
    effects = _side_effects(choice, own, wanted, [*changes, *chain(*chapters.values())])
    return Resolution(changes=changes, chapters=chapters, **effects)


def _resolve_in_class(choice: FormChoice) -> Resolution:
    """Return the changes for a new class list, a group's new name, or a choice of what a group gets."""
    groups = groups_of(choice)
    effects: dict[str, list[str]] = {"removed": [], "changed": [], "restored": []}
    if choice.class_group and choice.class_group not in groups:
        raise FormError(f"there is no group called {choice.class_group} any more; choose another")
    if choice.new_name is not None:
        own = with_group_renamed(choice, choice.class_group, choice.new_name)
    elif choice.class_group:
        scope = scope_of_group(choice, groups[choice.class_group])
        inner = FormChoice(**scope.model_dump(), key=choice.key, value=choice.value, rows=choice.rows)
        wanted = _wanted_keys(inner)
        keys = _own_keys_afterwards(inner, wanted)
        effects = _side_effects(inner, keys, wanted, changes_between(inner.own, keys))
        own = with_groups(choice, choice.own, groups | {choice.class_group: keys})
    elif any(row[0].strip() for row in choice.rows or ()):
        # Any groups that were set aside with the last pupil come back first.
        waiting = with_dependent_keys_kept(choice.own | {"pupils": choice.own.get("pupils", [])}, "pupils")
        sheet = choice.model_copy(update={"keys": waiting})
        own = with_class(sheet, choice.rows or [], groups_of(sheet))
    else:
        return resolve_conflicts(choice.model_copy(update={"rows": None, "value": None}))
    return Resolution(changes=changes_between(choice.own, own), chapters={}, **effects)


def _side_effects(
    choice: FormChoice, own: Stated, wanted: Stated, changes: list[Change]
) -> dict[str, list[str]]:
    """Return the names of the keys that the changes touch besides the wanted ones, by what befell them."""
    touched = {str(change.at[-1]): change for change in changes}
    effects: dict[str, list[str]] = {"removed": [], "changed": [], "restored": []}
    returned = keys_set_aside(choice.own) - keys_set_aside(own)
    for key, change in touched.items():
        if key in (*wanted, "kind", "groups", SET_ASIDE):
            continue
        if change.op == "remove" or change.value == "none":
            effects["removed"].append(key)
        else:
            effects["restored" if key in returned else "changed"].append(key)
    return effects


def _wanted_keys(choice: FormChoice) -> Stated:
    """Return the keys that the choice itself sets. A puzzle that is chosen again keeps its present keys."""
    if choice.everywhere:
        return {}
    if choice.rows is not None and choice.key in LIST_KINDS:
        return {choice.key: value_for_rows(choice, choice.key, tidy_rows(choice.rows))}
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
    displaced = {
        other for key, value in wanted.items() if value not in (None, "none") for other in rivals_of(key)
    }
    own = {
        key: value
        for key, value in (choice.own | wanted).items()
        if value is not None and key not in displaced
    }
    own = with_dependent_keys_kept(own, choice.key)
    if choice.key == "pupils" and choice.value is None and choice.kind == IMPLIED_BY_PUPILS.name:
        own.setdefault("kind", choice.kind)  # Without its pupils, the document would become another kind.
    if choice.key == "scene" and choice.value in SHAPE_SCENES and _has_shapes_of_scene(choice):
        own["shape"] = choice.value
    if choice.key in PRINTER_KEYS and choice.role == "document":
        own = fit_to_printer(own, choice.key)
    if choice.has_mazes and _makes_size_wrong(choice):
        own = without_size(choice, own)
    if _may_conflict(choice):
        own = _without_conflicts(choice, own, wanted)
        given_up = () if choice.puzzle else (choice.key, *displaced)
        own = with_maze_keys_kept(choice, own, puzzles_in(choice.effective()), given_up)
        effective = choice.effective(own)
        generator = readable(effective).get("generator")
        if isinstance(generator, int) and generator < least_generator(effective):
            own["generator"] = least_generator(effective)
    return own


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


def _without_conflicts(choice: FormChoice, own: Stated, wanted: Stated) -> Stated:
    """Return the own keys, less or changed where they do not go with the wanted ones."""

    def is_valid(keys: Stated) -> bool:
        return puzzles_in(keys) == [choice.puzzle] if choice.puzzle else bool(puzzles_in(keys))

    effective = choice.effective(own)
    fixed = {key: effective[key] for key in wanted if key in effective}
    if choice.key == "grid" and FITTED in str(choice.value) and not puzzles_in(fixed):
        # A fitted grid needs an outline. It keeps the one that it has, or is given one.
        outline_key = next((key for key in ("shape", "text") if effective.get(key, "none") != "none"), None)
        if outline_key:
            fixed[outline_key] = effective[outline_key]
        else:
            fixed["shape"] = ANY_SHAPE
            own = own | fixed
    # Wanted keys that are not valid by themselves are at fault, or lack a key. Their field will say so.
    if (choice.puzzle and is_valid(effective)) or not is_valid(fixed):
        return own
    return keep_compatible(choice, own, fixed, is_valid)
