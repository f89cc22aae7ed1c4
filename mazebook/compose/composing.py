"""Gives every document its mazes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from mazebook.compose.documents import Chapter, Document, Edition, Figures, Puzzle
from mazebook.compose.filling import distinct, evened, fill
from mazebook.compose.making import Made
from mazebook.compose.slots import Slot, check_cells, figure_slots, puzzle_slots
from mazebook.core.errors import MazeError
from mazebook.core.paths import path_asked_for
from mazebook.spec.faults import Faults, Where
from mazebook.spec.keys import MAX_MAZES
from mazebook.spec.project import Project
from mazebook.spec.series import Series
from mazebook.spec.specs import Content, DocumentSpec
from mazebook.workers import Workers


def compose(content: Content, workers: Workers, faults: Faults) -> Edition:
    project, site = content.project, content.site
    _check_limits(site.body.figures, [], 1, site.start, faults)
    for spec in content.documents:
        groups = [group for chapter in spec.chapters for group in chapter.groups]
        _check_limits(
            _figures_in(spec), groups, len(spec.pupils) or 1, spec.where("pupils", "count", "mazes"), faults
        )
    slots = [puzzle_slots(spec, project, faults) for spec in content.documents]
    # Making mazes takes time. With faults to mend already, only try those that would add to the list quickly.
    if faults.any_errors:
        _try_one_of_each([slot for own in slots for slot in own], workers, faults)
        faults.stop_if_any()
    documents = [
        _document(spec, own, project, workers, faults) for spec, own in zip(content.documents, slots)
    ]
    home_figures = _figures(site.body.figures, "index", project, workers, faults)
    faults.stop_if_any()
    return Edition(content, tuple(filter(None, documents)), home_figures)


def _check_limits(
    figures: list[Series], groups: list[Series], copies: int, where: Where, faults: Faults
) -> None:
    """A limit ends the run at once: what lies beyond it could take hours even to look at."""
    before = len(faults.found)
    total = sum(series.keys.count for series in figures) + copies * sum(group.keys.count for group in groups)
    if total > MAX_MAZES:
        faults.add(where, f"{total:,} mazes are over the limit of {MAX_MAZES:,} in a document; split it")
    else:
        with faults.noting():
            check_cells([*groups * copies, *figures], where, faults)
    if len(faults.found) > before:
        faults.stop_if_any()


def _figures_in(spec: DocumentSpec) -> list[Series]:
    return [
        figure
        for body in (spec.body, *(chapter.body for chapter in spec.chapters))
        for figure in body.figures
    ]


def _try_one_of_each(slots: list[Slot], workers: Workers, faults: Faults) -> None:
    firsts = [slot for slot in slots if slot.place == 0 and slot.order.recipe.tiling.cell_count < 10_000]
    fill(list({slot.series.start: slot for slot in firsts}.values())[:50], workers, faults)


def _document(
    spec: DocumentSpec, slots: list[Slot], project: Project, workers: Workers, faults: Faults
) -> Document | None:
    seed = spec.slug if spec.keys.seed is None else spec.keys.seed
    figures = _figures(_figures_in(spec), seed, project, workers, faults)
    slots = evened(slots)
    if len(made := fill(slots, workers, faults)) < len(slots):
        return None
    with faults.noting():
        made = distinct(slots, made)
    places: Counter[str] = Counter()
    chapters: dict[str, list[Puzzle]] = {chapter.slug: [] for chapter in spec.chapters}
    for number, (slot, maze) in enumerate(zip(slots, made), 1):
        places[slot.chapter] += 1
        chapters[slot.chapter].append(replace(_puzzle(slot, maze), number=number, place=places[slot.chapter]))
    return Document(spec, tuple(Chapter(c, tuple(chapters[c.slug])) for c in spec.chapters), figures)


def _figures(
    figures: Iterable[Series], seed: int | str, project: Project, workers: Workers, faults: Faults
) -> Figures:
    found = {}
    for series in figures:
        slots = figure_slots(series, seed, project, faults)
        slots = [replace(slot, order=slot.reseeded(slot.rerolls)) if slot.rerolls else slot for slot in slots]
        found[series] = tuple(map(_puzzle, slots, fill(slots, workers, faults)))
        for puzzle in found[series]:
            try:
                path_asked_for(puzzle.layout, series.keys.view, series.keys.root, series.keys.path_to)
            except MazeError as error:
                faults.add(series.where(error.key), str(error))
    return found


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
