"""The preview's status: what has been made of the latest files, and what is still to do."""

import secrets
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from mazebook.faults import Fault, Where
from mazebook.server.child_process import ChildError
from mazebook.server.preview.messages import Check, Json, ListedDocument, Listing, PrintResult, SiteResult
from mazebook.spec.project import Project


class Task(NamedTuple):
    """A call for `FullBuilder`."""

    method: str
    change: int
    slug: str = ""
    stamp: str = ""
    token: str = ""

    def for_quick_renderer(self, result: object) -> tuple[object, ...]:
        """The call that hands the result on to `QuickRenderer`, if that has a use for it."""
        if isinstance(result, bytes):
            return "take_mazes", self.slug, self.stamp, result
        return (
            ("take_print_result", self.slug, result)
            if isinstance(result, PrintResult) and result.files
            else ()
        )


class Status:
    def __init__(self, project: Project, with_site: bool) -> None:
        self._project, self._with_site = project, with_site
        self.listing, self.site, self.in_view = Listing(), SiteResult(), ""
        self.build = ""  # Differs after every change, even across restarts.
        self.steps: dict[str, tuple[str, int, int]] = {}  # How far each process has come.
        self._change = self._read_change = self._site_change = 0
        self._unread: list[Fault] = []  # Why the project could not be read at all.
        self._composed: dict[str, str] = {}  # The token of a document, by its slug.
        self._printed: dict[str, tuple[str, PrintResult]] = {}  # The same, with what printing it gave.
        self._last_json: Json = {}
        self._said: set[Fault] = set()
        self._said_build, self._changed_at = "", time.monotonic()

    def note_change(self) -> None:
        self._change, self._changed_at = self._change + 1, time.monotonic()
        self.steps.clear()

    def note_read(self, problem: str | None) -> None:
        self._read_change = self._change
        self._unread = [Fault(Where(self._project.content), problem)] if problem else []
        if problem or not self._with_site:
            self.build = secrets.token_hex(4)

    def note_done(self, task: Task, result: Any) -> None:
        self.steps.pop("full", None)
        if isinstance(result, ChildError):
            listed = self.listing.documents.get(task.slug)
            faults = [Fault(Where(listed.file if listed else self._project.content), str(result))]
            result = PrintResult(task.stamp, faults) if task.slug else SiteResult(faults)
        if isinstance(result, SiteResult):
            has_failed = any(not fault.is_warning for fault in result.faults)
            self.site = self.site._replace(faults=result.faults) if has_failed else result
            self._site_change, self.build = task.change, secrets.token_hex(4)
        elif not isinstance(result, PrintResult):
            self._composed[task.slug] = task.token
        else:
            self._printed[task.slug] = task.token, result

    def next_task(self) -> Task | None:
        """The mazes of the document in view, the site, printing that document, and then the others."""
        if not self._is_read or self._unread:
            return None
        due = [one for one in self.listing.documents.values() if not self.is_settled(one.slug)]
        first = min(due, key=lambda one: one.slug != self.in_view, default=None)
        is_composed = first and self._composed.get(first.slug) == first.token
        is_awaited = first and first.slug == self.in_view and not is_composed
        if self._is_site_due and not is_awaited:
            return Task("site", self._change)
        method = "print_whole" if is_composed else "compose"
        return first and Task(method, self._change, first.slug, first.stamp, first.token)

    def print_result_of(self, slug: str) -> PrintResult | None:
        """Of the document as it now is."""
        listed, (token, printed) = self.listing.documents.get(slug), self._printed.get(slug, ("", None))
        return printed if listed and token == listed.token else None

    def is_settled(self, slug: str) -> bool:
        return self._is_read and (slug not in self.listing.documents or bool(self.print_result_of(slug)))

    def has_news(self) -> bool:
        last, self._last_json = self._last_json, self.as_json()
        return last != self._last_json

    def as_json(self) -> Json:
        faults = self._faults()
        return {
            "build": self.build,
            "failed": any(not fault.is_warning for fault in faults),
            "busy": self._busy(),
            "faults": [
                {"file": self.relative(fault.where.file), "line": fault.where.line, "message": fault.message}
                | {"warning": fault.is_warning, "document": slug}
                | {"part": check and check.part, "page": check and check.page}
                for fault, (slug, check) in faults.items()
            ],
            "documents": [self._document(listed) for listed in self.listing.documents.values()],
        }

    def checks_of(self, slug: str) -> list[Json]:
        return [
            {"name": name, "text": text, "part": part, "page": page}
            | {"state": "pass" if not fault else "warning" if fault.is_warning else "fault"}
            for name, text, part, page, fault in (self.print_result_of(slug) or PrintResult("")).checks
        ]

    def relative(self, file: Path) -> str:
        root = self._project.root
        return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()

    def lines_to_say(self) -> Iterator[str]:
        """In the terminal: each fault once for each build, and with a site, how the build went."""
        if not self._is_read or (self._is_site_due and not self._unread):
            return
        is_empty = [fault.where.file for fault in self.listing.faults] == [self._project.content]
        if is_empty and not (self._with_site or self._unread):
            return  # That is where the studio begins.
        faults, is_new = self._faults(), self._said_build != self.build
        yield from (str(fault) for fault in faults if fault not in self._said or (is_new and self._with_site))
        self._said, self._said_build = set(faults), self.build
        if is_new and self._with_site:
            has_failed = any(not fault.is_warning for fault in faults)
            seconds = time.monotonic() - self._changed_at
            yield "Waiting for a change." if has_failed else f"Built in {seconds:.1f} s."

    @property
    def _is_read(self) -> bool:
        return self._read_change == self._change

    @property
    def _is_site_due(self) -> bool:
        return self._with_site and self._site_change != self._change

    def _busy(self) -> Json | None:
        if not self._is_read:
            step = "Reading", 0, 0
        elif self.next_task():
            step = self.steps.get("full") or self.steps.get("quick") or ("Making pages", 0, 0)
        else:
            return None
        return dict(zip(("doing", "done", "total"), step))

    def _document(self, listed: ListedDocument) -> Json:
        facts = {key: getattr(listed, key) for key in ("slug", "title", "kind", "online", "draft", "version")}
        facts["outdated"] = any(not fault.is_warning for fault in (*self._unread, *listed.faults))
        return facts | {"file": self.relative(listed.file), "settled": self.is_settled(listed.slug)}

    def _faults(self) -> dict[Fault, tuple[str | None, Check | None]]:
        """Each with its document, and the check that found it."""
        of_site = self.site.faults if self._site_change == self._read_change else ()
        found: dict[Fault, tuple[str | None, Check | None]]
        found = dict.fromkeys([*self._unread, *self.listing.faults, *of_site], (None, None))
        for slug, listed in self.listing.documents.items():
            printed = self.print_result_of(slug) or PrintResult("")
            checks = {check.fault: check for check in printed.checks}
            found |= {fault: (slug, checks.get(fault)) for fault in (*listed.faults, *printed.faults)}
        return dict(sorted(found.items(), key=lambda item: (item[0].is_warning, item[0].where)))
