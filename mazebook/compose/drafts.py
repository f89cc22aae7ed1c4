"""Composes a document lazily for the preview: a maze is made only when a page needs it."""

from array import array
from collections.abc import Callable, Iterable
from dataclasses import replace

from mazebook.compose.batch import find_mazes, with_even_effort
from mazebook.compose.document_slots import DocumentSlots
from mazebook.compose.documents import Document, Puzzle
from mazebook.compose.edition import (
    arrange_document,
    compose_document,
    compose_figures,
    puzzle_of,
    with_slot_details,
)
from mazebook.compose.repeats import with_rerolls
from mazebook.compose.slots import Slot
from mazebook.core import CODE_LENGTH, MazeData, MazeError, Size, effort_at
from mazebook.core.puzzles.kinds.plain import PlainLook
from mazebook.faults import Faults, refusal
from mazebook.generators.request import MazeRequest
from mazebook.spec.built_in_pages import BUILT_IN_PAGES
from mazebook.spec.specs import DocumentSpec
from mazebook.system.workers import Workers

FIELDS_OF_THE_MAZE = ("maze", "code", "effort", "recipe", "made_code", "before_edits")
"""The fields of a `Puzzle` that a blank can only guess."""


class DraftDocument:
    """A document in which blanks stand in for the mazes that have not been made yet.

    Unless it `is_exact`, which it is if every maze was known at the start, the levels of blanks are guessed
    and repeats go unnoticed.
    """

    def __init__(
        self,
        spec: DocumentSpec,
        wanted: DocumentSlots,
        workers: Workers,
        is_known: Callable[[MazeRequest], bool],
    ) -> None:
        """Begin with the mazes for which `is_known` is true, which the workers can give at no cost."""
        self._spec = spec
        self._workers = workers
        self.slots = with_even_effort(wanted.puzzles)
        known = {number for number, slot in enumerate(self.slots, 1) if is_known(slot.request)}
        self.is_exact = len(known) == len(self.slots)
        self.missing = set() if self.is_exact else set(range(1, len(self.slots) + 1))  # The blanks' numbers.
        faults = Faults()
        if self.is_exact:
            document = compose_document(spec, wanted, workers, faults)
        else:
            figures = compose_figures(wanted, spec.look.say, workers, faults)
            document = arrange_document(
                spec, ((slot, _blank_puzzle(slot)) for slot in self.slots), figures, faults
            )
        faults.stop_if_any()
        assert document
        self.document: Document = document
        self.make([*known, *self._needed_for_rules()])

    def make(self, numbers: Iterable[int]) -> None:
        """Make the mazes of these numbers, and put them in the place of their blanks."""
        wanted = sorted(self.missing.intersection(numbers))
        if not wanted:
            return
        slots = [self.slots[number - 1] for number in wanted]
        faults = Faults()
        found = find_mazes(slots, self._workers, faults)
        faults.stop_if_any()
        # A code to reroll that none of these has may belong to a maze that is not made yet.
        found = with_rerolls(slots, found, self._spec.rerolls, Faults())
        say = self._spec.look.say
        made = {n: puzzle_of(slot, maze, say, faults) for n, slot, maze in zip(wanted, slots, found)}
        faults.stop_if_any()

        def fill(blank: Puzzle) -> Puzzle:
            if real := made.get(blank.number):
                return replace(blank, **{name: getattr(real, name) for name in FIELDS_OF_THE_MAZE})
            return blank

        chapters = (replace(c, puzzles=tuple(map(fill, c.puzzles))) for c in self.document.chapters)
        self.document = replace(self.document, chapters=tuple(chapters))
        self.missing -= made.keys()

    def _needed_for_rules(self) -> list[int]:
        """Return the number of the first puzzle of each special kind, if the book has a page of rules.

        That page asks for those puzzles' prompts, which a blank cannot word.
        """
        pages = (BUILT_IN_PAGES.get(page.kind) for page in (*self._spec.front, *self._spec.back))
        if not any(page and page.needs_prompts for page in pages):
            return []
        firsts = {type(puzzle.look): puzzle.number for puzzle in reversed(self.document.puzzles)}
        return [number for look, number in firsts.items() if look is not PlainLook]


def _blank_puzzle(slot: Slot) -> Puzzle:
    """Return a stand-in of the right grid and kind, near the right level. Other pages need no more."""
    try:
        request = slot.request.settled()
    except MazeError as error:
        raise refusal(
            slot.group.where(error.key, "size", "shape", "text"), str(error), slot.group.fix_of(error)
        ) from error
    recipe = replace(request.recipe, size=request.size or Size(1))
    # Where only the size is given, a solver visits about half of the cells.
    effort = recipe.tiling.cell_count / 2 if request.difficulty is None else effort_at(request.difficulty)
    maze = MazeData(recipe, array("I"), 0, 0, task=request.task)
    return with_slot_details(
        slot, Puzzle(maze, "0" * CODE_LENGTH, round(effort), recipe.as_keys(), slot.group.start)
    )
