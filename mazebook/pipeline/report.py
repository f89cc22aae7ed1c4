"""What a build, a check or an export tells its user."""

from dataclasses import dataclass

from mazebook.faults import Fault


@dataclass(frozen=True)
class Report:
    """The result of a build that succeeded."""

    files: list[str]  # All that mazebook has written in the output folder, relative to it.
    summary: list[str]  # Lines for people to read.
    warnings: list[Fault]  # As text, each reads `file:line: warning: problem; remedy`.
    is_fresh: bool = True  # False if nothing had changed, so that nothing was written.


def count_of(count: int, noun: str) -> str:
    """Return a number with its noun, such as "1 maze" or "1,200 mazes"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
