"""Finds books for sale that have mazes in common. It reads the manifest, so cached books count too."""

from dataclasses import replace
from itertools import combinations

from mazebook.faults import Faults, nearby
from mazebook.pipeline.output.manifest import Entry, Manifest
from mazebook.spec.document_kinds import DOCUMENT_KINDS
from mazebook.spec.reader import read_content
from mazebook.spec.specs import Content, DocumentSpec


def check_shared_mazes(manifest: Manifest, content: Content, faults: Faults) -> None:
    """Books of one title are editions of one book, and may share."""
    bound = [name for name, kind in DOCUMENT_KINDS.items() if kind.is_bound]
    mazes = {slug: _mazes(entry) for slug, entry in manifest.documents.items() if entry.get("kind") in bound}
    specs = {spec.slug: spec for spec in content.documents}
    for_sale = {slug for slug, spec in specs.items() if spec.is_for_sale}
    for pair in combinations(mazes, 2):
        other, own = sorted(pair, key=for_sale.__contains__)
        if own not in for_sale or not (count := len(mazes[own] & mazes[other])):
            continue
        if other not in specs and other in content.slugs:  # This build is of one document.
            everything = replace(content.project, chosen=content.project.content)
            specs |= {spec.slug: spec for spec in read_content(everything, Faults(), drafts=True).documents}
        book, rival = specs[own], specs.get(other)
        if rival and rival.is_for_sale and rival.title != book.title:
            books = f"`{book.title}` and `{rival.title}` ({nearby(rival.start.file)})"
            problem = f"{books} are both for sale, and share {count:,} {'maze' if count == 1 else 'mazes'}"
            remedy = "give the one that is not yet published another `seed`"
            faults.warn(book.where("seed", "printer", "buy"), f"{problem}; {remedy}")
        elif rival and _is_barred_edition(book, rival):
            problem = f"`{book.title}` also goes to this printer in another trim ({nearby(rival.start.file)})"
            remedy = "send one of them elsewhere, or give it another `seed` and `title`"
            faults.warn(book.where("paper", "printer"), f"{problem}, which the printer bars; {remedy}")


def _is_barred_edition(book: DocumentSpec, rival: DocumentSpec) -> bool:
    """Return whether both go to one printer in different trims, and it takes a content in only one."""
    minds = bool(book.printer and book.printer.minds_several_trims)
    return minds and book.printer == rival.printer and book.keys.paper != rival.keys.paper


def _mazes(entry: Entry) -> set[tuple[object, object]]:
    """With their seeds, as among thousands of mazes two codes can be equal by chance."""
    return {(maze.get("code"), maze.get("recipe", {}).get("seed")) for maze in entry.get("mazes", [])}
