"""Drops the inherited keys that a maze's kind of puzzle cannot take, such as a book's `shape` for sums."""

from collections.abc import Iterable

from mazebook.compose.requests import FileFinder, request_for
from mazebook.core import KINDS, MazeError
from mazebook.spec.keys import MazeKeys
from mazebook.spec.maze_groups import MazeGroup

KIND_KEYS = {kind.key for kind in KINDS} | {"task", "walls"}
"""The keys that ask for a kind of puzzle, or bring a maze that is no other kind."""
TUNING_KEYS = {name for name, key in MazeKeys.declared().items() if key.about.serves}
"""The keys that only some kinds of puzzle have a use for."""
FORM_KEYS = {"grid", "shape", "text"}
"""Where these cannot go together, as a trail and a shape, the one that is stated nearest the maze wins."""
ALWAYS_OBEYED = {"generator", "seed", "size", "difficulty", "age"}
"""The keys that every kind has to obey, wherever they are stated."""


def suited_to_kind(group: MazeGroup, place: int, find: FileFinder) -> MazeGroup:
    """Return the group as it holds for the maze at this place, with as many inherited keys as it can take.

    Keys that contradict each other on one level are left in, so that they are refused.
    """

    def is_possible_without(keys: Iterable[str]) -> bool:
        request = request_for(_without(group, keys).keys, place, 0, find, group.keys)
        try:
            request.settled()
        except MazeError:
            return False
        return True

    ignored = _optional_keys(group)
    if not ignored or is_possible_without([]) or not is_possible_without(ignored):
        return group
    # One key may need another, as `grid: fitted` needs `shape`, so each is tried again after a success.
    while usable := next((key for key in ignored if is_possible_without(set(ignored) - {key})), None):
        ignored.remove(usable)
    return _without(group, ignored)


def _optional_keys(group: MazeGroup) -> list[str]:
    """Return the keys that come from above the one that chose the kind of puzzle, the nearest first."""
    stated = [key for key in MazeKeys.model_fields if key in group.origins and key not in ALWAYS_OBEYED]
    top = max(group.heights.values(), default=0)  # A class set adds keys, which count as the document's.
    heights = {key: group.heights.get(key, top) for key in stated}
    kind_heights = [
        height for key, height in heights.items() if key in KIND_KEYS and getattr(group.keys, key)
    ]
    if not kind_heights:
        nearest_form = min((heights[key] for key in FORM_KEYS & heights.keys()), default=0)
        return [
            key
            for key, height in heights.items()
            if (height and key in TUNING_KEYS) or (key in FORM_KEYS and height > nearest_form)
        ]
    return sorted((key for key in heights if heights[key] > min(kind_heights)), key=heights.__getitem__)


def _without(group: MazeGroup, keys: Iterable[str]) -> MazeGroup:
    """Return the group with these keys back at their defaults."""
    return group.with_keys(**{key: MazeKeys.model_fields[key].default for key in keys})
