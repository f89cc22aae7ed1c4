"""Finds books for sale that have mazes in common. It reads the manifest, so cached books count too."""

from dataclasses import replace
from itertools import combinations

from mazebook.faults import Faults, path_as_typed
from mazebook.pipeline.output.manifest import Manifest, ManifestEntry
from mazebook.pipeline.report import count_of
from mazebook.spec.document_kinds import DOCUMENT_KINDS
from mazebook.spec.reader import read_content
from mazebook.spec.specs import Content, DocumentSpec


def check_shared_mazes(manifest: Manifest, content: Content, faults: Faults) -> None:
    """Warn of each book for sale in this build that shares mazes with another book in the output."""
    bound = [name for name, kind in DOCUMENT_KINDS.items() if kind.is_bound]
    mazes = {
        slug: _maze_ids(entry) for slug, entry in manifest.documents.items() if entry.get("kind") in bound
    }
    specs = {spec.slug: spec for spec in content.documents}
    for_sale = {slug for slug, spec in specs.items() if spec.is_for_sale}
    for pair in combinations(mazes, 2):
        other, own = sorted(pair, key=lambda slug: slug in for_sale)
        shared = mazes[own] & mazes[other]
        if own not in for_sale or not shared:
            continue
        if other not in specs and other in content.slugs:  # This build is of one document.
            everything = replace(content.project, chosen=content.project.content)
            specs |= {spec.slug: spec for spec in read_content(everything, Faults(), drafts=True).documents}
        if other in specs:
            _warn_of_sharing(specs[own], specs[other], len(shared), faults)


def _warn_of_sharing(book: DocumentSpec, rival: DocumentSpec, count: int, faults: Faults) -> None:
    """Warn of two books that share mazes, unless they are editions of one title that the printer allows."""
    rival_file = path_as_typed(rival.start.file)
    if rival.is_for_sale and rival.title != book.title:
        faults.warn(
            book.where("seed", "printer", "buy"),
            f"`{book.title}` and `{rival.title}` ({rival_file}) are both for sale, "
            f"and share {count_of(count, 'maze')}; give the one that is not yet published another `seed`",
        )
    elif _is_barred_edition(book, rival):
        faults.warn(
            book.where("paper", "printer"),
            f"`{book.title}` also goes to this printer in another trim ({rival_file}), "
            "which the printer bars; send one of them elsewhere, or give it another `seed` and `title`",
        )


def _is_barred_edition(book: DocumentSpec, rival: DocumentSpec) -> bool:
    """Return whether both go to one printer in different trims, and it takes a content in only one."""
    return (
        book.printer is not None
        and book.printer.minds_several_trims
        and book.printer == rival.printer
        and book.keys.paper != rival.keys.paper
    )


def _maze_ids(entry: ManifestEntry) -> set[tuple[object, object]]:
    """Return the code and seed of each maze. Among thousands of mazes, two codes can be equal by chance."""
    return {(maze.get("code"), maze.get("recipe", {}).get("seed")) for maze in entry.get("mazes", [])}
