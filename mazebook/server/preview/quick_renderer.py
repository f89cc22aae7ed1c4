"""The quick process: it reads the project, and makes only what somebody is looking at."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from typing import TypeVar
from urllib.parse import quote, unquote, urlsplit

from mazebook.faults import ContentError
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.server.preview.lazy_document import LazyDocument
from mazebook.server.preview.messages import Json, ListedDocument, Listing, PrintResult, Unavailable
from mazebook.server.preview.snapshot import DocumentSource, Snapshot
from mazebook.spec.project import Project
from mazebook.system import libraries
from mazebook.system.workers import Progress

T = TypeVar("T")


class QuickRenderer:
    def __init__(self, progress: Progress, project: Project) -> None:
        self._project, self._workers = project, CachingWorkers(1, progress)
        self._snapshot: Snapshot | None = None
        self._latest: dict[str, LazyDocument] = {}
        self._last_good: dict[str, LazyDocument] = {}
        with suppress(libraries.MissingLibraryError):  # The first page will say so.
            libraries.preload()

    def close(self) -> None:
        self._workers.close()

    def answer(self, method: str, *arguments: object) -> tuple[object, Listing]:
        """With how things stand afterwards, as any call may find a fault or move a version."""
        if method == "read" or not self._snapshot:
            self._read()
        value = None if method == "read" else getattr(self, method)(*arguments)
        snapshot = self._snapshot
        assert snapshot
        documents = {slug: self._listed(source) for slug, source in snapshot.sources.items()}
        mount = quote(unquote(urlsplit(snapshot.content.site.url).path)) or "/"
        return value, Listing(documents, snapshot.faults, snapshot.project.inputs.digests, mount)

    def layout(self, slug: str) -> Json | Unavailable:
        parts = self._from_document(slug, LazyDocument.layout)
        if isinstance(parts, Unavailable) and slug not in self._latest:
            return parts
        return {
            "version": self._shown(slug).version,
            "parts": [] if isinstance(parts, Unavailable) else parts,
        }

    def page(self, slug: str, part: str, number: int, width: int) -> bytes | Unavailable:
        image = self._from_document(slug, lambda document: document.picture(part, number, width))
        if image is None or isinstance(image, Unavailable):
            return image or Unavailable("this document has no such page; choose another")
        image.save(data := BytesIO(), "PNG", compress_level=1)
        return data.getvalue()

    def take_mazes(self, slug: str, stamp: str, mazes: bytes) -> None:
        self._workers.mazes.update(pickle.loads(mazes))
        self._complete(slug, stamp)

    def take_print_result(self, slug: str, printed: PrintResult) -> None:
        self._complete(slug, printed.stamp, printed)

    def _complete(self, slug: str, stamp: str, printed: PrintResult | None = None) -> None:
        if (document := self._latest.get(slug)) and document.source.stamp == stamp:
            with suppress(ContentError):  # `FullBuilder` reports it too.
                document.complete(printed)

    def _read(self) -> None:
        snapshot, latest = Snapshot(self._project), {}
        for slug, source in snapshot.sources.items():
            earlier = self._latest.get(slug)
            if earlier and earlier.is_shown and not earlier.faults:
                self._last_good[slug] = earlier
            same = (s for s in (earlier, self._last_good.get(slug)) if s and s.source.stamp == source.stamp)
            latest[slug] = next(same, None) or LazyDocument(source, self._workers)
        self._last_good = {slug: document for slug, document in self._last_good.items() if slug in latest}
        self._snapshot, self._latest = snapshot, latest

    def _shown(self, slug: str) -> LazyDocument:
        latest = self._latest[slug]
        return self._last_good.get(slug, latest) if latest.faults or not latest.source.wanted else latest

    def _from_document(self, slug: str, take: Callable[[LazyDocument], T]) -> T | Unavailable:
        if slug not in self._latest:
            return Unavailable(f"there is no document `{slug}`; choose another")
        tried = None
        while (document := self._shown(slug)) is not tried and document.source.wanted:
            try:
                return take(tried := document)
            except ContentError as error:
                if document is self._latest[slug]:  # An older one may fail for files that have changed since.
                    document.faults += [fault for fault in error.faults if fault not in document.faults]
        return Unavailable("this page cannot be made; mend the fault that is shown", 409)

    def _listed(self, source: DocumentSource) -> ListedDocument:
        spec, latest = source.spec, self._latest[source.spec.slug]
        faults = [*source.faults, *latest.faults]
        facts = spec.slug, spec.title, spec.kind.name, spec.start.file, spec.online, spec.keys.draft
        return ListedDocument(*facts, source.stamp, latest.token, self._shown(spec.slug).version, faults)
