"""Lets the processes of a build use each other's results, so that slow work is done by only one of them."""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from hashlib import sha256
from pathlib import Path
from threading import get_ident
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
R = TypeVar("R")

folders: list[Path] = []
"""The private scratch folders of the pools that this process belongs to. Results are kept in the last."""


def shared_between_processes(key_of: Callable[P, object]) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Make a pure function keep its results in a pool's scratch folder, if there is a pool.

    `key_of` takes the same arguments, and returns a value whose `repr` holds all that the result depends on.
    """

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @wraps(function)
        def shared(*args: P.args, **kwargs: P.kwargs) -> R:
            if not folders:
                return function(*args, **kwargs)
            key = repr((function.__module__, function.__name__, key_of(*args, **kwargs)))
            file = folders[-1] / sha256(key.encode()).hexdigest()
            with suppress(OSError):
                return cast(R, pickle.loads(file.read_bytes()))
            result = function(*args, **kwargs)
            _keep(result, file)
            return result

        return shared

    return decorate


def _keep(result: object, file: Path) -> None:
    """Write a result so that no process can read half of it. If that fails, each works it out for itself."""
    unfinished = file.with_suffix(f".{os.getpid()}-{get_ident()}")
    with suppress(OSError):
        unfinished.write_bytes(pickle.dumps(result))
        unfinished.replace(file)
