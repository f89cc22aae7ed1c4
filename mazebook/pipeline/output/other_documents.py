"""The documents of earlier builds that share the output folder with those of this one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mazebook.faults import Faults, nearby
from mazebook.pipeline.output.manifest import Entry
from mazebook.spec.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import Content, DocumentSpec


@dataclass(frozen=True)
class Source:
    """Where a document in the output came from. Sibling folders, and projects, may share one output."""

    root: Path  # Of its project.
    name: str  # Of its Markdown file, from that root.

    @property
    def file(self) -> Path:
        return self.root / self.name

    @property
    def content(self) -> Path:
        return self.root / self.name.partition("/")[0]


@dataclass
class OtherDocuments:
    """What a build does not answer for: the rest of its content, and all that came from other content."""

    content: Content
    earlier: Mapping[str, Entry]
    sources: Mapping[str, Source]  # A document that has none counts as one of this content.
    drafts: bool

    @cached_property
    def entries(self) -> dict[str, Entry]:
        is_whole = self.content.project.is_whole
        return {
            slug: entry
            for slug, entry in self.earlier.items()
            if slug not in self.content.chosen and not (is_whole and self.is_of_this_content(slug))
        }

    def is_of_this_content(self, slug: str) -> bool:
        source = self.sources.get(slug)
        return not source or source.file.is_relative_to(self.content.project.content)

    def refuse_same_names(self, output: Path, faults: Faults) -> None:
        """Refuse each document whose PDFs would replace those of another file of the same name."""
        for spec in self.content.documents:
            source = self.sources.get(spec.slug)
            if not source or not source.file.exists() or source.file.samefile(spec.start.file):
                continue
            names = [name for name in self.earlier[spec.slug]["files"] if name.startswith("pdf/")]
            pdfs = [output / name for name in names if (output / name).exists()]
            if pdfs and not self.is_of_this_content(spec.slug):
                problem = f"this would replace {nearby(pdfs[0])}, which was made from {nearby(source.file)}"
                faults.add(spec.start, f"{problem}; rename one of the two, move its PDFs away, or use -o")

    def read_again(self, slugs: set[str]) -> tuple[list[DocumentSpec], list[DocumentSpec]]:
        """Return those of these that still exist and are no drafts, and those of them that have no fault."""
        by_project: dict[Project, set[str]] = {}
        for slug in sorted(slugs):
            by_project.setdefault(self._project_of(slug), set()).add(slug)
        specs: list[DocumentSpec] = []
        faults = Faults()
        for project, wanted in by_project.items():
            if project.content.exists():
                documents = read_content(project, faults, drafts=self.drafts).documents
                specs += [spec for spec in documents if spec.slug in wanted]
        faulty = {fault.where.file for fault in faults if not fault.is_warning}
        return specs, [spec for spec in specs if faulty.isdisjoint(spec.files)]

    def _project_of(self, slug: str) -> Project:
        own = self.content.project
        if self.is_of_this_content(slug):
            return replace(own, chosen=own.content)
        source = self.sources[slug]
        return replace(own, root=source.root, content=source.content, chosen=source.content)
