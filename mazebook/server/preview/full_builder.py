"""The preview's full process: it makes every maze, prints and inspects documents, and writes the site."""

import pickle
import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mazebook.compose.batch import with_even_effort
from mazebook.compose.documents import Document, Edition
from mazebook.compose.edition import compose, compose_document
from mazebook.compose.site_addresses import folder_of, online_pdfs
from mazebook.faults import Faults
from mazebook.layout.book.plan import page_count
from mazebook.layout.build_context import BuildContext
from mazebook.pdf.cover import front_picture
from mazebook.pdf.documents import planned_book
from mazebook.pdf.file_names import cover_picture_name
from mazebook.pipeline.document_pdfs import print_document
from mazebook.pipeline.output.folder import OutputFolder
from mazebook.pipeline.output.manifest import Manifest
from mazebook.preflight.findings import Finding
from mazebook.server.calls import Call, Result
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.server.preview.messages import COVER, KEY, PAGES, CheckResult, PrintResult, SiteResult
from mazebook.server.preview.snapshot import DocumentSource, ProjectSnapshot, assets_stamp_of
from mazebook.site.covers import MAX_SIDE_PX
from mazebook.site.website import Website
from mazebook.spec.files.project import Project
from mazebook.system.staged_files import write_file
from mazebook.system.workers import Progress

PRINTS_KEPT = 3
"""This many prints of each document are kept, as the last good pages may still be read from an older one."""


class FullBuilder:
    """The service that does the preview's slow work, in the background. Every call goes through `answer`."""

    def __init__(self, progress: Progress, project: Project, scratch: Path, jobs: int) -> None:
        self._project = project
        self._scratch = scratch
        self.workers = CachingWorkers(jobs, progress)
        self._count_when_read: int | None = None

    def answer(self, change_count: int, call: Call["FullBuilder", Result]) -> Result:
        """Return a call's result. The project is read again first, if its count of changes has moved."""
        try:
            if change_count != self._count_when_read:
                self._snapshot = ProjectSnapshot(self._project)
                self._count_when_read = change_count
            return call.run(self)
        finally:
            self.workers.clear_queue()

    def make_mazes(self, slug: str) -> bytes:
        """Make a document's mazes. Return them as the workers cache them, pickled, for `QuickRenderer`."""
        source = self._snapshot.sources.get(slug)
        if not source or not source.wanted:
            return pickle.dumps({})
        self._document_of(source, Faults())
        requests = (slot.request for slot in with_even_effort(source.wanted.puzzles))
        made = self.workers.mazes
        return pickle.dumps({request: made[request] for request in requests if request in made})

    def print_whole(self, slug: str) -> PrintResult:
        """Print a document into the scratch folder, and inspect it as `mazebook check` would."""
        source = self._snapshot.sources.get(slug)
        if not source:
            return PrintResult()
        findings: list[Finding] = []
        context = replace(source.new_context(self.workers), is_thorough=True, on_findings=findings.extend)
        with context.faults.collect_errors():
            document = self._document_of(source, context.faults)
            if document and source.spec.kind.is_printed:
                printed = print_document(document, context)
                checks = [_check_result(finding) for finding in findings]
                files = self._save_print(printed.files, source)
                return PrintResult(source.stamp, list(context.faults), checks, files, printed.placements)
        return PrintResult(source.stamp, list(context.faults))

    def write_site(self) -> SiteResult:
        """Write the site into the scratch folder. Its PDFs are empty, and there only to be linked to."""
        online = [source for source in self._snapshot.sources.values() if source.spec.online]
        faults = Faults()
        faults.extend([*self._snapshot.faults, *(fault for source in online for fault in source.faults)])
        with faults.collect_errors():
            faults.stop_if_any()
            content = replace(self._snapshot.content, documents=tuple(source.spec for source in online))
            edition = compose(content, self.workers, faults)
            pdfs = {
                folder_of(spec.slug) + name: spec.slug
                for spec in content.documents
                for name in online_pdfs(spec).values()
            }
            printed = {f"pdf/{path.partition('/')[2]}": b"" for path in pdfs}
            for document in edition.documents:
                printed |= self._cover_picture(document)
            names = self._write_site_files(edition, printed, faults)
            return SiteResult(list(faults), pdfs, frozenset(_draft_folders(edition)), is_empty=not names)
        return SiteResult(list(faults))

    def _document_of(self, source: DocumentSource, faults: Faults) -> Document | None:
        """Make a document's mazes. Return None if it has an error."""
        document = source.wanted and compose_document(source.spec, source.wanted, self.workers, faults)
        return None if faults.has_errors else document

    def _cover_picture(self, document: Document) -> dict[str, bytes]:
        """Return the cover that the site shows of a book for sale, by name. `print_whole` reports faults."""
        spec = document.spec
        context = self._snapshot.sources[spec.slug].new_context(self.workers)
        with context.faults.collect_errors():
            if spec.printer and spec.kind.is_bound:
                pages = page_count(planned_book(document, context).pages)
                return {cover_picture_name(spec.slug): front_picture(document, context, MAX_SIDE_PX, pages)}
        return {}

    def _write_site_files(self, edition: Edition, printed: dict[str, bytes], faults: Faults) -> list[str]:
        """Replace the site in the scratch folder, unless there is an error. Return the names of its files."""
        self.workers.assets_stamp = assets_stamp_of(self._snapshot.project.used)
        context = BuildContext(edition.content.site, self._snapshot.templates, self.workers, faults)
        names = []
        with OutputFolder(self._scratch) as folder:
            for name, data, _ in Website(edition, context, {}).files(printed):
                folder.stage(name, data)
                names.append(name)
            faults.stop_if_any()
            folder.commit(Manifest(tuple(names)))
        return names

    def _save_print(self, files: dict[str, bytes], source: DocumentSource) -> dict[str, Path]:
        """Write a document's printed files, and remove its oldest prints. Return the new paths by name."""
        folder = self._scratch / "printed" / source.spec.slug / source.stamp
        for name, data in files.items():
            write_file(folder / name, data)
        folder.touch()  # After an undo, an old print is the newest again.
        for old in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:-PRINTS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        return {name: folder / name for name in files}


def _draft_folders(edition: Edition) -> Iterator[str]:
    """Yield the folder on the site of each document and chapter that is a draft."""
    for spec in (document.spec for document in edition.documents):
        if spec.keys.draft:
            yield folder_of(spec.slug)
        yield from (folder_of(spec.slug, chapter.slug) for chapter in spec.chapters if chapter.keys.draft)


def _check_result(finding: Finding) -> CheckResult:
    """Put a finding of preflight into words, and work out which page it is about."""
    check, measured, limit, place, fault = finding
    text = fault.message.removeprefix(f"{check}: ") if fault else measured
    if not fault and limit and limit != measured:
        text += f" (must be {limit})"
    if page := re.match(r"page (\d+)( of the key)?", place):
        return CheckResult(check, text, KEY if page[2] else PAGES, int(page[1]), fault)
    if "cover" in place + check:
        return CheckResult(check, text, COVER, 1, fault)
    return CheckResult(check, text, None, None, fault)
