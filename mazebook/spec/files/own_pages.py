"""Finds the Markdown files that books name in `front` and `back`. These are not documents of their own."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mazebook.faults import ContentError, Where
from mazebook.readers.files import read_text
from mazebook.spec.files.folders import is_markdown
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.values import file_names

MATTER_KEYS = ("front", "back")


def claimed_pages(project: Project, documents: Iterable[Path]) -> set[Path]:
    """Return the Markdown files that these documents name as pages, resolved. Faults are left to the reader.

    A file that names pages itself is a document, even if another names it.
    """
    untracked = project.untracked()
    named = {Path(os.path.realpath(file)): set(_pages_named_in(file, untracked)) for file in documents}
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
