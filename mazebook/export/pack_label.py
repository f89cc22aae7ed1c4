"""Tells one document's pack from another's, so that an export replaces only its own."""

from hashlib import sha256
from typing import NamedTuple

from mazebook.compose.documents import Document
from mazebook.spec.files.folders import book_file


class PackLabel(NamedTuple):
    """What an export notes of the document that it was made from."""

    slug: str
    folder: str  # A digest of the name of the folder that holds the document, as buyers get the label too.
    title: str  # Empty if the document states none.
    mazes: str  # A digest of their codes.

    @classmethod
    def of(cls, document: Document) -> "PackLabel":
        file = document.spec.start.file
        folder = file.parent.parent if file == book_file(file.parent) else file.parent
        codes = " ".join(puzzle.code for puzzle in document.puzzles)
        return cls(document.spec.slug, _digest(folder.name), document.spec.keys.title, _digest(codes))

    def is_of_same_document(self, other: "PackLabel") -> bool:
        """Return whether two labels are of one document. Two projects may each have a `puzzle-book`."""
        if (self.slug, self.folder) != (other.slug, other.folder):
            return False
        has_other_title = bool(self.title and other.title) and self.title != other.title
        return not has_other_title or self.mazes == other.mazes


def _digest(text: str) -> str:
    return sha256(ascii(text).encode()).hexdigest()[:8]
