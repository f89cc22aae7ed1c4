"""The credit that borrowed art asks for, in books and handouts, on covers and the site, and in exports."""

from collections.abc import Iterator

from mazebook.art import is_emoji
from mazebook.spec.specs import DocumentSpec, SiteSpec

OPENMOJI = "OpenMoji (openmoji.org), CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)"


def credits_of(spec: DocumentSpec | SiteSpec) -> list[str]:
    """In its language. Empty where none is due."""
    is_due = any(map(is_emoji, _art_of(spec)))
    return [f"{spec.look.labels['pictures_from']} {OPENMOJI}"] if is_due else []


def _art_of(spec: DocumentSpec | SiteSpec) -> Iterator[object]:
    """Every picture and shape that it names."""
    groups = list(spec.body.figures)
    if isinstance(spec, DocumentSpec):
        yield from spec.keys.pictures or ()
        for scene in spec.scenes:
            yield from scene.pictures
        groups = [figure for body, _ in spec.bodies for figure in body.figures]
        groups += [group for chapter in spec.chapters for group in chapter.groups]
    for group in groups:
        yield from (*group.keys.shape, *group.keys.reveal, *(group.keys.pictures or ()))
        yield from group.keys.outline or ()  # That of an emoji begins with it.
