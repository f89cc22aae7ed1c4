"""Tries keys against the checks of a build, without making a maze."""

from contextlib import suppress
from dataclasses import replace
from math import lcm

from mazebook.compose.requests import generator_for_keys, request_for
from mazebook.core import MazeError, Question, Size
from mazebook.forms.typed_values import Stated
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest
from mazebook.spec.declarations import argument
from mazebook.spec.keys import GroupKeys, MazeKeys
from mazebook.spec.maze_groups import RIVAL_KEYS

MAZE_KEYS = MazeKeys.declared()
LEVEL_KEYS = RIVAL_KEYS[0]
ALWAYS_COMPATIBLE = ("generator", "seed", "size", *LEVEL_KEYS)
"""These keys go with any puzzle, and are left out of the check."""
# These stand in for the user's own values, so that the check opens no file and traces no shape.
ANY_SHAPE = "heart"
ANY_SIZE = Size(10)
ANY_QUESTIONS = (Question("?", "!", ()),)
MOST_TRIED = 24
"""Each maze takes the next value of every list. At most this many of their combinations are tried."""


def rivals_of(key: str) -> list[str]:
    """Return the keys that say the same thing in another way, such as `age` for `difficulty`."""
    return [other for rivals in RIVAL_KEYS if key in rivals for other in rivals if other != key]


def readable(stated: Stated) -> dict[str, object]:
    """Return the values of those maze keys that can be read, and leave out the faulty ones."""
    read = {}
    for key, typed in stated.items():
        if key in MAZE_KEYS and (reader := MAZE_KEYS[key].reader):
            with suppress(ValueError):
                read[key] = reader(typed)
    return read


def least_generator(stated: Stated) -> int:
    """Return the oldest generator that knows all of these keys and values."""
    return generator_for_keys(GroupKeys().model_copy(update=readable(stated) | {"generator": None}))


def requests_for(stated: Stated) -> list[MazeRequest]:
    """Return a request for each turn of the lists that cycle, or none if a build would refuse the keys."""
    with suppress(MazeError):
        return _checked_requests(stated)
    return []


def problem_in(stated: Stated) -> MazeError | None:
    """Return the error with which a build would refuse these keys, if it would."""
    try:
        for key, typed in stated.items():
            if key in MAZE_KEYS and (reader := MAZE_KEYS[key].reader):
                argument(key, reader, typed)
        _checked_requests(stated)
    except MazeError as error:
        return error
    return None


def _checked_requests(stated: Stated) -> list[MazeRequest]:
    shapes = {key: ANY_SHAPE for key in ("shape", "reveal") if stated.get(key, "none") != "none"}
    read = readable(stated | shapes)
    if stated.get("questions", "none") != "none":
        read["questions"] = ANY_QUESTIONS
    generator = max(least_generator(stated), *(n for n in GENERATORS if n == read.get("generator", 1)))
    read = {key: value for key, value in read.items() if key not in ALWAYS_COMPATIBLE}
    if any(read[key] and any(map(read.get, rivals_of(key))) for key in read):
        return []
    lists = (value for key, value in read.items() if isinstance(value, list | tuple) and key != "questions")
    count = min(MOST_TRIED, lcm(*(len(items) or 1 for items in lists)))
    keys = GroupKeys().model_copy(update=read | {"count": count, "generator": generator})
    requests = (request_for(keys, index, 0, lambda file, _: file) for index in range(count))
    return [replace(request, size=ANY_SIZE).settled() for request in requests]


def puzzles_in(stated: Stated) -> list[str]:
    """Return the kinds of puzzle that these keys give. The list is empty if a build would refuse them."""
    return list(dict.fromkeys(request.maker.kind.name for request in requests_for(stated)))
