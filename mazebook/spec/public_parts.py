"""Decides, from its keys alone, what of a document may reach the site.

The site, the QR codes and the planner of a build all ask this one rule, so they cannot disagree.
"""

from dataclasses import dataclass

from mazebook.spec.document_kinds import DocumentKind
from mazebook.spec.keys import DocumentKeys


@dataclass(frozen=True)
class PublicParts:
    """The parts of a document that the site may show. With the defaults, it shows no trace of it."""

    has_page: bool = False  # The page has the title, cover, description and link to the shop.
    samples: int = 0  # How many mazes are shown, if the document is not shown whole.
    is_whole: bool = False  # Whether every maze is shown, and the text of every chapter.
    has_answers: bool = False
    pdfs: tuple[str, ...] = ()  # The downloads, by their labels: `download_pdf`, `booklet_pdf`, `key`.

    @property
    def has_content(self) -> bool:
        """Whether any of the work itself is shown: its introduction, and some or all mazes."""
        return self.is_whole or self.samples > 0


def public_parts(kind: DocumentKind, keys: DocumentKeys) -> PublicParts:
    """Return what the site shows of a document. What is sold, or bears names, has to be asked for."""
    is_sold = bool(keys.buy) and kind.is_printed  # A page is only ever read on the site.
    online = keys.online
    if online is None and is_sold:
        return PublicParts(has_page=True)
    if online is None:
        online = not (keys.printer or keys.pupils or keys.recipient)
    if online is False:
        return PublicParts()
    has_answers = _shows_answers(kind, keys)
    if online is True:
        return PublicParts(
            has_page=True,
            is_whole=True,
            has_answers=has_answers,
            pdfs=_offered_pdfs(kind, keys, has_answers=has_answers),
        )
    return PublicParts(has_page=is_sold or online > 0, samples=online, has_answers=has_answers)


def _shows_answers(kind: DocumentKind, keys: DocumentKeys) -> bool:
    if keys.online_key is not None:
        return keys.online_key
    return kind.is_bound and (keys.answers != "none" or keys.qr)


def _offered_pdfs(kind: DocumentKind, keys: DocumentKeys, *, has_answers: bool) -> tuple[str, ...]:
    """Return the labels of the PDFs that visitors may download, for a document that is shown whole."""
    prints_answers = keys.answers != "none"
    if not kind.is_printed or keys.pupils:  # The sheets of a class set bear names.
        return ()
    if kind.is_bound and prints_answers and not has_answers:
        return ()  # The book's own answer pages would give the answers away.
    is_offered = {
        "download_pdf": True,
        "booklet_pdf": keys.booklet,
        "key": not kind.is_bound and prints_answers and has_answers,
    }
    return tuple(label for label in is_offered if is_offered[label])
