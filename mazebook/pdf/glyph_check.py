"""Finds text that none of a document's fonts can print."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from mazebook.art import picture_named
from mazebook.compose.documents import Document
from mazebook.draw.drawing import Label
from mazebook.draw.lettering import lettering_for
from mazebook.presentation.display import screen_style, story_of
from mazebook.presentation.text_fitting import has_glyphs
from mazebook.presets.fonts import FALLBACK
from mazebook.spec.faults import ContentError, Fault, Faults, Where
from mazebook.spec.prose import plain_text

NEEDS_SHAPING = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")
"""Scripts that run from right to left, or whose letters join or change places. Labels go letter by letter."""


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
    look = document.spec.look
    for text, where, fonts in _texts(document):
        unusual = [
            c for c in dict.fromkeys(text) if not c.isascii() and unicodedata.category(c)[0] not in "CZ"
        ]
        if missing := [c for c in unusual if not any(has_glyphs(font, c) for font in (FALLBACK, *fonts))]:
            script = unicodedata.name(missing[0], "unknown").split()[0]
            problem = (
                f"no font of this document has {' '.join(missing[:6])} ({script}), so it may print as boxes"
            )
            remedy = (
                "give `font` a .ttf or .otf file that has it" if look.font in fonts else "use other letters"
            )
            if picture_named(missing[0]):
                remedy = f"take it out, as an emoji prints only in `pictures` or `shape`; or {remedy}"
            yield missing, Fault(where, f"{problem}; {remedy}", is_warning=True)


def _texts(document: Document) -> Iterator[tuple[str, Where, tuple[str | Path, ...]]]:
    spec = document.spec
    fonts = spec.look.font, spec.look.heading_font
    yield spec.title, spec.where("title"), fonts
    yield "".join(spec.keys.labels.values()), spec.where("labels"), fonts
    for key in ("subtitle", "author", "copyright", "back_text"):
        yield getattr(spec.keys, key), spec.where(key), fonts
    yield "".join(spec.keys.story), spec.where("story"), fonts
    yield "".join(pair.story for scene in spec.scenes for pair in scene.pairs), spec.where("scene"), fonts
    for pupil in spec.pupils:
        yield pupil.name, Where(spec.pupils_file or spec.start.file, pupil.line), fonts
    for page in spec.own_pages:
        yield page.title, page.start, fonts
    for body, start in spec.bodies:
        captions = "".join(figure.keys.caption for figure in body.figures)
        yield plain_text(body.html) + captions, start, fonts
    for chapter in spec.chapters:
        yield chapter.title + chapter.keys.subtitle, chapter.start, fonts
        yield "".join(chapter.keys.story), chapter.origins.get("story", chapter.start), fonts
        for group in chapter.groups:
            yield group.keys.title, group.where("title"), fonts
            yield "".join(group.keys.story), group.where("story"), fonts
            yield group.keys.spell, group.where("spell"), fonts[:1] if isinstance(fonts[0], Path) else ()
