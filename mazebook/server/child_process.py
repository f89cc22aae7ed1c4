"""An object that lives in a process of its own, so that its work can be dropped and its imports kept."""

import _thread
import gc
import os
import signal
import tempfile
import time
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from math import inf
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from pkgutil import resolve_name
from queue import SimpleQueue
from threading import Lock, Thread
from types import FrameType
from typing import Any

from mazebook.system.libraries import MissingLibraryError
from mazebook.system.workers import LAZY_COLLECTION, Progress

PATIENCE = 4
"""The seconds after which a process that will not drop its work is killed."""
MAY_BE_CUT_SHORT = (
    "mazebook.compose.",
    "mazebook.core.",
    "mazebook.draw.",
    "mazebook.generators.",
    "mazebook.preflight.",
    "weasyprint.layout.",
)
"""These keep nothing that is half made. An import, or a font that is being loaded, has to finish."""


class Dropped(BaseException):
    """No `Exception`, so that nothing on the way takes it for a fault."""


class ChildError(Exception):
    """What went wrong in the process, in words."""


class ChildProcess:
    """One thread makes the calls, and any may drop them.

    `maker` is the `module:name` of a class, which takes a `Progress` and the arguments, and has a `close`.
    """

    def __init__(self, maker: str, scratch: Path, *arguments: object) -> None:
        self._recipe, self._lock = (maker, scratch, arguments), Lock()
        self._calls, self._dropped_at, self._is_closed = 0, inf, False
        self._start()
        _open.add(self)

    def begin(self, method: str, *arguments: object) -> None:
        with self._lock:
            if not self._is_closed and not self._process.is_alive():
                self._start()
            self._calls, self._dropped_at = self._calls + 1, inf
            self._send("call", self._calls, method, arguments)

    def result(self, progress: Progress) -> Any:
        """Of the call that was begun. Raises `Dropped` or `ChildError`."""
        began = inf  # A process that is still starting will drop the call as soon as it sees it.
        with suppress(EOFError, OSError):
            while time.monotonic() < max(began, self._dropped_at) + PATIENCE:
                match self._pipe.recv() if self._pipe.poll(0.2) else None:
                    case ("began", _):
                        began = time.monotonic()
                    case ("progress", step):
                        progress(*step)
                    case ("result", value):
                        return value
                    case ("error", message):
                        raise ChildError(message)
                    case ("dropped", _):
                        raise Dropped
        self._process.kill()
        self._process.join()
        if self._dropped_at < inf or self._is_closed:
            raise Dropped
        raise ChildError("the preview was killed or ran out of memory; use fewer or smaller mazes")

    def drop(self) -> None:
        with self._lock:
            self._dropped_at = min(self._dropped_at, time.monotonic())
            self._send("drop", self._calls)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._send("close")
        self._process.join(0.5)
        self._process.kill()
        self._process.join()
        _open.discard(self)

    def _start(self) -> None:
        context = get_context("spawn")  # All that Windows has, and safe beside threads.
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_Host(theirs).run, args=self._recipe)
        self._process.start()
        theirs.close()

    def _send(self, *message: object) -> None:
        with suppress(OSError):  # If it has died, `result` will find that out.
            self._pipe.send(message)


_open: set[ChildProcess] = set()


def close_children() -> None:
    """Before their scratch folder is removed, or they would go on to fill it again."""
    for child in list(_open):
        child.close()


class _Host:
    """The child's side."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._call, self._dropped = pipe, 0, -1
        self._target: Any = None

    def run(self, maker: str, scratch: Path, arguments: tuple[object, ...]) -> None:
        signal.signal(signal.SIGINT, self._interrupted)
        gc.set_threshold(*LAZY_COLLECTION)
        tempfile.tempdir = str(scratch)
        calls = SimpleQueue[tuple[int, str, tuple[object, ...]]]()
        Thread(target=self._listen, args=(calls.put,), daemon=True).start()
        self._target = resolve_name(maker)(self._report, *arguments)
        gc.freeze()  # What has been imported need never be looked over for garbage.
        while True:
            call, method, given = calls.get()
            with suppress(OSError):  # The parent is gone, and the listener is about to end this process.
                self._pipe.send(("began", None))
                self._pipe.send(self._answer(call, getattr(self._target, method), given))

    def _answer(self, call: int, method: Callable[..., object], arguments: tuple[object, ...]) -> object:
        self._call = call
        try:
            return ("dropped", None) if call == self._dropped else ("result", method(*arguments))
        except Dropped:
            return "dropped", None
        except (BrokenExecutor, MemoryError):
            os._exit(1)  # The next call gets a fresh process.
        except Exception as error:  # Whatever it is, the next edit may mend it.
            is_expected = isinstance(error, MissingLibraryError | OSError)
            return "error", str(error) if is_expected else "".join(traceback.format_exception(error))
        finally:
            self._call = 0

    def _listen(self, take: Callable[[Any], None]) -> None:
        """Ends the process when the parent says so, or is gone."""
        try:
            while True:
                while self._call == self._dropped and not self._pipe.poll(0.01):
                    _thread.interrupt_main()
                match self._pipe.recv():
                    case ("call", *call):
                        take(call)
                    case ("drop", call):
                        self._dropped = call
                    case _:
                        break
        finally:
            with suppress(Exception):
                self._target.close()
            os._exit(0)

    def _interrupted(self, _: int, frame: FrameType | None) -> None:
        """Ctrl-C arrives here too, and is left to the parent."""
        if frame and self._call == self._dropped:
            stack = [caller for caller, _ in traceback.walk_stack(frame)]
            is_importing = any(caller.f_code.co_name == "_find_and_load" for caller in stack)
            if frame.f_globals.get("__name__", "").startswith(MAY_BE_CUT_SHORT) and not is_importing:
                raise Dropped

    def _report(self, doing: str, done: int, total: int) -> None:
        if self._call == self._dropped:
            raise Dropped
        self._pipe.send(("progress", (doing, done, total)))
