"""The checks that the pages are set in the fonts that were asked for, and that these have every letter."""

import re
from collections.abc import Iterator, Mapping

from mazebook.compose.documents import Document
from mazebook.draw.lettering import BUILT_IN
from mazebook.faults import Fault
from mazebook.layout.templates import Templates
from mazebook.layout.text.glyph_check import missing_glyphs
from mazebook.preflight.findings import Finding
from mazebook.preflight.page_checks import MeasuredPages
from mazebook.spec.specs import DocumentSpec

OWN_FAMILIES = ("Text", "Heading", "Fallback", "Letters", BUILT_IN)
"""What a PDF calls the document's fonts, and the two in which drawings are labelled."""
FAMILY_IN_CSS = re.compile(r"""font-family\s*:\s*["']?([^"',;}]+)""")
GIVE_A_FONT = "give `font` a .ttf or .otf file that has them, or use other letters"


def font_checks(pages: MeasuredPages, document: Document, templates: Templates) -> Iterator[Finding]:
    # The letters that were found lacking in the text have faults that know their line.
    foreseen = {letter: fault for letters, fault in missing_glyphs(document) for letter in letters}
    yield _fonts(pages, document.spec, templates, foreseen)
    yield _glyphs(pages, document.spec, foreseen)


def _fonts(
    pages: MeasuredPages, spec: DocumentSpec, templates: Templates, foreseen: Mapping[str, Fault]
) -> Finding:
    where = spec.where("font", "heading_font")
    for name, page in pages.items():
        for font, is_embedded in page.resources.fonts.items():
            if not is_embedded:
                finding = Finding("fonts", f"{font} not embedded", "embedded", name)
                return finding.unless(False, where, "give `font` a plain .ttf or .otf file")
    asked_for = [*OWN_FAMILIES, *FAMILY_IN_CSS.findall("\n".join(templates.own_lines(but="site/")))]
    borrowed = {
        font: name
        for name, page in reversed(list(pages.items()))
        for font in page.resources.fonts
        if not any(_is_of_family(font, family) for family in asked_for)
    }
    if not borrowed:
        return Finding("fonts", "embedded", "embedded")
    first_page = next(name for name in pages if name in borrowed.values())
    measured = f"{', '.join(sorted(borrowed))} borrowed from this computer"
    finding = Finding("fonts", measured, "the document's own", first_page)
    if foreseen:
        return finding._replace(fault=next(iter(foreseen.values())))
    remedy = "if your templates or letters need it, give it as a file, so that every computer prints alike"
    return finding.unless(False, where, remedy, is_warning=True)


def _is_of_family(font: str, family: str) -> bool:
    """Whether a PDF's name for a font, such as `Sea-Side-Bold`, begins with the words of the family."""
    font_words, family_words = (re.findall(r"\w+", name.casefold()) for name in (font, family))
    return font_words[: len(family_words)] == family_words


def _glyphs(pages: MeasuredPages, spec: DocumentSpec, foreseen: Mapping[str, Fault]) -> Finding:
    lacking = {name: page.resources.missing for name, page in pages.items() if page.resources.missing}
    boxes = sorted(set[str]().union(*lacking.values()))
    finding = Finding("missing glyphs", " ".join(boxes[:6]) or "none", "none", next(iter(lacking), ""))
    if boxes and all(box[0] in foreseen for box in boxes):
        return finding._replace(fault=foreseen[boxes[0][0]]._replace(is_warning=False))
    return finding.unless(not lacking, spec.where("font", "heading_font"), GIVE_A_FONT)
