"""Finds text that none of a document's fonts can print."""

import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from mazebook.compose.documents import Document
from mazebook.draw.drawing import Label
from mazebook.draw.letterable import NEEDS_SHAPING
from mazebook.draw.lettering import lettering_for
from mazebook.faults import ContentError, Fault, Faults, Where
from mazebook.layout.display import screen_style, story_of
from mazebook.layout.text.fitting import has_glyphs
from mazebook.layout.text.printed_text import letters_of, texts_of
from mazebook.presets.fonts import FALLBACK
from mazebook.readers.files import read_text
from mazebook.spec.specs import DocumentSpec


def check_glyphs(document: Document, faults: Faults) -> None:
    """Warns; but a story for which preflight would refuse the book stops it before a page is set."""
    spec, found = document.spec, list(missing_glyphs(document))
    stories = "".join(story_of(spec, puzzle) for puzzle in document.puzzles) if spec.printer else ""
    told = {c for c in stories if unicodedata.category(c) != "Mn"}  # A mark may need no glyph of its own.
    if errors := [fault._replace(is_warning=False) for missing, fault in found if told.intersection(missing)]:
        raise ContentError(*dict.fromkeys(errors))
    if errors := list(islice(_unprintable_questions(document), 1)):
        raise ContentError(*errors)
    faults.extend(fault for _, fault in found)


def _unprintable_questions(document: Document) -> Iterator[Fault]:
    """A question that cannot be read cannot be answered, so these are errors."""
    font, lists = (
        screen_style(document.spec).text_font,
        {p.maze.recipe.questions: p for p in document.puzzles},
    )
    for questions, puzzle in lists.items():
        for text in (text for one in questions for text in (one.ask, one.answer, *one.wrong)):
            lettering = lettering_for(Label(text, (0, 0), 1, font=font))
            if shaped := NEEDS_SHAPING.search(text):
                script = unicodedata.name(shaped[0], "this").split()[0].title()
                problem = f"`{text}` is in {script} script, which boxes cannot print"
                yield Fault(
                    puzzle.where, f"{problem}; write it in Latin, Greek, Cyrillic or East Asian letters"
                )
            elif missing := [c for c in text if not c.isspace() and not lettering.glyph(c).number]:
                problem = f"the font has no {missing[0]} for `{text}`"
                yield Fault(
                    puzzle.where, f"{problem}; take it out, or give `font` a .ttf or .otf file that has it"
                )


def missing_glyphs(document: Document) -> Iterator[tuple[list[str], Fault]]:
    """For each text that has any: the characters, and a warning at its line."""
    spec = document.spec
    for text, where in texts_of(spec):
        yield from _missing(letters_of(text), where, (spec.look.font, spec.look.heading_font), spec)
    own_font = (spec.look.font,) if isinstance(spec.look.font, Path) else ()
    for group in (group for chapter in spec.chapters for group in chapter.groups):
        yield from _missing(group.keys.spell, group.where("spell"), own_font, spec)


def _missing(
    text: str, where: Where, fonts: tuple[str | Path, ...], spec: DocumentSpec
) -> Iterator[tuple[list[str], Fault]]:
    unusual = [c for c in dict.fromkeys(text) if not c.isascii() and not _is_invisible(c)]
    missing = [c for c in unusual if not any(has_glyphs(font, c) for font in (FALLBACK, *fonts))]
    if not missing:
        return
    problem = f"no font of this document has {_named(missing)}"
    problem += ", so it prints in a font of this computer's or as boxes"
    remedy = "give `font` a .ttf or .otf file that has it" if spec.look.font in fonts else "use other letters"
    if any(where == start for _, start in spec.bodies):
        where = _line_with(missing[0], where)
    yield missing, Fault(where, f"{problem}; {remedy}", is_warning=True)


def _named(missing: list[str]) -> str:
    if unicodedata.category(missing[0]) == "Co":  # It has no name, and a terminal shows nothing for it.
        return f"U+{ord(missing[0]):04X} (a sign from a symbol font, such as Word's smiley)"
    script = unicodedata.name(missing[0], "unknown").split()[0]
    return f"{' '.join(missing[:6])} ({script})"


def _line_with(character: str, start: Where) -> Where:
    """Return the first line from `start` on that holds the character."""
    lines = enumerate(read_text(start.file).split("\n")[start.line - 1 :], start.line)
    return start._replace(line=next((number for number, line in lines if character in line), start.line))


def _is_invisible(character: str) -> bool:
    is_selector = unicodedata.name(character, "").startswith("VARIATION SELECTOR")
    category = unicodedata.category(character)
    return is_selector or (category[0] in "CZ" and category != "Co")
