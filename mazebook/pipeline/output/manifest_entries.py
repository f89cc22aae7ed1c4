"""Makes a document's entry in the manifest, and joins it with what earlier builds recorded.

The output has two parts, `pdf` and `site`, and a build may make only one of them.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from mazebook.compose.documents import Document
from mazebook.pipeline.document_pdfs import PrintedDocument
from mazebook.pipeline.output.manifest import Manifest, ManifestEntry

if TYPE_CHECKING:
    from mazebook.site.website import Website

DOCUMENT_FIELDS = {"pdf": ("pages", "pdf", "answers_pdf"), "site": ("listing",)}
"""These fields of a document's entry describe each part of the output."""
MAZE_FIELDS = {"pdf": ("page", "answer_page"), "site": ("html",)}
"""These fields of a maze describe each part of the output."""


def new_entry(
    document: Document,
    printed: PrintedDocument | None,
    website: "Website | None",
    files: Iterable[str],
    root: Path,
) -> ManifestEntry:
    """Return the entry of a document that was just made. The fields of a part that was not made are None."""
    spec = document.spec
    html_files = website.maze_pages.get(spec.slug, {}) if website else {}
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
            "html": html_files.get(puzzle.number),
        }
        for puzzle in document.puzzles
    ]
    return {
        "slug": spec.slug,
        "kind": spec.kind.name,
        "title": spec.title,
        "pages": printed and printed.pages,
        "pdf": printed and printed.pdf,
        "answers_pdf": printed and printed.answers_pdf,
        "mazes": mazes,
        "files": sorted(files),
        "listing": website and website.listings.get(spec.slug),
        "source": spec.start.file.relative_to(root).as_posix(),
    }


def with_unbuilt_part(entry: ManifestEntry, earlier: ManifestEntry, part: str) -> ManifestEntry:
    """Return a new entry, with what the earlier one says of the part that was not built this time."""
    before = {(maze.get("number"), maze.get("code")): maze for maze in earlier.get("mazes", [])}
    mazes = [
        maze | {key: before.get((maze["number"], maze["code"]), {}).get(key) for key in MAZE_FIELDS[part]}
        for maze in entry["mazes"]
    ]
    files = sorted([*entry["files"], *(name for name in earlier["files"] if name.startswith(f"{part}/"))])
    return entry | {key: earlier.get(key) for key in DOCUMENT_FIELDS[part]} | {"mazes": mazes, "files": files}


def without_part(entry: ManifestEntry, part: str) -> ManifestEntry:
    """Return an entry without the files of one part, and with None in that part's fields."""
    files = [name for name in entry["files"] if not name.startswith(f"{part}/")]
    mazes = [maze | dict.fromkeys(MAZE_FIELDS[part]) for maze in entry.get("mazes", [])]
    return entry | dict.fromkeys(DOCUMENT_FIELDS[part]) | {"files": files, "mazes": mazes}


def orphaned_entries(
    entries: Mapping[str, ManifestEntry], earlier: Manifest, built_part: str
) -> dict[str, ManifestEntry]:
    """Return entries for the documents that have left the content, but still have files in the other part."""
    orphans = {
        slug: without_part(entry, built_part)
        for slug, entry in earlier.documents.items()
        if slug not in entries
    }
    return {slug: entry for slug, entry in orphans.items() if entry["files"]}
