"""Composes an edition from top to bottom: gives each document its slots, its mazes and their numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, cycle, groupby
from pathlib import Path

from mazebook.compose.batch import find_mazes, with_even_effort
from mazebook.compose.document_slots import DocumentSlots, plan_slots
from mazebook.compose.documents import Chapter, Document, Edition, Figures, Puzzle
from mazebook.compose.edits import check_codes, with_edits
from mazebook.compose.own_stories import stories_of
from mazebook.compose.repeats import with_rerolls, without_repeats
from mazebook.compose.requests import cycled
from mazebook.compose.scene_pages import with_scene_pages
from mazebook.compose.slots import Slot
from mazebook.core import MazeError, look_of, path_asked_for
from mazebook.core.puzzles.look import Say
from mazebook.faults import Faults
from mazebook.generators.worker import FoundMaze
from mazebook.readers.class_lists.private_notes import lookalike_problems, printed_names
from mazebook.spec.keys.files import PACE_KEYS
from mazebook.spec.maze_groups import rerolls_in
from mazebook.spec.specs import Content, DocumentSpec, SiteSpec
from mazebook.system.workers import Workers

MAX_TRIALS = 50
MAX_TRIAL_CELLS = 10_000
"""A build that has already failed tries at most so many mazes, and none of so many cells."""


def compose(content: Content, workers: Workers, faults: Faults) -> Edition:
    """Return the content with all its mazes. Raise `ContentError` for any error, here or from reading."""
    wanted = []
    specs: list[DocumentSpec | SiteSpec] = [*content.documents, content.site]
    for spec in specs:
        with faults.collect_errors():
            wanted.append(plan_slots(spec, content, faults))
    if faults.has_errors:
        if len(wanted) == len(specs):  # A run that is past a limit is refused without any trial.
            _try_first_mazes(wanted, workers, faults)
        faults.stop_if_any()
    documents = [compose_document(spec, own, workers, faults) for spec, own in zip(content.documents, wanted)]
    home_figures = compose_figures(wanted[-1], content.site.look.say, workers, faults)
    faults.stop_if_any()
    return Edition(content, tuple(filter(None, documents)), home_figures)


def _try_first_mazes(wanted: list[DocumentSlots], workers: Workers, faults: Faults) -> None:
    """Make the first maze of each group. That finds most faults, in far less time than making them all."""
    firsts = {slot.group.start: slot for own in wanted for slot in own.slots if slot.position.place == 0}
    small = [slot for slot in firsts.values() if slot.request.recipe.tiling.cell_count < MAX_TRIAL_CELLS]
    find_mazes(small[:MAX_TRIALS], workers, faults)


def compose_document(
    spec: DocumentSpec, wanted: DocumentSlots, workers: Workers, faults: Faults
) -> Document | None:
    """Return a document with its mazes made, or None if any of its puzzles cannot be made."""
    figures = compose_figures(wanted, spec.look.say, workers, faults)
    slots = with_even_effort(wanted.puzzles)
    found = find_mazes(slots, workers, faults)
    if len(found) < len(slots):
        return None
    with faults.collect_errors():
        found = without_repeats(slots, found, spec.rerolls, faults)
    for slot, maze in zip(slots, found):
        if maze.weak_point and not maze.warning:
            faults.warn(slot.group.where("task", "weights", "finish", "size"), maze.weak_point)
    puzzles = [(slot, puzzle_of(slot, maze, spec.look.say, faults)) for slot, maze in zip(slots, found)]
    check_codes(puzzles, spec.rerolls, faults)
    return arrange_document(spec, puzzles, figures, faults)


def arrange_document(
    spec: DocumentSpec, puzzles: Iterable[tuple[Slot, Puzzle]], figures: Figures, faults: Faults
) -> Document:
    """Return the document with each puzzle in its chapter, with its number, scene, story and pupil's name."""
    chapters: dict[str, list[Puzzle]] = {chapter.slug: [] for chapter in spec.chapters}
    scenes = {chapter.slug: chapter.scene for chapter in spec.chapters}
    from_chapter = {
        chapter.slug: {key: getattr(chapter.keys, key) for key in ("end_labels", *PACE_KEYS)}
        for chapter in spec.chapters
    }
    stories = cycle(stories_of(spec, faults))  # They start again for each pupil.
    names = printed_names(pupil.name for pupil in spec.pupils)
    for problem in lookalike_problems(names):
        faults.warn(spec.where("pupils"), problem)
    numbers = count(1)
    for _, of_one_reader in groupby(puzzles, key=lambda pair: pair[0].position.seat):
        slugs, own = [], []
        for slot, puzzle in of_one_reader:
            slug = slot.position.chapter
            if puzzle.pictures is None:
                puzzle = replace(puzzle, pictures=_pair_of_shape(spec.keys.pictures, slot))
            pupil = puzzle.pupil and names[puzzle.pupil]
            puzzle = replace(
                puzzle, number=next(numbers), scene=scenes[slug], story=next(stories), pupil=pupil
            )
            slugs.append(slug)
            own.append(puzzle)
        dealt = with_scene_pages(own, has_own_pictures=spec.keys.pictures is not None)
        for slug, puzzle in zip(slugs, dealt):
            chapters[slug].append(replace(puzzle, place=len(chapters[slug]) + 1, **from_chapter[slug]))
    return Document(spec, tuple(Chapter(c, tuple(chapters[c.slug])) for c in spec.chapters), figures)


def compose_figures(wanted: DocumentSlots, say: Say, workers: Workers, faults: Faults) -> Figures:
    """Make the mazes of each `maze` block, and report a `root` or `path_to` that a maze lacks."""
    figures = {}
    for group, slots in wanted.figures.items():
        found = find_mazes(slots, workers, faults)
        if len(found) == len(slots):
            with faults.collect_errors():
                found = with_rerolls(slots, found, rerolls_in(group.keys, group.where("reroll")), faults)
        figures[group] = tuple(puzzle_of(slot, maze, say, faults) for slot, maze in zip(slots, found))
        check_codes(list(zip(slots, figures[group])), (), faults)
        for puzzle in figures[group]:
            try:
                path_asked_for(puzzle.maze, group.keys.view, group.keys.root, group.keys.path_to)
            except MazeError as error:
                faults.add(group.where(error.key), str(error))
    return figures


def puzzle_of(slot: Slot, found: FoundMaze, say: Say, faults: Faults) -> Puzzle:
    """Return the puzzle for a found maze, with its edits. Its recipe names its shape, if it can."""
    data = look_of(found.maze).translated(say)
    recipe = data.recipe.as_keys()
    for key, name in slot.shape_names.items():
        del recipe[data.recipe.key_for(key)]
        recipe[key] = name
    puzzle = Puzzle(data, found.code, found.effort, recipe, slot.group.start)
    return with_slot_details(slot, with_edits(slot, puzzle, faults))


def with_slot_details(slot: Slot, puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with the title, shape, age, pupil and pair of pictures that its slot gives it."""
    keys, seat = slot.group.keys, slot.position.seat
    pair = _pair_of_shape(keys.pictures, slot) or cycled(_pairs_in(keys.pictures), slot.position.place)
    sizing_key = next(filter(keys.asks_for_something, ("size", "age")), "difficulty")
    return replace(
        puzzle,
        sized_by=slot.group.fix(sizing_key),
        title=keys.title,
        shape=None if keys.text else cycled(keys.shape, slot.turn),
        shape_file=slot.request.shape.file if slot.request.shape else None,
        is_lettering=bool(keys.text),
        age=slot.position.step.age,
        pupil=(seat.name or None) if seat else None,
        pictures=keys.pictures and pair,
    )


def _pair_of_shape(pictures: Sequence[str | Path] | None, slot: Slot) -> tuple[str | Path, str | Path] | None:
    """Return the pictures of a maze's shape, if each shape has a pair and the generator deals them."""
    pairs = _pairs_in(pictures)
    turn = slot.position.step.turn
    return cycled(pairs, turn) if turn is not None and len(pairs) == len(slot.group.keys.shape) else None


def _pairs_in(pictures: Sequence[str | Path] | None) -> list[tuple[str | Path, str | Path]]:
    return list(zip(pictures[::2], pictures[1::2])) if pictures else []
