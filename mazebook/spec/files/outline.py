"""Lists the documents and chapters of a project before they are read, and follows the links among them."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from mazebook.faults import Faults, Where, refusal, suggestion
from mazebook.readers.files import check_image
from mazebook.readers.pictures.endings import PICTURE_ENDINGS
from mazebook.spec.files.claimed_files import claimed_pages, data_files
from mazebook.spec.files.folders import (
    MARKDOWN_SUFFIXES,
    book_file,
    documents_in,
    files_under,
    folded,
    is_markdown,
    list_folder,
    markdown_named,
)
from mazebook.spec.files.project import SAVE_AS_TEXT, WORD_PROCESSOR_SUFFIXES, Project
from mazebook.spec.files.slugs import slug_of, without_number
from mazebook.spec.prose import Link

DRAFTS_FOLDER = "_drafts"
PDF_SUFFIXES = ("-key", "-interior", "-cover", "-booklet")
DOWNLOAD_SUFFIXES = (".pdf", ".zip", *PICTURE_ENDINGS)
"""The suffixes of the files that a link may publish. No class list has one of them."""


@dataclass(frozen=True)
class DocumentFiles:
    """The files of one document: a single Markdown file, or a folder with `book.md` and its chapters."""

    name: str  # The file's stem, or the folder's name.
    slug: str
    file: Path  # The document's one file, or the `book.md` of its folder.
    is_folder: bool
    chapters: dict[str, Path]  # The file of each chapter by its slug, in order.


@dataclass(frozen=True)
class ProjectOutline:
    """The table of contents of a project: its home page and the files of each of its documents."""

    project: Project
    home: Path | None  # The `index.md` of the site.
    entries: tuple[DocumentFiles, ...]

    @classmethod
    def of(cls, project: Project, faults: Faults) -> "ProjectOutline":
        """List a project's documents. A file that another uses as a page or as data is not one of them."""
        is_site = project.has_many_documents or (
            project.content.is_dir() and project.content.name == "content"
        )
        index = markdown_named(project.content, "index") if is_site else None
        paths = [path for path in documents_in(project.content) if path != index]
        pages = claimed_pages(project, ((path.is_dir() and book_file(path)) or path for path in paths))
        every_file = files_under(project.content) if project.content.is_dir() else []
        data = data_files(project, filter(is_markdown, every_file))
        claimed = pages | data
        home = index if index and index.resolve() not in data else None
        paths = [
            path
            for path in paths
            if path.resolve() not in claimed and not _is_in_drafts_folder(path, project)
        ]
        _check_chosen(project, pages, data, faults)
        by_slug = _by_slug(((path.name if path.is_dir() else path.stem, path) for path in paths), faults)
        _check_pdf_names(by_slug, faults)
        _warn_of_unread_files(project, faults)
        if not paths and not home:
            faults.add(
                Where(project.content),
                "there is no Markdown file here; start one with `mazebook new book NAME`",
            )
        return cls(
            project, home, tuple(_make_entry(slug, path, claimed, faults) for slug, path in by_slug.items())
        )

    def find(self, typed: str, where: Where, is_image: bool) -> Path | Link:
        """Return the file or the page that an address in a text leads to, or refuse the address."""
        if is_image:
            return check_image(self.project.find(typed, where), where)
        target, _, fragment = typed.partition("#")
        if target.lower().endswith(DOWNLOAD_SUFFIXES):
            return self.project.find(target, where)
        if target.startswith("www."):
            raise refusal(
                where, f"the link to `{typed}` leads to no page; for a web address, begin with https://"
            )
        links = self._links()
        for folder in (where.file.parent, self.project.content):
            if link := links.get(_page_key(folder / target.lstrip("/"))):
                return link._replace(fragment=fragment)
        if DRAFTS_FOLDER in Path(target.lower()).parts:
            return Link(DRAFTS_FOLDER)  # No document has this slug, so the link stays plain words.
        files = [entry.file for entry in self.entries]
        files += [path for entry in self.entries for path in entry.chapters.values()]
        known = [Path(os.path.relpath(file, where.file.parent)).as_posix() for file in files]
        # The remedy may list every page that it is given, so their number is limited.
        raise refusal(where, f"the link to `{typed}` leads to no page; {suggestion(target, known[:200])}")

    def _links(self) -> dict[str, Link]:
        """Return the link to each page, by the `_page_key` of its file and of its address on the site."""
        content = self.project.content
        links = {_page_key(content): Link("")}
        for entry in self.entries:
            links |= dict.fromkeys(map(_page_key, (entry.file, content / entry.slug)), Link(entry.slug))
            for slug, path in entry.chapters.items():
                places = (path, path.parent / slug, content / entry.slug / slug)
                links |= dict.fromkeys(map(_page_key, places), Link(entry.slug, slug))
        return links


def _check_chosen(project: Project, pages: set[Path], data: set[Path], faults: Faults) -> None:
    """Refuse to build a file that is no document."""
    where = Where(project.chosen)
    if project.chosen in pages:
        faults.add(where, "this is a page in a book's `front` or `back`; build that book")
    elif project.chosen in data:
        faults.add(where, "a document reads this file as a list or a shape; build that document")
    elif _is_in_drafts_folder(project.chosen, project):
        faults.add(where, f"nothing in `{DRAFTS_FOLDER}` is built; move it out, and give it `draft: true`")


def _check_pdf_names(by_slug: dict[str, Path], faults: Faults) -> None:
    """Refuse a document whose PDF could overwrite another's, as `a-key.md` would the key of `a.md`."""
    for (slug, path), suffix in product(by_slug.items(), PDF_SUFFIXES):
        if rival := by_slug.get(slug + suffix):
            faults.add(Where(rival), f"its PDF would take a name that {path.name} may need; rename it")


def _warn_of_unread_files(project: Project, faults: Faults) -> None:
    """Warn of each file that seems meant as a document, but was not saved as Markdown."""
    if project.chosen.is_dir():
        for path in files_under(project.chosen):
            if _is_meant_as_content(path) and not _is_in_drafts_folder(path, project):
                faults.warn(
                    Where(path), f"this is not read, as its name ends in {path.suffix}; {SAVE_AS_TEXT}"
                )


def _is_in_drafts_folder(path: Path, project: Project) -> bool:
    """Return whether a path lies in a folder of drafts, from which nothing is built."""
    return DRAFTS_FOLDER in (part.lower() for part in path.relative_to(project.content).parts)


def _is_meant_as_content(path: Path) -> bool:
    """Return whether a file is like `a.md.txt`, or like `a.docx` with no `a.md` beside it."""
    if path.suffix.lower() == ".txt":
        return is_markdown(Path(path.stem))
    return path.suffix.lower() in WORD_PROCESSOR_SUFFIXES and not markdown_named(
        path.parent, path.stem.lower()
    )


def _page_key(path: Path) -> str:
    """Return a text that is the same for `about`, `about/`, `About.md` and `about/index.html`."""
    path = Path(os.path.normpath(path))
    if path.suffix.lower() in (*MARKDOWN_SUFFIXES, ".html"):
        path = path.parent if path.stem.lower() in ("index", "book") else path.with_suffix("")
    return folded(str(path))


def _make_entry(slug: str, path: Path, claimed: set[Path], faults: Faults) -> DocumentFiles:
    """Return the entry for a document's file or folder. No file in `claimed` counts as a chapter."""
    main = book_file(path) if path.is_dir() else None
    if not main:
        return DocumentFiles(path.stem, slug, path, is_folder=False, chapters={})
    files = (
        file
        for file in list_folder(path)
        if is_markdown(file) and file != main and file.resolve() not in claimed
    )
    return DocumentFiles(
        path.name,
        slug,
        main,
        is_folder=True,
        chapters=_by_slug(((without_number(file.stem), file) for file in files), faults),
    )


def _by_slug(names: Iterable[tuple[str, Path]], faults: Faults) -> dict[str, Path]:
    """Return each path by the slug of its name, and report two names that give one slug."""
    found: dict[str, Path] = {}
    for name, path in names:
        slug = slug_of(name)
        if found.setdefault(slug, path) != path:
            faults.add(
                Where(path), f"this and {found[slug].name} would both be at `{slug}`; rename one of them"
            )
    return found
