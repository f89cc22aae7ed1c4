"""What of a document is on the site, and where. Nothing else decides that, and QR codes depend on it."""

from mazebook.compose.documents import Chapter, Document
from mazebook.spec.specs import DocumentSpec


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
    shown = len(folders) if spec.online is True else min(spec.online, len(folders))
    return {number: folders[number] for number in (1 + n * len(folders) // shown for n in range(shown))}


def is_whole(spec: DocumentSpec) -> bool:
    """False where the site shows samples."""
    return spec.online is True


def chapters_of(document: Document) -> list[Chapter]:
    """A chapter with no sample in it stays in the book."""
    shown, is_all = online_mazes(document), is_whole(document.spec)
    return [c for c in document.chapters if is_all or any(puzzle.number in shown for puzzle in c.puzzles)]


def pdfs_of(spec: DocumentSpec) -> dict[str, str]:
    """The files in pdf/ that visitors may have, by the label of their link. A class set's bear names."""
    if spec.kind == "page" or not is_whole(spec) or spec.pupils:
        return {}
    prints_answers = spec.keys.answers != "none"
    if spec.kind == "book" and prints_answers and not spec.has_answers_online:
        return {}
    has_key = spec.kind == "handout" and prints_answers and spec.has_answers_online
    endings = {"download_pdf": "", "booklet_pdf": "-booklet", "key": "-key"}
    is_offered = {"download_pdf": True, "booklet_pdf": spec.keys.booklet, "key": has_key}
    return {label: f"{spec.slug}{ending}.pdf" for label, ending in endings.items() if is_offered[label]}
