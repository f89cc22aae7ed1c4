"""What each pupil of a class set is asked: the handout's mazes, with the keys of the pupil's group."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazebook.core.arithmetic import FROM_TABLES
from mazebook.faults import Faults, Where, suggestion
from mazebook.generators.generator import Seat
from mazebook.readers.class_lists.private_notes import without_note
from mazebook.readers.class_lists.reader import Pupil
from mazebook.spec import values
from mazebook.spec.keys import MazeKeys
from mazebook.spec.maze_groups import MazeGroup
from mazebook.spec.specs import DocumentSpec
from mazebook.spec.values.pupil_groups import ClassGroup


def seated(
    spec: DocumentSpec, groups: Sequence[MazeGroup], faults: Faults
) -> Iterator[tuple[Seat | None, Sequence[MazeGroup]]]:
    """Each pupil with the groups of mazes as they are for that pupil. Without pupils, just the groups."""
    if not spec.pupils:
        yield None, groups
    seen: Counter[tuple[str, ClassGroup]] = Counter()
    for pupil in spec.pupils:
        who = name, own = " ".join(pupil.name.split()), _class_group(pupil, spec, faults)
        seat = Seat(name, own.level, seen[who])
        seen[who] += 1
        if name and seat.namesakes:
            problem = f"two pupils are called {name}, so their sheets look alike, and removing the first"
            where = Where(spec.pupils_file or spec.start.file, pupil.line)
            faults.warn(where, f"{problem} gives the second other mazes; add an initial to this one")
        yield seat, [_for_seat(group, seat, spec) for group in _with_keys(groups, own, spec.where("groups"))]


def _with_keys(groups: Sequence[MazeGroup], own: ClassGroup, where: Where) -> Sequence[MazeGroup]:
    """Each key goes to the mazes that have a use for it. If none has, it goes to all, and may be refused."""
    for key, value in own.keys:
        changes = {key: value} | _displaced(key, value)
        takers = [_has_use_for(group.keys, key) for group in groups]
        groups = [
            replace(group, keys=group.keys.model_copy(update=changes), origins={**group.origins, key: where})
            if takes or not any(takers)
            else group
            for group, takes in zip(groups, takers)
        ]
    return groups


def _displaced(key: str, value: object) -> dict[str, object]:
    """The handout's keys that this one leaves without a meaning."""
    if key == "sums" and isinstance(value, tuple) and set(value).isdisjoint(FROM_TABLES):
        return {"tables": ()}
    return {"difficulty": None} if key == "age" else {}


def _has_use_for(keys: MazeKeys, key: str) -> bool:
    match key:
        case "sums":
            return bool(keys.sums or keys.tables)
        case "tables":
            return bool(keys.tables) or any(operation in FROM_TABLES for operation in keys.sums)
        case "up_to":
            return bool(keys.sums or keys.tables or keys.count_by)
    return True


def _for_seat(group: MazeGroup, seat: Seat, spec: DocumentSpec) -> MazeGroup:
    changes: dict[str, object] = {}
    origins = dict(group.origins)
    if seat.level:
        changes |= {"difficulty": (seat.level, seat.level), "age": None}
    if spec.keys.name_shapes and seat.name:
        changes |= {"text": without_note(seat.name).split()[0], "shape": (), "reveal": ()}
        origins["text"] = spec.where("name_shapes")
    return replace(group, keys=group.keys.model_copy(update=changes), origins=origins)


def _class_group(pupil: Pupil, spec: DocumentSpec, faults: Faults) -> ClassGroup:
    if not pupil.group:
        return ClassGroup()
    groups = spec.keys.groups
    if known := values.known(pupil.group, {values.name(name) for name in groups}):
        return next(group for name, group in groups.items() if values.name(name) == known)
    try:
        return ClassGroup(values.level(values.name(pupil.group).removeprefix("level-")))
    except ValueError:
        if groups:
            where = Where(spec.pupils_file or spec.start.file, pupil.line)
            faults.add(where, f"`groups` has no `{pupil.group}`; {suggestion(pupil.group, groups)}")
        else:
            remedy = f'give it one, as in `groups: {{"{pupil.group}": easy}}`'
            faults.warn(spec.where("pupils"), f"group `{pupil.group}` has no level; {remedy}")
        return ClassGroup()
