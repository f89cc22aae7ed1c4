"""`mazebook init` and `mazebook new`: files to start from. Neither ever overwrites one."""

import os
import re
from pathlib import Path

from mazebook.faults import path_as_typed, path_in_command, suggestion
from mazebook.spec.files.folders import book_file, documents_in, files_under, is_markdown, list_folder
from mazebook.spec.files.project import UsageError
from mazebook.spec.files.slugs import slug_of, without_number
from mazebook.starters import starter_file, with_new_seed
from mazebook.system.resources import shipped_folder
from mazebook.system.staged_files import StagedFiles

WORKFLOW = Path(".github/workflows/pages.yml")
PUBLIC_REPOSITORY = (
    "Whoever can read the repository can read its class lists and build its paid books. "
    "If you have any, keep it private, or upload output/site to a host instead."
)
DEVICE_NAME = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows keeps these names for devices. No file or folder can have one, in the content or on the site."""


def start_project(folder: Path, *, github_pages: bool) -> str:
    """Copy the examples into a new project, or add the workflow to an old one. Return text to print."""
    content = folder / "content"
    files = {folder / WORKFLOW: starter_file("pages.yml")} if github_pages else {}
    if content.is_dir() and list_folder(content):
        if not github_pages:
            raise UsageError(
                f"{content} has files already; give a new folder, or add to it with `mazebook new`"
            )
        return f"{_create(files)}\n{PUBLIC_REPOSITORY}"
    examples = shipped_folder("content")
    for example in files_under(examples):
        data = example.read_bytes()
        files[content / example.relative_to(examples)] = with_new_seed(data) if is_markdown(example) else data
    if not (folder / ".gitignore").exists():
        files[folder / ".gitignore"] = b"/output/\n"
    _create(files)
    command = f"mazebook build {path_in_command(folder)}"
    started = f"Started a project in {folder}. Look in {content}, then run: {command}"
    return f"{started}\n{PUBLIC_REPOSITORY}" if github_pages else started


def start_document(kind: str, name: str) -> str:
    """Write the first files of a book, a chapter, a handout or a poster. Return the text to print."""
    here = Path.cwd()
    content = next((folder for folder in (here, *here.parents) if folder.name == "content"), here / "content")
    if kind == "chapter":
        return _start_chapter(name, content)
    title, slug = _title_and_slug(name, [path.stem for path in documents_in(content)])
    if kind != "book":
        return _create({content / f"{slug}.md": starter_file(f"{kind}.md", title)})
    return _create(
        {
            content / slug / "book.md": starter_file("book.md", title),
            content / slug / "01-warm-up.md": starter_file("chapter.md", "Warm-up"),
        }
    )


def _start_chapter(typed: str, content: Path) -> str:
    """Add a chapter after a book's last one. `typed` is TITLE or BOOK/TITLE."""
    book_path, _, name = typed.replace("\\", "/").rpartition("/")
    book = _book_folder(book_path.rpartition("/")[2], content)
    stems = [file.stem for file in list_folder(book) if is_markdown(file)]
    numbers = [int(digits) for stem in stems for digits in re.findall("^[0-9]+", stem)]
    title, slug = _title_and_slug(without_number(name), [without_number(stem) for stem in stems])
    return _create({book / f"{max(numbers, default=0) + 1:02}-{slug}.md": starter_file("chapter.md", title)})


def _title_and_slug(name: str, taken: list[str]) -> tuple[str, str]:
    """Return the title and the file's name for a name that the user typed. Refuse one that is taken."""
    name = name.strip().removesuffix(".md")
    slug = slug_of(name)
    safe_slug = f"{slug}-mazes" if DEVICE_NAME.fullmatch(slug) else slug
    if not name or safe_slug in {"index", "book", *map(slug_of, taken)}:
        raise UsageError(f"the name `{name}` is taken; choose another")
    words = name.replace("-", " ") if name == slug else name
    return words[0].upper() + words[1:], safe_slug


def _book_folder(name: str, content: Path) -> Path:
    """Return the folder of the named book. With no name, take the working folder or the only book."""
    books = {slug_of(path.name): path for path in documents_in(content) if path.is_dir()}
    if not name and book_file(Path.cwd()):
        return Path.cwd()
    if not books:
        raise UsageError(
            "there is no book's folder to add a chapter to; start one with `mazebook new book NAME`"
        )
    if not name and len(books) == 1:
        return next(iter(books.values()))
    if not name:
        raise UsageError(f"there are several books; name one, as in {next(iter(books))}/TITLE")
    if slug_of(name) not in books:
        raise UsageError(f"there is no book `{name}`; {suggestion(name, books)}")
    return books[slug_of(name)]


def _create(files: dict[Path, bytes]) -> str:
    """Write new files, all or none, unless any of them exists. Return a line for each, to print."""
    if existing := [path for path in files if os.path.lexists(path)]:
        raise UsageError(f"{path_as_typed(existing[0])} exists already; move it, or choose another name")
    common = Path(os.path.commonpath([path.resolve() for path in files]))
    with StagedFiles(next(folder for folder in (common, *common.parents) if folder.is_dir())) as staged:
        for path, data in files.items():
            staged.write(path.resolve(), data)
        staged.commit()
    return "\n".join(f"Wrote {path_as_typed(path)}" for path in files)
