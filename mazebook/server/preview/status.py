"""The preview's status: what has been made of the latest files, and what is still to do."""

import secrets
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from mazebook.faults import Fault, Fix, Where
from mazebook.server.calls import Call
from mazebook.server.preview.full_builder import FullBuilder
from mazebook.server.preview.messages import (
    CheckResult,
    Json,
    ListedDocument,
    PrintResult,
    ProjectListing,
    SiteResult,
)
from mazebook.server.preview.quick_renderer import QuickRenderer
from mazebook.spec.files.project import Project

FaultSources = dict[Fault, tuple[str | None, CheckResult | None]]
"""Faults, each with the slug of its document and the check that found it, where there are such."""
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


class PreviewStatus:
    """All that the server knows of the preview's results. From them it chooses the next task.

    The changes to the project are counted, and a result is current if it was made at the latest count.
    A document is *settled* once its latest state has been printed whole and inspected.
    """

    def __init__(self, project: Project, with_site: bool) -> None:
        self._project = project
        self._with_site = with_site
        self.listing = ProjectListing()
        self.site = SiteResult()
        self.slug_in_view = ""
        self.is_site_wanted = False  # The studio has the site written only when somebody waits for it.
        self.build_id = ""  # This differs after every change, even across restarts.
        self.progress: dict[str, Json] = {}  # How far the "quick" and the "full" process have come.
        self._change_count = self._count_when_read = self._count_of_site = 0
        self._changed_at = time.monotonic()
        self._read_faults: list[Fault] = []  # Why the project could not be read at all.
        self._composed: dict[str, str] = {}  # By slug, a document's token when its mazes were made.
        self._printed: dict[str, tuple[str, PrintResult]] = {}  # By slug, a token and what printing gave.
        self._told_faults: set[Fault] = set()
        self._told_build_id = ""

    def note_change(self) -> None:
        self._change_count += 1
        self._changed_at = time.monotonic()
        self.progress.clear()

    def note_read(self, problem: str | None) -> None:
        """Note that the latest files have been read, or the problem that prevented it."""
        self._count_when_read = self._change_count
        self._read_faults = [Fault(Where(self._project.content), problem)] if problem else []
        if problem or not self._with_site:
            self.build_id = secrets.token_hex(4)

    def note_done(self, task: BuilderTask, result: TaskResult) -> None:
        self.progress.pop("full", None)
        if isinstance(result, SiteResult):  # After an error, the last good site stays.
            self.site = self.site._replace(faults=result.faults) if _has_error(result.faults) else result
            self._count_of_site = task.change_count
            self.is_site_wanted = False
            if self._with_site:
                self.build_id = secrets.token_hex(4)
        elif isinstance(result, PrintResult):
            self._printed[task.slug] = (task.token, result)
        else:
            self._composed[task.slug] = task.token

    def next_task(self) -> BuilderTask | None:
        """Return the most useful task, if any is left.

        The order is: the mazes of the document in view, the site, printing that document, and the rest.
        """
        if not self._is_read or self._read_faults:
            return None
        unsettled = [listed for slug, listed in self.listing.documents.items() if not self.is_settled(slug)]
        first = min(unsettled, key=lambda listed: listed.slug != self.slug_in_view, default=None)
        needs_mazes = first and self._composed.get(first.slug) != first.token
        if self._is_site_due and not (first and needs_mazes and first.slug == self.slug_in_view):
            return BuilderTask(Call(FullBuilder.write_site), self._change_count, self._project.content)
        if not first:
            return None
        call = (
            Call(FullBuilder.make_mazes, first.slug)
            if needs_mazes
            else Call(FullBuilder.print_whole, first.slug)
        )
        return BuilderTask(call, self._change_count, first.file, first.slug, first.stamp, first.token)

    def print_result_of(self, slug: str) -> PrintResult:
        """Return what printing a document gave, or an empty result if its latest state is not yet printed."""
        return self._printed[slug][1] if self._is_printed(slug) else PrintResult()

    @property
    def is_site_current(self) -> bool:
        """Whether the site has been written from the latest files, or these cannot be read at all."""
        return self._count_of_site == self._change_count or (self._is_read and bool(self._read_faults))

    def is_settled(self, slug: str) -> bool:
        return self._is_read and (slug not in self.listing.documents or self._is_printed(slug))

    def as_json(self) -> Json:
        """Return the status as the scripts in `static/serve/` receive it from `state.js`."""
        faults = self._faults()
        return {
            "build": self.build_id,
            "failed": _has_error(faults),
            "busy": self._current_progress(),
            "faults": [
                self.fault_json(fault)
                | {"document": slug, "part": check and check.part, "page": check and check.page}
                for fault, (slug, check) in faults.items()
            ],
            "documents": [self._document_json(listed) for listed in self.listing.documents.values()],
        }

    def fault_json(self, fault: Fault) -> Json:
        return {
            "file": self.browser_path(fault.where.file),
            "line": fault.where.line,
            "message": fault.message,
            "warning": fault.is_warning,
            "fix": fault.fix and self._fix_json(fault.fix),
        }

    def _fix_json(self, fix: Fix) -> Json:
        file = self.browser_path(fix.where.file)
        return {"key": fix.key, "file": file, "line": fix.where.line, "value": fix.value}

    def checks_of(self, slug: str) -> list[Json]:
        """Return preflight's checks of a document as JSON, or none while it is not yet printed."""
        return [
            {"name": name, "text": text, "part": part, "page": page, "state": _verdict(fault)}
            for name, text, part, page, fault in self.print_result_of(slug).checks
        ]

    def browser_path(self, file: Path) -> str:
        """Return a file's path from the project's root, with forward slashes."""
        root = self._project.root
        return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()

    def terminal_lines(self) -> Iterator[str]:
        """Yield what the terminal has not been told: new faults, or all about a new build of the site."""
        if not self._is_read or self._is_site_due:
            return
        is_empty = [fault.where.file for fault in self.listing.faults] == [self._project.content]
        if is_empty and not (self._with_site or self._read_faults):
            return  # In the studio, an empty project is the usual beginning.
        faults = self._faults()
        is_new_site = self._with_site and self._told_build_id != self.build_id
        yield from (str(fault) for fault in faults if is_new_site or fault not in self._told_faults)
        self._told_faults = set(faults)
        self._told_build_id = self.build_id
        if is_new_site:
            seconds = time.monotonic() - self._changed_at
            yield "Waiting for a change." if _has_error(faults) else f"Built in {seconds:.1f} s."

    @property
    def _is_read(self) -> bool:
        return self._count_when_read == self._change_count

    @property
    def _is_site_due(self) -> bool:
        return (self._with_site or self.is_site_wanted) and not self.is_site_current

    def _is_printed(self, slug: str) -> bool:
        listed = self.listing.documents.get(slug)
        return bool(listed and slug in self._printed and self._printed[slug][0] == listed.token)

    def _current_progress(self) -> Json | None:
        if not self._is_read:
            return {"doing": "Reading", "done": 0, "total": 0}
        if not self.next_task():
            return None
        return (
            self.progress.get("full")
            or self.progress.get("quick")
            or {"doing": "Making pages", "done": 0, "total": 0}
        )

    def _document_json(self, listed: ListedDocument) -> Json:
        return {
            "slug": listed.slug,
            "title": listed.title,
            "kind": listed.kind.name,
            "kind_label": listed.kind.name.capitalize(),
            "printed": listed.kind.is_printed,
            "online": listed.online,
            "draft": listed.draft,
            "version": listed.version,
            "outdated": _has_error([*self._read_faults, *listed.faults]),
            "file": self.browser_path(listed.file),
            "settled": self.is_settled(listed.slug),
        }

    def _faults(self) -> FaultSources:
        """Return every current fault, errors first."""
        of_site = self.site.faults if self._count_of_site == self._count_when_read else ()
        found: FaultSources = dict.fromkeys(
            [*self._read_faults, *self.listing.faults, *of_site], (None, None)
        )
        for slug, listed in self.listing.documents.items():
            printed = self.print_result_of(slug)
            checks = {check.fault: check for check in printed.checks}
            found |= {fault: (slug, checks.get(fault)) for fault in (*listed.faults, *printed.faults)}
        return {fault: found[fault] for fault in sorted(found, key=lambda f: (f.is_warning, f.where))}


def _has_error(faults: Iterable[Fault]) -> bool:
    return any(not fault.is_warning for fault in faults)


def _verdict(fault: Fault | None) -> str:
    if not fault:
        return "pass"
    return "warning" if fault.is_warning else "fault"
