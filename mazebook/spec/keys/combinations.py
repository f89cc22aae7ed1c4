"""Says which keys have an effect: some need another key, and some need a certain kind of document."""

from mazebook.spec.document_kinds import DocumentKind
from mazebook.spec.keys import DocumentKeys
from mazebook.spec.keys.base import BY_HAND, PAPER, PUZZLE, SHAPE, SIZE

DEPENDENT_KEYS = {
    "printer": ("binding", "stock", "bleed", "spine", "cover_layout"),
    "pupils": ("groups", "name_column", "name_shapes"),
}
"""For each of these keys, the keys that have no effect without it."""
COVER_KEYS = ("cover_design", "badge", "cover_text")
"""The keys that have no effect on loose sheets without a cover."""

ALWAYS_USED = {"cover_image", "cover_palette", "generator", "seed"}
"""The site shows a cover for every kind of document, and the figures of any kind inherit the other two."""
ONLY_ON_PAPER = {
    name
    for name, key in DocumentKeys.declared().items()
    if key.about.group in (SIZE, SHAPE, PUZZLE, BY_HAND, PAPER)
    or key.about.needs in ("is_printed", "is_bound", "has_pages")
    or name in ("mazes", "story")
} - ALWAYS_USED
"""The keys that only a printed document has a use for."""


def unused_keys(kind: DocumentKind) -> set[str]:
    """Return the keys that a kind of document has no use for."""
    unsuited = {name for name, key in DocumentKeys.declared().items() if not kind.has(key.about.needs)}
    unused = unsuited - ALWAYS_USED
    return unused if kind.is_printed else unused | ONLY_ON_PAPER
