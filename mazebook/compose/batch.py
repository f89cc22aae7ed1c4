"""Has the worker processes find a maze for each slot of a document."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from mazebook.compose.requests import cycled
from mazebook.compose.slots import Slot
from mazebook.core import MazeError
from mazebook.faults import Faults
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest
from mazebook.generators.worker import FoundMaze, find_maze
from mazebook.system.workers import Workers

BATCH_SIZE = 4
"""How many requests a worker process is given at once."""
SHAPE_BATCH_SIZE = 12
"""How many requests for one shape a worker process is given at once."""


def find_mazes(slots: Sequence[Slot], workers: Workers, faults: Faults) -> list[FoundMaze]:
    """Return the maze for each slot, repeats and all. One that cannot be made is reported and left out."""
    found = []
    for slot, result in zip(slots, _search_all([slot.request for slot in slots], workers)):
        if isinstance(result, MazeError):
            faults.add(
                slot.group.where(result.key, "size", "shape", "text", "walls"),
                _with_shape_name(slot, str(result)),
                slot.group.fix_of(result),
            )
        else:
            found.append(result)
            if result.warning:
                faults.warn(
                    slot.group.where("difficulty", "age", "size"), _with_shape_name(slot, result.warning)
                )
    return found


def _search_all(requests: Sequence[MazeRequest], workers: Workers) -> Iterator[FoundMaze | MazeError]:
    """Return the result of each request, in order.

    The requests for one shape go to one process, which then works out the sizes for that shape only once.
    """
    by_shape = defaultdict[Hashable, list[int]](list)
    for index, request in enumerate(requests):
        by_shape[request.shape].append(index)
    if len(by_shape) == 1 or len(requests) <= SHAPE_BATCH_SIZE:
        return workers.map(find_maze, requests, "Making mazes", BATCH_SIZE)
    searches = []
    for indexes in sorted(by_shape.values(), key=len):  # Workers begin with what was sent last.
        batch = SHAPE_BATCH_SIZE if requests[indexes[0]].shape else BATCH_SIZE
        searches.append(zip(indexes, workers.map(find_maze, [requests[at] for at in indexes], batch=batch)))
    results: dict[int, FoundMaze | MazeError] = {}
    for index, result in chain(*reversed(searches)):
        workers.report("Making mazes", len(results), len(requests))
        results[index] = result
    return (results[index] for index in range(len(requests)))


def with_even_effort(slots: Sequence[Slot]) -> list[Slot]:
    """Return the slots so that pupils who were given only a size all get the effort usual at that size."""

    def with_usual_effort(slot: Slot) -> Slot:
        if not slot.position.seat or slot.request.difficulty is not None:
            return slot
        difficulty = _usual_difficulty(slot.position.request)
        return replace(slot, request=replace(slot.request, difficulty=difficulty, insists=False))

    return [with_usual_effort(slot) for slot in slots]


@lru_cache(maxsize=256)
def _usual_difficulty(request: MazeRequest) -> float | None:
    def effort_of(trial: MazeRequest) -> int | None:
        found = find_maze(trial)
        return found.effort if isinstance(found, FoundMaze) else None

    return GENERATORS[request.recipe.generator].usual_difficulty(request, effort_of)


def _with_shape_name(slot: Slot, message: str) -> str:
    """Return a message headed by the maze's shape, if the mazes of its group differ in shape."""
    keys = slot.group.keys
    if slot.position.seat and keys.text in slot.position.seat.name.split():
        return f"{keys.text}: {message}"
    return f"{cycled(keys.shape, slot.turn)}: {message}" if len(keys.shape) > 1 else message
