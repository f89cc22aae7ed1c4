"""Keeps an object in a process of its own, so that its work can be interrupted, and its imports are kept.

This is the server's side of the pipe. The child's side is in `child_host.py`.
"""

import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from multiprocessing import get_context
from pathlib import Path
from threading import Lock
from typing import Any, Generic, TypeVar

from mazebook.server.calls import Call, CallInterrupted, ChildError, Result, Service
from mazebook.server.child_host import ChildHost
from mazebook.system.workers import Progress

S = TypeVar("S", bound=Service)


KILL_AFTER_SECONDS = 4
"""A process that does not heed an interruption within this time is killed."""


class ChildProcess(Generic[S]):
    """A process that holds one service, and makes one call on it at a time. If it dies, it is started again.

    Only one thread may make the calls, but any thread may interrupt them.
    """

    def __init__(self, constructor: Call[Progress, S], scratch: Path) -> None:
        """Start the process, which makes its service by running `constructor` on a progress callback."""
        # Calls travel pickled, so that the child can choose when to do the slow imports that they need.
        self._host_arguments = (pickle.dumps(constructor), scratch)
        self._lock = Lock()
        self._call_number = 0
        self._interrupted_at = inf
        self._is_closed = False
        self._start()
        _open_children.add(self)

    def begin(self, call: Call[S, Result]) -> Callable[[Progress], Result]:
        """Start a call, and return a function that waits for its result and reports its progress.

        That function raises `CallInterrupted` or `ChildError` if there is no result.
        """
        with self._lock:
            if not self._is_closed and not self._process.is_alive():
                self._start()
            self._call_number += 1
            self._interrupted_at = inf
            self._send("call", self._call_number, pickle.dumps(call))
        return self._wait_for_result

    def interrupt(self) -> None:
        """Ask the process to give up the latest call."""
        with self._lock:
            self._interrupted_at = min(self._interrupted_at, time.monotonic())
            self._send("interrupt", self._call_number)

    def close(self) -> None:
        """End the process, by force if need be."""
        with self._lock:
            self._is_closed = True
            self._send("close")
        self._process.join(0.5)  # Seconds in which it can stop its own workers.
        self._process.kill()
        self._process.join()
        _open_children.discard(self)

    def _wait_for_result(self, progress: Progress) -> Any:
        began_at = inf  # A process that is still starting is not killed: it heeds an interruption later.
        with suppress(EOFError, OSError):
            while time.monotonic() < max(began_at, self._interrupted_at) + KILL_AFTER_SECONDS:
                match self._pipe.recv() if self._pipe.poll(0.2) else None:
                    case ("began", _):
                        began_at = time.monotonic()
                    case ("progress", step):
                        progress(*step)
                    case ("result", value):
                        return value
                    case ("error", error):
                        raise error
        self._process.kill()
        self._process.join()
        if self._interrupted_at < inf or self._is_closed:
            raise CallInterrupted
        raise ChildError("the preview was killed or ran out of memory; use fewer or smaller mazes")

    def _start(self) -> None:
        context = get_context("spawn")  # That is all that Windows has, and it is safe beside threads.
        self._pipe, childs_end = context.Pipe()
        self._process = context.Process(target=ChildHost(childs_end).run, args=self._host_arguments)
        self._process.start()
        childs_end.close()

    def _send(self, *message: object) -> None:
        with suppress(OSError):  # If the process has died, the wait for its result will find that out.
            self._pipe.send(message)


_open_children: set[ChildProcess[Any]] = set()


def close_children() -> None:
    """End every child process. Do so before their scratch folder is removed, or they would fill it again."""
    for child in list(_open_children):
        child.close()
