"""The documents and chapters that a project has, and what a link among them means."""

import os
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mazebook.faults import Faults, Where, refusal, suggestion
from mazebook.readers.files import check_image
from mazebook.readers.pictures.endings import PICTURE_ENDINGS
from mazebook.spec.data_files import data_files
from mazebook.spec.own_pages import claimed_pages
from mazebook.spec.project import (
    MARKDOWN,
    SAVE_AS_TEXT,
    WORD_PROCESSED,
    Project,
    book_file,
    documents_in,
    files_under,
    is_markdown,
    listing,
    named,
    slug_of,
    unnumbered,
)
from mazebook.spec.prose import Link

DRAFTS_FOLDER = "_drafts"
PDF_SUFFIXES = ("-key", "-interior", "-cover", "-booklet")
DOWNLOADS = (".pdf", ".zip", *PICTURE_ENDINGS)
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
        is_site = project.has_many or (project.content.is_dir() and project.content.name == "content")
        index = named(project.content, "index") if is_site else None
        paths = [path for path in documents_in(project.content) if path != index]
        pages = claimed_pages(project, ((path.is_dir() and book_file(path)) or path for path in paths))
        every_file = files_under(project.content) if project.content.is_dir() else []
        data = data_files(project, filter(is_markdown, every_file))
        claimed = pages | data
        home = index if index and index.resolve() not in data else None
        paths = [path for path in paths if path.resolve() not in claimed and not _is_set_aside(path, project)]
        _check_chosen(project, pages, data, faults)
        by_slug = _by_slug(((path.name if path.is_dir() else path.stem, path) for path in paths), faults)
        for slug, path in by_slug.items():
            for suffix in PDF_SUFFIXES:
                if rival := by_slug.get(slug + suffix):
                    problem = f"its PDF would take a name that {path.name} may need"
                    faults.add(Where(rival), f"{problem}; rename it")
        for path in files_under(project.chosen) if project.chosen.is_dir() else ():
            if _is_meant_as_content(path) and not _is_set_aside(path, project):
                problem = f"this is not read, as its name ends in {path.suffix}"
                faults.warn(Where(path), f"{problem}; {SAVE_AS_TEXT}")
        if not paths and not home:
            remedy = "start one with `mazebook new book NAME`"
            faults.add(Where(project.content), f"there is no Markdown file here; {remedy}")
        return cls(
            project, home, tuple(_entry(slug, path, claimed, faults) for slug, path in by_slug.items())
        )

    def find(self, typed: str, where: Where, is_image: bool) -> Path | Link:
        if is_image:
            return check_image(self.project.find(typed, where), where)
        target, _, fragment = typed.partition("#")
        if target.lower().endswith(DOWNLOADS):
            return self.project.find(target, where)
        if target.startswith("www."):
            remedy = "for a web address, begin with https://"
            raise refusal(where, f"the link to `{typed}` leads to no page; {remedy}")
        pages = self._pages()
        for folder in (where.file.parent, self.project.content):
            if link := pages.get(_page_key(folder / target.lstrip("/"))):
                return link._replace(fragment=fragment)
        if DRAFTS_FOLDER in Path(target.lower()).parts:
            return Link(DRAFTS_FOLDER)  # No document has this slug, so the link stays plain words.
        files = [*(e.file for e in self.entries), *(p for e in self.entries for p in e.chapters.values())]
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


def _check_chosen(project: Project, pages: set[Path], data: set[Path], faults: Faults) -> None:
    """Refuse to build a file that is no document."""
    where = Where(project.chosen)
    if project.chosen in pages:
        faults.add(where, "this is a page in a book's `front` or `back`; build that book")
    elif project.chosen in data:
        faults.add(where, "a document reads this file as a list or a shape; build that document")
    elif _is_set_aside(project.chosen, project):
        faults.add(where, f"nothing in `{DRAFTS_FOLDER}` is built; move it out, and give it `draft: true`")


def _is_set_aside(path: Path, project: Project) -> bool:
    """Return whether it lies in a folder of drafts, from which nothing is built."""
    return DRAFTS_FOLDER in (part.lower() for part in path.relative_to(project.content).parts)


def _is_meant_as_content(path: Path) -> bool:
    """Such as `a.md.txt`, or `a.docx` until there is an `a.md` beside it."""
    if path.suffix.lower() == ".txt":
        return is_markdown(Path(path.stem))
    return path.suffix.lower() in WORD_PROCESSED and not named(path.parent, path.stem.lower())


def _page_key(path: Path) -> str:
    """The same for `about`, `about/`, `About.md` and `about/index.html`."""
    path = Path(os.path.normpath(path))
    if path.suffix.lower() in (*MARKDOWN, ".html"):
        path = path.parent if path.stem.lower() in ("index", "book") else path.with_suffix("")
    return unicodedata.normalize("NFC", str(path)).casefold()


def _entry(slug: str, path: Path, claimed: set[Path], faults: Faults) -> Entry:
    if not path.is_dir() or not (main := book_file(path)):
        return Entry(path.stem, slug, path, False, {})
    files = (
        file for file in listing(path) if is_markdown(file) and file != main and file.resolve() not in claimed
    )
    chapters = _by_slug(((unnumbered(file.stem), file) for file in files), faults)
    return Entry(path.name, slug, main, True, chapters)


def _by_slug(names: Iterable[tuple[str, Path]], faults: Faults) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for name, path in names:
        if (first := found.setdefault(slug := slug_of(name), path)) != path:
            faults.add(Where(path), f"this and {first.name} would both be at `{slug}`; rename one of them")
    return found
