"""Tells which mazes a build has replaced, as printed sheets and keys of the last one would not fit."""

from collections.abc import Collection, Iterator

from mazebook.compose.comparison import NumberedMaze, replaced_mazes
from mazebook.pipeline.output.manifest import Manifest, ManifestEntry
from mazebook.pipeline.report import count_of

MAX_MAZES_NAMED = 40
"""This many replaced mazes of one document are named, which is enough for a class."""


def replacement_notes(earlier: Manifest, manifest: Manifest, missing: Collection[str]) -> Iterator[str]:
    """Yield lines for the summary. `missing` has the slugs whose files are gone, perhaps renamed."""
    for slug, entry in manifest.documents.items():
        renamed = (
            earlier.documents[old] for old in missing if _may_be_renamed(earlier.documents[old], entry)
        )
        if before := earlier.documents.get(slug) or next(renamed, None):
            yield from _document_notes(before, entry)


def _may_be_renamed(before: ManifestEntry, after: ManifestEntry) -> bool:
    """Return whether two entries may be one document under two names.

    A title may come from the file's name, so mazes for the same pupils at the same levels count too.
    """

    def pupils_and_levels(entry: ManifestEntry) -> list[object]:
        return [(maze.get("pupil"), maze.get("level")) for maze in entry.get("mazes", [])]

    return before.get("title") == after.get("title") or pupils_and_levels(before) == pupils_and_levels(after)


def _document_notes(before: ManifestEntry, after: ManifestEntry) -> Iterator[str]:
    old_mazes = _numbered_mazes(before)
    pairs = replaced_mazes(old_mazes, _numbered_mazes(after))
    if not pairs:
        return
    yield (
        f"{after['slug']}: replaced {count_of(len(pairs), 'maze')} "
        f"of the {len(old_mazes):,} in the last build"
    )
    if before["slug"] != after["slug"]:
        yield f"  if this is `{before['slug']}` renamed, `seed: {before['slug']}` brings its mazes back"
    for old, new in pairs[:MAX_MAZES_NAMED]:
        whose = f" for {old.pupil}" if old.pupil else ""
        yield f"  maze {old.number}{whose} ({old.maze}) is replaced by maze {new.number} ({new.maze})"
    if len(pairs) > MAX_MAZES_NAMED:
        yield f"  and {len(pairs) - MAX_MAZES_NAMED:,} more are replaced"


def _numbered_mazes(entry: ManifestEntry) -> list[NumberedMaze]:
    return [
        NumberedMaze(number, maze.get("code"), maze.get("pupil"), owner=maze.get("pupil"))
        for number, maze in enumerate(entry.get("mazes", []), 1)
    ]
