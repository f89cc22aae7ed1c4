"""Shares work between this process and others. Results do not depend on who did it."""

import gc
import os
import pickle
import signal
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import Any, Self, TypeVar

from mazebook.system.scratch_folders import ScratchFolder

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[str, int, int], None]
"""Hears what is being done, how many steps are finished, and how many there are."""
LAZY_COLLECTION = (200_000, 5, 5)
"""Mazes and page layouts are millions of small objects. At Python's usual pace, a fifth of the time goes
into looking them over for garbage."""
SHORT_TURN = 0.0003
"""In seconds, for each thread. Four of them pass a worker its next task, and it idles while they wait."""
Batch = tuple[list[bytes], "Future[list[bytes]]"]


class Workers:
    """This process takes its share whenever it would otherwise wait, so `jobs=1` starts no other."""

    def __init__(self, jobs: int = 1, progress: Progress | None = None) -> None:
        self.jobs, self._progress = jobs, progress
        self._waiting: deque[Batch] = deque()
        self._couriers = ThreadPoolExecutor(max(1, jobs - 1))
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        self._usual_collection, self._usual_turn = gc.get_threshold(), sys.getswitchinterval()
        gc.set_threshold(*LAZY_COLLECTION)
        sys.setswitchinterval(SHORT_TURN)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        gc.set_threshold(*self._usual_collection)
        sys.setswitchinterval(self._usual_turn)
        self.close()

    def abandon(self) -> None:
        """Forget the work that has not been started."""
        self._waiting.clear()

    def close(self) -> None:
        self.abandon()
        if self._pool:
            # Workers write only in their scratch folder, so there is nothing to wait for.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._scratch.remove()
        self._couriers.shutdown(cancel_futures=True)

    def map(
        self,
        function: Callable[[T], R],
        items: Iterable[T],
        doing: str = "",
        batch: int = 1,
        *,
        prefers_another: bool = False,
    ) -> Iterator[R]:
        """Starts at once, and yields in order. `function` is importable, and depends on its item alone.

        `prefers_another` is for work that `ahead` prepared for: a lone item is not done in this process.
        """
        calls = [pickle.dumps((function, item)) for item in items]
        batches: deque[Batch] = deque(
            (calls[at : at + batch], Future()) for at in range(0, len(calls), batch)
        )
        if prefers_another and self._pool and len(batches) == 1:
            batches[0] = calls, self._pool.submit(_run, calls)
            return self._results(len(calls), batches, doing)
        self._waiting.extendleft(reversed(batches))  # Earlier work is not being waited for yet.
        if self.jobs > 1 and len(self._waiting) > 1:
            self._send(len(batches))
        return self._results(len(calls), batches, doing)

    def report(self, doing: str, done: int, total: int) -> None:
        if self._progress and doing:
            self._progress(doing, done, total)

    def ahead(self, chore: Callable[[], object]) -> None:
        """Have the other processes do something, such as a slow import, that later work will need."""
        for _ in range(self.jobs - 1):
            self._couriers.submit(self._started().submit(chore).exception)

    def _started(self) -> ProcessPoolExecutor:
        if not self._pool:
            self._scratch = ScratchFolder()
            # Spawned, not forked: that is all that Windows has, and safe beside threads.
            self._pool = ProcessPoolExecutor(
                self.jobs - 1, get_context("spawn"), _start_worker, (str(self._scratch.path),)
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

    def _results(self, total: int, batches: deque[Batch], doing: str) -> Iterator[Any]:
        ready: deque[bytes] = deque()
        for done in range(total):
            self.report(doing, done, total)
            if not ready:
                future = batches.popleft()[1]
                while self._waiting and not future.done():
                    self._do_next(_run)
                ready += future.result()
            yield pickle.loads(ready.popleft())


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
