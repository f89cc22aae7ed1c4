"""Decides which documents a build must make, and which it can keep from earlier builds."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from mazebook.compose.documents import Edition
from mazebook.compose.edition import compose
from mazebook.compose.site_addresses import PDF_ENDINGS, online_pdfs
from mazebook.faults import Faults
from mazebook.pipeline.caches.document_cache import DocumentCache
from mazebook.pipeline.edition_files import BuildPlan
from mazebook.pipeline.output.manifest import ManifestEntry, listings_in
from mazebook.pipeline.output.manifest_entries import without_part
from mazebook.pipeline.output.other_documents import OtherDocuments
from mazebook.site.listings import Navigation, restore_listings
from mazebook.spec.specs import DocumentSpec
from mazebook.system.workers import Workers


class Planner:
    """The planning of one build, in two steps: `changed_documents`, and once those are composed, `plan`.

    A build may be asked for only some of a project's documents. The others that are on the site are its
    *bystanders*. It keeps their menus true, but never publishes an edit to one, as nobody has asked for that.
    """

    def __init__(self, cache: DocumentCache, *, drafts: bool) -> None:
        self._content = cache.content
        self._cache = cache
        self._others = OtherDocuments(cache.content, cache.entries, cache.origins, drafts)
        self._kept = dict(self._others.entries)
        self.notes: list[str] = []  # Lines for the build's summary.

    def changed_documents(self, faults: Faults, *, use_cache: bool) -> tuple[DocumentSpec, ...]:
        """Return the documents to make afresh. The cached warnings of the rest are added to `faults`."""
        self._others.refuse_same_names(self._cache.output, faults)
        to_remake = self._review_others()
        if use_cache:
            self._cache.find_intact([*self._content.documents, *self._faultless_bystanders])
        for slug in self._content.chosen_slugs:
            if slug in self._cache.intact:
                self._kept[slug] = self._cache.entries[slug]
                faults.extend(self._cache.warnings_of(slug))
        changed = [spec for spec in self._content.documents if spec.slug not in self._cache.intact]
        return (*changed, *to_remake)

    def plan(self, edition: Edition, workers: Workers) -> BuildPlan:
        """Return the plan for the changed documents, and for those whose menu or links change with them."""
        kept = dict(sorted(self._kept.items()))
        self.navigation = Navigation.of(self._content, restore_listings(listings_in(kept)), edition.documents)
        outdated = tuple(self._with_outdated_navigation(kept)) if self._cache.only != "pdf" else ()
        if outdated:  # Their warnings are known already, so new ones are not collected.
            more = compose(replace(self._content, documents=outdated), workers, Faults())
            edition = replace(edition, documents=edition.documents + more.documents)
        pages_only = {spec.slug: self._cache.reusable_pdfs(spec.slug) for spec in outdated}
        kept = {slug: entry for slug, entry in kept.items() if slug not in pages_only}
        return BuildPlan(edition, self._cache.only, kept, pages_only)

    def _review_others(self) -> list[DocumentSpec]:
        """Find the bystanders, and withdraw from the site whatever other documents must no longer show.

        Return the withdrawn documents that can be made again at once.
        """
        online = set(listings_in(self._others.entries)) if self._cache.only != "pdf" else set()
        present, faultless = self._others.read_again(online)
        self._bystanders = [spec for spec in present if self._others.is_of_this_content(spec.slug)]
        self._faultless_bystanders = [spec for spec in faultless if spec in self._bystanders]

        withdrawn = online - {spec.slug for spec in present}
        withdrawn |= {
            spec.slug
            for spec in faultless
            if self._cache.has_lost_a_file(spec) or _shows_too_much(self._cache.entries[spec.slug], spec)
        }
        # One with no edit since has only lost its drafts. To make any other again would publish its edits.
        to_remake = [
            spec
            for spec in self._faultless_bystanders
            if spec.slug in withdrawn and self._cache.is_unedited(spec)
        ]
        for spec in to_remake:
            self.notes.append(f"site/{spec.slug}/: made again, without what is not to be online")
            del self._kept[spec.slug]
        for slug in sorted(withdrawn - {spec.slug for spec in to_remake}):
            self.notes.append(f"site/{slug}/: taken off the site, as it showed what is not to be online")
            self._kept[slug] = without_part(self._kept[slug], "site")
            if not self._kept[slug]["files"]:
                del self._kept[slug]
        return to_remake

    def _with_outdated_navigation(self, kept: Mapping[str, ManifestEntry]) -> Iterator[DocumentSpec]:
        """Yield the kept documents that need a new menu or links, and add a note for any that must wait."""
        before = Navigation.of(self._content, restore_listings(listings_in(self._cache.entries)), ())
        for spec in (*self._content.documents, *self._bystanders):
            if spec.slug not in listings_in(kept) or self._cache.shows(spec, self.navigation, before):
                continue
            is_faultless = spec in self._content.documents or spec in self._faultless_bystanders
            if is_faultless and self._cache.pages_match_sources(spec):
                yield spec
            else:  # To make its pages now would publish edits that nobody has asked to publish.
                self.notes.append(
                    f"site/{spec.slug}/: has the old menu or links, which may lead nowhere, "
                    "until it is built too"
                )


def _shows_too_much(entry: ManifestEntry, spec: DocumentSpec) -> bool:
    """Return whether a document's files on the site hold more than its keys allow."""
    on_site = {name.removeprefix(f"site/{spec.slug}/") for name in entry["files"]}
    pdfs = on_site & {f"{spec.slug}{ending}.pdf" for ending in PDF_ENDINGS.values()}
    listing = restore_listings({spec.slug: entry["listing"]}).get(spec.slug)
    has_answers = any(name.endswith("/solution.svg") for name in on_site)
    chapters = set(listing.chapters if listing else ())
    return (
        not spec.public.has_page
        or not pdfs.issubset(online_pdfs(spec).values())
        or not chapters.issubset(chapter.slug for chapter in spec.chapters)
        or (has_answers and not spec.public.has_answers)
        or (listing is not None and not spec.public.is_whole and len(listing.mazes) > spec.public.samples)
    )
