"""The cache of each document: decides which must be made again, and remembers what the others said."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from mazebook.compose.documents import Edition
from mazebook.compose.edition import compose
from mazebook.output.build_cache import DAMAGE, BuildCache, digest
from mazebook.output.manifest import STATE_FOLDER, Entry, Manifest, listings_in
from mazebook.presentation.context import BuildContext
from mazebook.site.listings import Navigation, restored
from mazebook.spec.faults import Fault, Faults, Where
from mazebook.spec.reader import read_content
from mazebook.spec.specs import Content, DocumentSpec

NAME = "documents.json"


@dataclass(frozen=True)
class Plan:
    edition: Edition  # The documents to make.
    only: str | None = None
    kept: Mapping[str, Entry] = field(default_factory=dict)  # Those whose files stay as they are.
    # Those that need no more than a new menu or links, each with its files in pdf/ if these can be used.
    pages_only: Mapping[str, Mapping[str, Path] | None] = field(default_factory=dict)


class Outcome(NamedTuple):
    """What the making of one document had to say."""

    summary: list[str]
    warnings: list[Fault]
    is_complete: bool  # False if its downloads could not be made.


class Record(BaseModel, defer_build=True):
    inputs: list[str] = []
    summary: list[str] = []
    warnings: list[tuple[str, int, str]] = []
    whole: str = ""  # A digest of all that went into it and all that came out, but for its navigation.
    on_site: str = ""  # Of its inputs, when its pages were last made.
    navigation: str = ""  # Of what those pages show of the rest of the site.
    drafts: list[str] = []  # The files that were drafts when those pages were made.


class DocumentCache:
    def __init__(self, cache: BuildCache, content: Content, only: str | None, earlier: Manifest) -> None:
        self._cache, self._content, self._only, self._earlier = cache, content, only, earlier.documents
        self._intact: set[str] = set()
        self.notes: list[str] = []  # For the summary.
        try:
            data = (cache.output / STATE_FOLDER / NAME).read_bytes()
            self._records = TypeAdapter(dict[str, Record]).validate_json(data)
        except DAMAGE:
            self._records = {}

    def plan(self, context: BuildContext, *, drafts: bool, reuse: bool) -> Plan:
        """Makes the mazes of the documents that have changed, then of those whose menu or links have."""
        content, others = self._content, self._others()
        bystanders, sound = self._read_again(others, drafts)
        specs = [*content.documents, *sound]
        self._intact = {spec.slug for spec in specs if reuse and self._is_intact(spec)}
        changed = tuple(spec for spec in content.documents if spec.slug not in self._intact)
        reused = {slug: self._earlier[slug] for slug in content.chosen if slug in self._intact}
        for slug in reused:
            context.faults.extend(self._cache.faults(self._records[slug].warnings))
        if not drafts and self._only != "pdf":
            self._warn_of_drafts(others, context.faults)
        edition = compose(replace(content, documents=changed), context.workers, context.faults)

        kept = dict(sorted((others | reused).items()))
        self._navigation = Navigation.of(content, restored(listings_in(kept)), edition.documents)
        before = Navigation.of(content, restored(listings_in(self._earlier)), ())
        behind = []
        for spec in (*content.documents, *bystanders) if self._only != "pdf" else ():
            shown = self._record(spec).navigation or digest(before.seen_from(spec))
            if spec.slug in listings_in(kept) and shown != digest(self._navigation.seen_from(spec)):
                if spec in specs and self._record(spec).on_site == self._sources(spec, self._record(spec)):
                    behind.append(spec)
                else:  # To make its pages now would publish edits that nobody has asked to publish.
                    stale = "the old menu or links, which may lead nowhere"
                    self.notes.append(f"site/{spec.slug}/: has {stale}, until it is built too")
        if behind:
            more = compose(replace(content, documents=tuple(behind)), context.workers, Faults())
            edition = replace(edition, documents=edition.documents + more.documents)
        pages_only = {spec.slug: self._pdfs_of(spec.slug) for spec in behind}
        return Plan(edition, self._only, {s: e for s, e in kept.items() if s not in pages_only}, pages_only)

    def remember(self, edition: Edition, outcomes: Mapping[str, Outcome], manifest: Manifest) -> object:
        """Once the files are in place. Gives what is to be kept under `NAME`."""
        cache, inputs = self._cache, self._cache.project.inputs
        is_sure = not inputs.any_saved_since
        for spec in (document.spec for document in edition.documents):
            record = self._records[spec.slug] = self._record(spec)
            if outcome := outcomes.get(spec.slug):
                tried = {path for file in spec.files for path in inputs.tried_for[file]}
                record.inputs = sorted(map(cache.name, tried))
                record.summary, record.warnings = outcome.summary, cache.rows(outcome.warnings)
            is_whole = is_sure and (outcome.is_complete if outcome else spec.slug in self._intact)
            record.whole = self._whole(spec, record, manifest.documents[spec.slug]) if is_whole else ""
            if self._only != "pdf":
                record.on_site = self._sources(spec, record) if is_sure else ""
                record.navigation = digest(self._navigation.seen_from(spec))
                files = ((file.start.file, file.keys.draft) for file in spec.chapters)
                drafts = (
                    [spec.start.file] if spec.keys.draft else [file for file, is_draft in files if is_draft]
                )
                record.drafts = list(map(cache.name, drafts))
        return {
            slug: self._records[slug].model_dump() for slug in manifest.documents if slug in self._records
        }

    @property
    def summary(self) -> list[str]:
        return [line for spec in self._content.documents for line in self._record(spec).summary] + self.notes

    def _others(self) -> dict[str, Entry]:
        """What a partial build does not answer for. A page whose file has gone must leave the menu."""
        content, project = self._content, self._content.project
        return {
            slug: entry
            for slug, entry in self._earlier.items()
            if not project.is_whole
            and slug not in content.chosen
            and not (project.has_many and entry.get("kind") == "page" and slug not in content.slugs)
        }

    def _warn_of_drafts(self, others: Mapping[str, Entry], faults: Faults) -> None:
        for slug in listings_in(others).keys() & self._records.keys():
            for name in self._records[slug].drafts:
                problem = "an earlier build with `--drafts` left this draft on the site"
                where = Where(self._content.project.root / name)
                faults.warn(where, f"{problem}; build the whole project before you publish")

    def _read_again(self, others: Mapping[str, Entry], drafts: bool) -> tuple[list[DocumentSpec], ...]:
        """Those of them that have pages, and those of these that have no fault."""
        if self._only == "pdf" or not (online := listings_in(others)):
            return [], []
        project, faults = self._content.project, Faults()
        everything = read_content(replace(project, chosen=project.content), faults, drafts=drafts)
        faulty = {fault.where.file for fault in faults if not fault.is_warning}
        specs = [spec for spec in everything.documents if spec.slug in online]
        return specs, [spec for spec in specs if faulty.isdisjoint(spec.files)]

    def _pdfs_of(self, slug: str) -> dict[str, Path] | None:
        """None unless those in pdf/ are known to be right."""
        names = [name for name in self._earlier[slug]["files"] if name.startswith("pdf/")]
        is_right = slug in self._intact and not self._only
        return {name: self._cache.output / name for name in names} if is_right else None

    def _record(self, spec: DocumentSpec) -> Record:
        return self._records.get(spec.slug) or Record()

    def _is_intact(self, spec: DocumentSpec) -> bool:
        record, entry = self._record(spec), self._earlier.get(spec.slug)
        return bool(entry and record.whole and record.whole == self._whole(spec, record, entry))

    def _sources(self, spec: DocumentSpec, record: Record) -> str:
        return digest(list(map(self._cache.name, spec.files)), self._cache.read(record.inputs))

    def _whole(self, spec: DocumentSpec, record: Record, entry: Entry) -> str:
        given = [self._cache.tools, self._only, repr(self._content.site.keys), self._sources(spec, record)]
        return digest(given, record.summary, record.warnings, entry, self._cache.written(entry["files"]))
