"""Shares work between this process and worker processes. Results do not depend on which process did it."""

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
from pathlib import Path
from threading import Thread
from typing import Any, Self, TypeVar

from mazebook.system import shared_results
from mazebook.system.scratch_folders import ScratchFolder

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[str, int, int], None]
"""A callback that is told what is being done, how many steps are finished, and how many there are."""
Batch = tuple[list[bytes], Future[list[bytes]]]
"""Some pickled calls that one process makes together, and the future of their pickled results."""

GC_THRESHOLDS = (200_000, 5, 5)
"""Thresholds that make the garbage collector run seldom. Mazes and page layouts are millions of small
objects, and at Python's usual thresholds a fifth of the time goes into looking them over."""
THREAD_SWITCH_SECONDS = 0.0003
"""Threads take turns this often. A worker's next task passes through four threads, and it idles meanwhile."""


class Workers:
    """A pool of `jobs` processes, of which this process is one. So `jobs=1` starts no other.

    Batches of calls wait in one queue. A thread for each other process sends it one batch at a time, and this
    process takes a batch whenever it would otherwise wait for a result.
    """

    def __init__(self, jobs: int = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self._progress = progress
        self._queue: deque[Batch] = deque()
        self._sender_threads = ThreadPoolExecutor(max(1, jobs - 1))
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        self._usual_thresholds = gc.get_threshold()
        self._usual_switch_interval = sys.getswitchinterval()
        gc.set_threshold(*GC_THRESHOLDS)
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        return self

    def __exit__(self, *_: object) -> None:
        gc.set_threshold(*self._usual_thresholds)
        sys.setswitchinterval(self._usual_switch_interval)
        self.close()

    def clear_queue(self) -> None:
        """Forget the work that has not been started."""
        self._queue.clear()

    def close(self) -> None:
        """Stop the other processes at once, even in the middle of their work."""
        self.clear_queue()
        if self._pool:
            # Workers write only in their scratch folder, so there is nothing to wait for.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None
            shared_results.folders.remove(self._scratch.path)
            self._scratch.remove()
        self._sender_threads.shutdown(cancel_futures=True)

    def map(
        self,
        function: Callable[[T], R],
        items: Iterable[T],
        doing: str = "",
        batch: int = 1,
        *,
        prefers_another: bool = False,
    ) -> Iterator[R]:
        """Start calling `function` on each item at once, and return an iterator of the results in order.

        `function` must be importable, and depend on its item alone. `doing` names the work in the progress
        bar, and `batch` is the number of items that a process takes at a time. With `prefers_another`, even a
        single batch goes to another process, if one is running, as `run_in_background` may have prepared it.
        """
        calls = [pickle.dumps((function, item)) for item in items]
        if prefers_another and self._pool and 0 < len(calls) <= batch:
            return self._results(deque([(calls, self._pool.submit(_run, calls))]), len(calls), doing)
        batches = deque[Batch]((calls[at : at + batch], Future()) for at in range(0, len(calls), batch))
        self._queue.extendleft(reversed(batches))  # At the front, as nobody waits for the earlier work yet.
        if self.jobs > 1 and len(self._queue) > 1:
            pool = self._running_pool()
            for _ in range(len(batches)):
                self._sender_threads.submit(
                    self._do_next_batch, lambda sent: pool.submit(_run, sent).result()
                )
        return self._results(batches, len(calls), doing)

    def report(self, doing: str, done: int, total: int) -> None:
        """Tell the progress callback, if there is one, how far a named piece of work has come."""
        if self._progress and doing:
            self._progress(doing, done, total)

    def run_in_background(self, chore: Callable[[], object]) -> None:
        """Have the other processes do something, such as a slow import, that later work will need."""
        for _ in range(self.jobs - 1):
            # A sender waits for each, and so holds no batch meanwhile. An error is left for the real work.
            self._sender_threads.submit(self._running_pool().submit(chore).exception)

    def _running_pool(self) -> ProcessPoolExecutor:
        if not self._pool:
            self._scratch = ScratchFolder()
            shared_results.folders.append(self._scratch.path)
            # Spawned, not forked: that is all that Windows has, and safe beside threads.
            self._pool = ProcessPoolExecutor(
                self.jobs - 1, get_context("spawn"), _set_up_worker, (str(self._scratch.path),)
            )
        return self._pool

    def _do_next_batch(self, run: Callable[[list[bytes]], list[bytes]]) -> None:
        with suppress(IndexError):  # Another thread has emptied the queue.
            calls, future = self._queue.popleft()
            try:
                future.set_result(run(calls))
            except Exception as error:
                future.set_exception(error)

    def _results(self, batches: deque[Batch], total: int, doing: str) -> Iterator[Any]:
        """Yield the results of the batches in order, and work on the queue while waiting for them."""
        ready: deque[bytes] = deque()
        for done in range(total):
            self.report(doing, done, total)
            if not ready:
                _, future = batches.popleft()
                while self._queue and not future.done():
                    self._do_next_batch(_run)
                ready += future.result()
            yield pickle.loads(ready.popleft())


def _run(calls: list[bytes]) -> list[bytes]:
    """Make pickled calls. They work on copies, so what they work out about a maze does not stay in memory."""
    return [pickle.dumps(function(item)) for function, item in map(pickle.loads, calls)]


def _set_up_worker(scratch: str) -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    tempfile.tempdir = scratch
    shared_results.folders.append(Path(scratch))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent deals with Ctrl-C.
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker when its parent ends, even if the parent was killed."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
