"""The documents and chapters that a project has, and what a link among them means."""

import os
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mazebook.spec.faults import Faults, Where, refusal, suggestion
from mazebook.spec.files import check_image
from mazebook.spec.project import (
    MARKDOWN,
    Project,
    book_file,
    documents_in,
    is_markdown,
    listing,
    named,
    slug_of,
    unnumbered,
)
from mazebook.spec.prose import Link

PDF_SUFFIXES = ("-key", "-interior", "-cover", "-booklet")
DOWNLOADS = (".pdf", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".zip")
"""What a link may publish. A class list is none of these."""


@dataclass(frozen=True)
class Entry:
    name: str
    slug: str
    file: Path
    is_folder: bool
    chapters: dict[str, Path]


@dataclass(frozen=True)
class Outline:
    project: Project
    home: Path | None
    entries: tuple[Entry, ...]

    @classmethod
    def of(cls, project: Project, faults: Faults) -> "Outline":
        is_site = project.content.is_dir() and (
            project.content.name == "content" or not book_file(project.content)
        )
        home = named(project.content, "index") if is_site else None
        paths = [path for path in documents_in(project.content) if path != home]
        by_slug = _by_slug(((path.name if path.is_dir() else path.stem, path) for path in paths), faults)
        for slug, path in by_slug.items():
            for suffix in PDF_SUFFIXES:
                if rival := by_slug.get(slug + suffix):
                    faults.add(
                        Where(rival), f"its PDF would take a name that {path.name} may need; rename it"
                    )
        misnamed = (
            [path for path in listing(project.content) if path.name.lower().endswith(".md.txt")]
            if is_site
            else []
        )
        for path in misnamed:
            faults.add(Where(path), "this is not read, as its name ends in .txt; rename it", is_warning=True)
        if not paths and not home:
            faults.add(
                Where(project.content),
                "there is no Markdown file here; start one with `mazebook new book NAME`",
            )
        return cls(project, home, tuple(_entry(slug, path, faults) for slug, path in by_slug.items()))

    def find(self, typed: str, where: Where, is_image: bool) -> Path | Link:
        if is_image:
            return check_image(self.project.find(typed, where), where)
        target, _, fragment = typed.partition("#")
        if target.lower().endswith(DOWNLOADS):
            return self.project.find(target, where)
        if target.startswith("www."):
            raise refusal(
                where, f"the link to `{typed}` leads to no page; for a web address, begin with https://"
            )
        pages = self._pages()
        for folder in (where.file.parent, self.project.content):
            if link := pages.get(_page_key(folder / target.lstrip("/"))):
                return link._replace(fragment=fragment)
        files = [entry.file for entry in self.entries] + [
            p for e in self.entries for p in e.chapters.values()
        ]
        known = [Path(os.path.relpath(file, where.file.parent)).as_posix() for file in files]
        raise refusal(where, f"the link to `{typed}` leads to no page; {suggestion(target, known[:200])}")

    def _pages(self) -> dict[str, Link]:
        """Each page by its file, and by its address on the site."""
        content = self.project.content
        pages = {_page_key(content): Link("")}
        for entry in self.entries:
            pages |= dict.fromkeys(map(_page_key, (entry.file, content / entry.slug)), Link(entry.slug))
            for slug, path in entry.chapters.items():
                places = (path, path.parent / slug, content / entry.slug / slug)
                pages |= dict.fromkeys(map(_page_key, places), Link(entry.slug, slug))
        return pages


def _page_key(path: Path) -> str:
    """The same for `about`, `about/`, `About.md` and `about/index.html`."""
    path = Path(os.path.normpath(path))
    if path.suffix.lower() in (*MARKDOWN, ".html"):
        path = path.parent if path.stem.lower() in ("index", "book") else path.with_suffix("")
    return unicodedata.normalize("NFC", str(path)).casefold()


def _entry(slug: str, path: Path, faults: Faults) -> Entry:
    if not path.is_dir() or not (main := book_file(path)):
        return Entry(path.stem, slug, path, False, {})
    files = (file for file in listing(path) if is_markdown(file) and file != main)
    return Entry(
        path.name, slug, main, True, _by_slug(((unnumbered(file.stem), file) for file in files), faults)
    )


def _by_slug(names: Iterable[tuple[str, Path]], faults: Faults) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for name, path in names:
        if (first := found.setdefault(slug := slug_of(name), path)) != path:
            faults.add(Where(path), f"this and {first.name} would both be at `{slug}`; rename one of them")
    return found
