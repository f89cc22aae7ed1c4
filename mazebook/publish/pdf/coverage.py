"""Finds text that none of a document's fonts can print."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from pathlib import Path

from mazebook.compose.documents import Document
from mazebook.presets.fonts import FALLBACK, faces_of
from mazebook.spec.faults import Faults, Where


def check_coverage(document: Document, faults: Faults) -> None:
    look = document.spec.look
    for text, where, fonts in _texts(document):
        unusual = [
            c for c in dict.fromkeys(text) if not c.isascii() and unicodedata.category(c)[0] not in "CZ"
        ]
        if missing := [
            c for c in unusual if not any(ord(c) in _covered(font) for font in (FALLBACK, *fonts))
        ]:
            script = unicodedata.name(missing[0], "unknown").split()[0]
            problem = (
                f"no font of this document has {' '.join(missing[:6])} ({script}), so it may print as boxes"
            )
            remedy = (
                "give `font` a .ttf or .otf file that has it" if look.font in fonts else "use other letters"
            )
            faults.add(where, f"{problem}; {remedy}", is_warning=True)


def _texts(document: Document) -> Iterator[tuple[str, Where, tuple[str | Path, ...]]]:
    spec = document.spec
    fonts = spec.look.font, spec.look.heading_font
    yield spec.title, spec.where("title"), fonts
    yield "".join(spec.keys.labels.values()), spec.where("labels"), fonts
    for key in ("subtitle", "author", "copyright", "back_text"):
        yield getattr(spec.keys, key), spec.where(key), fonts
    for pupil in spec.pupils:
        yield pupil.name, Where(spec.pupils_file or spec.start.file, pupil.line), fonts
    for body, start in (
        (spec.body, spec.start),
        *((chapter.body, chapter.start) for chapter in spec.chapters),
    ):
        captions = "".join(figure.keys.caption for figure in body.figures)
        yield unescape(re.sub("<[^>]*>", "", body.html)) + captions, start, fonts
    for chapter in spec.chapters:
        yield chapter.title + chapter.keys.subtitle, chapter.start, fonts
        for group in chapter.groups:
            yield group.keys.title, group.where("title"), fonts
            yield group.keys.spell, group.where("spell"), ()  # Cells are always lettered in the one font.


def _covered(font: str | Path) -> frozenset[int]:
    file = faces_of(font)[0].file
    return _characters(file, file.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _characters(file: Path, changed: int) -> frozenset[int]:
    from fontTools.ttLib import TTFont

    with TTFont(file) as font:
        return frozenset(font.getBestCmap())
