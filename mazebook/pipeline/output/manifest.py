"""Reads and writes manifest.json, which says what lies in the output folder, and what each maze is."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

MANIFEST_FILE = "manifest.json"
STATE_FOLDER = ".mazebook"
"""This folder in the output holds the lock, the caches, and the files that wait to move in."""
FORMAT = 1

ManifestEntry = dict[str, Any]
"""One document, as JSON. Its `files` are those that it owns, and its `listing` is what the home page shows of
it, or None if it is not on the site."""


@dataclass(frozen=True)
class Manifest:
    """The files that mazebook has written in an output folder, and the documents there, by slug."""

    files: tuple[str, ...] = ()
    documents: Mapping[str, ManifestEntry] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """Return an output folder's manifest, or an empty one if that is missing or damaged."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            data = json.loads((folder / MANIFEST_FILE).read_bytes())
            entries = {entry["slug"]: entry for entry in data["documents"]}
            for entry in entries.values():  # Later builds rely on these, even if a program took them out.
                entry |= {"files": entry.get("files", []), "listing": entry.get("listing")}
            names = [*data["files"], *(name for entry in entries.values() for name in entry["files"])]
            if data["format"] == FORMAT and all(isinstance(name, str) for name in names):
                return cls((*data["files"], MANIFEST_FILE), entries)
        return cls()

    def as_bytes(self) -> bytes:
        data = {
            "format": FORMAT,
            "files": sorted(set(self.files) - {MANIFEST_FILE}),
            "documents": list(self.documents.values()),
        }
        return json.dumps(data, indent=1, ensure_ascii=False).encode() + b"\n"


def listings_in(entries: Mapping[str, ManifestEntry]) -> dict[str, object]:
    """Return the listings of those documents that are on the site, by slug."""
    return {slug: entry["listing"] for slug, entry in entries.items() if entry["listing"]}
