"""Shares work between this process and others. Results do not depend on who did it."""

import gc
import os
import pickle
import shutil
import signal
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any, Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[str, int, int], None]
"""Hears what is being done, how many steps are finished, and how many there are."""
Memo = dict[bytes, bytes]
"""The results of earlier calls, by a digest of function and argument."""
LAZY_COLLECTION = (200_000, 5, 5)
"""Mazes and page layouts are millions of small objects. At Python's usual pace, a fifth of the time goes
into looking them over for garbage."""
Batch = tuple[list[bytes], "Future[list[bytes]]"]


class Workers:
    """This process takes its share whenever it would otherwise wait, so `jobs=1` starts no other."""

    def __init__(self, jobs: int = 1, progress: Progress | None = None, memo: Memo | None = None) -> None:
        self.jobs, self._progress, self._memo = jobs, progress, memo
        self._earlier = dict(memo or {})
        self._used: set[bytes] = set()
        self._waiting: deque[Batch] = deque()
        self._couriers = ThreadPoolExecutor(max(1, jobs - 1))
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        self._usual_collection = gc.get_threshold()
        gc.set_threshold(*LAZY_COLLECTION)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        gc.set_threshold(*self._usual_collection)
        self._waiting.clear()
        if self._pool:
            # Workers write only in their scratch folder, so there is nothing to wait for.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._couriers.shutdown(cancel_futures=True)
        if self._memo is not None and not error:
            for stale in self._memo.keys() - self._used:
                del self._memo[stale]

    def map(
        self, function: Callable[[T], R], items: Iterable[T], doing: str = "", batch: int = 1
    ) -> Iterator[R]:
        """Starts at once, and yields in order. `function` is importable, and depends on its item alone."""
        calls = [pickle.dumps((function, item)) for item in items]
        keys = [sha256(call).digest() for call in calls]
        fresh = [call for call, key in zip(calls, keys) if key not in self._earlier]
        batches: deque[Batch] = deque(
            (fresh[at : at + batch], Future()) for at in range(0, len(fresh), batch)
        )
        self._waiting.extendleft(reversed(batches))  # Earlier work is not being waited for yet.
        if self.jobs > 1 and len(self._waiting) > 1:
            self._send(len(batches))
        return self._results(keys, batches, doing)

    def ahead(self, chore: Callable[[], object]) -> None:
        """Have the other processes do something, such as a slow import, that later work will need."""
        for _ in range(self.jobs - 1):
            self._couriers.submit(self._started().submit(chore).exception)

    def _started(self) -> ProcessPoolExecutor:
        if not self._pool:
            self._scratch = tempfile.mkdtemp(prefix="mazebook-")
            # Spawned, not forked: that is all that Windows has, and safe beside threads.
            self._pool = ProcessPoolExecutor(
                self.jobs - 1, get_context("spawn"), _start_worker, (self._scratch,)
            )
        return self._pool

    def _send(self, batches: int) -> None:
        pool = self._started()
        for _ in range(batches):
            self._couriers.submit(self._do_next, lambda calls: pool.submit(_run, calls).result())

    def _do_next(self, run: Callable[[list[bytes]], list[bytes]]) -> None:
        with suppress(IndexError):
            calls, future = self._waiting.popleft()
            try:
                future.set_result(run(calls))
            except Exception as error:
                future.set_exception(error)

    def _results(self, keys: list[bytes], batches: deque[Batch], doing: str) -> Iterator[Any]:
        ready: deque[bytes] = deque()
        for done, key in enumerate(keys):
            if self._progress and doing:
                self._progress(doing, done, len(keys))
            if key not in self._earlier and not ready:
                future = batches.popleft()[1]
                while self._waiting and not future.done():
                    self._do_next(_run)
                ready += future.result()
            result = self._earlier.get(key) or ready.popleft()
            if self._memo is not None:
                self._memo[key] = result
                self._used.add(key)
            yield pickle.loads(result)


def _run(calls: list[bytes]) -> list[bytes]:
    """Copies go in and out, so that what a call works out about a maze does not pile up in memory."""
    return [pickle.dumps(function(item)) for function, item in map(pickle.loads, calls)]


def _start_worker(scratch: str) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it if it is killed."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(*LAZY_COLLECTION)
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()
