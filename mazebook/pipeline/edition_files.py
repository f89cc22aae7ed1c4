"""Publishes an edition, or one part of it, and accounts for every file."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from mazebook.compose.documents import Document
from mazebook.faults import Faults
from mazebook.layout.build_context import BuildContext
from mazebook.pipeline.output.document_cache import Outcome, Plan
from mazebook.pipeline.output.manifest import (
    PDF_FIELDS,
    Entry,
    Manifest,
    listings_in,
    orphans_of,
    with_other_part,
)
from mazebook.system.libraries import MissingLibraryError

if TYPE_CHECKING:
    from mazebook.pipeline.document_pdfs import Printed


def publish(
    plan: Plan, context: BuildContext, earlier: Manifest, write: Callable[[str, bytes], None]
) -> tuple[Manifest, dict[str, Outcome]]:
    website = None
    if plan.only != "pdf":
        from mazebook.site.website import Website

        website = Website(plan.edition, context, listings_in(plan.kept))

    pdfs: dict[str, bytes] = {}  # For the site to choose from.
    printed: dict[str, Printed] = {}  # For pdf/.
    outcomes = {}
    for document in plan.edition.documents:
        slug, faults, result = document.spec.slug, Faults(), None
        is_for_site = plan.only == "site" or slug in plan.pages_only
        is_wanted = website.needs_pdfs_of(slug) if website and is_for_site else True
        if ready := plan.pages_only.get(slug):
            pdfs |= {name: file.read_bytes() for name, file in ready.items()}
        elif is_wanted := is_wanted and document.spec.kind.is_printed:
            result = _print(document, replace(context, faults=faults), is_optional=is_for_site)
            pdfs |= result.files if result else {}
        if result and not is_for_site:
            printed[slug] = result
        if slug not in plan.pages_only:
            faults.extend(fault for fault in context.faults if fault.where.file in document.spec.files)
            is_complete = bool(result or not is_wanted)
            if result and list(faults) and _borrows_fonts(document):
                is_complete = False
            outcomes[slug] = Outcome(_summary(document, printed.get(slug)), list(faults), is_complete)
        context.faults.extend(fault for fault in faults if slug in outcomes or not fault.is_warning)

    owned: defaultdict[str, list[str]] = defaultdict(list)
    for_print = [(name, pdfs[name], slug) for slug, result in printed.items() for name in result.files]
    for files in (website.files(pdfs) if website else (), for_print):
        for name, data, owner in files:
            write(name, data)
            owned[owner].append(name)

    root = plan.edition.content.project.root
    entries, not_built = dict(plan.kept), "pdf" if website else "site"
    for document in plan.edition.documents:
        slug = document.spec.slug
        listing, pages = (website.listings.get(slug), website.maze_pages.get(slug)) if website else (None, {})
        entries[slug] = _entry_for(document, printed.get(slug), owned[slug], listing, pages or {})
        entries[slug]["source"] = document.spec.start.file.relative_to(root).as_posix()
        if (plan.only or slug in plan.pages_only) and slug in earlier.documents:
            entries[slug] = with_other_part(entries[slug], earlier.documents[slug], not_built)
    left = [name for name in earlier.files if plan.only and name.startswith(f"{not_built}/")]
    entries |= orphans_of(entries, earlier, left)
    names = {*left, *owned[""], *(name for entry in entries.values() for name in entry["files"])}
    return Manifest(tuple(sorted(names)), dict(sorted(entries.items()))), outcomes


def site_summary(manifest: Manifest, only: str | None) -> list[str]:
    count = sum(name.startswith("site/") for name in manifest.files)
    return [f"site/index.html: the site, {count:,} files"] if count and only != "pdf" else []


def _print(document: Document, context: BuildContext, *, is_optional: bool) -> "Printed | None":
    from mazebook.pipeline.document_pdfs import print_document

    try:
        with context.faults.noting():
            return print_document(document, context)
    except MissingLibraryError as error:
        if not is_optional:
            raise
        problem = f"the site offers no books to download. {error}"
        context.faults.warn(context.site.start, problem)
    return None


def _borrows_fonts(document: Document) -> bool:
    """Return whether its print depends on this computer's fonts, which the cache cannot see."""
    from mazebook.layout.text.glyph_check import missing_glyphs

    return any(missing_glyphs(document))


def _summary(document: Document, printed: "Printed | None") -> list[str]:
    if not printed:
        return []
    amounts = f"{_counted(len(document.puzzles), 'maze')}, {_counted(printed.pages, 'page')}"
    notes = [*document.spec.class_summary, *document.spec.file_notes, *printed.notes]
    return [f"{', '.join(printed.files)}: {amounts}", *(f"  {note}" for note in notes)]


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def _entry_for(
    document: Document, printed: "Printed | None", files: Iterable[str], listing: Any, html: Mapping[int, str]
) -> Entry:
    """`html` has the file of each maze's page, by its number."""
    mazes = [
        {
            "number": puzzle.number,
            "code": puzzle.code,
            "recipe": puzzle.recipe,
            "level": puzzle.level,
            "effort": puzzle.effort,
            "page": printed and printed.puzzle_pages.get(puzzle.number),
            "answer_page": printed and printed.answer_pages.get(puzzle.number),
            "pupil": puzzle.pupil,
            "html": html.get(puzzle.number),
        }
        for puzzle in document.puzzles
    ]
    entry = {"slug": document.spec.slug, "kind": document.spec.kind.name, "title": document.spec.title}
    on_paper = {key: printed and getattr(printed, key) for key in PDF_FIELDS}
    return entry | on_paper | {"mazes": mazes, "files": sorted(files), "listing": listing}
