"""Makes the page on which visitors make mazes of their own, with its scripts and the Python that they run."""

import json
from collections.abc import Iterator
from dataclasses import replace

from mazebook.compose.edition import compose
from mazebook.draw import draw
from mazebook.draw.painters.svg import paint_svg
from mazebook.faults import Faults
from mazebook.layout import display
from mazebook.layout.text.credits import credits_of
from mazebook.presets.maker_limits import MOST_CELLS, MOST_MAZES
from mazebook.site.maker_runtime import Runtime, gather_runtime
from mazebook.site.paths import MAKER, SiteFile
from mazebook.site.site_context import SiteContext
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from mazebook.starters.maker import MAKER_STARTERS
from mazebook.system.resources import STATIC_FILES
from mazebook.system.workers import Workers

SCRIPTS = ("maker/**/*.*", "forms/*.*", "serve/dom.js", "serve/redraw.js")
EXAMPLE_FILE = "example.svg"


def maker_files(context: SiteContext, preview: str) -> Iterator[SiteFile]:
    """Yield all that lies in the maker's folder. `preview` is the path of its picture for shared links."""
    runtime = gather_runtime()
    yield from (SiteFile.at(MAKER + runtime.folder + path, data) for path, data in runtime.files.items())
    for file in (file for pattern in SCRIPTS for file in sorted(STATIC_FILES.glob(pattern))):
        yield SiteFile.at(f"{MAKER}scripts/{file.relative_to(STATIC_FILES).as_posix()}", file.read_bytes())

    example, credits = _paint_example(context)
    context = replace(context, credits=[*context.credits, *credits])
    yield context.credited_file(MAKER + EXAMPLE_FILE, example)
    labels = context.look.labels
    yield context.page(
        "maker.html",
        MAKER,
        labels["make_your_own"],
        labels["maker_description"],
        preview,
        example=EXAMPLE_FILE,
        starters=list(MAKER_STARTERS),
        limits={"mazes": MOST_MAZES, "cells": MOST_CELLS},
        notices=f"{runtime.folder}credits.txt",
        data=_page_data(context, runtime),
    )


def _paint_example(context: SiteContext) -> tuple[bytes, list[str]]:
    """Return the SVG of the first starter's maze, and the credit that its pictures ask for."""
    faults = Faults()
    content = read_content(Project.around(next(iter(MAKER_STARTERS.values()))), faults)
    (document,) = compose(content, Workers(), faults).documents
    (puzzle,) = document.puzzles
    spec = replace(document.spec, look=replace(document.spec.look, labels=context.look.labels))
    drawing = draw(puzzle.maze, display.puzzle_view(puzzle), display.paper_style(spec, puzzle))
    return paint_svg(drawing).encode(), credits_of(spec)


def _page_data(context: SiteContext, runtime: Runtime) -> dict[str, object]:
    """Return what the page's scripts know from the start. `static/maker/page_data.js` explains each part."""
    site = context.build.site
    language = site.look.language
    phrases = STATIC_FILES / "forms" / "phrases" / f"{language.partition('-')[0]}.json"
    return {
        "python": {"folder": runtime.folder, "firstSizes": runtime.first_sizes},
        "site": {"title": site.title, "url": site.url, "language": language, "labels": site.keys.labels},
        "words": {name: words for name, words in site.look.labels.items() if name.startswith("maker_")},
        "usualTitle": site.look.labels["maze"],
        "phrases": json.loads(phrases.read_bytes()) if phrases.exists() else {},
    }
