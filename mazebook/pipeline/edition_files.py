"""Makes the PDFs and the site of an edition, and the manifest that accounts for every file."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mazebook.compose.documents import Document, Edition
from mazebook.core import Question
from mazebook.faults import Fault, Faults, quote_value
from mazebook.layout.build_context import BuildContext
from mazebook.pipeline.document_pdfs import PrintedDocument, print_document
from mazebook.pipeline.output.manifest import Manifest, ManifestEntry, listings_in
from mazebook.pipeline.output.manifest_entries import new_entry, orphaned_entries, with_unbuilt_part
from mazebook.pipeline.report import count_of
from mazebook.readers.tables.notes import list_first_few
from mazebook.system.libraries import MissingLibraryError

if TYPE_CHECKING:
    from mazebook.site.website import Website

WriteFile = Callable[[str, bytes], None]
"""A function that takes a file's name, from the output folder, and its bytes."""


@dataclass(frozen=True)
class BuildPlan:
    """What one build is to make, and what it is to keep of the last one."""

    edition: Edition
    """The documents to make, with their mazes."""
    only: str | None = None
    """`site` or `pdf`, if only that part of the output is to be made."""
    kept: Mapping[str, ManifestEntry] = field(default_factory=dict)
    """The documents whose files stay as they are, by slug."""
    pages_only: Mapping[str, Mapping[str, Path]] = field(default_factory=dict)
    """The documents of the edition that need only new pages on the site, for a new menu or new links.
    Each has its files in `pdf/`, by name, if those can be used again."""


class DocumentOutcome(NamedTuple):
    """What there is to tell the user about one document that was made."""

    summary: list[str]
    warnings: list[Fault]
    is_cacheable: bool  # False if installing Pango or a font could change the document.


def publish(
    plan: BuildPlan, context: BuildContext, earlier: Manifest, write: WriteFile
) -> tuple[Manifest, dict[str, DocumentOutcome]]:
    """Make the plan's files and pass each to `write`. Return the new manifest, and the outcomes by slug."""
    website = None
    if plan.only != "pdf":
        from mazebook.site.website import Website  # It is slow to import.

        website = Website(plan.edition, context, listings_in(plan.kept))
    publication = _Publication(plan, context, website)
    for document in plan.edition.documents:  # The PDFs come first, as the site offers them for download.
        if document.spec.slug in plan.pages_only:
            publication.fetch_pdfs_for_site(document)
        else:
            publication.make_pdfs(document)
    names_by_slug = publication.write_files(write)
    return publication.manifest(names_by_slug, earlier), publication.outcomes


@dataclass
class _Publication:
    """The steps of `publish`, and what each leaves for the next."""

    plan: BuildPlan
    context: BuildContext
    website: "Website | None"
    pdfs: dict[str, bytes] = field(default_factory=dict)  # By name. The site takes those that it offers.
    printed: dict[str, PrintedDocument] = field(default_factory=dict)  # By slug. These go into `pdf/`.
    outcomes: dict[str, DocumentOutcome] = field(default_factory=dict)

    def make_pdfs(self, document: Document) -> None:
        """Print a new or changed document, if this build needs its PDFs, and note its outcome."""
        spec = document.spec
        faults = Faults()
        is_for_site_only = self.plan.only == "site"
        is_needed = self._site_needs_pdfs(document) if is_for_site_only else spec.kind.is_printed
        printed = self._print(document, faults, is_optional=is_for_site_only) if is_needed else None
        summary = []
        if printed and not is_for_site_only:
            self.printed[spec.slug] = printed
            summary = _summary(document, printed)

        faults.extend(fault for fault in self.context.faults if fault.where.file in spec.files)
        self.context.faults.extend(faults)
        # The cache cannot see whether Pango is installed, nor the fonts that lend missing letters.
        lacks_pdfs = is_needed and not printed
        borrows_letters = printed and list(faults) and printed.missing_glyphs
        self.outcomes[spec.slug] = DocumentOutcome(summary, list(faults), not (lacks_pdfs or borrows_letters))

    def fetch_pdfs_for_site(self, document: Document) -> None:
        """Get the PDFs of a document that needs only new pages: from `pdf/`, or else by printing it again."""
        if files := self.plan.pages_only[document.spec.slug]:
            self.pdfs |= {name: file.read_bytes() for name, file in files.items()}
        elif self._site_needs_pdfs(document):
            faults = Faults()
            self._print(document, faults, is_optional=True)
            self.context.faults.extend(fault for fault in faults if not fault.is_warning)

    def write_files(self, write: WriteFile) -> Mapping[str, list[str]]:
        """Write the site and `pdf/`. Return the names by their document's slug, or "" for the site's own."""
        site_files = self.website.files(self.pdfs) if self.website else ()
        pdf_files = [
            (name, data, slug) for slug, pdfs in self.printed.items() for name, data in pdfs.files.items()
        ]
        names_by_slug = defaultdict(list)
        for name, data, slug in chain(site_files, pdf_files):
            write(name, data)
            names_by_slug[slug].append(name)
        return names_by_slug

    def manifest(self, names_by_slug: Mapping[str, list[str]], earlier: Manifest) -> Manifest:
        """Return the manifest of the files that were written, and of the earlier ones that stay."""
        unbuilt_part = "pdf" if self.website else "site"  # For a document of which only one part was made.
        entries = dict(self.plan.kept)
        for document in self.plan.edition.documents:
            slug = document.spec.slug
            entry = new_entry(
                document,
                self.printed.get(slug),
                self.website,
                names_by_slug[slug],
                self.plan.edition.content.project.root,
            )
            if (self.plan.only or slug in self.plan.pages_only) and slug in earlier.documents:
                entry = with_unbuilt_part(entry, earlier.documents[slug], unbuilt_part)
            entries[slug] = entry
        names = set(names_by_slug[""])
        if self.plan.only:
            entries |= orphaned_entries(entries, earlier, built_part=self.plan.only)
            names.update(name for name in earlier.files if name.startswith(f"{unbuilt_part}/"))
        names.update(name for entry in entries.values() for name in entry["files"])
        return Manifest(tuple(sorted(names)), dict(sorted(entries.items())))

    def _site_needs_pdfs(self, document: Document) -> bool:
        return bool(
            self.website and self.website.needs_pdfs_of(document.spec.slug) and document.spec.kind.is_printed
        )

    def _print(self, document: Document, faults: Faults, *, is_optional: bool) -> PrintedDocument | None:
        """Print a document, or return None after a fault. If `is_optional`, a missing library only warns."""
        try:
            with faults.collect_errors():
                printed = print_document(document, replace(self.context, faults=faults))
                self.pdfs |= printed.files
                return printed
        except MissingLibraryError as error:
            if not is_optional:
                raise
            faults.warn(self.context.site.start, f"the site offers no books to download. {error}")
        return None


def _summary(document: Document, printed: PrintedDocument) -> list[str]:
    """Return a document's lines in the build's summary: first its files, and then any notes."""
    amounts = f"{count_of(len(document.puzzles), 'maze')}, {count_of(printed.pages, 'page')}"
    notes = [
        *document.spec.class_summary,
        *document.spec.file_notes,
        *_questions_left_out(document),
        *printed.notes,
    ]
    return [f"{', '.join(printed.files)}: {amounts}", *(f"  {note}" for note in notes)]


def _questions_left_out(document: Document) -> Iterator[str]:
    """Yield a line for each list of questions that has more than any of its mazes ask."""
    lists = defaultdict[tuple[Question, ...], set[str]](set)
    for puzzle in document.puzzles:
        lists[puzzle.maze.recipe.questions] |= {box.ask for box in puzzle.maze.questions}
    for questions, asked in lists.items():
        if left_out := [quote_value(question.ask) for question in questions if question.ask not in asked]:
            yield f"no room for {len(left_out)} of {len(questions)} questions: {list_first_few(left_out)}."
