"""Finds text that none of a document's fonts can print, before any page is set."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from mazebook.compose.documents import Document
from mazebook.draw.typography.label_fonts import font_for_text
from mazebook.draw.typography.label_text import NEEDS_SHAPING
from mazebook.faults import ContentError, Fault, Faults, Where, refusal
from mazebook.layout.display import screen_style, story_of
from mazebook.layout.text.fitting import has_glyphs
from mazebook.layout.text.printed_text import letters_of, texts_of
from mazebook.presets.fonts import FALLBACK_FAMILY
from mazebook.readers.files import read_text
from mazebook.spec.specs import DocumentSpec

MissingGlyphs = tuple[list[str], Fault]
"""The characters of one text that no font has, and a warning of them at that text's line."""


def check_glyphs(document: Document, faults: Faults) -> list[MissingGlyphs]:
    """Warn of the characters that no font has, and return them.

    They are refused instead in a question, and in the story of a book that preflight would refuse for them.
    """
    found = list(missing_glyphs(document))
    stories = (
        "".join(story_of(document.spec, puzzle) for puzzle in document.puzzles)
        if document.spec.printer
        else ""
    )
    in_stories = {c for c in stories if unicodedata.category(c) != "Mn"}  # An accent may need no glyph.
    if errors := [replace(fault, is_warning=False) for missing, fault in found if in_stories & set(missing)]:
        raise ContentError(*dict.fromkeys(errors))
    _check_questions(document)
    faults.extend(fault for _, fault in found)
    return found


def missing_glyphs(document: Document) -> Iterator[MissingGlyphs]:
    """Yield the characters that no font has, for each text of a document that has any."""
    spec = document.spec
    for text, where in texts_of(spec):
        yield from _missing_from(letters_of(text), where, (spec.look.font, spec.look.heading_font), spec)
    # The letters in a maze's cells are in the user's own font, or else in the built-in one.
    own_font = (spec.look.font,) if isinstance(spec.look.font, Path) else ()
    for group in (group for chapter in spec.chapters for group in chapter.groups):
        yield from _missing_from(group.keys.spell, group.where("spell"), own_font, spec)


def _check_questions(document: Document) -> None:
    """Refuse the first question that cannot be printed, as nobody could answer it."""
    font = screen_style(document.spec).text_font
    for questions, puzzle in {puzzle.maze.recipe.questions: puzzle for puzzle in document.puzzles}.items():
        for text in (text for one in questions for text in (one.ask, one.answer, *one.wrong)):
            if shaped := NEEDS_SHAPING.search(text):
                script = unicodedata.name(shaped[0], "this").split()[0].title()
                raise refusal(
                    puzzle.where,
                    f"`{text}` is in {script} script, which boxes cannot print; "
                    "write it in Latin, Greek, Cyrillic or East Asian letters",
                )
            lettering = font_for_text(text, font)
            if missing := [c for c in text if not c.isspace() and not lettering.glyph(c).number]:
                raise refusal(
                    puzzle.where,
                    f"the font has no {missing[0]} for `{text}`; "
                    "take it out, or give `font` a .ttf or .otf file that has it",
                )


def _missing_from(
    text: str, where: Where, fonts: tuple[str | Path, ...], spec: DocumentSpec
) -> Iterator[MissingGlyphs]:
    """Yield the characters of a text that neither these fonts nor the built-in one has, if there are any."""
    unusual = [c for c in dict.fromkeys(text) if not c.isascii() and not _is_invisible(c)]
    missing = [c for c in unusual if not any(has_glyphs(font, c) for font in (FALLBACK_FAMILY, *fonts))]
    if not missing:
        return
    remedy = "give `font` a .ttf or .otf file that has it" if spec.look.font in fonts else "use other letters"
    message = (
        f"no font of this document has {_describe(missing)}, "
        f"so it prints in a font of this computer's or as boxes; {remedy}"
    )
    if any(where == start for _, start in spec.bodies):
        where = _line_with(missing[0], where)
    yield missing, Fault(where, message, is_warning=True)


def _describe(missing: list[str]) -> str:
    """Return the first few characters with the name of their script, for a message."""
    if unicodedata.category(missing[0]) == "Co":  # Private use: it has no name, and a terminal shows nothing.
        return f"U+{ord(missing[0]):04X} (a sign from a symbol font, such as Word's smiley)"
    script = unicodedata.name(missing[0], "unknown").split()[0]
    return f"{' '.join(missing[:6])} ({script})"


def _line_with(character: str, start: Where) -> Where:
    """Return the first line from `start` on that holds the character."""
    lines = enumerate(read_text(start.file).split("\n")[start.line - 1 :], start.line)
    return start._replace(line=next((number for number, line in lines if character in line), start.line))


def _is_invisible(character: str) -> bool:
    """Return whether a character is a space, a control or a variation selector, and so needs no glyph."""
    is_selector = unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    category = unicodedata.category(character)
    return is_selector or (category[0] in "CZ" and category != "Co")
