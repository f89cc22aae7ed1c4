"""A document whose mazes are made only when a page needs them. Blanks stand in for the others."""

from array import array
from collections.abc import Callable, Iterable
from dataclasses import replace

from mazebook.compose.batch import find_mazes, rerolled, with_even_effort
from mazebook.compose.documents import Document, Puzzle
from mazebook.compose.edition import Wanted, arranged, document_of, figures_for, placed, puzzle_of
from mazebook.compose.seeding import Slot
from mazebook.core.difficulty import effort_at
from mazebook.core.errors import MazeError
from mazebook.core.fingerprint import CODE_LENGTH
from mazebook.core.grids.tiling import Size
from mazebook.core.maze_data import MazeData
from mazebook.core.puzzles.plain import Plain
from mazebook.faults import Faults, refusal
from mazebook.generators.request import MazeRequest
from mazebook.spec.specs import DocumentSpec
from mazebook.system.workers import Workers


class Draft:
    """While any maze is missing, levels are guessed and repeats go unnoticed. After that it is exact."""

    def __init__(
        self, spec: DocumentSpec, wanted: Wanted, workers: Workers, is_known: Callable[[MazeRequest], bool]
    ) -> None:
        """`is_known` tells which mazes the workers can give at no cost."""
        self._spec, self._workers, faults = spec, workers, Faults()
        self.slots = with_even_effort(wanted.puzzles)
        self.missing = {number for number, slot in enumerate(self.slots, 1) if not is_known(slot.request)}
        self.is_exact = not self.missing
        if self.is_exact:
            document = document_of(spec, wanted, workers, faults)
        else:
            figures = figures_for(wanted, spec.look.say, workers, faults)
            document = arranged(spec, ((slot, _blank(slot)) for slot in self.slots), figures, faults)
        faults.stop_if_any()
        assert document
        self.document: Document = document
        if not self.is_exact:
            unknown, self.missing = self.missing, set(range(1, len(self.slots) + 1))
            self.make([*(self.missing - unknown), *self._needed_for_rules()])

    def make(self, numbers: Iterable[int]) -> None:
        """Puts the true mazes in the place of these blanks."""
        if not (wanted := sorted(self.missing.intersection(numbers))):
            return
        slots, faults = [self.slots[number - 1] for number in wanted], Faults()
        found = find_mazes(slots, self._workers, faults)
        faults.stop_if_any()
        # A code to reroll that none of these has may belong to a maze that is not made yet.
        found = rerolled(slots, found, self._spec.rerolls, Faults())
        made = {n: puzzle_of(slot, maze, self._spec.look.say) for n, slot, maze in zip(wanted, slots, found)}

        def filled(blank: Puzzle) -> Puzzle:
            if not (true := made.get(blank.number)):
                return blank
            return replace(blank, maze=true.maze, code=true.code, effort=true.effort, recipe=true.recipe)

        chapters = (replace(c, puzzles=tuple(map(filled, c.puzzles))) for c in self.document.chapters)
        self.document = replace(self.document, chapters=tuple(chapters))
        self.missing -= made.keys()

    def _needed_for_rules(self) -> list[int]:
        """A blank cannot word its prompt, and the page of rules asks for one up to the first that has any."""
        if all(page.kind != "how-to-play" for page in (*self._spec.front, *self._spec.back)):
            return []
        firsts = {type(puzzle.kind): puzzle.number for puzzle in reversed(self.document.puzzles)}
        return [number for kind, number in firsts.items() if kind is not Plain]


def _blank(slot: Slot) -> Puzzle:
    """Of the right grid and kind, and near the right level, which is all that other pages ask of it."""
    try:
        request = slot.request.settled()
    except MazeError as error:
        raise refusal(slot.group.where(error.key, "size", "shape", "text"), str(error)) from error
    recipe = replace(request.recipe, size=request.size or Size(1))
    # Where only the size is given, a solver visits about half of the cells.
    effort = effort_at(request.difficulty) if request.difficulty else recipe.tiling.cell_count / 2
    maze = MazeData(recipe, array("I"), 0, 0, task=request.task)
    return placed(slot, Puzzle(maze, "0" * CODE_LENGTH, round(effort), recipe.as_keys(), slot.group.start))
