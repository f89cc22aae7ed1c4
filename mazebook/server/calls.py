"""What the server and its child processes share: a typed call, and the ways in which one can fail."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, Protocol, TypeVar

from mazebook.system.workers import Workers

Result = TypeVar("Result")
"""The type of what a call returns, in the signatures of the functions that pass one on."""
P = ParamSpec("P")
T_contra = TypeVar("T_contra", contravariant=True)
R_co = TypeVar("R_co", covariant=True)


class Call(Generic[T_contra, R_co]):
    """A method with its arguments, to be called later on an object in another process.

    `Call(QuickRenderer.layout, "owls").run(renderer)` is `renderer.layout("owls")`. A call can be pickled,
    and mypy checks its arguments and its result.
    """

    def __init__(
        self, method: Callable[Concatenate[T_contra, P], R_co], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self.method: Callable[..., R_co] = method
        self._args = args
        self._kwargs = kwargs

    def run(self, target: T_contra) -> R_co:
        return self.method(target, *self._args, **self._kwargs)


class Service(Protocol):
    """An object that lives in a child process, and answers calls there."""

    @property
    def workers(self) -> Workers:
        """The service's workers. Another thread closes them, perhaps during a call, as the process ends."""


class CallInterrupted(BaseException):
    """A call was stopped, as its result is no longer wanted.

    This is no `Exception`, so that no code on the way takes it for a fault.
    """


class ChildError(Exception):
    """A call failed in a child process. The message says why."""
