"""Says where a document's public parts lie on the site. Printed QR codes depend on these addresses."""

from mazebook.compose.documents import Chapter, Document
from mazebook.spec.specs import DocumentSpec

BY_CODE = "by_code"  # No slug holds an underscore, so no chapter can take this name.
PDF_ENDINGS = {"download_pdf": "", "booklet_pdf": "-booklet", "key": "-key"}


def folder_of(document: str, chapter: str = "", place: int | None = None) -> str:
    """Return the folder of a document, chapter or maze, from the site's root and ending in a slash.

    A maze's `place` counts within its chapter, so that a change to another chapter does not move it.
    """
    return "".join(f"{part}/" for part in (document, chapter, place) if part)


def online_mazes(document: Document) -> dict[int, str]:
    """Return the folder of each maze that the site shows, by its number. Samples are spread evenly."""
    folders = {
        puzzle.number: folder_of(document.spec.slug, chapter.spec.slug, puzzle.place)
        for chapter in document.chapters
        for puzzle in chapter.puzzles
    }
    count = len(folders) if document.spec.public.is_whole else min(document.spec.public.samples, len(folders))
    return {number: folders[number] for number in (1 + n * len(folders) // count for n in range(count))}


def code_folders(document: Document) -> dict[int, str]:
    """Return, by its number, the folder that leads to each maze of the site wherever that maze moves.

    Where two mazes share a code, as in a class set they may, only the first has one.
    """
    shown = online_mazes(document)
    firsts = {puzzle.code: puzzle.number for puzzle in reversed(document.puzzles) if puzzle.number in shown}
    return {number: f"{document.spec.slug}/{BY_CODE}/{code}/" for code, number in firsts.items()}


def qr_folders(document: Document) -> dict[int, str]:
    """Return the folder to which each maze's QR code leads, by its number."""
    return code_folders(document) if document.spec.keys.qr else {}


def online_chapters(document: Document) -> list[Chapter]:
    """Return the chapters that the site shows. Of a sampled book, these are the ones with a sample."""
    shown = online_mazes(document)
    return [
        chapter
        for chapter in document.chapters
        if document.spec.public.is_whole or any(puzzle.number in shown for puzzle in chapter.puzzles)
    ]


def online_pdfs(spec: DocumentSpec) -> dict[str, str]:
    """Return the names of the files in pdf/ that visitors may have, by the label of their link."""
    return {label: f"{spec.slug}{PDF_ENDINGS[label]}.pdf" for label in spec.public.pdfs}
