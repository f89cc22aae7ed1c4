"""Publishes an edition, or one part of it, and accounts for every file."""

from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING

from mazebook.compose.documents import Document, Edition
from mazebook.libraries import MissingLibraryError
from mazebook.publish.manifest import Entry, Manifest, entry_for, with_other_part
from mazebook.publish.workshop import Workshop

if TYPE_CHECKING:
    from mazebook.publish.pdf.printing import Printed


def publish(
    edition: Edition,
    workshop: Workshop,
    only: str | None,
    earlier: Manifest,
    write: Callable[[str, bytes], None],
) -> tuple[Manifest, list[str]]:
    """The new manifest, and the lines of the summary."""
    content = edition.content
    # A partial build answers for its own documents alone.
    kept = {
        s: e for s, e in earlier.documents.items() if not content.project.is_whole and s not in content.chosen
    }
    website = None
    if only != "pdf":
        from mazebook.publish.site.website import Website

        website = Website(
            edition, workshop, {slug: entry["listing"] for slug, entry in kept.items() if entry["listing"]}
        )

    wanted = [
        d for d in edition.documents if only != "site" or (website and website.needs_pdfs_of(d.spec.slug))
    ]
    printed = _print(wanted, workshop, is_optional=only == "site")
    owned: defaultdict[str, list[str]] = defaultdict(list)
    if website:
        for name, data, owner in website.files(
            {n: data for p in printed.values() for n, data in p.files.items()}
        ):
            write(name, data)
            owned[owner].append(name)
    if only == "site":
        printed = {}
    for slug, result in printed.items():
        for name, data in result.files.items():
            write(name, data)
            owned[slug].append(name)

    entries = dict(kept)
    for document in edition.documents:
        slug = document.spec.slug
        listing, pages = (
            (website.listings.get(slug), website.maze_pages.get(slug, {})) if website else (None, {})
        )
        entries[slug] = entry_for(document, printed.get(slug), owned[slug], listing, pages)
        if only and slug in earlier.documents:
            entries[slug] = with_other_part(
                entries[slug], earlier.documents[slug], "pdf" if website else "site"
            )
    left = [name for name in earlier.files if only and name.startswith("pdf/" if website else "site/")]
    entries = _with_orphans(entries, earlier, left)
    files = {*left, *owned[""], *(name for entry in entries.values() for name in entry["files"])}
    summary = [
        line for document in edition.documents for line in _summary(document, printed.get(document.spec.slug))
    ]
    if site_files := len({name for names in owned.values() for name in names if name.startswith("site/")}):
        summary.append(f"site/index.html: the site, {site_files:,} files")
    return Manifest(tuple(sorted(files)), dict(sorted(entries.items()))), summary


def _print(documents: list[Document], workshop: Workshop, *, is_optional: bool) -> dict[str, "Printed"]:
    printed = {}
    for document in (document for document in documents if document.spec.kind != "page"):
        from mazebook.publish.pdf.printing import print_document

        try:
            with workshop.faults.noting():
                printed[document.spec.slug] = print_document(document, workshop)
        except MissingLibraryError as error:
            if not is_optional:
                raise
            workshop.faults.add(
                workshop.site.start, f"the site offers no books to download. {error}", is_warning=True
            )
    return printed


def _with_orphans(entries: dict[str, Entry], earlier: Manifest, left: list[str]) -> dict[str, Entry]:
    """A document that has left the content keeps its entry while the part that was not built still has it."""
    orphans = {}
    for slug, entry in earlier.documents.items():
        if slug not in entries and (files := sorted(set(entry["files"]).intersection(left))):
            emptied: Entry = {"pages": None, "pdf": None, "answers_pdf": None, "listing": None, "files": []}
            mazes = [
                maze | {"page": None, "answer_page": None, "html": None} for maze in entry.get("mazes", [])
            ]
            orphans[slug] = with_other_part(
                entry | emptied | {"mazes": mazes}, entry, files[0].partition("/")[0]
            )
    return entries | orphans


def _summary(document: Document, printed: "Printed | None") -> list[str]:
    if not printed:
        return []
    counts = {"maze": len(document.puzzles), "page": printed.pages}
    amounts = ", ".join(f"{count:,} {thing}{'' if count == 1 else 's'}" for thing, count in counts.items())
    return [f"{', '.join(printed.files)}: {amounts}", *(f"  {note}" for note in printed.notes)]
