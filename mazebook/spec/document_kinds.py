"""The kinds of document that a Markdown file can make, which are the values of the key `kind`.

Other modules ask a `DocumentKind` what it can do, and never which one it is. So a new kind is one entry here.
"""

from dataclasses import dataclass
from typing import Literal

Trait = Literal["is_bound", "is_for_class"]
"""A field of `DocumentKind` that a key can ask for, so that no key has to name a kind."""


@dataclass(frozen=True)
class DocumentKind:
    """What one kind of document is for, and so how it is checked, printed and shown on the site."""

    name: str
    noun: str
    """Messages call a document of this kind by these words, as in "a page of the site"."""
    is_printed: bool = True
    """Whether it has puzzles and a PDF. What is not printed is text for the site, and stands in its menu."""
    is_bound: bool = False
    """Whether it has a cover, chapters and answer pages. If not, it is loose sheets, with a separate key."""
    is_for_class: bool = False
    """Whether a teacher photocopies it for pupils, which calls for black ink, sturdy lines and low toner."""

    def has(self, trait: Trait | None) -> bool:
        """Return whether this kind has the trait. Every kind meets the demand for none."""
        return trait is None or getattr(self, trait)


BOOK = DocumentKind("book", "a book", is_bound=True)
HANDOUT = DocumentKind("handout", "a handout", is_for_class=True)
PAGE = DocumentKind("page", "a page of the site", is_printed=False)

DOCUMENT_KINDS = {kind.name: kind for kind in (PAGE, BOOK, HANDOUT)}
IMPLIED_BY_PUPILS = HANDOUT


def document_kind(stated: object, *, has_pupils: bool, asks_for_mazes: bool) -> DocumentKind:
    """Return the kind that a file states with `kind`, or else the one that its other keys imply."""
    without_pupils = BOOK if asks_for_mazes else PAGE
    return DOCUMENT_KINDS.get(
        str(stated).strip().lower(), IMPLIED_BY_PUPILS if has_pupils else without_pupils
    )
