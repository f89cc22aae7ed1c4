"""Checks that the author's copyright notices respect the licence of OpenMoji's pictures."""

import re
from collections.abc import Iterator

from mazebook.faults import Faults, Where
from mazebook.spec.appearance.openmoji import has_openmoji
from mazebook.spec.prose import plain_text
from mazebook.spec.specs import DocumentSpec, SiteSpec

RESERVES_ALL = re.compile(
    r"all\s+rights\s+reserved|personal\s+use\s+only|alle\s+rechte\s+vorbehalten"
    r"|tous\s+droits\s+réservés|todos\s+los\s+derechos\s+reservados",
    re.IGNORECASE,
)
MAKES_EXCEPTION = re.compile(r"\b(except|soweit|außer|ausgenommen|sauf|salvo|openmoji|cc.by)", re.IGNORECASE)


def check_notices(spec: DocumentSpec | SiteSpec, site: SiteSpec, faults: Faults) -> None:
    """Warn of each notice that claims every right, and stands beside pictures that anyone may copy."""
    if not has_openmoji(spec):
        return
    for notice, where in _notices_of(spec, site):
        claim = RESERVES_ALL.search(notice)
        if claim and not MAKES_EXCEPTION.search(notice):
            faults.warn(
                where,
                f"`{' '.join(claim[0].split())}` cannot cover the pictures from OpenMoji, "
                "which anyone may copy; add `except for the pictures from OpenMoji`",
            )


def _notices_of(spec: DocumentSpec | SiteSpec, site: SiteSpec) -> Iterator[tuple[str, Where]]:
    """Yield each text that may hold a copyright notice for a document or the site, with its line."""
    if isinstance(spec, SiteSpec) or (spec.online and not spec.keys.copyright):
        yield site.keys.copyright, site.copyright_line
    if isinstance(spec, DocumentSpec):
        yield spec.keys.copyright, spec.where("copyright")
        yield spec.keys.back_text, spec.where("back_text")
        yield from ((plain_text(body.html), start) for body, start in spec.bodies)
