"""The documents of earlier builds that share the output folder with those of this one."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mazebook.faults import Faults, path_as_typed
from mazebook.pipeline.output.manifest import ManifestEntry
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import Content, DocumentSpec


@dataclass(frozen=True)
class DocumentOrigin:
    """The Markdown file that a document in the output came from. Several projects may share one output."""

    root: Path  # The root of the file's project.
    name: str  # The file's path from that root.

    @property
    def file(self) -> Path:
        return self.root / self.name


@dataclass
class OtherDocuments:
    """The documents in the output that a build was not asked for.

    They are the rest of its content folder, and all that came from other content folders.
    """

    content: Content
    earlier: Mapping[str, ManifestEntry]
    origins: Mapping[str, DocumentOrigin]  # A document that has none counts as one of this content.
    drafts: bool

    @cached_property
    def entries(self) -> dict[str, ManifestEntry]:
        """The other documents' entries, by slug. A build of a whole folder drops those that have left it."""
        is_whole = self.content.project.is_whole
        return {
            slug: entry
            for slug, entry in self.earlier.items()
            if slug not in self.content.chosen_slugs and not (is_whole and self.is_of_this_content(slug))
        }

    def is_of_this_content(self, slug: str) -> bool:
        origin = self.origins.get(slug)
        return not origin or origin.file.is_relative_to(self.content.project.content)

    def refuse_same_names(self, output: Path, faults: Faults) -> None:
        """Refuse each document whose PDFs would replace those of another file of the same name."""
        for spec in self.content.documents:
            origin = self.origins.get(spec.slug)
            if not origin or not origin.file.exists() or origin.file.samefile(spec.start.file):
                continue
            names = [name for name in self.earlier[spec.slug]["files"] if name.startswith("pdf/")]
            pdfs = [output / name for name in names if (output / name).exists()]
            if pdfs and not self.is_of_this_content(spec.slug):
                faults.add(
                    spec.start,
                    f"this would replace {path_as_typed(pdfs[0])}, "
                    f"which was made from {path_as_typed(origin.file)}; "
                    "rename one of the two, move its PDFs away, or use -o",
                )

    def read_again(self, slugs: set[str]) -> tuple[list[DocumentSpec], list[DocumentSpec]]:
        """Read these documents. Return all that still exist and are no drafts, and the faultless ones."""
        by_project = defaultdict(set)
        for slug in sorted(slugs):
            by_project[self._project_of(slug)].add(slug)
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
        origin = self.origins[slug]
        content = origin.root / origin.name.partition("/")[0]
        return replace(own, root=origin.root, content=content, chosen=content)
