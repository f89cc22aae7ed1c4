"""The cache of each document: what it was made from, so that a build can tell whether to make it again."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from mazebook.compose.documents import Edition
from mazebook.faults import Fault
from mazebook.pipeline.caches.build_cache import DAMAGE_ERRORS, BuildCache, StoredWarning, digest
from mazebook.pipeline.edition_files import DocumentOutcome
from mazebook.pipeline.output.manifest import STATE_FOLDER, Manifest, ManifestEntry
from mazebook.pipeline.output.other_documents import DocumentOrigin
from mazebook.site.listings import Navigation
from mazebook.spec.files.folders import is_markdown
from mazebook.spec.files.slugs import without_number
from mazebook.spec.specs import Content, DocumentSpec
from mazebook.system.staged_files import write_file


class DocumentRecord(BaseModel, defer_build=True):
    """What the cache stores of one document. A digest that is empty matches nothing."""

    inputs: list[str] = []  # Every file that was looked for in making it, from the project's root.
    summary: list[str] = []
    warnings: list[StoredWarning] = []
    whole: str = ""  # A digest of all that went into it and all that came out, but for its navigation.
    on_site: str = ""  # A digest of its inputs, when its pages on the site were last made.
    navigation: str = ""  # A digest of what those pages show of the rest of the site.
    files: list[str] = []  # The Markdown files from which those pages were made.
    root: str = ""  # The path from the output folder to its project.


class DocumentCache:
    """The records of the documents that earlier builds left in an output folder.

    A document is *intact* if neither its inputs nor its files in the output have changed since it was made.
    """

    def __init__(self, cache: BuildCache, content: Content, earlier: Manifest, only: str | None) -> None:
        self._cache = cache
        self.content = content
        self.only = only
        self._file = cache.output / STATE_FOLDER / "documents.json"
        self._records = defaultdict[str, DocumentRecord](DocumentRecord)
        with suppress(*DAMAGE_ERRORS):
            self._records |= TypeAdapter(dict[str, DocumentRecord]).validate_json(self._file.read_bytes())
        self.output = cache.output
        self.entries = earlier.documents
        self.origins = dict(self._find_origins())
        self.intact: set[str] = set()  # The slugs that `find_intact` has found.

    @property
    def summary(self) -> list[str]:
        """The lines of the summary for this build's documents, whether they were made or kept."""
        return [line for spec in self.content.documents for line in self._records[spec.slug].summary]

    @property
    def missing_slugs(self) -> list[str]:
        """The slugs of the last build's documents whose files have been deleted or renamed."""
        return [
            slug
            for slug, origin in self.origins.items()
            if slug not in self.content.slugs and not origin.file.exists()
        ]

    def find_intact(self, specs: Iterable[DocumentSpec]) -> None:
        """Add the slugs of those of these documents that are intact to `intact`."""
        for spec in specs:
            stored = self._records[spec.slug].whole
            entry = self.entries.get(spec.slug)
            if entry and stored and stored == self._whole_digest(spec, entry):
                self.intact.add(spec.slug)

    def warnings_of(self, slug: str) -> list[Fault]:
        return self._cache.load_warnings(self._records[slug].warnings)

    def reusable_pdfs(self, slug: str) -> dict[str, Path]:
        """Return a document's files in `pdf/` by name, or none unless they are known to be up to date."""
        if slug not in self.intact or self.only:
            return {}
        return {name: self.output / name for name in self.entries[slug]["files"] if name.startswith("pdf/")}

    def shows(self, spec: DocumentSpec, navigation: Navigation, assumed: Navigation) -> bool:
        """Return whether a document's pages show this navigation. With no record, they show `assumed`."""
        shown = self._records[spec.slug].navigation or digest(assumed.seen_from(spec))
        return shown == digest(navigation.seen_from(spec))

    def pages_match_sources(self, spec: DocumentSpec) -> bool:
        """Return whether a document's pages on the site were made from just the files that it has now."""
        return self._records[spec.slug].on_site == self._sources_digest(spec)

    def is_unedited(self, spec: DocumentSpec) -> bool:
        """Return whether no file of a document has been edited or added since its pages were made."""
        record = self._records[spec.slug]
        has_new_file = not set(record.files).issuperset(self._file_names(spec))
        return not has_new_file and record.on_site == digest(
            record.files, self._cache.input_digests(record.inputs)
        )

    def has_lost_a_file(self, spec: DocumentSpec) -> bool:
        """Return whether a document's pages show a Markdown file that is now deleted, or a draft."""
        shown = {without_number(Path(name).stem) for name in self._records[spec.slug].files}
        return not shown <= {without_number(file.stem) for file in spec.files}

    def save(
        self,
        edition: Edition,
        outcomes: Mapping[str, DocumentOutcome],
        manifest: Manifest,
        navigation: Navigation,
    ) -> None:
        """Record the documents that were made, once their files are in place.

        A document that got only new pages on the site has no outcome.
        """
        is_reliable = not self._cache.project.inputs.any_saved_since
        for spec in (document.spec for document in edition.documents):
            record = self._records[spec.slug]
            record.root = _relative_path(self.output.resolve(), self._cache.project.root)
            if outcome := outcomes.get(spec.slug):
                tried = {path for file in spec.files for path in self._cache.project.inputs.tried_for[file]}
                record.inputs = sorted(map(self._cache.name_of, tried))
                record.summary = outcome.summary
                record.warnings = self._cache.store_warnings(outcome.warnings)
            is_cacheable = is_reliable and (outcome.is_cacheable if outcome else spec.slug in self.intact)
            record.whole = self._whole_digest(spec, manifest.documents[spec.slug]) if is_cacheable else ""
            if self.only != "pdf":
                record.on_site = self._sources_digest(spec) if is_reliable else ""
                record.navigation = digest(navigation.seen_from(spec))
                record.files = self._file_names(spec)
        records = {slug: self._records[slug].model_dump() for slug in manifest.documents}
        write_file(self._file, json.dumps(records).encode())

    def _find_origins(self) -> Iterable[tuple[str, DocumentOrigin]]:
        """Yield the slug and the origin of each document in the output, where that is known."""
        for slug, entry in self.entries.items():
            record = self._records[slug]
            markdown_inputs = (name for name in record.inputs if is_markdown(Path(name)))
            name = entry.get("source") or next(markdown_inputs, None)
            if isinstance(name, str):
                here = DocumentOrigin(self.content.project.root, name)
                recorded = (
                    DocumentOrigin((self.output / record.root).resolve(), name) if record.root else here
                )
                project_or_output_moved = here.file.exists() and not recorded.file.exists()
                yield slug, here if project_or_output_moved else recorded

    def _file_names(self, spec: DocumentSpec) -> list[str]:
        return [self._cache.name_of(file) for file in spec.files]

    def _sources_digest(self, spec: DocumentSpec) -> str:
        return digest(self._file_names(spec), self._cache.input_digests(self._records[spec.slug].inputs))

    def _whole_digest(self, spec: DocumentSpec, entry: ManifestEntry) -> str:
        record = self._records[spec.slug]
        went_in = [
            self._cache.tools_digest,
            self.only,
            repr(self.content.site.keys),
            self._sources_digest(spec),
        ]
        return digest(
            went_in, record.summary, record.warnings, entry, self._cache.output_digests(entry["files"])
        )


def _relative_path(start: Path, goal: Path) -> str:
    """Return a relative path, so that the two can move together, unless they are on different drives."""
    with suppress(ValueError):
        goal = Path(os.path.relpath(goal, start))
    return goal.as_posix()
