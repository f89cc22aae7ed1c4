"""The kinds of document that a Markdown file can make, which are the values of the key `kind`.

Other modules ask a `DocumentKind` what it can do, and never which one it is. So a new kind is one entry here.
"""

from dataclasses import dataclass
from typing import Literal

Trait = Literal["is_printed", "is_bound", "is_for_class", "is_display", "has_pages"]
"""A field of `DocumentKind` that a key can ask for, so that no key has to name a kind."""


@dataclass(frozen=True)
class DocumentKind:
    """What one kind of document is for, and so how it is checked, printed and shown on the site."""

    name: str
    noun: str
    """Messages call a document of this kind by these words, as in "a page of the site"."""
    is_printed: bool = True
    """Whether it has puzzles and a PDF. What is not printed is text for the site, and stands in its menu."""
    has_pages: bool = False
    """Whether it is leafed through, and so can have a cover, further pages, and several mazes on a page."""
    is_bound: bool = False
    """Whether it has a title page, chapters and answer pages. If not, it is loose sheets and a key."""
    is_for_class: bool = False
    """Whether a teacher photocopies it for pupils, which calls for black ink, sturdy lines and low toner."""
    is_display: bool = False
    """Whether each maze is made to fill a sheet, which has the user's words and nothing of a classroom."""
    first_generator: int | None = None
    """The generator of mazes that name none, in a kind that is younger than the oldest generators."""

    def has(self, trait: Trait | None) -> bool:
        """Return whether this kind has the trait. Every kind meets the demand for none."""
        return trait is None or getattr(self, trait)


BOOK = DocumentKind("book", "a book", has_pages=True, is_bound=True)
HANDOUT = DocumentKind("handout", "a handout", has_pages=True, is_for_class=True)
POSTER = DocumentKind("poster", "a poster", is_display=True, first_generator=3)
PAGE = DocumentKind("page", "a page of the site", is_printed=False)

DOCUMENT_KINDS = {kind.name: kind for kind in (PAGE, BOOK, HANDOUT, POSTER)}
IMPLIED_BY_PUPILS = HANDOUT


def document_kind(stated: object, *, has_pupils: bool, asks_for_mazes: bool) -> DocumentKind:
    """Return the kind that a file states with `kind`, or else the one that its other keys imply."""
    without_pupils = BOOK if asks_for_mazes else PAGE
    return DOCUMENT_KINDS.get(
        str(stated).strip().lower(), IMPLIED_BY_PUPILS if has_pupils else without_pupils
    )
