"""Fits a handout's mazes to each pupil of a class: to the pupil's level, group and name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches

from mazebook.core.school_questions.arithmetic import FROM_TABLES
from mazebook.faults import Faults, Where, did_you_mean
from mazebook.generators.generator import Seat
from mazebook.readers.class_lists.private_notes import without_note
from mazebook.readers.class_lists.pupils import Pupil
from mazebook.spec import values
from mazebook.spec.keys import MazeKeys
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.names import MAZE_KEYS, group_with_name
from mazebook.spec.specs import DocumentSpec
from mazebook.spec.values.pupil_groups import ClassGroup, find_group, level_in_name

SLIP_LIKENESS = 0.75
"""Two names that are at least this much alike, by difflib's ratio, differ by a slip of the keyboard."""


def groups_by_pupil(
    spec: DocumentSpec, groups: Sequence[MazeGroup], faults: Faults
) -> Iterator[tuple[Seat | None, Sequence[MazeGroup]]]:
    """Yield each pupil with the groups of mazes fitted to them. Without pupils, yield None and the groups."""
    if not spec.pupils:
        yield None, groups
    seen: Counter[tuple[str, ClassGroup]] = Counter()
    for pupil in spec.pupils:
        name = " ".join(pupil.name.split())
        own = _find_class_group(pupil, spec, faults)
        seat = Seat(name, own.level, seen[name, own])
        seen[name, own] += 1
        if name and seat.namesakes:
            faults.warn(
                Where(spec.pupils_file or spec.start.file, pupil.line),
                f"two pupils are called {name}, so their sheets look alike, "
                "and removing the first gives the second other mazes; add an initial to this one",
            )
        fitted = _with_class_group_keys(groups, own, spec.where("groups"))
        yield seat, [_for_pupil(group, seat, spec) for group in fitted]


def _with_class_group_keys(groups: Sequence[MazeGroup], own: ClassGroup, where: Where) -> Sequence[MazeGroup]:
    """Return the groups of mazes with the keys of a class group, which is stated at `where`.

    Each key goes to the mazes that have a use for it. If none has, it goes to all, and may be refused.
    """
    for key, value in own.keys:
        is_used = any(_has_use_for(group.keys, key) for group in groups)
        changes = {key: value} | _cancelled_keys(key, value, own, is_used)
        groups = [
            replace(group.with_keys(**changes), origins={**group.origins, key: where})
            if _has_use_for(group.keys, key) or not is_used
            else group
            for group in groups
        ]
    return groups


def _cancelled_keys(key: str, value: object, own: ClassGroup, is_used: bool) -> dict[str, object]:
    """Return empty values for the handout's keys that would contradict this key of a class group."""
    if key == "sums" and isinstance(value, tuple) and set(value).isdisjoint(FROM_TABLES):
        return {"tables": ()}
    if key == "tables" and value and not is_used and "sums" not in dict(own.keys):
        return {"sums": ()}  # The rest of the class only adds or subtracts.
    return {"difficulty": None} if key == "age" else {}


def _has_use_for(keys: MazeKeys, key: str) -> bool:
    """Return whether a key of a class group means anything to mazes with these keys."""
    match key:
        case "sums":
            return bool(keys.sums or keys.tables)
        case "tables":
            return bool(keys.tables) or any(operation in FROM_TABLES for operation in keys.sums)
        case "up_to":
            return bool(keys.sums or keys.tables or keys.count_by)
        case "count_from":
            return bool(keys.count_by)
        case "count_by" | "spell" | "questions":
            return bool(getattr(keys, key))
    return True


def _for_pupil(group: MazeGroup, seat: Seat, spec: DocumentSpec) -> MazeGroup:
    """Return a group at the pupil's own level, and in the shape of the pupil's name if that is asked for."""
    if seat.level:
        group = group.with_keys(difficulty=(seat.level, seat.level), age=None)
        group = replace(group, origins={**group.origins, "difficulty": spec.where("groups", "pupils")})
    group = group_with_name(group, without_note(seat.name), MAZE_KEYS)
    if spec.keys.name_shapes and seat.name:
        group = group.with_keys(text=without_note(seat.name).split()[0], shape=(), reveal=())
        group = replace(group, origins={**group.origins, "text": spec.where("name_shapes")})
    return group


def _find_class_group(pupil: Pupil, spec: DocumentSpec, faults: Faults) -> ClassGroup:
    """Return what the group beside a pupil's name stands for: an entry of `groups`, or else a level."""
    if not pupil.group:
        return ClassGroup()
    groups = spec.keys.groups
    if known := find_group(pupil.group, groups):
        return groups[known]
    if level := level_in_name(pupil.group):
        return ClassGroup(level)
    if misspelt := _unused_group_like(pupil.group, spec):
        faults.add(
            spec.where("groups"), f"no pupil is in the group `{misspelt}`; did you mean `{pupil.group}`?"
        )
    elif groups:
        # The same fault for all the group's pupils, so that it is reported once.
        first = next(other for other in spec.pupils if other.group == pupil.group)
        remedy = did_you_mean(pupil.group, groups) or f"add it to `groups`, as in `{pupil.group}: {{}}`"
        faults.add(
            Where(spec.pupils_file or spec.start.file, first.line),
            f"`groups` has no `{pupil.group}`; {remedy}",
        )
    else:
        faults.warn(
            spec.where("pupils"),
            f'group `{pupil.group}` has no level; give it one, as in `groups: {{"{pupil.group}": easy}}`',
        )
    return ClassGroup()


def _unused_group_like(name: str, spec: DocumentSpec) -> str | None:
    """Return a name under `groups` that no pupil has, and that is spelt nearly like this one."""
    in_use = {values.standard_name(pupil.group or "") for pupil in spec.pupils}
    unused = [group for group in spec.keys.groups if values.standard_name(group) not in in_use]
    return next(iter(get_close_matches(name, unused, n=1, cutoff=SLIP_LIKENESS)), None)
