"""Finds the keys that must go, or come, with the one that was just chosen.

No list here says what goes with what. Each key stays if the checks of a build still pass with it.
"""

from contextlib import suppress

from pydantic import BaseModel

from mazebook.core.difficulty import NAMED_LEVELS, level_for_age
from mazebook.core.grids.fitted import FITTED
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
from mazebook.server.studio.forms.printer_keys import PRINTER_KEYS, suited_to_printer
from mazebook.server.studio.forms.puzzle_choices import PUZZLES, Typed
from mazebook.server.studio.forms.scopes import Choice, changes_between, keep_compatible, without_size
from mazebook.server.studio.refusal import Refusal
from mazebook.spec import values
from mazebook.spec.document_kinds import IMPLIED_BY_PUPILS
from mazebook.spec.key_combinations import NEEDS
from mazebook.spec.keys import MazeKeys


class Resolution(BaseModel):
    changes: list[Change]  # For `api/edit`, from the scope's own place.
    chapters: dict[str, list[Change]]  # The same, for other files.
    removed: list[str]  # The keys that had to give way,
    changed: list[str]  # and those that had to follow.


def resolve_conflicts(choice: Choice) -> Resolution:
    if choice.puzzle and choice.puzzle not in PUZZLES:
        raise Refusal("there is no such kind of puzzle; load the page again")
    wanted = {} if choice.everywhere else _asking(choice) if choice.puzzle else {choice.key: choice.value}
    own = choice.own if choice.everywhere else _keys_afterwards(choice, wanted)
    changes, chapters = changes_between(choice.own, own), {}
    if choice.everywhere or _affects_other_keys(choice):
        before, after = choice.effective(), choice.effective(own)
        changes += changes_in_groups(choice, own, before, after)
        chapters = changes_in_chapters(choice, before, after)
    every = [*changes, *(change for some in chapters.values() for change in some)]
    unasked = {str(one.at[-1]): one for one in every if str(one.at[-1]) not in (*wanted, "kind", "groups")}
    removed = [key for key, one in unasked.items() if one.op == "remove" or one.value == "none"]
    changed = [key for key in unasked if key not in removed]
    return Resolution(changes=changes, chapters=chapters, removed=removed, changed=changed)


def _affects_other_keys(choice: Choice) -> bool:
    return choice.has_mazes and bool(choice.puzzle or choice.key in MAZE_KEYS.keys() - ALWAYS_COMPATIBLE)


def _keys_afterwards(choice: Choice, wanted: Stated) -> Stated:
    """The scope's own keys afterwards."""
    own = {key: value for key, value in (choice.own | wanted).items() if value is not None}
    for key, value in wanted.items():
        own = {other: its for other, its in own.items() if other not in _displaced(key, value)}
    if choice.key == "pupils" and choice.value is None and choice.kind == IMPLIED_BY_PUPILS.name:
        own.setdefault("kind", choice.kind)  # Its pupils were what made it one.
    if choice.key == "scene" and choice.value in SHAPE_SCENES and _has_shapes_of_scene(choice):
        own["shape"] = choice.value
    if choice.key in PRINTER_KEYS and choice.role == "document":
        own = suited_to_printer(own, choice.key)
    if choice.groups is not None:
        own = _with_groups(own, choice.groups)
    if choice.has_mazes and _outgrows_size(choice):
        own = without_size(choice, own)
    if _affects_other_keys(choice):
        own = _without_conflicts(choice, own, wanted)
        stated = readable(effective := choice.effective(own)).get("generator")
        if isinstance(stated, int) and stated < least_generator(effective):
            own["generator"] = least_generator(effective)
    return own


def _has_shapes_of_scene(choice: Choice) -> bool:
    """Several of them, as a single one was picked for its own sake."""

    def shapes(typed: object) -> set[object]:
        read = readable({"shape": typed}).get("shape") if typed else None
        return set(read) if isinstance(read, tuple) else set()

    held = shapes(choice.effective().get("shape"))
    return len(held) > 1 and held <= shapes((choice.inherited | choice.own).get("scene"))


def _displaced(key: str, value: Typed) -> list[str]:
    if value is None:
        return list(NEEDS.get(key, ()))
    return [] if value == "none" else rivals_of(key)


def _outgrows_size(choice: Choice) -> bool:
    """A size would keep the mazes as they are at any level, and means something else in each puzzle."""
    if choice.puzzle:
        return puzzles_in(choice.effective()) != [choice.puzzle]
    return choice.key in LEVEL_KEYS and choice.value not in (None, "none")


def _with_groups(own: Stated, names: list[str]) -> Stated:
    """A level for each group of a new class list: the one that it had, or else the handout's."""
    before = own["groups"] if isinstance(own.get("groups"), dict) else {}
    had = {values.name(name): level for name, level in before.items()}
    usual = NAMED_LEVELS["medium"]
    with suppress(ValueError):
        keys = MazeKeys.model_validate({key: own[key] for key in LEVEL_KEYS if key in own})
        usual = keys.difficulty[0] if keys.difficulty else level_for_age(keys.age[0]) if keys.age else usual
    groups = {name: had.get(values.name(name), usual) for name in names}
    others = {key: value for key, value in own.items() if key not in ("groups", "name_column")}
    return others | ({"groups": groups} if groups else {})


def _asking(choice: Choice) -> Stated:
    """The keys for a kind of puzzle. One that is chosen again keeps what was said of it."""
    asking, effective = PUZZLES[choice.puzzle].asking, choice.effective()
    if puzzles_in(effective) == [choice.puzzle]:
        return {key: choice.own[key] for key in asking if key in choice.own}
    return asking


def _without_conflicts(choice: Choice, own: Stated, wanted: Stated) -> Stated:
    def is_valid(keys: Stated) -> bool:
        found = puzzles_in(keys)
        return found == [choice.puzzle] if choice.puzzle else found is not None

    effective = choice.effective(own)
    fixed = {key: effective[key] for key in wanted if key in effective}
    if choice.key == "grid" and FITTED in str(choice.value) and puzzles_in(fixed) is None:
        outline = next((key for key in ("shape", "text") if effective.get(key, "none") != "none"), None)
        fixed |= {outline: effective[outline]} if outline else {"shape": ANY_SHAPE}
        own = own if outline else own | fixed
    if choice.puzzle and puzzles_in(effective) == [choice.puzzle]:
        return own
    if not is_valid(fixed):  # It is at fault in itself, or lacks a key. Its field will say so.
        return own
    return keep_compatible(choice, own, fixed, is_valid)
