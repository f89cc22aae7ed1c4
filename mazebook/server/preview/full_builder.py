"""The slow process: it makes every maze, prints whole documents, inspects them, and writes the site."""

import pickle
import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mazebook.compose.batch import with_even_effort
from mazebook.compose.documents import Document, Edition
from mazebook.compose.edition import document_of, figures_for, wanted_by
from mazebook.compose.site_addresses import folder_of, pdfs_of
from mazebook.faults import Faults
from mazebook.layout.book.plan import page_count
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.pdf.cover import make_cover
from mazebook.pdf.documents import planned_book
from mazebook.pipeline.document_pdfs import print_document
from mazebook.pipeline.output.folder import OutputFolder
from mazebook.pipeline.output.manifest import Manifest
from mazebook.preflight.findings import Finding
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.server.preview.messages import COVER, KEY, PAGES, Check, PrintResult, SiteResult
from mazebook.server.preview.snapshot import DocumentSource, Snapshot, dates_of
from mazebook.site.website import Website
from mazebook.spec.project import Project
from mazebook.system.workers import Progress

PRINTS_KEPT = 3
"""Of each document, as the last good pages may still be read from an older one."""


class FullBuilder:
    def __init__(self, progress: Progress, project: Project, scratch: Path, jobs: int) -> None:
        self._project, self._scratch, self._workers = project, scratch, CachingWorkers(jobs, progress)
        self._read: tuple[int, Snapshot] | None = None

    def close(self) -> None:
        self._workers.close()

    def answer(self, method: str, change: int, *arguments: object) -> object:
        """`change` counts the changes to the project."""
        try:
            if not self._read or self._read[0] != change:
                self._read = change, Snapshot(self._project)
            return getattr(self, method)(self._read[1], *arguments)
        finally:
            self._workers.abandon()

    def compose(self, snapshot: Snapshot, slug: str) -> bytes:
        """The mazes as the workers keep them, for `QuickRenderer`."""
        source, mazes = snapshot.sources.get(slug), self._workers.mazes
        if not source or not source.wanted:
            return pickle.dumps({})
        self._document(source, Faults())
        requests = (slot.request for slot in with_even_effort(source.wanted.puzzles))
        return pickle.dumps({request: mazes[request] for request in requests if request in mazes})

    def print_whole(self, snapshot: Snapshot, slug: str) -> PrintResult:
        if not (source := snapshot.sources.get(slug)):
            return PrintResult("")
        findings: list[Finding] = []
        context = replace(source.context(self._workers), is_thorough=True, on_findings=findings.extend)
        with context.faults.noting():
            if (document := self._document(source, context.faults)) and source.spec.kind.is_printed:
                printed = print_document(document, context)
                files = self._saved(printed.files, source)
                return PrintResult(
                    source.stamp, [*context.faults], [*map(_check, findings)], files, printed.placements
                )
        return PrintResult(source.stamp, [*context.faults])

    def site(self, snapshot: Snapshot) -> SiteResult:
        """Its PDFs are empty stand-ins, which are there so that the pages link to them."""
        faults, content, workers = Faults(), snapshot.content, self._workers
        online = [source for source in snapshot.sources.values() if source.spec.online]
        faults.extend([*snapshot.faults, *(fault for source in online for fault in source.faults)])
        with faults.noting():
            faults.stop_if_any()
            documents = tuple(filter(None, (self._document(source, faults) for source in online)))
            figures = figures_for(
                wanted_by(content.site, content, faults), content.site.look.say, workers, faults
            )
            faults.stop_if_any()
            pdfs = {f"{s.spec.slug}/{name}": s.spec.slug for s in online for name in pdfs_of(s.spec).values()}
            printed = {f"pdf/{path.partition('/')[2]}": b"" for path in pdfs}
            for document in documents:
                printed |= self._cover(document, snapshot.sources[document.spec.slug])
            workers.files = dates_of(snapshot.project.used)
            context = BuildContext(content.site, snapshot.templates, workers, faults)
            with OutputFolder(self._scratch) as folder:
                names = []
                for name, data, _ in Website(Edition(content, documents, figures), context, {}).files(
                    printed
                ):
                    folder.stage(name, data)
                    names.append(name)
                faults.stop_if_any()
                folder.commit(Manifest(tuple(names)))
            return SiteResult([*faults], pdfs, frozenset(_drafts(documents)), not names)
        return SiteResult([*faults])

    def _document(self, source: DocumentSource, faults: Faults) -> Document | None:
        document = source.wanted and document_of(source.spec, source.wanted, self._workers, faults)
        return None if faults.any_errors else document

    def _cover(self, document: Document, source: DocumentSource) -> dict[str, bytes]:
        """The picture that the site shows of a book for sale. Faults are left to `print_whole`."""
        spec, context = document.spec, source.context(self._workers)
        with context.faults.noting():
            if spec.printer and spec.kind.is_bound:
                measures = CoverMeasures.of(
                    spec, spec.printer, page_count(planned_book(document, context).pages)
                )
                return {f"pdf/{spec.slug}-cover.png": make_cover(document, measures, context).png}
        return {}

    def _saved(self, files: dict[str, bytes], source: DocumentSource) -> dict[str, Path]:
        folder = self._scratch / "printed" / source.spec.slug / source.stamp
        (folder / "pdf").mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            (waiting := folder / "waiting").write_bytes(data)
            waiting.replace(folder / name)
        for old in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:-PRINTS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        return {name: folder / name for name in files}


def _drafts(documents: tuple[Document, ...]) -> Iterator[str]:
    for spec in (document.spec for document in documents):
        yield from [folder_of(spec.slug)] * spec.keys.draft
        yield from (folder_of(spec.slug, chapter.slug) for chapter in spec.chapters if chapter.keys.draft)


def _check(finding: Finding) -> Check:
    check, measured, limit, place, fault = finding
    text = fault.message.removeprefix(f"{check}: ") if fault else measured
    if not fault and limit and limit != measured:
        text += f" (must be {limit})"
    if page := re.match(r"page (\d+)( of the key)?", place):
        return Check(check, text, KEY if page[2] else PAGES, int(page[1]), fault)
    is_of_cover = "cover" in place + check
    return Check(check, text, COVER if is_of_cover else None, 1 if is_of_cover else None, fault)
