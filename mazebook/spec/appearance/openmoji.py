"""Tells whether a document or the site shows OpenMoji's art, whose licence asks for a credit."""

from collections.abc import Iterator

from mazebook.art import is_emoji
from mazebook.spec.specs import DocumentSpec, SiteSpec


def has_openmoji(spec: DocumentSpec | SiteSpec) -> bool:
    """Return whether any picture or shape of a document, or of the home page, is an emoji."""
    return any(map(is_emoji, _named_art(spec)))


def _named_art(spec: DocumentSpec | SiteSpec) -> Iterator[object]:
    """Yield every picture and shape that a document or the home page names, among other values."""
    groups = spec.body.figures
    if isinstance(spec, DocumentSpec):
        yield from spec.keys.pictures or ()
        for scene in spec.scenes:
            yield from scene.pictures
        groups = [figure for body, _ in spec.bodies for figure in body.figures] + spec.groups
    for group in groups:
        yield from (*group.keys.shape, *group.keys.reveal, *(group.keys.pictures or ()))
        yield from group.keys.outline or ()  # An emoji's outline begins with that emoji.
