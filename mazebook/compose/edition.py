"""Gives every document its mazes, once it is known to be within its limits."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, cycle
from typing import NamedTuple

from mazebook.compose.batch import find_mazes, rerolled, with_even_effort, without_repeats
from mazebook.compose.documents import Chapter, Document, Edition, Figures, Puzzle
from mazebook.compose.requests import cycled
from mazebook.compose.seeding import Slot, figure_slots, figures_of, puzzle_slots
from mazebook.compose.stories import stories_of
from mazebook.core.errors import MazeError
from mazebook.core.paths import path_asked_for
from mazebook.core.puzzles import kind_of
from mazebook.core.puzzles.kind import Say
from mazebook.faults import Faults, Where, refusal
from mazebook.generators import GENERATORS
from mazebook.generators.request import MazeRequest
from mazebook.generators.worker import FoundMaze
from mazebook.readers.class_lists.private_notes import lookalike_problems, printed_names
from mazebook.spec.keys import MAX_MAZES
from mazebook.spec.maze_groups import MazeGroup, rerolls_in
from mazebook.spec.specs import Content, DocumentSpec, SiteSpec
from mazebook.system.workers import Workers

MAX_DOCUMENT_CELLS = 20_000_000
FULL_PAGE_CELLS = 120 * 160
"""The most that a size chosen for a level may have."""
MOST_TRIALS, MOST_TRIAL_CELLS = 50, 10_000


class Wanted(NamedTuple):
    """The slots of one document, or of the home page."""

    puzzles: list[Slot]
    figures: dict[MazeGroup, list[Slot]]

    @property
    def slots(self) -> list[Slot]:
        return [*self.puzzles, *chain.from_iterable(self.figures.values())]


def compose(content: Content, workers: Workers, faults: Faults) -> Edition:
    """Raises if there is any fault, from this stage or from reading."""
    wanted = []
    specs: list[DocumentSpec | SiteSpec] = [*content.documents, content.site]
    for spec in specs:
        with faults.noting():
            wanted.append(wanted_by(spec, content, faults))
    if faults.any_errors:
        # Making every maze would take time. One of each group finds most of what else is wrong, but a run
        # that is past a limit is refused without even that.
        if len(wanted) > len(content.documents):
            firsts = {s.group.start: s for own in wanted for s in own.slots if not s.position.place}
            small = [
                slot for slot in firsts.values() if slot.request.recipe.tiling.cell_count < MOST_TRIAL_CELLS
            ]
            find_mazes(small[:MOST_TRIALS], workers, faults)
        faults.stop_if_any()
    documents = [document_of(spec, own, workers, faults) for spec, own in zip(content.documents, wanted)]
    home_figures = figures_for(wanted[-1], content.site.look.say, workers, faults)
    faults.stop_if_any()
    return Edition(content, tuple(filter(None, documents)), home_figures)


def wanted_by(spec: DocumentSpec | SiteSpec, content: Content, faults: Faults) -> Wanted:
    """Raises if it is past a limit."""
    figures, mazes, where = figures_of(spec), 0, spec.start
    seed: int | str = "index"
    if isinstance(spec, DocumentSpec):
        mazes, where = spec.mazes_each * (len(spec.pupils) or 1), spec.where("pupils", "count", "mazes")
        seed = spec.slug if spec.keys.seed is None else spec.keys.seed
    _check_count(mazes + sum(figure.keys.count for figure in figures), where)
    puzzles = puzzle_slots(spec, content, faults) if isinstance(spec, DocumentSpec) else []
    shown = {block: figure_slots(group, seed, content, faults) for block, group in figures.items()}
    wanted = Wanted(puzzles, shown)
    _check_cells(wanted.slots, where)
    return wanted


def document_of(spec: DocumentSpec, wanted: Wanted, workers: Workers, faults: Faults) -> Document | None:
    figures, slots = figures_for(wanted, spec.look.say, workers, faults), with_even_effort(wanted.puzzles)
    if len(found := find_mazes(slots, workers, faults)) < len(slots):
        return None
    with faults.noting():
        found = without_repeats(slots, found, spec.rerolls, faults)
    for slot, maze in zip(slots, found):
        if maze.weak_point and not maze.warning:
            faults.warn(slot.group.where("task", "weights", "finish", "size"), maze.weak_point)
    puzzles = [puzzle_of(slot, maze, spec.look.say) for slot, maze in zip(slots, found)]
    return arranged(spec, zip(slots, puzzles), figures, faults)


def arranged(
    spec: DocumentSpec, puzzles: Iterable[tuple[Slot, Puzzle]], figures: Figures, faults: Faults
) -> Document:
    """With each puzzle in its chapter, and given its number, its story and its pupil's printed name."""
    chapters: dict[str, list[Puzzle]] = {chapter.slug: [] for chapter in spec.chapters}
    scenes, stories = {c.slug: c.scene for c in spec.chapters}, cycle(stories_of(spec, faults))
    names = printed_names(pupil.name for pupil in spec.pupils)
    for problem in lookalike_problems(names):
        faults.warn(spec.where("pupils"), problem)
    for number, (slot, puzzle) in enumerate(puzzles, 1):
        own = chapters[slot.position.chapter]
        puzzle = replace(puzzle, scene=scenes[slot.position.chapter], story=next(stories))
        pupil = puzzle.pupil and names[puzzle.pupil]
        own.append(replace(puzzle, number=number, place=len(own) + 1, pupil=pupil))
    return Document(spec, tuple(Chapter(c, tuple(chapters[c.slug])) for c in spec.chapters), figures)


def figures_for(wanted: Wanted, say: Say, workers: Workers, faults: Faults) -> Figures:
    figures = {}
    for group, slots in wanted.figures.items():
        if len(found := find_mazes(slots, workers, faults)) == len(slots):
            with faults.noting():
                found = rerolled(slots, found, rerolls_in(group.keys, group.where("reroll")), faults)
        figures[group] = tuple(puzzle_of(slot, maze, say) for slot, maze in zip(slots, found))
        for puzzle in figures[group]:
            try:
                path_asked_for(puzzle.maze, group.keys.view, group.keys.root, group.keys.path_to)
            except MazeError as error:
                faults.add(group.where(error.key), str(error))
    return figures


def puzzle_of(slot: Slot, found: FoundMaze, say: Say) -> Puzzle:
    data = kind_of(found.maze).worded(say)
    recipe = data.recipe.as_keys()
    for key, name in slot.names.items():
        del recipe[data.recipe.key_for(key)]
        recipe[key] = name
    return placed(slot, Puzzle(data, found.code, found.effort, recipe, slot.group.start))


def placed(slot: Slot, puzzle: Puzzle) -> Puzzle:
    """With all that its slot tells of it."""
    seat, age, keys = slot.position.seat, slot.position.step.age, slot.group.keys
    pupil = seat.name if seat and seat.name else None
    own = keys.pictures
    pictures = own and cycled(list(zip(own[::2], own[1::2])), slot.position.place)
    return replace(puzzle, title=keys.title, age=age, pupil=pupil, pictures=pictures)


def _check_count(mazes: int, where: Where) -> None:
    if mazes > MAX_MAZES:
        raise refusal(where, f"{mazes:,} mazes are over the limit of {MAX_MAZES:,} in a document; split it")


def _check_cells(slots: Sequence[Slot], where: Where) -> None:
    total = 0
    # Working out what size a difficulty will take is worth it only where it could matter.
    is_long = len(slots) * FULL_PAGE_CELLS > MAX_DOCUMENT_CELLS
    for slot in slots:
        try:
            slot.request.recipe.check_size()
        except MazeError as error:
            raise refusal(slot.group.where("size"), str(error)) from error
        if slot.request.size:
            total += slot.request.recipe.tiling.cell_count
        elif is_long:
            total += _likely_cells(slot.request)
        if total > MAX_DOCUMENT_CELLS:
            remedy = "split it, or use smaller mazes"
            raise refusal(where, f"the document is over the limit of {MAX_DOCUMENT_CELLS:,} cells; {remedy}")


def _likely_cells(request: MazeRequest) -> int:
    try:
        return GENERATORS[request.recipe.generator].likely_cells(request)
    except MazeError:
        return 0  # Making the maze will report it.
