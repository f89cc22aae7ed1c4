"""What runs inside a `ChildProcess`: it makes the service, answers calls, and gives one up when told to."""

import _thread
import gc
import os
import pickle
import signal
import tempfile
import traceback
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import FrameType

from mazebook.server.calls import CallInterrupted, ChildError, Service
from mazebook.system.libraries import MissingLibraryError
from mazebook.system.workers import GC_THRESHOLDS

INTERRUPTIBLE_PACKAGES = (
    "mazebook.compose.",
    "mazebook.core.",
    "mazebook.draw.",
    "mazebook.generators.",
    "mazebook.preflight.",
    "weasyprint.layout.",
)
"""Code in these packages keeps nothing that is half made, so it can be stopped anywhere.
An import, or a font that is being loaded, has to finish."""


@dataclass
class ChildHost:
    """The child's side of the pipe. Its main thread makes the calls, and a second listens to the parent.

    To interrupt a call, the listener signals the main thread again and again, until a signal finds it in code
    that is safe to stop, or it reports its progress.
    """

    pipe: Connection
    service: Service | None = None
    current_call: int = 0  # The number of the call that is running, or 0 between calls.
    unwanted_call: int = -1  # The number of the latest call that the parent has interrupted.

    def run(self, pickled_constructor: bytes, scratch: Path) -> None:
        """Make the service, and answer calls until the listener ends the process."""
        signal.signal(signal.SIGINT, self._on_signal)
        gc.set_threshold(*GC_THRESHOLDS)
        tempfile.tempdir = str(scratch)
        calls = SimpleQueue[tuple[int, bytes]]()
        Thread(target=self._listen, args=(calls,), daemon=True).start()
        self.service = pickle.loads(pickled_constructor).run(self._report_progress)
        gc.freeze()  # What has been imported need never be looked over for garbage.
        while True:
            number, pickled_call = calls.get()
            with suppress(OSError):  # The parent is gone, and the listener is about to end this process.
                self.pipe.send(("began", None))
                self.pipe.send(self._answer(number, pickled_call))

    def _answer(self, number: int, pickled_call: bytes) -> tuple[str, object]:
        """Make a call, and return the message that tells the parent its result, or the error to raise."""
        self.current_call = number
        try:
            self._stop_if_unwanted()
            return "result", pickle.loads(pickled_call).run(self.service)
        except CallInterrupted:
            return "error", CallInterrupted
        except (BrokenExecutor, MemoryError):
            os._exit(1)  # The next call gets a fresh process.
        except Exception as error:  # Whatever it is, the next edit may mend it.
            is_expected = isinstance(error, MissingLibraryError | OSError)
            return "error", ChildError(str(error) if is_expected else traceback.format_exc())
        finally:
            self.current_call = 0

    def _listen(self, calls: SimpleQueue[tuple[int, bytes]]) -> None:
        """Take the parent's messages, and end the process when the parent says so, or is gone."""
        try:
            while True:
                # An unwanted call is signalled every hundredth of a second, until a message comes.
                while self.current_call == self.unwanted_call and not self.pipe.poll(0.01):
                    _thread.interrupt_main()
                match self.pipe.recv():
                    case ("call", number, pickled_call):
                        calls.put((number, pickled_call))
                    case ("interrupt", number):
                        self.unwanted_call = number
                    case _:
                        break
        finally:
            with suppress(Exception):
                if self.service:
                    self.service.workers.close()
            os._exit(0)

    def _on_signal(self, _: int, frame: FrameType | None) -> None:
        """Stop an unwanted call, if that is safe now. Ctrl-C arrives here too, and is left to the parent."""
        if frame and frame.f_globals.get("__name__", "").startswith(INTERRUPTIBLE_PACKAGES):
            callers = (caller.f_code.co_name for caller, _ in traceback.walk_stack(frame))
            if "_find_and_load" not in callers:  # That function runs during every import.
                self._stop_if_unwanted()

    def _report_progress(self, doing: str, done: int, total: int) -> None:
        self._stop_if_unwanted()
        self.pipe.send(("progress", (doing, done, total)))

    def _stop_if_unwanted(self) -> None:
        if self.current_call == self.unwanted_call:
            raise CallInterrupted
