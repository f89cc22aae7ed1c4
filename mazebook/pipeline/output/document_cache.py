"""The cache of each document: decides which must be made again, and remembers what the others said."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from mazebook.compose.documents import Edition
from mazebook.compose.edition import compose
from mazebook.faults import Fault, Faults
from mazebook.layout.build_context import BuildContext
from mazebook.pipeline.output.build_cache import DAMAGE, BuildCache, digest
from mazebook.pipeline.output.manifest import STATE_FOLDER, Entry, Manifest, listings_in
from mazebook.pipeline.output.other_documents import OtherDocuments, Source
from mazebook.pipeline.output.withdrawals import off_the_site, shows_too_much
from mazebook.site.listings import Navigation, restored
from mazebook.spec.project import is_markdown, unnumbered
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
    is_complete: bool  # False if installing Pango or a font could change it, so that it must not be cached.


class Others(NamedTuple):
    """What becomes of the documents that a build does not answer for."""

    entries: dict[str, Entry]  # Those whose files stay, less any pages that must leave the site.
    bystanders: list[DocumentSpec]  # Those of the same content that have pages.
    sound: list[DocumentSpec]  # The bystanders that have no fault.
    undrafted: list[DocumentSpec]  # The bystanders to make again.


class Record(BaseModel, defer_build=True):
    inputs: list[str] = []
    summary: list[str] = []
    warnings: list[tuple[str, int, str]] = []
    whole: str = ""  # A digest of all that went into it and all that came out, but for its navigation.
    on_site: str = ""  # Of its inputs, when its pages were last made.
    navigation: str = ""  # Of what those pages show of the rest of the site.
    files: list[str] = []  # The Markdown files from which those pages were made.
    root: str = ""  # The way from the output folder to its project.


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
        self._origins = {slug: source for slug in self._earlier if (source := self._source_of(slug))}

    def plan(self, context: BuildContext, *, drafts: bool, reuse: bool) -> Plan:
        """Makes the mazes of the documents that have changed, then of those whose menu or links have."""
        content = self._content
        others, bystanders, sound, undrafted = self._others(context.faults, drafts=drafts)
        specs = [*content.documents, *sound]
        self._intact = {spec.slug for spec in specs if reuse and self._is_intact(spec)}
        changed = tuple(spec for spec in content.documents if spec.slug not in self._intact)
        changed += tuple(undrafted)
        reused = {slug: self._earlier[slug] for slug in content.chosen if slug in self._intact}
        for slug in reused:
            context.faults.extend(self._cache.faults(self._records[slug].warnings))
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
            record.root = _way(cache.output.resolve(), cache.project.root)
            if outcome := outcomes.get(spec.slug):
                tried = {path for file in spec.files for path in inputs.tried_for[file]}
                record.inputs = sorted(map(cache.name, tried))
                record.summary, record.warnings = outcome.summary, cache.rows(outcome.warnings)
            is_whole = is_sure and (outcome.is_complete if outcome else spec.slug in self._intact)
            record.whole = self._whole(spec, record, manifest.documents[spec.slug]) if is_whole else ""
            if self._only != "pdf":
                record.on_site = self._sources(spec, record) if is_sure else ""
                record.navigation = digest(self._navigation.seen_from(spec))
                record.files = list(map(cache.name, spec.files))
        return {
            slug: self._records[slug].model_dump() for slug in manifest.documents if slug in self._records
        }

    @property
    def summary(self) -> list[str]:
        return [line for spec in self._content.documents for line in self._record(spec).summary] + self.notes

    @property
    def gone(self) -> list[str]:
        """The slugs of the last build's documents whose files have been deleted or renamed."""
        missing = [slug for slug, source in self._origins.items() if not source.file.exists()]
        return [slug for slug in missing if slug not in self._content.slugs]

    def _others(self, faults: Faults, *, drafts: bool) -> Others:
        neighbours = OtherDocuments(self._content, self._earlier, self._origins, drafts)
        neighbours.refuse_same_names(self._cache.output, faults)
        online = set(listings_in(neighbours.entries)) if self._only != "pdf" else set()
        present, sound = neighbours.read_again(online)
        withdrawn = online - {spec.slug for spec in present}
        withdrawn |= {spec.slug for spec in sound if self._has_less_to_show(spec)}
        bystanders = [spec for spec in present if neighbours.is_of_this_content(spec.slug)]
        sound = [spec for spec in sound if spec in bystanders]
        # With no edit since, it has only lost its drafts, and can be made again without them.
        undrafted = [spec for spec in sound if spec.slug in withdrawn and self._is_unedited(spec)]
        entries = self._after_withdrawing(neighbours.entries, withdrawn, undrafted)
        return Others(entries, bystanders, sound, undrafted)

    def _source_of(self, slug: str) -> Source | None:
        record = self._records.get(slug) or Record()
        read = (name for name in record.inputs if is_markdown(Path(name)))  # Where the manifest does not say.
        name = self._earlier[slug].get("source") or next(read, None)
        if not isinstance(name, str):
            return None
        here = Source(self._content.project.root, name)
        recorded = Source((self._cache.output / record.root).resolve(), name) if record.root else here
        has_moved = here.file.exists() and not recorded.file.exists()  # The project has, or the output.
        return here if has_moved else recorded

    def _has_less_to_show(self, spec: DocumentSpec) -> bool:
        """Return whether its pages hold what its keys forbid, or a part that is deleted or a draft."""
        shown = {unnumbered(Path(name).stem) for name in self._record(spec).files}
        has_lost_a_part = not shown <= {unnumbered(file.stem) for file in spec.files}
        return has_lost_a_part or shows_too_much(self._earlier[spec.slug], spec)

    def _is_unedited(self, spec: DocumentSpec) -> bool:
        record = self._record(spec)
        has_new_file = not set(record.files).issuperset(map(self._cache.name, spec.files))
        return not has_new_file and record.on_site == digest(record.files, self._cache.read(record.inputs))

    def _after_withdrawing(
        self, others: Mapping[str, Entry], withdrawn: set[str], remade: list[DocumentSpec]
    ) -> dict[str, Entry]:
        """Return the entries that stay. To make a withdrawn one again would publish its other edits."""
        staying = {slug: entry for slug, entry in others.items() if slug not in withdrawn}
        self.notes += [f"site/{spec.slug}/: made again, without what is not to be online" for spec in remade]
        for slug in sorted(withdrawn - {spec.slug for spec in remade}):
            self.notes.append(f"site/{slug}/: taken off the site, as it showed what is not to be online")
            entry = off_the_site(others[slug])
            if entry["files"]:
                staying[slug] = entry
        return staying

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


def _way(start: Path, goal: Path) -> str:
    """Return a relative path, so that the two can move together, unless they are on different drives."""
    with suppress(ValueError):
        goal = Path(os.path.relpath(goal, start))
    return goal.as_posix()
