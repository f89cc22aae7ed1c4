"""Lays out a content folder as a browser would, and prints the HTML and the SVGs as JSON.

It is run as a script, in a process of its own in which no native library can be imported.
"""

# ruff: noqa: E402

import json
import re
import sys
from pathlib import Path

NATIVE = "PIL weasyprint pikepdf pypdfium2 cairosvg pyclipper resvg_py pillow_heif cffi yaml._yaml _yaml"
sys.modules.update(dict.fromkeys([*NATIVE.split(), "mazebook.pdf"]))

from mazebook.compose.edition import compose
from mazebook.draw.painters.svg import svg_elements
from mazebook.faults import Faults
from mazebook.layout.book.sections import lay_out_book
from mazebook.layout.build_context import BuildContext
from mazebook.layout.cover.designs import design_of
from mazebook.layout.cover.layouts import cover_html, lay_out_cover
from mazebook.layout.cover.measures import CoverMeasures
from mazebook.layout.handout.answer_key import lay_out_key
from mazebook.layout.handout.sheets import lay_out_sheets
from mazebook.layout.page_border import page_border
from mazebook.layout.page_context import PageContext
from mazebook.layout.placed_art import DeferredDrawing, draw_art
from mazebook.layout.templates import Templates
from mazebook.layout.typesetter import TrialResult
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from mazebook.system.workers import Workers


class RoomyTypesetter:
    """Finds that each text takes three pages, and that everything fits."""

    def find_pages(self, part):
        ids = re.findall(r'<section[^>]* id="(.*?)"', part.html)
        return {name: 3 * index for index, name in enumerate(ids)}

    def try_pages(self, pages):
        return TrialResult(words_fit=True, puzzle_count=len(pages.puzzle_pages))


def svg_of(drawing):
    return f'<svg xmlns:xlink="http://www.w3.org/1999/xlink">{svg_elements(drawing)}</svg>'


def describe(part):
    art = {
        address: {
            "role": "Deferred" if isinstance(art, DeferredDrawing) else getattr(art, "role", "Drawing"),
            "svg": svg_of(draw_art(art, scale=0.3)),
        }
        for address, art in part.art.items()
    }
    return {"html": part.html, "lengths": part.section_lengths, "art": art}


def lay_out(document, context):
    spec = document.spec
    if not spec.kind.is_bound:
        yield spec.slug, describe(*lay_out_sheets(document, context, RoomyTypesetter()).parts)
        yield f"{spec.slug}-key", describe(*lay_out_key(document, context).parts)
        return
    pages = lay_out_book(document, context, RoomyTypesetter())
    border = page_border(pages.measures, spec, 1, spec.scene)
    yield spec.slug, describe(*pages.parts) | {"border": svg_of(border)}
    design = design_of(PageContext(document, context), CoverMeasures.of(spec, spec.printer, pages.count))
    yield f"{spec.slug}-cover", describe(cover_html(design, lay_out_cover(design)))


def main():
    project = Project.around(Path(sys.argv[1]))
    faults = Faults()
    content = read_content(project, faults)
    context = BuildContext(content.site, Templates.of(project), Workers(), faults)
    documents = compose(content, context.workers, faults).documents
    parts = dict(part for document in documents for part in lay_out(document, context))
    faults.stop_if_any()
    json.dump(parts, sys.stdout)


if __name__ == "__main__":
    main()
