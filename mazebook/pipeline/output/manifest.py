"""manifest.json: what lies in the output folder, and what each maze is."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

NAME = "manifest.json"
STATE_FOLDER = ".mazebook"  # Beside it: the lock, the cache, and files that wait to move in.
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
            entries = {entry["slug"]: entry for entry in data["documents"]}
            for entry in entries.values():  # Later builds rely on these, even if a program took them out.
                entry |= {"files": entry.get("files", []), "listing": entry.get("listing")}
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


def orphans_of(entries: Mapping[str, Entry], earlier: Manifest, left: list[str]) -> dict[str, Entry]:
    """A document that has left the content keeps its entry while the part that was not built still has it."""
    orphans = {}
    for slug, entry in earlier.documents.items():
        if slug not in entries and (files := sorted(set(entry["files"]).intersection(left))):
            mazes = [maze | dict.fromkeys((*MAZE_PDF_FIELDS, "html")) for maze in entry.get("mazes", [])]
            emptied = entry | dict.fromkeys((*PDF_FIELDS, "listing")) | {"files": [], "mazes": mazes}
            orphans[slug] = with_other_part(emptied, entry, files[0].partition("/")[0])
    return orphans


def listings_in(entries: Mapping[str, Entry]) -> dict[str, object]:
    """Of the documents that are on the site."""
    return {slug: entry["listing"] for slug, entry in entries.items() if entry["listing"]}
