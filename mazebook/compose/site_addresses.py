"""Where the public parts of a document lie on the site. Printed QR codes depend on these addresses."""

from mazebook.compose.documents import Chapter, Document
from mazebook.spec.specs import DocumentSpec

BY_CODE = "by_code"  # No slug holds an underscore, so no chapter can take this name.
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


def chapters_of(document: Document) -> list[Chapter]:
    """A chapter with no sample in it stays in the book."""
    shown = online_mazes(document)
    is_whole = document.spec.public.is_whole
    return [c for c in document.chapters if is_whole or any(puzzle.number in shown for puzzle in c.puzzles)]


def pdfs_of(spec: DocumentSpec) -> dict[str, str]:
    """The files in pdf/ that visitors may have, by the label of their link."""
    return {label: f"{spec.slug}{PDF_ENDINGS[label]}.pdf" for label in spec.public.pdfs}
