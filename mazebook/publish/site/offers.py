"""What of a document may be published. Nothing else decides that."""

from mazebook.compose.documents import Chapter, Document
from mazebook.publish.addresses import online_mazes
from mazebook.spec.specs import DocumentSpec


def is_whole(spec: DocumentSpec) -> bool:
    """False where the site shows samples."""
    return spec.online is True


def shows_answers(spec: DocumentSpec) -> bool:
    return spec.kind != "handout" or spec.keys.online_key


def chapters_of(document: Document) -> list[Chapter]:
    """A chapter with no sample in it stays in the book."""
    shown = online_mazes(document)
    return [
        chapter
        for chapter in document.chapters
        if is_whole(document.spec) or any(puzzle.number in shown for puzzle in chapter.puzzles)
    ]


def pdfs_of(spec: DocumentSpec) -> dict[str, str]:
    """The files in pdf/ that visitors may have, by the label of their link. A class set's bear names."""
    if spec.kind == "page" or not is_whole(spec) or spec.pupils:
        return {}
    has_key = spec.kind == "handout" and spec.keys.online_key and spec.keys.answers != "none"
    endings = {
        "download_pdf": ("", True),
        "booklet_pdf": ("-booklet", spec.keys.booklet),
        "key": ("-key", has_key),
    }
    return {
        label: f"{spec.slug}{ending}.pdf" for label, (ending, is_offered) in endings.items() if is_offered
    }
