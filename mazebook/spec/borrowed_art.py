"""Whether a document shows OpenMoji's art, and whether its own notices respect that art's licence."""

import re
from collections.abc import Iterator

from mazebook.art import is_emoji
from mazebook.faults import Faults, Where
from mazebook.spec.prose import plain_text
from mazebook.spec.specs import DocumentSpec, SiteSpec

RESERVES_ALL = re.compile(
    r"all\s+rights\s+reserved|personal\s+use\s+only|alle\s+rechte\s+vorbehalten"
    r"|tous\s+droits\s+réservés|todos\s+los\s+derechos\s+reservados",
    re.IGNORECASE,
)
MAKES_EXCEPTION = re.compile(r"\b(except|soweit|außer|ausgenommen|sauf|salvo|openmoji|cc.by)", re.IGNORECASE)


def has_openmoji(spec: DocumentSpec | SiteSpec) -> bool:
    return any(map(is_emoji, _art_of(spec)))


def check_notices(spec: DocumentSpec | SiteSpec, site: SiteSpec, faults: Faults) -> None:
    """Warn of each notice that claims every right, and stands beside pictures that anyone may copy."""
    if not has_openmoji(spec):
        return
    for notice, where in _notices_of(spec, site):
        claim = RESERVES_ALL.search(notice)
        if claim and not MAKES_EXCEPTION.search(notice):
            words = " ".join(claim[0].split())
            problem = f"`{words}` cannot cover the pictures from OpenMoji, which anyone may copy"
            faults.warn(where, f"{problem}; add `except for the pictures from OpenMoji`")


def _notices_of(spec: DocumentSpec | SiteSpec, site: SiteSpec) -> Iterator[tuple[str, Where]]:
    if isinstance(spec, SiteSpec) or (spec.online and not spec.keys.copyright):
        yield site.keys.copyright, site.copyright_line
    if isinstance(spec, DocumentSpec):
        yield spec.keys.copyright, spec.where("copyright")
        yield spec.keys.back_text, spec.where("back_text")
        yield from ((plain_text(body.html), start) for body, start in spec.bodies)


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
