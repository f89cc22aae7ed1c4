"""manifest.json: what lies in the output folder, and what each maze is."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mazebook.compose.documents import Document
    from mazebook.publish.pdf.printing import Printed

NAME = "manifest.json"
WORKROOM = ".mazebook"  # Beside it: the lock, the cache, and files that wait to move in.
FORMAT = 1
PDF_FIELDS, MAZE_PDF_FIELDS = ("pages", "pdf", "answers_pdf"), ("page", "answer_page")

Entry = dict[str, Any]
"""One document. Its `files` are those that it owns, and its `listing` is what the home page shows of it."""


@dataclass(frozen=True)
class Manifest:
    files: tuple[str, ...] = ()
    documents: Mapping[str, Entry] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """An empty one where it is missing or damaged."""
        try:
            data = json.loads((folder / NAME).read_bytes())
            entries = {entry["slug"]: entry | _own(entry) for entry in data["documents"]}
            names = [*data["files"], *(name for entry in entries.values() for name in entry["files"])]
            if data["format"] == FORMAT and all(isinstance(name, str) for name in names):
                return cls((*data["files"], NAME), entries)
        except (OSError, ValueError, LookupError, TypeError):
            pass
        return cls()

    def as_bytes(self) -> bytes:
        files = sorted(set(self.files) - {NAME})
        data = {"format": FORMAT, "files": files, "documents": list(self.documents.values())}
        return json.dumps(data, indent=1, ensure_ascii=False).encode() + b"\n"


def entry_for(
    document: "Document",
    printed: "Printed | None",
    files: Iterable[str],
    listing: Any,
    html: Mapping[int, str],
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
    entry = {"slug": document.spec.slug, "kind": document.spec.kind, "title": document.spec.title}
    on_paper = {key: printed and getattr(printed, key) for key in PDF_FIELDS}
    return entry | on_paper | {"mazes": mazes, "files": sorted(files), "listing": listing}


def with_other_part(entry: Entry, earlier: Entry, part: str) -> Entry:
    """A fresh entry, with what an earlier build said of the part (`site` or `pdf`) that was not built now."""
    fields, maze_fields = (PDF_FIELDS, MAZE_PDF_FIELDS) if part == "pdf" else (("listing",), ("html",))
    before = {(maze.get("number"), maze.get("code")): maze for maze in earlier.get("mazes", [])}
    mazes = [
        maze | {key: before.get((maze["number"], maze["code"]), {}).get(key) for key in maze_fields}
        for maze in entry["mazes"]
    ]
    files = sorted([*entry["files"], *(name for name in earlier["files"] if name.startswith(f"{part}/"))])
    return entry | {key: earlier.get(key) for key in fields} | {"mazes": mazes, "files": files}


def _own(entry: Entry) -> Entry:
    """The two fields that later builds rely on, even if a program has taken them out."""
    return {"files": entry.get("files", []), "listing": entry.get("listing")}
