"""Checks what is published: that the site gives nothing away, and that notices respect OpenMoji's licence."""

import re
from collections.abc import Iterator

from mazebook.faults import UNSET, Faults, Fix, Where
from mazebook.spec.appearance.borrowed_art import ArtSource, art_sources
from mazebook.spec.checks.stray_files import WITHHOLDING_KEYS
from mazebook.spec.front_matter import FileParts, FrontMatter, with_plain_spaces
from mazebook.spec.keys.base import MAX_MAZES
from mazebook.spec.names import mazes_with_name
from mazebook.spec.prose import plain_text
from mazebook.spec.specs import DocumentSpec, SiteSpec

TYPED_KEY = re.compile(r"\s*([a-z_]+) *[:=]")
EVERY_MAZE = f"`online: {MAX_MAZES}`, which shows every maze, however many you add, but no PDF"


RESERVES_ALL = re.compile(
    r"all\s+rights\s+reserved|personal\s+use\s+only|alle\s+rechte\s+vorbehalten"
    r"|tous\s+droits\s+réservés|todos\s+los\s+derechos\s+reservados",
    re.IGNORECASE,
)
MAKES_EXCEPTION = re.compile(r"\b(except|soweit|außer|ausgenommen|sauf|salvo|openmoji|cc.by)", re.IGNORECASE)


def check_keys_in_text(parts: FileParts, faults: Faults) -> None:
    """Refuse a key that would keep a file off the site, if it has slipped into the start of the text."""
    for number, line in enumerate(with_plain_spaces(parts.body).split("\n"), parts.body_start.line):
        typed = TYPED_KEY.match(line)
        if line.strip() and not typed:
            return
        if typed and typed[1] in WITHHOLDING_KEYS:
            faults.add(
                Where(parts.body_start.file, number),
                f"`{typed[1]}` is outside the front matter, so it keeps nothing off the site; "
                "move it between the two --- lines, or start it with a capital if it is text",
            )


def check_publishing(spec: DocumentSpec, site: SiteSpec, front: FrontMatter, faults: Faults) -> None:
    """Refuse keys that would give a book away, publish pupils' names, or print QR codes to nowhere."""
    is_buy_blank = "buy" in front.values and not spec.keys.buy
    if is_buy_blank and spec.keys.online is None and spec.kind.is_printed and spec.public.has_content:
        faults.add(
            front.where("buy"),
            "`buy` has no address, so the site would give all of this away; "
            "give the address, add `online: false`, or remove `buy`",
        )
    if (spec.keys.name_shapes or mazes_with_name(spec)) and spec.pupils and spec.public.has_content:
        faults.add(
            spec.where("online"),
            "mazes shaped as pupils' names must stay off the site; remove `online`",
            spec.fix("online", UNSET),
        )
    if spec.keys.daily and spec.kind.is_bound and not spec.public.has_content:
        faults.warn(
            spec.where("daily"),
            f"no maze of this book is online, so none is a maze of the day; write {EVERY_MAZE}, "
            "or remove `daily`",
            spec.fix("online"),
        )
    if spec.keys.qr and not site.url:
        faults.add(
            spec.where("qr"),
            "QR codes need the site's address; give `url` in index.md",
            Fix("url", site.start),
        )
    elif spec.keys.qr and (found := _remedy_for_qr(spec)):
        remedy, fix = found
        faults.add(
            spec.where("qr"), f"the QR codes would lead to answers that are not on the site; {remedy}", fix
        )


def _remedy_for_qr(spec: DocumentSpec) -> tuple[str, Fix] | None:
    """Return what to change so that QR codes lead to answers, or None if they already do.

    No fix has a value that publishes anything, as that must be the author's own choice.
    """
    if spec.pupils:
        return "remove `qr`, which a class set cannot have", spec.fix("qr", UNSET)
    if not spec.public.has_content:
        return f"add {EVERY_MAZE}, or remove `qr`", spec.fix("online")
    if not spec.public.has_answers:
        return "write `online_key: true`, or remove `qr`", spec.fix("online_key")
    has_only_samples = not spec.public.is_whole and spec.public.samples < spec.mazes_each
    if has_only_samples and spec.keys.answers == "none":
        return (
            f"write {EVERY_MAZE}, or remove `answers: none`, as some mazes have no answer anywhere",
            spec.fix("answers"),
        )
    return None


def check_notices(spec: DocumentSpec | SiteSpec, site: SiteSpec, faults: Faults) -> None:
    """Warn of each notice that claims every right, and stands beside pictures that anyone may copy."""
    for notice, where in _notices_of(spec, site):
        claim = RESERVES_ALL.search(notice)
        if claim and not MAKES_EXCEPTION.search(notice) and ArtSource.OPENMOJI in art_sources(spec):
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
