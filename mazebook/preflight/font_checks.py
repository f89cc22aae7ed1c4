"""Checks that the pages are set in the fonts that were asked for, and that those fonts have every letter."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from mazebook.compose.documents import Document
from mazebook.draw.typography.label_fonts import BUILT_IN_FONT_NAME
from mazebook.faults import Fault, Fix, Where
from mazebook.layout.templates import Templates
from mazebook.layout.text.glyph_check import missing_glyphs
from mazebook.preflight.findings import Finding, judge
from mazebook.preflight.measure import MeasuredPages

OWN_FAMILIES = ("Text", "Heading", "Fallback", "Letters", BUILT_IN_FONT_NAME)
"""What a PDF calls the document's fonts, and the two in which drawings are labelled."""
FAMILY_IN_CSS = re.compile(r"""font-family\s*:\s*["']?([^"',;}]+)""")


def check_fonts(pages: MeasuredPages, document: Document, templates: Templates) -> Iterator[Finding]:
    """Yield a finding for the fonts that the pages use, and one for the letters that those fonts lack."""
    # A letter that was already found lacking in the user's text has a better fault, which knows its line.
    known_faults = {letter: fault for letters, fault in missing_glyphs(document) for letter in letters}
    where = document.spec.where("font", "heading_font")
    yield _find_unembedded_font(pages, where) or _check_borrowed_fonts(pages, where, templates, known_faults)
    yield _check_glyphs(pages, where, known_faults)


def _find_unembedded_font(pages: MeasuredPages, where: Where) -> Finding | None:
    """Return a failed finding for the first font that the file does not hold, if there is one."""
    for name, page in pages.items():
        for font, is_embedded in page.resources.fonts.items():
            if not is_embedded:
                return judge(
                    "fonts",
                    measured=f"{font} not embedded",
                    limit="embedded",
                    page=name,
                    passes=False,
                    where=where,
                    fix=Fix("font", where),
                    remedy="give `font` a plain .ttf or .otf file",
                )
    return None


def _check_borrowed_fonts(
    pages: MeasuredPages, where: Where, templates: Templates, known_faults: Mapping[str, Fault]
) -> Finding:
    """Warn of fonts that nobody asked for, which the typesetter took from this computer."""
    asked_for = [*OWN_FAMILIES, *FAMILY_IN_CSS.findall("\n".join(templates.own_lines(but="site/")))]
    borrowed = [
        (name, font)
        for name, page in pages.items()
        for font in page.resources.fonts
        if not any(_is_of_family(font, family) for family in asked_for)
    ]
    if not borrowed:
        return Finding("fonts", "embedded", "embedded")
    finding = judge(
        "fonts",
        measured=f"{', '.join(sorted({font for _, font in borrowed}))} borrowed from this computer",
        limit="the document's own",
        page=borrowed[0][0],
        passes=False,
        where=where,
        fix=Fix("font", where),
        remedy="if your templates or letters need it, give it as a file, so that every computer prints alike",
        is_warning=True,
    )
    return finding._replace(fault=next(iter(known_faults.values()))) if known_faults else finding


def _is_of_family(font: str, family: str) -> bool:
    """Return whether a PDF's name for a font, such as `Sea-Side-Bold`, begins with the family's words."""
    family_words = re.findall(r"\w+", family.casefold())
    return re.findall(r"\w+", font.casefold())[: len(family_words)] == family_words


def _check_glyphs(pages: MeasuredPages, where: Where, known_faults: Mapping[str, Fault]) -> Finding:
    """Check that no character is printed as an empty box."""
    lacking_by_page = {name: page.resources.missing for name, page in pages.items() if page.resources.missing}
    lacking = sorted(set[str]().union(*lacking_by_page.values()))
    finding = judge(
        "missing glyphs",
        measured=" ".join(lacking[:6]) or "none",
        limit="none",
        page=next(iter(lacking_by_page), ""),
        passes=not lacking,
        where=where,
        fix=Fix("font", where),
        remedy="give `font` a .ttf or .otf file that has them, or use other letters",
    )
    if lacking and all(characters[0] in known_faults for characters in lacking):
        return finding._replace(fault=replace(known_faults[lacking[0][0]], is_warning=False))
    return finding
