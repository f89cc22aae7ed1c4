"""Finds the files that books name in `front` and `back`, and the headings of those in Markdown."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazebook.faults import ContentError, Where
from mazebook.readers.files import read_text
from mazebook.spec.front_matter import split_front_matter
from mazebook.spec.project import Project, is_markdown
from mazebook.spec.prose import Prose, plain_text
from mazebook.spec.values import file_names

KEYS = ("front", "back")


def claimed_pages(project: Project, documents: Iterable[Path]) -> set[Path]:
    """The Markdown files that these name, resolved. What is at fault is left for the reader to report."""
    scratch = Project(project.root, project.content, project.chosen)  # A look ahead is no input of a build.
    named = {Path(os.path.realpath(file)): set(_named_in(file, scratch)) for file in documents}
    return {page for pages in named.values() for page in pages if not named.get(page)}


def _named_in(file: Path, project: Project) -> Iterator[Path]:
    with suppress(ContentError):
        text = read_text(project.fenced(file, where := Where(file)))
        values = split_front_matter(text, where).front.values if re.search("(?i)front|back", text) else {}
        for value in (values.get(key) or "" for key in KEYS):
            for item in value if isinstance(value, list) else str(value).split(","):
                with suppress(ContentError, ValueError):
                    if isinstance(page := file_names.page(item), Path) and is_markdown(page):
                        yield project.find(page, where).resolve()


def split_heading(prose: Prose) -> tuple[str, Prose]:
    """The heading that it opens with, if any, and the rest."""
    if not (found := re.match(r"\s*<h([12])\b[^>]*>(.*?)</h\1>\s*", prose.html, re.DOTALL)):
        return "", prose
    return plain_text(found[2]).strip(), replace(prose, html=prose.html[found.end() :])
