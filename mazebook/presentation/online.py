"""Where the public parts of a document lie on the site. Printed QR codes depend on these addresses."""

from mazebook.compose.documents import Chapter, Document
from mazebook.spec.specs import DocumentSpec

BY_CODE = "by_code"  # No slug holds an underscore, so no chapter can take this name.
USUAL_TASK = "solve"
PDF_ENDINGS = {"download_pdf": "", "booklet_pdf": "-booklet", "key": "-key"}


def folder_of(document: str, chapter: str = "", place: int | None = None) -> str:
    """From the site's root, ending in a slash. A maze counts within its chapter, so no other moves it."""
    return "".join(f"{part}/" for part in (document, chapter, place) if part)


def online_mazes(document: Document) -> dict[int, str]:
    """The folder of each maze that the site shows, by its number. Samples are spread over the whole book."""
    spec = document.spec
    folders = {
        puzzle.number: folder_of(spec.slug, chapter.spec.slug, puzzle.place)
        for chapter in document.chapters
        for puzzle in chapter.puzzles
    }
    shown = len(folders) if spec.public.is_whole else min(spec.public.samples, len(folders))
    return {number: folders[number] for number in (1 + n * len(folders) // shown for n in range(shown))}


def code_folders(document: Document) -> dict[int, list[str]]:
    """Return, by its number, the folders that lead to each maze of the site wherever it moves.

    One maze has one code under every task. The code alone leads to the usual task, if the document sets
    that, and each other task has a folder within.
    """
    shown = online_mazes(document)
    puzzles = [puzzle for puzzle in document.puzzles if puzzle.number in shown]
    tasks: dict[str, str] = {}
    folders = {}
    for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.maze.task != USUAL_TASK):
        task = puzzle.maze.task
        by_code = f"{document.spec.slug}/{BY_CODE}/{puzzle.code}/"
        own = [by_code] if tasks.setdefault(puzzle.code, task) == task else []
        folders[puzzle.number] = own if task == USUAL_TASK else [*own, f"{by_code}{task}/"]
    return folders


def qr_folders(document: Document) -> dict[int, str]:
    """Return the folder to which each maze's QR code leads, by its number."""
    if not document.spec.keys.qr:
        return {}
    return {number: folders[0] for number, folders in code_folders(document).items()}


def chapters_of(document: Document) -> list[Chapter]:
    """A chapter with no sample in it stays in the book."""
    shown = online_mazes(document)
    is_whole = document.spec.public.is_whole
    return [c for c in document.chapters if is_whole or any(puzzle.number in shown for puzzle in c.puzzles)]


def pdfs_of(spec: DocumentSpec) -> dict[str, str]:
    """The files in pdf/ that visitors may have, by the label of their link."""
    return {label: f"{spec.slug}{PDF_ENDINGS[label]}.pdf" for label in spec.public.pdfs}
