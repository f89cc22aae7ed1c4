"""Gives every document its mazes."""

from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from mazebook.compose.documents import Chapter, Document, Edition, Figures, Puzzle
from mazebook.compose.filling import distinct, evened, fill
from mazebook.compose.limits import check_cells, check_count
from mazebook.compose.making import Made
from mazebook.compose.slots import Slot, figure_slots, puzzle_slots
from mazebook.core.errors import MazeError
from mazebook.core.paths import path_asked_for
from mazebook.spec.faults import Faults
from mazebook.spec.project import Project
from mazebook.spec.series import Series
from mazebook.spec.specs import Content, DocumentSpec, SiteSpec
from mazebook.workers import Workers

MOST_TRIALS, MOST_TRIAL_CELLS = 50, 10_000


class _Wanted(NamedTuple):
    """The slots of one document, or of the home page."""

    puzzles: list[Slot]
    figures: dict[Series, list[Slot]]

    @property
    def slots(self) -> list[Slot]:
        return [*self.puzzles, *chain.from_iterable(self.figures.values())]


def compose(content: Content, workers: Workers, faults: Faults) -> Edition:
    """Raises if there is any fault, from this stage or from reading."""
    wanted = []
    specs: list[DocumentSpec | SiteSpec] = [*content.documents, content.site]
    for spec in specs:
        with faults.noting():
            wanted.append(_wanted_by(spec, content.project, faults))
    if faults.any_errors:
        # Making every maze would take time. One of each group finds most of what else is wrong, but a run
        # that is past a limit is refused without even that.
        if len(wanted) > len(content.documents):
            firsts = {slot.series.start: slot for own in wanted for slot in own.slots if not slot.place}
            small = [
                slot for slot in firsts.values() if slot.order.recipe.tiling.cell_count < MOST_TRIAL_CELLS
            ]
            fill(small[:MOST_TRIALS], workers, faults)
        faults.stop_if_any()
    documents = [_document(spec, own, workers, faults) for spec, own in zip(content.documents, wanted)]
    home_figures = _figures(wanted[-1], workers, faults)
    faults.stop_if_any()
    return Edition(content, tuple(filter(None, documents)), home_figures)


def _wanted_by(spec: DocumentSpec | SiteSpec, project: Project, faults: Faults) -> _Wanted:
    """Raises if it is past a limit."""
    figures, mazes, where = spec.body.figures, 0, spec.start
    seed: int | str = "index"
    if isinstance(spec, DocumentSpec):
        figures += [figure for chapter in spec.chapters for figure in chapter.body.figures]
        mazes, where = spec.mazes_each * (len(spec.pupils) or 1), spec.where("pupils", "count", "mazes")
        seed = spec.slug if spec.keys.seed is None else spec.keys.seed
    check_count(mazes + sum(figure.keys.count for figure in figures), where)
    puzzles = puzzle_slots(spec, project, faults) if isinstance(spec, DocumentSpec) else []
    wanted = _Wanted(puzzles, {figure: figure_slots(figure, seed, project, faults) for figure in figures})
    check_cells(wanted.slots, where)
    return wanted


def _document(spec: DocumentSpec, wanted: _Wanted, workers: Workers, faults: Faults) -> Document | None:
    figures, slots = _figures(wanted, workers, faults), evened(wanted.puzzles)
    if len(made := fill(slots, workers, faults)) < len(slots):
        return None
    with faults.noting():
        made = distinct(slots, made)
    chapters: dict[str, list[Puzzle]] = {chapter.slug: [] for chapter in spec.chapters}
    for number, (slot, maze) in enumerate(zip(slots, made), 1):
        own = chapters[slot.chapter]
        own.append(replace(_puzzle(slot, maze), number=number, place=len(own) + 1))
    return Document(spec, tuple(Chapter(c, tuple(chapters[c.slug])) for c in spec.chapters), figures)


def _figures(wanted: _Wanted, workers: Workers, faults: Faults) -> Figures:
    figures = {}
    for series, slots in wanted.figures.items():
        figures[series] = tuple(map(_puzzle, slots, fill(slots, workers, faults)))
        for puzzle in figures[series]:
            try:
                path_asked_for(puzzle.layout, series.keys.view, series.keys.root, series.keys.path_to)
            except MazeError as error:
                faults.add(series.where(error.key), str(error))
    return figures


def _puzzle(slot: Slot, made: Made) -> Puzzle:
    layout, keys = made.choice.layout, slot.series.keys
    recipe = layout.recipe.as_keys()
    for key, name in slot.names.items():
        del recipe["reveal_cells" if key == "reveal" else "cells"]
        recipe[key] = name
    pupil = slot.seat.name if slot.seat and slot.seat.name else None
    return Puzzle(
        layout,
        made.code,
        made.choice.effort,
        recipe,
        slot.series.start,
        1,
        1,
        keys.title,
        keys.task,
        slot.age,
        pupil,
    )
