"""The maker's build, from top to bottom: read, compose, lay out, have the page typeset, draw, check.

It is the code of a real build, with the browser as typesetter. Only the checks that need no PDF are made.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from mazebook.browser import offer
from mazebook.browser.page import TypesetPages, WebPage
from mazebook.compose.batch import with_even_effort
from mazebook.compose.document_slots import plan_slots
from mazebook.compose.documents import Document
from mazebook.compose.edition import compose_document
from mazebook.faults import Faults
from mazebook.generators.worker import find_maze
from mazebook.layout.build_context import BuildContext
from mazebook.layout.handout.answer_key import lay_out_key
from mazebook.layout.handout.sheets import sheets_in_shrinking_type
from mazebook.layout.templates import Templates
from mazebook.layout.text.glyph_check import check_glyphs
from mazebook.preflight.puzzle_checks import check_maze_sizes
from mazebook.presets.maker_limits import MOST_MAZES
from mazebook.site.source_line import source_line
from mazebook.spec.files.project import Project
from mazebook.spec.reader import read_content
from mazebook.spec.specs import Content
from mazebook.system.workers import R, T, Workers


class MadeHandout(NamedTuple):
    """A handout whose pages the browser shows."""

    document: Document
    context: BuildContext
    sheets: TypesetPages
    key: TypesetPages | None


class _RememberingWorkers(Workers):
    """Workers that do all in this one process, and keep the latest mazes, as most choices change none."""

    def map(self, function: Callable[[T], R], items: Iterable[T], *_: Any, **__: Any) -> Iterator[R]:
        return (_remembered(function, item) for item in items)


@lru_cache(maxsize=2 * MOST_MAZES)
def _remembered(function: Callable[[Any], Any], item: object) -> Any:
    return function(item)


async def make_handout(project: Project, page: WebPage, faults: Faults) -> MadeHandout:
    """Show the one handout of a project on the page, or raise `ContentError`. Warnings go to `faults`."""
    content = read_content(project, faults)
    faults.stop_if_any()
    context = BuildContext(content.site, Templates.of(project), _RememberingWorkers(), faults)
    document = await _compose(content, context, page)
    _check_letters(document, faults)
    sheets = await _show_sheets(document, context, page)
    key = None if document.spec.keys.answers == "none" else await _show_key(document, context, page)
    for shown in filter(None, (sheets, key)):
        check_maze_sizes(shown.pages, shown.maze_scales, document, faults)
    faults.stop_if_any()
    return MadeHandout(document, context, sheets, key)


async def _compose(content: Content, context: BuildContext, page: WebPage) -> Document:
    (spec,) = content.documents
    offer.check_count(spec)
    spec = replace(spec, keys=spec.keys.with_values(footer=source_line(content.site, spec)))
    wanted = plan_slots(spec, content, context.faults)
    context.faults.stop_if_any()
    offer.check_slots(wanted.slots)
    # The mazes are made ahead, one at a time, so that the page can show its progress.
    for done, slot in enumerate(with_even_effort(wanted.puzzles)):
        await page.report(done, len(wanted.puzzles))
        _remembered(find_maze, slot.request)
    document = compose_document(spec, wanted, context.workers, context.faults)
    context.faults.stop_if_any()
    assert document, "a document without an error has all its mazes"
    return document


def _check_letters(document: Document, faults: Faults) -> None:
    """Report letters that a drawing lacks. For typeset words, the visitor sees what their browser lends."""
    drawn = {group.where("spell") for group in document.spec.groups if group.keys.spell}
    faults.extend(fault for _, fault in check_glyphs(document, Faults()) if fault.where in drawn)


async def _show_sheets(document: Document, context: BuildContext, page: WebPage) -> TypesetPages:
    attempts = sheets_in_shrinking_type(document, context)
    sheets = await page.typeset("sheets", next(attempts))
    while not sheets.words_fit:
        sheets = await page.typeset("sheets", next(attempts))
    await page.paint("sheets", sheets)
    return sheets


async def _show_key(document: Document, context: BuildContext, page: WebPage) -> TypesetPages:
    key = await page.typeset("key", lay_out_key(document, context))
    await page.paint("key", key)
    return key
