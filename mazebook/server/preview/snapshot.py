"""Reads a project so that each document stands alone: with its own faults, and a stamp of its own files."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mazebook.compose.document_slots import DocumentSlots, plan_slots
from mazebook.faults import Fault, Faults
from mazebook.layout.build_context import BuildContext
from mazebook.layout.templates import Templates
from mazebook.pipeline.caches.build_cache import digest
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.spec.files.folders import is_markdown
from mazebook.spec.files.inputs import size_and_date
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import DocumentSpec, SiteSpec


@dataclass(frozen=True)
class DocumentSource:
    """All that is needed to make one document, as it was read at one moment."""

    spec: DocumentSpec
    wanted: DocumentSlots | None  # The mazes that it asks for, or None if it has an error.
    faults: Sequence[Fault]
    stamp: str  # A digest of its files, and of its faults, which other documents can cause or mend.
    site: SiteSpec
    templates: Templates
    assets_stamp: str

    def new_context(self, workers: CachingWorkers) -> BuildContext:
        """Point the workers' cache at this document's files, and return a context that has no faults yet."""
        workers.assets_stamp = self.assets_stamp
        return BuildContext(self.site, self.templates, workers, Faults())


class ProjectSnapshot:
    """A project as it was read at one moment, drafts and all.

    `sources` has its documents by slug, and `faults` has the faults that belong to none of them.
    """

    def __init__(self, project: Project) -> None:
        self.project = project.untracked()
        self._all_faults = Faults()
        self.content = read_content(self.project, self._all_faults, drafts=True)
        self.templates = Templates(project.templates)  # These stay if the project's own cannot be read.
        with self._all_faults.collect_errors():
            self.templates = Templates.of(self.project)
        self.sources = {spec.slug: self._source_of(spec) for spec in self.content.documents}
        owned = {fault for source in self.sources.values() for fault in source.faults}
        self.faults = [fault for fault in self._all_faults if fault not in owned]

    def _source_of(self, spec: DocumentSpec) -> DocumentSource:
        faults = Faults()
        wanted = None
        with faults.collect_errors():
            wanted = plan_slots(spec, self.content, faults)
        own_files = self._with_named_files(spec.files)
        faults.extend(fault for fault in self._all_faults if fault.where.file in own_files)
        templates = (self.templates.folder / name for name, _ in self.templates.own)
        files = sorted({*own_files, *self._with_named_files([self.content.site.start.file]), *templates})
        return DocumentSource(
            spec,
            None if faults.has_errors else wanted,
            list(faults),
            _stamp([*((file, self.project.digest(file)) for file in files), *faults]),
            self.content.site,
            self.templates,
            assets_stamp_of(files),
        )

    def _with_named_files(self, files: Sequence[Path]) -> set[Path]:
        """Return these files and all that they name, even at second hand, as a scene names its pictures."""
        found = set(files)
        while more := {named for file in found for named in self.project.inputs.tried_for[file]} - found:
            found |= more
        return found


def assets_stamp_of(files: Iterable[Path]) -> str:
    """Return a stamp of the files that workers read for themselves, such as pictures.

    It goes by their dates, so that no later state of the files has the same stamp.
    """
    return _stamp([(file, size_and_date(file)) for file in sorted(files) if not is_markdown(file)])


def _stamp(facts: object) -> str:
    return digest(ascii(facts))[:12]
