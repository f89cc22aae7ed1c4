"""Remembers which mazes the user has downloaded or picked, even after the studio has been closed.

The record holds only digests, and so no pupil's name.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Literal

from mazebook.generators.request import MazeRequest
from mazebook.server.studio.storage.store import Store
from mazebook.system.staged_files import write_file

STUDIO_FOLDER = ".mazebook-studio"
RECORD_FILE = "kept-mazes.json"
MAX_KEPT = 50_000

Reason = Literal["downloaded", "picked"]


def digest_of_request(request: MazeRequest) -> str:
    """Return a short text that is the same, in any run, for requests that give the same maze."""
    outlines = [shape and hash(shape.rows) for shape in (request.shape, request.picture)]
    facts = (request.recipe, request.size, request.difficulty, request.task, request.age, outlines)
    return sha256(ascii(facts).encode()).hexdigest()[:16]


def kept_mazes(store: Store) -> dict[str, Reason]:
    """Return why each kept maze matters to the user, by its digest."""
    with suppress(OSError, ValueError, TypeError):  # Without a record, the studio merely asks less.
        return dict(json.loads((store.project.root / STUDIO_FOLDER / RECORD_FILE).read_bytes()))
    return {}


def keep_mazes(store: Store, digests: Iterable[str], reason: Reason) -> None:
    """Add mazes to the record. The oldest go if there are too many."""
    with store.lock, suppress(OSError):  # A folder that cannot be written to must not stop a download.
        kept = list((kept_mazes(store) | dict.fromkeys(digests, reason)).items())[-MAX_KEPT:]
        write_file(store.private_folder(STUDIO_FOLDER) / RECORD_FILE, json.dumps(dict(kept)).encode())
