"""Reads a project so that each document stands alone: with its own faults, and a stamp of its own files."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from mazebook.compose.edition import Wanted, wanted_by
from mazebook.faults import Fault, Faults
from mazebook.layout.build_context import BuildContext
from mazebook.layout.templates import Templates
from mazebook.server.preview.caching_workers import CachingWorkers
from mazebook.spec.inputs import Inputs, size_and_date
from mazebook.spec.project import Project, is_markdown
from mazebook.spec.reader import read_content
from mazebook.spec.specs import DocumentSpec, SiteSpec


@dataclass(frozen=True)
class DocumentSource:
    spec: DocumentSpec
    wanted: Wanted | None  # None if it has an error.
    faults: Sequence[Fault]
    stamp: str  # Of its files, and of its faults, which other documents can cause or mend.
    site: SiteSpec
    templates: Templates
    named_files: str

    def context(self, workers: CachingWorkers) -> BuildContext:
        workers.files = self.named_files
        return BuildContext(self.site, self.templates, workers, Faults())


class Snapshot:
    def __init__(self, project: Project) -> None:
        self.project = project = replace(project, used=set(), inputs=Inputs())
        self._read, self.templates = Faults(), Templates(project.templates)
        self.content = read_content(project, self._read, drafts=True)
        with self._read.noting():
            self.templates = Templates.of(project)
        self.sources = {spec.slug: self._source(spec) for spec in self.content.documents}
        owned = {fault for source in self.sources.values() for fault in source.faults}
        self.faults = [fault for fault in self._read if fault not in owned]

    def _source(self, spec: DocumentSpec) -> DocumentSource:
        faults, wanted, site = Faults(), None, self.content.site
        with faults.noting():
            wanted = wanted_by(spec, self.content, faults)
        own = self._with_named(spec.files)
        faults.extend(fault for fault in self._read if fault.where.file in own)
        templates = (self.templates.folder / name for name, _ in self.templates.own)
        files = sorted({*own, *self._with_named([site.start.file]), *templates})
        return DocumentSource(
            spec,
            None if faults.any_errors else wanted,
            list(faults),
            _stamp([*((file, self.project.digest(file)) for file in files), *faults]),
            site,
            self.templates,
            dates_of(files),
        )

    def _with_named(self, files: Sequence[Path]) -> set[Path]:
        """And the files that those name in turn, as a scene names its pictures."""
        found, tried_for = set(files), self.project.inputs.tried_for
        while more := {named for file in found for named in tried_for.get(file, ())} - found:
            found |= more
        return found


def dates_of(files: Iterable[Path]) -> str:
    """A stamp of those that tasks read for themselves, such as pictures. No later state has the same."""
    return _stamp([(file, size_and_date(file)) for file in sorted(files) if not is_markdown(file)])


def _stamp(facts: object) -> str:
    return sha256(ascii(facts).encode()).hexdigest()[:12]
