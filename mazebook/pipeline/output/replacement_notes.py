"""Tells which mazes a build has replaced, as printed sheets and keys of the last one would not fit."""

from collections.abc import Collection, Iterator

from mazebook.compose.replacements import NumberedMaze, replaced_mazes
from mazebook.pipeline.output.manifest import Entry, Manifest

MOST_NAMED = 40
"""How many of one document are named: enough for a class."""


def replacement_notes(earlier: Manifest, manifest: Manifest, gone: Collection[str]) -> list[str]:
    """Return lines for the summary. `gone` has the slugs whose files are missing, perhaps as renamed."""
    lines: list[str] = []
    for slug, entry in manifest.documents.items():
        renamed = (earlier.documents[old] for old in gone if _may_be_renamed(earlier.documents[old], entry))
        before = earlier.documents.get(slug) or next(renamed, None)
        if before:
            lines += _notes(before, entry)
    return lines


def _may_be_renamed(before: Entry, after: Entry) -> bool:
    """A title may come from the file's name, so mazes for the same pupils at the same levels count too."""

    def outline(entry: Entry) -> list[object]:
        return [(maze.get("pupil"), maze.get("level")) for maze in entry.get("mazes", [])]

    return before.get("title") == after.get("title") or outline(before) == outline(after)


def _notes(before: Entry, after: Entry) -> Iterator[str]:
    old_mazes = _numbered(before)
    pairs = replaced_mazes(old_mazes, _numbered(after))
    if not pairs:
        return
    count = f"{len(pairs):,} {'maze' if len(pairs) == 1 else 'mazes'}"
    yield f"{after['slug']}: replaced {count} of the {len(old_mazes):,} in the last build"
    if before["slug"] != after["slug"]:
        yield f"  if this is `{before['slug']}` renamed, `seed: {before['slug']}` brings its mazes back"
    for old, new in pairs[:MOST_NAMED]:
        whose = f" for {old.pupil}" if old.pupil else ""
        yield f"  maze {old.number}{whose} ({old.maze}) is replaced by maze {new.number} ({new.maze})"
    if len(pairs) > MOST_NAMED:
        yield f"  and {len(pairs) - MOST_NAMED:,} more are replaced"


def _numbered(entry: Entry) -> list[NumberedMaze]:
    return [
        NumberedMaze(number, maze.get("code"), maze.get("pupil"), owner=maze.get("pupil"))
        for number, maze in enumerate(entry.get("mazes", []), 1)
    ]
