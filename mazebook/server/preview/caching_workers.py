"""Workers that remember their results, so that the preview repeats no work after a change."""

import pickle
from collections.abc import Callable, Hashable, Iterable, Iterator
from hashlib import sha256

from cachetools import LRUCache

from mazebook.generators.request import MazeRequest
from mazebook.system.workers import Progress, R, T, Workers

CACHE_BYTES = 150_000_000
"""This is the size of the cache of mazes, and again of the cache of all other results."""


class CachingWorkers(Workers):
    """Workers whose `map` answers from a cache where it can.

    A task may read a file that it knows only by name, such as a picture. So before such tasks, set
    `assets_stamp` to a value that changes with those files.
    """

    def __init__(self, jobs: int, progress: Progress) -> None:
        super().__init__(jobs, progress)
        self.mazes = LRUCache[Hashable, bytes](CACHE_BYTES, len)  # Pickled mazes, by their requests.
        self.assets_stamp = ""
        self._other_results = LRUCache[Hashable, bytes](CACHE_BYTES, len)

    def map(
        self,
        function: Callable[[T], R],
        items: Iterable[T],
        doing: str = "",
        batch: int = 1,
        *,
        prefers_another: bool = False,
    ) -> Iterator[R]:
        items = list(items)
        slots = [self._cache_and_key(function, item) for item in items]
        hits = [cache.get(key) for cache, key in slots]
        misses = [item for item, hit in zip(items, hits) if not hit]
        fresh = super().map(function, misses, doing, batch, prefers_another=prefers_another)
        return (pickle.loads(hit) if hit else _remember(next(fresh), *slot) for slot, hit in zip(slots, hits))

    def _cache_and_key(self, function: object, item: object) -> tuple[LRUCache[Hashable, bytes], Hashable]:
        if isinstance(item, MazeRequest):
            return self.mazes, item
        return self._other_results, (self.assets_stamp, sha256(pickle.dumps((function, item))).digest())


def _remember(result: R, cache: LRUCache[Hashable, bytes], key: Hashable) -> R:
    """Put a result into a cache, if it fits, and return it."""
    data = pickle.dumps(result)
    if len(data) < CACHE_BYTES:
        cache[key] = data
    return result
