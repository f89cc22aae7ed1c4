"""Defines what the reading of a class list gives. This loads no reader, as most builds need none."""

from typing import NamedTuple

from mazebook.faults import Fault


class Pupil(NamedTuple):
    """One pupil of a class list."""

    name: str  # With any note beside it. It seeds the pupil's maze.
    group: str | None = None  # A level or a group's name, as typed.
    line: int = 1


class ClassList(NamedTuple):
    """The pupils in a file, with what the teacher should know of how the file was read."""

    pupils: tuple[Pupil, ...] = ()  # In the file's order.
    notes: tuple[str, ...] = ()  # For the build's summary.
    warnings: tuple[Fault, ...] = ()
