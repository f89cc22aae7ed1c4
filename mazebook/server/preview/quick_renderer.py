"""The quick process of the preview: it reads the project, and makes only what somebody is looking at."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from urllib.parse import quote, unquote, urlsplit

from mazebook.faults import ContentError
from mazebook.server.calls import Call, Result
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.server.preview.lazy_document import LazyDocument
from mazebook.server.preview.maze_editing import EditTrial
from mazebook.server.preview.messages import (
    NO_SUCH_PAGE,
    Json,
    ListedDocument,
    PrintResult,
    ProjectListing,
    Unavailable,
)
from mazebook.server.preview.snapshot import DocumentSource, ProjectSnapshot
from mazebook.spec.files.project import Project
from mazebook.system import libraries
from mazebook.system.workers import Progress


class QuickRenderer:
    """The service that answers the browser's questions about pages. Every call goes through `answer`.

    It keeps two states of each document: the latest, and the last good one, which is shown after a fault.
    """

    def __init__(self, progress: Progress, project: Project) -> None:
        self._project = project
        self.workers = CachingWorkers(1, progress)
        self._snapshot: ProjectSnapshot | None = None
        self._latest: dict[str, LazyDocument] = {}
        self._last_good: dict[str, LazyDocument] = {}
        with suppress(libraries.MissingLibraryError):  # The first page will report it.
            libraries.preload_weasyprint()

    def answer(self, call: Call["QuickRenderer", object]) -> tuple[object, ProjectListing]:
        """Return a call's result with a new listing, as any call may find a fault or change a version."""
        if not self._snapshot and call.method is not QuickRenderer.read_project:
            self.read_project()  # This process has replaced one that died.
        value = call.run(self)
        assert self._snapshot
        documents = {slug: self._listing_of(source) for slug, source in self._snapshot.sources.items()}
        mount = quote(unquote(urlsplit(self._snapshot.content.site.url).path)) or "/"
        return value, ProjectListing(documents, self._snapshot.faults, self._snapshot.project.inputs, mount)

    def read_project(self) -> None:
        """Read the files again. A document that has not changed keeps the pages that were set for it."""
        snapshot = ProjectSnapshot(self._project)
        self._latest = {slug: self._document_for(source) for slug, source in snapshot.sources.items()}
        self._last_good = {slug: good for slug, good in self._last_good.items() if slug in self._latest}
        self._snapshot = snapshot

    def layout(self, slug: str) -> Json | Unavailable:
        """Return a document's version, and what is on each page of its parts. A fault leaves it no parts."""
        parts = self._from_shown_document(slug, LazyDocument.layout)
        if isinstance(parts, Unavailable) and slug not in self._latest:
            return parts
        return {
            "version": self._shown_document(slug).version,
            "parts": [] if isinstance(parts, Unavailable) else parts,
        }

    def page_png(self, slug: str, part: str, number: int, width: int) -> bytes | Unavailable:
        """Return the picture of one page, `width` pixels wide."""
        image = self._from_shown_document(slug, lambda document: document.picture(part, number, width))
        if image is None or isinstance(image, Unavailable):
            return image or NO_SUCH_PAGE
        png = BytesIO()
        image.save(png, "PNG", compress_level=1)
        return png.getvalue()

    def try_edit(self, trial: EditTrial) -> Json | Unavailable:
        """Return what the maze editor shows of one maze after an edit, which is not saved."""
        return self._from_shown_document(trial.slug, lambda document: document.try_edit(trial))

    def take_mazes(self, slug: str, stamp: str, pickled_mazes: bytes) -> None:
        """Take the mazes that `FullBuilder.make_mazes` has made, and check the pages that were shown."""
        self.workers.mazes.update(pickle.loads(pickled_mazes))
        self._complete(slug, stamp)

    def take_print_result(self, slug: str, printed: PrintResult) -> None:
        """Take the PDFs that `FullBuilder.print_whole` has made, and check the pages that were shown."""
        self._complete(slug, printed.stamp, printed)

    def _complete(self, slug: str, stamp: str, printed: PrintResult | None = None) -> None:
        if slug in self._latest and self._latest[slug].source.stamp == stamp:
            with suppress(ContentError):  # `FullBuilder` reports it too.
                self._latest[slug].complete(printed)

    def _document_for(self, source: DocumentSource) -> LazyDocument:
        """Return a kept state that matches this source, or a new one. Note the last good state on the way."""
        slug = source.spec.slug
        previous = self._latest.get(slug)
        if previous and previous.has_been_shown and not previous.faults:
            self._last_good[slug] = previous
        for kept in (previous, self._last_good.get(slug)):
            if kept and kept.source.stamp == source.stamp:
                return kept
        return LazyDocument(source, self.workers)

    def _shown_document(self, slug: str) -> LazyDocument:
        latest = self._latest[slug]
        return self._last_good.get(slug, latest) if latest.faults or not latest.source.wanted else latest

    def _from_shown_document(self, slug: str, get: Callable[[LazyDocument], Result]) -> Result | Unavailable:
        """Get something from a document's latest state, or after a fault, from its last good one."""
        if slug not in self._latest:
            return Unavailable(f"there is no document `{slug}`; choose another")
        latest = self._latest[slug]
        if self._shown_document(slug) is latest and latest.source.wanted:
            try:
                return get(latest)
            except ContentError as error:
                latest.faults += [fault for fault in error.faults if fault not in latest.faults]
        if self._shown_document(slug) is not latest:
            with suppress(ContentError):  # An older state may fail for files that have changed since.
                return get(self._shown_document(slug))
        return Unavailable("this page cannot be made; mend the fault that is shown", 409)

    def _listing_of(self, source: DocumentSource) -> ListedDocument:
        spec = source.spec
        return ListedDocument(
            slug=spec.slug,
            title=spec.title,
            kind=spec.kind,
            file=spec.start.file,
            online=spec.online,
            draft=spec.keys.draft,
            stamp=source.stamp,
            token=self._latest[spec.slug].token,
            version=self._shown_document(spec.slug).version,
            faults=[*source.faults, *self._latest[spec.slug].faults],
        )
