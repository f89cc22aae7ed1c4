"""The background tasks of the preview, which `FullBuilder` carries out."""

from pathlib import Path
from typing import NamedTuple

from mazebook.faults import Fault, Where
from mazebook.server.calls import Call
from mazebook.server.preview.full_builder import FullBuilder
from mazebook.server.preview.messages import PrintResult, SiteResult
from mazebook.server.preview.quick_renderer import QuickRenderer

TaskResult = bytes | PrintResult | SiteResult
"""The result of making a document's mazes (which come pickled), of printing it, or of writing the site."""


class BuilderTask(NamedTuple):
    """One call for `FullBuilder`, with the state of the project for which it was chosen."""

    call: Call[FullBuilder, TaskResult]
    change_count: int
    file: Path  # The file at which a failure is reported.
    # These are as in the document's `ListedDocument`, or empty if the task is to write the site.
    slug: str = ""
    stamp: str = ""
    token: str = ""

    def failure(self, message: str) -> TaskResult:
        """Return the result that reports that this task has failed."""
        faults = [Fault(Where(self.file), message)]
        return PrintResult(self.stamp, faults) if self.slug else SiteResult(faults)

    def handover(self, result: TaskResult) -> Call[QuickRenderer, None] | None:
        """Return the call that passes this task's result to `QuickRenderer`, if that has a use for it."""
        if isinstance(result, bytes):
            return Call(QuickRenderer.take_mazes, self.slug, self.stamp, result)
        if isinstance(result, PrintResult) and result.files:
            return Call(QuickRenderer.take_print_result, self.slug, result)
        return None
