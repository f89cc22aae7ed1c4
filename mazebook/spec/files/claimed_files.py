"""Finds the Markdown files that a document claims, and that are therefore not documents of their own.

A book claims the pages in its `front` and `back`. Any document claims what it reads as data, such as a class
list, which must never be published.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mazebook.faults import ContentError, Where
from mazebook.readers.files import read_text
from mazebook.readers.markdown.blocks import MarkdownBlock, read_blocks
from mazebook.spec.files.folders import is_markdown
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import read_yaml, split_front_matter
from mazebook.spec.keys import DECLARED_KEYS
from mazebook.spec.values import file_names
from mazebook.spec.values.pupil_groups import SET_ASIDE

MATTER_KEYS = ("front", "back")


def claimed_pages(project: Project, documents: Iterable[Path]) -> set[Path]:
    """Return the Markdown files that these documents name as pages, resolved. Faults are left to the reader.

    A file that names pages itself is a document, even if another names it.
    """
    named = {
        Path(os.path.realpath(file)): set(_pages_named_in(file, project.untracked())) for file in documents
    }
    return {page for pages in named.values() for page in pages if not named.get(page)}


def _pages_named_in(file: Path, project: Project) -> Iterator[Path]:
    where = Where(file)
    with suppress(ContentError):
        text = read_text(project.confine(file, where))
        values = split_front_matter(text, where).front.values if re.search("(?i)front|back", text) else {}
        for key in MATTER_KEYS:
            items = values[key] if isinstance(values.get(key), list) else str(values.get(key, "")).split(",")
            for item in items:
                with suppress(ContentError, ValueError):
                    page = file_names.page(item)
                    if isinstance(page, Path) and is_markdown(page):
                        yield project.find(page, where).resolve()


def data_files(project: Project, files: Iterable[Path]) -> set[Path]:
    """Return the Markdown files that the keys of these files name as data, resolved.

    Drafts and faulty files count too, as their lists are no less private. Faults are left to the reader.
    """
    untracked = project.untracked()
    found = set()
    for file in files:
        for typed in _data_named_in(file, untracked):
            with suppress(ContentError):
                found |= {untracked.find(typed, Where(file)).resolve()} - {file.resolve()}
    return found


def _data_named_in(file: Path, project: Project) -> Iterator[Path]:
    """Yield the names of Markdown files, as typed, that any key in this file gives as its value."""
    where = Where(file)
    with suppress(ContentError):
        text = read_text(project.confine(file, where))
        if re.search(r"(?i)\.m(ark)?d", text):
            for keys in _sets_of_keys(text, where):
                yield from filter(is_markdown, _paths_in(keys))


def _sets_of_keys(text: str, where: Where) -> Iterator[dict[str, object]]:
    """Yield the keys of the front matter and of each `maze` block. If they are broken, try each line."""
    try:
        parts = split_front_matter(text, where)
        yield parts.front.values
        for block in _figures_in(read_blocks(parts.body, where)):
            yield read_yaml(block.text, where).values
    except ContentError:
        for key, value in re.findall(r"(?m)^[ -]*(\w+) *[:=](.*)", text):
            with suppress(ContentError):
                yield read_yaml(f"{key}: {value}", where).values


def _figures_in(blocks: list[MarkdownBlock]) -> Iterator[MarkdownBlock]:
    """Yield each `maze` block, however deep it lies in lists and quotations."""
    for block in blocks:
        if block.is_maze:
            yield block
        yield from _figures_in(block.children)


def _paths_in(keys: object) -> Iterator[Path]:
    """Yield every file that a key's own reader finds in its value."""
    if isinstance(keys, list):
        for group in keys:
            yield from _paths_in(group)
    if not isinstance(keys, dict):
        return
    yield from _paths_in(keys.get("mazes"))
    for key in ("groups", SET_ASIDE):  # Each of these holds sets of keys by name.
        if isinstance(keys.get(key), dict):
            yield from _paths_in(list(keys[key].values()))
    for key in (keys.keys() & DECLARED_KEYS.keys()) - set(MATTER_KEYS):
        yield from DECLARED_KEYS[key].files_in(keys[key])
