"""What a build has to say for itself."""

from dataclasses import dataclass

from mazebook.faults import Fault


@dataclass(frozen=True)
class Report:
    files: list[str]  # All that mazebook has written in the output folder, relative to it.
    summary: list[str]  # Lines for people to read.
    warnings: list[Fault]  # As text, each reads `file:line: warning: problem; remedy`.
    is_fresh: bool = True  # False if nothing had changed, so that nothing was written.
