"""Workers that last from one change to the next, and do nothing twice."""

import pickle
from collections.abc import Callable, Hashable, Iterable, Iterator
from hashlib import sha256
from typing import Any, TypeVar

from cachetools import LRUCache

from mazebook.generators.request import MazeRequest
from mazebook.system.workers import Progress, Workers

T = TypeVar("T")
R = TypeVar("R")

MOST_BYTES = 150_000_000
"""Of mazes that are kept, and again of all else."""


class CachingWorkers(Workers):
    def __init__(self, jobs: int, progress: Progress) -> None:
        super().__init__(jobs, progress)
        self.mazes = LRUCache[Hashable, bytes](MOST_BYTES, len)  # By their requests.
        self.files: Hashable = None  # The state of the files that tasks know by name alone.
        self._others = LRUCache[Hashable, bytes](MOST_BYTES, len)

    def map(
        self,
        function: Callable[[T], R],
        items: Iterable[T],
        doing: str = "",
        batch: int = 1,
        *,
        prefers_another: bool = False,
    ) -> Iterator[R]:
        places = [(item, *self._place(function, item)) for item in items]
        kept = [store.get(key) for _, store, key in places]
        unknown = [item for (item, _, _), data in zip(places, kept) if not data]
        fresh = super().map(function, unknown, doing, batch, prefers_another=prefers_another)

        def results() -> Iterator[Any]:
            for (_, store, key), data in zip(places, kept):
                if data:
                    yield pickle.loads(data)
                    continue
                result = next(fresh)
                if len(data := pickle.dumps(result)) < MOST_BYTES:
                    store[key] = data
                yield result

        return results()

    def _place(self, function: object, item: object) -> tuple[LRUCache[Hashable, bytes], Hashable]:
        if isinstance(item, MazeRequest):
            return self.mazes, item
        return self._others, (self.files, sha256(pickle.dumps((function, item))).digest())
